// What can be done with the author's list of books. The rules are the library's.

import * as host from "./host.js";
import { ask, askWithFiles } from "./library.js";
import { readMessage, writeMessage } from "./message.js";
import { Refusal, problemOf } from "./refusal.js";

/** @import { KeptBook, NamedFile } from "./types.js" */
/** @import { Draft, Listed, NewBook } from "./wire.js" */
/**
 * What the list shows of a book, as it was when it was last `changed`.
 * @typedef {{ changed: number, facts: string[], isFaulty: boolean, picture?: Blob }} Card
 */

/** @type {(book: KeptBook) => Listed} */
const entry = ({ name, lockName, seed }) => ({ name, lockName, seed });

/** The list as it is now, which another tab may have changed. */
export const listed = async () => (await host.books()).map(entry);

/** @type {(book: KeptBook) => Promise<Draft>} */
async function draftOf({ id, title }) {
  const { seed, lock } = await host.load(id);
  if (seed === null) throw new Refusal({ cause: `“${title}” has been deleted`, help: "reload" });
  return { seed, lock };
}

/** @type {(book: KeptBook, draft: Draft) => Promise<NamedFile[]>} */
const filesOf = async ({ id }, draft) =>
  (await askWithFiles({ ask: "files", draft }, { book: id })).files;

/**
 * Adds the book that `make` makes from another, with that one's pictures and fonts. Gives its id.
 * @type {(book: KeptBook, make: (book: Listed, draft: Draft, list: Listed[]) => Promise<NewBook>) => Promise<string>}
 */
async function derive(book, make) {
  const [draft, list] = await Promise.all([draftOf(book), listed()]);
  const made = await make({ ...entry(book), seed: draft.seed }, draft, list);
  return host.create(made, await filesOf(book, draft));
}

export const nextVolume = (/** @type {KeptBook} */ from) =>
  derive(from, (book, _, list) => ask({ ask: "next", book, list }, { book: from.id }));

export const duplicate = (/** @type {KeptBook} */ from) =>
  derive(from, (book, draft, list) =>
    ask({ ask: "duplicate", book, draft, list }, { book: from.id }),
  );

export const omnibus = (/** @type {KeptBook[]} */ volumes) =>
  derive(volumes[0], (_book, _draft, list) =>
    ask({ ask: "omnibus", volumes: volumes.map(entry), list }, { book: volumes[0].id }),
  );

/** @type {(book: KeptBook, title: string) => Promise<void>} */
export async function rename(book, title) {
  const draft = await draftOf(book);
  const edit = /** @type {const} */ ({ edit: "set", text: title });
  const edits = [{ ...edit, path: ["title"] }];
  const { seed } = await ask({ ask: "edit", draft, edits }, { book: book.id });
  if (await host.save({ ...draft, seed }, draft, title, book.id)) {
    throw new Refusal({ cause: "this book has just been changed elsewhere", help: "try again" });
  }
}

/** @type {(book: KeptBook) => Promise<KeptBook[]>} The books that may read its puzzles. */
export const readersOf = async ({ id, lockName }) =>
  (await host.books()).filter((it) => it.id !== id && lockName && it.seed.includes(lockName));

/** @type {(files: NamedFile[]) => Promise<string[]>} Takes in a zip's books, and gives their ids. */
export async function openBooks(chosen) {
  const books = await host.books();
  const request = /** @type {const} */ ({ ask: "open", list: books.map(entry) });
  const { answer, files } = await askWithFiles(request, { files: chosen, book: "" });
  const ids = [];
  for (const [index, { book, isKnown }] of answer.entries()) {
    const own = files
      .filter(({ name }) => name.startsWith(`${index}/`))
      .map(({ name, bytes }) => ({ name: name.slice(name.indexOf("/") + 1), bytes }));
    const known = isKnown && books.find(({ name }) => name === book.name);
    ids.push(known ? known.id : await host.create(book, own));
  }
  return ids;
}

/** Every book with its files, as one zip. */
export async function packAll() {
  /** @type {NamedFile[]} */
  const files = [];
  for (const [index, book] of (await host.books()).entries()) {
    const draft = await draftOf(book);
    const own = [{ name: book.name, bytes: new Blob([draft.seed]) }];
    if (book.lockName && draft.lock) {
      own.push({ name: book.lockName, bytes: new Blob([draft.lock]) });
    }
    own.push(...(await filesOf(book, draft)));
    files.push(...own.map(({ name, bytes }) => ({ name: `${index}/${name}`, bytes })));
  }
  return (await askWithFiles({ ask: "pack" }, { files })).files[0];
}

/** @type {(book: KeptBook) => Promise<Card | null>} The stored card, which may be out of date. */
export async function storedCard({ card }) {
  try {
    const stored = card && readMessage(new Uint8Array(await card.arrayBuffer()));
    return stored && { ...stored.body, picture: stored.files[0]?.bytes };
  } catch {
    return null;
  }
}

/**
 * Draws a book's card and stores it. A book with a mistake keeps its `old` picture.
 * @type {(book: KeptBook, old?: Blob) => Promise<Card>}
 */
export async function drawCard(book, old) {
  const { id, changed } = book;
  const draft = await draftOf(book);
  const { picture, ...facts } = await askWithFiles({ ask: "card", draft }, { book: id }).then(
    ({ answer, files }) => ({ ...answer, isFaulty: false, picture: files[0]?.bytes }),
    (error) => {
      // Such a failure says nothing of the book.
      if (problemOf(error).isUnanswered) throw error;
      return { facts: ["Something needs mending"], isFaulty: true, picture: old };
    },
  );
  const files = picture ? [{ name: "", bytes: picture }] : [];
  await host.keepNote(id, "card", writeMessage({ changed, ...facts }, files));
  return { changed, ...facts, picture };
}
