// Keeping a book: saving it, and never over a change that was made elsewhere.

import * as host from "./host.js";
import { problemOf } from "./refusal.js";

/** @import { Problem } from "./types.js" */
/** @import { Draft, Stored } from "./wire.js" */

/** @type {(a: Stored, b: Stored) => boolean} */
export const same = (a, b) => a.seed === b.seed && a.lock === b.lock;

export class BookStorage {
  /** @type {Stored | null} What another tab or program has stored, while the author chooses. */
  theirs = null;
  /** @type {Problem | null} Why the last save failed. */
  problem = null;
  #unsavedKey = `kakuro-studio:${location.pathname}${location.hash}`;

  /** @param {Stored} stored What is stored, as far as this tab knows. */
  constructor(stored) {
    this.stored = stored;
  }

  /** @type {(draft: Draft, title: string) => Promise<void>} */
  async save({ seed, lock }, title) {
    // A lock is never deleted, even by undoing all that made it.
    const draft = { seed, lock: lock ?? this.stored.lock };
    if (this.theirs || same(draft, this.stored)) return;
    try {
      const theirs = await host.save(draft, this.stored, title);
      if (theirs && !same(theirs, draft)) this.theirs = theirs;
      else this.stored = draft;
      this.problem = null;
    } catch (error) {
      this.problem = problemOf(error);
    }
  }

  /** What is stored now, if someone else has changed it. */
  async changed() {
    const now = await host.load();
    return same(now, this.stored) ? null : now;
  }

  /** Takes note of the other change, so that the next save replaces it. */
  acknowledge(/** @type {Stored} */ theirs) {
    this.stored = theirs;
    this.theirs = null;
  }

  /** Holds typing that is not saved yet across a reload of this tab. */
  remember(/** @type {string} */ seed) {
    try {
      sessionStorage.setItem(this.#unsavedKey, JSON.stringify({ over: this.stored.seed, seed }));
    } catch {
      // The page still warns before it is left with unsaved work.
    }
  }

  /** @returns {string | null} */
  recall() {
    const kept = JSON.parse(sessionStorage.getItem(this.#unsavedKey) ?? "null");
    return kept?.over === this.stored.seed && kept.seed !== kept.over ? kept.seed : null;
  }
}
