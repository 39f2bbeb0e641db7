// Caches the site for offline use. A new version takes over only when the user asks for it or has closed every tab.

declare const self: ServiceWorkerGlobalScope;
/** The build defines these two constants. The version is a hash of the files. */
declare const VERSION: string;
declare const FILES: string[];

const { scope } = self.registration;
const CACHE = `${scope} ${VERSION}`;

async function keep(file: string): Promise<void> {
  const cache = await caches.open(CACHE);
  if (await cache.match(file)) return;
  const response = await fetch(file, { cache: "reload" });
  if (!response.ok) throw new Error(`${file} could not be fetched: ${response.status}`);
  // A browser refuses to open a page from a redirected response, so a plain copy is cached.
  await cache.put(file, new Response(response.body, response));
}

const keepMissingFiles = (): Promise<unknown> => Promise.all(FILES.map(keep));

/**
 * The site's URL without its trailing slash is outside this worker's scope. Hosts answer that URL with a
 * permanent redirect. Requesting it once makes the browser remember the redirect, and follow it offline.
 */
async function learnRedirect(): Promise<void> {
  await fetch(scope.slice(0, -1), { redirect: "manual" }).catch(() => undefined);
}

async function dropOlder(): Promise<void> {
  // Other sites on this host may have caches too, so only this site's are deleted.
  for (const name of await caches.keys())
    if (name.startsWith(`${scope} `) && name !== CACHE) await caches.delete(name);
}

self.addEventListener("install", (event) => event.waitUntil(keepMissingFiles().then(learnRedirect)));
// Claiming the open pages lets even a first visit continue offline.
self.addEventListener("activate", (event) => event.waitUntil(dropOlder().then(() => self.clients.claim())));
self.addEventListener("message", () => void self.skipWaiting());

self.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const kept = caches.match(url, { cacheName: CACHE, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
  // Another site on this host may have deleted the cache, so refill it. If that fails offline, the next visit tries
  // again.
  if (event.request.mode === "navigate") event.waitUntil(keepMissingFiles().then(learnRedirect, () => {}));
});

export {};
