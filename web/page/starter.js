// What the dialogs that start a game share: the mode, the warning, and all-or-nothing loading.

import { layOut } from "./board.js";
import { dialog, find } from "./dom.js";
import { Game } from "./game.js";
import { messageOf } from "./words.js";

/** @import { WireBoard } from "./api.js" */
/** @import { Session } from "./session.js" */

export class Starter {
  /** Goes up with each opening and each try, so that a cancelled board replaces nothing. */
  #attempt = 0;

  /**
   * @param {Session} session
   * @param {string} id
   */
  constructor(session, id) {
    this.session = session;
    this.dialog = dialog(id);
    this.form = find("form", HTMLFormElement, this.dialog);
    const common = find("#starter", HTMLTemplateElement).content.cloneNode(true);
    find("footer", HTMLElement, this.form).before(common);
  }

  open() {
    this.#attempt++;
    this.field("mode").value = this.session.game.mode;
    find(".warning", HTMLElement, this.form).hidden = !this.session.game.isUnderWay;
    this.report("");
    this.dialog.showModal();
  }

  /** A text box, or a group of radio buttons. */
  field(/** @type {string} */ name) {
    return /** @type {{ value: string }} */ (this.form.elements.namedItem(name));
  }

  report(/** @type {string} */ problem) {
    this.form.ariaBusy = "false";
    find(".problem", HTMLElement, this.form).textContent = problem;
  }

  /** @type {(load: () => Promise<WireBoard>) => Promise<void>} */
  start(load) {
    const mode = this.field("mode").value === "challenge" ? "challenge" : "relaxed";
    return this.resume(async () => new Game(layOut(await load()), mode));
  }

  /** @type {(load: () => Promise<Game>) => Promise<void>} */
  async resume(load) {
    const attempt = ++this.#attempt;
    const isWanted = () => attempt === this.#attempt && this.dialog.open;
    this.report("");
    this.form.ariaBusy = "true";
    try {
      const game = await load();
      if (!isWanted()) return;
      this.dialog.close();
      this.session.start(game);
    } catch (error) {
      if (isWanted()) this.report(messageOf(error));
    }
  }
}
