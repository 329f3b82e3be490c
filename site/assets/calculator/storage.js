"use strict";

/** Text only ever becomes a text node. @template {keyof HTMLElementTagNameMap} T @param {T} tag
 * @param {Record<string, any>} attributes @param {any[]} children */
function makeElement(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

/** @param {Element} within @param {string} name */
function partOf(within, name) {
  return /** @type {HTMLElement} */ (within.querySelector(`[data-part=${name}]`));
}

/** @param {Element | null} element */
function unfoldTo(element) {
  for (let parent = element; parent; parent = parent.parentElement) {
    if (parent instanceof HTMLDetailsElement) parent.open = true;
  }
}

/** Keeps the state of a calculator or draw as text: over a reload, and in a link. */
class EntryStorage {
  static LENGTH = 100000;

  /** `show` is given an untrusted state, and says whether all of it fitted.
   * @param {HTMLElement} section @param {(state: string) => boolean} show */
  constructor(section, show) {
    this.section = section;
    this.show = show;
    this.key = `regelwerk/${section.dataset.book}/${section.id}`;
    this.state = "";
    this.before = "";
  }

  start() {
    const part = partOf.bind(null, this.section);
    part("share").onclick = () => this.share();
    part("undo").onclick = () => {
      this.show(this.before);
      part("share").focus();
    };
    let stored = "";
    try {
      stored = localStorage.getItem(this.key) ?? "";
    } catch {
      // Storage is turned off; see `keep`.
    }
    this.open(history.state?.[this.key] ?? stored);
    this.follow();
    addEventListener("hashchange", () => this.follow());
    // A second tab must not write an older state over this one.
    addEventListener("storage", ({ key, newValue }) => key === this.key && this.open(newValue ?? ""));
  }

  /** @param {string} state */
  open(state) {
    const short = state.length <= EntryStorage.LENGTH;
    if (!(this.show(short ? state : "") && short)) this.tell("damaged");
  }

  follow() {
    const anchor = `#${this.section.id}`;
    if (location.hash.startsWith(`${anchor}=`)) {
      const state = location.hash.slice(anchor.length + 1);
      // Left in the address, the link would undo later changes at the next reload.
      history.replaceState(history.state, "", anchor);
      this.replace(() => this.open(state));
    } else this.keep(this.state);
    if (location.hash === anchor) {
      unfoldTo(this.section);
      this.section.scrollIntoView();
    }
  }

  /** Offers to undo `change`. @param {() => void} change */
  replace(change) {
    const before = this.state;
    change();
    if (!before || before === this.state) return;
    this.before = before;
    partOf(this.section, "undo").hidden = false;
  }

  /** @param {string} state */
  keep(state) {
    if (state !== this.state) {
      for (const name of ["undo", "link"]) partOf(this.section, name).hidden = true;
      this.tell("");
    }
    this.state = state;
    try {
      if (state) localStorage.setItem(this.key, state);
      else localStorage.removeItem(this.key);
      if (history.state?.[this.key] === undefined) return;
    } catch {
      // Without storage, the tab's history still outlasts a reload.
    }
    history.replaceState({ ...history.state, [this.key]: state }, "");
  }

  /** @param {string} message */
  tell(message) {
    const status = partOf(this.section, "status");
    status.textContent = status.dataset[message] ?? "";
  }

  async share() {
    const field = /** @type {HTMLInputElement} */ (partOf(this.section, "link"));
    field.value = `${location.href.split("#")[0]}#${this.section.id}=${this.state}`;
    field.hidden = false;
    field.focus();
    field.select();
    this.tell("copy");
    try {
      await navigator.clipboard.writeText(field.value);
      this.tell("copied");
    } catch {
      // The link stands selected in its field.
    }
  }
}
