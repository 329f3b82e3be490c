// Evicts the service worker that a built site may have left at this address.
{
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

  const stepDown = async () => {
    await worker.registration.unregister();
    for (const page of await worker.clients.matchAll({ type: "window" })) {
      page.navigate(page.url).catch(() => {});
    }
  };
  worker.addEventListener("install", () => worker.skipWaiting());
  worker.addEventListener("activate", (event) => event.waitUntil(stepDown()));
}
