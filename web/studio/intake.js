// Taking the files that an author adds to the open book. Each is examined, and tried in the book,
// before it is stored.

import { dialog, element, make, setText } from "../dom.js";
import { addressOf } from "./address.js";
import { openBooks } from "./books.js";
import * as host from "./host.js";
import { keyAt, valueAt } from "./key-names.js";
import { ask, askWithFiles, named } from "./library.js";
import { placesFor } from "./places.js";
import { problemOf, Refusal } from "./refusal.js";

/** @import { Editor } from "./editor.js" */
/** @import { Place } from "./places.js" */
/** @import { NamedFile, Path, Problem } from "./types.js" */
/** @import { Catalog, Content, Edit, Key } from "./wire.js" */
/**
 * What goes to one place: a file, the fonts of one family, or words and then their pictures.
 * `given` is the first file as it was dropped, and `files` have the names that the book will use.
 * @typedef {{ given: NamedFile, content: Content, files: NamedFile[] }} Parcel
 * @typedef {{ path: Path, key: Key }} Target
 */

/** @type {(key: Key, name: string) => boolean} */
const fits = (key, name) => key.extensions.some((it) => name.toLowerCase().endsWith(`.${it}`));

/** @type {(name: string, places: Place[]) => Promise<Place | undefined>} */
function askWhere(name, places) {
  const shown = dialog("placing");
  setText(element("placing-title"), `What is ${name} for?`);
  const buttons = places.map(({ label }, index) => make("button", { value: `${index}` }, label));
  element("placing-choices").replaceChildren(...buttons);
  shown.returnValue = "";
  shown.showModal();
  return new Promise((resolve) => {
    shown.onclose = () => resolve(places[Number.parseInt(shown.returnValue)]);
  });
}

/** @type {(parcels: Parcel[]) => Promise<Parcel[]>} Joins the files that belong together. */
async function gather(parcels) {
  const familyOf = (/** @type {Parcel} */ { content }) => content.kind === "font" && content.family;
  const pages = parcels.filter(({ content }) => content.kind === "words");
  const texts = await Promise.all(pages.map(({ given }) => given.bytes.text()));
  return parcels.filter((parcel) => {
    const { given, content } = parcel;
    const isShown = (/** @type {string} */ text) =>
      content.kind === "picture" &&
      [given.name, encodeURI(given.name)].some((it) => text.includes(it));
    const owner = familyOf(parcel)
      ? parcels.find((other) => familyOf(other) === familyOf(parcel))
      : pages[texts.findIndex(isShown)];
    if (!owner || owner === parcel) return true;
    // Words name a picture as it was given. If it is stored under another name, they follow.
    owner.files.push(familyOf(parcel) ? parcel.files[0] : given);
    return false;
  });
}

/** @type {(parcel: Parcel, target: Target, values: any) => Edit[]} */
function editsFor({ content, files }, { path, key }, values) {
  /** @type {Edit} */
  const set = { edit: "set", path, text: files[0].name };
  if (key.name === "shape") {
    // A shape's picture sets the size.
    return [set, { edit: "remove", path: [...path.slice(0, -1), "size"], keep: path.length - 1 }];
  }
  if (!key.isList) return [set];
  /** @type {string[]} */
  const had = valueAt(values, path) ?? [];
  // A setting holds one family of fonts, so another family takes its place.
  const kept = content.kind === "font" ? had.filter((it) => content.relatives.includes(it)) : had;
  const names = [...new Set([...kept, ...files.map(({ name }) => name)])];
  /** @type {Edit[]} */
  const removals = had
    .slice(names.length)
    .map(() => ({ edit: "remove", path: [...path, names.length], keep: path.length }));
  return [
    ...names.map((text, at) => /** @type {Edit} */ ({ edit: "set", path: [...path, at], text })),
    ...removals,
  ];
}

export class Intake {
  #editor;
  #catalog;
  #turnTo;
  /** One drop is finished before the next begins. */
  #turn = Promise.resolve();

  /**
   * @param {Editor} editor
   * @param {Catalog} catalog
   * @param {(path: Path, file: NamedFile) => Promise<void>} turnTo Shows where a file has gone.
   */
  constructor(editor, catalog, turnTo) {
    this.#editor = editor;
    this.#catalog = catalog;
    this.#turnTo = turnTo;
  }

  /** @type {(files: File[], path?: Path) => Promise<void>} `path` is the field that they were given to. */
  take = (files, path) => (this.#turn = this.#turn.then(() => this.#takeAll(files, path)));

  /** @type {(files: File[], path?: Path) => Promise<void>} A refused file does not hold up the others. */
  async #takeAll(files, path) {
    /** @type {Problem[]} */
    const problems = [];
    const note = (/** @type {unknown} */ error) => void problems.push(problemOf(error));
    const key = path && keyAt(this.#catalog.keys, path);
    const all = await this.#editor.whileBusy(async () => {
      await this.#editor.settle();
      const parcels = [];
      for (const file of files) parcels.push(await this.#examine(file, key).catch(note));
      return gather(parcels.filter((it) => it !== undefined));
    });

    const fitting = all.filter(({ files }) => key && fits(key, files[0].name));
    const takesAll = key?.isList && fitting[0]?.content.kind !== "font";
    // A lone file is meant for the field. Of several, the others find their own places.
    const forField = files.length === 1 ? all : fitting.slice(0, takesAll ? undefined : 1);
    for (const parcel of all) {
      await this.#place(parcel, forField.includes(parcel) ? path : undefined).catch(note);
    }
    const [first, ...others] = problems;
    if (first) this.#editor.report({ ...first, others });
  }

