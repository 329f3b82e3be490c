"use strict";

/** A player's army lists, or those that an organiser has opened: one slot of the form's shelf each. */
class ArmyLists {
  static DELETED_KEPT = 5;

  /** @param {HTMLElement} form @param {EntryStorage} storage @param {(key: string, details?: Entries) => string} say */
  constructor(form, storage, say) {
    this.part = partOf.bind(null, form);
    this.storage = storage;
    this.shelf = storage.shelf;
    this.say = say;
    this.book = storage.section.dataset.book ?? "";
    /** @type {Calculation} */
    this.calculation = JSON.parse(this.part("data").textContent ?? "");
    this.explainer = new Explainer(this.calculation);
    /** By state, since checking twenty lists at every letter would be slow. @type {Map<string, string[]>} */
    this.descriptions = new Map();
    this.hasAskedToLast = false;

    const chooser = /** @type {HTMLInputElement} */ (this.part("chooser"));
    chooser.onchange = async () => {
      await this.openFiles([...(chooser.files ?? [])]);
      chooser.value = "";
    };
    this.part("open-files").onclick = () => chooser.click();
    this.part("new-list").onclick = () => this.open(this.slotFor(""));
    this.part("copy-list").onclick = () => this.copy();
    this.part("save-file").onclick = () => this.save();
    this.part("keep").textContent = say("keep");
    this.part("show-own").textContent = say("lists");
    storage.slotToKeep = (state) => this.slotFor(state);
    form.addEventListener("storage-change", () => this.render());
  }

  all() {
    return this.shelf.slots().map((slot) => ({ slot, steps: this.shelf.read(slot) }));
  }

  /** The slot that already holds this list, or else an unused one. @param {string} state */
  slotFor(state) {
    const twin = state && this.all().find(({ steps }) => steps.state === state);
    const current = this.shelf.read(this.storage.slot);
    const isUnused = !current.state && !current.earlier.length && !current.undone.length;
    return twin ? twin.slot : isUnused ? this.storage.slot : this.shelf.newSlot();
  }

  /** @param {string} slot @param {(steps: UndoHistory) => void} edit */
  edit(slot, edit) {
    const steps = this.shelf.read(slot);
    edit(steps);
    this.part("unsaved").hidden = this.shelf.write(slot, steps);
  }

  /** @param {Entries} entries */
  add(entries) {
    const game = new EnteredGame(this.calculation, entries);
    const state = EntryLink.encode(game.changes());
    if (game.damaged || state.length > EntryLink.LENGTH) throw new FileFault("too_large", 1);
    const slot = this.slotFor(state);
    this.edit(slot, (steps) => steps.change(state));
    return slot;
  }

  /** @param {string} slot @param {string[]} news */
  open(slot, news = [], showsOverview = false) {
    this.storage.openSlot(slot);
    this.part("overview").toggleAttribute("open", showsOverview);
    this.tell(news);
    this.part("current").closest("summary")?.focus();
  }

  /** @param {string[]} news */
  tell(news) {
    this.part("news").replaceChildren(...news.map((words) => makeElement("p", {}, words)));
  }

  copy() {
    const entries = EntryLink.decode(this.storage.state) ?? {};
    const name = this.say("copy_of", { name: entries._name ?? "" }).trim();
    this.open(this.add({ ...entries, _name: name.slice(0, EnteredGame.TEXT_LENGTH) }));
  }

  /** The list stays in its slot's undo history, from where it can be brought back. @param {string} slot */
  delete(slot) {
    this.edit(slot, (steps) => steps.change(""));
    const emptied = this.all().filter(({ steps }) => !steps.state);
    emptied.sort((one, other) => other.steps.changedAt - one.steps.changedAt);
    for (const old of emptied.slice(ArmyLists.DELETED_KEPT)) this.shelf.discard(old.slot);
    const other = () => this.all().find(({ steps }) => steps.state)?.slot ?? this.shelf.newSlot();
    this.open(slot === this.storage.slot ? other() : this.storage.slot, [], true);
  }

  /** @param {string} slot */
  bringBack(slot) {
    this.edit(slot, (steps) => steps.change(steps.lastFilled()));
    this.open(slot, [], true);
  }

