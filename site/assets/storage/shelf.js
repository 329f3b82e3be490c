"use strict";

/** The entries of one calculator or draw on this device. Each set of them has a slot; most need only the first. */
class EntryShelf {
  static FIRST_SLOT = "0";

  /** @param {HTMLElement} section */
  constructor(section) {
    const { book = "" } = section.dataset;
    const edition = new RegExp(`/${book}/old_editions/([^/]+)/[^/]*$`).exec(location.pathname)?.[1];
    this.key = DeviceStorage.key(edition ? `${book}/${edition}` : book, section.id);
    // Release 1.0 had one key for all libraries of a host. It is only read, since another library may need it too.
    this.releasedKey = edition ? null : `regelwerk/${book}/${section.id}`;
  }

  slots() {
    const start = `${this.key} `;
    const stored = DeviceStorage.keysStartingWith(start).map((key) => key.slice(start.length));
    return [...new Set([EntryShelf.FIRST_SLOT, ...stored])];
  }

  /** Slots sort by their age, and two tabs never make the same one. */
  newSlot() {
    const newest = parseInt(this.slots().at(-1) ?? "", 36) || 0;
    return `${Math.max(Date.now(), newest + 1).toString(36)}-${Math.random().toString(36).slice(2, 6)}`;
  }

  /** The slot that a new tab starts with. @returns {string} */
  get lastSlot() {
    return String(DeviceStorage.read(this.key) ?? EntryShelf.FIRST_SLOT);
  }

  set lastSlot(slot) {
    if (slot !== this.lastSlot) DeviceStorage.write(this.key, slot);
  }

  /** @param {string} slot */
  read(slot) {
    const isReleased = slot === EntryShelf.FIRST_SLOT && this.releasedKey;
    return new UndoHistory(
      DeviceStorage.read(`${this.key} ${slot}`) ?? {
        state: isReleased && DeviceStorage.readText(isReleased),
      },
    );
  }

  /** False if the device did not store it. @param {string} slot @param {UndoHistory} steps */
  write(slot, steps) {
    const key = `${this.key} ${slot}`;
    return (
      DeviceStorage.write(key, steps) ||
      DeviceStorage.write(key, { ...steps, earlier: steps.earlier.slice(-1), undone: [] })
    );
  }

  /** An empty first slot stays, or the entries of release 1.0 would come back. @param {string} slot */
  discard(slot) {
    DeviceStorage.write(`${this.key} ${slot}`, slot === EntryShelf.FIRST_SLOT ? {} : null);
  }
}
