// The edition that "Add an edition" adds.

import { ask } from "./library.js";
import { problemOf } from "./refusal.js";

/** @import { Editor } from "./editor.js" */
/** @import { Edit } from "./wire.js" */

/** Each costs a layout, and mends may lead in a circle. */
const MOST_MENDS = 3;

/** The library takes two names for one if they differ only in case, spaces and signs. */
export const plain = (/** @type {string} */ name) =>
  name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** @type {(book: any) => [string, Record<string, string>]} The first that the book lacks. */
function newEdition(book) {
  const taken = Object.keys(book.editions ?? {}).map(plain);
  const all = [book, ...Object.values(book.editions ?? {})];
  /** @type {[string, Record<string, string>][]} */
  const usual = [
    ["hardcover", { binding: "hardcover" }],
    ["tablet", { binding: "screen" }],
    ["large-print", { large_print: "true", trim: "8.5x11", ...(book.pages && { pages: "" }) }],
  ];
  const isWanted = (/** @type {(typeof usual)[0]} */ [name, keys]) => {
    const [[key, value]] = Object.entries(keys);
    const hasPrinter = book.printer && book.printer !== "none";
    const isNew = !taken.includes(plain(name)) && !all.some((it) => it[key] === value);
    return isNew && (hasPrinter || name !== "hardcover");
  };
  let number = 1;
  while (taken.includes(`extra${number}`)) number++;
  return usual.find(isWanted) ?? [`extra-${number}`, { binding: "paperback" }];
}

/** Adds the next usual edition, with the settings of its own that it needs in order to be made. */
export const addEdition = (/** @type {Editor} */ editor) =>
  editor.whileBusy(async () => {
    // A removal may still be on its way into the seed file.
    await editor.settle();
    const [name, keys] = newEdition(editor.values);
    /** @type {Edit[]} */
    const edits = Object.entries(keys).map(([key, text]) => ({
      edit: "set",
      path: ["editions", name, key],
      text,
    }));
    const [start, [purpose]] = [`editions.${name}.`, Object.keys(keys)];
    for (let round = 0; round < MOST_MENDS; round++) {
      const { seed } = await ask({ ask: "edit", draft: editor.draft, edits });
      const checked = ask({ ask: "check", draft: { seed, lock: editor.lock }, edition: name });
      const mends = await checked.then(
        () => [],
        (error) => problemOf(error).mends,
      );
      const mend = mends?.find(({ key }) => key.startsWith(start) && key !== start + purpose);
      if (!mend) break;
      edits.push({ edit: "mend", mend });
    }
    await editor.commit(edits);
  });
