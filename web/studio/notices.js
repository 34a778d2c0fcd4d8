// Whether the book is saved, and the banners that ask the author something or offer a way back.

import { button, element, find, setText } from "../dom.js";
import * as host from "./host.js";
import { describe } from "./refusal.js";

/** @import { Editor } from "./editor.js" */
/** @import { Problem } from "./types.js" */

/** @type {(id: string, problem: Problem | null, ...opening: string[]) => void} */
function showBanner(id, problem, ...opening) {
  element(id).hidden = !problem;
  if (!problem) return;
  const [place, nodes] = [element(`${id}-text`), describe(problem)];
  // An alert that is filled again is read aloud again.
  const text = [...opening, ...nodes.map((node) => node.textContent)].join("");
  if (place.textContent !== text) place.replaceChildren(...opening, ...nodes);
}

/** @param {Editor} editor */
function show(editor) {
  const { problem, dropping, conflict, saveProblem } = editor;
  const saved = host.inBrowser ? "Saved in this browser" : "Saved";
  const unsaved = conflict || saveProblem ? "Not saved" : "Saving…";
  setText(element("saved"), editor.isSaved ? saved : unsaved);
  button("undo").ariaDisabled = String(!editor.canUndo);
  button("redo").ariaDisabled = String(!editor.canRedo);
  button("problem-undo").hidden =
    !problem || !editor.canTakeBack || Boolean(problem.isUnanswered && !problem.cancelled);
  button("drop-undo").hidden = !editor.canTakeBack;
  showBanner("refusal", editor.refusal);
  showBanner("unsaved", saveProblem, "Your last changes are not saved. ");

  // A book with a mistake has no preview to name it.
  const title = problem && (editor.values?.title ?? editor.shown?.preview.title);
  if (title) setText(element("book-title"), title);
  if (title) document.title = `${title} · Kakuro studio`;

  element("dropping").hidden = !dropping || problem !== null;
  if (dropping) {
    const numbers = dropping.numbers.replaceAll(" ", ", ").replaceAll("-", "–");
    const what = dropping.count === 1 ? "puzzle" : `${dropping.count} puzzles:`;
    setText(element("dropping-text"), `This change takes out ${what} ${numbers}.`);
  }

  element("conflict").hidden = !conflict;
  const isGone = conflict?.seed === null;
  const where = host.inBrowser ? "in another tab" : "outside this page";
  const what = isGone ? "This book was deleted" : "A setting that you changed was also changed";
  setText(element("conflict-text"), `${what} ${where}.`);
  button("use-theirs").hidden = isGone;
}

/** On a narrow screen the pages scroll out of view, so the banners stand under the header. */
function placeBanners() {
  const narrow = matchMedia("(width < 56rem)");
  const place = () =>
    narrow.matches
      ? find("#workbench > header", HTMLElement).after(element("notices"))
      : element("stage").prepend(element("notices"));
  narrow.onchange = place;
  place();
}

/** @param {Editor} editor */
export function watchNotices(editor) {
  placeBanners();
  button("save-retry").onclick = () => editor.retry();
  button("problem-undo").onclick = button("drop-undo").onclick = () => editor.takeBack();
  button("refusal-close").onclick = () => editor.report(null);
  button("drop").onclick = () => editor.agreeToDrop();
  button("use-theirs").onclick = () => editor.resolve("theirs");
  button("use-mine").onclick = () => editor.resolve("mine");
  editor.on("state", () => show(editor));
}
