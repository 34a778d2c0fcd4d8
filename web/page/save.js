// A game as JSON, in the browser's storage and in a downloaded file alike.

import * as api from "./api.js";
import { layOut } from "./board.js";
import { Clock } from "./clock.js";
import { ALL_DIGITS } from "./digits.js";
import { Game } from "./game.js";
import { parseJson } from "./storage.js";
import { say } from "./words.js";

/** @import { Board } from "./board.js" */

const FORMAT = "kakuro-save";
const VERSION = 1;
/**
 * Defaults for fields that the first release did not write. That release ignores them, so the
 * format's version is unchanged.
 */
const ADDED = { unjudged: [], hinted: "", filled: "" };

/** @type {(from: any) => object} The fields that a save and a game have alike. */
function progressOf(from) {
  const { notes, strikes, unjudged, playedOn, hints, hinted, filled, finished } = from;
  const { done, undone } = from;
  return { notes, strikes, unjudged, playedOn, hints, hinted, filled, finished, done, undone };
}

/** @type {(game: Game) => string} */
export function toSave(game) {
  const { board, mode, clock, position } = game;
  const head = { format: FORMAT, version: VERSION, ...position, date: board.date, mode };
  // Nothing can be undone on a solved board, and its history is most of a save.
  const history = game.finished && game.isFull ? { done: [], undone: [] } : {};
  const time = { ms: clock.ms, paused: clock.paused };
  return JSON.stringify({ ...head, ...time, ...progressOf(game), ...history });
}

/** @type {(text: string) => any} Its fields, if it is a save that this release can read. */
function fieldsOf(text) {
  const save = { ...structuredClone(ADDED), ...parseJson(text) };
  if (save.format !== FORMAT) throw new Error(say("notASave"));
  if (save.version > VERSION) throw new Error(say("newerSave"));
  if (typeof save.code !== "string") throw new Error(say("damagedSave"));
  return save;
}

/** @type {(text: string, signal?: AbortSignal) => Promise<Game>} Has its puzzle verified first. */
export async function loadSave(text, signal) {
  return fromSave(text, layOut(await api.importBoard(fieldsOf(text).code, signal)));
}

/** @type {(text: string, board: Board) => Game} Its entries may be wrong: that is up to the player. */
export function fromSave(text, board) {
  const save = fieldsOf(text);
  if (!isWhole(save, board)) throw new Error(say("damagedSave"));
  const game = new Game(board, save.mode);
  game.entries = [...save.entries].map(Number);
  game.clock = new Clock(save.ms, save.paused);
  return /** @type {Game} */ (Object.assign(game, progressOf(save)));
}

/** @type {(save: any, board: Board) => boolean} */
function isWhole(save, { cells }) {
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
  const isOpenCell = (value) => upTo(cells.length - 1)(value) && !cells[value].given;
  /** @type {Test} */
  const isMove = (value) =>
    listOf(tupleOf([isOpenCell, isContent, isContent]))(value) && value.length > 0;
  return (
    typeof save.entries === "string" &&
    Array.isArray(save.notes) &&
    [save.entries.length, save.notes.length].every((length) => length === cells.length) &&
    [...save.entries].every((entry, cell) => isContent([parseInt(entry), save.notes[cell]])) &&
    [...save.entries].every((entry, cell) => entry === "0" || isOpenCell(cell)) &&
    listOf(tupleOf([isOpenCell, upTo(9)]))(save.unjudged) &&
    ["relaxed", "challenge"].includes(save.mode) &&
    [save.version, save.ms, save.strikes, save.hints].every(upTo(Number.MAX_SAFE_INTEGER)) &&
    [save.paused, save.playedOn, save.finished].every((flag) => typeof flag === "boolean") &&
    [save.done, save.undone].every(listOf(isMove))
  );
}
