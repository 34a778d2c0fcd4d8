// The player's own record of finished puzzles. Nothing is kept until they turn it on.

import * as api from "./api.js";
import { button, dialog, element, input, make } from "./dom.js";
import * as storage from "./storage.js";
import { openDialog } from "./taps.js";
import { boardName, dateName, duration, say, sayFrom } from "./words.js";

const VERSION = 1;

/**
 * @typedef {object} Finished
 * @property {string} code
 * @property {string} name As it was worded on the day, for when nothing better is known.
 * @property {{ level: string, cols: number, rows: number }} [kind] 0.1.0 and 0.2.0 stored none.
 * @property {string | null} date The day whose daily puzzle it was.
 * @property {string} mode
 * @property {number} ms
 * @property {number} hints
 * @property {number} strikes
 * @property {string} at When it was finished.
 *
 * @typedef {{ version: number, on: boolean, games: Finished[] }} Stored
 */

/** @type {() => Stored | null} `null` if it is a later release's, which must be left alone. */
function read() {
  const [own, earlier] = [storage.read("record"), storage.readShared("record")].map(
    storage.parseJson,
  );
  const stored = own ?? earlier;
  if (stored?.version > VERSION) return null;
  if (!Array.isArray(stored?.games)) return { version: VERSION, on: false, games: [] };
  // A tab that still runs 0.2.0 adds to the earlier record, even after that has been copied.
  const codes = new Set(stored.games.map((/** @type {Finished} */ { code }) => code));
  /** @type {Finished[]} */
  const shared = Array.isArray(earlier?.games) ? earlier.games : [];
  return { ...stored, games: [...stored.games, ...shared.filter(({ code }) => !codes.has(code))] };
}

/** @type {(change: (record: Stored) => Partial<Stored>) => void} */
function update(change) {
  const record = read();
  const isKept =
    !record || !storage.write("record", JSON.stringify({ ...record, ...change(record) }));
  for (const notice of document.querySelectorAll(".unrecorded")) {
    notice.toggleAttribute("hidden", isKept);
  }
}

export const finishedGames = () => read()?.games ?? [];

/** @type {(game: Finished) => HTMLElement} */
function row({ name: worded, kind, date, ms, hints, at }) {
  const name = kind ? boardName({ ...kind, levelName: sayFrom("level", kind.level) }) : worded;
  const day = dateName(at, { dateStyle: "medium", timeZone: undefined });
  const daily = date
    ? [make("small", {}, say("dailyOf", { date: dateName(date, { dateStyle: "medium" }) }))]
    : [];
  const cells = [[name, ...daily], [day], [duration(ms)], [String(hints)]];
  return make("tr", {}, ...cells.map((parts) => make("td", {}, ...parts)));
}

function draw() {
  const games = finishedGames();
  input("record-on").checked = Boolean(read()?.on);
  input("record-on").disabled = !read();
  element("record-games").hidden = button("record-erase").hidden = games.length === 0;
  element("record-count").textContent = say("finishedCount", { count: games.length });
  element("record-rows").replaceChildren(...games.map(row).reverse());
}

/** @type {(board: Pick<api.WireBoard, "level" | "cols" | "rows">) => Finished["kind"]} */
const kindOf = ({ level, cols, rows }) => ({ level, cols, rows });

/**
 * Older records name a game's kind only in words, in the language then in use. This asks the engine
 * for their levels and sizes.
 */
async function learnKinds() {
  /** @type {Map<string, Finished["kind"]>} */
  const kinds = new Map();
  for (const { code } of finishedGames().filter((game) => !game.kind)) {
    const board = await api.importBoard(code).catch((error) => error);
    if (board instanceof api.Unreachable) break;
    if (!(board instanceof Error)) kinds.set(code, kindOf(board));
  }
  if (kinds.size === 0) return;
  update(({ games }) => ({ games: games.map((it) => ({ kind: kinds.get(it.code), ...it })) }));
  draw();
}

/** @param {import("./session.js").Session} session */
export function mountRecord(session) {
  session.addEventListener("finish", (event) => {
    /** @type {import("./game.js").Game} It may no longer be the game in play. */
    const { board, mode, clock, hints, strikes } = /** @type {CustomEvent} */ (event).detail;
    const { code, date } = board;
    if (!read()?.on || finishedGames().some((game) => game.code === code)) return;
    const at = new Date().toISOString();
    const named = { name: boardName(board), kind: kindOf(board) };
    const game = { code, ...named, date, mode, ms: clock.ms, hints, strikes, at };
    update(({ games }) => ({ games: [...games, game] }));
  });
  input("record-on").onchange = () => {
    update(() => ({ on: input("record-on").checked }));
    draw();
  };
  button("record-erase").onclick = () => {
    if (!confirm(say("eraseRecordAsk"))) return;
    update(() => ({ games: [] }));
    storage.removeShared("record");
    draw();
  };
  button("open-record").onclick = () => {
    draw();
    openDialog(dialog("record"));
    void learnKinds();
  };
}
