import { expect, test } from "./player.js";
import { SIX, TEACHING, TWINS, generated } from "./sites.js";

test("a puzzle is solved by keyboard alone", async ({ player }) => {
  await player.visit(SIX);
  const [right, left, down] = ["ArrowRight", "ArrowLeft", "ArrowDown"];
  await player.press(
    ["2", right, "4", right, "7", down, "8", left, "2", left, "1", down].join(" "),
  );
  await player.press(`${[..."51924"].join(` ${right} `)} ${down}`);
  await player.press(["1", left, "3", left, "5", down, "4", right, "1", right, "2"].join(" "));
  await player.shows(SIX.answer);
  await expect(player.solved).toBeVisible();
});

test("only white cells are selected, and arrows pass over blocks", async ({ player, page }) => {
  await player.visit(TWINS);
  await player.cell(2, 4).click();
  await player.press("ArrowUp ArrowLeft");
  await expect(player.selected).toHaveAccessibleName("Row 2, column 2, 4 Across, 3 Down, empty");
  await player.press("ArrowRight ArrowRight 3");
  await expect(player.selected).toHaveAccessibleName("Row 2, column 5, 4 Across, 3 Down, entry 3");
  await expect(player.selected).toBeFocused();
  await expect(page.locator(".in-run")).toHaveCount(3);
  for (const key of ["0", "Backspace", "Delete"]) {
    await player.press(`5 ${key}`);
    await player.shows("00000000");
  }
});

test("a digit clears its runs' notes, and one undo brings all back", async ({ player }) => {
  await player.visit(TWINS);
  await player.press("n 1 ArrowRight 3 1 ArrowRight 1 ArrowDown ArrowLeft 1 ArrowLeft 1 ArrowUp n");
  const before = ["1", "13", "1", "", "1", "1", "", ""];
  await expect(player.cells).toHaveText(before);
  await expect(player.cells.locator(".mark").first()).toHaveCSS("font-weight", "500");
  await player.press("1");
  const after = ["1", "3", "1", "", "", "1", "", ""];
  await expect(player.cells).toHaveText(after);
  await player.press("Control+z");
  await expect(player.cells).toHaveText(before);
  await player.shows("00000000");
  await player.button("Redo").click();
  await player.press("n 2");
  await expect(player.cells).toHaveText(after);
  await player.shows("10000000");
});

test("sets show on request, narrowed by the entries", async ({ player, page }) => {
  await player.visit(SIX);
  await expect(page.locator("#runs dd")).toHaveText(["3 cells", "3 cells"]);
  await player.press("s 2");
  await expect(page.locator(".set")).toHaveText(["238", "247", "256", "125"]);
});

test("Shift keeps a digit highlighted, and Space applies it", async ({ player, page }) => {
  await player.visit(TEACHING);
  await player.press("Shift+Digit3 ArrowRight");
  await player.shows("0000");
  await player.press("Space ArrowDown n Space");
  await player.shows("0300");
  await expect(page.locator("#board .lit")).toHaveText(["3", "3"]);
  await player.press("Shift+Digit3");
  await expect(page.locator("#board .lit")).toHaveCount(0);
});

test("Check flags mistakes and leaves them", async ({ player, page }) => {
  await player.visit(TEACHING);
  await player.fill("1394");
  await expect(page.getByText("The board is full")).toBeVisible();
  await expect(page.locator(".mistake")).toHaveCount(0);
  await player.button("Check").click();
  await expect(page.locator(".mistake")).toHaveAccessibleName(/Row 3, column 2,.*entry 9, mistake/);
  await player.shows("1394");
});

test("a pause stops the clock and all entry, across a reload", async ({ player, page }) => {
  await page.clock.install();
  await player.visit(TEACHING);
  await player.press("1");
  await page.clock.fastForward("05:00");
  await player.press("p 2 Delete Control+z h");
  const time = await page.getByRole("timer").innerText();
  expect(time).toMatch(/^5:/);
  await expect(player.button("2")).toBeDisabled();
  await page.clock.fastForward("10:00");
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText(time);
  await player.button("Resume").click();
  await player.shows("1000");
});

