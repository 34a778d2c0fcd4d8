// Your games: each stored game with a small picture, to go on with, start again or remove.

import * as api from "./api.js";
import { layOut } from "./board.js";
import { button, dialog, element, make } from "./dom.js";
import { openStored } from "./kept-game.js";
import { openDialog } from "./taps.js";
import { boardName, dateName, messageOf, progressName, say } from "./words.js";

/** @import { Game } from "./game.js" */
/** @import { Games } from "./games.js" */

/** The engine is asked for each game's board, so only this many are drawn at a time. */
const PAGE = 12;

/** @type {(game: Game) => HTMLCanvasElement} A pixel for each square, which the style enlarges. */
function pictureOf(game) {
  const { cols, rows, cells, outside } = game.board;
  const canvas = make("canvas", { width: cols, height: rows, ariaHidden: "true" });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#33415c";
  pen.fillRect(0, 0, cols, rows);
  for (const [row, col] of outside) pen.clearRect(col, row, 1, 1);
  cells.forEach(({ row, col }, cell) => {
    pen.fillStyle = game.finished ? "#8fe6cf" : game.digitIn(cell) ? "#7fa4f5" : "#fff";
    pen.fillRect(col, row, 1, 1);
  });
  return canvas;
}

/** @type {(games: Games, game: Game) => boolean} As it is now: another tab may have played on. */
function isUnderWay(games, { board }) {
  const { game, rival } = games.find(board);
  return rival !== null || (game.isBegun && !game.finished);
}

/** @type {(games: Games, game: Game) => boolean} Asks first, if that would erase unfinished moves. */
export function offerRestart(games, game) {
  const isAgreed = !isUnderWay(games, game) || confirm(say("restartAsk"));
  if (isAgreed) games.restart(game);
  return isAgreed;
}

/** @param {Games} games */
export function mountGameList(games) {
  const [list, more, shelf] = [element("game-list"), button("more-games"), dialog("games")];
  /** @type {string[]} The games that are not yet in the list. */
  let rest = [];

  /** @type {(item: HTMLElement, code: string, mustAsk: () => boolean) => HTMLElement} */
  function removeButton(item, code, mustAsk) {
    const onclick = () => {
      if (mustAsk() && !confirm(say("removeAsk"))) return;
      games.remove(code);
      item.remove();
      drawEnd();
    };
    return make("button", { className: "quiet", onclick }, say("remove"));
  }

  /** @type {(item: HTMLElement, code: string) => Promise<void>} */
  async function fill(item, code) {
    try {
      const kept = games.find(layOut(await api.importBoard(code)));
      // It throws if the stored game cannot be read.
      const game = kept.rival === null ? kept.game : openStored(kept.rival, kept.game.board);
      const { date } = game.board;
      const day = date ? [say("dailyOf", { date: dateName(date, { dateStyle: "medium" }) })] : [];
      const lines = [...day, progressName(game)].map((line) => make("small", {}, line));
      const words = make("span", {}, make("strong", {}, boardName(game.board)), ...lines);
      const open = make("button", { className: "game" }, pictureOf(game), words);
      if (kept === games.current) open.ariaCurrent = "true";
      open.onclick = () => {
        shelf.close();
        games.show(kept);
      };
      const again = make("button", { className: "quiet" }, say("startAgain"));
      again.disabled = !game.isBegun;
      again.onclick = () => offerRestart(games, game) && shelf.close();
      const remove = removeButton(item, code, () => isUnderWay(games, game));
      item.replaceChildren(open, again, remove);
    } catch (error) {
      const problem = make("p", { className: "problem" }, messageOf(error));
      const isLost = error instanceof api.Unreachable;
      item.replaceChildren(problem, ...(isLost ? [] : [removeButton(item, code, () => true)]));
    }
    item.ariaBusy = null;
  }

  function drawEnd() {
    more.hidden = rest.length === 0;
    element("no-games").hidden = rest.length + list.children.length > 0;
  }

  function showMore() {
    for (const code of rest.splice(0, PAGE)) {
      void fill(list.appendChild(make("li", { ariaBusy: "true" })), code);
    }
    drawEnd();
  }

  more.onclick = showMore;
  button("open-games").onclick = () => {
    rest = games.codes;
    list.replaceChildren();
    showMore();
    openDialog(shelf);
  };
  button("restart").onclick = () => offerRestart(games, games.current.game);
}
