// What the page keeps beside the service worker's release, and so across updates.

const open = async () => caches.open(`kakuro-kept ${new URL(".", import.meta.url)}`);

/** @type {(name: string) => Promise<string>} Empty where the browser keeps nothing. */
export const readKept = (name) =>
  open()
    .then(async (cache) => (await cache.match(name))?.text() ?? "")
    .catch(() => "");

/** @type {(name: string, text: string) => Promise<void>} */
export const keep = (name, text) =>
  open()
    .then((cache) => cache.put(name, new Response(text)))
    .catch(() => {});
