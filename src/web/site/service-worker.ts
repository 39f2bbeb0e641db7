// Keeps the site for use with no network. A new version waits until the user asks for it, or has closed every tab.

declare const self: ServiceWorkerGlobalScope;
/** Both from the build. The version is a hash of the files. */
declare const VERSION: string;
declare const FILES: string[];

const { scope } = self.registration;
const CACHE = `${scope} ${VERSION}`;

async function keep(file: string): Promise<void> {
  const cache = await caches.open(CACHE);
  if (await cache.match(file)) return;
  const response = await fetch(file, { cache: "reload" });
  if (!response.ok) throw new Error(`${file} could not be fetched: ${response.status}`);
  // A browser opens no page from a response that was redirected, so a plain copy is kept.
  await cache.put(file, new Response(response.body, response));
}

const keepMissingFiles = (): Promise<unknown> => Promise.all(FILES.map(keep));

/**
 * The site's address without its last slash is outside this worker's scope. Hosts answer it with a permanent redirect,
 * which the browser remembers once it has asked, and then follows with no network.
 */
async function learnRedirect(): Promise<void> {
  await fetch(scope.slice(0, -1), { redirect: "manual" }).catch(() => undefined);
}

async function dropOlder(): Promise<void> {
  // Other sites on this host have caches too.
  for (const name of await caches.keys())
    if (name.startsWith(`${scope} `) && name !== CACHE) await caches.delete(name);
}

self.addEventListener("install", (event) => event.waitUntil(keepMissingFiles().then(learnRedirect)));
// Claiming the open pages lets even a first visit go on with no network.
self.addEventListener("activate", (event) => event.waitUntil(dropOlder().then(() => self.clients.claim())));
self.addEventListener("message", () => void self.skipWaiting());

self.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const kept = caches.match(url, { cacheName: CACHE, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
  // Another site on this host may have deleted the cache. With no network, refilling it waits for the next visit.
  if (event.request.mode === "navigate") event.waitUntil(keepMissingFiles().then(learnRedirect, () => {}));
});

export {};
