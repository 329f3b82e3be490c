"use strict";

/** Labels and notes whose figures follow a setting that is entered, as in regelwerk/calc/game_figures.py. */
class ChangingLabels {
  /** @param {Explainer} explainer */
  constructor(explainer) {
    this.explainer = explainer;
    /** @param {any} part @returns {any[]} */
    const withParts = (part) => [part, ...(part.fields ?? part.sum ?? part.first ?? []).flatMap(withParts)];
    const { inputs, values } = explainer.calculation;
    this.holders = [...inputs, ...values].flatMap(withParts).filter((part) => part.changing);
  }

  /** @param {ChangingText} changing @param {Game} game @param {string} side */
  text({ text, figures }, game, side = "game") {
    const { explainer } = this;
    /** @param {string} _ @param {string} name */
    const read = (_, name) => {
      const owners = game.entries.game.has(name) ? ["game"] : side === "game" ? game.sides.names : [side];
      const [first, ...others] = owners.map((owner) => game.entries[owner].get(name));
      if (others.every((other) => Formula.equal(other, first))) return first;
      return Exact.of(explainer.calculation.settingDefaults?.[name] ?? 0);
    };
    const reader = /** @type {any} */ ({ read, outcome: { bounded: (/** @type {Exact} */ one) => one } });
    const shown = figures.map(([name, formula, pattern]) => {
      try {
        const amount = Exact.of(Formula.evaluate(formula, reader, new Map()));
        return [name, explainer.fill(pattern, { amount })];
      } catch (fault) {
        if (fault instanceof RulesFault) return [name, "–"];
        throw fault;
      }
    });
    return explainer.fill(text, Object.fromEntries(shown));
  }

  /** Rewrites them in the calculation. Returns the new text for each old one. @param {Entries} entries */
  follow(entries) {
    /** @type {Map<string, string>} */
    const changes = new Map();
    if (!this.holders.length) return changes;
    const { game, reasons } = EnteredGame.read(this.explainer.calculation, entries);
    const settings = this.explainer.calculation.settingDefaults ?? {};
    // While a setting is half typed, the labels stay as they are.
    if (reasons.some(({ path }) => Object.hasOwn(settings, path?.split(".").at(-1) ?? ""))) return changes;
    for (const holder of this.holders) {
      for (const [key, changing] of Object.entries(holder.changing)) {
        const text = this.text(changing, game);
        if (text !== holder[key]) changes.set(holder[key], text);
        holder[key] = text;
      }
    }
    return changes;
  }

  /** In place, since a form that is drawn anew loses the keyboard. @param {Element} root @param {Entries} entries */
  followOnPage(root, entries) {
    const changes = this.follow(entries);
    if (!changes.size) return;
    /** A label may have its player after it. @param {string} text */
    const changed = (text) => {
      const old = [...changes.keys()].find((one) => text === one || text.includes(`${one} (`));
      return old ? text.replace(old, () => changes.get(old) ?? old) : text;
    };
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const node = /** @type {Text} */ (texts.currentNode);
      if (node.parentElement?.tagName !== "SCRIPT") node.data = changed(node.data);
    }
    for (const named of root.querySelectorAll("[aria-label]"))
      named.setAttribute("aria-label", changed(named.getAttribute("aria-label") ?? ""));
  }
}
