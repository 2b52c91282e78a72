/**
 * The site's service worker. `make site` puts VERSION and FILES, with each one's hash, above this.
 * A version is stored whole or not at all, and a page gets every file from one version.
 */

const PREFIX = `baccarat ${registration.scope} `;
const CACHE = PREFIX + VERSION;

addEventListener("install", (event) => {
  const requests = Object.entries(FILES).map(
    ([path, integrity]) => new Request(path, { integrity, cache: "no-cache" }),
  );
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

addEventListener("activate", (event) => {
  const dropOld = async () => {
    const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all(old.map((name) => caches.delete(name)));
    await clients.claim();
  };
  event.waitUntil(dropOld());
});

addEventListener("message", (event) => {
  const takeOver = async () => {
    const tabs = await clients.matchAll({ includeUncontrolled: true });
    if (tabs.filter(({ url }) => url.startsWith(registration.scope)).length < 2)
      await skipWaiting();
  };
  event.waitUntil(takeOver());
});

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/$/, "/index.html");
  const answer = async () => {
    const kept = await caches.match(address, { cacheName: CACHE });
    // A host may send index.html on to its folder, and a page cannot be given a redirect.
    return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(event.request));
  };
  event.respondWith(answer());
});
