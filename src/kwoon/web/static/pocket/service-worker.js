/**
 * Keeps the whole site for offline use. `scripts/site` puts it at the site's root, and fills in `SITE`.
 *
 * A version is served only once every file of it has arrived and has the right hash, so no page mixes two.
 */

/** @type {{version: string, files: Record<string, string>}} */
const SITE = { version: "", files: {} };
const worker = /** @type {any} */ (self);
/** Other sites on the same host have caches of their own. */
const PREFIX = `kwoon ${worker.registration.scope} `;
const AT_ONCE = 6;

/** The hash is a part of the key, so an update finds the files that it can keep. @param {string} name */
const keyOf = (name) => `${new URL(name, worker.registration.scope)}?${encodeURIComponent(SITE.files[name])}`;

/** @param {string} name */
async function download(name) {
  const response = await fetch(name, { cache: "no-cache", integrity: `sha256-${SITE.files[name]}` });
  // Some hosts redirect index.html, and a browser refuses such an answer for a page.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return new Response(await response.arrayBuffer(), { headers });
}

async function install() {
  const [cache, waiting] = [await caches.open(PREFIX + SITE.version), Object.keys(SITE.files)];
  const fill = async () => {
    for (let name = waiting.pop(); name; name = waiting.pop())
      await cache.put(keyOf(name), (await caches.match(keyOf(name))) ?? (await download(name)));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fill));
}

async function activate() {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== PREFIX + SITE.version) await caches.delete(name);
  await worker.clients.claim();
}

/** A browser may clear the cache and keep this worker. The cache then fills again. @param {string} name */
async function answer(name) {
  const cache = await caches.open(PREFIX + SITE.version).catch(() => null);
  const kept = await cache?.match(keyOf(name));
  if (kept) return kept;
  const fresh = await download(name).catch(() => null);
  if (fresh) await cache?.put(keyOf(name), fresh.clone()).catch(() => {});
  return fresh ?? fetch(name);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const [address] = event.request.url.split(/[?#]/);
  const inside = event.request.method === "GET" && address.startsWith(worker.registration.scope);
  const name = inside && (address.slice(worker.registration.scope.length) || "index.html");
  if (name && Object.hasOwn(SITE.files, name)) event.respondWith(answer(name));
});
