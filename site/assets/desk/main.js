"use strict";

/** The tournament desk: shows the view that the address names, and passes every change to the store. */
class Desk {
  static #MESSAGE_MILLISECONDS = 8000;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.store = new EventStore();
    this.steady = new SteadyForm(root);
    this.paperStyle = partOf(root, "paper-style").textContent ?? "";
    this.route = { id: "", tab: "", round: 0 };
    /** Of the event that is open. */
    this.tournament = /** @type {Tournament} */ (/** @type {unknown} */ (null));
    this.savedRounds = 0;
    this.orderOfGames = this.projected = "by_table";
    this.afterTyping = () => {};
    this.messageTimer = 0;
    this.lastFocused = "";
    /** @type {Promise<boolean> | null} */
    this.askedToLast = null;
  }

  start() {
    addEventListener("hashchange", () => this.#follow());
    addEventListener(
      "storage",
      ({ key }) => (!key || key.startsWith(EventStore.key(this.route.id))) && this.#refresh(),
    );
    addEventListener("pageshow", ({ persisted }) => persisted && this.render());
    addEventListener("resize", () => this.route.tab === "projector" && this.render());
    addEventListener(
      "beforeunload",
      (leaving) => this.store.all().some(({ id }) => this.store.isUnstored(id)) && leaving.preventDefault(),
    );
    addEventListener("afterprint", () => document.body.classList.remove("prints-paper"));
    partOf(this.root, "view").addEventListener(
      "focusin",
      () => (this.lastFocused = document.activeElement?.id ?? ""),
    );
    setInterval(updateClocks, 250);
    this.#follow();
  }

  /** @param {string} tab @param {number} [round] */
  address(tab, round, id = this.route.id) {
    return ["#_desk", id, tab, round].filter(Boolean).join("/");
  }

  /** @param {string} id @param {string} tab @param {number} [round] */
  go(id, tab, round) {
    if (location.hash !== this.address(tab, round, id))
      history.pushState(history.state, "", this.address(tab, round, id));
    this.#follow();
  }

  #follow() {
    if (location.hash.startsWith(DeskHandOver.PREFIX)) return this.#takeHandedOverLink();
    if (location.hash && !location.hash.startsWith("#_desk") && this.route.id) return;
    const [, id = "", tab = "setup", round] = location.hash.split("/");
    const isOtherView = id !== this.route.id || tab !== this.route.tab;
    this.route = { id, tab, round: Number(round) };
    if (isOtherView) this.tell("");
    if (isOtherView) for (const dialog of this.root.querySelectorAll("dialog")) dialog.close();
    this.render();
    if (isOtherView || tab === "rounds") scrollTo(0, 0);
    if (this.store.read(id)) DeskHandOver.rememberEvent(id);
  }

  #takeHandedOverLink() {
    const [link, id] = [location.hash.slice(DeskHandOver.PREFIX.length), DeskHandOver.lastEvent()];
    history.replaceState(history.state, "", this.address("rounds", 0, id));
    this.#follow();
    this.attempt(() => {
      const stored = this.store.read(id);
      if (!stored || stored.isDeleted || !bookOfEvent(stored.event))
        throw new DeskFault(say("link.no_event"));
      confirmLinkedResult(this, link);
    });
  }

  /** After a change in another tab, without taking away what is being typed here. */
  #refresh() {
    const { id: open, tab } = this.route;
    this.tell("");
    if (this.store.isUnstored(open)) return this.go(this.store.setApart(open), tab);
    const typed = [...this.root.querySelectorAll(".add-player input")].map(
      (field) => /** @type {HTMLInputElement} */ (field),
    );
    this.render();
    for (const { id, value } of typed) Object.assign(document.getElementById(id) ?? {}, { value });
  }

  /** With `frameOnly`, the view stays as it is, so that a field keeps its caret. */
  render(frameOnly = false) {
    const found = this.store.read(this.route.id);
    const stored = found?.isDeleted ? null : found;
    const book = stored && bookOfEvent(stored.event);
    if (stored && book)
      [this.tournament, this.savedRounds] = [new Tournament(stored.event, book), stored.savedRounds];
    /** @param {string} part @param {any[]} content */
    const fill = (part, content) =>
      partOf(this.root, part).replaceChildren(...content.flat(3).filter(Boolean));
    this.root.dataset.view = book ? this.route.tab : "start";
    this.steady.keepPlace(() => {
      fill("frame", stored && book && this.route.tab !== "projector" ? eventFrame(this, stored) : []);
      if (frameOnly) this.afterTyping();
      else fill("view", !stored ? startView(this) : book ? this.#view() : bookGoneView(stored));
    });
  }

  #view() {
    const { tab, round } = this.route;
    if (tab === "players") return playersView(this);
    if (tab === "rounds") return new RoundsView(this, round).render();
    if (tab === "standings") return standingsView(this);
    return tab === "projector" ? [projectorView(this)] : new SetupView(this).render();
  }

  restoreFocus() {
    document.getElementById(this.lastFocused)?.focus({ preventScroll: true });
  }

  /** `field` is being typed in. @param {string} label says what was done @param {(event: DeskEvent) => unknown} edit */
  change(label, edit, { field = "", isQuiet = false } = {}) {
    const { finishedRounds } = this.tournament;
    this.store.change(this.route.id, label, edit, field);
    this.render(field !== "");
    if (this.tournament.finishedRounds < this.savedRounds)
      this.store.note(this.route.id, { savedRounds: this.tournament.finishedRounds });
    // The request to save the event stands above the round's games.
    if (this.tournament.finishedRounds > finishedRounds) scrollTo(0, 0);
    this.tell(isQuiet ? "" : label, () => this.travel("undo"));
    if (this.tournament.pairedRounds) this.askedToLast ??= DeviceStorage.askToLast();
  }

  /** @param {"undo" | "redo"} direction */
  travel(direction) {
    this.attempt(() => {
      const label = this.store.travel(this.route.id, direction);
      this.render();
      if (label) this.tell(say(`did.${direction}`, { label }));
    });
  }

  /** @param {string} id @param {Partial<StoredEvent>} facts */
  note(id, facts) {
    this.store.note(id, facts);
    this.render();
  }

  /** Shows the organiser a DeskFault. @param {() => unknown} action */
  async attempt(action) {
    try {
      await action();
    } catch (fault) {
      if (!(fault instanceof DeskFault)) throw fault;
      this.render();
      new DeskDialog(this, say("not_possible")).show([noticeBox("warning", fault.message)]);
    }
  }

  /** @param {string} words @param {() => void} [undo] */
  tell(words, undo) {
    const message = partOf(this.root, "message");
    const button = undo ? actionButton("undo", undo, { id: "undo-now" }) : "";
    message.replaceChildren(...(words ? [makeElement("span", {}, words), button] : []));
    clearTimeout(this.messageTimer);
    this.messageTimer = setTimeout(() => message.replaceChildren(), Desk.#MESSAGE_MILLISECONDS);
  }

  saveAsFile() {
    const { event, finishedRounds } = this.tournament;
    const name = `${[eventName(event), finishedRounds && say("round", { number: finishedRounds })].filter(Boolean).join(" - ")}.json`;
    saveFile(name, EventFile.write(event));
    this.note(event.id, { savedRounds: finishedRounds });
    this.tell(say("did.save", { name }));
  }

  deleteEvent() {
    const { event } = this.tournament;
    this.store.note(event.id, { isDeleted: true });
    DeskHandOver.rememberEvent(null);
    this.go("", "");
    this.tell(say("did.delete", { name: eventName(event) }), () => this.note(event.id, { isDeleted: false }));
  }

  /** @param {HTMLElement | HTMLElement[]} pages */
  print(pages) {
    document.querySelector(".desk-paper")?.remove();
    document.body.append(box("desk-paper", makeElement("style", {}, this.paperStyle), pages));
    document.body.classList.add("prints-paper");
    print();
  }
}

addEventListener("DOMContentLoaded", () => {
  const root = /** @type {HTMLElement} */ (document.querySelector(".desk"));
  useDeskData(JSON.parse(partOf(root, "data").textContent ?? ""));
  new Desk(root).start();
});
