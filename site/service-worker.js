// Keeps one whole build on the device and answers from it. The build puts BUILD and FILES in front of this.
/* global BUILD, FILES */
{
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
  const root = new URL("./", worker.location.href).href;
  // Several libraries may share a host.
  const family = `regelwerk ${root} `;
  const store = family + BUILD;
  const AT_ONCE = 6;

  /** Files are stored by content, so an update fetches only those that changed. @param {string} path */
  const key = (path) => `${root}?${FILES[path]}`;

  /** @param {Response} response */
  async function hash(response) {
    const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
    return Array.from(new Uint8Array(digest, 0, 8), (byte) => byte.toString(16).padStart(2, "0")).join("");
  }

  /** @param {Cache} cache @param {string} path */
  async function keep(cache, path) {
    const known = await caches.match(key(path));
    if (known && (await hash(known)) === FILES[path]) return cache.put(key(path), known);
    let response = await fetch(root + path, { cache: "no-cache" });
    // Either a proxy still has the old file, or the host adds to what it serves.
    if (response.ok && (await hash(response)) !== FILES[path]) {
      response = await fetch(`${root}${path}?${BUILD}`, { cache: "reload" });
    }
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    // A new response, because one that was redirected may not answer a navigation.
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    return cache.put(key(path), new Response(await response.blob(), { headers }));
  }

  async function install() {
    const cache = await caches.open(store);
    const waiting = [...new Map(Object.keys(FILES).map((path) => [FILES[path], path])).values()];
    const work = async () => {
      for (let path; (path = waiting.pop());) await keep(cache, path);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    await worker.skipWaiting();
  }

  async function activate() {
    const stale = (await caches.keys()).filter((name) => name.startsWith(family) && name !== store);
    await Promise.all(stale.map((name) => caches.delete(name)));
    await worker.clients.claim();
  }

  worker.addEventListener("install", (event) => event.waitUntil(install()));
  worker.addEventListener("activate", (event) => event.waitUntil(activate()));
  worker.addEventListener("fetch", (event) => {
    const { url, method } = event.request;
    if (method !== "GET" || !url.startsWith(root)) return;
    const asked = url
      .slice(root.length)
      .replace(/[?#].*/, "")
      .replace(/(^|\/)$/, "$1index.html");
    const path = [asked, `${asked}.html`].find((name) => Object.hasOwn(FILES, name));
    if (!path) return;
    event.respondWith(
      caches.match(key(path), { cacheName: store }).then((found) => found ?? fetch(event.request)),
    );
  });
}
