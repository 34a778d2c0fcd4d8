// Finds the first game to show, and connects the parts of the page to it.

import * as api from "./api.js";
import { mountAutosave, restore } from "./autosave.js";
import { layOut } from "./board.js";
import { mountCalendar } from "./calendar.js";
import { mountControls } from "./controls.js";
import { button, element } from "./dom.js";
import { mountFiles, mountImport, mountShare } from "./exchange.js";
import { Game } from "./game.js";
import { mountHint } from "./hint.js";
import { mountNewGame } from "./new-game.js";
import { mountPrint } from "./print.js";
import { mountRecord } from "./record.js";
import { mountRuns } from "./runs.js";
import { Session } from "./session.js";
import { mountTable } from "./table.js";
import { messageOf } from "./words.js";

/** A puzzle or a save that is at fault is passed over here; a dialog then says what is wrong. */
function passOver(/** @type {unknown} */ error) {
  if (error instanceof api.Unreachable) throw error;
  return null;
}

/** Today's puzzle if there is one, or a small easy one. */
async function welcomeBoard() {
  const { today, days } = await api.calendar();
  const hasToday = days.some(({ date }) => date === today);
  return hasToday ? api.dailyBoard(today) : api.newBoard("8x8", "easy");
}

async function main() {
  const code = new URLSearchParams(location.search).get("p");
  const [choices, saved] = await Promise.all([api.choices(), restore().catch(passOver)]);
  const shared = code === saved?.board.code ? null : code;
  const opened = shared && !saved?.isUnderWay && (await api.importBoard(shared).catch(passOver));
  const game =
    saved && !opened ? saved : new Game(layOut(opened || (await welcomeBoard())), "relaxed");
  if (code) history.replaceState(null, "", location.pathname);

  const session = new Session(game);
  element("loading").hidden = true;
  element("table").hidden = element("navigation").hidden = false;
  // The hint's card goes first: the table takes the focus back from it once it has closed.
  const parts = [mountHint, mountControls, mountTable, mountRuns, mountFiles, mountShare];
  for (const mount of [...parts, mountPrint, mountRecord]) mount(session);
  if (choices.hasDaily) mountCalendar(session);
  mountNewGame(session, choices);
  mountImport(session, opened ? null : shared);
  mountAutosave(session);
  if (saved && opened) session.start(game);
  else session.say(saved ? "" : "New here? The menu has How to play.");
}

element("menu").addEventListener("click", () => element("menu").hidePopover(), { capture: true });
for (const closer of document.querySelectorAll("dialog .close")) {
  closer.addEventListener("click", () => closer.closest("dialog")?.close());
}
button("retry").onclick = () => location.reload();
main().catch((error) => {
  element("loading-text").textContent = messageOf(error);
  button("retry").hidden = false;
});
