// The site's `daily.json`. It changes every day, so it is no part of a release.

import { keep, readKept } from "./kept.js";

const FILE = "daily.json";
/** A line that sends nothing for this long has stopped. A slow one may take as long as it needs. */
const SILENCE_MS = 30_000;

export const keptDays = () => readKept(FILE);

/** @type {(text: string) => Promise<void>} */
export const keepDays = (text) => keep(FILE, text);

/** As much of the file as arrives. It is empty if the site has none. */
export async function fetchDays() {
  const line = new AbortController();
  let [text, timer] = ["", 0];
  const listen = () => {
    clearTimeout(timer);
    timer = setTimeout(() => line.abort(), SILENCE_MS);
  };
  try {
    listen();
    const { ok, body } = await fetch(FILE, { cache: "no-cache", signal: line.signal });
    if (!ok || !body) return "";
    const [reader, decoder] = [body.getReader(), new TextDecoder()];
    for (let part; !(part = await reader.read()).done; listen()) {
      text += decoder.decode(part.value, { stream: true });
    }
  } catch {
    // The days that came before the line failed still count.
  } finally {
    clearTimeout(timer);
  }
  return text;
}
