// A game as JSON, in the browser's storage and in a downloaded file alike.

import * as api from "./api.js";
import { layOut } from "./board.js";
import { Clock } from "./clock.js";
import { ALL_DIGITS } from "./digits.js";
import { Game } from "./game.js";

const FORMAT = "kakuro-save";
const VERSION = 1;

/** @type {(game: Game) => string} */
export function toSave(game) {
  const { board, mode, notes, clock, strikes, playedOn, hints, finished, done, undone } = game;
  const head = { format: FORMAT, version: VERSION, ...game.position, date: board.date, mode };
  const score = { ms: clock.ms, paused: clock.paused, strikes, playedOn, hints, finished };
  return JSON.stringify({ ...head, notes, ...score, done, undone });
}

/**
 * Opens a save, once the server has verified its puzzle and its claim to be a daily. Its entries
 * may be wrong: that is the player's business.
 * @param {string} text
 */
export async function fromSave(text) {
  const save = parseJson(text);
  if (save?.format !== FORMAT) throw new Error("This is not a saved Kakuro game.");
  if (save.version > VERSION) {
    throw new Error(`This game was saved by a newer release, in version ${save.version}.`);
  }
  const damaged = new Error("This saved game is damaged.");
  if (typeof save.code !== "string" || typeof (save.date ?? "") !== "string") throw damaged;
  const game = new Game(layOut(await api.importBoard(save.code, save.date)), save.mode);
  if (!isWhole(save, game.entries.length)) throw damaged;
  const { notes, strikes, playedOn, hints, finished, done, undone } = save;
  const [entries, clock] = [[...save.entries].map(Number), new Clock(save.ms, save.paused)];
  const progress = { entries, notes, clock, strikes, playedOn, hints, finished, done, undone };
  return /** @type {Game} */ (Object.assign(game, progress));
}

/** @type {(text: string | null) => any} `null` if it is not JSON. */
export function parseJson(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return null;
  }
}

/** @type {(save: any, cells: number) => boolean} */
function isWhole(save, cells) {
  /** @typedef {(value: any) => boolean} Test */
  /** @type {(most: number) => Test} */
  const upTo = (most) => (value) => Number.isInteger(value) && value >= 0 && value <= most;
  /** @type {(test: Test) => Test} */
  const listOf = (test) => (value) => Array.isArray(value) && value.every(test);
  /** @type {(tests: Test[]) => Test} */
  const tupleOf = (tests) => (value) =>
    Array.isArray(value) && tests.every((test, index) => test(value[index]));
  /** @type {Test} */
  const isContent = (value) =>
    tupleOf([upTo(9), upTo(ALL_DIGITS)])(value) && !(value[0] && value[1]);
  /** @type {Test} */
  const isMove = (value) =>
    listOf(tupleOf([upTo(cells - 1), isContent, isContent]))(value) && value.length > 0;
  return (
    typeof save.entries === "string" &&
    Array.isArray(save.notes) &&
    [save.entries.length, save.notes.length].every((length) => length === cells) &&
    [...save.entries].every((entry, cell) => isContent([parseInt(entry), save.notes[cell]])) &&
    ["relaxed", "challenge"].includes(save.mode) &&
    [save.version, save.ms, save.strikes, save.hints].every(upTo(Number.MAX_SAFE_INTEGER)) &&
    [save.paused, save.playedOn, save.finished].every((flag) => typeof flag === "boolean") &&
    [save.done, save.undone].every(listOf(isMove))
  );
}
