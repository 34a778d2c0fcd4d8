// The host behind `kakuro studio`: the library and the book's real files, over HTTP.
// The static site puts static/host.js in this file's place.

import { readMessage, writeMessage } from "./message.js";
import { Refusal } from "./refusal.js";

/** @import { KeptBook, NamedFile, Progress } from "./types.js" */
/** @import { Draft, Stored } from "./wire.js" */

/** Often enough to look smooth. Quick work is over before the first question. */
const PROGRESS_MS = 250;

/** @type {boolean} Whether books are kept by the browser, and not as files. */
export const inBrowser = false;

/** Names the request under way, so that two tabs see and cancel only their own work. */
let job = "";

/** @type {(route: string, body?: Blob) => Promise<Uint8Array<ArrayBuffer>>} */
async function post(route, body) {
  const options = /** @type {const} */ ({ method: "POST", referrerPolicy: "same-origin" });
  const response = await fetch(`api/${route}`, { ...options, body }).catch(() => {
    throw new Refusal({
      cause: "the studio's program has stopped",
      help: "run `kakuro studio` again, and open the address that it prints",
    });
  });
  if (!response.ok) throw new Refusal(await response.json());
  return new Uint8Array(await response.arrayBuffer());
}

/** @type {(message: Blob, onProgress: (progress: Progress) => void) => Promise<Uint8Array<ArrayBuffer>>} */
export async function send(message, onProgress) {
  const mine = (job = crypto.randomUUID());
  const watch = async () => {
    const answer = await post(`progress/${mine}`).catch(() => null);
    const progress = answer && readMessage(answer).body;
    if (progress && job === mine) onProgress(progress);
  };
  const timer = setInterval(watch, PROGRESS_MS);
  try {
    return await post(`ask/${mine}`, message);
  } finally {
    clearInterval(timer);
    job = "";
  }
}

export function cancel() {
  // If this fails, so does the request that it would have stopped.
  if (job) post(`cancel/${job}`).catch(() => {});
}

/** @type {() => Promise<Stored>} */
export const load = async () => readMessage(await post("load")).body;

/**
 * Saves `next` if `was` is still what is stored. If it is not, gives what is.
 * @type {(next: Draft, was: Stored, title: string) => Promise<Stored | null>}
 */
export const save = async (next, was) =>
  readMessage(await post("save", writeMessage({ next, was }))).body;

/** @type {(book: Draft & { name?: string }, files: NamedFile[]) => Promise<void>} */
export async function create({ seed, lock }) {
  // If a lock is there without its seed file, use it, and never replace it.
  const was = { seed: null, lock: lock === null ? (await load()).lock : null };
  if (await save({ seed, lock: lock ?? was.lock }, was, "")) {
    throw new Refusal({
      cause: "a book of this name is here already",
      help: "reload to open it, or run `kakuro studio` with another file's name",
    });
  }
}

/** @type {(files: NamedFile[]) => Promise<void>} The server has written them already. */
export const keep = async () => {};

/** @type {() => Promise<KeptBook[]>} It serves one book. */
export const books = async () => [];

/** @type {(id: string) => Promise<void>} */
export const forget = async () => {};
