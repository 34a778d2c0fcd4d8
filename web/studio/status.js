// What is always in view: the book's facts and checks, whether it is saved, and what needs an answer.

import { button, element, find, make, setText } from "../dom.js";
import * as host from "./host.js";
import { mendButtons } from "./mends.js";
import { showProgress } from "./progress.js";
import { describe, sentence } from "./refusal.js";

/** @import { Editor } from "./editor.js" */
/** @import { Problem } from "./types.js" */
/** @import { Catalog, Preview } from "./wire.js" */

/** @type {(editor: Editor, catalog: Catalog, nameOf: (problem: Problem) => string, reveal: (problem: Problem) => void) => void} */
export function watchStatus(editor, catalog, nameOf, reveal) {
  const editions = find("#edition", HTMLSelectElement);
  editions.onchange = () => editor.showEdition(editions.value || null);
  button("cancel").onclick = host.cancel;
  button("problem-show").onclick = () => editor.problem && reveal(editor.problem);
  button("problem-retry").onclick = () => editor.retry();
  editor.on("state", () => showState(editor, catalog, nameOf));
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
function showFacts({ title, puzzles, facts, details, checks, warnings }) {
  document.title = `${title} · Kakuro studio`;
  setText(element("book-title"), title);
  const fact = (/** @type {string[]} */ [name, text]) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, text));
  element("facts").replaceChildren(...[["Puzzles", `${puzzles.length}`], ...facts].map(fact));
  element("details").replaceChildren(...details.map(fact));
  const items = (/** @type {string[]} */ texts, /** @type {string} */ className) =>
    texts.map((text) => make("li", { className }, ...sentence(text)));
  element("check-list").replaceChildren(...items(warnings, "warned"), ...items(checks, "passed"));
}

/** @param {Editor} editor */
function showVerdict({ problem, shown }) {
  const { warnings = [], checks = [] } = shown?.preview ?? {};
  const warned = `${warnings.length} ${warnings.length === 1 ? "warning" : "warnings"}`;
  const passed = checks.length ? "Printer’s checks passed" : "Ready to print";
  setText(element("check-summary"), problem ? "Not checked" : warnings.length ? warned : passed);
  button("show-checks").className = problem ? "" : warnings.length ? "warned" : "passed";
  button("show-checks").disabled = problem !== null;
  button("show-checks").hidden = !shown;
}

/** @type {Map<string, Problem | null>} An alert is filled only once, or it would be read again. */
const told = new Map();

/** @type {(id: string, problem: Problem | null, nodes: (problem: Problem) => (Node | string)[]) => void} */
function tell(id, problem, nodes) {
  element(id).hidden = !problem;
  if (problem && told.get(id) !== problem) element(`${id}-text`).replaceChildren(...nodes(problem));
  told.set(id, problem);
}

/** @type {(editor: Editor, catalog: Catalog, nameOf: (problem: Problem) => string) => void} */
function showState(editor, catalog, nameOf) {
  const { problem, progress } = editor;
  element("workbench").ariaBusy = String(editor.isBusy);
  element("workbench").classList.toggle("outdated", problem !== null);

  showVerdict(editor);
  showProgress(element("working"), progress ?? { stage: "Setting pages", done: 0, total: 0 });

  if (problem && told.get("problem") !== problem) {
    element("problem-mends").replaceChildren(...mendButtons(problem, editor, catalog));
  }
  tell("problem", problem, (it) =>
    it.cancelled
      ? ["You stopped this before its pages were made."]
      : describe({ ...it, place: nameOf(it) || it.place }),
  );
  const hasPlace = Boolean(problem?.key || problem?.line);
  button("problem-show").hidden = !hasPlace;
  button("problem-retry").hidden = hasPlace;
}
