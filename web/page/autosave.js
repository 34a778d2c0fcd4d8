// Keeping the game in the browser, without ever writing over a copy that the player has not seen.

import { Clock } from "./clock.js";
import { button, dialog, download, element } from "./dom.js";
import { fromSave, parseJson, toSave } from "./save.js";
import * as storage from "./storage.js";
import { boardName, counted, duration, messageOf } from "./words.js";

/** @import { Game } from "./game.js" */
/** @import { Session } from "./session.js" */

/** The stored save that this tab last opened or wrote. */
let known = /** @type {string | null} */ (null);

/** The stored game, if there is one. */
export async function restore() {
  const text = storage.read("save");
  if (text === null) return null;
  const game = await openStored(text);
  known = text;
  return game;
}

/** The clock is stored apart, so that time passing in one tab is no change to the save. */
async function openStored(/** @type {string} */ text) {
  const game = await fromSave(text);
  const { code, ms, paused } = parseJson(storage.read("clock")) ?? {};
  if (code === game.board.code && ms >= game.clock.ms && !game.finished) {
    game.clock = new Clock(Number(ms), paused === true);
  }
  return game;
}

/** @type {(game: Game) => string} */
function summary(game) {
  const filled = `${game.entries.filter(Boolean).length} of ${game.entries.length} filled`;
  const noted = game.notes.filter(Boolean).length;
  const notes = noted ? [`notes in ${counted(noted, "cell")}`] : [];
  return [boardName(game.board), filled, ...notes, duration(game.clock.ms)].join(" · ");
}

/** @param {Session} session */
export function mountAutosave(session) {
  const conflict = dialog("conflict");
  /** The stored copy that the dialog shows, and so the only one that a choice may replace. */
  let reviewed = { text: "", game: /** @type {Game | null} */ (null) };

  const foreignCopy = () => {
    const stored = storage.read("save");
    return stored === known ? null : stored;
  };

  /** @type {(text: string, notice?: string) => Promise<void>} */
  async function review(text, notice = "") {
    const copy = (reviewed = { text, game: /** @type {Game | null} */ (null) });
    element("conflict-notice").textContent = notice;
    element("conflict-ours").textContent = summary(session.game);
    element("conflict-theirs").textContent = "Reading…";
    button("conflict-use").disabled = button("conflict-keep").disabled = true;
    conflict.showModal();
    const told = await openStored(text).then((game) => summary((copy.game = game)), messageOf);
    element("conflict-theirs").textContent = told;
    button("conflict-use").disabled = !copy.game;
    button("conflict-keep").disabled = false;
  }

  function notice() {
    const foreign = foreignCopy();
    if (foreign !== null && !conflict.open) void review(foreign);
    return foreign !== null;
  }

  function save() {
    if (notice()) return;
    const text = toSave(session.game);
    const isKept = storage.write("save", text);
    if (isKept) known = text;
    element("unsaved").hidden = isKept;
    saveClock();
  }

  function saveClock() {
    const { board, clock } = session.game;
    if (foreignCopy() !== null) return;
    storage.write(
      "clock",
      JSON.stringify({ code: board.code, ms: clock.ms, paused: clock.paused }),
    );
  }

  /** @type {(act: () => void) => () => void} */
  const choice = (act) => () => {
    const stored = storage.read("save");
    if (stored !== null && stored !== reviewed.text) {
      void review(stored, "The stored copy has changed again. Look at it before you choose.");
      return;
    }
    known = stored;
    conflict.close();
    act();
  };

  button("conflict-keep").onclick = choice(save);
  button("conflict-use").onclick = choice(() => reviewed.game && session.open(reviewed.game));
  button("conflict-download-ours").onclick = () =>
    download("kakuro-this-tab.json", toSave(session.game));
  button("conflict-download-theirs").onclick = () => download("kakuro-stored.json", reviewed.text);
  // Until there is a choice nothing is saved, so the question cannot be waved away.
  conflict.onclose = notice;
  addEventListener("storage", notice);
  addEventListener("pageshow", notice);
  session.addEventListener("progress", save);
  session.addEventListener("tick", saveClock);
  if (known === null) save();
}
