// The book that is being edited: its text, its preview, and what can be undone.
//
// Every preview starts from `lock`, which moves on only when an edit is settled: when the author
// leaves the field, and has agreed to any puzzles that it drops. So typing "120" never locks in
// the puzzles of "1" and "12".

import * as host from "./host.js";
import { ask } from "./library.js";
import { problemOf } from "./refusal.js";
import { BookStorage, same } from "./storage.js";

/** @import { Problem, Progress } from "./types.js" */
/** @import { Draft, Edit, Mend, Preview, Stored } from "./wire.js" */
/** @typedef {"values" | "preview" | "state"} Change */

/** A pause in typing after which words are saved, though their field is not left. */
const PAUSE_MS = 700;
/** Longer than the time between two keys of one word. */
const BREATH_MS = 400;
/** Work that ends sooner is not worth stopping, which costs the static site its worker. */
const PATIENCE_MS = 1000;

export class Editor {
  /** @type {any} The seed file's values as a tree of text; null while it is not valid YAML. */
  values = null;
  /** @type {string | null} */
  edition = null;
  /** @type {{ draft: Draft, preview: Preview } | null} The last good one. */
  shown = null;
  /** @type {Problem | null} Why the text as it stands makes no book. */
  problem = null;
  /** @type {Preview["dropped"]} What a settled edit would drop, until the author agrees. */
  dropping = null;
  /** @type {Problem | null} Why the last thing that the author did changed nothing. */
  refusal = null;
  /** @type {Progress | null} */
  progress = null;
  /** @type {Draft[]} */
  past = [];
  /** @type {Draft[]} */
  future = [];

  /** Draws the pages in sight for the text as it stands, and tells whether it could. */
  glimpse = async () => false;

  #events = new EventTarget();
  /** @type {(() => Promise<void>)[]} */
  #jobs = [];
  /** @type {Promise<void> | null} */
  #running = null;
  #editsWaiting = 0;
  /** @type {(Draft & { edition: string | null }) | null} What the preview or the problem is of. */
  #tried = null;
  #mayBeOvertaken = false;
  #isTyping = false;
  #onJob = () => {};
  #began = 0;
  #pause = 0;
  /** @type {WeakSet<Draft>} Settled states that had a problem, or would drop puzzles. */
  #flawed = new WeakSet();

  /** @type {Draft} The last settled state, to which Undo returns. */
  #settled;

  /** @param {Draft} stored */
  constructor(stored) {
    this.seed = stored.seed;
    this.lock = stored.lock;
    this.#settled = stored;
    this.storage = new BookStorage(stored);
  }

  /** @type {Draft} */
  get draft() {
    return { seed: this.seed, lock: this.lock };
  }
  get isBusy() {
    return this.#running !== null;
  }
  get isSaved() {
    return this.seed === this.storage.stored.seed && !this.storage.problem && !this.storage.theirs;
  }
  get canUndo() {
    return this.past.length > 0 || this.seed !== this.#settled.seed;
  }

  /** @type {(change: Change, listener: () => void) => void} */
  on(change, listener) {
    this.#events.addEventListener(change, listener);
  }

  /** Shows the book. Only a new one is saved: to look at a book changes none of its files. */
  open(/** @type {boolean} */ isNew) {
    const unsaved = this.storage.recall();
    this.type(unsaved ?? this.seed);
    return this.#queue(() => this.#settle({ save: isNew || unsaved !== null }));
  }

  /** Applies the form's edits, or takes the seed file's whole new text. */
  type(/** @type {Edit[] | string} */ input) {
    if (this.#mayBeOvertaken) this.#abandon();
    this.#editsWaiting++;
    this.refusal = null;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#queue(() => this.#saveWords()), PAUSE_MS);
    this.#queue(async () => {
      this.#editsWaiting--;
      this.#isTyping = true;
      await (typeof input === "string" ? this.#read(input, []) : this.#read(this.seed, input));
    });
  }

