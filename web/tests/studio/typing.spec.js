import { allowMishaps, stallEngine } from "./mishaps.js";
import { SEED, Studio, expect, test } from "./studio.js";

test.beforeEach(({ page }) => allowMishaps(page));

test("a banner's Undo takes back its own edit, also after a reload", async ({ studio, page }) => {
  await studio.open({ "book.yaml": SEED.replace("printer: kdp", "omit: front_matter") });
  await studio.tab("Puzzles");
  await studio.button("Remove section 1").click();
  await expect(page.locator("#dropping")).toContainText("12 puzzles: 1–12");
  await studio.set("sections.0.title", "Later");
  await studio.set("sections.0.count", "many");
  await studio.tab("The book");
  await studio.set("author", "Ann Author");
  await expect(studio.saved).toHaveText(/^Saved/);

  await page.reload();
  await studio.idle();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Corner Sums");
  await expect(studio.pages.first()).toBeVisible();
  await studio.button("Undo it").click();
  await studio.idle();
  await expect(studio.field("sections.0.count")).toHaveValue("6");
  await studio.button("Undo the change").click();
  await studio.idle();
  await expect(page.locator("#notices .notice:visible")).toHaveCount(0);
  await expect(studio.fact("Puzzles")).toHaveText("18");
  await expect(studio.field("author")).toHaveValue("Ann Author");
  expect(await studio.seed()).toMatch(/# Gentle first\n.*level: easy.*level: medium.*Later/s);
});

test("the form and the seed file's text both keep what is typed to a busy engine", async ({
  studio,
  page,
}) => {
  await studio.open();
  await studio.button("Seed file").click();
  await stallEngine(page);
  await studio.field("author").pressSequentially("Ann Author");
  await page.locator("#seed-text").fill(`# A note\n${SEED}`);
  await expect(studio.saved).toHaveText("Saving…");
  await page.reload();
  await studio.idle();
  await expect(studio.saved).toHaveText(/^Saved/);
  expect(await studio.seed()).toMatch(/^# A note\n.*\nauthor: Ann Author\n/s);
});

test("two tabs that change one setting ask, and keep all their other changes", async ({
  studio,
  page,
}) => {
  await studio.open();
  const other = new Studio(await page.context().newPage(), page.url());
  await other.page.goto(other.url);
  await other.idle();
  const release = await stallEngine(page);
  await studio.field("title").fill("Mine");
  await studio.field("author").fill("Ann");
  await other.set("title", "Theirs");
  await other.set("subtitle", "Their subtitle");
  await release();
  await expect(page.locator("#conflict")).toContainText(/“Title” to “Mine”.* to “Theirs”/);
  await expect(studio.saved).toHaveText("Not saved");
  await page.reload();
  await studio.button("Use that version").click();
  for (const tab of [studio, other]) {
    await expect(tab.field("title")).toHaveValue("Theirs");
    await expect(tab.field("author")).toHaveValue("Ann");
    await expect(tab.field("subtitle")).toHaveValue("Their subtitle");
  }
  await studio.button("Undo").click();
  await expect(studio.field("title")).toHaveValue("Mine");
  await other.page.close();
});

test("the header and a question stay in view on a phone and on a tablet", async ({
  studio,
  page,
}) => {
  await studio.open({ "book.yaml": SEED.replace("printer: kdp", "omit: front_matter") });
  await studio.tab("Puzzles");
  await studio.set("sections.1.count", "5");
  for (const width of [390, 820, 1280]) {
    await page.setViewportSize({ width, height: 720 });
    await studio.button("Add a section").scrollIntoViewIfNeeded();
    for (const name of ["Undo", "Get the files", "Take them out", "Undo the change"]) {
      await expect(studio.button(name)).toBeInViewport({ ratio: 1 });
    }
    await expect(studio.saved).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});

test("an edition's new name takes what is typed next, and outlasts a reload", async ({
  studio,
  page,
}) => {
  await studio.open({ "book.yaml": `${SEED}editions: { one: { subtitle: First } }\n` });
  await studio.tab("Printing");
  const name = page.getByLabel("The edition's name");
  const release = await stallEngine(page);
  await name.fill("two");
  await name.press("Tab");
  await expect(studio.button("Remove the edition two")).toBeFocused();
  await studio.field("editions.two.subtitle").fill("Second");
  await release();
  await studio.idle();
  await name.fill("three");
  await page.reload();
  await studio.idle();
  expect(await studio.seed()).toContain("editions: { three: { subtitle: Second } }");
});
