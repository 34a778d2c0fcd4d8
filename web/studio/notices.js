// Whether the book is saved, and the banners that ask the author something or offer a way back.

import { button, element, find, setText } from "../dom.js";
import * as host from "./host.js";
import { keyAt, titleIn } from "./key-names.js";
import { describe } from "./refusal.js";

/** @import { Editor } from "./editor.js" */
/** @import { Problem } from "./types.js" */
/** @import { Key } from "./wire.js" */

/** More would push the question's buttons off a phone's screen. */
const MOST_RANGES = 6;

/** @type {(id: string, problem: Problem | null, ...opening: string[]) => void} */
function showBanner(id, problem, ...opening) {
  element(id).hidden = !problem;
  if (!problem) return;
  const [place, nodes] = [element(`${id}-text`), describe(problem)];
  // An alert that is filled again is read aloud again.
  const text = [...opening, ...nodes.map((node) => node.textContent)].join("");
  if (place.textContent !== text) place.replaceChildren(...opening, ...nodes);
}

/** @type {(editor: Editor, keys: Key[]) => string} */
function conflictInWords({ conflict, clash }, keys) {
  const where = host.inBrowser ? "in another tab" : "outside this page";
  if (conflict?.seed === null) return `This book was deleted ${where}.`;
  const label = clash && keyAt(keys, clash.path)?.label;
  if (!clash || !label) return `A setting that you changed was also changed ${where}.`;
  const to = (/** @type {unknown} */ it) =>
    typeof it === "string" ? ` to “${it.replace(/(?<=^.{60}).+/su, "…")}”` : "";
  return `You changed “${label}”${to(clash.first)}, and it was also changed ${where}${to(clash.second)}.`;
}

/** @type {(editor: Editor, keys: Key[]) => void} */
function show(editor, keys) {
  const { problem, dropping, conflict, saveProblem } = editor;
  const unsaved = conflict || saveProblem ? "Not saved" : "Saving…";
  setText(element("saved"), editor.isSafe ? "Saved" : unsaved);
  element("saved").classList.toggle("in-browser", editor.isSafe && host.inBrowser);
  button("undo").ariaDisabled = String(!editor.canUndo);
  button("redo").ariaDisabled = String(!editor.canRedo);
  button("problem-undo").hidden =
    !problem || !editor.canTakeBack || Boolean(problem.isUnanswered && !problem.cancelled);
  button("drop-undo").hidden = !editor.canTakeBack;
  showBanner("refusal", editor.refusal?.isUnanswered && saveProblem ? null : editor.refusal);
  showBanner("unsaved", saveProblem, "Your last changes are not saved. ");

  // A book with a mistake has no preview to name it.
  const title =
    problem && (editor.values?.title ?? editor.shown?.preview.title ?? titleIn(editor.seed));
  if (title) setText(element("book-title"), title);
  if (title) document.title = `${title} · Kakuro studio`;

  element("dropping").hidden = !dropping || problem !== null;
  if (dropping) {
    const ranges = dropping.numbers.replaceAll("-", "–").split(" ");
    const more = ranges.length > MOST_RANGES ? " and others" : "";
    const numbers = ranges.slice(0, MOST_RANGES).join(", ") + more;
    const what = dropping.count === 1 ? "puzzle" : `${dropping.count} puzzles:`;
    setText(element("dropping-text"), `This change takes out ${what} ${numbers}.`);
  }

  element("conflict").hidden = !conflict;
  if (conflict) setText(element("conflict-text"), conflictInWords(editor, keys));
  button("use-theirs").hidden = conflict?.seed === null;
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

/** @type {(editor: Editor, keys: Key[]) => void} */
export function watchNotices(editor, keys) {
  placeBanners();
  button("save-retry").onclick = () => editor.retry();
  button("problem-undo").onclick = button("drop-undo").onclick = () => editor.takeBack();
  button("refusal-close").onclick = () => editor.report(null);
  button("drop").onclick = () => editor.agreeToDrop();
  button("use-theirs").onclick = () => editor.resolve("theirs");
  button("use-mine").onclick = () => editor.resolve("mine");
  editor.on("state", () => show(editor, keys));
}

/** Refuses work that must wait for the answer to a banner's question. */
export function needAnswers(/** @type {Editor} */ { dropping, conflict }) {
  if (dropping) throw new Error("first answer the question about taking puzzles out");
  if (conflict) throw new Error("first choose which version of the book to keep");
}
