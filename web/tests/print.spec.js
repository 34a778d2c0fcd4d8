import { execFileSync } from "node:child_process";
import { expect, test } from "./player.js";
import { SIX, TEACHING } from "./sites.js";

/** @import { Player } from "./player.js" */

/** @type {(player: Player, act: () => Promise<void>) => Promise<any>} What the sheet is drawn from. */
async function drawnAfter(player, act) {
  await act();
  await expect(player.button("Print")).toBeEnabled();
  const { code, entries, notes } = await player.line.latest("sheet");
  return { code, entries, notes };
}

test("entries and notes are separate opt-ins, and the game is left alone", async ({
  player,
  page,
}) => {
  await page.clock.install();
  await player.visit(TEACHING);
  await player.press("1 ArrowRight n 3 4 Control+z");
  const key = await player.keyOf(TEACHING);
  const state = () => page.evaluate((key) => [localStorage[key], history.length], key);
  const before = await state();
  const [entries, notes] = [page.getByLabel("My entries"), page.getByLabel("My notes")];
  const { code } = TEACHING;
  const blank = { code, entries: "0000", notes: [] };
  expect(await drawnAfter(player, () => player.menu("Print board"))).toEqual(blank);
  expect(await drawnAfter(player, () => notes.check())).toEqual({ ...blank, notes: [0, 4, 0, 0] });
  await drawnAfter(player, () => notes.uncheck());
  expect(await drawnAfter(player, () => entries.check())).toEqual({ ...blank, entries: "1000" });
  await player.press("7 Control+y");
  await page.clock.fastForward("05:00");
  await player.button("Close").click();
  expect(await state()).toEqual(before);
  await expect(page.getByRole("timer")).toHaveText(/^5:/);
  expect(await drawnAfter(player, () => player.press("Control+p"))).toEqual(blank);
});

test("a solved board's digits cannot be printed", async ({ player, page }) => {
  await player.visit(TEACHING);
  await player.fill(TEACHING.answer);
  await expect(player.solved).toBeVisible();
  await player.menu("Print board");
  await expect(page.getByLabel("My entries")).toBeDisabled();
});

test("the browser's own Print command gives the empty board", async ({ player, page }) => {
  await player.visit(SIX);
  await expect(page.locator("#print-now")).toBeEnabled();
  const words = async () =>
    String(execFileSync("pdftotext", ["-", "-"], { input: await page.pdf() }));
  const empty = await words();
  expect(empty).toMatch(/Medium 6×6.*\b33\b/s);
  await player.fill("2471");
  expect(await words()).toBe(empty);
});

test("the browser's own Print command has a board while the engine is away", async ({
  player,
  page,
}) => {
  await player.visit(SIX);
  await player.press("9");
  await player.menu("Print board");
  await player.line.cut();
  await page.getByLabel("My entries").check();
  await expect(player.dialog.getByRole("alert")).toBeVisible();
  await player.button("Close").click();
  const input = await page.pdf();
  expect(String(execFileSync("pdftotext", ["-", "-"], { input }))).toMatch(/Medium 6×6.*\b33\b/s);
  expect(String(execFileSync("pdfinfo", ["-"], { input }))).toMatch(/Pages: +1\n/);
});

test("the sheet is one upright page, the same without backgrounds", async ({ player, page }) => {
  await player.visit(SIX);
  await drawnAfter(player, () => player.menu("Print board"));
  /** @type {(tool: string[], printBackground: boolean) => Promise<Buffer>} */
  const printed = async ([tool, ...args], printBackground) =>
    execFileSync(tool, args, {
      input: await page.pdf({ preferCSSPageSize: true, printBackground }),
    });
  for (const [paper, size] of /** @type {const} */ ([
    ["US Letter", /612 x 792/],
    ["A4", /59[45][.\d]* x 84[12]/],
  ])) {
    await drawnAfter(player, () => page.getByLabel(paper).check());
    const facts = String(await printed(["pdfinfo", "-"], false));
    expect(facts).toMatch(/Pages: +1\n/);
    expect(facts).toMatch(size);
    const picture = ["pdftoppm", "-gray", "-r", "40", "-"];
    const plain = await printed(picture, false);
    expect(plain.equals(await printed(picture, true))).toBe(true);
    expect(plain.filter((gray) => gray < 200).length / plain.length).toBeGreaterThan(0.03);
  }
});
