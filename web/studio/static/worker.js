// The whole library as WebAssembly, with the book's files in its memory.

import { answerCalls } from "../worker-call.js";
import load, { Engine, supplyFont, wantedFonts } from "./engine.js";
import { fileNames, readFile } from "./shelf.js";

/** @import { Progress } from "./types.js" */

/** Often enough to look smooth. */
const REPORT_MS = 100;

/** @type {{ id: string, engine: Engine, names: Set<string> } | undefined} */
let book;

async function fetched(/** @type {string} */ name) {
  // The page and the engine must be of one release.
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

/** Fetches the fonts that the last answer lacked, and tells whether there were any. */
async function fetchFonts() {
  const supply = async (/** @type {string} */ name) =>
    supplyFont(name, new Uint8Array(await (await fetched(`assets/${name}`)).arrayBuffer()));
  // If one fails, the answer that asks for it stands.
  const results = await Promise.allSettled(wantedFonts().map(supply));
  return results.some(({ status }) => status === "fulfilled");
}

answerCalls(async ({ id, name, message }, tell) => {
  if (!book) await loadEngine(tell);
  if (!book || book.id !== id) {
    book?.engine.free();
    book = { id, engine: new Engine(), names: new Set() };
  }
  for (const file of await fileNames(id)) {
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
  for (;;) {
    const answer = book.engine.answer(name, request, { progress });
    if (!(await fetchFonts())) return answer;
  }
});
