// The page's side of offline play and updates. `service-worker.js` is the other.
//
// Browsers allow both only over HTTPS and on loopback, and not in every frame. Elsewhere the site
// plays online.

import { keep } from "./kept.js";
import { sleep } from "./sleep.js";

/** The first visit's board comes before the copies that are kept for later. */
const REGISTER_AFTER_MS = 1000;
/** A browser may put a change of release off, and the game must not wait for it. */
const TAKE_OVER_MS = 3000;

/** @type {(take: () => void) => void} */
let offer = () => {};
let mayReload = () => true;

/** @type {(onNewer: typeof offer, isSafe: typeof mayReload) => void} */
export function watchReleases(onNewer, isSafe) {
  [offer, mayReload] = [onNewer, isSafe];
}

/** Keeps the site in this language, and moves to a newer release if one has been fetched. */
export async function prepare(/** @type {string} */ language) {
  const { serviceWorker } = navigator;
  if (!serviceWorker) return;
  let isKept = Boolean(serviceWorker.controller);
  // The old release's files are gone, so every open tab moves to the new one.
  serviceWorker.oncontrollerchange = () => {
    if (isKept && mayReload()) location.reload();
    else if (isKept) offer(() => location.reload());
    isKept = true;
  };
  setTimeout(() => register(language).catch(console.warn), REGISTER_AFTER_MS);
  const waiting = (await serviceWorker.getRegistration().catch(() => undefined))?.waiting;
  if (!waiting || !isKept) return;
  waiting.postMessage("take over");
  await sleep(TAKE_OVER_MS);
}

async function register(/** @type {string} */ language) {
  // The service worker keeps only the languages that are named here.
  await keep(`wording/${language}.json`, "");
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const look = () => {
    const { installing, waiting, active } = registration;
    if (installing) installing.onstatechange = look;
    if (waiting && active) offer(() => waiting.postMessage("take over"));
  };
  registration.onupdatefound = look;
  look();
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  // The address without its last slash is outside the worker's reach. Once the browser has seen
  // the host's permanent redirect, it follows that offline too.
  const bare = registration.scope.slice(0, -1);
  if (bare !== location.origin) await fetch(bare).catch(() => {});
}
