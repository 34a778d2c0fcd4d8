// A step, as it shows on a board and in words.

import { ALL_DIGITS, digitsOf } from "./digits.js";
import { make } from "./dom.js";

/** @import { Step } from "./api.js" */
/** @import { Look } from "./grid.js" */

/**
 * A cell as a step shows it.
 * @param {Step} step
 * @param {number} cell
 * @param {Look} own How it looks without the step.
 * @returns {Look}
 */
export function lookIn(step, cell, own) {
  const letter = step.letters.find(([lettered]) => lettered === cell)?.[1];
  const [, before, after] = step.candidates.find(([marked]) => marked === cell) ?? [];
  if (before === undefined || after === undefined) return { ...own, letter };
  const [left, isTarget] = [digitsOf(after), before !== after];
  // In a blank cell that loses many digits, strike out only the player's own notes. Striking out
  // seven digits that nobody wrote would hide the two that matter.
  const written = before === ALL_DIGITS && left.length < 7 ? own.notes : before;
  const struck = written & ~after;
  // A large digit would hide the candidates that the words cross out.
  const content =
    isTarget && left.length === 1 && !struck
      ? { entry: left[0], notes: 0 }
      : { entry: 0, notes: after, struck };
  return { ...content, letter, isReasoned: true, isTarget };
}

/** @type {(steps: Step[]) => Map<number, number>} The digits that they take from each cell. */
export function removals(steps) {
  const removed = new Map();
  for (const [cell, , after] of steps.flatMap((step) => step.candidates)) {
    removed.set(cell, (removed.get(cell) ?? 0) | (ALL_DIGITS & ~after));
  }
  return removed;
}

/** @type {(step: Step) => (Node | string)[]} A step's words, with its cells' letters set apart. */
export function wordsOf({ text, letters }) {
  const isLetter = (/** @type {string} */ word) => letters.some(([, letter]) => letter === word);
  // Japanese has no spaces, so a word ends where the Latin letters do.
  return text
    .split(/([\p{Script=Latin}\p{N}]+)/u)
    .map((word) => (isLetter(word) ? make("b", {}, word) : word));
}
