// Either host of the studio, and its page as an author uses it.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test as base, expect as baseExpect } from "@playwright/test";
import { BINARY, SITE, staticHost } from "../hosts.js";

/** @import { Locator, Page } from "@playwright/test" */
/** @typedef {Record<string, string | Buffer>} Files */

/** Most steps wait for a layout, and on the static site for the engine too, which a busy machine slows. */
const STEP_MS = 60_000;
const TEST_MS = 300_000;

export const expect = baseExpect.configure({ timeout: STEP_MS });

/** A small book for KDP, written as a person would. */
export const SEED = `# For the shop on the corner
title: Corner Sums  # on the cover
seed: 7
printer: kdp
per_page: 1

sections:
  # Gentle first
  - level: easy
    size: 6x6
    count: 12
  - { level: medium, size: 7x7, count: 6 }
`;

/** Runs `kakuro studio` in a folder, and gives its address. */
export async function localHost(/** @type {string} */ cwd) {
  const server = spawn(BINARY, ["studio", "--no-open"], {
    cwd,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [line] = await once(server.stdout, "data");
  return { url: String(line).trim(), close: () => void server.kill() };
}

/** A folder that lasts for one test. */
export class Folder {
  path = mkdtempSync(join(tmpdir(), "kakuro-studio-"));

  /** @type {(name: string) => Buffer} */
  bytes = (name) => readFileSync(join(this.path, name));
  /** @type {(name: string) => string} */
  text = (name) => String(this.bytes(name));
  /** @type {(program: string, ...args: string[]) => string} */
  run = (program, ...args) =>
    execFileSync(program, args, { cwd: this.path, encoding: "utf8", stdio: "pipe" });

  write(/** @type {Files} */ files) {
    for (const [name, contents] of Object.entries(files)) {
      mkdirSync(dirname(join(this.path, name)), { recursive: true });
      writeFileSync(join(this.path, name), contents);
    }
  }

  remove() {
    rmSync(this.path, { recursive: true });
  }
}

export class Studio {
  /**
   * @param {Page} page
   * @param {string} url
   */
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.dialog = page.getByRole("dialog");
    this.pages = page.locator("#spread img");
    this.saved = page.locator("#saved");
  }

  /** @type {(name: string | RegExp) => Locator} */
  button = (name) => this.page.getByRole("button", { name, exact: true });
  /** @type {(key: string) => Locator} The control of a key such as `sections.0.count`. */
  field = (key) => this.page.locator(`[id="field-${key}"]`);
  /** @type {(name: string) => Locator} */
  fact = (name) => this.page.locator(`#facts div:has(dt:text-is("${name}")) dd`);
  /** @type {(name: string) => Promise<void>} */
  tab = (name) => this.page.getByRole("tab", { name }).click();
  seed = () => this.page.locator("#seed-text").inputValue();

  /** Waits until all that was asked for is laid out and drawn. */
  async idle() {
    await expect(this.page.locator("#workbench")).toHaveAttribute("aria-busy", "false");
    await expect(this.page.locator("#spread")).not.toHaveAttribute("aria-busy", "true");
  }

  /** @type {(button: Locator, files: Files) => Promise<void>} */
  async choose(button, files) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), button.click()]);
    const mimeType = "application/octet-stream";
    await chooser.setFiles(
      Object.entries(files).map(([name, it]) => ({ name, mimeType, buffer: Buffer.from(it) })),
    );
  }

  /** Starts from a book of the author's own. */
  async open(/** @type {Files} */ files = { "book.yaml": SEED }) {
    await this.page.goto(this.url);
    await this.choose(this.button("Open a book of your own"), files);
    await this.idle();
  }

  /** @type {(key: string, text: string) => Promise<void>} Types a value, and leaves its field. */
  async set(key, text) {
    await this.field(key).clear();
    await this.field(key).pressSequentially(text);
    await this.field(key).blur();
    await this.idle();
  }

  /** @type {(folder: Folder, button?: string) => Promise<void>} Unzips the download there. */
  async download(folder, button = "Get the files") {
    const waiting = this.page.waitForEvent("download");
    await this.button(button).click();
    await (await waiting).saveAs(join(folder.path, "download.zip"));
    folder.run("unzip", "-oq", "download.zip");
    await this.page.keyboard.press("Escape");
  }
}

/**
 * `home` is where `kakuro studio` runs, and `away` is for downloads.
 * @typedef {{ home: Folder, away: Folder, studio: Studio }} Fixtures
 * @type {import("@playwright/test").Fixtures<Fixtures, {}, { page: Page }>}
 */
const fixtures = {
  home: inFolder,
  away: inFolder,
  studio: async ({ page, home }, use, info) => {
    info.setTimeout(TEST_MS);
    const isStatic = info.project.name === "static";
    const { url, close } = await (isStatic ? staticHost(SITE) : localHost(home.path));
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin && /^http/.test(request.url())) {
        faults.push(`a request to ${request.url()}`);
      }
    });
    page.context().setDefaultTimeout(STEP_MS);
    await page.setViewportSize({ width: 1366, height: 768 });
    await use(new Studio(page, isStatic ? `${url}studio/` : url));
    await page.close();
    close();
    expect(faults).toEqual([]);
  },
};

/** @type {(fixtures: {}, use: (folder: Folder) => Promise<void>) => Promise<void>} */
// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
async function inFolder({}, use) {
  const folder = new Folder();
  await use(folder);
  folder.remove();
}

export const test = base.extend(fixtures);
