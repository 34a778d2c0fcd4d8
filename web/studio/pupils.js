// A class set's size, as a teacher knows it: one sheet for each pupil.

import { make } from "../dom.js";

/** @import { Editor } from "./editor.js" */
/** @import { Edit, Preview } from "./wire.js" */

/** @type {(preview: Preview) => { sheets: number, perSheet: number }[]} For each section. */
const sheetsOf = ({ sections, puzzles }) =>
  sections.map(({ first, last }) => {
    const [from, to] = [first, last + 1].map((number) => number - sections[0].first);
    const pages = puzzles.slice(from, to).map(({ page }) => page);
    return { sheets: new Set(pages).size, perSheet: pages.lastIndexOf(pages[0]) + 1 };
  });

/** @param {Editor} editor */
export function pupils(editor) {
  const box = make("input", { id: "pupils", type: "text", inputMode: "numeric" });
  const problem = make("p", { className: "mistake", role: "alert" });
  const node = make(
    "div",
    { className: "field", hidden: true },
    make("label", { htmlFor: box.id }, "Pupils"),
    box,
    make(
      "p",
      { className: "help" },
      "Each gets a different sheet from every section. Type it again if you change how many puzzles go on a page.",
    ),
    problem,
  );
  box.onchange = () => {
    const count = Number(box.value);
    const isCount = Number.isInteger(count) && count > 0;
    problem.textContent = isCount ? "" : "Type how many there are, such as 28.";
    if (!isCount || !editor.shown) return;
    /** @type {Edit[]} */
    const edits = sheetsOf(editor.shown.preview).flatMap(({ perSheet }, index) => {
      const section = editor.values?.sections?.[index];
      const text = `${count * Number(section?.per_page ?? editor.values.per_page ?? perSheet)}`;
      return section?.count ? { edit: "set", path: ["sections", index, "count"], text } : [];
    });
    editor.commit(edits);
  };
  editor.on("values", () => (node.hidden = editor.values?.class_set !== "true"));
  editor.on("preview", () => {
    if (!editor.shown || box === document.activeElement) return;
    box.value = `${sheetsOf(editor.shown.preview)[0].sheets}`;
    problem.textContent = "";
  });
  return node;
}
