import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { SITE, staticHost } from "../hosts.js";
import { allowMishaps, picture } from "./mishaps.js";
import { SEED, Studio, expect, test } from "./studio.js";

/** @import { Page } from "@playwright/test" */

test.use({ serviceWorkers: "allow" });

/** @type {(page: Page) => Promise<number>} How many files its service worker keeps. */
const keptCount = (page) =>
  page.evaluate(async () => {
    const { scope } = await navigator.serviceWorker.ready;
    return (await (await caches.open(`kakuro-studio ${scope}`)).keys()).length;
  });

/** @type {(page: Page) => Promise<string>} Looks for a new release, and tells what became of it. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((go) => setTimeout(go, 50));
    return worker?.state ?? "redundant";
  });

test("after one visit it downloads nothing again, takes only a whole release, and opens offline", async ({
  page,
  away,
}) => {
  test.slow();
  cpSync(SITE, away.path, { recursive: true });
  const host = await staticHost(away.path);
  let engines = 0;
  host.mishaps["studio/engine.bin"] = (response, body) => void (engines++, response.end(body));
  const studio = new Studio(page, `${host.url}studio/`);
  await studio.open();
  const files = away.text("studio/service-worker.js").match(/^ {2}"(?!assets\/font-).*": "/gm);
  await expect.poll(() => keptCount(page)).toBe(files?.length);

  host.asked.clear();
  await page.reload();
  await studio.idle();
  expect([...host.asked].filter((name) => name !== "studio/service-worker.js")).toEqual([]);

  await test.step("a release that is half uploaded is not taken", async () => {
    const script = `${away.path}/studio/main.js`;
    const old = readFileSync(script);
    appendFileSync(script, 'document.body.id = "second";\n');
    cpSync(new URL("../../studio/index.html", import.meta.url), `${away.path}/studio/index.html`);
    const seal = fileURLToPath(new URL("../../studio/seal", import.meta.url));
    execFileSync("bash", [seal, `${away.path}/studio`]);
    const next = readFileSync(script);
    writeFileSync(script, old);
    expect(await update(page)).toBe("redundant");
    writeFileSync(script, next);
    expect(await update(page)).toBe("installed");
  });

  await studio.set("author", "Ann Author");
  host.close();
  await page.reload();
  await expect(page.locator("body#second")).toBeVisible();
  await studio.idle();
  await expect(studio.field("author")).toHaveValue("Ann Author");
  await studio.download(away);
  expect(engines).toBe(1);
});

test("a book that another tab deleted is kept with its files", async ({ studio, page, away }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean((sessionStorage.hasAsked = "yes"));
  });
  await studio.open({ "book.yaml": `${SEED}cover: { art: a.png }\n`, "a.png": picture(away, 1) });
  expect(await page.evaluate(() => sessionStorage.hasAsked)).toBe("yes");
  const other = await page.context().newPage();
  await other.goto(`${studio.url}message.js`);
  await other.evaluate(
    async (url) => (await import(url)).deleteBook("book", []),
    `${studio.url}shelf.js`,
  );
  await other.close();
  await studio.button("Keep mine").click();
  await studio.idle();
  await page.reload();
  await studio.idle();
  await expect(page.locator("#problem")).toBeHidden();
  await expect(studio.pages).toBeVisible();
});

test.describe("without a service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("a font that cannot be fetched is no fault of the book", async ({ studio, page }) => {
    await studio.open();
    await page.context().route("**/font-*", (route) => route.abort());
    await studio.tab("Look");
    await page.getByRole("radio", { name: "Classic" }).check();
    await expect(page.locator("#problem")).toContainText("Go online");
    await expect(page.locator("#check-summary")).toHaveText("Not checked");
    await studio.tab("The book");
    await studio.set("author", "Ann");
    await expect(studio.saved).toHaveText("Saved");
    await page.context().unrouteAll();
    await studio.button("Try again").click();
    await expect(page.locator("#show-checks")).toHaveClass("passed");
  });

  test("Try again fills the form after the engine failed to load", async ({ studio, page }) => {
    await allowMishaps(page);
    await studio.open();
    await page.context().route("**/engine.bin", (route) => route.abort());
    await page.reload();
    await expect(page.locator("#problem")).toContainText("could not finish");
    await page.context().unrouteAll();
    await studio.button("Try again").click();
    await studio.idle();
    await expect(studio.field("title")).toHaveValue("Corner Sums");
    await expect(page.locator("#notices .notice:visible")).toHaveCount(0);
  });
});
