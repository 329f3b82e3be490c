// Has the service worker store the site, and moves on to a new build as soon as that is stored.
(() => {
  if (!location.protocol.startsWith("http") || !("serviceWorker" in navigator)) return;
  const workers = navigator.serviceWorker;
  const stored = /** @type {HTMLElement} */ (document.querySelector(".stored"));
  const notice = /** @type {HTMLElement} */ (document.querySelector(".notice.update"));
  let fromStore = Boolean(workers.controller);
  let inUse = false;

  for (const type of ["pointerdown", "keydown", "wheel"]) {
    addEventListener(type, () => (inUse = true), { passive: true });
  }
  notice.querySelector("button")?.addEventListener("click", () => location.reload());
  workers.addEventListener("controllerchange", () => {
    if (!fromStore) fromStore = true;
    else if (inUse) notice.hidden = false;
    else location.reload();
  });

  addEventListener("load", async () => {
    try {
      const registration = await workers.register(stored.dataset.worker ?? "", { updateViaCache: "none" });
      const look = () => document.hidden || registration.update().catch(() => {});
      document.addEventListener("visibilitychange", look);
      addEventListener("online", look);
      if (fromStore) look();
      await workers.ready;
      stored.hidden = false;
    } catch {
      // The site then works like any other: online.
    }
  });
})();
