"use strict";

/** What a tab remembers with one entry of its history: over a reload, and for Back. */
class TabMemory {
  /** @param {string} key */
  static read(key) {
    return history.state?.[key];
  }

  /** @param {string} key @param {unknown} value @param {string} [address] */
  static write(key, value, address) {
    try {
      history.replaceState({ ...history.state, [key]: value }, "", address);
    } catch {
      // Safari refuses after a hundred calls in a short time. The next change writes everything again.
    }
  }
}

/** JSON values on the device, apart for each library on a host. */
class DeviceStorage {
  static #library = new URL("../../", /** @type {HTMLScriptElement} */ (document.currentScript).src).pathname;
  static #UNSAVED = "regelwerk unsaved";
  /** What the browser would not store. It lasts as long as the tab. @type {Map<string, any>} */
  static #unsaved = new Map(TabMemory.read(DeviceStorage.#UNSAVED));

  /** @param {string[]} names */
  static key(...names) {
    return ["regelwerk", DeviceStorage.#library, ...names].join(" ");
  }

  /** @param {string} key */
  static readText(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  }

  /** Null where nothing readable is stored. @param {string} key @returns {any} */
  static read(key) {
    if (DeviceStorage.#unsaved.has(key)) return DeviceStorage.#unsaved.get(key);
    try {
      return JSON.parse(DeviceStorage.readText(key) ?? "null");
    } catch {
      return null;
    }
  }

  /** Null removes. False if storage is full or turned off. @param {string} key @param {unknown} value */
  static write(key, value) {
    try {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(value));
    } catch {
      DeviceStorage.#unsaved.set(key, value);
      DeviceStorage.rememberUnsaved();
      return false;
    }
    if (DeviceStorage.#unsaved.delete(key)) DeviceStorage.rememberUnsaved();
    return true;
  }

  /** @param {string} start */
  static keysStartingWith(start) {
    const keys = [...DeviceStorage.#unsaved.keys()];
    try {
      keys.push(...Object.keys(localStorage));
    } catch {
      // Storage is turned off.
    }
    return [...new Set(keys)].filter((key) => key.startsWith(start)).sort();
  }

  /** Whether the browser promises not to delete the entries by itself. Firefox asks its user. */
  static async askToLast() {
    return Boolean(await navigator.storage?.persist?.().catch(() => false));
  }

  static rememberUnsaved() {
    TabMemory.write(DeviceStorage.#UNSAVED, [...DeviceStorage.#unsaved]);
  }
}

// A jump within the page makes a new entry of the history, which starts empty.
addEventListener("hashchange", DeviceStorage.rememberUnsaved);
