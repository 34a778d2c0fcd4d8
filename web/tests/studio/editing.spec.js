import { AxeBuilder } from "@axe-core/playwright";
import { BINARY } from "../hosts.js";
import { dropAll } from "./mishaps.js";
import { SEED, Studio, expect, test } from "./studio.js";

/** @type {(page: import("@playwright/test").Page) => Promise<void>} */
async function scan(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
}

test("a newcomer goes from the first screen to the files for KDP by keyboard", async ({
  studio,
  page,
  away,
}) => {
  await page.goto(studio.url);
  await expect(page.locator("[data-sample=kind-paperback] img")).toHaveCount(2);
  await scan(page);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Tab");
  await page.keyboard.type("Sums: #1 & <More>\n");
  await studio.idle();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Sums: #1 & <More>");
  await expect(studio.pages).toHaveAttribute("alt", "The cover");
  for (const fact of ["Pages", "Spine", "Cells", "Printing cost"]) {
    await expect(studio.fact(fact)).toHaveText(/\d/);
  }
  expect(await studio.seed()).toMatch(/^theme: classic/m);

  const download = page.waitForEvent("download");
  await studio.button("Get the files").press("Enter");
  expect((await download).suggestedFilename()).toBe("sums-1-more.zip");
  await expect(studio.dialog).toContainText("output/cover.pdf");
  await scan(page);
  await (await download).saveAs(`${away.path}/book.zip`);
  away.run("unzip", "-q", "book.zip");
  const pages = await studio.fact("Pages").textContent();
  expect(away.run("pdfinfo", "output/interior.pdf")).toMatch(new RegExp(`Pages: +${pages}\n`));
  expect(away.text("output/listing/listing.txt")).toContain("Sums: #1 & <More>");
});

test("a book is edited, broken, mended, reloaded, and built again from its zip", async ({
  studio,
  page,
  away,
}) => {
  await studio.open();
  await studio.set("title", "Market Day");
  await studio.set("author", "Zoë Ångström");
  const edited = SEED.replace("Corner Sums", "Market Day").replace(
    "per_page: 1\n",
    "per_page: 1\nauthor: Zoë Ångström\n",
  );
  expect(await studio.seed()).toBe(edited);

  await test.step("an error stands at its field, and the last good pages stay", async () => {
    await studio.tab("Puzzles");
    await studio.set("sections.1.count", "many");
    await expect(studio.field("sections.1.count")).toHaveAttribute("aria-invalid", "true");
    await expect(studio.field("sections.1.count")).toHaveAccessibleDescription(/whole number/);
    await expect(studio.fact("Puzzles")).toHaveText("18");
    await studio.button("Next pages").click();
    await studio.idle();
    await expect(studio.pages).toHaveCount(2);
    await scan(page);
    await studio.set("sections.1.count", "7");
    await expect(page.locator("#problem")).toBeHidden();
    await expect(studio.fact("Puzzles")).toHaveText("19");
  });

  await test.step("the seed file is edited beside the form", async () => {
    await studio.button("Seed file").click();
    const text = page.getByRole("textbox", { name: "Seed file" });
    const good = await studio.seed();
    await text.fill(`${good}editions: [`);
    await expect(text).toHaveAccessibleDescription(/Line \d+: This is not valid YAML/);
    await text.fill(`${good}editions: { tablet: { binding: screen } }\n`);
    await text.blur();
    await page.getByLabel("Edition in view").selectOption("tablet");
    await expect(studio.fact("Spine")).toHaveCount(0);
  });

  await test.step("dropped files find their places", async () => {
    const own = away.run(BINARY, ..."generate --size 6x6 --level hard --seed 1".split(" "));
    await dropAll(page, { "guests.txt": own });
    await expect(studio.fact("Puzzles")).toHaveText("20");
    away.run(BINARY, ..."board --size 6x6 --level easy --seed 1 -o art.png".split(" "));
    await dropAll(page, { "My art.png": away.bytes("art.png") });
    await studio.button("Art for the front cover").click();
    await expect(studio.field("cover.art")).toHaveValue("My art.png");
    await studio.idle();
    await dropAll(page, { "film.mov": "no" });
    await expect(page.locator("#refusal")).toContainText("no place for film.mov");
  });

  const seed = await studio.seed();
  await expect(studio.saved).toHaveText(/^Saved/);
  await page.reload();
  await studio.idle();
  expect(await studio.seed()).toBe(seed);
  await expect(page.locator("#problem")).toBeHidden();

  await studio.download(away);
  expect(away.text("book.yaml")).toBe(seed);
  away.run(BINARY, ..."build book.yaml --locked --out again".split(" "));
  for (const name of ["interior.pdf", "cover.pdf", "tablet/interior.pdf"]) {
    expect(away.bytes(`output/${name}`).equals(away.bytes(`again/${name}`)), name).toBe(true);
  }
});

