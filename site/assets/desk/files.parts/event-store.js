"use strict";

/** The events on this device, each with its steps to undo.
 * Every change starts from what is stored at that moment, so two tabs never overwrite each other. */
class EventStore {
  static #UNDO_STEPS = 200;
  static #UNDO_CHARACTERS = 300_000;

  constructor() {
    /** The field that was typed in last, and the event that this left. */
    this.typing = { field: "", text: "" };
  }

  /** @param {string} id */
  static key(id) {
    return DeviceStorage.key("desk", "event", id);
  }

  /** The one that was changed last comes first. `stored` is null for a damaged one. */
  all() {
    const start = EventStore.key("");
    return DeviceStorage.keysStartingWith(start)
      .map((key) => ({ id: key.slice(start.length), stored: this.read(key.slice(start.length)) }))
      .filter(({ id, stored }) => stored || DeviceStorage.readText(EventStore.key(id)))
      .sort((one, other) => (other.stored?.changedAt ?? 0) - (one.stored?.changedAt ?? 0));
  }

  /** @param {string} id @returns {StoredEvent | null} */
  read(id) {
    const stored = DeviceStorage.read(EventStore.key(id));
    if (!EventFile.isSound(stored?.event)) return null;
    const [undo, redo] = [stored.undo, stored.redo].map((steps) => (Array.isArray(steps) ? steps : []));
    return structuredClone({ savedRounds: 0, changedAt: 0, isDeleted: false, ...stored, undo, redo });
  }

  /** It never takes the place of another state of the event. Returns its id here. @param {DeskEvent} event */
  add(event, savedRounds = 0) {
    /** @param {DeskEvent} one */
    const content = (one) => JSON.stringify({ ...one, id: "" });
    const all = this.all();
    const same = all.find(({ stored }) => stored && content(stored.event) === content(event));
    const id = same ? same.id : all.some((one) => one.id === event.id) ? newId() : event.id;
    const fresh = { event: { ...event, id }, undo: [], redo: [], changedAt: Date.now(), savedRounds };
    this.#write(id, { ...(same?.stored ?? fresh), isDeleted: false });
    return id;
  }

  /** Typing on in one `field` stays one step. `edit` may throw, and then nothing changes.
   * @param {string} id @param {string} label @param {(event: DeskEvent) => void} edit */
  change(id, label, edit, field = "") {
    const stored = this.read(id);
    if (!stored) throw new DeskFault(say("changed_elsewhere"));
    let before = JSON.stringify(stored.event);
    edit(stored.event);
    const after = JSON.stringify(stored.event);
    if (after === before) return;
    if (!EventFile.isSound(stored.event)) throw new DeskFault(say("changed_elsewhere"));
    const last = field && field === this.typing.field && before === this.typing.text && stored.undo.pop();
    if (last) before = EventStore.#applied(last, before);
    this.typing = { field, text: after };
    const undo = [...stored.undo, EventStore.#step(label, after, before)];
    this.#write(id, { ...stored, undo, redo: [], changedAt: Date.now() });
  }

  /** Returns the step's label. @param {string} id @param {"undo" | "redo"} direction */
  travel(id, direction) {
    const stored = this.read(id);
    const step = stored?.[direction].pop();
    if (!stored || !step) return "";
    const now = JSON.stringify(stored.event);
    const then = EventStore.#applied(step, now);
    stored[direction === "undo" ? "redo" : "undo"].push(EventStore.#step(step.label, then, now));
    this.#write(id, { ...stored, event: EventFile.read(then), changedAt: Date.now() });
    return step.label;
  }

  /** For what is no change to the event itself. @param {string} id @param {Partial<StoredEvent>} facts */
  note(id, facts) {
    const stored = this.read(id);
    if (stored) this.#write(id, { ...stored, ...facts });
  }

  /** @param {string} id */
  erase(id) {
    DeviceStorage.write(EventStore.key(id), null);
  }

  /** Whether the browser would not store the last change, which then lives in this tab alone. @param {string} id */
  isUnstored(id) {
    const key = EventStore.key(id);
    const held = DeviceStorage.read(key);
    return held !== null && JSON.stringify(held) !== DeviceStorage.readText(key);
  }

  /** For when another tab has stored an event of which this tab holds unstored changes. Both states are kept:
   * this tab's becomes a further event, whose id is returned. @param {string} id */
  setApart(id) {
    const own = this.read(id);
    DeviceStorage.write(EventStore.key(id), JSON.parse(DeviceStorage.readText(EventStore.key(id)) ?? "null"));
    return own ? this.add(own.event, own.savedRounds) : id;
  }

  /** Where storage is nearly full, the event matters more than its history. @param {string} id @param {StoredEvent} stored */
  #write(id, stored) {
    let characters = 0;
    const recent = stored.undo.slice(-EventStore.#UNDO_STEPS).reverse();
    const undo = recent.filter(
      ({ text }, at) => (characters += text.length) < EventStore.#UNDO_CHARACTERS || !at,
    );
    const [key, whole] = [EventStore.key(id), { ...stored, undo: undo.reverse() }];
    const attempts = [whole, { ...stored, undo: undo.slice(-1), redo: [] }, whole];
    attempts.some((attempt) => DeviceStorage.write(key, attempt));
  }

  /** @param {string} label @param {string} from @param {string} to @returns {UndoStep} */
  static #step(label, from, to) {
    let [at, tail] = [0, 0];
    const shorter = Math.min(from.length, to.length);
    while (at < shorter && from[at] === to[at]) at++;
    while (tail < shorter - at && from.at(-1 - tail) === to.at(-1 - tail)) tail++;
    return { label, at, length: from.length - at - tail, text: to.slice(at, to.length - tail) };
  }

  /** @param {UndoStep} step @param {string} from */
  static #applied({ at, length, text }, from) {
    return from.slice(0, at) + text + from.slice(at + length);
  }
}
