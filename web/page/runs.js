// The selected cell's two runs and, on request, their possible sets.

import * as api from "./api.js";
import { digitsOf, setOf } from "./digits.js";
import { element, make } from "./dom.js";
import { counted, messageOf, runName } from "./words.js";

/** @import { Run } from "./board.js" */
/** @import { Session } from "./session.js" */

/** @type {(run: Run, placed: number[], showsSets: boolean) => Promise<(Node | string)[]>} */
async function detail({ cells, sum }, placed, showsSets) {
  if (sum === null) return ["any different digits"];
  if (!showsSets) {
    const total = placed.reduce((all, digit) => all + digit, 0);
    return [counted(cells.length, "cell") + (total ? `, ${total} so far` : "")];
  }
  const held = placed.reduce((set, digit) => set | setOf(digit), 0);
  const sets = await api.sets(cells.length, sum, held);
  if (sets.length === 0) return ["no set has these digits"];
  const shown = (/** @type {number} */ digit) =>
    held & setOf(digit) ? make("b", {}, String(digit)) : String(digit);
  return sets.map((set) => make("span", { className: "set" }, ...digitsOf(set).map(shown)));
}

/** @param {Session} session */
export function mountRuns(session) {
  let wanted = "";
  session.addEventListener("change", async () => {
    const { game, selected, showsSets } = session;
    const runs = game.board.cells[selected].runs.map((run) => game.board.runs[run]);
    const placed = runs.map((run) => run.cells.map((cell) => game.entries[cell]));
    const key = JSON.stringify([runs, placed, showsSets]);
    if (key === wanted) return;
    wanted = key;
    const rows = runs.map(async (run, index) => {
      const parts = await detail(run, placed[index], showsSets).catch((e) => [messageOf(e)]);
      return [make("dt", {}, runName(run)), make("dd", showsSets ? { tabIndex: 0 } : {}, ...parts)];
    });
    const parts = (await Promise.all(rows)).flat();
    if (key === wanted) element("runs").replaceChildren(...parts);
  });
}
