// Asking the library, one request at a time, whichever host has it.

import { download } from "../dom.js";
import * as host from "./host.js";
import { readMessage, writeMessage } from "./message.js";
import { Refusal } from "./refusal.js";

/** @import { NamedFile, Progress } from "./types.js" */
/** @import { Answer, Reply, Request } from "./wire.js" */
/**
 * `book` is the id of the book that it is about, if not the open one.
 * @typedef {{ files?: NamedFile[], onProgress?: (progress: Progress) => void, book?: string }} Options
 */
/**
 * @template {Request} R
 * @typedef {Extract<Answer, { ask: R["ask"] }>["answer"]} AnswerTo
 */

/** @type {Promise<unknown>} */
let last = Promise.resolve();

/**
 * @template {Request} R
 * @param {R} request
 * @param {Options} [options]
 * @returns {Promise<{ answer: AnswerTo<R>, files: NamedFile[] }>}
 */
export function askWithFiles(request, { files, onProgress = () => {}, book } = {}) {
  const asked = last.then(async () => {
    /** @type {{ body: Reply, files: NamedFile[] }} */
    const reply = readMessage(await host.send(writeMessage(request, files), onProgress, book));
    if ("problem" in reply.body) throw new Refusal(reply.body.problem);
    return { answer: /** @type {AnswerTo<R>} */ (reply.body.answer), files: reply.files };
  });
  last = asked.catch(() => {});
  return asked;
}

/** @type {<R extends Request>(request: R, options?: Options) => Promise<AnswerTo<R>>} */
export const ask = async (request, options) => (await askWithFiles(request, options)).answer;

/** The catalog or a sample, which needs no book and waits for no request. */
export async function asset(/** @type {string} */ name) {
  const response = await fetch(`assets/${name}`, { cache: "no-cache" });
  if (!response.ok) throw new Refusal({ cause: "the studio could not be loaded", help: "reload" });
  return readMessage(new Uint8Array(await response.arrayBuffer()));
}

/**
 * Files from a chooser or a drop. Too many bytes are refused before the tab has to hold them.
 * @type {(chosen: File[], limitMib: number) => NamedFile[]}
 */
export function named(chosen, limitMib) {
  if (chosen.reduce((total, file) => total + file.size, 0) > limitMib * 2 ** 20) {
    throw new Refusal({
      place: chosen.map((file) => file.name).join(", "),
      cause: `it is larger than the limit of ${limitMib} MiB`,
      help: "check that this is the right file, or make it smaller",
    });
  }
  return chosen.map((file) => ({ name: file.name, bytes: file }));
}

/** Puts a file that the library has made in the author's downloads. */
export const save = (/** @type {NamedFile} */ { name, bytes }) =>
  download(name, new Blob([bytes], { type: "application/octet-stream" }));
