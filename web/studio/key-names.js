// Finding the things that a seed file has, and what the form calls them.

/** @import { KeptBook, Path } from "./types.js" */
/** @import { Key } from "./wire.js" */

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/** @type {(keys: Key[], path: Path) => Key | undefined} */
export function keyAt(keys, [step, ...rest]) {
  const key = keys.find(({ name }) => name === step);
  if (key?.kind === "editions") return keyAt(keys, rest.slice(1));
  return key?.keys ? keyAt(key.keys, rest.slice(key.isList ? 1 : 0)) : key;
}

/** @type {(values: any, path: Path) => any} */
export const valueAt = (values, path) => path.reduce((value, step) => value?.[step], values);

/**
 * As in "section 2". The seven kinds of a daily section go by their weekdays.
 * @type {(noun: string, path: Path, values: any) => string}
 */
export function itemName(noun, path, values) {
  const index = Number(path.at(-1));
  const section = valueAt(values, path.slice(0, -2));
  const isDated = path.at(-2) === "cycle" && section?.start;
  if (isDated && section.every === "week") return `week ${index + 1}`;
  return isDated && section.cycle?.length === 7 ? WEEKDAYS[index] : `${noun} ${index + 1}`;
}

/** The title of a seed file that is not valid YAML. */
export const titleIn = (/** @type {string} */ seed) =>
  seed.match(/^title: *['"]?([^"#\r\n]*[^'"#\s])/m)?.[1];

/** The volumes of a series often share a title, so their numbers tell them apart. */
export function bookName(/** @type {KeptBook} */ { title, seed }) {
  // The list is shown before the engine has loaded, so the number is read from the text.
  const volume = seed.match(/^volume: *['"]?(\d+)/m)?.[1];
  const name = title || titleIn(seed) || "A book with no title";
  return volume && !name.endsWith(volume) ? `${name}, volume ${volume}` : name;
}
