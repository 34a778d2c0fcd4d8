// Keeps one whole release of the studio, so that it opens offline and never mixes two.
//
// `web/studio/seal` puts RELEASE and FILES, each name with its hash, in front of this script. A file
// is kept under its hash, so a new release downloads only the files that have changed.

/* global RELEASE, FILES */

const { scope } = self.registration;
/** Several sites may share an origin, and with it the caches. */
const CACHE = `kakuro-studio ${scope}`;
const NAMES = new Map(Object.keys(FILES).map((name) => [new URL(name, scope).href, name]));

const addressOf = (name) => new URL(name, scope).href;
const keyOf = (name) => `${addressOf(name)}?${name.endsWith(".html") ? RELEASE : FILES[name]}`;
/** Fonts are fetched only when a book needs them. */
const isFont = (name) => name.startsWith("assets/font-");
const isPagePart = (name) => name !== "engine.bin" && !name.startsWith("assets/");

/** @type {Map<string, Promise<void>>} The files that are on their way into the cache. */
const arriving = new Map();

async function isOfThisRelease(name, body) {
  // Some hosts add to pages and recompress pictures, so neither is held to its hash.
  if (name.endsWith(".html")) return (await body.text()).includes(RELEASE);
  if (name.endsWith(".svg")) return true;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  return FILES[name] === Array.from(hash, (it) => it.toString(16).padStart(2, "0")).join("");
}

/** Keeps an answer, and fails unless it belongs to this release, as after half an upload. */
async function store(name, response) {
  const body = await response.blob();
  if (!response.ok || !(await isOfThisRelease(name, body))) {
    throw new Error(`${name} is not of this release`);
  }
  const headers = { "Content-Type": body.type, "Content-Length": body.size };
  // A copy, as a page cannot be opened from an answer that came by a redirect.
  await (await caches.open(CACHE)).put(keyOf(name), new Response(body, { headers }));
}

async function kept(name) {
  await arriving.get(name);
  return caches.match(keyOf(name), { cacheName: CACHE });
}

async function keep(name) {
  if (await kept(name)) return;
  // The page may have just loaded it, and then the browser's own cache has it.
  const fetched = async (cache) => store(name, await fetch(name, { cache }));
  await fetched("force-cache").catch(() => fetched("reload"));
}

/** The first release takes over once it has the page, so that the engine is downloaded only once. */
async function install() {
  const had = (await (await caches.open(CACHE)).keys()).map(({ url }) => url.split("?")[0]);
  const isUsed = (name) => !isFont(name) || had.includes(addressOf(name));
  const names = Object.keys(FILES).filter(self.registration.active ? isUsed : isPagePart);
  await Promise.all(names.map(keep));
}

async function activate() {
  await self.clients.claim();
  const [cache, ours] = [await caches.open(CACHE), Object.keys(FILES).map(keyOf)];
  // A still newer release may be putting its files there.
  if (self.registration.installing || self.registration.waiting) return;
  for (const { url } of await cache.keys()) if (!ours.includes(url)) await cache.delete(url);
}

/** The kept file, or else the host's, which the page can watch as it arrives. */
async function respond(name, event) {
  const copy = await kept(name).catch(() => {});
  if (copy) return copy;
  if (event.request.mode === "navigate") return fetch(event.request);
  const response = await fetch(name, { cache: "no-cache" });
  arriving.set(name, store(name, response.clone()).catch(console.warn));
  event.waitUntil(arriving.get(name));
  return response;
}

const keepAll = () =>
  Promise.allSettled(
    Object.keys(FILES)
      .filter((name) => !isFont(name))
      .map(keep),
  );

self.oninstall = (event) => event.waitUntil(install());
self.onactivate = (event) => event.waitUntil(activate());
self.onmessage = (event) =>
  event.waitUntil(event.data === "take over" ? self.skipWaiting() : keepAll());
self.onfetch = (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const name = NAMES.get(address === scope ? `${scope}index.html` : address);
  if (name) event.respondWith(respond(name, event));
};
