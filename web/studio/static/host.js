// The static site's host: the library in a worker, and the books in this browser's storage.
// It has the exports of ../host.js, whose place it takes.

import { WorkerCall } from "../worker-call.js";
import { Refusal } from "./refusal.js";
import * as shelf from "./shelf.js";

/** @import { Stored } from "./wire.js" */
/** @typedef {typeof import("../studio/host.js")} Host */

const worker = new WorkerCall(new URL("worker.js", import.meta.url));
const CANCELLED = "cancelled";

/** The address names the book, so that a reload or a second tab opens the same one. */
let id = location.hash.slice(1);
let name = "book.yaml";
addEventListener("hashchange", () => location.reload());

export const inBrowser = true;

/** @type {Host["send"]} */
export const send = (message, onProgress) =>
  worker.call({ id, name, message }, onProgress).catch((/** @type {Error} */ error) => {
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
export async function load() {
  const book = await shelf.readBook(id);
  name = book?.name ?? name;
  return stored(book);
}

/** @type {Host["save"]} */
export async function save(next, was, title) {
  const isAsItWas = (/** @type {Stored} */ { seed, lock }) =>
    seed === was.seed && lock === was.lock;
  const before = await shelf.changeBook(id, (book) =>
    isAsItWas(stored(book)) ? { id, name, title, changed: Date.now(), ...next } : null,
  );
  return isAsItWas(stored(before)) ? null : stored(before);
}

/** @type {Host["create"]} */
export async function create(book, files) {
  id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  name = book.name ?? name;
  await keep(files);
  await save({ seed: book.seed, lock: book.lock }, stored(), name);
  history.pushState(null, "", `#${id}`);
}

/** @type {Host["keep"]} */
export const keep = (files) => shelf.addFiles(id, files);

/** @type {Host["books"]} */
export const books = async () => (await shelf.allBooks()).sort((a, b) => b.changed - a.changed);

export const forget = shelf.deleteBook;
