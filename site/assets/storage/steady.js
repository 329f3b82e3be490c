"use strict";

/** Keeps a player's place in a form: what is unfolded, where the focus is, and what a second tap hits. */
class SteadyForm {
  static DOUBLE_TAP_MILLISECONDS = 400;
  static DOUBLE_TAP_PIXELS = 30;
  static KEYBOARD_PIXELS = 150;

  /** @param {HTMLElement} section */
  constructor(section) {
    this.section = section;
    /** @type {MouseEvent | null} */
    this.lastRemoval = null;
    addEventListener("click", (event) => this.#dropSecondTap(event), true);
    let height = innerHeight;
    addEventListener("resize", () => {
      // The browser's own bars come and go while one scrolls, and are lower than a keyboard.
      if (height - innerHeight > SteadyForm.KEYBOARD_PIXELS) this.#showFocusedField();
      height = innerHeight;
    });
    section.addEventListener("focusin", ({ relatedTarget }) => relatedTarget && this.#showFocusedField());
  }

  #folds() {
    return [...this.section.querySelectorAll("details")].map((fold) => ({
      fold,
      name: `${fold.closest("[data-path]")?.getAttribute("data-path") ?? ""} ${fold.classList[0]}`,
    }));
  }

  unfolded() {
    return this.#folds().flatMap(({ fold, name }) => (fold.open ? name : []));
  }

  /** @param {string[]} names */
  unfold(names) {
    for (const { fold, name } of this.#folds()) if (names.includes(name)) fold.open = true;
  }

  /** @param {() => void} render replaces the fields */
  keepPlace(render) {
    const [unfolded, focused] = [this.unfolded(), document.activeElement];
    render();
    this.unfold(unfolded);
    if (focused?.id && !focused.isConnected)
      document.getElementById(focused.id)?.focus({ preventScroll: true });
  }

  /** A button that goes away leaves something else under the finger. @param {MouseEvent} tap */
  #dropSecondTap(tap) {
    // A key or a script gives no count of taps.
    if (!tap.detail) return;
    const first = this.lastRemoval;
    const isSecond =
      first &&
      (tap.detail === first.detail + 1 ||
        tap.timeStamp - first.timeStamp < SteadyForm.DOUBLE_TAP_MILLISECONDS) &&
      Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < SteadyForm.DOUBLE_TAP_PIXELS;
    this.lastRemoval = null;
    if (isSecond) {
      tap.preventDefault();
      tap.stopPropagation();
    } else if (tap.target instanceof Element && tap.target.closest(".remove, [data-goes-away]")) {
      this.lastRemoval = tap;
    }
  }

  /** Above an open keyboard, the board and the undo bar leave little room. */
  #showFocusedField() {
    const field = document.activeElement;
    if (!field?.matches("input[type=text]") || !this.section.contains(field)) return;
    const box = field.getBoundingClientRect();
    const isCovered = [box.top + 4, box.bottom - 4].some(
      (y) => document.elementFromPoint(box.left + box.width / 2, y) !== field,
    );
    if (isCovered) field.scrollIntoView({ block: "end" });
  }
}
