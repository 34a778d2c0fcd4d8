// The game in play, and everything that the player can do to it.
//
// Events: "change" when there is something new to draw, "progress" when there is something to
// save, "tick" as the clock moves, and "finish", with the game, when the player completes one.

import { isEmbedded } from "./address.js";
import * as api from "./api.js";
import { STRIKES } from "./game.js";
import { HintBook } from "./hint-book.js";
import { Verdicts } from "./verdicts.js";
import { messageOf, say } from "./words.js";

/** @import { Game, Move } from "./game.js" */
/** @import { OpenHint } from "./hint-book.js" */
/** @typedef {{ text: string, retry: () => void }} Trouble */

/** An answer that comes sooner than this needs no word about waiting. */
const WAITING_MS = 300;

export class Session extends EventTarget {
  selected = 0;
  noting = false;
  showsSets = false;
  zoomed = false;
  /** The digit kept highlighted, and the one under a finger; 0 for none. */
  pinned = 0;
  held = 0;
  /** Whether play waits for the player to choose between two copies of the game. */
  suspended = false;
  /** @type {OpenHint | null} */
  hint = null;
  /** @type {api.Step | undefined} The hint's page that was last drawn. */
  #step;
  /** In someone else's page the reader may be reading an article, so the clock waits for them. */
  #awaitsReader = isEmbedded;
  #message = "";
  #hints = new HintBook();
  #verdicts;
  /** @type {Set<string>} Each cell and digit that Check has marked. */
  #marked = new Set();
  /** Goes up whenever the player moves on, so that a check or a hint still on its way is dropped. */
  #epoch = 0;
  /** @type {Trouble | null} A check or a hint that failed. */
  #failedRequest = null;
  /** @type {Trouble | null} Verdicts that the score is waiting for. */
  #failedReview = null;
  /** @type {WeakMap<Verdicts, number>} */
  #retryTimers = new WeakMap();

