// A chain of steps, as it shows on a board and in words.

import { ALL_DIGITS, digitsOf } from "./digits.js";
import { make } from "./dom.js";

/** @import { Step } from "./api.js" */
/** @import { Look } from "./grid.js" */

/**
 * How the cells look that the steps up to `page` have narrowed.
 * @param {Step[]} steps
 * @param {number} page
 * @param {number[]} [notes] The player's.
 */
export function looksAt(steps, page, notes = []) {
  /** @type {Map<number, Look>} */
  const looks = new Map();
  steps.slice(0, page + 1).forEach((step, index) => {
    for (const [cell, before, after] of step.cuts) {
      const left = digitsOf(after);
      const isTarget = index === page;
      // Striking out seven of nine digits that nobody wrote would bury the two that matter.
      const written = before === ALL_DIGITS ? (notes[cell] ?? 0) : before;
      const content =
        left.length === 1
          ? { entry: left[0], notes: 0 }
          : { entry: 0, notes: after, struck: isTarget ? written & ~after : 0 };
      looks.set(cell, { ...content, isReasoned: true, isTarget });
    }
  });
  return looks;
}

/** @type {(steps: Step[]) => Map<number, number>} The digits that they take from each cell. */
export function removals(steps) {
  const removed = new Map();
  for (const [cell, before, after] of steps.flatMap((step) => step.cuts)) {
    removed.set(cell, (removed.get(cell) ?? 0) | (before & ~after));
  }
  return removed;
}

/** @type {(text: string) => (Node | string)[]} A step's words, with each `r6c2` set apart. */
export const withCellNames = (text) =>
  text.split(/(r\d+c\d+)/).map((part, index) => (index % 2 ? make("b", {}, part) : part));
