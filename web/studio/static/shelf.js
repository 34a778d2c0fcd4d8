// The books that this browser keeps, in IndexedDB. The page and the worker both read them.

/** @import { KeptBook, NamedFile } from "./types.js" */
/** @import { Draft } from "./wire.js" */
/** @typedef {KeptBook & Draft & { name: string }} Book `name` is that of its seed file. */

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase> | undefined} */
let database;

function open() {
  const request = indexedDB.open("kakuro-studio", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("books", { keyPath: "id" });
    // By book and name. A file never changes once it is kept.
    request.result.createObjectStore("files");
  };
  return result(request);
}

/**
 * Does all of `work` or none of it, and no other tab writes meanwhile.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(books: IDBObjectStore, files: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  const transaction = (await (database ??= open())).transaction(["books", "files"], mode);
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const answer = work(transaction.objectStore("books"), transaction.objectStore("files"));
  return (await Promise.all([answer, done]))[0];
}

const filesOf = (/** @type {string} */ id) => IDBKeyRange.bound([id], [id, []]);

/** @type {() => Promise<Book[]>} */
export const allBooks = () => transact("readonly", (books) => result(books.getAll()));

/** @type {(id: string) => Promise<Book | undefined>} */
export const readBook = (id) => transact("readonly", (books) => result(books.get(id)));

/**
 * Stores what `change` makes of the book, if it makes anything. Gives the book as it was.
 * @type {(id: string, change: (book?: Book) => Book | null) => Promise<Book | undefined>}
 */
export const changeBook = (id, change) =>
  transact("readwrite", async (books) => {
    const book = await result(books.get(id));
    const next = change(book);
    if (next) books.put(next);
    return book;
  });

/** @type {(id: string) => Promise<void>} */
export const deleteBook = (id) =>
  transact("readwrite", async (books, files) => {
    books.delete(id);
    files.delete(filesOf(id));
  });

/** @type {(id: string, added: NamedFile[]) => Promise<void>} */
export async function addFiles(id, added) {
  // Safari's private windows store no blobs.
  const contents = await Promise.all(added.map(({ bytes }) => bytes.arrayBuffer()));
  await transact("readwrite", async (_, files) => {
    added.forEach(({ name }, index) => files.put(contents[index], [id, name]));
  });
}

/** @type {(id: string) => Promise<string[]>} */
export const fileNames = (id) =>
  transact("readonly", async (_, files) => {
    const keys = /** @type {string[][]} */ (await result(files.getAllKeys(filesOf(id))));
    return keys.map(([, name]) => name);
  });

/** @type {(id: string, name: string) => Promise<ArrayBuffer>} */
export const readFile = (id, name) =>
  transact("readonly", (_, files) => result(files.get([id, name])));
