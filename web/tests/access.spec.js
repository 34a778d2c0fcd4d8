import { AxeBuilder } from "@axe-core/playwright";
import { PHONE, expect, test } from "./player.js";
import { SIX } from "./sites.js";

/** @type {(page: import("@playwright/test").Page) => Promise<void>} */
async function scan(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
}

for (const [name, device] of Object.entries({
  "a desk": {},
  "a dark phone": { ...PHONE, colorScheme: /** @type {const} */ ("dark") },
})) {
  test.describe(`on ${name}`, () => {
    test.use({ ...device, contextOptions: { reducedMotion: "reduce" } });

    test("axe finds nothing in play", async ({ player, page }) => {
      await player.visit(SIX);
      await player.press("s n 2 9 h");
      await expect(player.hint).toBeVisible();
      await scan(page);
      await player.press("Escape ArrowRight n 9 ArrowRight 9 c Shift+Digit2");
      await expect(page.locator(".mistake")).toHaveCount(2);
      await scan(page);
      await player.press("p");
      await scan(page);
      await player.press("p");
      await player.fill(SIX.answer);
      await expect(player.solved).toBeVisible();
      await scan(page);
    });

    test("axe finds nothing in the dialogs", async ({ player, page }) => {
      await player.visit(SIX);
      await player.press("2");
      for (const opener of ["New game", "Daily", "Menu"]) {
        await player.button(opener).click();
        await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
        await scan(page);
        await player.press("Escape");
      }
      for (const item of ["Your games", "Your record", "Import", "Share", "Print", "Load a"]) {
        await player.menu(item);
        await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
        await scan(page);
        await player.press("Escape");
      }
      await page.evaluate((key) => localStorage.setItem(key, "{}"), await player.keyOf(SIX));
      await player.press("3");
      await expect(player.dialog).toContainText("not a saved");
      await scan(page);
    });

    test("How to play teaches the 3x3 board, and stores nothing", async ({ player, page }) => {
      await page.goto("learn.html");
      await expect(page.getByRole("term").filter({ hasText: "X-wing" })).toBeVisible();
      await scan(page);
      while (await player.button("Next").isVisible()) await player.button("Next").click();
      await expect(page.locator("#lesson .cell")).toHaveText(["1", "3", "2", "4"]);
      await expect(page.getByText("click a white cell, then a digit")).toBeVisible();
      await expect(page.getByRole("row", { name: "3 cells" })).toContainText("24 = 7+8+9");
      await page.getByRole("row").last().scrollIntoViewIfNeeded();
      await expect(page.getByRole("link", { name: "Back to the game" })).toBeInViewport();
      expect(await page.evaluate(() => localStorage.length)).toBe(0);
    });
  });
}
