// Tabs share the stored games.

import { expect, test } from "./player.js";
import { SIX, TEACHING } from "./sites.js";

test("tabs on different puzzles never meet, even after a reload", async ({ player, page }) => {
  await player.visit(TEACHING);
  await player.press("1");
  const other = await player.secondTab(SIX);
  await other.press("2");
  await page.reload();
  await player.shows("1000");
  await player.fill("03");
  await other.shows("2".padEnd(17, "0"));
  for (const tab of [player, other]) await expect(tab.dialog).toBeHidden();
});

test("tabs on one puzzle follow each other's moves and hints", async ({ player }) => {
  await player.visit(TEACHING);
  await player.press("1 h");
  await expect(player.hint).toBeVisible();
  const other = await player.secondTab(TEACHING);
  await other.press("h");
  await expect(other.hint).toBeVisible();
  await expect(player.hint).toBeVisible();
  await other.fill("03");
  await player.shows("1300");
  await expect(player.hint).toBeHidden();
  await player.press("Control+z");
  await other.shows("1000");
  for (const tab of [player, other]) await expect(tab.dialog).toBeHidden();
});

test("two sets of moves raise the question, which follows the other tab", async ({ player }) => {
  await player.visit(TEACHING);
  const other = await player.secondTab(TEACHING);
  const makeRoom = await player.fillStorage();
  await player.press("7");
  await makeRoom();
  await other.fill("03");
  await expect(player.dialog).toContainText(/1 of 4 filled.*1 of 4 filled/s);
  await other.fill("002");
  await expect(player.dialog).toContainText(/2 of 4 filled.*changed again/s);
  await player.press("Escape");
  const entries = async (/** @type {string} */ name) =>
    JSON.parse(await player.downloaded(() => player.button(name).click())).entries;
  expect(await entries("Download this tab’s game")).toBe("7000");
  expect(await entries("Download the stored copy")).toBe("0320");
  await player.button("Keep this tab’s").click();
  await other.shows("7000");
  await expect(player.dialog).toBeHidden();
});

test("an idle tab neither winds the time back nor cancels a pause", async ({ player, page }) => {
  await player.visit(TEACHING);
  await player.press("1");
  const other = await player.secondTab();
  // Ten minutes pass in the first tab alone.
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 600_000;
  });
  await player.press("p");
  await expect(other.button("Resume")).toBeVisible();
  await expect(other.page.getByRole("timer")).toHaveText(/^10:/);
  await other.page.close();
  await page.reload();
  await expect(player.button("Resume")).toBeVisible();
  await expect(page.getByRole("timer")).toHaveText(/^10:/);
});

test("Remove asks about moves made since the list was opened", async ({ player, page }) => {
  await player.visit(SIX);
  await player.visit(TEACHING);
  await player.menu("Your games");
  const row = player.dialog.getByRole("listitem").filter({ hasText: "0 of 17" });
  await expect(row).toBeVisible();
  const other = await player.secondTab(SIX);
  await other.press("2");
  const key = await player.keyOf(SIX);
  await page.waitForFunction((key) => JSON.parse(localStorage[key]).done.length, key);
  // The browser's question is answered with No.
  await row.getByText("Remove").click();
  await player.visit(SIX);
  await player.shows("2".padEnd(17, "0"));
});