  /** @type {(file: File, key?: Key) => Promise<Parcel>} `key` is that of the field it was given to. */
  async #examine(file, key) {
    const [given] = named([file], this.#catalog.limitMib);
    // A text may be a shape, words or puzzles. The field says which, and the trial checks it.
    if (key && fits(key, given.name) && /\.(txt|csv)$/i.test(given.name)) {
      return { given, content: { kind: "other" }, files: [given] };
    }
    const books = [this.#editor.values, ...Object.values(this.#editor.values?.editions ?? {})];
    const fonts = books.flatMap((book) => Object.values(book?.fonts ?? {})).flat();
    const { answer, files } = await askWithFiles({ ask: "examine", fonts }, { files: [given] });
    return { given, content: answer, files };
  }

  /** @type {(parcel: Parcel, field?: Path) => Promise<void>} */
  async #place(parcel, field) {
    const [editor, { given, content }] = [this.#editor, parcel];
    /** @type {(cause: string, help: string) => Refusal} */
    const refusal = (cause, help) => new Refusal({ place: given.name, cause, help });
    if (!editor.values) {
      throw refusal("the seed file cannot be read", "mend it, and then add this file again");
    }
    if (field && content.kind === "books") {
      throw refusal(
        "it does not hold the puzzles of one book",
        "choose one book’s zip or its lock",
      );
    }
    const places = field ? [{ label: "", path: field }] : placesFor(content, editor);
    const isBook = content.kind === "books";
    if (content.kind === "lock" && !field && /\.zip$/i.test(given.name)) {
      places.push(...placesFor({ kind: "books" }, editor));
    }
    const place = places.length > 1 || isBook ? await askWhere(given.name, places) : places[0];
    if (places.length && !place) return;
    if (place && !place.path) {
      const ids = await openBooks([given]);
      return location.assign(ids.length === 1 ? addressOf(ids[0]) : "./");
    }
    const key = place?.path && keyAt(this.#catalog.keys, place.path);
    if (!place?.path || !key) {
      const cause = `the studio has no place for \`${given.name}\``;
      const help = "it takes PNG and JPEG pictures, fonts, puzzles, Markdown and other books’ zips";
      throw new Refusal({ cause, help });
    }
    // Text goes by many endings. Pictures and fonts do not, and the trial may not print them.
    if (!key.extensions.includes("txt") && !fits(key, parcel.files[0].name)) {
      const endings = key.extensions.map((ending) => `.${ending}`).join(", ");
      throw refusal(`“${key.label}” does not take this kind of file`, `choose one of ${endings}`);
    }
    const target = { path: place.path, key };
    await editor.whileBusy(async () => {
      await this.#try(parcel, target);
      const added = await askWithFiles({ ask: "add" }, { files: parcel.files });
      await host.keep(added.files);
      const files = parcel.files.map((file, index) => ({ ...file, name: added.answer[index] }));
      await editor.commit(editsFor({ ...parcel, files }, target, editor.values));
      await this.#turnTo(target.path, files[0]);
    });
  }

  /**
   * Lays the book out with the file, and refuses it if that fails for the file's sake. A book that
   * has a mistake is tried as it last was good.
   * @type {(parcel: Parcel, target: Target) => Promise<void>}
   */
  async #try(parcel, { path, key }) {
    const editor = this.#editor;
    const draft = (editor.problem && editor.shown?.draft) || editor.draft;
    const { values } = await ask({ ask: "edit", draft, edits: [] });
    const edits = editsFor(parcel, { path, key }, values);
    const { seed } = await ask({ ask: "edit", draft, edits });
    const edition = path[0] === "editions" ? String(path[1]) : null;
    const request = { ask: /** @type {const} */ ("try"), draft: { ...draft, seed }, edition };
    const problem = await ask(request, { files: parcel.files }).catch(problemOf);
    // Puzzles that this book shares with a volume to avoid are swapped afterwards.
    if (!problem || problem.swaps?.length) return;
    const isNamed = parcel.files.some(({ name }) => problem.place?.includes(name));
    // Any other mistake, such as a page too small for its puzzles, is mended in the form.
    if (isNamed || !problem.key || problem.key.startsWith(path.join("."))) {
      const place = isNamed
        ? problem.place?.replace(parcel.files[0].name, parcel.given.name)
        : null;
      throw new Refusal({ ...problem, place: place ?? parcel.given.name });
    }
  }
}
