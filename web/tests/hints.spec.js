import { SIX, TEACHING, expect, test } from "./player.js";

test("a puzzle is solved by hints alone, each one undoable", async ({ player }) => {
  await player.visit(SIX);
  for (let placed = 0; placed < SIX.answer.length; placed++) {
    await player.button("Hint").click();
    await expect(player.hint).toContainText(/r\dc\d/);
    while (await player.button("Next").isVisible()) await player.press("Enter");
    await player.button(/^Place \d$/).click();
  }
  await expect(player.solved).toBeVisible();
  await player.shows(SIX.answer);
  await player.button("Hint").click();
  await expect(player.hint).toContainText("The puzzle is solved.");
  await player.button("Undo").click();
  await expect(player.page.getByRole("gridcell", { name: "empty" })).toHaveCount(1);
});

test("a hint shows on the board, whatever the notes say", async ({ player }) => {
  await player.visit(TEACHING);
  await player.press("n 8 9 h");
  await expect(player.cell(2, 2)).toHaveAccessibleName(/candidates 1 2$/);
  await player.button("Last step").click();
  await player.button("Place 1").click();
  await player.shows("1000");
});

test("Apply removes the matching notes as one undo, and needs a match", async ({ player }) => {
  await player.visit(TEACHING);
  await player.press("n 1 2 h");
  await expect(player.button("Next")).toBeVisible();
  await expect(player.button("Apply to notes")).toBeHidden();
  await player.press("8 9 ArrowRight 9 h");
  await player.button("Apply to notes").click();
  await expect(player.cells).toHaveText(["12", "9", "", ""]);
  await player.press("Control+z");
  await expect(player.cells).toHaveText(["1289", "9", "", ""]);
  await player.shows("0000");
});

test("an edit, undo, move, pause or dismissal voids a hint, even one on its way", async ({
  player,
  page,
}) => {
  await player.visit(TEACHING);
  await player.press("n");
  for (const keys of ["5", "Control+z", "Control+y", "ArrowRight", "p p", "Escape"]) {
    await player.press("h");
    await player.button("Last step").click();
    await player.press(keys);
    await expect(player.hint).toBeHidden();
    await page.locator("#hint-main").dispatchEvent("click");
    await player.shows("0000");
  }
  const answer = await player.delay("hint");
  await player.press("h 6");
  await answer();
  await expect(player.hint).toBeHidden();
  await player.press("h");
  await player.import(SIX.code);
  await expect(player.cells).toHaveCount(17);
  await expect(player.hint).toBeHidden();
});

test("wrong entries are named as such, and nothing is offered", async ({ player, page }) => {
  await player.visit(SIX);
  // The first breaks a run at once; the second only some steps later.
  for (const [digit, words] of [
    ["9", "8 Down (r2c2–r4c2) cannot be filled"],
    ["1", "would mislead"],
  ]) {
    await player.press(`${digit} h`);
    await expect(player.hint).toContainText(words);
    await player.button("Show mistakes").click();
    await expect(page.locator(".mistake")).toHaveCount(1);
    await player.shows(digit.padEnd(17, "0"));
  }
});

test("a stalled chain says so, and only removes notes", async ({ player, page }) => {
  const step = { technique: "One set", text: "r2c2 is 1 or 2.", runs: [0], cuts: [[0, 511, 3]] };
  const json = { steps: [step], end: { kind: "stalled" } };
  await page.route("**/api/hint", (route) => route.fulfill({ json }));
  await player.visit(TEACHING);
  await player.press("n 1 7 h");
  await player.button("Next").click();
  await expect(player.hint).toContainText("No digit follows");
  await player.button("Apply to notes").click();
  await expect(player.cell(2, 2)).toHaveAccessibleName(/empty, notes 1$/);
});
