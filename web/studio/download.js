// The one button: every edition's files and the listing, in a zip with the book itself.

import { button, dialog, element, make, setText } from "../dom.js";
import { offerBoards } from "./boards.js";
import { editionName } from "./checks.js";
import * as host from "./host.js";
import { askWithFiles, save } from "./library.js";
import { mendButtons } from "./mends.js";
import { needAnswers } from "./notices.js";
import { showProgress } from "./progress.js";
import { describe, problemOf, Refusal, sentence } from "./refusal.js";

/** @import { Editor } from "./editor.js" */
/** @import { NamedFile, Problem } from "./types.js" */
/** @import { Catalog, Delivery } from "./wire.js" */

/** @param {"working" | "failed" | "done"} step */
function showStep(step) {
  for (const name of ["working", "failed", "done"]) {
    element(`download-${name}`).hidden = name !== step;
  }
  const titles = { working: "Making your files", failed: "Not yet", done: "Your files are ready" };
  setText(element("download-title"), titles[step]);
  setText(button("download-close"), step === "working" ? "Cancel" : "Close");
  button("download-again").hidden = button("download-boards").hidden = step !== "done";
}

/** @type {(delivery: Delivery, zip: NamedFile) => void} */
function showDelivery({ outputs, notes, listing, folder }, zip) {
  const also = folder ? ` The same files are in ${folder}.` : "";
  setText(element("download-where"), `Unzip ${zip.name}, which is in your downloads.${also}`);
  const row = (/** @type {Delivery["outputs"][0]} */ { name, purpose }) =>
    make("tr", {}, make("td", {}, make("code", {}, name)), make("td", {}, purpose));
  element("download-files").replaceChildren(...outputs.map(row));
  element("download-notes").replaceChildren(...notes.map((it) => make("li", {}, ...sentence(it))));
  element("download-advice").hidden = notes.length === 0;
  element("download-listing").hidden = !listing;
  setText(element("listing-text"), listing ?? "");
  const copy = button("copy-listing");
  setText(copy, "Copy");
  copy.onclick = () =>
    navigator.clipboard.writeText(listing ?? "").then(() => setText(copy, "Copied"));
  button("download-again").onclick = () => save(zip);
  showStep("done");
}

/** @type {(problem: Problem, editor: Editor, catalog: Catalog) => Node[]} */
function withMends(problem, editor, catalog) {
  const { seed } = editor;
  const mends = mendButtons(problem, editor, catalog, () => seed);
  for (const mend of mends) mend.addEventListener("click", () => dialog("download").close());
  return [...describe(problem), make("span", { className: "mends" }, ...mends)];
}

/** @type {(editor: Editor, catalog: Catalog) => Promise<void>} */
export async function downloadFiles(editor, catalog) {
  const [shown, working] = [dialog("download"), element("download-working")];
  showStep("working");
  showProgress(working, { stage: "Setting pages", done: 0, total: 0 });
  shown.showModal();
  let isWanted = true;
  shown.onclose = () => {
    isWanted = false;
    if (!working.hidden) host.cancel();
  };
  try {
    await editor.finish();
    if (!isWanted) return;
    // If one edition cannot be made, the others may be.
    const hasOthers = Object.keys(editor.values?.editions ?? {}).length > 0;
    if (editor.problem && !hasOthers) throw new Refusal(editor.problem);
    needAnswers(editor);
    const { draft } = editor;
    const { answer, files } = await askWithFiles(
      { ask: "export", draft },
      { onProgress: (progress) => showProgress(working, progress) },
    );
    await editor.noteExport(draft, answer.lock);
    if (!isWanted) return;
    save(files[0]);
    showDelivery(answer, files[0]);
    const lack = (/** @type {Problem} */ it) =>
      make(
        "p",
        { className: "problem" },
        `${editionName(it.edition)} is not in the zip. `,
        ...withMends(it, editor, catalog),
      );
    element("download-lacks").replaceChildren(...answer.failures.map(lack));
    if (answer.failures.length) setText(element("download-title"), "Some of your files are ready");
    button("download-boards").onclick = () => {
      shown.close();
      offerBoards(editor, catalog);
    };
  } catch (error) {
    if (!isWanted) return;
    element("download-failed").replaceChildren(...withMends(problemOf(error), editor, catalog));
    showStep("failed");
  }
}

/** The book as it stands, finished or not, to keep or to open elsewhere. */
export async function downloadCopy(/** @type {Editor} */ editor) {
  await editor.settle();
  save((await askWithFiles({ ask: "copy", draft: editor.draft })).files[0]);
}
