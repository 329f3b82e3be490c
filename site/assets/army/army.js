"use strict";

/** Fills the page's blank army sheet in from the form, as regelwerk/render/army.py does for the PDF. */
class ArmySheet {
  /** @param {HTMLElement} form @param {CalculatorChange} change */
  constructor(form, change) {
    this.change = change;
    this.words = form.dataset;
    this.game = change.verdict.outcome?.sides.game;
    const blank = /** @type {HTMLTemplateElement} */ (form.querySelector("template")).content;
    this.root = makeElement("div", { id: "army-paper" }, blank.cloneNode(true));
    this.fill();
  }

  /** An input or value; nothing where the rules have no answer. @param {string} name */
  read(name) {
    return Calculator.attempt(() => [this.game?.read("own", name)])[0] ?? "";
  }

  fill() {
    const { root, change } = this;
    const { inputs } = change.calculation;
    // Without figures, it stays a sheet to fill in by hand.
    const started = inputs.some(({ type, name }) => type === "list" && change.entries[name].length);
    for (const field of root.querySelectorAll("b")) {
      const { name = "" } = field.dataset;
      const input = inputs.find((one) => one.name === name);
      if (input || (name && started)) field.append(this.shown(input, this.read(name)));
    }
    const options = this.game && this.details(inputs, this.game.known);
    root.querySelector(".army-fields")?.after(makeElement("p", {}, options), started ? this.verdict() : "");
    if (!started) return;
    root.querySelector(".army-blank")?.classList.remove("army-blank");
    for (const blank of root.querySelectorAll("tbody, .army-hint")) blank.remove();
    for (const table of root.querySelectorAll("table")) {
      const { name, fields } = /** @type {Input} */ (inputs.find((one) => one.name === table.dataset.name));
      /** @type {Known[]} */
      const records = this.read(name) || [];
      table.append(
        ...records.map((record, index) => this.row([...table.querySelectorAll("th")], fields, record, index)),
      );
    }
  }

  verdict() {
    const reasons = [...document.querySelectorAll(".army-form [data-part=reasons] li")];
    const words = makeElement(
      "p",
      {},
      makeElement("strong", {}, this.words[reasons.length ? "illegal" : "legal"]),
    );
    const list = makeElement(
      "ol",
      {},
      reasons.map((item) => item.cloneNode(true)),
    );
    return makeElement("div", { class: `army-verdict${reasons.length ? " illegal" : ""}` }, words, list);
  }

  /** @param {HTMLElement[]} columns @param {Input[]} fields @param {Known} record @param {number} index */
  row(columns, fields, record, index) {
    const cells = columns.map(({ className, dataset: { name = "" } }) => {
      const field = fields.find((one) => one.name === name);
      const lines = field
        ? this.lines(field, record.get(name))
        : [this.shown(field, this.read(name)[index] ?? "")];
      return makeElement(
        "td",
        { class: className },
        lines.map((line) => makeElement("div", {}, line)),
      );
    });
    const details = this.details(fields, record);
    const below = makeElement("td", { colspan: columns.length }, makeElement("small", {}, details));
    const entry = makeElement("tr", { class: `army-entry${details && " continued"}` }, cells);
    return makeElement("tbody", {}, entry, details && makeElement("tr", { class: "army-details" }, below));
  }

  /** @param {Input} input @param {any} value @returns {string[]} */
  lines(input, value) {
    if (input.type !== "list") return [this.shown(input, value)];
    return value.map((/** @type {Known} */ record) => {
      const [first = "", ...others] = input.fields
        .filter((field) => (field.type === "choice" && !field.detail) || this.isSet(field, record))
        .map((field) => this.fact(field, record, !["text", "choice"].includes(field.type)));
      return others.length ? `${first} (${others.join(", ")})` : first;
    });
  }

  /** @param {Input[]} inputs @param {Known} record */
  details(inputs, record) {
    const set = inputs.filter((input) => input.detail && this.isSet(input, record));
    return set.map((input) => this.fact(input, record, true)).join(" · ");
  }

  /** @param {Input} input @param {Known} record */
  isSet(input, record) {
    const isNumber = ["whole", "decimal"].includes(input.type);
    const unset = isNumber ? Exact.of(input.detail ? input.default : 0) : input.default;
    return this.change.explainer.show(record.get(input.name)) !== this.change.explainer.show(unset);
  }

  /** @param {Input} input @param {Known} record @param {boolean} labelled */
  fact(input, record, labelled) {
    const value = record.get(input.name);
    return value === true
      ? input.label
      : (labelled ? `${input.label}:\u00a0` : "") + this.lines(input, value).join("; ");
  }

  /** @param {Input | undefined} input @param {any} value */
  shown(input, value) {
    return new Map(input?.choices).get(value) ?? this.change.explainer.show(value);
  }
}

{
  const form = /** @type {HTMLElement} */ (document.querySelector(".army-form"));
  const button = makeElement(
    "button",
    { type: "button", class: "button filled", click: () => print() },
    form.dataset.print,
  );
  form.querySelector(".sharing")?.prepend(button);
  form.querySelector(".met")?.replaceChildren(form.dataset.legal ?? "");
  partOf(form, "verdict").onclick = () => partOf(form, "reasons").scrollIntoView({ block: "center" });

  /** On a phone, the list of all breaches is far from the entry that is being mended. @param {CalculatorChange} change */
  const explainEntries = ({ verdict, explainer }) => {
    for (const entry of form.querySelectorAll("details.entry")) {
      entry.querySelector(".army-faults")?.remove();
      const own = verdict.reasons.filter(({ path }) =>
        path?.startsWith(entry.getAttribute("data-path") ?? ""),
      );
      const rules = new Map(
        own.flatMap((reason) =>
          typeof reason.why === "string" ? [] : [[explainer.reason(reason), reason.why.rule]],
        ),
      );
      const items = [...rules].map(([text, rule]) =>
        makeElement("p", {}, `${text} `, rule && makeElement("a", { href: rule.href }, rule.title)),
      );
      if (items.length) entry.append(makeElement("div", { class: "army-faults" }, items));
    }
  };

  // The sheet is kept up to date all along, since not every phone announces that it is about to print.
  form.addEventListener("calculator-change", (event) => {
    const change = /** @type {CustomEvent<CalculatorChange>} */ (event).detail;
    explainEntries(change);
    document.getElementById("army-paper")?.remove();
    document.body.append(new ArmySheet(form, change).root);
  });
}
