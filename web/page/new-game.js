// Choosing a size and a level.

import * as api from "./api.js";
import { element, make } from "./dom.js";
import { Starter } from "./starter.js";
import { levelName, sizeName } from "./words.js";

/** @type {(name: string, value: string, label: string) => HTMLLabelElement} */
const option = (name, value, label) =>
  make("label", {}, make("input", { type: "radio", name, value }), label);

/**
 * @param {import("./session.js").Session} session
 * @param {api.Choices} choices
 */
export function mountNewGame(session, { sizes, levels }) {
  const starter = new Starter(session, "new-game");
  element("sizes").append(...sizes.map((size) => option("size", size, sizeName(size))));
  element("levels").append(...levels.map((level) => option("level", level, levelName(level))));
  const [size, level] = [starter.field("size"), starter.field("level")];

  for (const opener of document.querySelectorAll(".open-new-game")) {
    opener.addEventListener("click", () => {
      const { board } = session.game;
      size.value = sizes.find((each) => each === `${board.cols}x${board.rows}`) ?? sizes[1];
      level.value = levels.find((each) => each === board.level) ?? levels[0];
      starter.open();
    });
  }
  starter.form.onsubmit = (event) => {
    event.preventDefault();
    void starter.start(() => api.newBoard(size.value, level.value));
  };
}
