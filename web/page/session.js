// The game in play, and everything that the player can do to it.
//
// Events: "change" when there is something new to draw, "progress" when there is something to
// save, "tick" as the clock moves, and "finish" when the player completes a game.

import * as api from "./api.js";
import { STRIKES } from "./game.js";
import { counted, messageOf } from "./words.js";

/** @import { Game, Move } from "./game.js" */

/**
 * @typedef {object} Hint
 * @property {api.Step[]} steps
 * @property {api.End | { kind: "mistaken" }} end
 * @property {number} page Which of its pages is shown.
 */

export class Session extends EventTarget {
  selected = 0;
  noting = false;
  showsSets = false;
  /** The digit kept highlighted, and the one under a finger; 0 for none. */
  pinned = 0;
  held = 0;
  message = "";
  /** Whether the board, as it stands, is known to be solved. */
  solved = false;
  /** @type {Hint | null} */
  hint = null;
  /** Goes up whenever a hint becomes void, so that one still on its way is dropped too. */
  #epoch = 0;
  /** @type {Set<string>} Each `cell:digit` that a check has found wrong. */
  #mistakes = new Set();

  /** @param {Game} game */
  constructor(game) {
    super();
    this.game = game;
    this.#reviewQuietly();
    setInterval(() => this.game.clock.running && this.#emit("tick"), 500);
    document.addEventListener("visibilitychange", () => this.refresh());
    addEventListener("pagehide", () => this.dismiss());
  }

  get isLocked() {
    return this.game.clock.paused || this.game.isStruckOut;
  }

  /** @type {(cell: number) => boolean} */
  isMistake(cell) {
    return this.#mistakes.has(`${cell}:${this.game.entries[cell]}`);
  }

  refresh() {
    this.game.clock.running = !(this.isLocked || this.game.finished || document.hidden);
    this.#emit("change");
  }

  /** @param {string} message */
  say(message) {
    this.message = message;
    this.refresh();
  }

  /** Drops the hint and the message. */
  dismiss() {
    this.#epoch++;
    this.hint = null;
    this.say("");
  }

  /** Shows a game that is already stored. */
  open(/** @type {Game} */ game) {
    Object.assign(this, { game, selected: 0, pinned: 0, noting: false, solved: false });
    this.#mistakes.clear();
    this.dismiss();
    this.#reviewQuietly();
  }

  start(/** @type {Game} */ game) {
    this.open(game);
    this.#emit("progress");
  }

  select(/** @type {number} */ cell) {
    if (this.game.clock.paused) return;
    this.selected = cell;
    this.dismiss();
  }

  togglePause() {
    if (this.game.finished) return;
    this.game.clock.paused = !this.game.clock.paused;
    this.dismiss();
    this.#emit("tick");
  }

  playOn() {
    this.game.playedOn = true;
    this.refresh();
    this.#emit("progress");
  }

  /** Enters a digit in the selected cell, or toggles its note. */
  enter(/** @type {number} */ digit) {
    const cell = this.selected;
    if (!this.noting) this.place(cell, digit);
    else if (this.game.entries[cell]) this.say("Only an empty cell holds notes.");
    else this.edit((game) => game.toggleNote(cell, digit));
  }

  /** @type {(cell: number, digit: number) => void} */
  place(cell, digit) {
    if (!this.edit((game) => game.place(cell, digit))) return;
    if (this.game.mode === "challenge" || this.game.isFull) void this.#review({ placed: cell });
  }

  clear() {
    this.edit((game) => game.clear(this.selected));
  }

  /** @type {(way: "undo" | "redo") => void} */
  retrace(way) {
    const changed = this.edit((game) => {
      const move = game[way]();
      if (move) this.selected = subjectOf(move);
      return Boolean(move);
    });
    if (changed) this.#reviewQuietly();
  }

  /** @type {(change: (game: Game) => boolean) => boolean} */
  edit(change) {
    if (this.isLocked || !change(this.game)) return false;
    this.solved = false;
    this.dismiss();
    this.#emit("progress");
    return true;
  }

  async check() {
    if (this.isLocked) return;
    this.dismiss();
    const epoch = this.#epoch;
    const verdict = await this.#review({ flagsAll: true });
    if (!verdict || epoch !== this.#epoch) return;
    const count = verdict.wrong.length;
    this.say(count ? `${counted(count, "mistake")}, marked in red.` : "No mistakes so far.");
  }

  async askHint() {
    if (this.isLocked) return;
    this.dismiss();
    const [epoch, { position }] = [this.#epoch, this.game];
    try {
      const [hint, verdict] = await Promise.all([api.hint(position), api.check(position)]);
      if (epoch !== this.#epoch) return;
      // Sound steps from a wrong entry would lead to another wrong one.
      const misleads = verdict.wrong.length > 0 && hint.end.kind !== "contradiction";
      this.hint = { ...(misleads ? { steps: [], end: { kind: "mistaken" } } : hint), page: 0 };
      this.refresh();
      if (this.game.finished) return;
      this.game.hints++;
      this.#emit("progress");
    } catch (error) {
      this.say(messageOf(error));
    }
  }

  /** Learns how a position stands that the player did not just make. */
  #reviewQuietly() {
    const flagsAll = this.game.mode === "challenge";
    if (flagsAll || this.game.isFull) void this.#review({ flagsAll });
  }

  /**
   * Has the server check the entries as they are now.
   * @param {{ placed?: number, flagsAll?: boolean }} occasion
   */
  async #review({ placed, flagsAll }) {
    const { game } = this;
    const { position } = game;
    const verdict = await api.check(position).catch((error) => this.say(messageOf(error)));
    if (!verdict || game !== this.game) return null;
    const isStrike = game.mode === "challenge" && verdict.wrong.some((cell) => cell === placed);
    for (const cell of verdict.wrong.filter((cell) => flagsAll || (isStrike && cell === placed))) {
      this.#mistakes.add(`${cell}:${position.entries[cell]}`);
    }
    const counts = isStrike && !game.finished && game.strikes < STRIKES;
    if (counts) this.message = `Strike ${++game.strikes} of ${STRIKES}.`;
    if (game.isFull && position.entries === game.position.entries) {
      this.solved = verdict.solved;
      if (!verdict.solved) this.message ||= "The board is full, but something is wrong. Try Check.";
    }
    const finishes = verdict.solved && !game.finished;
    if (finishes) [game.finished, game.clock.paused] = [true, false];
    this.refresh();
    if (counts || finishes) this.#emit("progress");
    // A solved board reached by Redo or from a file is not the player's completion.
    if (finishes && placed !== undefined) this.#emit("finish");
    return verdict;
  }

  #emit(/** @type {"change" | "progress" | "tick" | "finish"} */ name) {
    this.dispatchEvent(new Event(name));
  }
}

/** @type {(move: Move) => number} The cell that a move was made in. */
function subjectOf(move) {
  return (move.find(([, before, after]) => before[0] !== after[0]) ?? move[0])[0];
}
