// Saving a book with the host, and never over a change that was made elsewhere. It does not use the
// engine, so it goes on while puzzles are made.

import * as host from "./host.js";
import { problemOf } from "./refusal.js";

/** @import { Stop } from "./history.js" */
/** @import { Problem } from "./types.js" */
/** @import { Draft, Stored } from "./wire.js" */

/** While the author types, the book is saved this often. The journal covers the time between. */
const TYPING_MS = 300;
/** The name of the note that holds a book's trail. */
const WAY_BACK = "way-back";

/** @type {(a: Stored, b: Stored) => boolean} */
export const same = (a, b) => a.seed === b.seed && a.lock === b.lock;

/** @type {() => Promise<Stop[]>} The trail that was last saved. A book opens without it too. */
export const readTrail = () =>
  host
    .readNote(undefined, WAY_BACK)
    .then(async (note) => JSON.parse((await note?.text()) ?? "[]"))
    .catch(() => []);

export class Saver {
  /** @type {Stored | null} What another tab or program has stored. Saving waits for a merge. */
  theirs = null;
  /** @type {Problem | null} Why the last save failed. */
  problem = null;
  /** @type {string | null} The seed file of a save whose answer has not come. */
  sent = null;
  /** @type {{ draft: Draft, title: string, trail: string } | null} */
  #wanted = null;
  #savedTrail = "";
  #turn = Promise.resolve();
  #timer = 0;
  #onChange;

  /**
   * @param {Stored} stored What is stored, as far as this tab knows.
   * @param {() => void} onChange
   */
  constructor(stored, onChange) {
    this.stored = stored;
    this.#onChange = onChange;
  }

  get isSaved() {
    return !this.#wanted;
  }
  get isBusy() {
    return !this.isSaved && !this.problem && !this.theirs;
  }

  /** @type {(draft: Draft, title: string, trail: Stop[]) => void} Saves it in a moment. */
  want(draft, title, trail) {
    this.#wanted = { draft, title, trail: JSON.stringify(trail) };
    this.#timer ||= setTimeout(() => this.flush(), TYPING_MS);
  }

  /** Saves now what is waiting. */
  flush() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    return this.#inTurn(() => this.#save());
  }

  /** Looks for a change from elsewhere, and tells whether the host answered. */
  async look() {
    let isThere = false;
    await this.#inTurn(async () => {
      const now = await host.load().catch(() => null);
      if (now) this.#notice(now);
      isThere = now !== null;
    });
    return isThere;
  }

  /** Takes note that `theirs` has been merged, so that the next save replaces it. */
  acknowledge(/** @type {Stored} */ theirs) {
    this.stored = theirs;
    if (this.theirs && same(this.theirs, theirs)) this.theirs = null;
    this.#wanted = this.problem = null;
    this.#savedTrail = "";
  }

  #inTurn(/** @type {() => Promise<void>} */ work) {
    return (this.#turn = this.#turn.then(work).then(this.#onChange));
  }

  #notice(/** @type {Stored} */ now) {
    if (this.sent !== null && now.seed === this.sent) [this.stored, this.sent] = [now, null];
    if (same(now, this.stored)) this.theirs = null;
    else if (!this.theirs || !same(now, this.theirs)) this.theirs = now;
  }

  async #save() {
    try {
      for (let wanted; (wanted = this.#wanted) && !this.theirs;) {
        // The trail goes first, as the book that follows may have a mistake. It is only an aid.
        if (wanted.trail !== this.#savedTrail) {
          await host.keepNote(undefined, WAY_BACK, new Blob([wanted.trail])).catch(() => {});
          this.#savedTrail = wanted.trail;
        }
        // A lock is never deleted, even by undoing all that made it.
        const next = { seed: wanted.draft.seed, lock: wanted.draft.lock ?? this.stored.lock };
        if (!same(next, this.stored) && !(await this.#replace(next, wanted.title))) continue;
        if (this.#wanted === wanted) this.#wanted = null;
        if (this.#timer) break;
      }
      this.problem = null;
    } catch (error) {
      this.problem = problemOf(error);
    }
  }

  /** @type {(next: Draft, title: string) => Promise<boolean>} Whether the host now has `next`. */
  async #replace(next, title) {
    const earlier = this.sent;
    this.sent = next.seed;
    this.#onChange();
    const other = await host.save(next, this.stored, title);
    this.sent = earlier;
    if (other && !same(other, next)) this.#notice(other);
    else this.stored = next;
    this.sent = null;
    return this.stored === next;
  }
}
