// The book that is being edited. It joins the journal, the saver, the history and the previewer.
//
// The seed file is saved as it is typed. The lock moves on only when an edit is settled: when the
// author leaves the field, and has agreed to any puzzles that it drops. So typing "120" never locks
// in the puzzles of "1" and "12".

import { History } from "./history.js";
import * as host from "./host.js";
import { isChange, Journal } from "./journal.js";
import { ask } from "./library.js";
import { merge } from "./merge.js";
import { Previewer } from "./previewer.js";
import { problemOf } from "./refusal.js";
import { readTrail, same, Saver } from "./saver.js";
import { Scheduler } from "./scheduler.js";

/** @import { Step } from "./history.js" */
/** @import { Input } from "./journal.js" */
/** @import { Outcome } from "./previewer.js" */
/** @import { Problem } from "./types.js" */
/** @import { Draft, Edit, Mend, Preview, Stored } from "./wire.js" */
/** @typedef {"values" | "preview" | "state"} Change */

/** Longer than the time between two keys of one word. */
const BREATH_MS = 400;

/** @type {(outcome: Outcome) => string | undefined} Names a mistake or a question about dropping. */
const flawOf = ({ problem, preview }) =>
  problem ? (problem.key ?? problem.cause) : preview?.dropped ? "dropping" : undefined;

export class Editor {
  /** @type {any} The seed file's values as a tree of text; null while it is not valid YAML. */
  values = null;
  /** @type {string | null} */
  edition = null;
  /** @type {Preview["dropped"]} What a settled edit would drop, until the author agrees. */
  dropping = null;
  /** @type {Problem | null} Why the last thing that the author did changed nothing. */
  refusal = null;
  /** @type {Stored | null} A version from elsewhere that clashes with ours, until the author chooses. */
  conflict = null;
  /** @type {import("./three-way.js").Clash | undefined} Where it first does, with our value first. */
  clash;

  /** Draws the pages in sight for the text as it stands, and tells whether it could. */
  glimpse = async () => false;

