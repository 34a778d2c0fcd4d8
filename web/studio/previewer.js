// Laying the book out: its last good preview, or why there is none.

import * as host from "./host.js";
import { ask } from "./library.js";
import { problemOf } from "./refusal.js";
import { same } from "./saver.js";

/** @import { Problem, Progress } from "./types.js" */
/** @import { Draft, Preview } from "./wire.js" */
/** @typedef {{ preview?: Preview, problem?: Problem }} Outcome */

/** Work that ends sooner is not worth stopping, which costs the static site its worker. */
const PATIENCE_MS = 1000;

export class Previewer {
  /** @type {{ draft: Draft, preview: Preview } | null} The last good one. */
  shown = null;
  /** @type {Problem | null} */
  problem = null;
  /** @type {Progress | null} */
  progress = null;
  /** @type {(Draft & { edition: string | null }) | null} What the preview or the problem is of. */
  #tried = null;
  #began = 0;
  #tell;

  /** @param {(change: "preview" | "state") => void} tell */
  constructor(tell) {
    this.#tell = tell;
  }

  /**
   * Lays a book out and shows nothing of it.
   * @type {(draft: Draft, edition: string | null) => Promise<Outcome>}
   */
  async attempt(draft, edition) {
    this.#began = performance.now();
    const onProgress = (/** @type {Progress} */ progress) => {
      this.progress = progress;
      this.#tell("state");
    };
    try {
      return { preview: await ask({ ask: "preview", draft, edition }, { onProgress }) };
    } catch (error) {
      return { problem: problemOf(error) };
    } finally {
      this.progress = null;
    }
  }

  /**
   * Shows a book, unless it is the one last tried. Gives false if the work was abandoned.
   * @type {(draft: Draft, edition: string | null) => Promise<boolean>}
   */
  async show(draft, edition) {
    if (this.#tried && same(this.#tried, draft) && this.#tried.edition === edition) return true;
    this.#tried = { ...draft, edition };
    const { preview, problem = null } = await this.attempt(draft, edition);
    if (preview || this.#tried) this.problem = problem;
    if (preview) this.present(draft.seed, preview);
    this.#tell("state");
    return this.#tried !== null;
  }

  /** @type {(seed: string, preview: Preview) => void} */
  present(seed, preview) {
    this.shown = { draft: { seed, lock: preview.lock }, preview };
    this.#tell("preview");
  }

  /** Notes that the book has taken the preview's lock, which needs no new layout. */
  noteLock(/** @type {string | null} */ lock) {
    if (this.#tried) this.#tried.lock = lock;
  }

  /** Makes the next `show` lay the book out again. */
  forget() {
    this.#tried = null;
  }

  /** Stops the making of puzzles that the next job may have no use for. */
  abandon() {
    const { done = 0, total = 0, isLoading } = this.progress ?? {};
    if (isLoading || total - done <= 1 || performance.now() < this.#began + PATIENCE_MS) return;
    this.forget();
    host.cancel();
  }
}