  /** Ends an edit. Resolves once all is previewed and saved. */
  settle() {
    return this.#queue(() => this.#settle());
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
  mend(mend, seed) {
    return this.#queue(async () => {
      if (seed !== this.seed) return;
      await this.#read(seed, [{ edit: "mend", mend }]);
      await this.#settle();
    });
  }

  /** Settles, and stores the lock even of a book that was only looked at. */
  finish() {
    return this.#queue(async () => {
      await this.#settle();
      if (!this.dropping) await this.#save();
    });
  }

  /**
   * Takes the lock that making the files of `draft` left, which has their page counts. It is no edit.
   * @type {(draft: Draft, lock: string) => Promise<void>}
   */
  noteExport(draft, lock) {
    return this.#queue(async () => {
      if (!same(draft, this.draft)) return;
      this.lock = lock;
      this.#settled = this.draft;
      await this.#save();
    });
  }

  agreeToDrop() {
    return this.#queue(() => this.#settle({ mayDrop: true }));
  }

  /** Undoes one edit, or with `toGood` all those since the book last had nothing to mend or agree to. */
  undo({ toGood = false } = {}) {
    this.#abandon();
    return this.#queue(async () => {
      let earlier = this.seed === this.#settled.seed ? this.past.pop() : this.#settled;
      if (!earlier) return;
      this.future.push(this.draft);
      while (toGood && this.#flawed.has(earlier) && this.past.length) {
        this.future.push(earlier);
        earlier = this.past.pop() ?? earlier;
      }
      await this.#restore(earlier);
    });
  }

  redo() {
    return this.#queue(async () => {
      const later = this.future.pop();
      if (!later) return;
      this.past.push(this.#settled);
      await this.#restore(later);
    });
  }

  /** Swaps one puzzle for another like it. A refusal is thrown, as the book is still good. */
  async swap(/** @type {number} */ number) {
    await this.settle();
    const lock = await ask({ ask: "swap", draft: this.draft, number });
    await this.#queue(() => this.#replace({ seed: this.seed, lock }));
  }

  showEdition(/** @type {string | null} */ name) {
    return this.#queue(async () => void (this.edition = name));
  }

  report(/** @type {Problem | null} */ refusal) {
    this.refusal = refusal;
    this.#tell("state");
  }

  retry() {
    this.#tried = null;
    return this.settle();
  }

  /** Lays the book out again, as another program may have changed a picture or a font. */
  refresh() {
    if (this.isBusy || this.problem?.cancelled) return;
    this.#queue(async () => void (this.#tried = null));
  }

  /** Takes up a change from another tab or program, unless this one has changes of its own. */
  async lookForChanges() {
    if (this.isBusy) return;
    const known = this.storage.stored;
    const theirs = await this.storage.changed();
    if (!theirs || this.isBusy || known !== this.storage.stored) return;
    if (this.isSaved && theirs.seed !== null) await this.resolve(theirs, "theirs");
    else this.storage.theirs = theirs;
    this.#tell("state");
  }

  /** @type {(theirs: Stored, winner: "theirs" | "mine") => Promise<void>} */
  resolve(theirs, winner) {
    return this.#queue(async () => {
      this.storage.acknowledge(theirs);
      const other = theirs.seed === null ? null : { seed: theirs.seed, lock: theirs.lock };
      if (other && winner === "theirs") return this.#replace(other, { save: false });
      await this.#settle();
      // Whichever is chosen, Undo leads to the other.
      if (other) this.past.push(other);
    });
  }

  /** Stops the making of puzzles that the next job may have no use for. */
  #abandon() {
    const { done = 0, total = 0, isLoading } = this.progress ?? {};
    if (isLoading || total - done <= 1 || performance.now() < this.#began + PATIENCE_MS) return;
    this.#tried = null;
    host.cancel();
  }

  /** @param {() => Promise<void>} job */
  #queue(job) {
    this.#jobs.push(job);
    this.#onJob();
    this.#running ??= this.#run();
    this.#tell("state");
    return this.#running;
  }

  async #run() {
    for (let job; (job = this.#jobs.shift());) {
      try {
        this.#isTyping = false;
        await job();
        // Keys that were pressed during one preview share the next.
        if (!this.#jobs.length && this.#isTyping) await this.#glimpse();
        if (!this.#jobs.length) await this.#preview({ mayBeOvertaken: true });
      } catch (error) {
        const problem = problemOf(error);
        if (!problem.cancelled) this.refusal = problem;
        // The form goes back to what the seed file says.
        if (!this.#editsWaiting) this.#tell("values");
      }
    }
    this.#running = null;
    this.#tell("state");
  }

  /** @type {(seed: string, edits: Edit[]) => Promise<void>} */
  async #read(seed, edits) {
    const answer = await ask({ ask: "edit", draft: { seed, lock: this.lock }, edits });
    this.seed = answer.seed;
    this.values = answer.values;
    this.storage.remember(this.seed);
    // While more edits wait, the form is newer than these values, so do not overwrite it.
    if (!this.#editsWaiting) this.#tell("values");
  }

  /** Redraws the pages in sight at once. The whole book waits for a pause in the typing. */
  async #glimpse() {
    if (!(await this.glimpse()) || this.#jobs.length) return;
    await new Promise((resolve) => {
      this.#onJob = () => resolve(null);
      setTimeout(resolve, BREATH_MS);
    });
  }

  async #preview({ mayBeOvertaken = false } = {}) {
    const { draft, edition } = this;
    if (this.#tried && same(this.#tried, draft) && this.#tried.edition === edition) return;
    this.#tried = { ...draft, edition };
    this.#mayBeOvertaken = mayBeOvertaken;
    this.#began = performance.now();
    const onProgress = (/** @type {Progress} */ progress) => {
      this.progress = progress;
      this.#tell("state");
    };
    try {
      const preview = await ask({ ask: "preview", draft, edition }, { onProgress });
      this.shown = { draft: { seed: draft.seed, lock: preview.lock }, preview };
      this.problem = null;
      this.dropping &&= preview.dropped;
      this.#tell("preview");
    } catch (error) {
      const problem = problemOf(error);
      // An abandoned preview has nothing to tell.
      if (this.#tried) this.problem = problem;
    }
    this.progress = null;
    this.#mayBeOvertaken = false;
    this.#tell("state");
  }

  async #settle({ mayDrop = false, save = true } = {}) {
    const isEdited = this.seed !== this.#settled.seed;
    if (!isEdited && !mayDrop && this.#tried && same(this.#tried, this.draft)) {
      return this.isSaved || this.dropping ? undefined : this.#save();
    }
    await this.#preview();
    if (!this.#tried) return;
    const preview = this.problem ? null : this.shown?.preview;
    if (preview) this.dropping = mayDrop ? null : preview.dropped;
    if (preview && !this.dropping) {
      this.lock = preview.lock;
      this.#tried = { ...this.draft, edition: this.edition };
    }
    if (isEdited) this.#noteForUndo();
    this.#settled = this.draft;
    if (!preview || this.dropping) this.#flawed.add(this.#settled);
    if (save && !this.dropping) await this.#save();
  }

  async #saveWords() {
    await this.#preview({ mayBeOvertaken: true });
    const isGood = this.#tried && !this.problem;
    if (isGood && !this.isSaved && this.shown?.preview.samePuzzles) await this.#save();
  }

  async #save() {
    await this.storage.save(this.draft, this.shown?.preview.title ?? "");
    this.storage.remember(this.seed);
  }

  #noteForUndo(draft = this.#settled) {
    this.past.push(draft);
    this.future = [];
  }

  /** @type {(draft: Draft, options?: { save: boolean }) => Promise<void>} */
  #replace(draft, options) {
    this.#noteForUndo(this.draft);
    return this.#restore(draft, options);
  }

  /** @type {(draft: Draft, options?: { save: boolean }) => Promise<void>} */
  async #restore(draft, options) {
    this.#settled = draft;
    this.lock = draft.lock;
    this.#tried = this.dropping = null;
    await this.#read(draft.seed, []);
    await this.#settle(options);
  }

  /** @param {Change} change */
  #tell(change) {
    this.#events.dispatchEvent(new Event(change));
  }
}
