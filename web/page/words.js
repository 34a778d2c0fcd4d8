// Numbers and names as the player reads them.

/** @import { Board, Run } from "./board.js" */

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(level: string) => string} */
export const levelName = (level) => level.charAt(0).toUpperCase() + level.slice(1);

/** @type {(size: string) => string} */
export const sizeName = (size) => size.replace("x", "×");

/** @type {(board: Board) => string} */
export const boardName = ({ level, cols, rows }) => `${levelName(level)} ${cols}×${rows}`;

/** @type {(run: Run) => string} */
export const runName = ({ sum, down }) => `${sum ?? "No sum"} ${down ? "Down" : "Across"}`;

/** @type {(date: string, style?: Intl.DateTimeFormatOptions) => string} */
export const dateName = (date, style = { dateStyle: "long" }) =>
  new Date(date).toLocaleDateString("en-GB", { ...style, timeZone: "UTC" });

/** @type {(ms: number) => string} `4:07`, or `1:04:07`. */
export function duration(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ count) => String(count).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** @type {(error: unknown) => string} */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
