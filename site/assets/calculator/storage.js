"use strict";

/** What a calculator or draw shows: the player's own entries, or beside them those of a link.
 * A state is text. Only a player's change is ever written, so that two tabs cannot overwrite each other. */
class EntryStorage {
  /** `show` is given an untrusted state, calls `keep`, and says whether all of the state fitted.
   * `mend` finds the state in what follows the `=` of a link.
   * @param {HTMLElement} section @param {(state: string) => boolean} show */
  constructor(section, show, mend = EntryLink.mendEntries) {
    this.section = section;
    this.part = partOf.bind(null, section);
    this.show = show;
    this.mend = mend;
    this.shelf = new EntryShelf(section);
    this.slot = this.shelf.lastSlot;
    /** The slot for a link's entries when the player keeps them. @type {(state: string) => string} */
    this.slotToKeep = () => this.slot;
    /** The last link's entries. They live in the address and in the tab. @type {UndoHistory | null} */
    this.linked = null;
    this.showsLink = false;
    this.state = "";
    /** The state that `show` was given, which it may have put in other words. @type {string | null} */
    this.given = null;
    this.fits = true;
    this.isShowing = false;
    /** The field of the change under way, and that of the last step. */
    this.typedField = this.stepField = "";
    this.form = new SteadyForm(section);
    this.sharing = new Sharing(
      section,
      () => `${location.href.split("#")[0]}#${section.id}=${this.state || EntryLink.encode({})}`,
    );
  }

  start() {
    const { section, part } = this;
    part("undo").onclick = () => this.#edit((steps) => steps.undo());
    part("redo").onclick = () => this.#edit((steps) => steps.redo());
    part("show-link").onclick = () => this.#switchTo(true);
    part("show-own").onclick = () => this.#switchTo(false);
    part("keep").onclick = () => this.#keepLinked();
    section.addEventListener(
      "input",
      ({ target }) => {
        this.typedField = target instanceof HTMLInputElement && target.type === "text" ? target.id : "";
      },
      true,
    );
    section.addEventListener(
      "click",
      ({ target }) => target instanceof Element && target.closest("a") && this.#remember(),
    );
    section.dispatchEvent(new CustomEvent("storage-start", { bubbles: true, detail: this }));

    const unfolded = TabMemory.read(this.shelf.key)?.unfolded ?? [];
    this.#follow(unfolded);
    addEventListener("hashchange", () => this.#follow());
    addEventListener("storage", ({ key }) => (!key || key.startsWith(this.shelf.key)) && this.refresh());
    // A page that was put aside for Back has heard nothing of other tabs.
    addEventListener("pageshow", ({ persisted }) => persisted && this.refresh());
  }

  /** Takes the state that the section now shows. @param {string} state */
  keep(state) {
    const isChange = !this.isShowing && this.given !== null && state !== this.state;
    const field = this.typedField;
    this.state = state;
    this.typedField = "";
    if (!isChange) return;
    this.given = state;
    this.fits = true;
    this.#edit((steps) => steps.change(state, field !== "" && field === this.stepField));
    this.stepField = field;
  }

  /** Makes `change` a step of its own for undo. @param {() => void} change */
  replace(change) {
    this.stepField = "";
    change();
  }

  /** Shows another set of the player's own entries. @param {string} slot */
  openSlot(slot) {
    this.slot = this.shelf.lastSlot = slot;
    this.given = null;
    this.#switchTo(false);
  }

  /** Shows what is stored now. */
  refresh() {
    const { part, form } = this;
    const steps = this.#steps();
    if (steps.state !== this.given) {
      const isShort = steps.state.length <= EntryLink.LENGTH;
      const render = () => (this.fits = this.show(isShort ? steps.state : "") && isShort);
      this.isShowing = true;
      if (this.given === null) render();
      else form.keepPlace(render);
      this.isShowing = false;
      this.given = steps.state;
      this.stepField = "";
      this.sharing.withdraw();
      this.#tell(this.fits ? "" : "damaged");
    }
    part("undo").setAttribute("aria-disabled", String(!steps.earlier.length));
    part("redo").setAttribute("aria-disabled", String(!steps.undone.length));
    part("linked").hidden = !this.linked;
    part("show-link").setAttribute("aria-pressed", String(this.showsLink));
    part("show-own").setAttribute("aria-pressed", String(!this.showsLink));
    this.section.dataset.shows = this.showsLink ? "link" : "own";
    this.section.dispatchEvent(new CustomEvent("storage-change", { bubbles: true }));
  }

  #steps() {
    return (this.showsLink && this.linked) || this.shelf.read(this.slot);
  }

  /** @param {(steps: UndoHistory) => void} edit */
  #edit(edit) {
    const steps = this.#steps();
    edit(steps);
    if (this.showsLink) this.#remember(this.#hash());
    else this.part("unsaved").hidden = this.shelf.write(this.slot, steps);
    this.sharing.withdraw();
    this.refresh();
  }

  #keepLinked() {
    const state = this.linked?.state ?? "";
    this.linked = null;
    this.openSlot(this.slotToKeep(state));
    this.#edit((steps) => steps.change(state));
    this.part("undo").focus({ preventScroll: true });
  }

  /** A link stays in the address while it is shown, so that the address can be passed on. */
  #hash() {
    const state = this.showsLink && this.linked?.state;
    return `#${this.section.id}${state ? `=${state}` : ""}`;
  }

  /** @param {boolean} showsLink */
  #switchTo(showsLink) {
    const holdsLink = EntryLink.textFor(this.section.id, location.hash) !== undefined;
    this.showsLink = showsLink;
    if (holdsLink !== showsLink) history.pushState(history.state, "", this.#hash());
    this.#tell("");
    this.refresh();
    this.#remember();
  }

  /** @param {string} [address] */
  #remember(address) {
    const { slot, linked, showsLink } = this;
    TabMemory.write(this.shelf.key, { slot, linked, showsLink, unfolded: this.form.unfolded() }, address);
  }

  /** Shows what belongs to the address: after loading, after following a link, and after Back.
   * @param {string[]} unfolded */
  #follow(unfolded = []) {
    const { section } = this;
    const known = TabMemory.read(this.shelf.key);
    const text = EntryLink.textFor(section.id, location.hash);
    const state = text && this.mend(text);
    if (known) {
      this.slot = known.slot;
      this.linked = known.linked && new UndoHistory(known.linked);
      this.showsLink = known.showsLink;
    }
    if (state && state !== this.linked?.state) {
      this.linked = new UndoHistory({ state });
      this.given = null;
    }
    if (state === "") this.linked = null;
    if (state !== undefined) this.showsLink = state !== "";
    this.refresh();
    this.#tell(state === "" ? "unreadable" : this.fits ? "" : "damaged");
    this.form.unfold(unfolded);
    this.#remember();
    if (state === undefined && location.hash !== `#${section.id}`) return;
    unfoldTo(section);
    if (!known) section.scrollIntoView();
  }

  /** @param {string} message */
  #tell(message) {
    const alert = this.part("alert");
    alert.textContent = alert.dataset[message] ?? "";
  }
}
