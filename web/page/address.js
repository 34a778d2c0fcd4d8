// What the page's address asks for.

const query = new URLSearchParams(location.search);

/** Whether the page is a part of someone else's, and shows one puzzle and nothing else. */
export const isEmbedded = query.has("embed");
/** The puzzle of a link or a QR code. */
export const linkedCode = query.get("p");
export const wantsDaily = !linkedCode && (query.has("daily") || isEmbedded);

/** Takes the puzzle out of the address, so that a reload opens the game that is then in play. */
export function forgetPuzzle() {
  const address = new URL(location.href);
  for (const name of ["p", "daily"]) address.searchParams.delete(name);
  history.replaceState(null, "", address);
}
