// The one game that 0.1.0 and 0.2.0 stored, for every player on the host.
//
// It is copied and left in place, as another player on the host may have yet to copy it. A tab that
// still runs the old release may move on in it, and then it is copied again.

import { Clock } from "./clock.js";
import { loadSave } from "./save.js";
import * as shelf from "./shelf.js";
import * as storage from "./storage.js";

/** Holds that game as it was when it was last copied. */
const COPIED = "earlier game";

/** @type {(text: string | null) => string | null} */
function movesIn(text) {
  const save = storage.parseJson(text);
  return typeof save?.entries === "string" ? shelf.movesOf(save) : null;
}

/**
 * Copies it to the shelf, and returns null. If that would replace other moves, or there is no room,
 * it returns its `code`, `open` and `settle` instead. `open` loads the game as if from a file. Call
 * `settle` once the game has been stored or given up.
 */
export function copyEarlierGame() {
  const [text, copied] = [storage.readShared("save"), storage.read(COPIED)];
  const save = text === copied ? null : storage.parseJson(text);
  if (text === null || typeof save?.code !== "string") return null;
  const clock = storage.parseJson(storage.readShared("clock"));
  const isLater = !save.finished && clock?.code === save.code && clock.ms >= save.ms;
  const { ms, paused } = isLater ? clock : save;
  const settle = () => void storage.write(COPIED, text);

  const ours = shelf.readSave(save.code);
  const isFree = ours === null || [copied, text].map(movesIn).includes(movesIn(ours) ?? "");
  if (isFree && !shelf.writeSave(save.code, text)) {
    shelf.writeBookmark(save.code, { ms, paused, at: Date.now() });
    shelf.setLastCode(save.code);
    settle();
    return null;
  }
  const open = async () => Object.assign(await loadSave(text), { clock: new Clock(ms, paused) });
  return { code: save.code, open, settle };
}
