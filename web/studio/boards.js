// Each puzzle and answer as a file of its own, with an index, for a magazine's own layout.

import { button, dialog, element, find, make, setText } from "../dom.js";
import { labelOf } from "./controls.js";
import { askWithFiles, named, save } from "./library.js";
import { needAnswers } from "./notices.js";
import { describe, problemOf, sentence } from "./refusal.js";

/** @import { Editor } from "./editor.js" */
/** @import { BoardStyle, Catalog } from "./wire.js" */

/** @type {(editor: Editor, catalog: Catalog) => void} */
export function offerBoards(editor, { keys, limitMib }) {
  const [form, result] = [find("#boards form", HTMLFormElement), element("boards-result")];
  const get = button("get-boards");
  const styles = find("[name=clueStyle]", HTMLSelectElement, form);
  const key = keys.find(({ name }) => name === "clue_style");
  if (key && !styles.length) {
    styles.append(...key.choices.map(({ name }) => new Option(labelOf(key, name), name)));
  }
  button("close-boards").onclick = () => dialog("boards").close();
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (get.ariaDisabled === "true") return;
    const data = new FormData(form);
    const fonts = /** @type {File[]} */ (data.getAll("fonts")).filter(({ name }) => name);
    data.delete("fonts");
    const style = /** @type {BoardStyle} */ (/** @type {unknown} */ (Object.fromEntries(data)));
    get.ariaDisabled = "true";
    result.className = "";
    setText(result, "Drawing…");
    try {
      await editor.finish();
      needAnswers(editor);
      const request = /** @type {const} */ ({ ask: "boards", draft: editor.draft, style });
      const { answer, files } = await askWithFiles(request, { files: named(fonts, limitMib) });
      save(files[0]);
      const lines = [`your downloads now have ${files[0].name}`, ...answer];
      result.replaceChildren(...lines.map((line) => make("span", {}, ...sentence(line), " ")));
    } catch (error) {
      result.className = "problem";
      result.replaceChildren(...describe(problemOf(error)));
    }
    get.ariaDisabled = "false";
    result.scrollIntoView({ block: "center" });
  };
  result.replaceChildren();
  dialog("boards").showModal();
}
