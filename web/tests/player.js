// The page as a player uses it, on the host that the project names.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { newspaper, staticHost } from "./hosts.js";
import { Line, tapLine } from "./line.js";
import { Publisher, TIME_ZONE, day } from "./sites.js";

/** @import { CDPSession, Locator, Page } from "@playwright/test" */

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** A fingertip's radius, in pixels. */
const FINGER = 16;

/** @type {(days: number, style: Intl.DateTimeFormatOptions) => string} */
export const dayName = (days, style) =>
  new Date(day(days)).toLocaleDateString("en-GB", { timeZone: "UTC", ...style });

export class Player {
  /** @type {Promise<CDPSession> | undefined} */
  #devtools;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.line = new Line(page);
    this.cells = page.locator("#board .cell");
    this.selected = page.getByRole("gridcell", { selected: true });
    this.dialog = page.getByRole("dialog");
    this.hint = page.getByRole("region", { name: "Hint" });
    this.solved = page.getByRole("heading", { name: "Solved!" });
  }

  /** Opens a puzzle's share link or, without one, the page itself. */
  async visit(/** @type {{ code: string } | undefined} */ puzzle = undefined) {
    await this.page.goto(
      puzzle ? `./?p=${encodeURIComponent(puzzle.code).replaceAll("%2F", "/")}` : "./",
    );
    await expect(this.page.locator("#table")).toBeVisible();
    await this.#pace(20);
  }

  async secondTab(/** @type {{ code: string } | undefined} */ puzzle = undefined) {
    const other = new Player(await this.page.context().newPage());
    await other.visit(puzzle);
    return other;
  }

  /** @type {(puzzle: { code: string }) => Promise<string>} Where this player stores its game. */
  keyOf({ code }) {
    return this.page.evaluate((code) => `kakuro ${location.pathname} game ${code}`, code);
  }

  /** Makes every later write to the storage fail as a full one does, until the result is called. */
  async fillStorage() {
    const undo = await this.page.evaluateHandle(() => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
      return () => void (Storage.prototype.setItem = setItem);
    });
    return () => undo.evaluate((undo) => undo());
  }

  devtools() {
    return (this.#devtools ??= this.page.context().newCDPSession(this.page));
  }

  /** What has just appeared holds off taps by an animation. This sets how fast those run. */
  async #pace(/** @type {number} */ playbackRate) {
    await (await this.devtools()).send("Animation.setPlaybackRate", { playbackRate });
  }

  /** @type {(target: Locator, aim: number[]) => Promise<{ x: number, y: number }>} */
  async #point(target, [across, down]) {
    await expect(target).toHaveCSS("pointer-events", "auto");
    const box = await target.evaluate((element) => element.getBoundingClientRect().toJSON());
    return { x: box.x + box.width * across, y: box.y + box.height * down };
  }

  async #touchAt(/** @type {{ x: number, y: number }} */ point) {
    const screen = await this.devtools();
    const touchPoints = [{ ...point, radiusX: FINGER, radiusY: FINGER }];
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    return () => screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Puts a finger on `target`, at shares of its width and height. The result lifts it. */
  async touch(/** @type {Locator} */ target, aim = [0.5, 0.5]) {
    return this.#touchAt(await this.#point(target, aim));
  }

  async tap(/** @type {Locator} */ target, aim = [0.5, 0.5]) {
    const lift = await this.touch(target, aim);
    await lift();
  }

  /**
   * Taps one spot twice, the second time when `next` has appeared. The page's time is slowed, so
   * that the two are close together even on a busy machine.
   * @type {(target: Locator, next: Locator, aim?: number[]) => Promise<void>}
   */
  async doubleTap(target, next, aim = [0.5, 0.5]) {
    const point = await this.#point(target, aim);
    await this.#pace(0.05);
    for (let taps = 0; taps < 2; taps++) {
      const lift = await this.#touchAt(point);
      await lift();
      await expect(next).toBeVisible();
    }
    // A tap's click follows its touch.
    await this.page.waitForTimeout(100);
    await this.#pace(20);
  }

  /** @type {(name: string | RegExp) => Locator} */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** @type {(row: number, col: number) => Locator} */
  cell(row, col) {
    return this.page.getByRole("gridcell", { name: `Row ${row}, column ${col},` });
  }

  /** Presses the keys that `keys` lists with spaces between. */
  async press(/** @type {string} */ keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  async menu(/** @type {string} */ item) {
    await this.button("Menu").click();
    await this.page.locator("#menu").getByText(item).click();
  }

  /** Enters digits in reading order; `0` passes over a cell. */
  async fill(/** @type {string} */ digits) {
    for (const [cell, digit] of [...digits].entries()) {
      if (digit === "0") continue;
      await this.cells.nth(cell).dispatchEvent("click");
      await this.press(digit);
    }
  }

  async import(/** @type {string} */ text, mode = "Relaxed") {
    await this.menu("Import a puzzle");
    await this.dialog.getByRole("textbox").fill(text);
    await this.dialog.getByLabel(mode).check();
    await this.button("Open").click();
  }

  async load(/** @type {string} */ save) {
    await this.menu("Load a saved game");
    const file = { name: "game.json", mimeType: "application/json", buffer: Buffer.from(save) };
    await this.dialog.getByLabel("A game that you downloaded").setInputFiles(file);
    await this.button("Load").click();
  }

  /** The text of the file that `act` downloads. */
  async downloaded(/** @type {() => Promise<void>} */ act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    return readFileSync(await download.path(), "utf8");
  }

  async keepRecord() {
    await this.menu("Your record");
    await this.dialog.getByRole("checkbox").check();
    await this.button("Close").click();
  }

  /** Turns the open calendar back to the day that is so many from today. */
  async day(/** @type {number} */ days) {
    const month = this.dialog.getByRole("heading", { level: 3 });
    const wanted = dayName(days, { month: "long", year: "numeric" });
    await expect(month).not.toBeEmpty();
    for (let shown; (shown = await month.innerText()) !== wanted;) {
      await this.button("Previous month").click();
      await expect(month).not.toHaveText(shown);
    }
    return this.button(new RegExp(`^${dayName(days, { dateStyle: "long" })},`));
  }

  /** Turns to the hint's next page, and tells whether it had one. */
  async turnPage() {
    await expect(this.hint).toBeVisible();
    const hasNext = await this.button("Next").isVisible();
    if (hasNext) await this.press("Enter");
    return hasNext;
  }

  /** Reads a hint to its end, and tells how many pages that took. */
  async toLastPage() {
    let pages = 1;
    while (await this.turnPage()) pages++;
    return pages;
  }

  /** The board's entries, with `0` for a cell that has none. */
  entries() {
    return this.cells.evaluateAll((cells) =>
      cells.map((cell) => /entry (\d)/.exec(cell.ariaLabel ?? "")?.[1] ?? 0).join(""),
    );
  }

  async shows(/** @type {string} */ digits) {
    await expect.poll(() => this.entries()).toBe(digits);
  }
}

