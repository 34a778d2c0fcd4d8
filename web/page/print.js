// The print sheet: a snapshot of the board, drawn by the server as it draws a book's.

import * as api from "./api.js";
import { button, dialog, element, find, input } from "./dom.js";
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
  let latest = 0;

  async function draw() {
    const paper = letter.checked ? "letter" : "a4";
    element("sheet").dataset.paper = paper;
    pageRule.replaceSync(`@page { size: ${paper} portrait; margin: 0 }`);
    // Until the new picture is here, the old one may show what has just been switched off.
    picture.hidden = button("print-now").disabled = true;
    element("print-problem").textContent = "";
    const digits = entries.checked ? snapshot.entries : snapshot.entries.replace(/./g, "0");
    const position = { code: snapshot.code, entries: digits };
    const request = ++latest;
    try {
      const svg = await api.sheet(position, notes.checked ? snapshot.notes : []);
      if (request !== latest) return;
      URL.revokeObjectURL(picture.src);
      picture.src = URL.createObjectURL(svg);
    } catch (error) {
      element("print-problem").textContent = messageOf(error);
    }
  }

  picture.onload = () => (picture.hidden = button("print-now").disabled = false);
  element("print-options").onchange = draw;
  button("print-now").onclick = () => print();
  button("open-print").onclick = () => {
    const { game } = session;
    const { board } = game;
    snapshot = { ...game.position, notes: [...game.notes] };
    entries.checked = notes.checked = false;
    // The entries of a finished board are the answer, which is never printed.
    entries.disabled = game.isFull && game.finished;
    const day = board.date ? ` · ${dateName(board.date)}` : "";
    element("sheet-name").textContent = boardName(board) + day;
    element("sheet").style.setProperty("--cols", String(board.cols));
    dialog("print").showModal();
    void draw();
  };
}
