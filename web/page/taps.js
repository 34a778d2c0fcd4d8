// The second half of a double tap must not land on whatever the first has put under the finger.

/** Longer than the gap in a double tap, and shorter than it takes to read a button and aim. */
const SETTLE_MS = 450;

/** @type {WeakMap<Element, Animation>} The latest wait of each element that is settling. */
const waits = new WeakMap();

/**
 * Lets no tap reach something that has just appeared. The keyboard is not held up, and nor is the
 * board: choosing a cell changes nothing, while a dropped tap would send the next digit astray.
 */
export function holdOffTaps(/** @type {Element} */ target = document.body) {
  // The animation is only a timer. If it animates `pointer-events` itself, Chromium may leave the
  // element's children without taps for good.
  const wait = target.animate(null, SETTLE_MS);
  waits.set(target, wait);
  target.classList.add("settling");
  wait.onfinish = wait.oncancel = () => {
    if (waits.get(target) === wait) target.classList.remove("settling");
  };
}

/** Opens a dialog. Neither it, nor later what it covered, takes a tap meant for the other. */
export function openDialog(/** @type {HTMLDialogElement} */ dialog) {
  dialog.showModal();
  holdOffTaps(dialog);
  dialog.addEventListener("close", () => holdOffTaps(), { once: true });
}
