// One puzzle up close: its rating, its techniques and its solution, and swapping it.

import { button, dialog, element, make, setText } from "../dom.js";
import { ask } from "./library.js";
import { needAnswers } from "./notices.js";
import { picture } from "./pictures.js";
import { describe, problemOf } from "./refusal.js";

/** @import { Editor } from "./editor.js" */

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "full", timeZone: "UTC" });

/** @type {(editor: Editor, number: number) => Promise<void>} */
async function fill(editor, number) {
  if (!editor.shown) return;
  const { draft, preview } = editor.shown;
  const it = await ask({ ask: "puzzle", draft, edition: preview.edition, number });
  element("puzzle-boards").replaceChildren(
    await picture(it.board, "The puzzle"),
    await picture(it.solution, "Its solution"),
  );
  const { date } = preview.puzzles[number - preview.sections[0].first];
  const facts = [it.level, it.size.replace("x", " × "), `rating ${it.rating} of 10`];
  if (date) facts.unshift(DAY.format(new Date(date)));
  setText(element("puzzle-facts"), facts.join(" · "));
  const row = (/** @type {[string, number]} */ [name, times]) =>
    make("li", {}, name, make("span", { className: "count" }, ` ×${times}`));
  element("puzzle-techniques").replaceChildren(...it.techniques.map(row));
}

/** @type {(editor: Editor, number: number) => Promise<void>} */
export async function showPuzzle(editor, number) {
  const [problem, swap] = [element("puzzle-problem"), button("swap")];
  const attempt = async (/** @type {() => Promise<void>} */ work) => {
    problem.replaceChildren();
    await work().catch((error) => problem.replaceChildren(...describe(problemOf(error), false)));
  };
  setText(element("puzzle-title"), `Puzzle ${number}`);
  setText(element("swap-status"), "");
  swap.onclick = async () => {
    if (swap.ariaDisabled === "true") return;
    swap.ariaDisabled = "true";
    setText(element("swap-status"), "Making another…");
    await attempt(async () => {
      await editor.settle();
      if (editor.problem) throw new Error("mend the book's problem first");
      needAnswers(editor);
      await editor.swap([number], editor.edition);
      await fill(editor, number);
    });
    setText(element("swap-status"), problem.hasChildNodes() ? "" : "Swapped. Undo brings it back.");
    swap.ariaDisabled = "false";
  };
  await attempt(() => fill(editor, number));
  const shown = dialog("puzzle");
  // A swap redraws the page, and with it the button that opened this.
  shown.onclose = () => document.activeElement === document.body && element("desk").focus();
  shown.showModal();
}
