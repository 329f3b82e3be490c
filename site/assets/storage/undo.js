"use strict";

/** A state as text, with those before it and those that were undone. It is stored as JSON. */
class UndoHistory {
  static STEPS = 50;
  static CHARACTERS = 200000;

  /** @param {any} stored is not trusted */
  constructor(stored) {
    /** @param {unknown} states @returns {string[]} */
    const texts = (states) => (Array.isArray(states) ? states.filter((one) => typeof one === "string") : []);
    this.state = texts([stored?.state])[0] ?? "";
    this.earlier = texts(stored?.earlier);
    this.undone = texts(stored?.undone);
    this.changedAt = Number(stored?.changedAt) || 0;
  }

  /** `continuesStep` joins the letters typed into one field. @param {string} state */
  change(state, continuesStep = false) {
    if (state === this.state) return;
    if (!continuesStep || !this.earlier.length) this.earlier.push(this.state);
    this.earlier = this.earlier.slice(-UndoHistory.STEPS);
    while (this.earlier.length > 1 && this.earlier.join("").length > UndoHistory.CHARACTERS) {
      this.earlier.shift();
    }
    this.state = state;
    this.undone = [];
    this.changedAt = Date.now();
  }

  /** The state, or else the one that it had before it was emptied, by a change or by undo. */
  lastFilled() {
    return this.state || this.earlier.at(-1) || this.undone.find(Boolean) || "";
  }

  undo() {
    this.#move(this.earlier, this.undone);
  }

  redo() {
    this.#move(this.undone, this.earlier);
  }

  /** @param {string[]} from @param {string[]} to */
  #move(from, to) {
    const state = from.pop();
    if (state === undefined) return;
    to.push(this.state);
    this.state = state;
    this.changedAt = Date.now();
  }
}
