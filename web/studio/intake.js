// Taking the files that an author adds to the open book.

import * as host from "./host.js";
import { askWithFiles, named } from "./library.js";
import { problemOf } from "./refusal.js";

/** @import { Editor } from "./editor.js" */
/** @import { Path } from "./types.js" */
/** @import { Catalog, Edit } from "./wire.js" */

/** Where a file goes that is dropped on no field: the first of these that takes its kind. */
const DROPS = [
  ["cover", "art"],
  ["fonts", "headings"],
  ["sections", "from"],
  ["after", "file"],
];

/** Pictures that come with a Markdown file are its own, so they go in no field. */
const isMarkdown = (/** @type {File} */ { name }) => /\.(md|markdown)$/i.test(name);

export class Intake {
  #editor;
  #catalog;
  #turnTo;

  /**
   * @param {Editor} editor
   * @param {Catalog} catalog
   * @param {(path: Path) => void} turnTo Brings a field into view.
   */
  constructor(editor, catalog, turnTo) {
    this.#editor = editor;
    this.#catalog = catalog;
    this.#turnTo = turnTo;
  }

  /** @param {File[]} files */
  takeAnywhere(files) {
    const ending = (files.find(isMarkdown) ?? files[0]).name.split(".").at(-1)?.toLowerCase() ?? "";
    for (const [table, name] of DROPS) {
      const outer = this.#catalog.keys.find((key) => key.name === table);
      const key = outer?.keys?.find((key) => key.name === name);
      if (!key?.extensions.includes(ending)) continue;
      const item = outer?.isList ? [this.#editor.values?.[table]?.length ?? 0] : [];
      return this.take(files, [table, ...item, name], key.isList);
    }
    const help = "drop a picture for the cover, a font or a file of puzzles, or drop it on a field";
    return this.#editor.report({ cause: `the studio has no place for \`${files[0].name}\``, help });
  }

  /** @type {(files: File[], path: Path, isList: boolean) => Promise<void>} */
  take = async (files, path, isList) => {
    try {
      const words = files.find(isMarkdown);
      const taken = words ? [words, ...files.filter((file) => file !== words)] : [files[0]];
      const chosen = named(isList ? files : taken, this.#catalog.limitMib);
      const added = await askWithFiles({ ask: "add" }, { files: chosen });
      await host.keep(added.files);
      const had = path.reduce((value, step) => value?.[step], this.#editor.values)?.length ?? 0;
      /** @type {(text: string, index: number) => Edit} */
      const set = (text, index) => ({
        edit: "set",
        path: isList ? [...path, had + index] : path,
        text,
      });
      await this.#editor.commit(added.answer.slice(0, isList ? undefined : 1).map(set));
      this.#turnTo(path);
    } catch (error) {
      this.#editor.report(problemOf(error));
    }
  };
}
