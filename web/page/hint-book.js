// One game's hints: the pages of each, the place that the player has reached, and what they proved.

import * as api from "./api.js";
import { say } from "./words.js";

/** @import { Game } from "./game.js" */

/** A hint as pages. It shows only its key step and its end, until the player asks for more. */
export class OpenHint {
  /**
   * @param {api.Hint} hint
   * @param {string} entries Those that it reasons from.
   */
  constructor({ steps, key, end, candidates }, entries) {
    this.entries = entries;
    this.end = end;
    this.candidates = candidates;
    /** Each step, then a last word unless the last step places a digit. */
    this.pages = end.kind === "place" ? steps : [...steps, lastWord(end)];
    const last = this.pages.length - 1;
    /** The main pages, which always show. The pages before each hold the steps that lead to it. */
    this.leads = [...new Set([key ?? last, last])];
    this.page = this.leads[0];
  }

  get step() {
    return this.pages[this.page];
  }

  /**
   * The group of pages that the current page is in: its index, its main page (`lead`) and its first
   * page.
   */
  get section() {
    const index = this.leads.findIndex((lead) => lead >= this.page);
    return { index, lead: this.leads[index], first: index ? this.leads[index - 1] + 1 : 0 };
  }

  /** @type {(way: 1 | -1) => number | undefined} The page that Next or Back turns to. */
  neighbour(way) {
    const { index, lead, first } = this.section;
    if (this.page === lead) return this.leads[index + way];
    return this.page + way >= first ? this.page + way : undefined;
  }
}

/** @type {(end: api.End) => api.Step} */
function lastWord(end) {
  const [technique, text] =
    end.kind === "mistaken"
      ? [say("mistakenTitle"), say("mistakenText", { count: end.count })]
      : end.kind === "stalled"
        ? [say("stalledTitle"), say("stalledText")]
        : [say("solved"), ""];
  /** @type {api.Step["letters"]} */
  const letters = end.kind === "stalled" ? [[end.cell, "A"]] : [];
  return { technique, text, runs: [], cuts: [], letters, candidates: [] };
}

export class HintBook {
  /** @type {OpenHint | null} */
  #latest = null;
  /** @type {OpenHint | null} The latest that led to a digit. */
  #leading = null;

  /** The hint for the entries as they are: the same one, at the same page, until they change. */
  async open(/** @type {Game} */ game) {
    const { position } = game;
    if (this.#latest?.entries === position.entries) return this.#latest;
    const hint = new OpenHint(await api.hint(position, this.#proved(game)), position.entries);
    if ("cell" in hint.end) this.#leading = hint;
    return (this.#latest = hint);
  }

  /** The candidates that the last hint left, if the player has followed it. */
  #proved(/** @type {Game} */ { entries }) {
    const hint = this.#leading;
    if (!hint || !("cell" in hint.end) || entries[hint.end.cell] !== hint.end.digit) return [];
    const stands = [...hint.entries].every((digit, cell) => !+digit || +digit === entries[cell]);
    return stands ? hint.candidates : [];
  }
}
