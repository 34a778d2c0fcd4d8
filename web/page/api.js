// The requests to the engine. `wire.d.ts` has the answers' types, written from Rust's.

import { LOST, ask } from "./host.js";
import { language, say, sayFrom } from "./words.js";

/**
 * @typedef {import("./wire.js").WireBoard} WireBoard
 * @typedef {import("./wire.js").WireStep} Step
 * @typedef {import("./wire.js").WireHint} Hint
 * @typedef {import("./wire.js").HintEnd} End
 * @typedef {import("./wire.js").Verdict} Verdict
 * @typedef {import("./wire.js").Choices} Choices
 * @typedef {import("./wire.js").Lesson} Lesson
 * @typedef {import("./wire.js").Month} Calendar
 * @typedef {import("./wire.js").MonthDay} Day
 * @typedef {[cell: number, digit: number]} Placing
 * @typedef {{ code: string, entries: string }} Position
 */

/** The engine has said no. The message is in the player's language. */
export class Refused extends Error {
  /** @param {import("./wire.js").WireRefusal} refusal */
  constructor({ why, translatable }) {
    const { phrase = why.kind, values = {}, square = null, grid = null } = translatable ?? {};
    const way = values.way && sayFrom("refusal", values.way);
    const cause = sayFrom("refusal", phrase, { ...values, way });
    super(square ? sayFrom("refusal", "square", { row: square[0], col: square[1], cause }) : cause);
    /** The square at fault, and the grid to show it on. */
    this.place = square && grid ? { square, grid } : null;
  }
}

/** The engine could not be asked, which says nothing about the request. */
export class Unreachable extends Error {}

/** How soon the page asks again by itself. */
export const RETRY_MS = 2000;

/** @type {(name: string, fields?: object, signal?: AbortSignal) => Promise<any>} */
async function request(name, fields, signal) {
  const body = JSON.stringify({ ...fields, language, lettered: true });
  const { answer, refusal } = await ask(name, body, signal).catch(() => {
    throw new Unreachable(say(LOST));
  });
  if (!refusal) return answer;
  // Without a `why`, something between the page and the engine has answered.
  if (!refusal.why) throw new Unreachable(say(LOST));
  if (refusal.why.kind === "busy") throw new Unreachable(sayFrom("refusal", "busy"));
  throw new Refused(refusal);
}

/** @type {() => Promise<Choices>} */
export const choices = () => request("choices");

/** @type {(size: string, level: string, signal?: AbortSignal) => Promise<WireBoard>} */
export const newBoard = (size, level, signal) => request("new", { size, level }, signal);

/** @type {(text: string, signal?: AbortSignal) => Promise<WireBoard>} */
export const importBoard = (text, signal) => request("import", { text }, signal);

/** @type {(date: string, signal?: AbortSignal) => Promise<WireBoard>} */
export const dailyBoard = (date, signal) => request("daily", { date }, signal);

/** @type {(month?: string) => Promise<Calendar>} */
export const calendar = (month) => request("calendar", { month });

/** @type {(position: Position) => Promise<Verdict>} */
export const check = (position) => request("check", position);

/** @type {(position: Position, candidates: number[]) => Promise<Hint>} Those of the last hint. */
export const hint = (position, candidates) => request("hint", { ...position, candidates });

/** @type {(length: number, sum: number, placed: number) => Promise<number[]>} */
export const sets = (length, sum, placed) => request("sets", { length, sum, placed });

/** @type {(position: Position, notes: number[]) => Promise<string>} The board as SVG. */
export const sheet = (position, notes) => request("sheet", { ...position, notes });

/** @type {() => Promise<Lesson>} */
export const lesson = () => request("lesson");
