// The static site's host: the library in a worker, and the books in this browser's storage.
// It has the exports of ../host.js, whose place it takes.

import { WorkerCall } from "../worker-call.js";
import { bookInAddress, showInAddress } from "./address.js";
import { Refusal } from "./refusal.js";
import * as shelf from "./shelf.js";

/** @import { Stored } from "./wire.js" */
/** @typedef {typeof import("../studio/host.js")} Host */

const worker = new WorkerCall(new URL("worker.js", import.meta.url));
const CANCELLED = "cancelled";

/** The open book's id. Empty on the first screen. */
let open = bookInAddress();
/** @type {Map<string, string>} The name of each book's seed file, by its id. */
const names = new Map();
const nameOf = (/** @type {string} */ id) => names.get(id) ?? `${id || "book"}.yaml`;

export const inBrowser = true;

/** @type {Host["send"]} */
export const send = (message, onProgress, id = open) =>
  worker.call({ id, name: nameOf(id), message }, onProgress).catch((/** @type {Error} */ error) => {
    if (error.message === CANCELLED) throw new Refusal({ cause: CANCELLED, cancelled: true });
    throw new Refusal({
      cause: `the studio could not finish this (${error.message})`,
      help: "check your connection and try again; a very large book may need `kakuro studio`",
    });
  });

/** A busy worker cannot receive messages, so it is ended. The next call starts another. */
export const cancel = () => worker.stop(CANCELLED);

/** @type {(book?: shelf.Book) => Stored} */
const stored = (book) => ({ seed: book?.seed ?? null, lock: book?.lock ?? null });

/** @type {Host["load"]} */
export const load = async (id = open) => stored(await shelf.readBook(id));

/** @type {Host["save"]} */
export async function save(next, was, title, id = open) {
  const isAsItWas = (/** @type {Stored} */ { seed, lock }) =>
    seed === was.seed && lock === was.lock;
  const before = await shelf.changeBook(id, (book) =>
    isAsItWas(stored(book)) ? { id, name: nameOf(id), title, changed: Date.now(), ...next } : null,
  );
  return isAsItWas(stored(before)) ? null : stored(before);
}

/** @type {Host["create"]} */
export async function create({ name, title, seed, lock }, files) {
  const id = name.replace(/\.yaml$/, "");
  names.delete(id);
  if (!(await shelf.addBook({ id, name, title, changed: Date.now(), seed, lock }, files))) {
    throw new Refusal({ cause: "a book of this name has just been made", help: "try again" });
  }
  return id;
}

/** @type {Host["choose"]} */
export const choose = (id) => showInAddress((open = id));

/** @type {Host["bookKey"]} */
export const bookKey = () => `${location.pathname}#${open}`;

/** @type {Host["keep"]} */
export const keep = (files) => shelf.addFiles(open, files);

/** @type {Host["books"]} */
export async function books() {
  const [all, cards] = await Promise.all([shelf.allBooks(), shelf.allNotes("card")]);
  return all.map(({ id, name, title, changed, seed, lock }) => {
    // Release 0.2.0 gave a book an id by chance, so its name may now be another book's id.
    if (!all.some((other) => `${other.id}.yaml` === name)) names.set(id, name);
    const [lockName, card] = [lock === null ? null : `${id}.lock`, cards.get(id) ?? null];
    return { id, name: `${id}.yaml`, lockName, title, changed, seed, card };
  });
}

/** @type {Host["forget"]} */
export const forget = shelf.deleteBook;

/** @type {Host["keepNote"]} */
export const keepNote = (id, kind, note) => shelf.keepNote(id ?? open, kind, note);

/** @type {Host["readNote"]} */
export const readNote = (id, kind) => shelf.readNote(id ?? open, kind);
