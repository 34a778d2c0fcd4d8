// A failure in the author's words, and how it is shown.

import { make } from "../dom.js";

/** @import { Problem } from "./types.js" */

export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.cause);
    this.problem = problem;
  }
}

/** @type {(error: unknown) => Problem} */
export const problemOf = (error) =>
  error instanceof Refusal
    ? error.problem
    : { cause: error instanceof Error ? error.message : String(error) };

/** @type {(text: string) => string} */
export const capital = (text) => text.replace(/^./, (first) => first.toUpperCase());

/** The library words its messages as clauses, with names between backticks. */
export function sentence(/** @type {string} */ text) {
  const whole = capital(text).replace(/[^.?!]$/, "$&.");
  return whole.split("`").map((part, index) => (index % 2 ? make("code", {}, part) : part));
}

/** @type {(problem: Problem, withPlace?: boolean) => Node[]} */
export function describe({ place, cause, help, others = [] }, withPlace = true) {
  const where = withPlace && place ? [`${place}: `] : [];
  const helps = help?.split("\n  help: ") ?? [];
  return [
    make("strong", {}, ...where, ...sentence(cause)),
    ...helps.map((text) => make("span", {}, " ", ...sentence(text))),
    ...others.flatMap((other) => [make("br"), ...describe(other)]),
  ];
}
