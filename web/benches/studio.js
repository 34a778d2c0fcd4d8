// From a keystroke to the visible pages, and from the address to a long list of books. Each is
// measured on both hosts, beside a rebuild on the command line.
//
//   node web/benches/studio.js [PUZZLES]
//
// It needs the release binary and, for the static host, the site that web/build-site writes.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { BINARY, SITE, staticHost } from "../tests/hosts.js";
import { Folder, Studio, localHost } from "../tests/studio/studio.js";

const ROUNDS = 9;
const puzzles = Number(process.argv[2] ?? 200);
// KDP binds no more than 828 pages.
const printer = puzzles > 1000 ? "none" : "kdp";
const sections = ["easy", "medium"].map(
  (level) => `  - { title: Part, level: ${level}, size: 13x13, count: ${puzzles / 2} }\n`,
);
const seed = `title: Sums\nseed: 1\ntrim: 8.5x11\nprinter: ${printer}\nsections:\n${sections.join("")}`;

const EDITIONS = ["paper: cream", "theme: bold", "binding: screen", "printer: none"];
const fiveEditions = `${seed}editions:\n${EDITIONS.map((it, at) => `  e${at}: { ${it} }\n`).join("")}`;
const BOOKS = 100;

/** What is typed in: a field whose words are on the cover, and one whose words are on a spread. */
const EDITS = [
  { tab: "The book", key: "title" },
  { tab: "Puzzles", key: "sections.0.title" },
];

const median = (/** @type {number[]} */ all) => all.sort((a, b) => a - b)[all.length >> 1];

/** @type {(what: string, times: number[], builds: number[]) => void} */
function report(what, times, builds) {
  const [ours, theirs] = [median(times), median(builds)];
  const both = `${ours.toFixed(0)} ms, against ${theirs.toFixed(0)} ms`;
  console.log(`${what}: ${both}: ${(ours / theirs).toFixed(2)} times a rebuild`);
}

/** Milliseconds from the next key to the frame after that in which new pages are shown. */
const nextRedraw = () =>
  new Promise((resolve) => {
    let pressed = 0;
    addEventListener("keydown", (event) => (pressed = event.timeStamp), { once: true });
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed)));
    });
    observer.observe(/** @type {Node} */ (document.querySelector("#spread")), {
      childList: true,
      subtree: true,
    });
  });

/** @type {(studio: Studio, rebuild: () => number, host: string) => Promise<void>} */
async function measure(studio, rebuild, host) {
  for (const { tab, key } of EDITS) {
    await studio.tab(tab);
    await studio.field(key).press("End");
    const [keys, builds] = /** @type {number[][]} */ ([[], []]);
    for (let round = 0; round < ROUNDS; round++) {
      await studio.saved.getByText(/^Saved/).waitFor();
      await studio.idle();
      builds.push(rebuild());
      // A key may come while the other editions are being checked, and then has to wait for one.
      if (host.endsWith("five editions")) {
        await studio.page.keyboard.press("z");
        await studio.page
          .locator("#working")
          .getByText("other editions")
          .waitFor({ state: "attached" });
        await studio.page.waitForTimeout(200 + 40 * round);
      }
      const redraw = await studio.page.evaluateHandle(`({ time: (${nextRedraw})() })`);
      await studio.page.keyboard.press("abcdefghi"[round]);
      keys.push(await redraw.evaluate((/** @type {any} */ { time }) => time));
    }
    report(`${host}, ${key}`, keys, builds);
  }
}

/** @type {(studio: Studio, lock: string, host: string) => Promise<void>} */
async function measureList(studio, lock, host) {
  const { page } = studio;
  const names = Array.from({ length: BOOKS }, (_, index) => `volume-${index + 1}`);
  const files = names.flatMap((name, index) => [
    [`${name}.yaml`, `${seed}volume: ${index + 1}\n`],
    [`${name}.lock`, lock],
  ]);
  await page.goto(studio.url);
  await studio.choose(studio.button("Open a book of your own"), Object.fromEntries(files));
  await page.locator("#kept-books li").nth(BOOKS).waitFor({ state: "attached", timeout: 0 });
  // The covers are drawn once, and stored.
  await page.locator("#kept-books[aria-busy=false]").waitFor({ timeout: 0 });
  const [lists, builds] = /** @type {number[][]} */ ([[], []]);
  for (let round = 0; round < ROUNDS; round++) {
    builds.push(rebuild());
    await page.goto(studio.url, { waitUntil: "commit" });
    const shown = await page.waitForFunction(() => {
      const cover = document.querySelector("#start:not([hidden]) #kept-books img");
      return cover instanceof HTMLImageElement && cover.naturalWidth > 0 && performance.now();
    });
    lists.push(Number(await shown.jsonValue()));
    await page.locator("#loading").waitFor({ state: "hidden" });
  }
  report(`${host}, a list of ${BOOKS} books`, lists, builds);
}

const [built, home] = [new Folder(), new Folder()];
built.write({ "book.yaml": seed });
const rebuild = () => {
  const start = performance.now();
  built.run(BINARY, "build", "book.yaml");
  return performance.now() - start;
};
rebuild();
const onPath = () => execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath() });
/** @type {{ name: string, path: string, url: string, close: () => void }[]} */
const hosts = [{ name: "kakuro studio", path: "", ...(await localHost(home.path)) }];
if (existsSync(`${SITE}/studio`)) {
  hosts.push({ name: "static site", path: "studio/", ...(await staticHost(SITE)) });
}
try {
  console.log(`${puzzles} puzzles of 13x13; medians of ${ROUNDS}`);
  for (const { name, url, path } of hosts) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    const studio = new Studio(page, url + path);
    const lock = built.text("book.lock");
    await studio.open({ "book.yaml": seed, "book.lock": lock });
    await measure(studio, rebuild, name);
    await studio.open({ "book.yaml": fiveEditions, "book.lock": lock });
    await measure(studio, rebuild, `${name}, five editions`);
    await measureList(studio, lock, name);
    await page.close();
  }
} finally {
  await browser.close();
  hosts.forEach(({ close }) => close());
  [built, home].forEach((folder) => folder.remove());
}
