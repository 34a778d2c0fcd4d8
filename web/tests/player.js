// The real server, and the page as a player uses it.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";

/** @import { Locator, Page } from "@playwright/test" */

export { expect };

export const TEACHING = { code: "2/2/n3746", answer: "1324" };
/** A medium 6x6, whose first row of white cells is r2c2 to r2c4. */
export const SIX = { code: "5/5/m..m6070o.09m.07m87NdbB", answer: "24712851924531412" };
/** Every row has a block between two runs: r2c4 parts r2c3 from r2c5. */
export const TWINS = { code: "5/2/l04n06l373746", answer: "13132424" };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const BINARY =
  process.env.KAKURO ?? fileURLToPath(new URL("../../target/release/kakuro", import.meta.url));

// A zone in which it is now about noon, so that no test runs over the server's midnight.
const hoursWest = new Date().getUTCHours() - 12;
const env = { ...process.env, TZ: `NOON${hoursWest}` };

/** @type {(days: number) => string} The server's date, so many days from today. */
export const day = (days) =>
  new Date(Date.now() + (24 * days - hoursWest) * 3600_000).toISOString().slice(0, 10);

/** @type {(args: string[], input?: string) => string} */
export const kakuro = (args, input) =>
  execFileSync(BINARY, args, { env, input, encoding: "utf8", stdio: "pipe" });

/** @type {(name: string) => string} A file as the first release stored it. */
export const stored = (name) => readFileSync(new URL(`stored/${name}`, import.meta.url), "utf8");

export class Player {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    this.cells = page.locator("#board .cell");
    this.selected = page.getByRole("gridcell", { selected: true });
    this.dialog = page.getByRole("dialog");
    this.hint = page.getByRole("region", { name: "Hint" });
    this.solved = page.getByRole("heading", { name: "Solved!" });
  }

  /** Opens a puzzle's share link or, without one, the page itself. */
  async visit(/** @type {{ code: string } | undefined} */ puzzle = undefined) {
    await this.page.goto(puzzle ? `/?p=${puzzle.code}` : "/");
    await expect(this.page.locator("#table")).toBeVisible();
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
      await this.cells.nth(cell).click();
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

  /** Holds back the server's answers at `path` until the result is called. */
  async delay(/** @type {string} */ path) {
    let release = () => {};
    const released = new Promise((resolve) => (release = () => resolve(null)));
    await this.page.route(`**/api/${path}`, (route) => released.then(() => route.continue()));
    return async () => {
      const finished = this.page.waitForEvent("requestfinished", (r) => r.url().endsWith(path));
      release();
      await finished;
      // One more round trip, by which time the page has acted on the answer.
      await this.page.evaluate(() => fetch("api/choices").then((response) => response.text()));
      await this.page.unroute(`**/api/${path}`);
    };
  }

  /** Expects the board to show `digits`, with `0` for a cell that has no entry. */
  async shows(/** @type {string} */ digits) {
    const entries = (/** @type {Element[]} */ cells) =>
      cells.map((cell) => /entry (\d)/.exec(cell.ariaLabel ?? "")?.[1] ?? 0).join("");
    await expect.poll(() => this.cells.evaluateAll(entries)).toBe(digits);
  }
}

/** @type {import("@playwright/test").Fixtures<{ player: Player }, { site: string }, import("@playwright/test").PlaywrightTestArgs & import("@playwright/test").PlaywrightTestOptions>} */
const fixtures = {
  // Its archive has today, three days ago, forty days ago and tomorrow.
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const archive = mkdtempSync(join(tmpdir(), "kakuro-"));
      const publish = (/** @type {number} */ days, /** @type {string[]} */ ...how) =>
        kakuro(["publish", "--archive", archive, "--date", day(days), ...how]);
      publish(0, "--from", TEACHING.code);
      publish(-3, "--from", SIX.code);
      for (const days of [-40, 1]) publish(days, "--size", "7", "--level", "easy");
      const server = spawn(BINARY, ["serve", "--port", "0", "--archive", archive], { env });
      const [address] = await once(server.stdout, "data");
      await use(String(address).trim());
      server.kill();
      rmSync(archive, { recursive: true });
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  // Every test also proves that the page threw nothing, broke no policy and asked no other host.
  player: async ({ page, context, site }, use) => {
    /** @type {string[]} */
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (line) => /policy/i.test(line.text()) && faults.push(line.text()));
    context.on("request", (request) => request.url().includes(site) || faults.push(request.url()));
    await use(new Player(page));
    expect(faults).toEqual([]);
  },
};

export const test = base.extend(fixtures);
