"use strict";

/** A phone's camera opens a player's QR code on the scenario's page. On a device that is running an event,
 * that page offers to hand the result on to the tournament desk. */
class DeskHandOver {
  static PREFIX = "#_desk-link=";

  /** @param {string | null} id */
  static rememberEvent(id) {
    if (id !== DeskHandOver.lastEvent()) DeviceStorage.write(DeviceStorage.key("desk", "last"), id);
  }

  /** The id of the event that was open last, if any. */
  static lastEvent() {
    return String(DeviceStorage.read(DeviceStorage.key("desk", "last")) ?? "");
  }
}

addEventListener("storage-change", ({ target }) => {
  const section = /** @type {HTMLElement} */ (target);
  const offer = /** @type {HTMLAnchorElement | null} */ (section.querySelector("[data-part=to-desk]"));
  if (!offer) return;
  offer.hidden = section.dataset.shows !== "link" || !DeskHandOver.lastEvent();
  offer.onclick = () => (offer.hash = DeskHandOver.PREFIX + encodeURIComponent(location.href));
});
