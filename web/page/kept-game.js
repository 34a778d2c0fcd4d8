// One game and its stored copy, which another tab may change at any time.
//
// If only one of the two has changed, that one is the game. If both have, the stored one is a
// rival, and nothing is written until the player has chosen between them.

import { Clock } from "./clock.js";
import { Game } from "./game.js";
import { fromSave, toSave } from "./save.js";
import * as shelf from "./shelf.js";
import { parseJson } from "./storage.js";

/** @import { Board } from "./board.js" */

/** @type {(text: string, board: Board) => Game} A stored save, with its bookmark's later time. */
export function openStored(text, board) {
  const game = fromSave(text, board);
  // Trust the saved date. The engine gave it when the game began, and the day's file may be
  // unavailable just now.
  const { date } = parseJson(text);
  if (/^\d{4}-\d\d-\d\d$/.test(date) && Date.parse(date)) board.date ??= date;
  const { ms = -1, paused } = shelf.readBookmark(board.code);
  if (!game.finished && ms >= game.clock.ms) game.clock = new Clock(ms, paused === true);
  return game;
}

export class KeptGame {
  /** @type {import("./storage.js").Failure | null} Why the last save failed. */
  failure = null;
  /** @type {string | null} The stored save, if it has other moves or cannot be read. */
  rival = null;
  /** @type {string | null} The stored save that this tab last read or wrote. */
  #known = null;
  /** The moves in it, which both copies started from. */
  #knownMoves;
  /** @type {shelf.Bookmark} */
  #knownBookmark = {};

  /** @param {Game} game A new one gives way to any that is stored for its puzzle. */
  constructor(game) {
    this.game = game;
    this.#knownMoves = shelf.movesOf(new Game(game.board, game.mode));
    this.catchUp();
  }

  get code() {
    return this.game.board.code;
  }

  /** Takes over what another tab has stored, or finds a rival. Tells whether the game changed. */
  catchUp() {
    const text = shelf.readSave(this.code);
    const hadRival = this.rival !== null;
    if (hadRival && text === this.rival) return false;
    this.rival = null;
    if (text === null) this.#known = null;
    if (text === null || text === this.#known) return false;
    let theirs;
    try {
      theirs = openStored(text, this.game.board);
    } catch {
      this.rival = text;
      return false;
    }
    const [ourMoves, theirMoves] = [this.game, theirs].map(shelf.movesOf);
    const isBehind = ourMoves === this.#knownMoves || ourMoves === theirMoves;
    if (isBehind) this.take(text, theirs);
    else if (theirMoves === this.#knownMoves) this.overrule(text);
    else this.rival = text;
    return isBehind;
  }

  /** @type {(text: string, theirs: Game) => void} Goes on from the stored copy. */
  take(text, theirs) {
    Object.assign(this.game, theirs);
    this.overrule(text);
    this.#knownMoves = shelf.movesOf(theirs);
    this.failure = null;
  }

  /** Lets the next save replace this stored copy, and no other. */
  overrule(/** @type {string | null} */ text) {
    [this.#known, this.rival] = [text, null];
    this.#knownBookmark = shelf.readBookmark(this.code);
  }

  /** Call `catchUp` first. */
  save() {
    if (this.rival !== null) return;
    const text = toSave(this.game);
    this.failure = shelf.writeSave(this.code, text);
    if (!this.failure) [this.#known, this.#knownMoves] = [text, shelf.movesOf(this.game)];
  }

  /** Takes over the time, and any pause, that another tab has given it. Tells whether one has. */
  followClock() {
    const [{ game }, was, now] = [this, this.#knownBookmark, shelf.readBookmark(this.code)];
    if (this.rival !== null || game.finished || !now.at || now.at === was.at) return false;
    this.#knownBookmark = now;
    const paused = now.paused === was.paused ? game.clock.paused : now.paused === true;
    game.clock = new Clock(Math.max(game.clock.ms, Number(now.ms) || 0), paused);
    return true;
  }

  /** Stores the time, with the player's `view`. A game that has been removed gets no bookmark. */
  saveBookmark(/** @type {shelf.Bookmark} */ view) {
    if (this.rival !== null || this.#known === null) return;
    const { ms, paused } = this.game.clock;
    const bookmark = { ...view, ms, paused, at: Date.now() };
    if (!shelf.writeBookmark(this.code, bookmark)) this.#knownBookmark = bookmark;
  }
}
