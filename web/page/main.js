// Opens the first game, and connects the parts of the page to it.

import { forgetPuzzle, isEmbedded, linkedCode, wantsDaily } from "./address.js";
import * as api from "./api.js";
import { mountCalendar } from "./calendar.js";
import { mountConflict } from "./conflict.js";
import { mountControls } from "./controls.js";
import { Days } from "./days.js";
import { button, element } from "./dom.js";
import { mountFiles, mountImport, mountShare, showBadLink } from "./exchange.js";
import { firstGame } from "./first-game.js";
import { mountGameList } from "./game-list.js";
import { Games } from "./games.js";
import { mountHint } from "./hint.js";
import { drawIcons } from "./icons.js";
import { mountMenu } from "./menu.js";
import { mountNewGame } from "./new-game.js";
import { mountNotices } from "./notices.js";
import { mountPrint } from "./print.js";
import { mountRecord } from "./record.js";
import { mountRuns } from "./runs.js";
import { startPage } from "./start-page.js";
import { mountTable } from "./table.js";
import { say } from "./words.js";

async function main() {
  drawIcons();
  const days = new Days(await api.choices());
  void days.refresh();
  const { game, badLink, settle } = await firstGame(days);
  const games = new Games(game);
  const { session, current: first } = games;

  element("loading").hidden = true;
  element("table").hidden = element("navigation").hidden = false;
  // The hint's card goes first: the table takes the focus back from it once it has closed.
  const parts = [mountHint, mountControls, mountTable, mountRuns];
  for (const mount of [...parts, mountShare, mountPrint, mountRecord]) mount(session);
  for (const mount of [mountMenu, mountImport, mountFiles, mountGameList, mountConflict]) {
    mount(games);
  }
  mountNewGame(games, days.choices);
  for (const mount of [mountCalendar, mountNotices]) mount(games, days);
  games.addEventListener("change", () => first.failure || first.rival !== null || settle?.());
  games.show();

  // Where nothing is stored, only the address brings the puzzle back.
  if (!isEmbedded && !first.failure) forgetPuzzle();
  if (badLink) showBadLink(badLink);
  if (wantsDaily && !game.board.date) session.say(say("noDaily"));
  else if (!game.isBegun) session.say(say(linkedCode && !badLink ? "welcomeReader" : "welcome"));
}

document.body.classList.toggle("embedded", isEmbedded);
for (const closer of document.querySelectorAll("dialog .close")) {
  closer.addEventListener("click", () => closer.closest("dialog")?.close());
}
void startPage(main, (message) => {
  element("loading-text").textContent = message;
  button("retry").hidden = false;
});
