"use strict";

/** Lets a calculator's text fields offer a catalogue's names, and shows what a picked entry fills in.
 * What is filled in is only shown, never stored, so that a saved list follows a corrected cost. */
class CataloguePicker {
  static SHOWN = 30;
  static HEADER_AND_LABEL = 84;
  /** @type {WeakMap<Element, CataloguePicker>} */
  static ofSection = new WeakMap();
  /** @type {WeakMap<Picks, string[]>} */
  static #folded = new WeakMap();

  /** @param {HTMLElement} section @param {CalculatorChange} change */
  constructor(section, change) {
    this.section = section;
    this.change = change;
    /** The fields that pick, each with the inputs beside it. @type {Map<Element, {picks: Picks, inputs: Input[]}>} */
    this.fields = new Map();
    this.list = makeElement("ul", { class: "offers", role: "listbox", id: `${section.id}:offers` });
    this.anchor = makeElement("div", { class: "offers-anchor" }, this.list);
    /** @type {HTMLInputElement | undefined} */
    this.box = undefined;
    for (const name of ["input", "click"]) section.addEventListener(name, (event) => this.offer(event));
    section.addEventListener("keydown", (event) => this.press(event));
    section.addEventListener("focusout", ({ target }) => {
      this.close();
      this.showFilled(target);
    });
    // The field keeps the focus, or the list would be gone before the tap ends.
    this.list.onmousedown = (event) => event.preventDefault();
  }

  /** A field that is being typed in is left alone until the focus has `left` it. @param {EventTarget | null} [left] */
  showFilled(left) {
    const { calculation, entries, explainer } = this.change;
    /** @type {Map<string | null, HTMLInputElement>} */
    const controls = new Map();
    for (const control of this.section.querySelectorAll(":is(input, select)[data-path]")) {
      controls.set(control.getAttribute("data-path"), /** @type {HTMLInputElement} */ (control));
    }
    this.fields.clear();

    /** @param {Input[]} inputs @param {Entries} typed @param {Entries} filled @param {string} prefix */
    const visit = (inputs, typed, filled, prefix) => {
      for (const { name, fields, picks } of inputs) {
        for (const [index, one] of fields ? typed[name].entries() : []) {
          visit(fields, one, filled[name][index], `${prefix}${name}[${index + 1}].`);
        }
        const box = picks && controls.get(prefix + name);
        if (!picks || !box) continue;
        this.fields.set(box, { picks, inputs });
        box.setAttribute("role", "combobox");
        box.setAttribute("aria-expanded", String(box === this.box));
        const offer = EnteredGame.offer(picks, typed[name]);
        picks.fills.forEach((other, index) => {
          const [control, value, listed] = [controls.get(prefix + other), filled[other], offer?.[index + 1]];
          if (!control) return;
          if (control.type === "checkbox") control.checked = value;
          else if (control !== document.activeElement || control === left || control.type !== "text") {
            if (control.value !== value) control.value = value;
          }
          const field = control.closest(".field");
          const input = /** @type {Input} */ (inputs.find((one) => one.name === other));
          const differs = typeof listed === "string" && value.trim() !== listed;
          const words = differs
            ? explainer.say("form.catalogue_says", { value: this.shown(input, listed) })
            : "";
          const note = field?.querySelector(".catalogue-says");
          if (words === (note?.textContent ?? "")) return;
          note?.remove();
          if (words)
            field?.querySelector("label")?.append(makeElement("small", { class: "catalogue-says" }, words));
        });
      }
    };
    const filled = EnteredGame.filled(calculation, entries);
    /** @param {boolean} own */
    const inputs = (own) => calculation.inputs.filter((input) => !!input.perPlayer === own);
    visit(inputs(false), entries, filled, "");
    for (const side of Sides.namedIn(calculation, entries).names) {
      visit(inputs(true), entries[side], filled[side], `${side}.`);
    }
  }

  /** @param {Input} input @param {string} value */
  shown(input, value) {
    return new Map(input.choices).get(value) ?? value;
  }

