// The dialog that asks which to keep, when one puzzle has two different games.

import { button, dialog, download, element } from "./dom.js";
import { openStored } from "./kept-game.js";
import { toSave } from "./save.js";
import { openDialog } from "./taps.js";
import { boardName, messageOf, progressName, say } from "./words.js";

/** @import { Game } from "./game.js" */

/** @type {(game: Game) => string} */
const summary = (game) => `${boardName(game.board)} · ${progressName(game)}`;

/** @param {import("./games.js").Games} games */
export function mountConflict(games) {
  const conflict = dialog("conflict");
  /** @type {string | null} The stored copy on show, and so the only one that a choice may replace. */
  let shown = null;

  function theirs() {
    try {
      return openStored(shown ?? "", games.current.game.board);
    } catch (error) {
      return messageOf(error);
    }
  }

  function draw() {
    const { rival, game } = games.current;
    const hasChanged = conflict.open && rival !== shown;
    shown = rival;
    if (rival === null) return conflict.close();
    if (hasChanged || !conflict.open) {
      element("conflict-notice").textContent = hasChanged ? say("changedAgain") : "";
    }
    const stored = theirs();
    element("conflict-ours").textContent = summary(game);
    element("conflict-theirs").textContent = typeof stored === "string" ? stored : summary(stored);
    button("conflict-use").disabled = typeof stored === "string";
    if (!conflict.open) openDialog(conflict);
  }

  /** @type {(act: (stored: string) => void) => () => void} */
  const choice = (act) => () => {
    const seen = shown;
    games.catchUp();
    if (seen === null || games.current.rival !== seen) return;
    act(seen);
    games.show();
  };
  button("conflict-keep").onclick = choice((stored) => games.current.overrule(stored));
  button("conflict-use").onclick = choice((stored) => {
    games.current.take(stored, openStored(stored, games.current.game.board));
  });
  button("conflict-download-ours").onclick = () =>
    download("kakuro-this-tab.json", toSave(games.current.game));
  button("conflict-download-theirs").onclick = () => {
    const stored = theirs();
    download("kakuro-stored.json", typeof stored === "string" ? (shown ?? "") : toSave(stored));
  };
  // Until there is a choice nothing is saved, so the question cannot be waved away.
  conflict.onclose = draw;
  games.addEventListener("change", draw);
}
