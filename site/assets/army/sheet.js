"use strict";

/** Fills the page's blank army sheet in from the form, as regelwerk/render/army.py does for the PDF.
 * Entries are printed as typed, so that a list with a wrong number is still printed whole. */
class ArmySheet {
  /** @param {HTMLElement} form @param {CalculatorChange} change @param {(key: string) => string} say */
  constructor(form, change, say) {
    this.change = change;
    this.say = say;
    this.reasons = [...form.querySelectorAll("[data-part=reasons] li")];
    const blank = /** @type {HTMLTemplateElement} */ (form.querySelector("template")).content;
    this.root = makeElement("div", { id: "army-paper" }, blank.cloneNode(true));
    this.fill();
  }

  /** A value; nothing where the rules have no answer. @param {string} name */
  read(name) {
    return Calculator.attempt(() => [this.change.verdict.outcome?.sides.game.read("own", name)])[0] ?? "";
  }

  fill() {
    const { root } = this;
    const { calculation, entries, explainer } = this.change;
    const { inputs } = calculation;
    // Without figures, it stays a sheet to fill in by hand.
    const started = inputs.some(({ type, name }) => type === "list" && entries[name].length);
    for (const field of root.querySelectorAll("b")) {
      const { name = "" } = field.dataset;
      const input = inputs.find((one) => one.name === name);
      if (input) field.append(this.shown(input, entries[name]));
      else if (name && started) field.append(explainer.show(this.read(name)));
    }
    const options = makeElement("p", {}, this.details(inputs, entries));
    root.querySelector(".army-fields")?.after(options, started ? this.verdict() : "");
    if (!started) return;
    root.prepend(this.runningHead());
    root.querySelector(".army-blank")?.classList.remove("army-blank");
    for (const blank of root.querySelectorAll("tbody, .army-hint")) blank.remove();
    for (const table of root.querySelectorAll("table")) {
      const list = /** @type {Input} */ (inputs.find((one) => one.name === table.dataset.name));
      const columns = [...table.querySelectorAll("th")];
      table.append(...[...entries[list.name].keys()].map((index) => this.row(columns, list, index)));
    }
  }

  /** It is repeated on every page. */
  runningHead() {
    const { _player, _name } = this.change.entries;
    const names = [_player, _name].filter((name) => name.trim()).join(" · ");
    const mark = this.reasons.length && makeElement("strong", {}, this.say("illegal_mark"));
    return makeElement(
      "div",
      { class: "army-running-head" },
      makeElement("p", {}, makeElement("span", {}, names), mark),
    );
  }

  verdict() {
    const { reasons } = this;
    const words = makeElement(
      "p",
      {},
      makeElement("strong", {}, this.say(reasons.length ? "illegal" : "legal")),
    );
    const list = makeElement(
      "ol",
      {},
      reasons.map((item) => item.cloneNode(true)),
    );
    return makeElement("div", { class: `army-verdict${reasons.length ? " illegal" : ""}` }, words, list);
  }

  /** @param {HTMLElement[]} columns @param {Input} list @param {number} index */
  row(columns, { name: listName, fields }, index) {
    const { entries, explainer, verdict } = this.change;
    const record = entries[listName][index];
    const cells = columns.map(({ className, dataset: { name = "" } }) => {
      const field = fields.find((one) => one.name === name);
      const lines = field ? this.lines(field, record[name]) : [explainer.show(this.read(name)[index] ?? "")];
      return makeElement(
        "td",
        { class: className },
        lines.map((line) => makeElement("div", {}, line)),
      );
    });
    const isFaulty = verdict.reasons.some(({ path }) => path?.startsWith(`${listName}[${index + 1}]`));
    (cells[0].firstElementChild ?? cells[0]).prepend(`${index + 1}.\u00a0`);
    if (isFaulty) cells[0].append(makeElement("div", { class: "army-fault-mark" }, this.say("faulty_entry")));
    const details = this.details(fields, record);
    const below = makeElement("td", { colspan: columns.length }, makeElement("small", {}, details));
    const entry = makeElement("tr", { class: `army-entry${details && " continued"}` }, cells);
    return makeElement("tbody", {}, entry, details && makeElement("tr", { class: "army-details" }, below));
  }

  /** @param {Input} input @param {any} value @returns {string[]} */
  lines(input, value) {
    if (input.type !== "list") return [this.shown(input, value)];
    return value.map((/** @type {Entries} */ record) => {
      const [first = "", ...others] = input.fields
        .filter((field) => (field.type === "choice" && !field.detail) || this.isSet(field, record))
        .map((field) => this.fact(field, record, !["text", "choice"].includes(field.type)));
      return others.length ? `${first} (${others.join(", ")})` : first;
    });
  }

  /** @param {Input[]} inputs @param {Entries} record */
  details(inputs, record) {
    const set = inputs.filter((input) => input.detail && this.isSet(input, record));
    return set.map((input) => this.fact(input, record, true)).join(" · ");
  }

  /** @param {Input} input @param {Entries} record */
  isSet(input, record) {
    if (input.type === "list") return record[input.name].length > 0;
    const isNumber = ["whole", "decimal"].includes(input.type);
    const unset = isNumber ? (input.detail ? "" : "0") : input.default;
    return this.shown(input, record[input.name]) !== this.shown(input, unset);
  }

  /** @param {Input} input @param {Entries} record @param {boolean} labelled */
  fact(input, record, labelled) {
    const value = record[input.name];
    return value === true
      ? input.label
      : (labelled ? `${input.label}:\u00a0` : "") + this.lines(input, value).join("; ");
  }

  /** @param {Input} input @param {any} entered @returns {string} */
  shown(input, entered) {
    const { explainer, calculation } = this.change;
    if (input.type === "text") return entered.trim();
    if (input.type === "choice") return new Map(input.choices).get(entered ?? input.default) ?? "";
    if (input.type === "yes/no") return explainer.show(entered ?? input.default);
    const typed = entered.trim();
    const number = typed ? Exact.read(typed, calculation.limits) : Exact.of(input.default);
    return typeof number === "string" ? typed : explainer.show(number);
  }
}
