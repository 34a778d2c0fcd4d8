// How the page reaches the engine: through `kakuro serve`. The static site has its own copy of this
// file, in `web/static/`.

/** Long enough for the hardest puzzle on a busy server. After it, a request counts as lost. */
const PATIENCE_MS = 30_000;

/** @type {(language: string) => Promise<void>} Whatever has to happen before the page starts. */
export const prepare = async () => {};

/**
 * Calls `offer` when a newer release can be taken. The page may be reloaded for one while
 * `mayReload` holds. A server has only one release.
 * @type {(offer: (take: () => void) => void, mayReload: () => boolean) => void}
 */
export const watchReleases = () => {};

/** Fetches the daily puzzles again, and tells whether they changed. A server's are always fresh. */
export const refreshDays = async () => false;

/**
 * Rejects if no reply comes.
 * @param {string} name
 * @param {string} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<{ answer?: any, refusal?: any }>}
 */
export async function ask(name, body, signal) {
  const patience = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(`api/${name}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body,
    signal: signal ? AbortSignal.any([signal, patience]) : patience,
  });
  const isPicture = response.ok && name === "sheet";
  const content = await (isPicture ? response.text() : response.json());
  return response.ok ? { answer: content } : { refusal: content };
}

/** The phrase that tells the player of a lost request. */
export const LOST = "noServer";
