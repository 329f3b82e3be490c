"use strict";

/** The control for one value of one input. */
class Field {
  /** It edits `holder[key]`. `path` is as in a Reason, and `who` tells it from its neighbours.
   * @param {Explainer} explainer @param {Input} input @param {any} holder @param {string | number} key
   * @param {string} path @param {string} who */
  constructor(explainer, input, holder, key, path, who) {
    this.explainer = explainer;
    this.input = input;
    this.value = holder[key];
    /** @param {any} value */
    this.set = (value) => (holder[key] = value);
    this.name = who ? `${input.label} (${who})` : input.label;
    this.attributes = {
      id: Field.id(explainer, path),
      "aria-label": this.name,
      "data-path": path,
      "data-who": who,
    };
  }

  /** @param {Explainer} explainer @param {string} path */
  static id(explainer, path) {
    return `calculator-${explainer.calculation.id}:${path}`;
  }

  /** @returns {HTMLElement} */
  control() {
    const { input, attributes, value } = this;
    if (input.type === "yes/no") {
      const box = makeElement("input", { ...attributes, type: "checkbox", checked: value });
      box.oninput = () => this.set(box.checked);
      const words = ["yes", "no"].map((word) =>
        makeElement("span", { class: word }, this.explainer.say(word)),
      );
      // Without their letters, two buttons side by side look like the two halves of one switch.
      const [side] = attributes["data-path"].split(".");
      const letter =
        input.perPlayer && makeElement("span", { class: "side-tag", "data-side": side }, side.toUpperCase());
      return makeElement(
        "span",
        { class: "toggle" },
        box,
        makeElement("span", { "aria-hidden": "true" }, letter, words),
      );
    }
    const options = input.choices?.map(([id, text]) => makeElement("option", { value: id }, text));
    const box = options
      ? makeElement("select", attributes, options)
      : makeElement("input", {
          ...attributes,
          type: "text",
          maxlength: EnteredGame.TEXT_LENGTH,
          autocomplete: "off",
        });
    box.value = value;
    box.oninput = () => this.set(box.value);
    return box instanceof HTMLSelectElement || input.type === "text" ? box : this.stepper(box);
  }

  /** @param {HTMLInputElement} box */
  stepper(box) {
    const { input, explainer } = this;
    const mayNotBeDefault = input.neededWhen || input.wantedWhen || input.inferred;
    box.placeholder = mayNotBeDefault ? "–" : explainer.show(Exact.of(input.default));
    // A phone's number pad has no minus.
    if (/^\d/.test(input.range.low ?? "")) box.inputMode = input.type === "whole" ? "numeric" : "decimal";
    box.onfocus = () => box.select();
    /** @param {number} direction */
    const step = (direction) => {
      const next = this.next(box.value, direction);
      if (!next) return;
      // Three decimals alone would be read as thousands.
      box.value = explainer.show(next).replace(/[.,]\d{3}$/, "$&0");
      box.dispatchEvent(new Event("input", { bubbles: true }));
    };
    box.onkeydown = (event) => {
      const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (!direction) return;
      event.preventDefault();
      step(direction);
    };
    const [less, more] = ["less", "more"].map((word, up) => {
      const label = explainer.say(`form.${word}`, { name: this.name });
      const click = () => step(up ? 1 : -1);
      return makeElement(
        "button",
        { type: "button", tabindex: -1, "aria-label": label, click },
        up ? "+" : "−",
      );
    });
    return makeElement("span", { class: "stepper" }, less, box, more);
  }

  /** The next allowed number up or down. @param {string} typed @param {number} direction */
  next(typed, direction) {
    const { range, step = 1, type } = this.input;
    const read = Exact.read(typed.trim(), this.explainer.calculation.limits);
    const start = Exact.of(this.input.default);
    const now = typeof read === "string" ? start : read;
    const size = Exact.of(step);
    let next = now.plus(size.times(Exact.of(direction)));
    if (this.input.step || type === "whole") {
      const steps = next.minus(start).over(size);
      next = start.plus(size.times(direction > 0 ? steps.floor() : steps.ceil()));
    }
    if (next.within(range)) return next;
    const end = next.compare(start) > 0 ? range.high : range.low;
    const steps = Exact.of(end ?? start)
      .minus(start)
      .over(size);
    const last = this.input.step || type === "whole" ? (steps.n > 0n ? steps.floor() : steps.ceil()) : steps;
    next = start.plus(size.times(last));
    return next.within(range) ? next : now.within(range) ? null : start;
  }
}
