// Puzzles and games coming in and going out: import, share links and saved files.

import * as api from "./api.js";
import { button, dialog, download, element, input } from "./dom.js";
import { showRefusal } from "./refusal.js";
import { loadSave, toSave } from "./save.js";
import { Starter } from "./starter.js";
import { openDialog } from "./taps.js";
import { say } from "./words.js";

/** @import { Games } from "./games.js" */
/** @import { Session } from "./session.js" */

/** Several times the largest save. */
const FILE_LIMIT_MIB = 4;

/** @param {Games} games */
export function mountImport(games) {
  const starter = new Starter(games, "import");
  button("open-import").onclick = () => {
    starter.form.reset();
    starter.open();
  };
  starter.form.onsubmit = (event) => {
    event.preventDefault();
    void starter.start((signal) => api.importBoard(starter.field("text").value, signal));
  };
}

/** Says what is wrong with the link that the page was opened by. */
export function showBadLink(/** @type {Error} */ error) {
  openDialog(dialog("bad-link"));
  showRefusal(dialog("bad-link"), error);
}

/** @param {Games} games */
export function mountFiles(games) {
  const starter = new Starter(games, "load");
  button("download").onclick = () => download("kakuro-game.json", toSave(games.current.game));
  button("open-load").onclick = () => {
    starter.form.reset();
    starter.open();
  };
  starter.form.onsubmit = async (event) => {
    event.preventDefault();
    const [file] = input("load-file").files ?? [];
    const game = await starter.attempt(async (signal) => {
      if (file.size <= FILE_LIMIT_MIB << 20) return loadSave(await file.text(), signal);
      throw new Error(say("notASave"));
    });
    if (!game || (games.wouldReplaceUnsaved(game) && !confirm(say("replaceAsk")))) return;
    starter.dialog.close();
    games.load(game);
  };
}

/** @param {Session} session */
export function mountShare(session) {
  const [link, copied] = [input("share-link"), element("share-copied")];
  for (const opener of document.querySelectorAll(".open-share")) {
    opener.addEventListener("click", () => {
      link.value = new URL(`./?p=${session.game.board.code}`, location.href).href;
      copied.textContent = "";
      openDialog(dialog("share"));
      link.select();
    });
  }
  button("share-copy").onclick = async () => {
    link.select();
    try {
      await navigator.clipboard.writeText(link.value);
      copied.textContent = say("copied");
    } catch {
      // Browsers give the clipboard only to HTTPS and loopback pages.
      copied.textContent = say("copyByHand");
    }
  };
}
