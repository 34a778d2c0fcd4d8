// The player's main paths in Firefox and WebKit.

import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { By } from "selenium-webdriver";
import { BROWSERS, inBrowser } from "./drivers.js";
import { expect, test } from "./player.js";
import { SIX, stored } from "./sites.js";

for (const name of Object.keys(BROWSERS)) {
  test(`${name} plays, hints, prints, loads, keeps games and is framed`, async ({ host, paper }, {
    outputDir,
    project,
  }) => {
    test.slow();
    const isStatic = project.name === "static";
    await inBrowser(name, outputDir, (driver) =>
      play(driver, { name, host, isStatic, folder: outputDir, paper }),
    );
  });
}

/**
 * @param {import("selenium-webdriver").WebDriver} driver
 * @param {{ name: string, host: { url: string, close: () => void }, isStatic: boolean, folder: string, paper: { framing: (address: string) => string } }} run
 */
async function play(driver, { name, host, isStatic, folder, paper }) {
  const find = (/** @type {string} */ selector) => driver.findElement(By.css(selector));
  const soon = (/** @type {() => Promise<unknown>} */ step) =>
    expect(step).toPass({ timeout: 30_000 });
  /** @type {(selector: string, words: RegExp) => Promise<void>} */
  const says = (selector, words) =>
    soon(async () => expect(await find(selector).getText()).toMatch(words));
  const click = (/** @type {string} */ selector) =>
    soon(async () => {
      // What has just appeared holds off clicks by an animation.
      expect(await driver.executeScript("return document.getAnimations().length")).toBe(0);
      await find(selector).click();
    });
  /** @type {(selector: string) => Promise<number>} */
  const height = (selector) =>
    driver.executeScript("return arguments[0].getBoundingClientRect().height", find(selector));
  const menu = (/** @type {string} */ item) => click("[popovertarget]").then(() => click(item));
  const load = async (/** @type {string} */ file) => {
    await menu("#open-load");
    await find("#load-file").sendKeys(file);
    await click("#load .primary");
  };

  await driver.get(paper.framing(`${host.url}?daily&embed`));
  // WebKit's driver does not scroll the outer page to what it clicks.
  await driver.executeScript("document.querySelector('p').remove()");
  await driver.switchTo().frame(0);
  await says("#subtitle", /^Daily/);
  await click("#pad .digit:nth-child(1)");
  await says("[aria-selected]", /^1$/);
  await click("#ask");
  await says("#hint-text", /Across|Down/);
  await driver.switchTo().defaultContent();

  await driver.get(`${host.url}?p=${SIX.code}`);
  await says("#title", /Medium 6×6/);
  expect(await height("#ask path")).toBeGreaterThan(5);
  if (isStatic) {
    const state = "return navigator.serviceWorker.controller?.state";
    await soon(async () => expect(await driver.executeScript(state)).toBe("activated"));
    host.close();
  }

  await click("#pad .digit:nth-child(9)");
  await click("#check");
  await says(".mistake", /^9$/);
  await driver.actions().sendKeys("2h").perform();
  await says("#hint-text", /Across|Down/);
  await driver.get(host.url);
  await says("#board .cell", /^2$/);

  await menu("#open-print");
  await soon(async () => expect(await height("#sheet-board")).toBeGreaterThan(100));
  await click("#print .close");
  // WebKit's driver can neither print nor save a download.
  if (name === "Firefox") {
    const input = Buffer.from(await /** @type {any} */ (driver).printPage({}), "base64");
    expect(String(execFileSync("pdfinfo", ["-"], { input }))).toMatch(/Pages: +1\n/);
    expect(String(execFileSync("pdftotext", ["-", "-"], { input }))).toMatch(/Medium 6×6.*\b33\b/s);
    await menu("#download");
    await expect.poll(() => readdirSync(folder)).toEqual(["kakuro-game.json"]);
  }

  await click("nav .open-new-game");
  await click("[value='10x10']");
  await click("#new-game .primary");
  await says("#title", /Medium 10×10/);
  if (name === "Firefox") {
    await load(join(folder, "kakuro-game.json"));
  } else {
    await menu("#open-games");
    await click("#game-list li:nth-child(2) .game");
  }
  await says("#title", /Medium 6×6/);
  await says("#board .cell", /^2$/);

  writeFileSync(join(folder, "first.json"), stored("save-1.json"));
  await load(join(folder, "first.json"));
  await click("#resume");
  for (const [place, digit] of [
    ["2, column 3", 3],
    ["3, column 2", 2],
    ["3, column 3", 4],
  ]) {
    await click(`[aria-label^="Row ${place}"]`);
    await click(`#pad .digit:nth-child(${digit})`);
  }
  await says("#result", /2 hints and 1 strike/);
}
