"use strict";

/** Hands out the link to what a section shows: to copy, or as a QR code. */
class Sharing {
  /** @param {HTMLElement} section @param {() => string} link */
  constructor(section, link) {
    this.section = section;
    this.part = partOf.bind(null, section);
    this.field = /** @type {HTMLInputElement} */ (this.part("link"));
    this.part("share").onclick = () => this.copy(link());
    this.part("qr").onclick = () => this.showQrCode(link());
  }

  /** A link that is on show no longer holds once the entries change. */
  withdraw() {
    this.field.hidden = true;
    this.tell("");
  }

  /** @param {string} message */
  tell(message) {
    const status = this.part("status");
    status.textContent = status.dataset[message] ?? "";
    if (message) status.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} link */
  async copy(link) {
    const { field } = this;
    field.value = link;
    field.hidden = false;
    field.focus();
    field.select();
    this.tell("copy");
    try {
      await navigator.clipboard.writeText(link);
      this.tell("copied");
    } catch {
      // The link stands selected in its field.
    }
  }

  /** @param {string} link */
  showQrCode(link) {
    const image = QrCode.image(link);
    if (!image) return this.tell("tooLong");
    const { label, hint, close } = this.part("qr").dataset;
    image.setAttribute("role", "img");
    image.setAttribute("aria-label", label ?? "");
    const dialog = makeElement(
      "dialog",
      { class: "qr-code", "aria-label": label, click: () => dialog.close(), close: () => dialog.remove() },
      image,
      makeElement("b", {}, this.section.querySelector("[data-part=verdict]")?.textContent),
      makeElement("p", {}, hint),
      makeElement("button", { type: "button", class: "button" }, close),
    );
    this.section.append(dialog);
    dialog.showModal();
  }
}
