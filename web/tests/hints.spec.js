import { expect, test } from "./player.js";
import { EXPERT, SIX, TEACHING } from "./sites.js";

test("an expert puzzle is solved by hints of a page or two, each one undoable", async ({
  player,
  page,
}) => {
  const { code, answer } = EXPERT;
  await player.visit({ code });
  for (let placed = 0; placed < answer.length; placed++) {
    await player.press("h");
    expect(await player.toLastPage()).toBeLessThanOrEqual(2);
    await expect(page.locator("#board .target[data-letter]").first()).toBeVisible();
    await player.press(placed === 0 ? "Enter Control+z Control+y" : "Enter");
  }
  await expect(page.getByText(`with ${answer.length} hints`)).toBeVisible();
  await player.shows(answer);
});

test("a hint leads with its key step, opens those behind, and keeps its place", async ({
  player,
  page,
}) => {
  await player.visit(EXPERT);
  const [text, count] = [page.locator("#hint-text"), page.locator("#hint-count")];
  await player.fill(EXPERT.stuck);
  await player.press("h");
  await expect(player.hint.getByRole("heading")).toHaveText("X-wing");
  await player.button("Next").click();
  const key = await text.innerText();
  await player.button(/^\d+ steps before$/).click();
  await player.press("Enter");
  await expect(count).toHaveText(/^step 2\//);

  await page.locator("#board [data-letter]").first().click();
  await player.button("Sets").click();
  await expect(page.locator(".set").first()).toBeVisible();
  await expect(count).toHaveText(/^step 2\//);
  await player.press("Escape h");
  await expect(count).toHaveText(/^step 2\//);
  await player.button("Skip to the key step").click();
  await expect(text).toHaveText(key);
  await player.press("Escape");
  await player.fill(EXPERT.answer);
  await expect(page.getByText("with 1 hint.")).toBeVisible();
});

test("a hint shows on the board, whatever the notes say", async ({ player }) => {
  await player.visit(TEACHING);
  await player.press("n 8 9 h");
  await expect(player.cell(2, 2)).toHaveAccessibleName(/, A, .*candidates 1$/);
  await expect(player.cell(2, 2).locator(".struck")).toHaveText(["8", "9"]);
  await player.button("Place 1").click();
  await player.shows("1000");
});

test("the candidates that earlier hints left are drawn, and struck out", async ({
  player,
  page,
}) => {
  await player.visit({ code: "5/5/.bim0bne7m.n.m..Nj4Gj" });
  let seen = 0;
  for (let placed = 0; placed < 17; placed++) {
    await player.press("h");
    await player.toLastPage();
    if (
      /Cross out|was down to|other candidates/.test(await page.locator("#hint-text").innerText())
    ) {
      await expect(page.locator("#board .target .struck").first()).toBeVisible();
      seen++;
    }
    await player.press("Enter");
  }
  expect(seen).toBeGreaterThan(3);
});

test("Apply removes the matching notes as one undo, and needs a match", async ({ player }) => {
  await player.visit(TEACHING);
  await player.press("h");
  await expect(player.hint).toBeVisible();
  await expect(player.button("Apply to notes")).toBeHidden();
  await player.press("n 1 8 9 h");
  await player.button("Apply to notes").click();
  await expect(player.cells).toHaveText(["1", "", "", ""]);
  await player.press("Control+z");
  await expect(player.cells).toHaveText(["189", "", "", ""]);
  await player.shows("0000");
});

test("an edit, undo, pause or dismissal voids a hint, even one on its way", async ({
  player,
  page,
}) => {
  await player.visit(TEACHING);
  await player.press("n");
  for (const keys of ["5", "Control+z", "Control+y", "p p", "Escape"]) {
    await player.press("h");
    await player.toLastPage();
    await player.press(keys);
    await expect(player.hint).toBeHidden();
    await page.locator("#hint-main").dispatchEvent("click");
    await player.shows("0000");
  }
  const answer = await player.line.delay("hint");
  await player.press("n 1 h Delete");
  await answer();
  await expect(player.hint).toBeHidden();
  await player.press("h");
  await player.import(SIX.code);
  await expect(player.cells).toHaveCount(17);
  await expect(player.hint).toBeHidden();
});

test("a hint reasons from no wrong entry", async ({ player, page }) => {
  await player.visit({ code: "5/5/nf0qc4q0cndO8gaI9P" });
  await player.cell(3, 2).click();
  await player.press("6 h");
  await expect(player.hint).toContainText("One of your digits is wrong");
  await expect(page.locator("#board .reasoned")).toHaveCount(0);
  await player.button("Show mistakes").click();
  await expect(page.locator(".mistake")).toHaveText("6");
});
