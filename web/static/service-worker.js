// Keeps one whole release of the player, so that it plays offline and never mixes two.
//
// `web/add-page` puts RELEASE and FILES, each name with its hash, in front of this script. A new
// release is fetched beside the old one, and takes over when a page asks it to.

/* global RELEASE, FILES */

const { scope } = self.registration;
/** Several sites may share an origin, and with it the caches. */
const OURS = `kakuro ${scope} `;
const CACHE = OURS + RELEASE;
const DAILY = "daily.json";
const LANGUAGES = Object.keys(FILES).filter((name) => /^wording\/(?!languages)/.test(name));

const isStudio = (address) => address.startsWith(`${scope}studio/`);

/** Fetches a file, and fails unless it belongs to this release, as after half an upload. */
async function fetchOwn(name) {
  // Some hosts add to pages and recompress pictures, so neither is held to its hash.
  const integrity = /\.(js|css|wasm|json)$/.test(name) ? FILES[name] : "";
  const response = await fetch(name, { cache: "no-cache", integrity });
  const body = await response.blob();
  if (!response.ok || (name.endsWith(".html") && !(await body.text()).includes(RELEASE))) {
    throw new Error(`${name} is not of this release`);
  }
  // A copy, as a page cannot be opened from an answer that came by a redirect.
  return new Response(body, { headers: response.headers });
}

async function install() {
  const copies = await Promise.all(LANGUAGES.map((name) => caches.match(name)));
  // A page of release 0.2.0 does not say which language it uses. In that case, keep them all.
  const unused = copies.some(Boolean) ? LANGUAGES.filter((_, index) => !copies[index]) : [];
  const names = Object.keys(FILES).filter((name) => !unused.includes(name));
  const responses = await Promise.all(names.map(fetchOwn));
  const cache = await caches.open(CACHE);
  await Promise.all(names.map((name, index) => cache.put(name, responses[index])));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  for (const cacheName of old) {
    // 0.2.0 kept the daily puzzles with its release. Now `kept.js` has them.
    const days = await caches.match(DAILY, { cacheName });
    if (days) await (await caches.open(`kakuro-kept ${scope}`)).put(DAILY, days);
    await caches.delete(cacheName);
  }
  await self.clients.claim();
}

/** The kept file. Another language is fetched, and kept, when a player first chooses it. */
async function respond(name) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(name);
  if (kept) return kept;
  // The browser has dropped part of the copy, and a file from the host is better than none.
  if (!LANGUAGES.includes(name)) return fetch(name);
  const response = await fetchOwn(name);
  await cache.put(name, response.clone()).catch(console.warn);
  return response;
}

self.oninstall = (event) => event.waitUntil(install());
self.onactivate = (event) => event.waitUntil(activate());
self.onmessage = (event) => event.waitUntil(self.skipWaiting());
self.onfetch = (event) => {
  const { request } = event;
  // The studio shares some files, and needs them as new as its own.
  if (request.mode !== "navigate" && isStudio(request.referrer)) return;
  const [address] = request.url.split(/[?#]/);
  const name = address.startsWith(scope) ? address.slice(scope.length) || "index.html" : "";
  if (Object.hasOwn(FILES, name)) event.respondWith(respond(name));
};