/** @type {import("@playwright/test").Fixtures<{ player: Player, host: { url: string, close: () => void } }, { published: string, paper: Awaited<ReturnType<typeof newspaper>> }, import("@playwright/test").PlaywrightTestArgs & import("@playwright/test").PlaywrightTestOptions>} */
const fixtures = {
  // A site that may frame the player.
  paper: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const paper = await newspaper();
      await use(paper);
      paper.close();
    },
    { scope: "worker" },
  ],
  // The server's address, or the static site's folder.
  published: [
    async ({ paper }, use, { project }) => {
      const publisher = new Publisher();
      await use(
        project.name === "serve"
          ? await publisher.serve("--embed-in", paper.origin)
          : publisher.export(),
      );
      publisher.close();
    },
    { scope: "worker" },
  ],
  host: async ({ published }, use, { project }) => {
    const isServed = project.name === "serve";
    const host = isServed ? { url: published, close() {} } : await staticHost(published);
    await use(host);
    host.close();
  },
  baseURL: ({ host }, use) => use(host.url),
  timezoneId: TIME_ZONE,
  // eslint-disable-next-line no-empty-pattern -- Likewise.
  serviceWorkers: ({}, use, { project }) => use(project.name === "offline" ? "allow" : "block"),
  // Every test also proves that the page threw nothing, broke no policy and asked no other host.
  player: async ({ page, context, host }, use, { project }) => {
    /** @type {string[]} */
    const faults = [];
    const { origin } = new URL(host.url);
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (line) => /policy/i.test(line.text()) && faults.push(line.text()));
    context.on("request", (sent) => sent.url().includes(origin) || faults.push(sent.url()));
    if (project.name === "offline") {
      await page.goto("learn.html");
      await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      // The game's page keeps the daily puzzles, and this one stores no game while it does.
      await page.evaluate(() => import(`${"./host.js"}`).then((host) => host.refreshDays()));
      host.close();
    }
    await context.addInitScript(tapLine);
    await use(new Player(page));
    expect(faults).toEqual([]);
  },
};

export const test = base.extend(fixtures);
