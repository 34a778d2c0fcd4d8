import { dateName } from "../page/words.js";
import { SIX, TEACHING, TWINS, day, expect, stored, test } from "./player.js";

/** @import { Player } from "./player.js" */

/** @type {(player: Player, days: number) => Promise<import("@playwright/test").Locator>} */
async function turnTo(player, days) {
  const month = player.dialog.getByRole("heading", { level: 3 });
  const wanted = dateName(day(days), { month: "long", year: "numeric" });
  await expect(month).not.toBeEmpty();
  for (let shown; (shown = await month.innerText()) !== wanted;) {
    await player.button("Previous month").click();
    await expect(month).not.toHaveText(shown);
  }
  return player.button(new RegExp(`^${dateName(day(days))},`));
}

test("today's puzzle greets a visitor, and the calendar has the past", async ({ player, page }) => {
  await player.visit();
  await player.shows("0000");
  await expect(page.locator("#subtitle")).toContainText("Daily");
  await player.button("Daily").click();
  await expect(await turnTo(player, 0)).toBeEnabled();
  await expect(player.button("Next month")).toBeDisabled();
  await expect(player.dialog.locator("[aria-current] ~ :enabled")).toHaveCount(0);
  await expect(await turnTo(player, -1)).toBeDisabled();
  await (await turnTo(player, -40)).click();
  await expect(page.getByRole("heading", { name: "Easy 7×7" })).toBeVisible();
  await page.reload();
  await expect(page.locator("#subtitle")).toContainText(
    dateName(day(-40), { dateStyle: "medium" }),
  );
});

test("a board is a daily only if its code and date match", async ({ player, page }) => {
  await player.visit(SIX);
  await expect(page.locator("#subtitle")).toHaveText("Relaxed");
  for (const [days, subtitle] of /** @type {const} */ ([
    [0, /^Daily/],
    [-3, /^Challenge$/],
  ])) {
    await player.load(JSON.stringify({ ...JSON.parse(stored("save-1.json")), date: day(days) }));
    await expect(page.locator("#subtitle")).toHaveText(subtitle);
  }
});

test("the record is off until turned on, and counts only real completions", async ({ player }) => {
  const counts = async (/** @type {number} */ count) => {
    await expect(player.solved).toBeVisible();
    await player.menu("Your record");
    await expect(player.dialog.locator("tbody tr")).toHaveCount(count);
    await player.dialog.getByRole("checkbox").check();
    await player.button("Close").click();
  };
  await player.visit(TWINS);
  await player.fill(TWINS.answer);
  await counts(0);
  await player.press("Control+z Control+y");
  await counts(0);

  const save = { ...JSON.parse(stored("save-1.json")), notes: [0, 0, 0, 0], paused: false };
  await player.load(JSON.stringify({ ...save, entries: "1324" }));
  await player.shows("1324");
  await counts(0);
  await player.load(JSON.stringify({ ...save, entries: "1320" }));
  await player.shows("1320");
  await player.button("Redo").click();
  await counts(0);

  await player.button("Daily").click();
  await player.button("Play today’s").click();
  await player.shows("0000");
  await player.fill(TEACHING.answer);
  await counts(1);
  await player.press("Delete 4");
  await counts(1);
  await player.button("Daily").click();
  await expect(await turnTo(player, 0)).toHaveAccessibleName(/finished$/);
});
