// The page's side of working offline and of updates. `service-worker.js` is the other.
//
// Browsers allow both only over HTTPS and on loopback. Elsewhere the studio works online.

const SCRIPT = new URL("service-worker.js", import.meta.url).href;
/** A browser may put off a service worker's start, and the engine must not wait long for it. */
const TAKE_OVER_MS = 5000;
const RETRY_MS = 1000;

/** The journal would keep any typing, but a download or a question must not be cut off. */
function reloadWhenIdle() {
  if (document.querySelector("dialog[open], [aria-busy=true]"))
    setTimeout(reloadWhenIdle, RETRY_MS);
  else location.reload();
}

/**
 * Resolves when the engine may be fetched: once the service worker can keep it. If a newer release
 * has been fetched, the page reloads as that one.
 */
export async function prepare() {
  const { serviceWorker } = navigator;
  if (!serviceWorker) return;
  // The player's service worker has this page in its scope too.
  const wasKept = serviceWorker.controller?.scriptURL === SCRIPT;
  const hasChanged = new Promise((resolve) => {
    serviceWorker.oncontrollerchange = () => resolve(true);
    setTimeout(resolve, TAKE_OVER_MS, false);
  });
  const registered = serviceWorker.register(SCRIPT);
  // The next visit takes any release that this finds.
  registered.then((it) => it.update()).catch(() => {});
  const { waiting, active } = (await serviceWorker.getRegistration()) ?? {};
  if (wasKept && waiting) {
    waiting.postMessage("take over");
    if (await hasChanged) return new Promise(() => location.reload());
  }
  // After a forced reload, the page goes without the service worker that it has.
  if (active?.scriptURL !== SCRIPT) {
    await Promise.race([hasChanged, registered.then((it) => it && hasChanged)]);
  }
  let isKept = serviceWorker.controller?.scriptURL === SCRIPT;
  // The old release's files are gone, so every open tab moves to the new one.
  serviceWorker.oncontrollerchange = () => (isKept ? reloadWhenIdle() : keepTheRest());
  serviceWorker.addEventListener("controllerchange", () => (isKept = true));
}

/** Has the service worker fetch what this visit has not needed, such as pictures out of sight. */
export function keepTheRest() {
  const { controller } = navigator.serviceWorker ?? {};
  if (controller?.scriptURL === SCRIPT) controller.postMessage("keep the rest");
}
