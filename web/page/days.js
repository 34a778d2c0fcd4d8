// The daily puzzles as the page knows them: the kept ones at once, and fresh ones when they come.

import * as api from "./api.js";
import { refreshDays } from "./host.js";

/** It sends "change" after each refresh, and before that "days" if the puzzles are not the same. */
export class Days extends EventTarget {
  /** @type {Promise<void> | null} The refresh under way. */
  refreshing = null;

  /** @param {api.Choices} choices */
  constructor(choices) {
    super();
    this.choices = choices;
    // A tab that was left open overnight.
    document.addEventListener("visibilitychange", () => document.hidden || void this.refresh());
  }

  /** It never fails: what is already known stays. */
  refresh() {
    return (this.refreshing ??= this.#refresh());
  }

  async #refresh() {
    const haveChanged = await refreshDays().catch(() => false);
    this.choices = await api.choices().catch(() => this.choices);
    this.refreshing = null;
    if (haveChanged) this.dispatchEvent(new Event("days"));
    this.dispatchEvent(new Event("change"));
  }
}
