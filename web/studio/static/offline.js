// The page's side of working offline and of updates. `service-worker.js` is the other.
//
// Browsers allow both only over HTTPS and on loopback. Elsewhere the studio works online.

import { sleep } from "../sleep.js";

const SCRIPT = new URL("service-worker.js", import.meta.url).href;
/** A browser may put off a service worker's start, and the engine must not wait long for it. */
const TAKE_OVER_MS = 5000;
const RETRY_MS = 1000;
/** Time for the page's first requests to end. */
const SETTLE_MS = 1000;
const IN_USE = "dialog[open], #workbench[aria-busy=true], input:focus, textarea:focus";

/** Whether the engine has answered. One that loads while releases change may never do so. */
let hasEngine = false;

const isOurs = (/** @type {ServiceWorker | null | undefined} */ it) => it?.scriptURL === SCRIPT;

/** The journal would keep any typing, but a download or a question must not be cut off. */
function reloadWhenIdle() {
  if (hasEngine && document.querySelector(IN_USE)) setTimeout(reloadWhenIdle, RETRY_MS);
  else location.reload();
}

/** Resolves once the service worker can keep the engine, which may then be fetched. */
export async function prepare() {
  const { serviceWorker } = navigator;
  if (!serviceWorker) return;
  // The player's service worker has this page in its scope too.
  let isKept = isOurs(serviceWorker.controller);
  const hasChanged = new Promise((resolve) => {
    setTimeout(resolve, TAKE_OVER_MS);
    serviceWorker.oncontrollerchange = () => {
      // The old release's files are gone, so every open tab moves to the new one.
      if (isKept) reloadWhenIdle();
      else if (hasEngine) keepTheRest();
      resolve((isKept = isOurs(serviceWorker.controller)));
    };
  });
  const registered = serviceWorker.register(SCRIPT);
  // The next visit takes any release that this finds.
  registered.then((it) => it.update()).catch(() => {});
  const { active } = (await serviceWorker.getRegistration()) ?? {};
  // After a forced reload, the page goes without the service worker that it has.
  if (!isOurs(active)) await Promise.race([hasChanged, registered.then((it) => it && hasChanged)]);
}

/**
 * If a newer release has been fetched, reloads the page as that one. The page must wait for this,
 * because each request to the old service worker can put the change off.
 */
export async function takeNewest() {
  const { serviceWorker } = navigator;
  if (!isOurs(serviceWorker?.controller)) return;
  const waiting = (await serviceWorker.getRegistration())?.waiting;
  if (!waiting) return;
  await sleep(SETTLE_MS);
  waiting.postMessage("take over");
  await sleep(TAKE_OVER_MS);
}

/** Once the engine has answered, has the service worker fetch what this visit has not needed. */
export function keepTheRest() {
  hasEngine = true;
  const { controller } = navigator.serviceWorker ?? {};
  if (isOurs(controller)) controller?.postMessage("keep the rest");
}
