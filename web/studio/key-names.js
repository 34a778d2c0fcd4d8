// What the form calls the things that a seed file has in lists.

/** @import { KeptBook, Path } from "./types.js" */

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/**
 * As in "section 2". The seven kinds of a daily section go by their weekdays.
 * @type {(noun: string, path: Path, values: any) => string}
 */
export function itemName(noun, path, values) {
  const index = Number(path.at(-1));
  const section = path.slice(0, -2).reduce((value, step) => value?.[step], values);
  const isWeek = section?.cycle?.length === 7 && section.start && section.every !== "week";
  return isWeek && path.at(-2) === "cycle" ? WEEKDAYS[index] : `${noun} ${index + 1}`;
}

/** The volumes of a series often share a title, so their numbers tell them apart. */
export function bookName(/** @type {KeptBook} */ { title, seed }) {
  // The list is shown before the engine has loaded, so the number is read from the text.
  const volume = seed.match(/^volume: *['"]?(\d+)/m)?.[1];
  const name = title || "A book with no title";
  return volume && !name.endsWith(volume) ? `${name}, volume ${volume}` : name;
}
