// The page's language, and numbers and names as the player reads them.

import { make } from "./dom.js";
import * as storage from "./storage.js";

/** @import { Board, Run } from "./board.js" */
/** @typedef {import("./phrases.js").Phrase} Phrase */

/** @type {Record<string, string>} Each language's own name, by its code. */
export let languages = {};
export let language = "en";
let locale = language;
let plurals = new Intl.PluralRules(language);
/** @type {Record<string, Record<string, string>>} The language's phrases, by group and name. */
let wording = {};

/** @type {(name: string) => Promise<any>} One of the files made from `templates/wording/`. */
export const fetchWording = (name) => fetch(`wording/${name}.json`).then((it) => it.json());

/**
 * Loads one language: the address's, the player's choice, or the first of their browser's that we
 * have. Offline, the one that is wanted may be missing, and then the next is taken.
 */
export async function loadWords() {
  languages = await fetchWording("languages");
  const asked = new URLSearchParams(location.search).get("language");
  const chosen = storage.read("language") ?? storage.readShared("language");
  for (const tag of [asked, chosen, ...navigator.languages, "en", ...Object.keys(languages)]) {
    const code = tag?.split("-")[0] ?? "";
    if (!Object.hasOwn(languages, code)) continue;
    const loaded = await fetchWording(code).catch(() => null);
    if (!loaded) continue;
    [wording, language, plurals] = [loaded, code, new Intl.PluralRules(code)];
    locale = navigator.languages.find((each) => each.split("-")[0] === code) ?? code;
    return;
  }
  throw new Error("No wording could be loaded.");
}

/** @typedef {Record<string, string | number | undefined>} Values */

/** @type {(group: string, name: string, values?: Values) => string} With its `{values}` filled. */
export function sayFrom(group, name, values = {}) {
  const phrases = wording[group];
  const form = phrases[`${name}-${plurals.select(Number(values.count))}`] ?? phrases[name];
  return form.replace(/\{(\w+)\}/g, (_, placeholder) => String(values[placeholder]));
}

/** @type {(phrase: Phrase, values?: Values) => string} One of the page's own phrases. */
export const say = (phrase, values) => sayFrom("player", phrase, values);

/** @type {(phrase: Phrase) => (Node | string)[]} A phrase with its `*stress*` and `[keys]`. */
const marked = (phrase) =>
  say(phrase)
    .split(/(\*.+?\*|\[.+?\])/)
    .map((part, index) =>
      index % 2 ? make(part[0] === "*" ? "strong" : "kbd", {}, part.slice(1, -1)) : part,
    );

/** Words the markup: `data-say` names an element's text, and `data-label` an icon's. */
export function sayAll(/** @type {ParentNode} */ within = document) {
  document.documentElement.lang = language;
  for (const host of within.querySelectorAll("[data-say]")) {
    host.prepend(...marked(/** @type {Phrase} */ (host.getAttribute("data-say"))));
  }
  for (const host of within.querySelectorAll("[data-label]")) {
    host.ariaLabel = say(/** @type {Phrase} */ (host.getAttribute("data-label")));
    if (host instanceof HTMLButtonElement) host.title = host.ariaLabel;
  }
}

/** @type {(size: string) => string} */
export const sizeName = (size) => size.replace("x", "×");

/** @type {(board: Pick<Board, "levelName" | "cols" | "rows">) => string} */
export const boardName = ({ levelName, cols, rows }) => `${levelName} ${cols}×${rows}`;

/** @type {(game: import("./game.js").Game) => string} How far a game has come. */
export function progressName({ board, placings, notes, clock, finished }) {
  const cells = board.cells.length - board.givens.length;
  const count = notes.filter(Boolean).length;
  const filled = finished ? say("solved") : say("filled", { count: placings.length, cells });
  return [filled, ...(count ? [say("notesIn", { count })] : []), duration(clock.ms)].join(" · ");
}

/** @type {(run: Run) => string} */
export const runName = ({ sum, down }) => say(down ? "down" : "across", { sum: sum ?? "?" });

/** @type {(date: string, style?: Intl.DateTimeFormatOptions) => string} */
export const dateName = (date, style = { dateStyle: "long" }) =>
  new Date(date).toLocaleDateString(locale, { timeZone: "UTC", ...style });

/** @type {(ms: number) => string} `4:07`, or `1:04:07`. */
export function duration(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ count) => String(count).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** @type {(error: unknown) => string} */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
