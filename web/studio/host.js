// The host behind `kakuro studio`: the library and the book's real files, over HTTP.
// The static site puts static/host.js in this file's place.

import { bookInAddress, showInAddress } from "./address.js";
import { readMessage, writeMessage } from "./message.js";
import { Refusal } from "./refusal.js";

/** @import { KeptBook, NamedFile, Progress } from "./types.js" */
/** @import { Draft, NewBook, Shelved, Stored } from "./wire.js" */

/** Often enough to look smooth. Quick work is over before the first question. */
const PROGRESS_MS = 250;

/** @type {boolean} Whether books are kept by the browser, and not as files. */
export const inBrowser = false;

/** Names the request under way, so that two tabs see and cancel only their own work. */
let job = "";

/** The open book's id, which is its seed file's name. Empty on the first screen. */
let open = bookInAddress();
/** The books' folder on this computer. */
let place = "";

/** @type {(what: string, advice: string) => never} */
function lost(what, advice) {
  const help = `${advice}. This browser keeps what you have typed until then`;
  throw new Refusal({ cause: `the studio’s program has ${what}`, help, isUnanswered: true });
}

const stopped = () =>
  lost("stopped", "start it again, and open this book from the address that it prints");

/** @type {(route: string, body?: Blob, id?: string) => Promise<Uint8Array<ArrayBuffer>>} */
async function post(route, body, id = open) {
  const about = id && `?book=${encodeURIComponent(id)}`;
  const options = /** @type {const} */ ({ method: "POST", referrerPolicy: "same-origin" });
  const response = await fetch(`api/${route}${about}`, { ...options, body }).catch(stopped);
  if (response.status === 403) {
    lost("been started again", "open this book from the new address that it printed");
  }
  if (!response.ok) throw new Refusal(await response.json());
  return new Uint8Array(await response.arrayBuffer().catch(stopped));
}

/** @type {(message: Blob, onProgress: (progress: Progress) => void, id?: string) => Promise<Uint8Array<ArrayBuffer>>} */
export async function send(message, onProgress, id) {
  const mine = (job = crypto.randomUUID());
  const watch = async () => {
    const answer = await post(`progress/${mine}`).catch(() => null);
    const progress = answer && readMessage(answer).body;
    if (progress && job === mine) onProgress(progress);
  };
  const timer = setInterval(watch, PROGRESS_MS);
  try {
    return await post(`ask/${mine}`, message, id);
  } finally {
    clearInterval(timer);
    job = "";
  }
}

export function cancel() {
  // If this fails, so does the request that it would have stopped.
  if (job) post(`cancel/${job}`).catch(() => {});
}

/** @type {(id?: string) => Promise<Stored>} Without an id, each of these is about the open book. */
export const load = async (id) => readMessage(await post("load", undefined, id)).body;

/**
 * Saves `next` if `was` is still what is stored. If it is not, gives what is.
 * @type {(next: Draft, was: Stored, title: string, id?: string) => Promise<Stored | null>}
 */
export const save = async (next, was, _, id) =>
  readMessage(await post("save", writeMessage({ next, was }), id)).body;

/**
 * Adds a book to the list, and gives its id. The server has its files already.
 * @type {(book: NewBook, files: NamedFile[]) => Promise<string>}
 */
export async function create({ name, seed, lock }) {
  // If a lock is there without its seed file, use it, and never replace it.
  const was = { seed: null, lock: lock === null ? (await load(name)).lock : null };
  if (await save({ seed, lock: lock ?? was.lock }, was, "", name)) {
    throw new Refusal({ cause: "a book of this name has just been made", help: "try again" });
  }
  return name;
}

/** Makes a book the open one. */
export function choose(/** @type {string} */ id) {
  showInAddress((open = id));
}

/** Names the open book in a way that outlasts the server. `books` must have been called. */
export const bookKey = () => `${place}/${open}`;

/** @type {(files: NamedFile[]) => Promise<void>} The server has written them already. */
export const keep = async () => {};

/** @type {() => Promise<KeptBook[]>} */
export async function books() {
  /** @type {{ body: [string, Shelved[]], files: NamedFile[] }} */
  const { body, files } = readMessage(await post("books"));
  place = body[0];
  const card = (/** @type {Blob} */ bytes) => (bytes.size ? bytes : null);
  return body[1].map((book, at) => ({ ...book, id: book.name, card: card(files[at].bytes) }));
}

/** @type {(id: string, heirs: string[]) => Promise<unknown>} `heirs` read its lock, and keep it. */
export const forget = (id, heirs) =>
  post(`forget/${heirs.length ? "keep-lock" : "all"}`, undefined, id);

/** @type {(id: string | undefined, kind: string, note: Blob) => Promise<unknown>} */
export const keepNote = (id, kind, note) => post(`keep-note/${kind}`, note, id);

/** @type {(id: string | undefined, kind: string) => Promise<Blob | null>} */
export async function readNote(id, kind) {
  const note = await post(`read-note/${kind}`, undefined, id);
  return note.length ? new Blob([note]) : null;
}
