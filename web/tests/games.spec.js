// Each puzzle has a game of its own.

import { expect, test } from "./player.js";
import { SIX, TEACHING, TWINS, stored } from "./sites.js";

test("each link opens its puzzle where the reader left it", async ({ player, page }) => {
  await player.visit(TWINS);
  await player.import(TEACHING.code, "Challenge");
  await player.shows("0000");
  await player.press("1");
  await player.visit(SIX);
  await expect(page.locator("#subtitle")).toHaveText("Relaxed");
  await player.press("2 ArrowRight n 4");
  await player.visit(TEACHING);
  await player.shows("1000");
  await expect(page.locator("#subtitle")).toHaveText("Challenge");
  await player.visit(SIX);
  await page.reload();
  await expect(player.selected).toHaveAccessibleName(/^Row 2, column 3,.*notes 4/);
  await expect(player.button("Notes")).toHaveAttribute("aria-pressed", "true");
  await expect(player.dialog).toBeHidden();
});

test("Your games lists, restarts and removes, and asks before moves are lost", async ({
  player,
  page,
}) => {
  for (const [puzzle, digits] of /** @type {const} */ ([
    [TWINS, "1"],
    [SIX, "247"],
    [TEACHING, "1324"],
  ])) {
    await player.visit(puzzle);
    await player.fill(digits);
  }
  await expect(player.solved).toBeVisible();
  await player.menu("Your games");
  const rows = player.dialog.getByRole("listitem");
  await expect(rows).toHaveText([/3×3.*Solved/, /6×6.*3 of 17 filled/, /6×3.*1 of 8 filled/]);
  await expect(rows.locator("canvas")).toHaveCount(3);
  // The browser's question is answered with No, unless a test says otherwise.
  for (const act of ["Remove", "Start again"]) await rows.last().getByText(act).click();
  await expect(rows.last()).toContainText("1 of 8");
  page.on("dialog", (question) => question.accept());
  await rows.last().getByText("Remove").click();
  await rows.last().getByText("Start again").click();
  await player.shows("0".repeat(17));
  await page.reload();
  await player.menu("Your games");
  await expect(rows).toHaveText([/6×6.*0 of 17 filled/, /3×3.*Solved/]);
});

test("a finished puzzle's link offers a fresh start", async ({ player, page }) => {
  await player.visit(TEACHING);
  await player.fill(TEACHING.answer);
  await expect(player.solved).toBeVisible();
  await player.visit(TEACHING);
  await player.button("Start again").click();
  await player.press("9");
  await page.reload();
  await player.shows("9000");
});

test("a file with other moves replaces a game only if the reader says so", async ({ player }) => {
  await player.visit(TEACHING);
  await player.press("7");
  for (const [choice, entries] of [
    ["Use stored copy", "7000"],
    ["Keep this tab’s", "1900"],
  ]) {
    await player.load(stored("save-1.json"));
    await player.button(choice).click();
    await player.visit(TEACHING);
    await player.shows(entries);
  }
});

test("of 500 stored games, a start and a move read only their own", async ({ player, page }) => {
  await player.visit(TEACHING);
  await page.evaluate(
    (key) => {
      for (let copy = 0; copy < 499; copy++) localStorage[`${key}${copy}`] = localStorage[key];
    },
    await player.keyOf(TEACHING),
  );
  await page.addInitScript(() => {
    const [{ getItem }, read] = [Storage.prototype, new Set()];
    Object.assign(globalThis, { read });
    Storage.prototype.getItem = function (/** @type {string} */ key) {
      if (/ (game|bookmark) /.test(key)) read.add(key);
      return getItem.call(this, key);
    };
  });
  await player.visit();
  await player.press("1");
  await player.shows("1000");
  // Its save and its bookmark, and whether today has a game.
  expect(await page.evaluate("read.size")).toBeLessThanOrEqual(3);
  await player.menu("Your games");
  await player.button("Show more").click();
  await expect(player.dialog.getByRole("listitem")).toHaveCount(24);
});
