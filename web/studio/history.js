// What can be undone and redone, and the way back from a mistake.

/** @import { Draft } from "./wire.js" */

/**
 * One edit of this tab. `era` is that in which its lock was current.
 * @typedef {{ before: Draft, after: string, era: number }} Step
 *
 * A seed file that the book has had. `flaw` names its mistake or its question, if it had one.
 * @typedef {{ seed: string, flaw?: string }} Stop
 */

export class History {
  /** @type {Step[]} */
  past = [];
  /** @type {Step[]} */
  future = [];
  /** @type {Stop[]} The last good seed file, and each one since, whoever made it. */
  trail;
  /** Counts the locks that came from elsewhere. Undo never brings back a lock from before one. */
  #era = 0;

  /** @param {Draft} settled The book as it was before the edit that is being typed. */
  constructor(settled) {
    this.settled = settled;
    this.trail = [{ seed: settled.seed }];
  }

  /** Ends an edit that has led to `draft`. */
  record(/** @type {Draft} */ draft) {
    const before = this.settled;
    if (draft.seed === before.seed && draft.lock === before.lock) return;
    this.past.push({ before, after: draft.seed, era: this.#era });
    this.future = [];
    this.moveTo(draft);
  }

  /** Notes a change that is no edit, so that Undo passes it by. */
  moveTo(/** @type {Draft} */ draft) {
    this.settled = draft;
    if (draft.seed !== this.trail.at(-1)?.seed) this.trail.push({ seed: draft.seed });
  }

  noteOtherLock() {
    this.#era++;
  }

  /**
   * Takes the last step off `past` or `future`, and puts its reverse on the other.
   * @type {(from: Step[], seed: string) => Draft} `seed` is the seed file without that step.
   */
  reverse(from, seed) {
    const [step, now] = [from.pop(), this.settled];
    const onto = from === this.past ? this.future : this.past;
    onto.push({ before: now, after: seed, era: this.#era });
    this.moveTo({ seed, lock: step?.era === this.#era ? step.before.lock : now.lock });
    return this.settled;
  }

  /** Notes what the preview found in the settled book. */
  judge(/** @type {string | undefined} */ flaw) {
    const stop = { seed: this.settled.seed, flaw };
    this.trail = flaw ? [...this.trail.slice(0, -1), stop] : [stop];
  }

  /** Puts the trail of an earlier visit before this one's. */
  extendTrail(/** @type {Stop[]} */ earlier) {
    const isJoined = earlier.at(-1)?.seed === this.trail[0].seed;
    this.trail = [...earlier, ...this.trail.slice(isJoined ? 1 : 0)];
  }

  /** The changes that may have caused the present flaw. Those after which it appeared come first. */
  suspects() {
    const flaw = this.trail.at(-1)?.flaw;
    const changes = this.trail.slice(1).map((after, index) => {
      const before = this.trail[index];
      const isLikely = after.flaw === flaw && before.flaw !== flaw;
      return { before: before.seed, after: after.seed, isLikely };
    });
    const likely = changes.filter((it) => it.isLikely).reverse();
    return [...likely, ...changes.filter((it) => !it.isLikely)];
  }
}
