// Choosing a size and a level.

import * as api from "./api.js";
import { element, make } from "./dom.js";
import { Starter } from "./starter.js";
import { sizeName } from "./words.js";

export const USUAL_SIZE = "8x8";

/** @type {(name: string, value: string, label: string) => HTMLLabelElement} */
const option = (name, value, label) =>
  make("label", {}, make("input", { type: "radio", name, value, required: true }), label);

/**
 * @param {import("./games.js").Games} games
 * @param {api.Choices} choices
 */
export function mountNewGame(games, { sizes, levels, levelNames }) {
  const starter = new Starter(games, "new-game");
  element("sizes").append(...sizes.map((size) => option("size", size, sizeName(size))));
  element("levels").append(...levels.map((id, rank) => option("level", id, levelNames[rank])));
  const [size, level] = [starter.field("size"), starter.field("level")];

  for (const opener of document.querySelectorAll(".open-new-game")) {
    opener.addEventListener("click", () => {
      const { board } = games.current.game;
      const same = `${board.cols}x${board.rows}`;
      size.value = sizes.includes(same) ? same : USUAL_SIZE;
      level.value = levels.includes(board.level) ? board.level : levels[0];
      starter.open();
    });
  }
  starter.form.onsubmit = (event) => {
    event.preventDefault();
    void starter.start((signal) => api.newBoard(size.value, level.value, signal));
  };
}
