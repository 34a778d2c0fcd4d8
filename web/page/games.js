// Opening a puzzle where the player left it, and saving the game in play.

import { isEmbedded } from "./address.js";
import { layOut } from "./board.js";
import { Game } from "./game.js";
import { KeptGame } from "./kept-game.js";
import { Session } from "./session.js";
import * as shelf from "./shelf.js";

/** @import { WireBoard } from "./api.js" */
/** @import { Board } from "./board.js" */
/** @import { Mode } from "./game.js" */

/** It sends "change" when the game in play has been saved, or could not be. */
export class Games extends EventTarget {
  /** @type {Map<string, KeptGame>} Games that could not be stored, which last as long as the tab. */
  #unsaved = new Map();
  /** The view in the last bookmark. */
  #view = "";

  /** @param {Game} first Nothing is shown or stored until `show` is called. */
  constructor(first) {
    super();
    this.current = new KeptGame(first);
    this.session = new Session(first);
    this.session.addEventListener("progress", () => this.save());
    this.session.addEventListener("tick", () => this.#saveBookmark());
    this.session.addEventListener("change", () => {
      // Save only changes that were made in this tab. Otherwise two tabs would trigger each other's
      // saves forever.
      if (this.#view !== JSON.stringify(this.session.view)) this.#saveBookmark();
    });
    for (const name of ["storage", "pageshow", "visibilitychange"]) {
      addEventListener(name, () => this.catchUp());
    }
    addEventListener("pagehide", () => this.#saveBookmark());
  }

  /** Whether a reload would lose a move. */
  get hasUnsaved() {
    const unsaved = [...this.#unsaved.values()].some((kept) => kept.game.isBegun);
    return unsaved || this.current.rival !== null;
  }

  /** The code of every game, the latest first. */
  get codes() {
    return [...new Set([...[...this.#unsaved.keys()].reverse(), ...shelf.codes()])];
  }

  /** @type {(board: Board) => KeptGame} The puzzle's game, which is a new one if it has none. */
  find(board) {
    if (board.code === this.current.code) return this.current;
    return this.#unsaved.get(board.code) ?? new KeptGame(new Game(board, "relaxed"));
  }

  /** @type {(wire: WireBoard, mode?: Mode) => void} A game that has begun keeps its own mode. */
  play(wire, mode) {
    const kept = this.find(layOut(wire));
    if (mode && !kept.game.isBegun) kept.game.mode = mode;
    this.show(kept);
  }

  /** Whether loading `game` would replace other moves, which are not stored. */
  wouldReplaceUnsaved(/** @type {Game} */ game) {
    const ours = this.#unsaved.get(game.board.code)?.game;
    return ours !== undefined && ours.isBegun && shelf.movesOf(ours) !== shelf.movesOf(game);
  }

  /** Plays a game from a file. If its puzzle has other moves stored, the player is asked. */
  load(/** @type {Game} */ game) {
    this.show(new KeptGame(game));
  }

  show(kept = this.current) {
    this.current = kept;
    this.session.suspended = kept.rival !== null;
    this.session.open(kept.game, shelf.readBookmark(kept.code));
    this.save();
  }

  /** Erases a game's moves and time, and plays it. */
  restart(/** @type {Game} */ { board, mode }) {
    shelf.remove(board.code);
    this.load(new Game(board, mode));
  }

  /** If it is the game in play, its puzzle stays on show, empty, and is stored at the next move. */
  remove(/** @type {string} */ code) {
    shelf.remove(code);
    this.#unsaved.delete(code);
    if (code === this.current.code) {
      const { board, mode } = this.current.game;
      this.current = new KeptGame(new Game(board, mode));
      this.session.open(this.current.game);
    }
    // There may be room now.
    this.#store([...this.#unsaved.values()]);
    this.#announce();
  }

  save() {
    // Another tab may have made room for the games that had none.
    const others = [...this.#unsaved.values()].filter(({ code }) => code !== this.current.code);
    this.#store([this.current, ...others]);
    this.#saveBookmark();
    // A frame shows the publisher's puzzle, which is not the one to come back to.
    if (!isEmbedded && !this.current.failure) shelf.setLastCode(this.current.code);
    this.#announce();
  }

  /** Follows whatever another tab has done to the game in play. */
  catchUp() {
    const { current, session } = this;
    const [{ entries }, { rival }] = [current.game.position, current];
    if (current.catchUp()) session.follow(entries);
    else if (current.followClock()) session.refresh();
    if (current.rival !== rival) this.#announce();
  }

  #store(/** @type {KeptGame[]} */ games) {
    this.catchUp();
    for (const kept of games) {
      if (kept !== this.current) kept.catchUp();
      kept.save();
      if (kept.failure) this.#unsaved.set(kept.code, kept);
      else if (kept.rival === null) this.#unsaved.delete(kept.code);
    }
  }

  #saveBookmark() {
    this.#view = JSON.stringify(this.session.view);
    this.catchUp();
    this.current.saveBookmark(this.session.view);
  }

  #announce() {
    const isAsking = this.current.rival !== null;
    if (this.session.suspended !== isAsking) {
      this.session.suspended = isAsking;
      this.session.refresh();
    }
    this.dispatchEvent(new Event("change"));
  }
}
