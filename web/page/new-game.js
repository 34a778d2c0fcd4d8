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
export function mountNewGame(session, { sizes }) {
  const starter = new Starter(session, "new-game");
  const levels = [...new Set(sizes.flatMap((choice) => choice.levels))];
  element("sizes").append(...sizes.map(({ size }) => option("size", size, sizeName(size))));
  element("levels").append(...levels.map((level) => option("level", level, levelName(level))));
  const [size, level] = [starter.field("size"), starter.field("level")];

  function offerLevels() {
    const offered = sizes.find((choice) => choice.size === size.value)?.levels ?? [];
    for (const radio of element("levels").querySelectorAll("input")) {
      radio.disabled = !offered.includes(radio.value);
    }
    if (!offered.includes(level.value)) level.value = offered[offered.length - 1];
  }

  for (const opener of document.querySelectorAll(".open-new-game")) {
    opener.addEventListener("click", () => {
      const { board } = session.game;
      // A value that no button has leaves the one before it.
      for (const value of [sizes[1].size, `${board.cols}x${board.rows}`]) size.value = value;
      level.value = board.level;
      offerLevels();
      starter.open();
    });
  }
  starter.form.onchange = offerLevels;
  starter.form.onsubmit = (event) => {
    event.preventDefault();
    void starter.start(() => api.newBoard(size.value, level.value));
  };
}
