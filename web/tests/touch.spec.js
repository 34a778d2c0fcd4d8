// Fingers are wide, aim badly, and tap twice.

import { PHONE, Player, expect, test } from "./player.js";
import { EXPERT, SIX, TEACHING, TWINS, generated, seeded } from "./sites.js";

test.use(PHONE);

test("a puzzle is solved by touch, with everything in view", async ({ player }) => {
  await player.visit(SIX);
  for (const part of [player.cell(1, 1), player.cell(6, 6), player.button("Hint")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  for (const [cell, digit] of [...SIX.answer].entries()) {
    await player.tap(player.cells.nth(cell));
    await player.tap(player.button(digit));
  }
  await expect(player.solved).toBeVisible();
});

test("wide and off-centre taps on a 13x13 full of notes go where they were aimed", async ({
  player,
  page,
}) => {
  const { code, answer } = generated("--size 13 --level easy");
  const random = seeded(1);
  await page.setViewportSize({ width: 390, height: 720 });
  await player.visit({ code });
  const save = JSON.parse(await player.downloaded(() => player.menu("Download this game")));
  const notes = [...answer].map(() => (random(2) ? 1 + random(511) : 0));
  await player.load(JSON.stringify({ ...save, notes }));
  await expect(player.cells.locator(".mark").first()).toBeVisible();
  for (let taps = 0; taps < 60; taps++) {
    const cell = player.cells.nth(random(answer.length));
    // Up to 10 px from the centre of a cell of 29.
    await player.tap(cell, [0.15 + random(71) / 100, 0.15 + random(71) / 100]);
    await expect(cell).toHaveAttribute("aria-selected", "true");
  }
});

test("a tap straight after Resume chooses its cell", async ({ player }) => {
  await player.visit(TEACHING);
  await player.press("p");
  await (await player.devtools()).send("Animation.setPlaybackRate", { playbackRate: 0 });
  await player.tap(player.button("Resume"));
  await player.tap(player.cells.last());
  await player.tap(player.button("4"));
  await player.shows("0004");
});

test("a least font size makes no two sums overlap", async ({ playwright, launchOptions, host }) => {
  const args = ["--blink-settings=minimumFontSize=18,minimumLogicalFontSize=18"];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  const page = await browser.newPage({ ...PHONE, baseURL: host.url });
  await new Player(page).visit(generated("--size 13 --level easy"));
  const gaps = await page.locator(".clue:has(.across):has(.down)").evaluateAll((clues) =>
    clues.map((clue) => {
      const [across, down] = [...clue.children].map((sum) => sum.getBoundingClientRect());
      return down.top - across.bottom;
    }),
  );
  await browser.close();
  expect(gaps.length).toBeGreaterThan(5);
  expect(Math.min(...gaps)).toBeGreaterThan(0);
});

test("the second half of a double tap does nothing to a hint", async ({ player, page }) => {
  await player.visit(TEACHING);
  await player.doubleTap(player.button("Hint"), player.hint);
  await player.shows("0000");
  await player.toLastPage();
  for (const aim of [
    [0.1, 0.1],
    [0.9, 0.9],
  ]) {
    const before = await player.entries();
    await player.doubleTap(player.button(/^Place \d$/), player.button("Hint"), aim);
    expect((await player.entries()).replaceAll("0", "")).toHaveLength(
      before.replaceAll("0", "").length + 1,
    );
    await expect(player.hint).toBeHidden();
    await player.press("h");
    await player.toLastPage();
  }
  await player.press("Escape Control+z Control+z 7 h");
  const wrong = await player.entries();
  await player.doubleTap(player.button("Show mistakes"), page.locator(".mistake"));
  await expect(player.hint).toBeHidden();
  await player.shows(wrong);
});

test("a double tap on Next places no digit unread", async ({ player }) => {
  await player.visit(EXPERT);
  await player.fill(EXPERT.stuck);
  await player.press("h");
  await player.doubleTap(player.button("Next"), player.button(/^Place/));
  await player.shows(EXPERT.stuck);
  await expect(player.hint).toBeVisible();
});

test("a double tap on the third wrong digit does not skip the end", async ({ player }) => {
  await player.visit(SIX);
  await player.import(TEACHING.code, "Challenge");
  await player.shows("0000");
  await player.press("7 8");
  await player.doubleTap(player.button("9"), player.button("Play on"), [0.5, 0.9]);
  await expect(player.button("Play on")).toBeVisible();
  await expect(player.dialog).toBeHidden();
});

test("a slow press enters a digit, and a long one only shows it", async ({ player, page }) => {
  await page.clock.install();
  await player.visit(TWINS);
  await page.clock.pauseAt(Date.now() + 3600_000);
  let lift = await player.touch(player.button("1"));
  await page.clock.runFor(600);
  await lift();
  await player.shows("10000000");
  await player.tap(player.cells.last());
  lift = await player.touch(player.button("1"));
  await page.clock.runFor(1000);
  await expect(page.locator("#board .lit")).toHaveCount(1);
  await lift();
  await expect(page.locator("#board .lit")).toHaveCount(0);
  await player.shows("10000000");
});

test("a tap on a day only chooses it", async ({ player }) => {
  await player.visit(SIX);
  await player.press("2");
  await player.button("Daily").click();
  await player.tap(await player.day(-3));
  const answer = await player.line.delay("daily");
  await player.button("Play").click();
  await expect(player.dialog.locator("[aria-busy=true] footer")).toBeInViewport({ ratio: 0.9 });
  await player.button("Close").click();
  await answer();
  await player.button("Daily").click();
  await expect(player.button("Play")).toBeEnabled();
  await player.line.cut();
  await player.button("Play").click();
  await expect(player.dialog.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await player.shows("2".padEnd(17, "0"));
});

test("a hint leaves the board's size alone, shows its run, and says when it has more", async ({
  player,
  page,
}) => {
  await player.visit(generated("--size 20 --level hard"));
  await player.button("Larger cells").click();
  const frame = await page.locator("#frame").boundingBox();
  await player.cells.last().click();
  await player.press("h");
  await expect(player.hint).toBeVisible();
  if (await player.button(/before$/).isVisible()) await player.button(/before$/).click();
  do {
    expect(await page.locator("#frame").boundingBox()).toEqual(frame);
    await expect(page.locator("#board .target").first()).toBeInViewport({ ratio: 0.9 });
  } while (await player.turnPage());
  await page.locator("#hint-text").evaluate((text) => (text.style.fontSize = "3rem"));
  await player.button("Sets").click();
  const [words, more] = await Promise.all(
    ["#hint-text", "#hint-more"].map((part) => page.locator(part).boundingBox()),
  );
  expect(more?.x).toBeGreaterThanOrEqual(Number(words?.x) + Number(words?.width));
  await player.button("More of the text").click();
  await expect
    .poll(() => page.locator("#hint-text").evaluate((text) => text.scrollTop))
    .toBeGreaterThan(0);
});

test("a pause keeps the view, and Larger cells ends with its game", async ({ player, page }) => {
  await player.visit(generated("--size 13 --level easy"));
  await player.button("Larger cells").click();
  await player.cells.last().click();
  await player.button("Pause").click();
  await player.button("Resume").click();
  await expect(player.selected).toBeInViewport({ ratio: 1 });
  await player.import(generated("--size 10 --level easy").code);
  await expect(page.getByRole("row")).toHaveCount(10);
  await expect(player.cell(10, 10)).toBeInViewport({ ratio: 1 });
  await expect(player.button("Larger cells")).toHaveAttribute("aria-pressed", "false");
});
