// How the page reaches the engine on the static site: as WebAssembly, in workers.

import { fetchDays, keepDays, keptDays } from "./daily-file.js";
import { WorkerCall } from "./worker-call.js";

export { prepare, watchReleases } from "./releases.js";

/** The requests whose answers depend on the daily puzzles. */
const DATED = ["choices", "calendar", "daily", "import"];

const script = new URL("worker.js", import.meta.url);
/** Work that can be cancelled has a worker to itself, so the game in play never waits for it. */
const [forPlay, forStarting] = [new WorkerCall(script), new WorkerCall(script)];

/** The copy of `daily.json` that requests are answered from. None of them waits for a fresh one. */
let days = keptDays();

/** Fetches the daily puzzles again, and tells whether they changed. */
export async function refreshDays() {
  const [kept, fresh] = await Promise.all([days, fetchDays()]);
  if (!fresh || fresh === kept) return false;
  /** @type {string} */
  const merged = await forPlay.call({ name: "mergeDays", body: JSON.stringify({ kept, fresh }) });
  days = Promise.resolve(merged);
  await keepDays(merged);
  return merged !== kept;
}

/**
 * Rejects if no reply comes.
 * @param {string} name
 * @param {string} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<{ answer?: any, refusal?: any }>}
 */
export async function ask(name, body, signal) {
  const call = { name, body, days: DATED.includes(name) ? await days : undefined };
  signal?.throwIfAborted();
  const stop = () => forStarting.stop();
  signal?.addEventListener("abort", stop);
  try {
    return JSON.parse(await (signal ? forStarting : forPlay).call(call));
  } finally {
    signal?.removeEventListener("abort", stop);
  }
}

/** The phrase that tells the player of a lost request. */
export const LOST = "noEngine";