  /** @param {Game} game */
  constructor(game) {
    super();
    this.#verdicts = new Verdicts(game);
    setInterval(() => this.game.clock.running && this.#emit("tick"), 500);
    document.addEventListener("visibilitychange", () => this.refresh());
    addEventListener("pagehide", () => this.dismiss());
    for (const name of ["pointerdown", "keydown", "click"]) {
      addEventListener(name, () => (this.#awaitsReader = false), { capture: true, once: true });
    }
  }

  get game() {
    return this.#verdicts.game;
  }

  get standing() {
    const { standing } = this.#verdicts;
    if (standing === "solved" && !this.game.finished) return "awaited";
    return standing;
  }

  get isLocked() {
    const { clock, isStruckOut, finished } = this.game;
    const isOver = finished && ["solved", "awaited"].includes(this.standing);
    return clock.paused || isStruckOut || isOver || this.suspended;
  }

  get trouble() {
    return this.#failedRequest ?? this.#failedReview;
  }

  get message() {
    const { standing } = this;
    const ofBoard = standing === "wrong" ? say("fullButWrong") : "";
    return this.#message || (standing === "awaited" ? say("checking") : ofBoard);
  }

  /** @type {(cell: number) => boolean} */
  isMistake(cell) {
    /** @type {api.Placing} */
    const placing = [cell, this.game.entries[cell]];
    const isShown = this.game.mode === "challenge" || this.#marked.has(String(placing));
    return isShown && this.#verdicts.isRight(placing) === false;
  }

  refresh() {
    // The selection goes to what a hint's page is about, so that a typed digit goes there too.
    if (this.hint && this.hint.step !== this.#step)
      this.selected = aimOf(this.hint) ?? this.selected;
    this.#step = this.hint?.step;
    // The time of a finish is that of its last move, however late the verdict comes.
    const isStopped = this.isLocked || this.game.finished || this.standing === "awaited";
    this.game.clock.running = !(isStopped || document.hidden || this.#awaitsReader);
    this.#emit("change");
  }

  /** @param {string} message */
  say(message) {
    this.#message = message;
    this.refresh();
  }

  /** Closes the hint, and drops the message and whatever is on its way. */
  dismiss() {
    this.#epoch++;
    this.hint = this.#failedRequest = null;
    this.say("");
  }

  /** How the player is looking at the game, which a reload brings back. */
  get view() {
    const { selected, noting, showsSets, zoomed } = this;
    return { selected, noting, showsSets, zoomed };
  }

  /** @type {(game: Game, view?: import("./shelf.js").Bookmark) => void} */
  open(game, { selected = 0, noting, showsSets = this.showsSets, zoomed } = {}) {
    this.game.clock.running = false;
    this.selected = game.board.cells[selected]?.runs ? Number(selected) : 0;
    [this.noting, this.showsSets, this.zoomed] = [noting, showsSets, zoomed].map(Boolean);
    this.pinned = 0;
    this.#verdicts = new Verdicts(game);
    this.#hints = new HintBook();
    this.#marked.clear();
    this.#failedReview = null;
    this.dismiss();
    void this.#review();
  }

  /** Shows the game as another tab has left it. `entries` are those that it had before. */
  follow(/** @type {string} */ entries) {
    if (this.game.position.entries === entries) this.refresh();
    else this.dismiss();
    void this.#review();
  }

  select(/** @type {number} */ cell) {
    if (this.game.clock.paused) return;
    this.selected = cell;
    this.say("");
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
    if (this.game.board.cells[cell].given) this.say(say("givenIsFixed"));
    else if (!this.noting) this.edit((game) => game.place(cell, digit));
    else if (this.game.entries[cell]) this.say(say("notesNeedEmpty"));
    else this.edit((game) => game.toggleNote(cell, digit));
  }

  clear() {
    this.edit((game) => game.clear(this.selected));
  }

  /** @type {(way: "undo" | "redo") => void} */
  retrace(way) {
    this.edit((game) => {
      const move = game[way]();
      if (move) this.selected = subjectOf(move);
      return Boolean(move);
    });
  }

  /** @type {(change: (game: Game) => boolean) => void} */
  edit(change) {
    if (this.isLocked || !change(this.game)) return;
    this.dismiss();
    this.#emit("progress");
    void this.#review();
  }

  check() {
    const [verdicts, { placings }] = [this.#verdicts, this.game];
    return this.#request(
      () => verdicts.learn(placings),
      () => {
        const wrong = placings.filter((placing) => !verdicts.isRight(placing));
        for (const placing of wrong) this.#marked.add(String(placing));
        this.say(wrong.length ? say("mistakes", { count: wrong.length }) : say("noMistakes"));
      },
    );
  }

  askHint() {
    const [hints, { game }] = [this.#hints, this];
    return this.#request(
      () => hints.open(game),
      (hint) => {
        this.hint = hint;
        this.refresh();
        if (game.finished || game.hinted === hint.entries) return;
        game.hinted = hint.entries;
        game.hints++;
        this.#emit("progress");
      },
    );
  }

  /**
   * Asks on the player's behalf, and uses the answer unless they have moved on.
   * @template T
   * @param {() => Promise<T>} ask
   * @param {(answer: T) => void} use
   */
  async #request(ask, use) {
    if (this.isLocked) return;
    this.dismiss();
    const epoch = this.#epoch;
    const isWanted = () => epoch === this.#epoch;
    const timer = setTimeout(() => isWanted() && this.say(say("waiting")), WAITING_MS);
    try {
      const answer = await ask();
      if (!isWanted()) return;
      this.#message = "";
      use(answer);
    } catch (error) {
      if (!isWanted()) return;
      this.#failedRequest = { text: messageOf(error), retry: () => void this.#request(ask, use) };
      this.say("");
    } finally {
      clearTimeout(timer);
    }
  }

  /** Gets the verdicts that a game is owed, until they come, even if another game has begun. */
  async #review(verdicts = this.#verdicts) {
    const retry = () => void this.#review(verdicts);
    /** @type {Trouble | null} */
    let trouble = null;
    this.#score(verdicts);
    try {
      await verdicts.learn(verdicts.owed);
    } catch (error) {
      if (verdicts.owed.length > 0) trouble = { text: messageOf(error), retry };
      clearTimeout(this.#retryTimers.get(verdicts));
      if (error instanceof api.Unreachable) {
        this.#retryTimers.set(verdicts, setTimeout(retry, api.RETRY_MS));
      }
    }
    if (verdicts === this.#verdicts) this.#failedReview = trouble;
    this.#score(verdicts);
    this.refresh();
  }

  #score(/** @type {Verdicts} */ verdicts) {
    const { game } = verdicts;
    const { isNews, strikes, finishes } = verdicts.score();
    if (isNews && game === this.game) {
      if (finishes || game.isStruckOut) this.dismiss();
      else if (strikes) this.say(say("strike", { count: game.strikes, most: STRIKES }));
      this.#emit("progress");
    }
    // A solved board from a file is not the player's completion.
    if (finishes && game.filled === game.position.entries) {
      this.dispatchEvent(new CustomEvent("finish", { detail: game }));
    }
  }

  #emit(/** @type {"change" | "progress" | "tick"} */ name) {
    this.dispatchEvent(new Event(name));
  }
}

/** @type {(hint: OpenHint) => number | undefined} The cell that the page on show is about. */
function aimOf({ end, step, pages }) {
  if (step === pages.at(-1) && "cell" in end) return end.cell;
  return (step.candidates.find(([, before, after]) => before !== after) ?? step.letters[0])?.[0];
}

/** @type {(move: Move) => number} The cell that a move was made in. */
function subjectOf(move) {
  return (move.find(([, before, after]) => before[0] !== after[0]) ?? move[0])[0];
}
