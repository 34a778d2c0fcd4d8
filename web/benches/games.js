// Times the static player's start and its moves, with one stored game and with 500.
//
// The figures are the page's own processor time, each the median of several rounds, taken in turn.

import { chromium } from "@playwright/test";
import config from "../playwright.config.js";
import { SITE, staticHost } from "../tests/hosts.js";
import { generated } from "../tests/sites.js";

const ROUNDS = 5;
const MOVES = 20;

const { code, answer } = generated("--size 13 --level easy");
const host = await staticHost(SITE);
const browser = await chromium.launch(config.use?.launchOptions);

/** A browser that has `count` stored games, each with a move for every cell but one. */
async function contextWith(/** @type {number} */ count) {
  const context = await browser.newContext({ serviceWorkers: "block" });
  const page = await context.newPage();
  await page.goto(`${host.url}?p=${encodeURIComponent(code)}`);
  await page.locator("[aria-selected]").waitFor();
  await page.locator("#board .cell").evaluateAll((cells, answer) => {
    for (const [index, cell] of cells.slice(0, -1).entries()) {
      cell.dispatchEvent(new Event("click", { bubbles: true }));
      dispatchEvent(new KeyboardEvent("keydown", { key: answer[index] }));
    }
  }, answer);
  await page.evaluate((count) => {
    for (const key of Object.keys(localStorage).filter((key) => / (game|bookmark) /.test(key))) {
      for (let copy = 1; copy < count; copy++) localStorage[key + copy] = localStorage[key];
    }
  }, count);
  await page.close();
  return context;
}

async function round(/** @type {import("@playwright/test").BrowserContext} */ context) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * Number(metrics.find(({ name }) => name === "TaskDuration")?.value);
  };
  await page.goto(host.url);
  await page.locator("[aria-selected]").waitFor();
  const start = await spent();
  for (let move = 0; move < MOVES; move++) await page.keyboard.press(String(1 + (move % 2)));
  const move = ((await spent()) - start) / MOVES;
  await page.close();
  return { start, move };
}

/** @type {{ count: number, context: any, times: Record<string, number>[] }[]} */
const sides = [];
for (const count of [1, 500]) sides.push({ count, context: await contextWith(count), times: [] });
for (let done = 0; done < ROUNDS; done++) {
  for (const { context, times } of sides) times.push(await round(context));
}
for (const { count, times } of sides) {
  const median = (/** @type {string} */ name) =>
    times.map((time) => time[name]).sort((a, b) => a - b)[ROUNDS >> 1];
  console.log(
    `${count} stored: start ${median("start").toFixed(0)} ms, move ${median("move").toFixed(1)} ms`,
  );
}
await browser.close();
host.close();
