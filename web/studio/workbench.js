// The screen on which a book is edited: its form, its pages and its status, joined to one editor.

import { button, element } from "../dom.js";
import { sleep } from "../sleep.js";
import { Checks } from "./checks.js";
import { downloadCopy, downloadFiles } from "./download.js";
import { acceptDrops } from "./drop.js";
import { Editor } from "./editor.js";
import { Form } from "./form.js";
import * as host from "./host.js";
import { Intake } from "./intake.js";
import { watchNotices } from "./notices.js";
import { showPuzzle } from "./puzzle.js";
import { ramp } from "./ramp.js";
import { problemOf } from "./refusal.js";
import { SeedPanel } from "./seed-panel.js";
import { Spread } from "./spread.js";
import { watchStatus } from "./status.js";
import { turnToFile } from "./turn.js";

/** @import { KeptBook } from "./types.js" */
/** @import { Catalog } from "./wire.js" */

/** How soon a change from another tab or program is seen. */
const LOOK_MS = 1500;
/** How long the way to the list waits for work on the book. */
const LEAVE_MS = 5000;

/**
 * Shows the book that the host has open. `books` are the author's other books.
 * @type {(catalog: Catalog, books: KeptBook[], isNew: boolean) => Promise<void>}
 */
export async function openWorkbench(catalog, books, isNew) {
  const { seed, lock } = await host.load();
  const editor = new Editor({ seed: seed ?? "", lock });
  const checks = new Checks(editor);
  const spread = new Spread(editor, (number) => showPuzzle(editor, number));
  const intake = new Intake(editor, catalog, (path, file) => {
    form.turnTo(path);
    return turnToFile(editor, spread, path, file);
  });
  /** @type {Form} */
  const form = new Form({ editor, catalog, books, take: intake.take }, spread, checks);
  const seedPanel = new SeedPanel(editor);
  watchStatus(
    editor,
    checks,
    catalog,
    (problem) => form.nameOf(problem),
    (problem) => form.reveal(problem) || seedPanel.showLine(problem.line ?? 1),
  );
  watchNotices(editor, catalog.keys);
  editor.on("preview", () => {
    if (!editor.shown) return;
    form.ramp.replaceChildren(ramp(editor.shown.preview, (number) => spread.showPuzzle(number)));
  });
  acceptDrops(document.body, (files) => intake.take(files));
  button("undo").onclick = () => editor.undo();
  button("redo").onclick = () => editor.redo();
  button("get-files").onclick = () => downloadFiles(editor, catalog);
  button("get-copy").onclick = () =>
    downloadCopy(editor).catch((error) => editor.report(problemOf(error)));
  for (const shown of document.querySelectorAll("[data-in-browser]")) {
    shown.toggleAttribute("hidden", !host.inBrowser);
  }

  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    // While words are typed, the browser undoes them.
    if (document.querySelector("textarea:focus, input[type=text]:focus, dialog[open]")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) editor.redo();
    else editor.undo();
  });
  // Some boxes, such as an edition's name, take effect only when they are left.
  addEventListener("pagehide", () => /** @type {HTMLElement} */ (document.activeElement).blur());
  addEventListener("beforeunload", (event) => editor.isSafe || event.preventDefault());
  // The list must find the last edit's puzzles in the lock. Long work goes on at the next visit.
  element("all-books").onclick = async (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    await Promise.race([editor.settle(), sleep(LEAVE_MS)]);
    location.assign("./");
  };
  if (!host.inBrowser) addEventListener("focus", () => editor.refresh());
  // A host that has gone is reported by the next edit.
  setInterval(() => document.hidden || editor.lookForChanges().catch(() => {}), LOOK_MS);
  element("workbench").hidden = false;
  await editor.open(isNew);
}
