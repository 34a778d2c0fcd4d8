// The studio's main path in Firefox and WebKit.

import { readdirSync } from "node:fs";
import { By, Key } from "selenium-webdriver";
import { BROWSERS, inBrowser } from "../drivers.js";
import { picture } from "./mishaps.js";
import { expect, test } from "./studio.js";

const DROP = `
  const dataTransfer = new DataTransfer();
  const bytes = Uint8Array.from(atob(arguments[0]), (it) => it.charCodeAt(0));
  dataTransfer.items.add(new File([bytes], "front.png"));
  document.body.dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));`;

for (const name of Object.keys(BROWSERS)) {
  test(`${name} starts a book, keeps its typing and its art, and gets the files`, async ({
    studio,
    away,
  }, { outputDir, project }) => {
    await inBrowser(name, outputDir, async (driver) => {
      const find = (/** @type {string} */ selector) => driver.findElement(By.css(selector));
      const soon = (/** @type {() => Promise<unknown>} */ step) =>
        expect(step).toPass({ timeout: 120_000 });
      /** @type {(selector: string, property: string, value: RegExp) => Promise<void>} */
      const has = (selector, property, value) =>
        soon(async () => {
          const script = "return document.querySelector(arguments[0])[arguments[1]]";
          expect(String(await driver.executeScript(script, selector, property))).toMatch(value);
        });
      const isSaved = async () => {
        await has("#workbench", "ariaBusy", /false/);
        await has("#saved", "textContent", /^Saved/);
      };

      await driver.get(studio.url);
      await soon(() => find("#start-title").sendKeys("Market Day", Key.ENTER));
      await has("#spread img", "naturalWidth", /^[1-9]/);
      await find("#field-author").sendKeys("Ann Author", Key.TAB);
      await driver.executeScript(DROP, picture(away, 1, "6x10").toString("base64"));
      await has("#seed-text", "value", /art: front.png/);
      await isSaved();

      // Firefox's driver would go round the service worker to refresh the page.
      const address = await driver.getCurrentUrl();
      await driver.get("about:blank");
      await driver.get(address);
      await has("#field-author", "value", /^Ann Author$/);
      await has("#spread img", "naturalWidth", /^[1-9]/);
      await isSaved();
      if (project.name === "static") {
        const script = "return navigator.serviceWorker.controller?.scriptURL";
        expect(await driver.executeScript(script)).toBe(`${studio.url}service-worker.js`);
      }
      await find("#get-files").click();
      await has("#download-files", "textContent", /cover.pdf/);
      // WebKit's driver cannot save a download.
      if (name === "Firefox") {
        await expect.poll(() => readdirSync(outputDir)).toEqual(["market-day.zip"]);
      }
    });
  });
}