test("Challenge stops at three strikes, then lets the player go on", async ({ player, page }) => {
  await player.visit(SIX);
  await player.import(TEACHING.code, "Challenge");
  await player.shows("0000");
  await player.press("1 7 Control+z n ArrowRight 9 n 8");
  await expect(page.getByRole("img", { name: "2 of 3 strikes" })).toBeVisible();
  await player.press("9");
  await expect(player.button("Play on")).toBeVisible();
  await player.press("3");
  await page.reload();
  await player.button("Play on").click();
  await player.shows("1900");
  await player.fill("0324");
  await expect(page.getByText(/with no hints and 3 strikes/)).toBeVisible();
});

test("a new game has the size and level asked for", async ({ player, page }) => {
  await player.visit(TEACHING);
  await player.button("New game").click();
  await player.dialog.getByLabel("9×12").check();
  await player.dialog.getByLabel("Hard").check();
  await player.button("Start").click();
  await expect(page.getByRole("heading", { name: "Hard 9×12" })).toBeVisible();
  await expect(page.getByRole("row")).toHaveCount(12);
  await expect(player.selected).toBeFocused();
});

test("a failed or cancelled start keeps the board", async ({ player }) => {
  await player.visit(TEACHING);
  await player.press("1");
  for (const [text, problem] of [
    ["2/2/n5555", "more than one solution"],
    ["2/2/n3747", "totals differ by 1"],
    ["# 3\\ 7\\\n\\4 . <img>\n\\6 . .", "Row 2, column 3: this square cannot be read"],
  ]) {
    await player.import(text);
    await expect(player.dialog.getByRole("alert")).toContainText(problem);
    await player.button("Cancel").click();
  }
  const answer = await player.line.delay("new");
  await player.button("New game").click();
  await player.button("Start").click();
  await player.button("Cancel").click();
  await answer();
  await player.shows("1000");
  await player.import(`https://puzz.link/p?kakuro/${TWINS.code}`);
  await player.shows("00000000");
});

test("a share link holds the code alone", async ({ player, host }) => {
  await player.visit(SIX);
  await player.press("2");
  await player.menu("Share this puzzle");
  await expect(player.dialog.getByRole("textbox")).toHaveValue(`${host.url}?p=${SIX.code}`);
});

test("a damaged link is explained at once, and the game kept", async ({ player }) => {
  await player.visit(TEACHING);
  await player.press("1");
  await player.visit({ code: SIX.code.slice(0, -3) });
  await expect(player.dialog).toContainText(/cannot be opened.*incomplete/s);
  await player.button("Close").click();
  await player.shows("1000");
});

test("a book's link opens with its givens and outline, ready for the next step", async ({
  player,
  page,
}) => {
  const { code, answer } = generated("--size 15 --level easy --shape heart --givens 3");
  await player.visit({ code });
  await expect(page.getByText("Enter your digits")).toBeVisible();
  await expect(page.getByRole("row").last().getByRole("gridcell").first()).toHaveCSS(
    "background-color",
    "rgba(0, 0, 0, 0)",
  );
  const givens = page.getByRole("gridcell", { name: /given \d/ });
  await expect(givens).toHaveCount(3);
  const shown = await givens.allInnerTexts();
  await givens.first().click();
  await player.press("1 2 Delete n 3 n");
  await expect(givens).toHaveText(shown);
  await expect(player.button("Undo")).toBeDisabled();

  await player.fill(answer.slice(0, 6));
  const entered = await player.entries();
  await player.menu("Share this puzzle");
  const link = await player.dialog.getByRole("textbox").inputValue();
  expect(link).toMatch(/\?p=14\/14\/[\w.]+\/g\w+\/o\w+$/);
  await page.goto(link);
  await player.shows(entered);
  await player.press("h");
  await player.toLastPage();
  await player.press("Enter c");
  await expect(page.getByText("No mistakes")).toBeVisible();
  expect(await player.entries()).not.toBe(entered);
});

test("a puzzle with a given digit is finished without it, and then stays", async ({ player }) => {
  await player.visit({ code: "2/2/n5555/g1" });
  await player.fill("0441");
  await expect(player.solved).toBeVisible();
  await player.press("9 Delete Control+z");
  await player.shows("0441");
});

test("a French keyboard enters digits, with Shift or without", async ({ player, page }) => {
  await player.visit(TEACHING);
  await page.dispatchEvent("body", "keydown", { key: "1", code: "Digit1", shiftKey: true });
  await player.press("ArrowRight");
  await page.dispatchEvent("body", "keydown", { key: '"', code: "Digit3" });
  await player.shows("1300");
});
