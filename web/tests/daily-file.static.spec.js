// A slow, cut, damaged or missing daily.json.

import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "./own-site.js";
import { expect } from "./player.js";
import { SIX, TODAY, day, stored } from "./sites.js";

/** @type {(own: import("./own-site.js").Own) => () => void} Holds the file until the result is called. */
function holdBack({ mishaps }) {
  /** @type {(() => void)[]} */
  const held = [];
  mishaps["daily.json"] = (response, body) => held.push(() => response.end(body));
  return () => {
    delete mishaps["daily.json"];
    for (const send of held) send();
  };
}

test("a link never waits for it, and learns its date when it comes", async ({
  player,
  page,
  own,
}) => {
  const send = holdBack(own);
  await player.visit(TODAY);
  await player.press("1");
  await expect(page.locator("#subtitle")).toHaveText("Relaxed");
  send();
  await expect(page.locator("#subtitle")).toContainText("Daily");
  await expect(player.button("Daily")).toBeVisible();
});

test("a visitor plays while it is slow, and is then offered today's", async ({
  player,
  page,
  own,
}) => {
  const send = holdBack(own);
  await player.visit();
  await expect(page.locator("#title")).toHaveText("Easy 8×8");
  send();
  await player.button("Play").click();
  await player.shows("0000");
});

test("the calendar shows its kept copy at once, and a later export behind it", async ({
  player,
  own,
}) => {
  await player.visit();
  await expect(player.button("Daily")).toBeVisible();
  own.publisher.publish(-1, "--from", SIX.code);
  own.publisher.export();
  expect(readFileSync(join(own.folder, "daily.json"), "utf8")).not.toContain(day(1));
  const send = holdBack(own);
  await player.visit();
  await player.button("Daily").click();
  await expect(await player.day(0)).toBeEnabled();
  await expect(await player.day(-1)).toBeDisabled();
  send();
  await (await player.day(-1)).click();
  await player.button("Play").click();
  await expect(player.cells).toHaveCount(17);
});

test("a cut line, a bad day and a missing file cost only what they lack", async ({
  player,
  page,
  own,
}) => {
  /** @type {(days: number[]) => Promise<void>} */
  const hasOnly = async (days) => {
    await player.button("Daily").click();
    for (const each of [0, -3, -40]) {
      await expect(await player.day(each)).toBeEnabled({ enabled: days.includes(each) });
    }
  };
  /** @type {(() => void)[]} */
  const cuts = [];
  own.mishaps["daily.json"] = (response, body) => {
    response.writeHead(200, { "Content-Length": body.length }).write(body.subarray(0, -20));
    cuts.push(() => response.destroy());
  };
  await Promise.all([page.waitForResponse("**/daily.json"), player.visit(SIX)]);
  // A browser drops what the page has not read when a line fails, and a hint gives it the time.
  await player.press("h");
  await expect(player.hint).toBeVisible();
  cuts[0]();
  await hasOnly([-3, -40]);
  own.mishaps["daily.json"] = (response, body) =>
    response.end(String(body).replace(day(-3), "soon"));
  await player.visit(SIX);
  await hasOnly([0, -3, -40]);
  rmSync(join(own.folder, "daily.json"));
  await player.visit(SIX);
  await hasOnly([0, -3, -40]);
  await expect(page.locator("#subtitle")).toHaveText("Relaxed");
});

test("an export of 0.2.0 opens, and its latest day stands in for today's", async ({
  page,
  own,
}) => {
  const exported = stored("../../../tests/play/stored/daily-0.2.0.json");
  own.mishaps["daily.json"] = (response) => response.end(exported);
  await page.goto("./?daily&embed");
  await expect(page.locator("#subtitle")).toContainText("4 Mar 2020");
});
