"use strict";

/** An army list as the file that `regelwerk army` reads; see regelwerk/load/army.py. */
class ArmyFile {
  static BYTES = 200000;
  /** They stand beside `entries` in the file, and among them in the form, with an underscore in front. */
  static #NAMES = ["player", "name"];

  /** @param {string} book @param {Entries} changes what differs from an untouched form */
  static write(book, { _player, _name, ...entries }) {
    const names = { ...(_player && { player: _player }), ...(_name && { name: _name }) };
    return `${SimpleYaml.lines({ format: "1", book, ...names, entries }).join("\n")}\n`;
  }

  /** All of a file or nothing: it throws a FileFault. A wrong number is left for the form to mark.
   * @param {string} text @param {Calculation} calculation */
  static read(text, { inputs, limits }) {
    const root = SimpleYaml.read(text).entries;
    const [format, book, given] = ["format", "book", "entries"].map((key) => root?.get(key));
    if (!root || !format || !book?.text || !given) throw new FileFault("no_list", 1);
    if (format.text !== "1") throw new FileFault("bad_value", format.line, "format");
    const entries = ArmyFile.#record(given, inputs, "entries", limits.entries);
    for (const [key, node] of root) {
      if (["format", "book", "entries"].includes(key)) continue;
      if (!ArmyFile.#NAMES.includes(key)) throw new FileFault("unknown_key", node.line, key);
      const input = inputs.find(({ name }) => name === `_${key}`);
      if (input && node.text !== "") entries[input.name] = ArmyFile.#value(node, input, limits.entries);
    }
    return { book: book.text, entries };
  }

  /** @param {YamlNode} node @param {Input[]} inputs @param {string} owner @param {number} longest @returns {Entries} */
  static #record(node, inputs, owner, longest) {
    if (!node.entries) throw new FileFault("bad_value", node.line, owner);
    const pairs = [...node.entries].flatMap(([key, inner]) => {
      const input = inputs.find(({ name }) => name === key && !name.startsWith("_"));
      if (!input) throw new FileFault("unknown_key", inner.line, key);
      const isLeftOut = inner.text === "" && ["text", "list"].includes(input.type);
      return isLeftOut ? [] : [[key, ArmyFile.#value(inner, input, longest)]];
    });
    return Object.fromEntries(pairs);
  }

  /** @param {YamlNode} node @param {Input} input @param {number} longest */
  static #value({ line, text, items }, input, longest) {
    const word = text?.trim().toLowerCase() ?? "";
    if (input.type === "list") {
      if (items && items.length <= longest) {
        return items.map((item) => ArmyFile.#record(item, input.fields, input.name, longest));
      }
    } else if (input.type === "yes/no") {
      if (/^(yes|ja|true|1|no|nein|false|0)$/.test(word)) return /^[yjt1]/.test(word);
    } else if (input.type === "choice") {
      if (input.choices.some(([id]) => id === word)) return word;
    } else if (text && text.length <= EnteredGame.TEXT_LENGTH) return text;
    throw new FileFault("bad_value", line, input.name.replace(/^_/, ""));
  }
}
