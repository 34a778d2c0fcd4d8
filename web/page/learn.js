// How to play: the teaching board and the techniques, both as the engine tells them.

import * as api from "./api.js";
import { layOut } from "./board.js";
import { looksAt, withCellNames } from "./chain.js";
import { button, element, make } from "./dom.js";
import { Grid } from "./grid.js";
import { messageOf } from "./words.js";

const EMPTY = { entry: 0, notes: 0 };

async function main() {
  const { board, steps, techniques } = await api.lesson();
  for (const { level, name, summary } of techniques) {
    element(`${level}-techniques`).append(make("dt", {}, name), make("dd", {}, summary));
  }
  const teaching = layOut(board);
  new Grid(element("example"), teaching).paint(() => EMPTY, teaching.cells[0].runs);

  const grid = new Grid(element("lesson"), teaching);
  let page = 0;
  function turn(/** @type {number} */ pages) {
    page = (page + pages) % steps.length;
    const looks = looksAt(steps, page);
    const { technique, text, runs } = steps[page];
    grid.paint((cell) => looks.get(cell) ?? EMPTY, runs);
    element("lesson-title").textContent = technique;
    element("lesson-count").textContent = `${page + 1} of ${steps.length}`;
    element("lesson-text").replaceChildren(...withCellNames(text));
    button("lesson-back").disabled = page === 0;
    button("lesson-next").textContent = page === steps.length - 1 ? "Start again" : "Next";
  }
  button("lesson-back").onclick = () => turn(-1);
  button("lesson-next").onclick = () => turn(1);
  turn(0);
}

main().catch((error) => (element("lesson-text").textContent = messageOf(error)));
