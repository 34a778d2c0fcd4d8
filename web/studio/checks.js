// Whether the whole book can be made. The editions that are not in view are checked one by one,
// and only while the editor has nothing to do, so that they do not hold up the typing.

import { ask } from "./library.js";
import { problemOf } from "./refusal.js";

/** @import { Editor } from "./editor.js" */
/** @import { Problem } from "./types.js" */

/** Long enough for the pages in sight to be asked for first. */
const IDLE_MS = 200;

export class Checks {
  /** The seed file that `problems` were found in. */
  seed = "";
  #editor;
  /** @type {Map<string | null, { problem?: Problem, warnings: string[] }>} By edition. */
  #found = new Map();
  /** @type {(string | null)[]} The editions that the last preview has left unchecked. */
  #waiting = [];
  #isAsking = false;
  #timer = 0;
  /** @type {(() => void)[]} */
  #listeners = [];

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    editor.on("preview", () => {
      const { editions = [], edition } = editor.shown?.preview ?? {};
      this.#waiting = [null, ...editions].filter((name) => name !== edition);
      // The other results stay until they are renewed, so that a mark does not blink at each key.
      for (const name of this.#found.keys()) {
        if (!this.#waiting.includes(name)) this.#found.delete(name);
      }
    });
    editor.on("state", () => this.#tell());
  }

  /** @returns {Problem[]} All that keeps an edition from being made. */
  get problems() {
    const { problem, shown } = this.#editor;
    const others = [...this.#found.values()].map((it) => it.problem);
    if (!problem) return [shown?.preview.obstacle, ...others].filter((it) => !!it);
    // While one edition fails in view, the others keep their marks.
    const isApart = (/** @type {Problem} */ it) =>
      problem.edition && it.edition !== problem.edition;
    return [problem, ...others.filter((it) => !!it).filter(isApart)];
  }

  get warnings() {
    const own = this.#editor.shown?.preview.warnings ?? [];
    const others = [...this.#found].flatMap(([name, { warnings }]) =>
      warnings.filter((it) => !own.includes(it)).map((it) => `${editionName(name)}: ${it}`),
    );
    return [...own, ...others];
  }

  /** Whether some edition has not been checked as the book now stands. */
  get isPending() {
    const { problem, shown, seed } = this.#editor;
    return !problem && (shown?.draft.seed !== seed || this.#waiting.length > 0);
  }

  /** @param {() => void} listener Called when the editor's state or a result changes. */
  watch(listener) {
    this.#listeners.push(listener);
  }

  #tell() {
    const { isBusy, problem, seed } = this.#editor;
    if (problem || !this.isPending) this.seed = seed;
    clearTimeout(this.#timer);
    if (!isBusy && !problem) this.#timer = setTimeout(() => this.#checkNext(), IDLE_MS);
    for (const listener of this.#listeners) listener();
  }

  async #checkNext() {
    const [{ shown }, waiting] = [this.#editor, this.#waiting];
    if (this.#isAsking || !shown || !waiting.length) return;
    const [edition] = waiting;
    this.#isAsking = true;
    const result = await ask({ ask: "check", draft: shown.draft, edition }).then(
      (warnings) => ({ warnings }),
      (error) => ({ problem: problemOf(error), warnings: [] }),
    );
    this.#isAsking = false;
    if (waiting === this.#waiting) {
      this.#found.set(edition, result);
      this.seed = shown.draft.seed;
      waiting.shift();
    }
    this.#tell();
    if (!this.#editor.isBusy && !this.#editor.problem) this.#checkNext();
  }
}

export const editionName = (/** @type {string | null | undefined} */ name) =>
  name ? `The edition ${name}` : "The main edition";
