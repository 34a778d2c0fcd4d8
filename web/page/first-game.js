// Which game the page opens with.

import { isEmbedded, linkedCode, wantsDaily } from "./address.js";
import * as api from "./api.js";
import { layOut } from "./board.js";
import { copyEarlierGame } from "./earlier-game.js";
import { Game } from "./game.js";
import { USUAL_SIZE } from "./new-game.js";
import { lastCode } from "./shelf.js";
import { sleep } from "./sleep.js";
import { say } from "./words.js";

/** @import { Days } from "./days.js" */

/** How long a visitor waits for today's puzzle, if there is another to play meanwhile. */
const DAILY_WAIT_MS = 2500;

/** A link or a save that is at fault does not stop the page. */
function asFault(/** @type {Error} */ error) {
  if (error instanceof api.Unreachable || isEmbedded) throw error;
  return error;
}

/** @type {(board: api.WireBoard) => Game} It gives way to any game that is stored for the board. */
const gameOf = (board) => new Game(layOut(board), "relaxed");

/** Today's puzzle. Someone who asked for the daily gets the latest, until today's is published. */
async function dailyCode(/** @type {Days} */ days) {
  if (!days.choices.today) {
    const patience = sleep(DAILY_WAIT_MS);
    const hasNothingElse = wantsDaily && !days.choices.latest;
    await (hasNothingElse ? days.refreshing : Promise.race([days.refreshing, patience]));
  }
  return wantsDaily ? days.choices.latest : days.choices.today;
}

/**
 * @param {Days} days
 * @returns {Promise<{ game: Game, badLink?: Error, settle?: () => void }>} `settle` is to be called
 *   once the game has been stored or given up.
 */
export async function firstGame(days) {
  const earlier = copyEarlierGame();
  const asked = linkedCode || (wantsDaily && (await dailyCode(days)));
  const linked = asked ? await api.importBoard(asked).catch(asFault) : undefined;
  if (linked && !(linked instanceof Error)) {
    const game = linked.code === earlier?.code && (await earlier?.open().catch(() => null));
    return game ? { game, settle: earlier?.settle } : { game: gameOf(linked) };
  }
  if (isEmbedded) throw new Error(say("noDaily"));

  const game = await earlier?.open().catch(asFault);
  if (game instanceof Game) return { game, badLink: linked, settle: earlier?.settle };
  const code = lastCode() ?? (await dailyCode(days));
  const last = code ? await api.importBoard(code).catch(asFault) : null;
  const board = last && !(last instanceof Error) ? last : await api.newBoard(USUAL_SIZE, "easy");
  return { game: gameOf(board), badLink: linked };
}
