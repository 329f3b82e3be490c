"use strict";

// Makes the page's calculator an army form.
{
  const form = /** @type {HTMLElement} */ (document.querySelector(".army-form"));
  /** @type {Record<string, string>} */
  const wording = JSON.parse(partOf(form, "wording").textContent ?? "");
  /** @param {string} key @param {Entries} details */
  const say = (key, details = {}) => wording[key].replace(/\{(\w+)\}/g, (_, name) => details[name]);

  form.querySelector(".calculator .sharing")?.prepend(...partOf(form, "list-actions").children);
  partOf(form, "print").onclick = () => print();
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

  /** An entry of which only the name was typed counts as the first of its choices, which is easily overlooked.
   * @param {Input[]} inputs @param {Entries} record @returns {{path: string, name: string, choice: string}[]} */
  const onlyNamed = (inputs, record, prefix = "") =>
    inputs.flatMap(({ name: listName, type, fields }) =>
      (type === "list" ? [...record[listName]] : []).flatMap((entry, index) => {
        const path = `${prefix}${listName}[${index + 1}]`;
        const used = fields.filter((field) => EnteredGame.isUsed(field, entry));
        const choice = fields.find((field) => field.type === "choice" && !field.detail);
        if (!prefix || !choice || !used.length || used.some((field) => field.type !== "text")) {
          return onlyNamed(fields, entry, `${path}.`);
        }
        return { path, name: entry[used[0].name], choice: new Map(choice.choices).get(choice.default) ?? "" };
      }),
    );

  /** @param {CalculatorChange} change */
  const askAboutEntries = ({ calculation, entries }) => {
    for (const old of form.querySelectorAll(".army-question")) old.remove();
    const doubts = onlyNamed(calculation.inputs, entries);
    for (const doubt of doubts) {
      const question = makeElement("p", { class: "army-question" }, say("only_named", doubt));
      form.querySelector(`.entry[data-path="${doubt.path}"]`)?.append(question);
    }
    const met = form.querySelector(".met");
    met?.replaceChildren(doubts.length ? say("legal_if", doubts[0]) : say("legal"));
    met?.classList.toggle("in-doubt", doubts.length > 0);
  };

  form.addEventListener("storage-start", (event) => {
    new ArmyLists(form, /** @type {CustomEvent<EntryStorage>} */ (event).detail, say);
  });
  // The sheet is kept up to date all along, since not every phone announces that it is about to print.
  form.addEventListener("calculator-change", (event) => {
    const { detail } = /** @type {CustomEvent<CalculatorChange>} */ (event);
    const change = { ...detail, entries: EnteredGame.filled(detail.calculation, detail.entries) };
    explainEntries(change);
    askAboutEntries(change);
    document.getElementById("army-paper")?.remove();
    document.body.append(new ArmySheet(form, change, say).root);
  });
}