  #events = new EventTarget();
  #journal = new Journal(host.bookKey());
  #previewer = new Previewer((change) => this.#tell(change));
  #scheduler = new Scheduler({
    afterLast: () => this.#redraw(),
    onError: (error) => this.#fail(problemOf(error)),
    onChange: () => this.#tell("state"),
  });
  #history;
  #saver;
  /** @type {Problem | null} Why the engine has not applied the journal's inputs. */
  #outage = null;
  /** Whether this tab has changed the seed file since it last saved the lock to go with it. */
  #owesLock = false;
  /** Whether the preview under way is of unfinished typing, which the next key may stop. */
  #mayBeOvertaken = false;
  #isTyping = false;
  #isMerging = false;
  #otherWork = 0;

  /** @param {Draft} stored */
  constructor(stored) {
    this.seed = stored.seed;
    this.lock = stored.lock;
    this.#history = new History(stored);
    this.#saver = new Saver(stored, () => this.#followSaver());
    this.on("preview", () => (this.dropping &&= this.shown?.preview.dropped ?? null));
  }

  /** @type {Draft} */
  get draft() {
    return { seed: this.seed, lock: this.lock };
  }
  /** The last good preview. */
  get shown() {
    return this.#previewer.shown;
  }
  /** Why the text as it stands makes no book. */
  get problem() {
    return this.#previewer.problem;
  }
  get progress() {
    return this.#previewer.progress;
  }
  get isBusy() {
    return this.#scheduler.isBusy || this.#saver.isBusy || this.#otherWork > 0;
  }
  /** Whether the host has all that is on screen. */
  get isSaved() {
    return this.#saver.isSaved && !this.#journal.hasChanges && !this.conflict;
  }
  /** Whether it has, and no other change is on its way, such as a dropped file. */
  get isSafe() {
    return this.isSaved && this.#otherWork === 0;
  }
  /** Why it has not, if something is in the way. */
  get saveProblem() {
    return this.isSaved ? null : (this.#saver.problem ?? this.#outage);
  }
  get canUndo() {
    return this.#history.past.length > 0 || !this.#isSettled;
  }
  get canRedo() {
    return this.#history.future.length > 0;
  }
  get canTakeBack() {
    return this.#history.trail.length > 1 || !this.#isSettled;
  }
  get #isSettled() {
    return this.seed === this.#history.settled.seed;
  }

  /** @type {(change: Change, listener: () => void) => void} */
  on(change, listener) {
    this.#events.addEventListener(change, listener);
  }

  /** Shows the book. Only a new one is saved: to look at a book changes none of its files. */
  open(/** @type {boolean} */ isNew) {
    this.#owesLock = isNew;
    if (isNew) this.#journal.forgetEarlier();
    return this.#scheduler.add(async () => {
      this.#history.extendTrail(await readTrail());
      await this.#recover();
      await this.#catchUp();
    });
  }

  /** Applies the form's edits. */
  type(/** @type {Edit[]} */ edits) {
    if (edits.length) this.#take({ edits });
  }

  /** @type {(over: string, text: string) => void} Takes the seed file's text as typed over another. */
  retype(over, text) {
    this.#take({ over, text });
  }

  /** Ends an edit. Resolves once all is previewed and saved. */
  settle() {
    return this.#afterInputs(() => this.#judge());
  }

  /** A whole edit at once, such as a choice or a button. */
  commit(/** @type {Edit[]} */ edits) {
    this.type(edits);
    return this.settle();
  }

  /**
   * Applies a mend that was offered for the text `seed`. It does nothing if the text has changed
   * since, as on a second press, because the mend's key might then point to another section.
   * @type {(mend: Mend, seed: string) => Promise<void>}
   */
  async mend(mend, seed) {
    if (seed !== this.seed || this.#journal.hasChanges) return;
    await this.commit([{ edit: "mend", mend }]);
  }

  /** Settles, and stores the lock even of a book that was only looked at. */
  finish() {
    return this.#afterInputs(() => {
      this.#owesLock = true;
      return this.#judge();
    });
  }

  /**
   * Takes the lock that making the files of `draft` left, which has their page counts. It is no edit.
   * @type {(draft: Draft, lock: string) => Promise<void>}
   */
  noteExport(draft, lock) {
    return this.#scheduler.add(async () => {
      if (!same(draft, this.draft)) return;
      this.lock = lock;
      this.#history.moveTo(this.draft);
      await this.#save();
    });
  }

  agreeToDrop() {
    const asked = this.dropping?.numbers;
    return this.#afterInputs(() => {
      this.#owesLock = true;
      return this.#judge(asked);
    });
  }

  undo() {
    this.#previewer.abandon();
    return this.#afterInputs(() => this.#reverse(this.#history.past));
  }

  redo() {
    return this.#afterInputs(() => this.#reverse(this.#history.future));
  }

  /** Undoes the one edit that caused the mistake or the question, and keeps all later ones. */
  takeBack() {
    return this.#afterInputs(async () => {
      await this.#judge();
      if (!this.problem && !this.dropping) return;
      const seed = await this.#withoutCause();
      const { past } = this.#history;
      if (seed === null) {
        const help = "change the setting that the message names, or use Undo to go back further";
        this.refusal = { cause: "no single change caused this", help };
      } else if (seed === past.at(-1)?.before.seed) await this.#reverse(past);
      else await this.#replace({ seed, lock: this.lock });
    });
  }

  /**
   * Swaps puzzles for others like them. A refusal is thrown, as the book has not changed.
   * @type {(numbers: number[], edition: string | null) => Promise<void>}
   */
  swap(numbers, edition) {
    return this.whileBusy(async () => {
      await this.settle();
      const lock = await ask({ ask: "swap", draft: this.draft, edition, numbers });
      await this.#afterInputs(() => this.#replace({ seed: this.seed, lock }));
    });
  }

  /** @type {<T>(work: () => Promise<T>) => Promise<T>} Shows the editor as busy while a change is prepared. */
  async whileBusy(work) {
    this.#otherWork++;
    this.#tell("state");
    try {
      return await work();
    } finally {
      this.#otherWork--;
      this.#tell("state");
    }
  }

  showEdition(/** @type {string | null} */ name) {
    return this.#scheduler.add(async () => void (this.edition = name));
  }

  report(/** @type {Problem | null} */ refusal) {
    this.refusal = refusal;
    this.#tell("state");
  }

  /** Tries again whatever failed: applying what was typed, saving, or the preview. */
  retry() {
    this.#saver.flush();
    return this.#scheduler.add(() => {
      this.#previewer.forget();
      return this.#catchUp();
    });
  }

  /** Lays the book out again, as another program may have changed a picture or a font. */
  refresh() {
    if (this.isBusy || this.problem?.cancelled) return;
    this.#scheduler.add(async () => this.#previewer.forget());
  }

  /** Takes up a change from another tab or program, and goes on with what the host had failed at. */
  async lookForChanges() {
    if (!(await this.#saver.look()) || this.isBusy) return;
    if (this.#saver.problem) this.#saver.flush();
    // A worker that has failed would most likely fail again, so the static site waits to be asked.
    if (!host.inBrowser && (this.#outage ?? this.problem)?.isUnanswered) await this.retry();
    // Without locks, the journal of an open tab cannot be told from one that was left behind.
    else if (navigator.locks && this.isSaved && (await this.#journal.findLeftover())) {
      await this.#scheduler.add(() => this.#recover().then(() => this.#catchUp()));
    }
  }

  /** Says whose changes stay where they clash. */
  resolve(/** @type {"theirs" | "mine"} */ winner) {
    return this.#afterInputs(() => this.#mergeTheirs(winner));
  }

  #take(/** @type {Input} */ input) {
    if (this.#mayBeOvertaken) this.#previewer.abandon();
    this.refusal = null;
    const held = this.#journal.add(input);
    this.#scheduler.add(async () => {
      await this.#applyUpTo(held);
      this.#isTyping = true;
    });
  }

  /** Ends the edit that is being typed, and then does `job`. */
  #afterInputs(/** @type {() => Promise<void>} */ job) {
    const end = this.#journal.add({});
    return this.#scheduler.add(async () => {
      await this.#applyUpTo(end);
      this.#isTyping = false;
      await job();
    });
  }

  /** An input stays in the journal until the engine has answered, with a result or a refusal. */
  async #applyUpTo(/** @type {Input | undefined} */ last) {
    const { inputs } = this.#journal;
    while (last && inputs.includes(last)) {
      const [input] = inputs;
      try {
        await this.#apply(input);
      } catch (error) {
        if (problemOf(error).isUnanswered) throw error;
        this.refusal = problemOf(error);
      }
      inputs.shift();
      this.#outage = null;
      this.#tell("state");
      if (isChange(input)) this.#tell("values");
    }
  }

  async #apply(/** @type {Input} */ { edits, over, text }) {
    if (edits) await this.#read(this.seed, edits);
    else if (text !== undefined) {
      const seeds = { base: over ?? this.seed, mine: text, theirs: this.seed };
      await this.#read((await merge(seeds, this.lock, "mine")).seed);
    } else {
      this.#history.record(this.draft);
      return void this.#saver.flush();
    }
    this.#noteOwnChange();
  }

  /** @type {(seed: string, edits?: Edit[]) => Promise<void>} */
  async #read(seed, edits = []) {
    const answer = await ask({ ask: "edit", draft: { seed, lock: this.lock }, edits });
    [this.seed, this.values] = [answer.seed, answer.values];
  }

  /** Brings the form, the host and the pages up to date with the journal. */
  async #catchUp() {
    await this.#read(this.seed);
    this.#outage = null;
    await this.#applyUpTo(this.#journal.inputs.at(-1));
    this.#tell("values");
    await (this.#saver.theirs ? this.#mergeTheirs() : this.#judge());
  }

  /** Takes over what a closed or reloaded tab left unsaved, as if it had been typed here. */
  async #recover() {
    const leftover = await this.#journal.findLeftover();
    if (!leftover || !this.isSaved) return;
    const { stored, sent, seed, inputs } = leftover.entry;
    const now = this.#saver.stored;
    if (now.seed !== stored && now.seed !== sent) {
      [this.#saver.stored, this.#saver.theirs] = [{ ...now, seed: stored }, now];
      this.#history.moveTo({ seed: stored ?? seed, lock: this.lock });
    }
    this.#saver.sent = sent;
    this.seed = seed;
    this.#journal.inputs.push(...inputs, {});
    this.#noteOwnChange();
    leftover.forget();
    this.#tell("state");
  }

  /** Previews a settled book, and takes its lock unless that drops other puzzles than `agreed`. */
  async #judge(/** @type {string | undefined} */ agreed = undefined) {
    if (!this.#isSettled) return;
    if (!(await this.#previewer.show(this.draft, this.edition))) return;
    if (this.problem?.isUnanswered && !this.problem.cancelled) return;
    const preview = this.problem ? undefined : this.shown?.preview;
    if (preview) {
      const isAgreed = preview.lock === this.lock || preview.dropped?.numbers === agreed;
      this.dropping = isAgreed ? null : preview.dropped;
    }
    if (preview && !this.dropping) {
      this.#previewer.noteLock((this.lock = preview.lock));
      this.#history.moveTo(this.draft);
    }
    this.#history.judge(this.problem || this.dropping ? flawOf(this.#outcome) : undefined);
    if (this.#owesLock) await this.#save();
    this.#owesLock = false;
    if (!this.shown) await this.#showLastGood();
  }

  /** @type {Outcome} */
  get #outcome() {
    return this.problem ? { problem: this.problem } : { preview: this.shown?.preview };
  }

  async #showLastGood() {
    const [{ seed, flaw }] = this.#history.trail;
    if (flaw) return;
    const { preview } = await this.#previewer.attempt({ seed, lock: this.lock }, null);
    if (preview) this.#previewer.present(seed, preview);
  }

  /** The seed file without the change that cures the book, or else without one that alters its flaw. */
  async #withoutCause() {
    /** @type {(outcome: Outcome) => string} */
    const detail = ({ problem, preview }) =>
      problem ? `${problem.key} ${problem.cause}` : `${preview?.dropped?.numbers}`;
    let partial = null;
    for (const { before, after } of this.#history.suspects()) {
      const seeds = { base: after, mine: this.seed, theirs: before };
      const { seed } = await merge(seeds, this.lock, "theirs");
      if (seed === this.seed) continue;
      const outcome = await this.#previewer.attempt({ seed, lock: this.lock }, this.edition);
      if (!flawOf(outcome)) return seed;
      if (outcome.problem?.cancelled) break;
      if (detail(outcome) !== detail(this.#outcome)) partial ??= seed;
    }
    return partial;
  }

  /** Undoes or redoes the last of `steps`. What was changed elsewhere since then stays. */
  async #reverse(/** @type {Step[]} */ steps) {
    const step = steps.at(-1);
    if (!step) return;
    const seeds = { base: step.after, mine: this.seed, theirs: step.before.seed };
    await this.#read((await merge(seeds, this.lock, "mine")).seed);
    this.lock = this.#history.reverse(steps, this.seed).lock;
    this.#noteOwnChange();
    await this.#showAnew();
  }

  /** Makes the book `draft`, as one edit. */
  async #replace(/** @type {Draft} */ draft) {
    await this.#read(draft.seed);
    this.lock = draft.lock;
    this.#history.record(this.draft);
    this.#noteOwnChange();
    await this.#showAnew();
  }

  #showAnew() {
    this.dropping = null;
    this.#previewer.forget();
    this.#tell("state");
    this.#tell("values");
    return this.#judge();
  }

  #followSaver() {
    const { theirs } = this.#saver;
    if (!theirs) this.conflict = null;
    else if (theirs !== this.conflict && !this.#isMerging && !this.#outage) {
      this.#isMerging = true;
      this.#scheduler.add(() => this.#mergeTheirs().finally(() => (this.#isMerging = false)));
    }
    this.#tell("state");
  }

  /** Joins a change from elsewhere to ours. If they clash, it needs a `winner`, and else asks. */
  async #mergeTheirs(/** @type {"theirs" | "mine" | undefined} */ winner = undefined) {
    await this.#applyUpTo(this.#journal.inputs.at(-1));
    const { theirs, stored, isSaved } = this.#saver;
    if (!theirs) return;
    const base = stored.seed ?? "";
    const seeds = { base, mine: this.seed, theirs: theirs.seed ?? base };
    const { seed, clashes } = await merge(seeds, this.lock, winner ?? "mine");
    const hasClash = Boolean((this.clash = clashes[0]));
    if (!winner && (hasClash || theirs.seed === null)) return void (this.conflict = theirs);
    const loser =
      hasClash && (await merge(seeds, this.lock, winner === "mine" ? "theirs" : "mine"));

    const [mine, wasTyping] = [this.draft, !this.#isSettled];
    await this.#read(seed);
    if (theirs.lock !== stored.lock) this.#history.noteOtherLock();
    if (theirs.seed !== null && (isSaved || theirs.lock !== stored.lock)) this.lock = theirs.lock;
    this.#history.record({ ...mine, lock: this.#history.settled.lock });
    // Whichever version is chosen, Undo leads to the other.
    this.#history.moveTo(loser ? { seed: loser.seed, lock: this.lock } : this.draft);
    this.#history.record(this.draft);
    this.#saver.acknowledge(theirs);
    this.conflict = null;
    if (!same(this.draft, theirs)) this.#noteOwnChange();
    // Saving a deleted book brings back its files, which its pages need.
    if (theirs.seed === null) await this.#saver.flush();
    if (!wasTyping || winner) return this.#showAnew();
    this.#tell("values");
  }

  #noteOwnChange() {
    this.#owesLock = true;
    this.#saver.want(this.draft, this.values?.title ?? "", this.#history.trail);
  }

  #save() {
    this.#saver.want(this.draft, this.values?.title ?? "", this.#history.trail);
    return this.#saver.flush();
  }

  /** The pages in sight follow each key. The whole preview waits for a pause in the typing. */
  async #redraw() {
    if (this.#outage) return;
    const wasTyping = this.#isTyping;
    this.#isTyping = false;
    if (wasTyping && (await this.glimpse())) await this.#scheduler.rest(BREATH_MS);
    if (this.#scheduler.hasWaiting) return;
    this.#mayBeOvertaken = true;
    await this.#previewer.show(this.draft, this.edition);
    this.#mayBeOvertaken = false;
  }

  #fail(/** @type {Problem} */ problem) {
    if (problem.isUnanswered) this.#outage = problem;
    if (!problem.isUnanswered) this.refusal = problem;
    else if (this.isSaved) this.#previewer.problem = problem;
  }

  /** @param {Change} change */
  #tell(change) {
    // While inputs wait, the form is newer than the values, which must not overwrite it.
    if (change === "values" && this.#journal.hasChanges) return;
    if (change === "state") {
      const { stored, sent } = this.#saver;
      const isDone = this.isSaved && !this.#owesLock;
      this.#journal.write(isDone ? null : { stored: stored.seed, sent, seed: this.seed });
    }
    this.#events.dispatchEvent(new Event(change));
  }
}
