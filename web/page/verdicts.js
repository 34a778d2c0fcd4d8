// Which digits the engine has called right or wrong, and what follows for a game.
//
// A verdict is about one digit in one cell, so it holds whatever happens to the board meanwhile.
// The strikes and the finish are worked out from the moves and the verdicts alone: it does not
// matter when the answers arrive, or in what order.

import * as api from "./api.js";
import { STRIKES } from "./game.js";

/** @import { Game } from "./game.js" */

export class Verdicts {
  /** @type {Map<string, boolean>} */
  #isRight = new Map();

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  /** @type {(placing: api.Placing) => boolean | undefined} */
  isRight(placing) {
    return this.#isRight.get(String(placing));
  }

  /** How the board stands; `awaited` if it is full and not yet judged. */
  get standing() {
    if (!this.game.isFull) return "open";
    const verdicts = this.game.placings.map((placing) => this.isRight(placing));
    if (verdicts.includes(false)) return "wrong";
    return verdicts.includes(undefined) ? "awaited" : "solved";
  }

  /** The digits that the game cannot be scored or drawn without. */
  get owed() {
    const { mode, isFull, placings, unjudged } = this.game;
    return this.#unknown([...unjudged, ...(mode === "challenge" || isFull ? placings : [])]);
  }

  /** Asks about those of `placings` that have no verdict yet. */
  async learn(/** @type {api.Placing[]} */ placings) {
    const { code, cells } = this.game.board;
    // A request holds one digit for each cell, so a cell that has had several takes several.
    for (let asked; (asked = new Map(this.#unknown(placings))).size > 0;) {
      const entries = cells.map((_, cell) => asked.get(cell) ?? 0).join("");
      const { wrong } = await api.check({ code, entries });
      for (const placing of asked) this.#isRight.set(String(placing), !wrong.includes(placing[0]));
    }
  }

  /** Brings the strikes and the finish up to date, and tells what that changed. */
  score() {
    const { game } = this;
    const judged = game.unjudged.filter((placing) => this.isRight(placing) !== undefined);
    const wrong = judged.filter((placing) => !this.isRight(placing)).length;
    const strikes = Math.max(0, Math.min(wrong, STRIKES - game.strikes));
    game.unjudged = this.#unknown(game.unjudged);
    game.strikes += strikes;
    const finishes = !game.finished && game.unjudged.length === 0 && this.standing === "solved";
    if (finishes) {
      game.finished = true;
      game.clock.paused = false;
      // If the verdict for the third strike came only after the finish, count the game as played
      // on.
      game.playedOn ||= game.strikes >= STRIKES;
    }
    return { isNews: judged.length > 0 || finishes, strikes, finishes };
  }

  #unknown(/** @type {api.Placing[]} */ placings) {
    return placings.filter((placing) => this.isRight(placing) === undefined);
  }
}
