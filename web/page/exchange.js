// Puzzles and games coming in and going out: import, share links and saved files.

import * as api from "./api.js";
import { button, dialog, download, element, input } from "./dom.js";
import { fromSave, toSave } from "./save.js";
import { Starter } from "./starter.js";

/** @import { Session } from "./session.js" */

/** Several times the largest save. */
const FILE_LIMIT_MIB = 4;

/**
 * @param {Session} session
 * @param {string | null} offered A shared puzzle that waits for the player's word.
 */
export function mountImport(session, offered) {
  const starter = new Starter(session, "import");
  const open = (/** @type {string} */ text) => {
    starter.field("text").value = text;
    element("import-title").textContent = text ? "Open the shared puzzle?" : "Import a puzzle";
    starter.open();
  };
  button("open-import").onclick = () => open("");
  starter.form.onsubmit = (event) => {
    event.preventDefault();
    void starter.start(() => api.importBoard(starter.field("text").value));
  };
  if (offered) open(offered);
}

/** @param {Session} session */
export function mountFiles(session) {
  const starter = new Starter(session, "load");
  button("download").onclick = () => download("kakuro-game.json", toSave(session.game));
  button("open-load").onclick = () => {
    starter.form.reset();
    starter.open();
  };
  starter.form.onsubmit = (event) => {
    event.preventDefault();
    const [file] = input("load-file").files ?? [];
    void starter.resume(async () => {
      if (file.size <= FILE_LIMIT_MIB << 20) return fromSave(await file.text());
      throw new Error(`This file is over ${FILE_LIMIT_MIB} MiB, so it is not a saved game.`);
    });
  };
}

/** @param {Session} session */
export function mountShare(session) {
  const [link, copied] = [input("share-link"), element("share-copied")];
  for (const opener of document.querySelectorAll(".open-share")) {
    opener.addEventListener("click", () => {
      link.value = new URL(`./?p=${session.game.board.code}`, location.href).href;
      copied.textContent = "";
      dialog("share").showModal();
      link.select();
    });
  }
  button("share-copy").onclick = async () => {
    link.select();
    try {
      await navigator.clipboard.writeText(link.value);
      copied.textContent = "Copied.";
    } catch {
      // Browsers give the clipboard only to HTTPS and loopback pages.
      copied.textContent = "The link is selected: copy it from the box.";
    }
  };
}
