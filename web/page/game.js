// One game: its entries, notes and history.

import { Clock } from "./clock.js";
import { setOf } from "./digits.js";

/** @import { Placing } from "./api.js" */

/**
 * @typedef {"relaxed" | "challenge"} Mode
 * @typedef {[entry: number, notes: number]} Content An entry of 0 is an empty cell.
 * @typedef {[cell: number, before: Content, after: Content][]} Move
 */

export const STRIKES = 3;
/** Enough to take back a whole large board, and little enough to save after every move. */
const MOST_MOVES = 2000;

export class Game {
  clock = new Clock();
  /** @type {Move[]} */
  done = [];
  /** @type {Move[]} */
  undone = [];
  strikes = 0;
  /** @type {Placing[]} The digits entered in Challenge that may yet be strikes. */
  unjudged = [];
  playedOn = false;
  hints = 0;
  /** The entries when the last hint was given. A hint for the same entries is not counted again. */
  hinted = "";
  /** The entries when the player last filled the board: a finish counts only if it is theirs. */
  filled = "";
  /** Set for good when it is first solved, so that no game is finished twice. */
  finished = false;

  /**
   * @param {import("./board.js").Board} board
   * @param {Mode} mode
   */
  constructor(board, mode) {
    this.board = board;
    this.mode = mode;
    this.entries = board.cells.map(() => 0);
    this.notes = board.cells.map(() => 0);
  }

  get position() {
    return { code: this.board.code, entries: this.entries.join("") };
  }

  /** @returns {Placing[]} */
  get placings() {
    return [...this.entries.entries()].filter(([, digit]) => digit);
  }

  /** @type {(cell: number) => number} Its given digit, its entry or 0. */
  digitIn(cell) {
    return this.board.cells[cell].given || this.entries[cell];
  }

  get isFull() {
    return this.entries.every((_, cell) => this.digitIn(cell));
  }

  /** Whether a move has been made, even one that was taken back. */
  get isBegun() {
    const counts = [this.done.length, this.undone.length, ...this.entries, ...this.notes];
    return this.finished || counts.some(Boolean);
  }

  get isStruckOut() {
    return this.strikes >= STRIKES && !this.playedOn;
  }

  // Each move below tells whether it changed anything.

  /** @type {(cell: number, digit: number) => boolean} Also clears its runs' notes of the digit. */
  place(cell, digit) {
    const { cells, runs } = this.board;
    if (cells[cell].given || this.entries[cell] === digit) return false;
    const mates = cells[cell].runs.flatMap((run) => runs[run].cells);
    const contents = this.#without(mates.map((mate) => [mate, setOf(digit)]));
    this.#move(contents.set(cell, [digit, 0]));
    if (this.mode === "challenge" && !this.finished) this.unjudged.push([cell, digit]);
    if (this.isFull) this.filled = this.position.entries;
    return true;
  }

  /** @type {(cell: number, digit: number) => boolean} */
  toggleNote(cell, digit) {
    if (this.digitIn(cell)) return false;
    return this.#move(new Map([[cell, [0, this.notes[cell] ^ setOf(digit)]]]));
  }

  /** @type {(cell: number) => boolean} */
  clear(cell) {
    return this.#move(new Map([[cell, [0, 0]]]));
  }

  /** @type {(removals: Iterable<[cell: number, digits: number]>) => boolean} */
  removeNotes(removals) {
    return this.#move(this.#without([...removals]));
  }

  /** Takes back the last move, and gives it. */
  undo() {
    const move = this.done.pop();
    for (const [cell, before] of move ?? []) this.#put(cell, before);
    if (move) this.undone.push(move);
    return move;
  }

  /** Makes the last undone move again, and gives it. */
  redo() {
    const move = this.undone.pop();
    for (const [cell, , after] of move ?? []) this.#put(cell, after);
    if (move) this.done.push(move);
    return move;
  }

  /** @type {(removals: [cell: number, digits: number][]) => Map<number, Content>} */
  #without(removals) {
    const { entries, notes } = this;
    return new Map(removals.map(([cell, gone]) => [cell, [entries[cell], notes[cell] & ~gone]]));
  }

  /** @type {(contents: Map<number, Content>) => boolean} */
  #move(contents) {
    /** @type {Move} */
    const move = [];
    for (const [cell, after] of contents) {
      /** @type {Content} */
      const before = [this.entries[cell], this.notes[cell]];
      if (before[0] !== after[0] || before[1] !== after[1]) move.push([cell, before, after]);
      this.#put(cell, after);
    }
    if (move.length === 0) return false;
    this.done = [...this.done, move].slice(-MOST_MOVES);
    this.undone = [];
    return true;
  }

  /** @type {(cell: number, content: Content) => void} */
  #put(cell, [entry, notes]) {
    this.entries[cell] = entry;
    this.notes[cell] = notes;
  }
}
