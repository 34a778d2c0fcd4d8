// What only the static site does.

import { cpSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SITE } from "./hosts.js";
import { isKept, test } from "./own-site.js";
import { expect } from "./player.js";
import { SIX, TEACHING } from "./sites.js";

test.use({ serviceWorkers: "allow" });

test("the player, with its largest language, is at most 600 KB gzipped", () => {
  const files = readdirSync(SITE, { recursive: true, encoding: "utf8" });
  const sizeOf = (/** @type {string} */ name) => gzipSync(readFileSync(join(SITE, name))).length;
  const isLanguage = (/** @type {string} */ name) => /^wording\/(?!languages)/.test(name);
  const sizes = files
    .filter((name) => name.includes(".") && !/^studio|\.(txt|md)$/.test(name))
    .filter((name) => !isLanguage(name))
    .map(sizeOf);
  sizes.push(Math.max(...files.filter(isLanguage).map(sizeOf)));
  expect(files).toContain("engine_bg.wasm");
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(600_000);
});

test("after one visit it can be installed, and plays offline", async ({ player, page, own }) => {
  await player.visit(TEACHING);
  await isKept(page);
  const browser = await player.devtools();
  expect((await browser.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // Every test's window is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  expect([...own.asked].filter((name) => name.startsWith("wording/")).sort()).toEqual([
    "wording/en.json",
    "wording/languages.json",
  ]);
  own.close();
  await page.goto(own.url.slice(0, -1));
  await player.shows("0000");
  await player.button("Menu").click();
  await page.getByLabel("Language").selectOption("Deutsch");
  await expect(page.getByText("could not be loaded")).toBeVisible();
  await player.visit(SIX);
  await player.press("h");
  await expect(player.hint).toBeVisible();
});

test("the pages link to the notices", async ({ player, page }) => {
  await player.visit(TEACHING);
  await player.menu("Licences");
  await expect(page.locator("body")).toContainText(/MIT.*Open Font License.*serde_json/s);
});

test("two players on one host keep apart", async ({ player, page, own }) => {
  cpSync(SITE, join(own.folder, "b"), {
    recursive: true,
    filter: (it) => it !== join(SITE, "studio"),
  });
  await player.visit(TEACHING);
  await player.press("1");
  await page.goto(`b/?p=${TEACHING.code}`);
  await player.shows("0000");
  await player.press("9");
  await player.visit();
  await player.shows("1000");
});

test.describe("with nothing kept", () => {
  test.use({ serviceWorkers: "block" });

  test("a hard import can be cancelled, and the game goes on meanwhile", async ({
    player,
    page,
  }) => {
    await player.visit(TEACHING);
    await player.import("2/2/n5555");
    await expect(player.dialog.getByRole("alert")).toContainText("more than one solution");
    // However quick the solver becomes, this one never answers.
    const worker = page.workers().at(-1);
    await worker?.evaluate("void (onmessage = () => { for (;;); })");
    await player.button("Open").click();
    const check = () => import(/** @type {string} */ ("./api.js")).then((api) => api.sets(2, 3, 0));
    expect(await page.evaluate(check)).toEqual([3]);
    await expect(player.dialog.locator("form")).toHaveAttribute("aria-busy", "true");
    await player.button("Cancel").click();
    await player.import(SIX.code);
    await expect(player.cells).toHaveCount(17);
  });
});
