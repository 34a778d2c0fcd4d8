// The address names the open book, so that a reload or a second tab opens the same one.

addEventListener("hashchange", () => location.reload());

/** Empty if it names none. */
export function bookInAddress() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return "";
  }
}

export const addressOf = (/** @type {string} */ id) => `#${encodeURIComponent(id)}`;

export function showInAddress(/** @type {string} */ id) {
  if (id === bookInAddress()) return;
  if (id) history.pushState(null, "", addressOf(id));
  else history.replaceState(null, "", location.pathname);
}
