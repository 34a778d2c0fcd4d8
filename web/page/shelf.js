// Where the games are stored: two keys for each puzzle, so that no game touches another.

import * as storage from "./storage.js";

/**
 * Where the player was. It is stored apart, so that passing time is no change to the save.
 * @typedef {object} Bookmark
 * @property {number} [at] When the game was last open.
 * @property {number} [ms]
 * @property {boolean} [paused]
 * @property {number} [selected]
 * @property {boolean} [noting]
 * @property {boolean} [showsSets]
 * @property {boolean} [zoomed]
 */

/** @type {(code: string) => string | null} */
export const readSave = (code) => storage.read(`game ${code}`);

/** @type {(code: string, text: string) => storage.Failure | null} */
export const writeSave = (code, text) => storage.write(`game ${code}`, text);

/** @type {(code: string) => Bookmark} */
export const readBookmark = (code) => ({ ...storage.parseJson(storage.read(`bookmark ${code}`)) });

/** @type {(code: string, bookmark: Bookmark) => storage.Failure | null} */
export const writeBookmark = (code, bookmark) =>
  storage.write(`bookmark ${code}`, JSON.stringify(bookmark));

export function remove(/** @type {string} */ code) {
  for (const kind of ["game", "bookmark"]) storage.remove(`${kind} ${code}`);
}

/** The code of every stored game, the latest first. Only the list of games needs them all. */
export const codes = () =>
  storage
    .keysAfter("game ")
    .map((code) => ({ code, at: Number(readBookmark(code).at) || 0 }))
    .sort((a, b) => b.at - a.at)
    .map(({ code }) => code);

/** The puzzle to open when the address names none: this tab's, or else the last one played. */
export const lastCode = () =>
  [storage.readInTab("last"), storage.read("last")].find((code) => code && readSave(code)) ??
  codes().at(0);

export function setLastCode(/** @type {string} */ code) {
  storage.writeInTab("last", code);
  storage.write("last", code);
}

/** @type {(save: { entries: string | number[], notes: number[] }) => string} What tells games apart. */
export const movesOf = ({ entries, notes }) => [[...entries].join(""), notes].join();
