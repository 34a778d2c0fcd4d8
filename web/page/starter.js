// What the dialogs that start a game share: the mode, and all-or-nothing loading.

import { dialog, find } from "./dom.js";
import { showRefusal } from "./refusal.js";
import { openDialog } from "./taps.js";
import { sayAll } from "./words.js";

/** @import { WireBoard } from "./api.js" */

export class Starter {
  /** Ends with each new try and with the dialog, so that a cancelled board is never opened. */
  #attempt = new AbortController();

  /**
   * @param {import("./games.js").Games} games
   * @param {string} id
   */
  constructor(games, id) {
    this.games = games;
    this.dialog = dialog(id);
    this.form = find("form", HTMLFormElement, this.dialog);
    const common = document.importNode(find("#starter", HTMLTemplateElement).content, true);
    sayAll(common);
    const footer = find("footer", HTMLElement, this.form);
    footer.before(find(".modes", HTMLElement, common));
    // The footer is always in sight, so whatever must be seen before a start stands in it.
    footer.prepend(common);
    this.dialog.addEventListener("close", () => this.dialog.open || this.#attempt.abort());
    this.form.addEventListener("input", () => this.#cancel());
  }

  open() {
    this.#cancel();
    this.field("mode").value = this.games.current.game.mode;
    openDialog(this.dialog);
  }

  /** A text box, or a group of radio buttons. */
  field(/** @type {string} */ name) {
    return /** @type {{ value: string }} */ (this.form.elements.namedItem(name));
  }

  get mode() {
    return this.field("mode").value === "challenge" ? "challenge" : "relaxed";
  }

  /** @type {(load: (signal: AbortSignal) => Promise<WireBoard>) => Promise<void>} */
  async start(load) {
    const { mode } = this;
    const board = await this.attempt(load);
    if (!board) return;
    this.dialog.close();
    this.games.play(board, mode);
  }

  /**
   * Shows that it waits for `work`, and then any failure.
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} work
   * @returns {Promise<T | undefined>} Nothing if it failed, or is no longer wanted.
   */
  async attempt(work) {
    this.#cancel();
    const { signal } = (this.#attempt = new AbortController());
    const isWanted = () => !signal.aborted && this.dialog.open;
    this.form.ariaBusy = "true";
    try {
      const result = await work(signal);
      if (!isWanted()) return undefined;
      this.#report(null);
      return result;
    } catch (error) {
      if (isWanted()) this.#report(error);
      return undefined;
    }
  }

  #cancel() {
    this.#attempt.abort();
    this.#report(null);
  }

  #report(/** @type {unknown} */ error) {
    this.form.ariaBusy = "false";
    showRefusal(this.form, error);
  }
}
