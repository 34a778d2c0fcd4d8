// What is always in view: the book's facts, and whether every edition of it can be made.

import { button, element, find, make, setText } from "../dom.js";
import { editionName } from "./checks.js";
import * as host from "./host.js";
import { mendButtons } from "./mends.js";
import { showProgress } from "./progress.js";
import { describe, sentence } from "./refusal.js";

/** @import { Checks } from "./checks.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Problem } from "./types.js" */
/** @import { Catalog, Preview } from "./wire.js" */

/** @type {(editor: Editor, checks: Checks, catalog: Catalog, nameOf: (problem: Problem) => string, reveal: (problem: Problem) => void) => void} */
export function watchStatus(editor, checks, catalog, nameOf, reveal) {
  const editions = find("#edition", HTMLSelectElement);
  editions.onchange = () => editor.showEdition(editions.value || null);
  button("cancel").onclick = host.cancel;
  button("problem-show").onclick = () => checks.problems[0] && reveal(checks.problems[0]);
  button("problem-retry").onclick = () => editor.retry();
  checks.watch(() => {
    showWork(editor, checks);
    showVerdict(editor, checks);
    showProblem(editor, checks, catalog, nameOf);
  });
  editor.on("preview", () => {
    if (!editor.shown) return;
    const { preview } = editor.shown;
    const option = (/** @type {string} */ name) =>
      new Option(name, name, false, name === preview.edition);
    editions.replaceChildren(new Option("Main edition", ""), ...preview.editions.map(option));
    editions.hidden = preview.editions.length === 0;
    showFacts(preview);
  });
}

/** @param {Preview} preview */
function showFacts({ title, puzzles, facts, details }) {
  document.title = `${title} · Kakuro studio`;
  setText(element("book-title"), title);
  const fact = (/** @type {string[]} */ [name, text]) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, text));
  element("facts").replaceChildren(...[["Puzzles", `${puzzles.length}`], ...facts].map(fact));
  element("details").replaceChildren(...details.map(fact));
}

/** @type {(editor: Editor, checks: Checks) => void} */
function showWork({ isBusy, problem, progress }, { isPending }) {
  element("workbench").ariaBusy = String(isBusy || (isPending && !problem));
  element("workbench").classList.toggle("outdated", problem !== null);
  const stage = isBusy ? "Setting pages" : "Checking the other editions";
  showProgress(element("working"), progress ?? { stage, done: 0, total: 0 });
}

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(editor: Editor, checks: Checks) => [className: string, text: string]} */
function verdict(
  { problem, saveProblem, dropping, shown, isBusy },
  { problems, warnings, isPending },
) {
  if ([saveProblem, ...problems].some((it) => it?.isUnanswered)) return ["", "Not checked"];
  if (problem) return ["failed", `${problem.edition ? "An edition" : "It"} cannot be made`];
  if (!shown) return ["", "Not checked"];
  const { editions, checks, isScreen } = shown.preview;
  const what = editions.length ? counted(problems.length, "edition") : "It";
  if (problems.length) return ["failed", `${what} cannot be made`];
  if (isPending || isBusy) return ["", "Checking…"];
  if (dropping) return ["warned", "Waiting for your answer"];
  if (warnings.length) return ["warned", counted(warnings.length, "warning")];
  if (editions.length === 1) return ["passed", "Both editions passed"];
  if (editions.length) return ["passed", `All ${editions.length + 1} editions passed`];
  if (checks.length) return ["passed", "Printer’s checks passed"];
  return ["passed", isScreen ? "Ready for a screen" : "Ready to print"];
}

/** @type {(editor: Editor, checks: Checks) => void} */
function showVerdict(editor, checks) {
  const [className, text] = verdict(editor, checks);
  setText(element("check-summary"), text);
  const [disabled, hidden] = [editor.problem !== null, !editor.shown];
  Object.assign(button("show-checks"), { className, disabled, hidden });
  const failures = checks.problems.map((it) => `${editionName(it.edition)}: ${it.cause}`);
  const passed = editor.shown?.preview.checks ?? [];
  const items = Object.entries({ failed: failures, warned: checks.warnings, passed }).flatMap(
    ([className, texts]) => texts.map((it) => make("li", { className }, ...sentence(it))),
  );
  element("check-list").replaceChildren(...items);
}

/** An alert is filled only when it has something new to say, or it would be read again. */
let told = "";

/** @type {(editor: Editor, checks: Checks, catalog: Catalog, nameOf: (problem: Problem) => string) => void} */
function showProblem(editor, checks, catalog, nameOf) {
  const [problem] = checks.problems;
  element("problem").hidden = !problem;
  if (told === (told = JSON.stringify(problem ?? null)) || !problem) return;
  const place = [nameOf(problem), problem.place].filter(Boolean).join(", ");
  const stopped = ["You stopped this before its pages were made."];
  const nodes = problem.cancelled ? stopped : describe({ ...problem, place });
  element("problem-text").replaceChildren(...nodes);
  const mends = mendButtons(problem, editor, catalog, () => checks.seed);
  element("problem-mends").replaceChildren(...mends);
  const hasPlace = Boolean(problem.key || problem.line);
  button("problem-show").hidden = !hasPlace;
  button("problem-retry").hidden = hasPlace;
}
