// How to play: the teaching board, the sums and the techniques, all as the engine tells them.

import * as api from "./api.js";
import { layOut } from "./board.js";
import { digitsOf } from "./digits.js";
import { button, element, make } from "./dom.js";
import { Grid } from "./grid.js";
import { startPage } from "./start-page.js";
import { lookIn, wordsOf } from "./step.js";
import { say } from "./words.js";

/** @import { Look } from "./grid.js" */
/** @import { Phrase } from "./words.js" */

/** @type {Look} */
const EMPTY = { entry: 0, notes: 0 };

/** @type {(lesson: api.Lesson) => void} */
function showLesson({ board, steps }) {
  const teaching = layOut(board);
  new Grid(element("example"), teaching).paint(() => EMPTY, teaching.cells[0].runs);
  const grid = new Grid(element("lesson"), teaching);
  let page = 0;

  /** A cell keeps the digits that earlier steps left in it. */
  const lookOf = (/** @type {number} */ cell) =>
    steps
      .slice(0, page + 1)
      .reduce((was, step) => lookIn(step, cell, { entry: was.entry, notes: was.notes }), EMPTY);

  function turn(/** @type {number} */ pages) {
    page = (page + pages) % steps.length;
    grid.paint(lookOf, steps[page].runs);
    element("lesson-title").textContent = steps[page].technique;
    element("lesson-count").textContent = say("pageOf", { page: page + 1, pages: steps.length });
    element("lesson-text").replaceChildren(...wordsOf(steps[page]));
    button("lesson-back").disabled = page === 0;
    button("lesson-next").textContent = say(page === steps.length - 1 ? "startAgain" : "next");
  }
  button("lesson-back").onclick = () => turn(-1);
  button("lesson-next").onclick = () => turn(1);
  turn(0);
}

/** @type {(lesson: api.Lesson) => void} */
function showSums({ sums }) {
  for (const count of new Set(sums.map(([length]) => length))) {
    const sets = sums
      .filter(([length]) => length === count)
      .map(([, sum, set]) =>
        make("span", {}, make("strong", {}, String(sum)), ` = ${digitsOf(set).join("+")}`),
      );
    const head = make("th", { scope: "row" }, say("cells", { count }));
    element("sums").append(make("tr", {}, head, make("td", {}, ...sets)));
  }
}

/** @type {(lesson: api.Lesson) => void} */
function showLevels({ techniques }) {
  for (const [level, name] of new Map(techniques.map((each) => [each.level, each.levelName]))) {
    const list = techniques
      .filter((each) => each.level === level)
      .flatMap((each) => [make("dt", {}, each.name), make("dd", {}, each.summary)]);
    const needs = make("p", {}, say(/** @type {Phrase} */ (`${level}Needs`)));
    const parts = [make("h3", {}, name), needs, make("dl", {}, ...list)];
    element("levels").append(make("section", { className: "level" }, ...parts));
  }
}

async function main() {
  const lesson = await api.lesson();
  for (const show of [showLesson, showSums, showLevels]) show(lesson);
}

void startPage(main, (message) => {
  element("trouble-text").textContent = message;
  element("trouble").hidden = false;
});
