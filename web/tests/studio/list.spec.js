import { BINARY } from "../hosts.js";
import { SEED, expect, test } from "./studio.js";

const SMALL = `title: Sums
seed: 7
omit: front_matter
after: [{ file: thanks.txt }]
sections: [{ level: easy, size: 6x6, count: 3 }]
`;

test("a list grows by volumes, loses a book, and opens again from its zip", async ({
  studio,
  page,
  away,
}) => {
  const [titles, items] = [page.locator("#kept-books a"), page.locator("#kept-books li")];
  const toList = async () => {
    await studio.idle();
    await page.getByRole("link", { name: "All books" }).click();
    await expect(page.locator("#kept-books")).toHaveAttribute("aria-busy", "false");
  };
  await studio.open({ "book.yaml": SMALL, "thanks.txt": "Thank you." });
  await toList();
  await studio.button("Next volume: Sums").click();
  await toList();
  await studio.button("Make an omnibus").click();
  for (const box of await studio.dialog.getByRole("checkbox").all()) await box.check();
  await studio.button("Make the omnibus").click();
  await expect(studio.fact("Puzzles")).toHaveText("6");
  await toList();
  await expect(titles).toHaveText(["Sums Omnibus", "Sums, volume 2", "Sums"]);
  await expect(items.locator("img")).toHaveCount(3);

  await studio.button("Copy: Sums, volume 2").click();
  await studio.button("Rename: Sums (copy), volume 2").click();
  await page.keyboard.type("Spare\n");
  await expect(titles.first()).toHaveText("Spare, volume 2");
  await studio.button("Delete: Sums").click();
  await studio.button("Delete").click();
  await expect(items).toHaveCount(3);

  await studio.download(away, "Save all as one zip");
  expect(away.run(BINARY, "build", "sums-omnibus.yaml", "--locked")).not.toContain("missing");
  await studio.button("Delete: Sums Omnibus").click();
  await studio.button("Delete").click();
  await expect(items).toHaveCount(2);
  await studio.choose(studio.button("Open a book of your own"), {
    "books.zip": away.bytes("download.zip"),
  });
  await expect(items).toHaveCount(3);
  await expect(page.locator("#start-note")).toContainText("Added 1 of its 3 books.");
  await page.getByRole("link", { name: "Sums Omnibus" }).click();
  await expect(studio.fact("Puzzles")).toHaveText("6");
  await expect(page.locator("#check-summary")).toHaveText("Ready to print");
});

test("an edition that is not in view fails on its card, and the rest can be had", async ({
  studio,
  page,
  away,
}) => {
  await studio.open({ "book.yaml": `${SEED}editions: { hard: { binding: hardcover } }\n` });
  await expect(page.locator("#check-summary")).toHaveText("1 edition cannot be made");
  await expect(page.locator("[data-edition=hard]")).toHaveClass(/faulty/);
  await studio.download(away);
  const names = away.run("unzip", "-Z1", "download.zip");
  expect([names.includes("output/cover.pdf"), names.includes("hard/")]).toEqual([true, false]);
  await page.locator("#problem-mends button").first().click();
  await expect(page.locator("#check-summary")).toHaveText(/passed|warning/);
});

test("a class has pupils, a week has days, and a magazine gets its boards", async ({
  studio,
  page,
  away,
}) => {
  const week = Array(7).fill("{ level: easy }").join(", ");
  const section = `{ size: 5x5, count: 8, per_page: 2, start: 2028-01-28, cycle: [${week}] }`;
  await studio.open({
    "book.yaml": `title: Days\nseed: 1\nclass_set: true\nsections: [${section}]`,
  });
  await expect(page.getByLabel("Pupils")).toHaveValue("4");
  await page.getByLabel("Pupils").fill("5");
  await studio.tab("Puzzles");
  await expect(studio.fact("Puzzles")).toHaveText("10");
  await expect(page.getByRole("group", { name: "Sunday" })).toBeAttached();
  await page.getByLabel("Go to").selectOption({ label: "February 2028" });
  await studio.button("Puzzle 5").click();
  await expect(studio.dialog).toContainText(/Tuesday,? 1 February 2028/);
  await page.keyboard.press("Escape");

  await studio.tab("Printing");
  await studio.button(/^Get single boards/).click();
  await studio.download(away, "Get the boards");
  expect(away.text("index.csv")).toMatch(/puzzle-05\.pdf,solution-05\.pdf.*2028-02-01/);
});

test("each edition that the button adds can be made, and replaces none", async ({
  studio,
  page,
}) => {
  const section = "{ level: easy, size: 8x8, count: 280, per_page: 4 }";
  await studio.open({
    "book.yaml": `title: Wide\nseed: 1\nprinter: kdp\ntrim: 8.5x11\nsections: [${section}]\n`,
  });
  await studio.tab("Printing");
  const cards = page.locator("[data-edition]");
  const add = async (/** @type {number} */ count) => {
    await studio.button("Add an edition").click();
    await expect(cards).toHaveCount(count);
    await studio.idle();
  };
  for (const count of [1, 2, 3]) await add(count);
  await studio.button("Remove the edition tablet").click();
  await expect(cards).toHaveCount(2);
  await add(3);
  await expect(page.locator("#check-summary")).toHaveText("All 4 editions passed");
});
