// Turning the pages to where a file that was just added shows.

import { ask } from "./library.js";

/** @import { Editor } from "./editor.js" */
/** @import { Spread } from "./spread.js" */
/** @import { NamedFile, Path } from "./types.js" */

/** Blank pages and pages for notes may follow the author's last page, but no more than this. */
const LAST_PAGES = 6;

/** @type {(editor: Editor, spread: Spread, path: Path, file: NamedFile) => Promise<void>} */
export async function turnToFile({ shown }, spread, path, file) {
  if (!shown) return;
  const { draft, preview } = shown;
  const [key, index, inner] = path.slice(path[0] === "editions" ? 2 : 0);
  if (inner === "file") {
    // Its first plain words, without Markdown's signs.
    const [words = ""] = (await file.bytes.text()).match(/\p{L}+(?: \p{L}+){2,5}/u) ?? [];
    await spread.showWords(words);
  } else if (key === "sections") spread.showPuzzle(preview.sections[Number(index)]?.first ?? 0);
  else if (key === "after") {
    const views = [...Array(preview.pages).keys()].slice(-LAST_PAGES);
    const pages = await ask({ ask: "pages", draft, edition: preview.edition, views });
    spread.show(views.at(pages.findLastIndex(({ svg }) => svg.includes("<image"))) ?? 0);
  } else if (["cover", "logo", "fonts"].includes(String(key))) spread.show("cover");
}
