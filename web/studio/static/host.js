// The static site's host: the library in a worker, and the books in this browser's storage.
// It has the exports of ../host.js, whose place it takes.

import { WorkerCall } from "../worker-call.js";
import { bookInAddress, showInAddress } from "./address.js";
import { keepTheRest, prepare, takeNewest } from "./offline.js";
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
const nameOf = (/** @type {string} */ id) => names.get(id) ?? (id && `${id}.yaml`);

/** @type {Map<string, Blob>} The open book's files, in case another tab deletes it. */
const spares = new Map();
const prepared = prepare().catch(console.warn);
/** The studio starts by asking for the books, and that waits for this. */
const updated = takeNewest().catch(console.warn);
/** @type {Promise<unknown> | undefined} */
let firstCall;

export const inBrowser = true;

/** @type {Host["send"]} */
export async function send(message, onProgress, id = open) {
  await prepared;
  const call = worker.call({ id, name: nameOf(id), message }, onProgress);
  firstCall ??= call.then(keepTheRest, () => (firstCall = undefined));
  const answer = await call.catch((/** @type {Error} */ error) => {
    const cancelled = error.message === CANCELLED;
    throw new Refusal({
      cause: cancelled
        ? "you stopped the studio’s work"
        : `the studio could not finish this (${error.message})`,
      help: cancelled ? null : "check your connection, and try again",
      cancelled,
      isUnanswered: true,
    });
  });
  if (answer) return answer;
  const help = "go online and try again. After that, they are here offline too";
  throw new Refusal({
    cause: "this book needs fonts that are not downloaded yet",
    help,
    isUnanswered: true,
  });
}

/** A busy worker cannot receive messages, so it is ended. The next call starts another. */
export const cancel = () => worker.stop(CANCELLED);

/** @type {(book?: shelf.Book) => Stored} */
const stored = (book) => ({ seed: book?.seed ?? null, lock: book?.lock ?? null });

/** @type {Host["load"]} */
export async function load(id = open) {
  const book = await shelf.readBook(id);
  for (const name of book && id === open ? await shelf.fileNames(id) : []) {
    const bytes = !spares.has(name) && (await shelf.readFile(id, name));
    if (bytes) spares.set(name, new Blob([bytes]));
  }
  return stored(book);
}

/** Asks the browser not to erase the books when it wants space. Some browsers ask the author. */
let persist = () => {
  navigator.storage?.persist?.().catch(() => {});
  persist = () => {};
};

/** @type {Host["save"]} */
export async function save(next, was, title, id = open) {
  const isAsItWas = (/** @type {Stored} */ { seed, lock }) =>
    seed === was.seed && lock === was.lock;
  persist();
  if (was.seed === null && id === open) {
    await shelf.addFiles(
      id,
      Array.from(spares, ([name, bytes]) => ({ name, bytes })),
    );
  }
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
export async function keep(files) {
  await shelf.addFiles(open, files);
  for (const { name, bytes } of files) spares.set(name, bytes);
}

/** @type {Host["books"]} */
export async function books() {
  await updated;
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
