// The seed file's own text, beside the form.

import { button, element, find } from "../dom.js";
import { describe } from "./refusal.js";

/** @import { Editor } from "./editor.js" */

export class SeedPanel {
  #text = find("#seed-text", HTMLTextAreaElement);
  #toggle = button("toggle-seed");

  /** @param {Editor} editor */
  constructor(editor) {
    const [text, numbers] = [this.#text, element("seed-lines")];
    /** The text that the next key changes. The form may have changed the book since. */
    let before = editor.seed;
    const number = () => {
      const lines = text.value.split("\n").length;
      numbers.textContent = Array.from({ length: lines }, (_, index) => index + 1).join("\n");
      numbers.scrollTop = text.scrollTop;
    };
    this.#toggle.onclick = () => {
      this.#show(this.#toggle.ariaExpanded !== "true");
      element("seed-panel").scrollIntoView({ block: "nearest" });
    };
    text.onscroll = () => (numbers.scrollTop = text.scrollTop);
    text.oninput = () => {
      number();
      // A text area knows only one kind of line ending.
      const typed = before.includes("\r\n") ? text.value.replaceAll("\n", "\r\n") : text.value;
      editor.retype(before, typed);
      before = typed;
    };
    text.onblur = () => editor.settle();
    editor.on("values", () => {
      if (text.value !== editor.seed.replaceAll("\r\n", "\n")) text.value = editor.seed;
      before = editor.seed;
      number();
      if (editor.values === null) this.#show(true);
    });
    editor.on("state", () => {
      const problem = editor.problem?.line ? editor.problem : null;
      text.ariaInvalid = String(problem !== null);
      const nodes = problem ? [`Line ${problem.line}: `, ...describe(problem, false)] : [];
      element("seed-problem").replaceChildren(...nodes);
    });
  }

  /** Selects a line, from 1. */
  showLine(/** @type {number} */ line) {
    this.#show(true);
    const lines = this.#text.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    this.#text.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    this.#text.focus();
  }

  #show(/** @type {boolean} */ isShown) {
    element("seed-panel").hidden = !isShown;
    this.#toggle.ariaExpanded = String(isShown);
  }
}
