import { Player, SIX, TEACHING, expect, stored, test } from "./player.js";

test("a game survives a reload, and a download and a load", async ({ player, page }) => {
  await player.visit(TEACHING);
  await player.press("9 ArrowRight n 3 1");
  await page.reload();
  await expect(player.cells).toHaveText(["9", "13", "", ""]);
  const save = await player.downloaded(() => player.menu("Download this game"));
  await player.import(SIX.code);
  await expect(player.cells).toHaveCount(17);
  await player.load(save);
  await expect(player.cells).toHaveText(["9", "13", "", ""]);
  await player.button("Undo").click();
  await expect(player.cells).toHaveText(["9", "3", "", ""]);
});

test("the first version of a save and of the record open whole", async ({ player, page }) => {
  await player.visit(SIX);
  await page.evaluate(
    (text) => localStorage.setItem("kakuro.record", text),
    stored("record-1.json"),
  );
  await player.load(stored("save-1.json"));
  await player.button("Resume").click();
  await expect(player.cells).toHaveText(["1", "9", "25", ""]);
  await expect(player.cell(2, 3)).toHaveAccessibleName(/mistake/);
  await expect(page.getByRole("timer")).toHaveText(/^12:/);
  await expect(page.getByRole("img", { name: "1 of 3 strikes" })).toBeVisible();
  await player.press("Control+y Control+z Control+z");
  await expect(player.cells).toHaveText(["1", "9", "2", ""]);
  await player.menu("Your record");
  await expect(player.dialog.getByRole("row").last()).toContainText(/Medium 6×6.*Daily.*4:07/);
});

test("a damaged or newer file is refused, and the game kept", async ({ player }) => {
  await player.visit(TEACHING);
  await player.press("1");
  const changed = (/** @type {object} */ change) =>
    JSON.stringify({ ...JSON.parse(stored("save-1.json")), ...change });
  for (const [save, problem] of [
    ["not JSON", "not a saved"],
    [changed({ version: 2 }), "newer release"],
    [changed({ entries: "19 0" }), "damaged"],
    [changed({ notes: [0] }), "damaged"],
    [changed({ done: [[[4, [0, 0], [1, 0]]]] }), "damaged"],
    [changed({ code: "2/2/n5555" }), "more than one solution"],
  ]) {
    await player.load(save);
    await expect(player.dialog.getByRole("alert")).toContainText(problem);
    await player.button("Cancel").click();
  }
  await player.shows("1000");
});

test("a stored game that cannot be opened is not written over", async ({ player, page }) => {
  await player.visit(TEACHING);
  const newer = JSON.stringify({ format: "kakuro-save", version: 2 });
  await page.evaluate((text) => localStorage.setItem("kakuro.save", text), newer);
  await page.reload();
  await expect(player.dialog).toContainText("newer release");
  await expect(player.button("Use stored copy")).toBeDisabled();
  expect(await player.downloaded(() => player.button("Download the stored copy").click())).toBe(
    newer,
  );
});

test("with two tabs, only the copy that was reviewed is replaced", async ({ player, context }) => {
  await player.visit(TEACHING);
  await player.press("1");
  const other = new Player(await context.newPage());
  await other.visit();
  await expect(other.page.getByRole("timer")).not.toHaveText("0:00");
  await expect(player.dialog).toBeHidden();

  await other.fill("03");
  await expect(player.dialog).toContainText("2 of 4 filled");
  const entries = async (/** @type {string} */ name) =>
    JSON.parse(await player.downloaded(() => player.button(name).click())).entries;
  expect(await entries("Download this tab’s game")).toBe("1000");
  expect(await entries("Download the stored copy")).toBe("1300");

  await other.fill("002");
  await player.page.waitForFunction(() => localStorage["kakuro.save"].includes('"1320"'));
  await player.button("Keep this tab’s").click();
  await expect(player.dialog).toContainText(/changed again.*3 of 4 filled/s);
  await expect(other.dialog).toBeHidden();

  await player.button("Keep this tab’s").click();
  await other.button("Use stored copy").click();
  await other.shows("1000");
  await expect(player.dialog).toBeHidden();
});

test("a browser that refuses to store says so, and still plays", async ({ player, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await player.visit(TEACHING);
  await player.fill(TEACHING.answer);
  await expect(player.solved).toBeVisible();
  await expect(page.getByText("not saving your game")).toBeVisible();
});
