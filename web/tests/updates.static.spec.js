// An upgrade from one built site to another.

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SITE } from "./hosts.js";
import { isKept, test } from "./own-site.js";
import { expect } from "./player.js";
import { SIX, TEACHING } from "./sites.js";

/** @import { Page } from "@playwright/test" */

test.use({ serviceWorkers: "allow" });

/** @type {(page: Page) => Promise<string>} Looks for a new release, and tells what became of it. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((go) => setTimeout(go, 50));
    return worker?.state ?? "redundant";
  });

/**
 * Builds a second release around the same engine. Its script needs its page, so that a mixture of
 * the two releases is dead.
 */
function secondRelease(/** @type {string} */ folder) {
  const [web, site] = [join(folder, "web"), join(folder, "second")];
  for (const name of ["page", "static", "add-page"]) {
    cpSync(new URL(`../${name}`, import.meta.url), join(web, name), { recursive: true });
  }
  for (const name of ["engine.js", "engine_bg.wasm", "wording"]) {
    cpSync(join(SITE, name), join(site, name), { recursive: true });
  }
  const page = join(web, "page/index.html");
  writeFileSync(page, readFileSync(page, "utf8").replace("<main>", '<main id="second">'));
  appendFileSync(join(web, "page/main.js"), 'document.title = element("second").id;\n');
  execFileSync("bash", [join(web, "add-page"), site]);
  return site;
}

test("a release is taken whole or not at all, and offered while old tabs are open", async ({
  player,
  page,
  own,
}) => {
  await player.visit(TEACHING);
  await player.press("1");
  await isKept(page);
  const other = await player.secondTab(SIX);
  await other.press("2");
  const [first, second] = [SITE, secondRelease(own.publisher.folder)];
  for (const late of ["index.html", "main.js"]) {
    cpSync(second, own.folder, { recursive: true });
    cpSync(join(first, late), join(own.folder, late));
    expect(await update(page), late).toBe("redundant");
  }
  await page.reload();
  await player.shows("1000");
  await expect(page).toHaveTitle("Kakuro");

  cpSync(second, own.folder, { recursive: true });
  await expect.poll(() => update(page)).toBe("installed");
  own.close();
  await player.button("Update").click();
  for (const tab of [player, other]) await expect(tab.page).toHaveTitle("second");
  await player.shows("1000");
  await other.shows("2".padEnd(17, "0"));
  await expect(player.button("Daily")).toBeVisible();
  await player.press("h");
  await expect(player.hint).toBeVisible();
  const releases = async () =>
    (await caches.keys()).filter((it) => it.startsWith("kakuro ")).length;
  await expect.poll(() => page.evaluate(releases)).toBe(1);
});

test("a new tab takes a waiting release, and a tab with unsaved moves is not reloaded", async ({
  player,
  page,
  own,
}) => {
  await player.visit(TEACHING);
  await isKept(page);
  const makeRoom = await player.fillStorage();
  await player.press("1");
  cpSync(secondRelease(own.publisher.folder), own.folder, { recursive: true });
  await expect.poll(() => update(page)).toBe("installed");
  const other = await page.context().newPage();
  await other.goto(`./?p=${SIX.code}`);
  await expect(other).toHaveTitle("second");
  await expect(page).toHaveTitle("Kakuro");
  await player.shows("1000");
  await expect(player.button("Update")).toBeHidden();
  await makeRoom();
  await player.fill("03");
  await player.button("Update").click();
  await expect(page).toHaveTitle("second");
  await player.shows("1300");
});
