// The books that this browser keeps, in IndexedDB. The page and the worker both read them.

/** @import { NamedFile } from "./types.js" */
/** @import { Draft } from "./wire.js" */
/**
 * `name` is that of its seed file. Other books read its lock as its id with `.lock`.
 * @typedef {Draft & { id: string, name: string, title: string, changed: number }} Book
 */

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
    // By book and name; a file never changes once it is kept. Notes are here too, by a text key.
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
  const used = (database ??= open());
  try {
    return await transactIn(await used, mode, work);
  } catch {
    // A phone closes the database of a tab in the background, and then it must be opened again.
    if (database === used) database = open();
    used.then((old) => old.close()).catch(() => {});
    return transactIn(await database, mode, work);
  }
}

/** @type {<T>(opened: IDBDatabase, mode: IDBTransactionMode, work: (books: IDBObjectStore, files: IDBObjectStore) => Promise<T>) => Promise<T>} */
async function transactIn(opened, mode, work) {
  const transaction = opened.transaction(["books", "files"], mode);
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

/** @type {() => Promise<string[]>} */
export const allIds = () =>
  transact("readonly", async (books) => (await result(books.getAllKeys())).map(String));

/** @type {(id: string, heirs: string[]) => Promise<void>} Each heir gets its lock as a file. */
export const deleteBook = (id, heirs) =>
  transact("readwrite", async (books, files) => {
    const lock = new TextEncoder().encode((await result(books.get(id)))?.lock ?? "").buffer;
    for (const key of heirs.map((heir) => [heir, `${id}.lock`])) {
      if (!(await result(files.count(key)))) files.put(lock, key);
    }
    books.delete(id);
    files.delete(filesOf(id));
    const notes = await result(files.getAllKeys(startingWith("")));
    for (const key of notes) if (String(key).endsWith(`/${id}`)) files.delete(key);
  });

/** Safari's private windows store no blobs. */
const contentsOf = (/** @type {NamedFile[]} */ files) =>
  Promise.all(files.map(({ bytes }) => bytes.arrayBuffer()));

/** @type {(book: Book, added: NamedFile[]) => Promise<boolean>} False if its id is taken. */
export async function addBook(book, added) {
  const contents = await contentsOf(added);
  return transact("readwrite", async (books, files) => {
    if (await result(books.count(book.id))) return false;
    books.put(book);
    added.forEach(({ name }, index) => files.put(contents[index], [book.id, name]));
    return true;
  });
}

/** @type {(id: string, added: NamedFile[]) => Promise<void>} */
export async function addFiles(id, added) {
  const contents = await contentsOf(added);
  await transact("readwrite", async (_, files) => {
    added.forEach(({ name }, index) => files.put(contents[index], [id, name]));
  });
}

const startingWith = (/** @type {string} */ start) => IDBKeyRange.bound(start, `${start}\uffff`);

/** @type {(id: string, kind: string, note: Blob) => Promise<void>} */
export async function keepNote(id, kind, note) {
  const bytes = await note.arrayBuffer();
  await transact("readwrite", async (_, files) => void files.put({ id, bytes }, `${kind}/${id}`));
}

/** @type {(id: string, kind: string) => Promise<Blob | null>} */
export async function readNote(id, kind) {
  const note = await transact("readonly", (_, files) => result(files.get(`${kind}/${id}`)));
  return note?.bytes.byteLength ? new Blob([note.bytes]) : null;
}

/** @type {(kind: string) => Promise<Map<string, Blob>>} By the ids of their books. */
export async function allNotes(kind) {
  const range = startingWith(`${kind}/`);
  const notes = await transact("readonly", (_, files) => result(files.getAll(range)));
  return new Map(notes.map(({ id, bytes }) => [id, new Blob([bytes])]));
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
