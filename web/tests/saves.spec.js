import { expect, test } from "./player.js";
import { SIX, TEACHING, TWINS, stored } from "./sites.js";

test("a game survives a reload, and a download and a load", async ({ player, page }) => {
  await player.visit(TEACHING);
  await player.press("9 ArrowRight n 3 1");
  await page.reload();
  await expect(player.cells).toHaveText(["9", "13", "", ""]);
  const save = await player.downloaded(() => player.menu("Download this game"));
  await player.import(SIX.code);
  await expect(player.cells).toHaveCount(17);
  await player.page.evaluate(() => localStorage.clear());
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
  const key = await player.keyOf(TEACHING);
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, newer]);
  await page.reload();
  await expect(player.dialog).toContainText("newer release");
  await expect(player.button("Use stored copy")).toBeDisabled();
  expect(await player.downloaded(() => player.button("Download the stored copy").click())).toBe(
    newer,
  );
});

test("a game that the first release left in the browser goes on", async ({ player, page }) => {
  await page.goto("learn.html");
  await page.evaluate((text) => localStorage.setItem("kakuro.save", text), stored("save-1.json"));
  await player.visit();
  await player.button("Resume").click();
  await expect(player.cells).toHaveText(["1", "9", "25", ""]);
  await player.fill("0324");
  await expect(page.getByText(/in 12:\d\d, with 2 hints and 1 strike\./)).toBeVisible();
});

for (const version of ["0.1.0", "0.2.0"]) {
  test(`all that ${version} stored comes through, whichever link is opened first`, async ({
    player,
    page,
  }) => {
    await page.goto("learn.html");
    const storage = JSON.parse(stored(`storage-${version}.json`));
    await page.evaluate((storage) => void Object.assign(localStorage, storage), storage);
    await player.visit(TWINS);
    await player.menu("Your games");
    await player.button(/^Medium 6×6/).click();
    await expect(page.getByRole("timer")).toHaveText("0:05");
    await player.button("Resume").click();
    await expect(player.cells).toContainText(["2", "4", "7", "38"]);
    await player.button("Redo").click();
    await player.visit(SIX);
    await player.shows("247009".padEnd(17, "0"));
    await player.menu("Your record");
    await expect(player.dialog.getByRole("checkbox")).toBeChecked();
    // 0.2.0's record was kept in German.
    await expect(player.dialog.locator("tbody tr")).toHaveText([/^Easy 3×3/]);
  });
}

test("moves from a tab of the last release are taken over, or asked about", async ({
  player,
  page,
}) => {
  const save = { ...JSON.parse(stored("save-1.json")), mode: "relaxed", paused: false };
  const storeOld = async (/** @type {string} */ entries) => {
    const text = JSON.stringify({ ...save, entries });
    await page.evaluate((text) => localStorage.setItem("kakuro.save", text), text);
    await player.visit();
  };
  await page.goto("learn.html");
  for (const entries of ["1000", "1300"]) {
    await storeOld(entries);
    await player.shows(entries);
  }
  await player.press("7");
  await storeOld("1304");
  await player.button("Use stored copy").click();
  await player.visit();
  await player.shows("7300");
  await expect(player.dialog).toBeHidden();
});

test("a full storage is told of, and no game is lost while the tab is open", async ({
  player,
  page,
}) => {
  await player.visit(TWINS);
  await player.keepRecord();
  const makeRoom = await player.fillStorage();
  await player.import(SIX.code);
  await expect(player.cells).toHaveCount(17);
  await player.fill("24");
  await expect(page.getByText("storage is full")).toBeVisible();
  await player.import(TEACHING.code);
  await player.shows("0000");
  await player.fill(TEACHING.answer);
  await expect(page.locator("#solved")).toContainText("could not store your record", {
    useInnerText: true,
  });
  await makeRoom();
  await player.menu("Your games");
  await player.dialog.getByRole("listitem").filter({ hasText: "6×3" }).getByText("Remove").click();
  await expect(page.getByText("storage is full")).toBeHidden();
  await player.visit(SIX);
  await player.shows("24".padEnd(17, "0"));
});

test("a link to the last release's game asks about its other moves", async ({ player, page }) => {
  await player.visit(TEACHING);
  await player.press("7");
  await page.evaluate((text) => localStorage.setItem("kakuro.save", text), stored("save-1.json"));
  await player.visit(TEACHING);
  await player.button("Keep this tab’s").click();
  await player.visit(TEACHING);
  await player.shows("1900");
  await expect(player.dialog).toBeHidden();
});

test("a finish in a tab of the last release joins the record", async ({ player, page }) => {
  await player.visit(TEACHING);
  await player.keepRecord();
  await player.fill(TEACHING.answer);
  await expect(player.solved).toBeVisible();
  const earlier = stored("record-1.json");
  await page.evaluate((text) => localStorage.setItem("kakuro.record", text), earlier);
  await player.menu("Your record");
  const rows = player.dialog.locator("tbody tr");
  await expect(rows).toHaveText([/6×6/, /3×3/]);
  page.on("dialog", (question) => question.accept());
  await page.locator("#record-erase").click();
  await expect(rows).toHaveCount(0);
});

test("a file replaces an unsaved game only if the reader says so", async ({ player, page }) => {
  await player.visit(TEACHING);
  await player.fillStorage();
  await player.press("7");
  const declined = page.waitForEvent("dialog").then((question) => question.dismiss());
  await Promise.all([declined, player.load(stored("save-1.json"))]);
  await player.shows("7000");
  page.on("dialog", (question) => question.accept());
  await player.button("Load").click();
  await player.shows("1900");
});

test("an unsaved game is stored once there is room, while another is in play", async ({
  player,
}) => {
  await player.visit(TEACHING);
  const makeRoom = await player.fillStorage();
  await player.press("7");
  await player.import(SIX.code);
  await expect(player.cells).toHaveCount(17);
  await makeRoom();
  await player.fill("2");
  await player.visit(TEACHING);
  await player.shows("7000");
});