  /** Those whose name starts with what was typed come first. @param {Picks} picks @param {string} typed */
  static matches(picks, typed) {
    const names = this.#folded.get(picks) ?? picks.offers.map(([all]) => ` ${foldedWords(all.join(" "))}`);
    this.#folded.set(picks, names);
    const start = ` ${foldedWords(typed)}`;
    const words = start.trim().split(" ");
    /** @type {[Picks["offers"], Picks["offers"]]} */
    const [first, later] = [[], []];
    names.forEach((name, index) => {
      if (name.startsWith(start)) first.push(picks.offers[index]);
      else if (words.every((word) => name.includes(word))) later.push(picks.offers[index]);
    });
    return [...first, ...later];
  }

  /** @param {Event} event */
  offer({ target }) {
    const box = /** @type {HTMLInputElement} */ (target);
    const field = this.fields.get(box);
    if (!field || box !== document.activeElement) return;
    const { picks, inputs } = field;
    const found = CataloguePicker.matches(picks, box.value);
    const isPicked = found.length === 1 && EnteredGame.offer(picks, box.value);
    if (!found.length || isPicked) return this.close();
    const options = found.slice(0, CataloguePicker.SHOWN).map(([[name], ...values], index) => {
      const facts = inputs.flatMap((input) => {
        const value = values[picks.fills.indexOf(input.name)];
        if (!value || input.detail || input.type === "text") return [];
        return value === true
          ? input.label
          : input.choices
            ? this.shown(input, value)
            : `${input.label} ${value}`;
      });
      const attributes = { role: "option", id: `${this.list.id}${index}`, click: () => this.pick(box, name) };
      return makeElement("li", attributes, name, facts.length && makeElement("small", {}, facts.join(" · ")));
    });
    const count = found.length - options.length;
    const more = makeElement(
      "small",
      {},
      this.change.explainer.say("form.more_offers", { count: String(count) }),
    );
    this.list.replaceChildren(...options, ...(count ? [makeElement("li", { role: "none" }, more)] : []));
    this.list.setAttribute("aria-label", box.getAttribute("aria-label") ?? "");
    box.closest(".field")?.append(this.anchor);
    this.list.scrollTop = 0;
    this.box = box;
    box.setAttribute("aria-controls", this.list.id);
    box.setAttribute("aria-expanded", "true");
    box.removeAttribute("aria-activedescendant");
    this.bringIntoView(box);
  }

  /** Above a phone's keyboard, as far as the field itself stays in view. @param {HTMLElement} box */
  bringIntoView(box) {
    const bottom = (visualViewport?.height ?? innerHeight) + (visualViewport?.offsetTop ?? 0);
    const top = this.section.querySelector(".board")?.getBoundingClientRect().height ?? 0;
    const hidden = this.list.getBoundingClientRect().bottom - bottom;
    const room = box.getBoundingClientRect().top - top - CataloguePicker.HEADER_AND_LABEL;
    if (hidden > 0 && room > 0) scrollBy({ top: Math.min(hidden, room), behavior: "instant" });
  }

  /** @param {HTMLInputElement} box @param {string} name */
  pick(box, name) {
    box.value = name;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    this.close();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (!this.box) return event.key === "ArrowDown" ? this.offer(event) : undefined;
    const options = /** @type {HTMLElement[]} */ ([...this.list.querySelectorAll("[role=option]")]);
    const chosen = options.findIndex((option) => option.getAttribute("aria-selected") === "true");
    const next = {
      ArrowDown: options[chosen + 1] ?? options[0],
      ArrowUp: options[chosen - 1] ?? options.at(-1),
    }[event.key];
    if (next) {
      for (const option of options) option.setAttribute("aria-selected", String(option === next));
      this.box.setAttribute("aria-activedescendant", next.id);
      next.scrollIntoView({ block: "nearest" });
    } else if (event.key === "Enter" && chosen >= 0) options[chosen].click();
    else if (event.key === "Enter" || event.key === "Escape") this.close();
    else return;
    event.preventDefault();
  }

  close() {
    this.anchor.remove();
    this.box?.setAttribute("aria-expanded", "false");
    this.box?.removeAttribute("aria-activedescendant");
    this.box = undefined;
  }
}

addEventListener("calculator-change", (event) => {
  const section = /** @type {HTMLElement} */ (event.target);
  const change = /** @type {CustomEvent<CalculatorChange>} */ (event).detail;
  const picker = CataloguePicker.ofSection.get(section) ?? new CataloguePicker(section, change);
  CataloguePicker.ofSection.set(section, picker);
  picker.change = change;
  picker.showFilled();
});
