// The print sheet: a snapshot of the board, drawn by the engine as it draws a book's.
//
// The browser's own Print command gives no time to ask the engine for a picture, so one of the
// empty board is always kept ready.

import * as api from "./api.js";
import { button, dialog, element, find, input } from "./dom.js";
import { Grid } from "./grid.js";
import { openDialog } from "./taps.js";
import { boardName, dateName, messageOf } from "./words.js";

/** @param {import("./session.js").Session} session */
export function mountPrint(session) {
  const [letter, entries, notes] = ["print-letter", "print-entries", "print-notes"].map(input);
  const picture = find("#sheet-board", HTMLImageElement);
  const pageRule = new CSSStyleSheet();
  document.adoptedStyleSheets = [pageRule];
  letter.checked = /-(US|CA|MX|PH)$/.test(navigator.language);
  input("print-a4").checked = !letter.checked;
  let snapshot = { code: "", entries: "", notes: [0] };
  /** What the picture shows, or is about to. */
  let drawn = "";

  async function draw() {
    const paper = letter.checked ? "letter" : "a4";
    element("sheet").dataset.paper = paper;
    pageRule.replaceSync(`@page { size: ${paper} portrait; margin: 0 }`);
    const digits = entries.checked ? snapshot.entries : snapshot.entries.replace(/./g, "0");
    const position = { code: snapshot.code, entries: digits };
    const marks = notes.checked ? snapshot.notes : [];
    const wanted = JSON.stringify([position, marks]);
    if (wanted === drawn) return;
    drawn = wanted;
    // Until the new picture is here, the old one may show what has just been switched off.
    picture.hidden = button("print-now").disabled = true;
    picture.onload = null;
    try {
      const svg = await api.sheet(position, marks);
      if (wanted !== drawn) return;
      element("print-problem").textContent = "";
      URL.revokeObjectURL(picture.src);
      picture.onload = () => (picture.hidden = button("print-now").disabled = false);
      picture.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    } catch (error) {
      if (wanted !== drawn) return;
      drawn = "";
      element("print-problem").textContent = messageOf(error);
      if (error instanceof api.Unreachable) setTimeout(draw, api.RETRY_MS);
    }
  }

  function reset() {
    const { board, position, isFull } = session.game;
    snapshot = { ...position, notes: [...session.game.notes] };
    entries.checked = notes.checked = false;
    // The entries of a full board may be the answer, which is never printed.
    entries.disabled = isFull && session.standing !== "wrong";
    const day = board.date ? ` · ${dateName(board.date)}` : "";
    element("sheet-name").textContent = boardName(board) + day;
    element("sheet").style.setProperty("--cols", String(board.cols));
    void draw();
  }

  session.addEventListener("change", () => session.game.board.code === snapshot.code || reset());
  // If the picture has not come, the browser's own Print command gets the page's own drawing.
  addEventListener("beforeprint", () => {
    if (!picture.hidden) return;
    new Grid(element("sheet-grid"), session.game.board).paint(() => ({ entry: 0, notes: 0 }), []);
  });
  addEventListener("afterprint", () => element("sheet-grid").replaceChildren());
  dialog("print").onclose = reset;
  element("print-options").onchange = draw;
  button("print-now").onclick = () => print();
  button("open-print").onclick = () => {
    reset();
    openDialog(dialog("print"));
  };
}
