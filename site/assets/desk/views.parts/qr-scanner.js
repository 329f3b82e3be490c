"use strict";

/** Reads a QR code with the camera, in a browser that has a reader of its own. */
class QrScanner {
  static #PAUSE_MILLISECONDS = 200;

  static isAvailable() {
    return "BarcodeDetector" in window && Boolean(navigator.mediaDevices);
  }

  /** @param {DeskDialog} dialog @param {(text: string) => void} found */
  constructor(dialog, found) {
    this.dialog = dialog;
    this.found = found;
    this.element = box(
      "actions",
      actionButton("scan", () => this.#scan(), { main: true }),
    );
  }

  async #scan() {
    const video = makeElement("video", { playsinline: true, class: "camera" });
    /** @type {MediaStream | undefined} */
    let stream;
    try {
      stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } });
      this.element.replaceChildren(Object.assign(video, { srcObject: stream, muted: true }));
      await video.play();
      const detector = new /** @type {any} */ (window).BarcodeDetector({ formats: ["qr_code"] });
      while (this.dialog.element.open) {
        const [code] = await detector.detect(video);
        if (code && this.dialog.element.open) this.found(code.rawValue);
        await new Promise((resume) => setTimeout(resume, QrScanner.#PAUSE_MILLISECONDS));
      }
    } catch {
      this.dialog.fault.textContent = say("link.no_camera");
    } finally {
      for (const track of stream?.getTracks() ?? []) track.stop();
    }
  }
}