test("puzzles are locked in, dropped and swapped only on purpose", async ({
  studio,
  page,
  away,
}) => {
  const lock = async () => {
    await studio.download(away);
    return away.text("book.lock");
  };
  await studio.open({ "book.yaml": SEED.replace("printer: kdp", "omit: front_matter") });
  const first = await lock();
  await studio.tab("Puzzles");

  await test.step("a half-typed count leaves no trace", async () => {
    await studio.field("sections.1.count").fill("");
    for (const [digit, puzzles] of [
      ["1", "13"],
      ["2", "24"],
      ["0", "132"],
    ]) {
      await studio.field("sections.1.count").press(digit);
      await expect(studio.fact("Puzzles")).toHaveText(puzzles);
    }
    await expect(page.locator("#dropping")).toBeHidden();
    await studio.field("sections.1.count").press("Enter");
    const typed = await lock();
    away.write({ "at-once.yaml": away.text("book.yaml"), "at-once.lock": first });
    away.run(BINARY, "build", "at-once.yaml", "--out", "at-once");
    expect(typed).toBe(away.text("at-once.lock"));
    await studio.button("Undo").click();
    expect(await lock()).toBe(first);
  });

  await test.step("an edit that drops puzzles asks first", async () => {
    await studio.set("sections.0.count", "10");
    await expect(page.locator("#dropping")).toContainText("takes out 2 puzzles");
    await expect(studio.saved).toHaveText(/^Saved/);
    await studio.button("Undo the change").click();
    await expect(studio.field("sections.0.count")).toHaveValue("12");
    await studio.button("Redo").click();
    await studio.button("Take them out").click();
    await expect(studio.saved).toHaveText(/^Saved/);
    await expect(studio.fact("Puzzles")).toHaveText("16");
  });

  await test.step("sections are added and moved, and the chart follows", async () => {
    await studio.button("Add a section").click();
    await studio.field("sections.2.level").selectOption("hard");
    await studio.button("Take them out").click();
    await studio.button("Move section 3 up").click();
    await expect(page.locator("#ramp svg")).toHaveAccessibleName(/Easy: .*Hard: .*Medium: /);
  });

  await test.step("a puzzle is swapped, and comes back", async () => {
    const before = await lock();
    await page.getByLabel("Go to").selectOption({ label: "Easy" });
    await studio.button("Puzzle 1").click();
    await expect(studio.dialog).toContainText(/easy · 6 × 6 · rating \d+ of 10/);
    await expect(studio.dialog.getByRole("listitem").first()).toHaveText(/×\d+/);
    await expect(studio.dialog.getByRole("img", { name: "Its solution" })).toBeVisible();
    await scan(page);
    await studio.button("Swap for another like it").click();
    await expect(studio.dialog).toContainText("Swapped");
    await page.keyboard.press("Escape");
    expect(await lock()).not.toBe(before);
    await studio.button("Undo").click();
    expect(await lock()).toBe(before);
  });
});

test("every key has a field, and axe finds nothing among them", async ({ studio, page, away }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const more = "before: [{ title: Hello, text: Welcome. }]\nafter: [{ text: Goodbye. }]\n";
  await studio.open({ "book.yaml": SEED + more });
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    const folds = page.locator("[role=tabpanel]:visible details:not([open]) > summary");
    while (await folds.count()) await folds.first().click();
    await scan(page);
  }
  const { properties } = JSON.parse(away.run(BINARY, "schema"));
  /** @type {(properties: Record<string, any>, above: string) => string[]} */
  const keysOf = (properties, above) =>
    Object.entries(properties).flatMap(([name, { anyOf, properties }]) => [
      above + name,
      ...keysOf(properties ?? {}, `${name}.`),
      ...(above ? [] : keysOf(anyOf?.[0].items?.properties ?? {}, `${name}.0.`)),
    ]);
  const shown = await page
    .locator("[data-key]")
    .evaluateAll((all) => all.map((it) => it.getAttribute("data-key")));
  expect(keysOf(properties, "").length).toBeGreaterThan(60);
  expect(keysOf(properties, "").filter((key) => !shown.includes(key))).toEqual([]);
});

test("long work shows its progress, and can be cancelled", async ({ studio, page }) => {
  await studio.open({ "book.yaml": SEED.replace("printer: kdp", "trim: 8.5x11") });
  await studio.button("Seed file").click();
  const seed = await studio.seed();
  await page.locator("#seed-text").fill(`${seed}  - { level: expert, size: 16x16, count: 4000 }\n`);
  await expect(page.locator("#working")).toContainText(/Making puzzles…\s+\d+%/);
  await studio.button("Cancel").click();
  await expect(page.locator("#problem")).toContainText("You stopped this");
  await studio.button("Undo it").click();
  await studio.idle();
  expect(await studio.seed()).toBe(seed);
  await expect(studio.fact("Puzzles")).toHaveText("18");
  await expect(page.locator("#problem")).toBeHidden();
});

test("two tabs share a book, and neither overwrites the other", async ({ studio, page }) => {
  await studio.open();
  const other = new Studio(await page.context().newPage(), page.url());
  await other.page.goto(other.url);
  await other.idle();
  await other.set("title", "From the other tab");
  await page.bringToFront();
  await expect(studio.field("title")).toHaveValue("From the other tab");

  await studio.tab("Puzzles");
  await studio.set("sections.0.count", "11");
  await other.set("subtitle", "Theirs");
  await expect(studio.field("subtitle")).toHaveValue("Theirs");
  await expect(other.field("sections.0.count")).toHaveValue("11");
  await studio.button("Undo").click();
  await expect(other.field("sections.0.count")).toHaveValue("12");
  await expect(studio.field("subtitle")).toHaveValue("Theirs");
  await expect(page.locator("#conflict")).toBeHidden();
  await other.page.close();
});
