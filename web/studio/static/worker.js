// The whole library as WebAssembly, with the book's files in its memory.

import { answerCalls } from "../worker-call.js";
import load, { Engine, supplyFont, wantedFonts } from "./engine.js";
import { allIds, fileNames, readBook, readFile } from "./shelf.js";

/** @import { Progress } from "./types.js" */

/** Often enough to look smooth. */
const REPORT_MS = 100;

/**
 * `names` are the book's files that the engine holds, and `others` the books, each with the time
 * of the change that it holds.
 * @typedef {{ id: string, engine: Engine, names: Set<string>, others: Map<string, number> }} Held
 * @type {Held | undefined}
 */
let book;

async function fetched(/** @type {string} */ name) {
  // Without a service worker too, the page and the engine must be of one release.
  const response = await fetch(name, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name} could not be loaded`);
  return response;
}

async function loadEngine(/** @type {(progress: Progress) => void} */ tell) {
  const response = await fetched("engine.bin");
  const total = Number(response.headers.get("Content-Length"));
  const progress = { stage: "Loading the studio", done: 0, total, isLoading: true };
  const counter = new TransformStream({
    transform(chunk, onward) {
      progress.done += chunk.length;
      tell(progress);
      onward.enqueue(chunk);
    },
  });
  const code = response.body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  await load({ module_or_path: new Response(code, { headers }) });
}

const fetchFont = async (/** @type {string} */ name) =>
  supplyFont(name, new Uint8Array(await (await fetched(`assets/${name}`)).arrayBuffer()));

/**
 * Gives the engine the books whose locks a request names, as if they were in the same folder.
 * @type {(held: Held, ids: string[], request: Uint8Array) => Promise<void>}
 */
async function holdOthers({ engine, names, others }, ids, request) {
  const head = new TextDecoder().decode(request.subarray(0, request.indexOf(10)));
  const isWanted = (/** @type {string} */ id) =>
    !names.has(`${id}.lock`) && head.includes(`${id}.lock`);
  for (const other of await Promise.all(ids.filter(isWanted).map(readBook))) {
    if (!other || others.get(other.id) === other.changed) continue;
    others.set(other.id, other.changed);
    engine.hold(`${other.id}.yaml`, new TextEncoder().encode(other.seed));
    if (other.lock) engine.hold(`${other.id}.lock`, new TextEncoder().encode(other.lock));
  }
}

answerCalls(async ({ id, name, message }, tell) => {
  if (!book) await loadEngine(tell);
  const [ids, files] = await Promise.all([allIds(), fileNames(id)]);
  // An engine cannot let go of a file, so one that holds a deleted file or book is replaced.
  const isStale = (/** @type {Held} */ { names, others }) =>
    [...names].some((it) => !files.includes(it)) ||
    [...others.keys()].some((it) => !ids.includes(it));
  if (!book || book.id !== id || isStale(book)) {
    book?.engine.free();
    book = { id, engine: new Engine(), names: new Set(), others: new Map() };
  }
  for (const file of files) {
    if (!book.names.has(file)) book.engine.hold(file, new Uint8Array(await readFile(id, file)));
    book.names.add(file);
  }
  let last = { stage: "", time: 0 };
  /** @type {(stage: string, done: number, total: number) => void} */
  const progress = (stage, done, total) => {
    if (stage === last.stage && performance.now() < last.time + REPORT_MS) return;
    last = { stage, time: performance.now() };
    tell({ stage, done, total });
  };
  const request = new Uint8Array(await message.arrayBuffer());
  await holdOthers(book, ids, request);
  for (;;) {
    const answer = book.engine.answer(name, request, { progress });
    const fonts = wantedFonts();
    if (fonts.length === 0) return answer;
    // A refusal for want of a font says nothing of the book, so there is no answer.
    if (!(await Promise.all(fonts.map(fetchFont)).catch(() => null))) return null;
  }
});
