// What can go wrong around the studio: a slow engine, a closed database, and bad files.

import { BINARY } from "../hosts.js";

/** @import { Page } from "@playwright/test" */
/** @import { Files, Folder } from "./studio.js" */

/** Runs in the page before its own scripts. */
function tap() {
  /** @type {{ gate: Promise<unknown>, databases: IDBOpenDBRequest[] }} */
  const mishaps = { gate: Promise.resolve(), databases: [] };
  Object.assign(globalThis, { mishaps });
  const [plainFetch, plainOpen] = [fetch, indexedDB.open.bind(indexedDB)];
  globalThis.fetch = async (address, options) => {
    if (String(address).startsWith("api/ask")) await mishaps.gate;
    return plainFetch(address, options);
  };
  globalThis.Worker = class extends Worker {
    postMessage(/** @type {unknown} */ call) {
      mishaps.gate.then(() => super.postMessage(call));
    }
  };
  indexedDB.open = (name, version) => {
    mishaps.databases.push(plainOpen(name, version));
    return mishaps.databases[mishaps.databases.length - 1];
  };
}

/** Call it before the page is opened. It also agrees to leave a page with unsaved work. */
export async function allowMishaps(/** @type {Page} */ page) {
  page.on("dialog", (question) => question.accept());
  await page.addInitScript(tap);
}

/** Holds back every request to the engine, until the result is called or the page is reloaded. */
export async function stallEngine(/** @type {Page} */ page) {
  await page.evaluate(() => {
    const { mishaps } = /** @type {any} */ (globalThis);
    mishaps.gate = new Promise((resolve) => (mishaps.release = resolve));
  });
  return () => page.evaluate(() => /** @type {any} */ (globalThis).mishaps.release());
}

/** As a phone does to a tab in the background. */
export const closeDatabase = (/** @type {Page} */ page) =>
  page.evaluate(() => {
    for (const { result } of /** @type {any} */ (globalThis).mishaps.databases) result.close();
  });

/** @type {(folder: Folder, seed: number, size?: string) => Buffer} A PNG picture of a board. */
export function picture(folder, seed, size = "6x6") {
  folder.run(BINARY, ...`board --size ${size} --level easy --seed ${seed} -o it.png`.split(" "));
  return folder.bytes("it.png");
}

/** @type {(folder: Folder) => Files} Files that no book can take. Each name starts with `bad`. */
export const badFiles = (folder) => ({
  "bad.png": picture(folder, 1).subarray(0, 900),
  "bad.ttf": Buffer.from("\0\x01\0\0 and no more"),
  "bad.txt": "\\ 3\\ 4\\\n\\3 . .\n\\40 . .\n",
  "bad.lock": "# kakuro lock 2\nsection",
  "bad.zip": "PK\x03\x04 cut off",
  "bad.yaml": "shopping: [eggs, flour]\n",
  "bad.mov": "a film",
});

/** @type {(page: Page, files: Files, target?: string) => Promise<void>} Drops them all at once. */
export async function dropAll(page, files, target = "#desk") {
  const entries = Object.entries(files).map(([name, it]) => [
    name,
    Buffer.from(it).toString("base64"),
  ]);
  const dataTransfer = await page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) {
      transfer.items.add(new File([Uint8Array.from(atob(text), (it) => it.charCodeAt(0))], name));
    }
    return transfer;
  }, entries);
  await page.dispatchEvent(target, "drop", { dataTransfer });
}
