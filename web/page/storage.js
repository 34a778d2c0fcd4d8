// The browser's storage, which may be switched off or full.

/** @typedef {"full" | "denied"} Failure */

/** Players under different paths of one host share its storage, so each key starts with the path. */
const PREFIX = `kakuro ${new URL(".", location.href).pathname} `;

/** @type {<T>(use: () => T) => T | null} Even naming the storage throws where it is denied. */
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** @type {(key: string) => string | null} */
export const read = (key) => attempt(() => localStorage.getItem(PREFIX + key));

/** @type {(key: string) => void} */
export const remove = (key) => void attempt(() => localStorage.removeItem(PREFIX + key));

/** @type {(key: string, text: string) => Failure | null} Why it was not kept, if it was not. */
export function write(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    return null;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "denied";
  }
}

/** @type {(start: string) => string[]} What follows `start` in each key that begins with it. */
export const keysAfter = (start) =>
  (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length + start.length));

/** @type {(key: string) => string | null} What only this tab sees. It outlasts a reload. */
export const readInTab = (key) => attempt(() => sessionStorage.getItem(PREFIX + key));

/** @type {(key: string, text: string) => void} */
export const writeInTab = (key, text) =>
  void attempt(() => sessionStorage.setItem(PREFIX + key, text));

/** @typedef {"save" | "clock" | "record" | "language"} SharedKey */

/** @type {(key: SharedKey) => string | null} What 0.1.0 and 0.2.0 stored, for the whole host. */
export const readShared = (key) => attempt(() => localStorage.getItem(`kakuro.${key}`));

/** @type {(key: SharedKey) => void} */
export const removeShared = (key) => void attempt(() => localStorage.removeItem(`kakuro.${key}`));

/** @type {(text: string | null) => any} `null` if it is not JSON. */
export const parseJson = (text) => attempt(() => JSON.parse(text ?? ""));