  save() {
    const entries = EntryLink.decode(this.storage.state) ?? {};
    const name = [entries._player, entries._name].filter(Boolean).join(" - ").trim().slice(0, 60);
    saveFile(`${name || this.say("sheet")}.yaml`, ArmyFile.write(this.book, entries));
  }

  /** Each file becomes a list of its own. One that cannot be read does not stop the others. @param {File[]} files */
  async openFiles(files) {
    const slots = [];
    const news = [];
    for (const file of files) {
      try {
        if (file.size > ArmyFile.BYTES) throw new FileFault("too_large", 1);
        const { book, entries } = ArmyFile.read(await readTextFile(file), this.calculation);
        slots.push(this.add(entries));
        if (book !== this.book) news.push(this.say("file.other_book", { file: file.name, book }));
      } catch (fault) {
        const { why, line, word } = fault instanceof FileFault ? fault : new FileFault("no_list", 1);
        news.push(
          `${this.say("file.refused", { file: file.name })} ${this.say(`file.${why}`, { line, word })}`,
        );
      }
    }
    if (!slots.length) return this.tell(news);
    this.open(slots[0], [this.say("file.opened", { count: slots.length }), ...news], slots.length > 1);
  }

  /** A list's name, its total, and `legal` or `illegal`. @param {string} state */
  describe(state) {
    const known = this.descriptions.get(state);
    if (known) return known;
    const { entries } = new EnteredGame(this.calculation, EntryLink.decode(state));
    const name = [entries._name, entries._player]
      .map((one) => one.trim())
      .filter(Boolean)
      .join(" · ");
    const { outcome, reasons } = Outcome.judge(this.calculation, entries);
    const [result] = this.calculation.results;
    const label = this.calculation.values.find(({ id }) => id === result)?.label ?? result;
    const totals = Calculator.attempt(() => outcome && [outcome.sides.game.read("own", result)]);
    const total = totals.map((value) => `${label}: ${this.explainer.show(value)}`).join();
    return [name || this.say("unnamed"), total, reasons.length ? "illegal" : "legal"];
  }

  render() {
    const { storage, part } = this;
    const all = this.all();
    const lists = all.filter(({ steps }) => steps.state);
    const deleted = all.filter(({ steps }) => !steps.state && steps.lastFilled());
    const states = [...lists, ...deleted].map(({ steps }) => steps.lastFilled());
    this.descriptions = new Map(states.map((state) => [state, this.describe(state)]));
    part("count").textContent = `(${lists.length})`;
    part("current").textContent = storage.showsLink
      ? part("show-link").textContent
      : (this.descriptions.get(this.shelf.read(storage.slot).state)?.[0] ?? this.say("new"));
    part("lists").replaceChildren(
      ...[...lists, ...deleted].map(({ slot }, at) => this.row(slot, states[at], at >= lists.length)),
    );
    if (lists.length && !this.hasAskedToLast) {
      this.hasAskedToLast = true;
      DeviceStorage.askToLast().then((lasts) => (part("may-be-deleted").hidden = lasts));
    }
  }

  /** @param {string} slot @param {string} state @param {boolean} isDeleted */
  row(slot, state, isDeleted) {
    const [name, total, verdict] = this.describe(state);
    const action = this.say(isDeleted ? "bring_back" : "delete");
    const click = () => (isDeleted ? this.bringBack(slot) : this.delete(slot));
    const button = makeElement(
      "button",
      { type: "button", class: "remove", "aria-label": `${action}: ${name}`, click },
      action,
    );
    if (isDeleted) return makeElement("li", {}, makeElement("s", {}, name), button);
    const isCurrent = slot === this.storage.slot && !this.storage.showsLink;
    const opener = makeElement(
      "button",
      {
        type: "button",
        class: verdict,
        "aria-current": String(isCurrent),
        "data-goes-away": true,
        click: () => this.open(slot),
      },
      makeElement("b", {}, name),
      makeElement("small", {}, [this.say(`short_${verdict}`), total].filter(Boolean).join(" · ")),
    );
    return makeElement("li", {}, opener, button);
  }
}
