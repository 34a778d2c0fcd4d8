import { dayName, expect, test } from "./player.js";
import { EARLIER, TODAY, TWINS, day, stored } from "./sites.js";

test("today's puzzle greets a visitor, and the calendar has the past", async ({ player, page }) => {
  await player.visit();
  await player.shows("0000");
  await expect(page.locator("#subtitle")).toContainText("Daily");
  await player.button("Daily").click();
  await expect(await player.day(0)).toBeEnabled();
  await expect(player.button("Next month")).toBeDisabled();
  await expect(player.dialog.locator("[aria-current] ~ :enabled")).toHaveCount(0);
  await expect(await player.day(-1)).toBeDisabled();
  await (await player.day(-40)).click();
  await player.button("Play").click();
  await expect(page.getByRole("heading", { name: "Easy 7×7" })).toBeVisible();
  await page.reload();
  await expect(page.locator("#subtitle")).toContainText(dayName(-40, { dateStyle: "medium" }));
});

test("a daily is known by its link, and a file cannot claim to be one", async ({
  player,
  page,
}) => {
  await player.visit(TODAY);
  await expect(page.locator("#subtitle")).toHaveText(/^Daily/);
  await player.load(JSON.stringify({ ...JSON.parse(stored("save-1.json")), date: day(0) }));
  await expect(page.locator("#subtitle")).toHaveText("Challenge");
});

test("a day that has begun goes on, and any other starts in the chosen mode", async ({
  player,
  page,
}) => {
  await player.visit();
  await player.press("1");
  await player.button("Daily").click();
  await (await player.day(-3)).click();
  await player.dialog.getByLabel("Challenge").check();
  await player.button("Play").click();
  await expect(page.locator("#subtitle")).toHaveText(/^Daily.*Challenge$/);
  await player.button("Daily").click();
  await player.button("Go on").click();
  await player.shows("1000");
  await expect(page.locator("#subtitle")).toHaveText(/^Daily.*Relaxed$/);
});

test("a reader with an older daily is told of today's, once", async ({ player, page }) => {
  await player.visit(EARLIER);
  await player.visit();
  await expect(page.locator("#subtitle")).toContainText(dayName(-3, { dateStyle: "medium" }));
  await page.locator("#offer").getByRole("button", { name: "Play" }).click();
  await expect(page.locator("#subtitle")).toContainText(dayName(0, { dateStyle: "medium" }));
  await player.visit(EARLIER);
  await player.visit();
  await expect(player.button("Daily")).toBeVisible();
  await expect(page.locator("#offer")).toBeHidden();
  await page.goto("./?daily");
  await expect(page.locator("#subtitle")).toContainText(dayName(0, { dateStyle: "medium" }));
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
  await player.button("Start again").click();
  await player.load(JSON.stringify({ ...save, entries: "1320" }));
  await player.shows("1320");
  await player.button("Redo").click();
  await counts(0);

  await player.visit(TODAY);
  await player.shows("0000");
  await player.fill(TODAY.answer);
  await counts(1);
  await player.press("Delete 4");
  await counts(1);
  await player.button("Daily").click();
  await expect(await player.day(0)).toHaveAccessibleName(/finished$/);
});
