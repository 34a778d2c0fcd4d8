// The player in a frame of another site's page.

import { SITE, newspaper, staticHost } from "./hosts.js";
import { dayName, expect, test } from "./player.js";
import { SIX, generated } from "./sites.js";

test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

test("it fits 320 px, shows nothing else, and leaves the page around it alone", async ({
  page,
  host,
  paper,
}) => {
  const { code, answer } = generated("--size 13 --level easy");
  await page.goto(paper.framing(`${host.url}?p=${encodeURIComponent(code)}&embed`));
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("#title")).toHaveText("Easy 13×13");
  await expect(page.getByRole("textbox")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await expect(frame.getByRole("banner")).toBeHidden();
  await expect(frame.getByRole("link")).toHaveCount(0);
  const overflows = (/** @type {Element} */ part) =>
    part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight;
  for (const part of ["html", "#frame"]) {
    expect(await frame.locator(part).evaluate(overflows), part).toBe(false);
  }

  await frame.getByRole("button", { name: answer[0], exact: true }).tap();
  await frame.getByRole("button", { name: "Hint" }).tap();
  await expect(frame.locator("#hint-text")).not.toBeEmpty();
  await frame.getByRole("button", { name: "Close the hint" }).tap();
  await expect(frame.locator("#board .cell").first()).toHaveText(answer[0]);
});

test("the clock waits until the reader turns to the puzzle", async ({ page, host, paper }) => {
  await page.clock.install();
  await page.goto(paper.framing(`${host.url}?p=${encodeURIComponent(SIX.code)}&embed`));
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("#board")).toBeVisible();
  await page.clock.fastForward("05:00");
  await frame.locator("#board .cell").last().tap();
  await page.clock.fastForward("01:00");
  await expect(frame.locator("#clock")).toHaveText(/^1:/);
});

test("today's daily is played to its end where storage is denied", async ({
  page,
  context,
  host,
  paper,
}) => {
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  await context.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "caches", "indexedDB"]) {
      const get = () => {
        throw new DOMException("Access is denied", "SecurityError");
      };
      Object.defineProperty(globalThis, name, { get });
    }
  });
  await page.goto(paper.framing(`${host.url}?daily&embed`));
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("#subtitle")).toContainText(dayName(0, { dateStyle: "medium" }));
  await expect(frame.getByText("Not saved here")).toBeVisible();
  for (const [cell, digit] of [..."1324"].entries()) {
    await frame.locator("#board .cell").nth([0, 2, 1, 3][cell]).tap();
    await page.keyboard.press(digit);
  }
  await expect(frame.locator("#solved").getByRole("button")).toHaveText(["Start again"]);
  expect(faults).toEqual([]);
});

test("the page may choose the language, and a bad code shows no other puzzle", async ({
  page,
  host,
  paper,
}) => {
  await page.goto(paper.framing(`${host.url}?p=${SIX.code.slice(0, -3)}&embed&language=de`));
  await expect(page.frameLocator("iframe").locator("#loading-text")).toContainText("unvollständig");
});

test("a server refuses a site that it was not given, and a static studio any site", async ({
  page,
  host,
}, { project }) => {
  const [other, site] = [await newspaper(), await staticHost(SITE)];
  if (project.name === "serve") {
    const refused = page.waitForEvent("console", (line) => line.text().includes("frame-ancestors"));
    await page.goto(other.framing(`${host.url}?daily&embed`));
    await refused;
  } else {
    await page.goto(other.framing(`${site.url}studio/`));
    await expect(page.frameLocator("iframe").locator("#failure")).toContainText("another page");
  }
  await expect(page.frameLocator("iframe").locator("#table, #start:visible")).toHaveCount(0);
  for (const server of [other, site]) server.close();
});
