import { BINARY } from "../hosts.js";
import { dropAll } from "./mishaps.js";
import { SEED, expect, test } from "./studio.js";

const PLAIN = SEED.replace("printer: kdp", "omit: front_matter");

for (const [kind, outputs] of Object.entries({
  Printable: ["output/answers.pdf", "output/a4/interior.pdf", "output/listing/square.jpg"],
  Newspaper: ["output/pages/index.csv"],
})) {
  test(`the kind ${kind} goes from the first screen to its files`, async ({
    studio,
    page,
    away,
  }) => {
    await page.goto(studio.url);
    await page.getByRole("radio", { name: new RegExp(`^${kind}`) }).check();
    await studio.button("Start the book").click();
    await studio.idle();
    await expect(page.locator("#show-checks")).toHaveClass("passed");
    await studio.download(away);
    const names = away.run("unzip", "-Z1", "download.zip").split("\n");
    expect(names).toEqual(expect.arrayContaining(outputs));
  });
}

test("the slider trades cells for pages, over the real pages", async ({ studio, page }) => {
  const section = "{ level: easy, size: 6x6, count: 120 }";
  await studio.open({
    "book.yaml": `title: Big\nseed: 1\nprinter: kdp\nprice: 9.99 USD\nsections: [${section}]\n`,
  });
  await studio.tab("Printing");
  const before = Number(await studio.fact("Pages").textContent());
  await page.getByRole("slider", { name: "Pages, from the fewest" }).press("Home");
  await studio.idle();
  const fewest = Number(await studio.field("pages").inputValue());
  expect(fewest).toBeLessThan(before);
  await expect(studio.fact("Pages")).toHaveText(`${fewest}`);
  const chart = page.locator("#trade-off");
  await expect(chart).toContainText(`${fewest} pages`);
  await expect(chart).toContainText(`${await studio.fact("Royalty").textContent()}`);
  await studio.button("Undo").click();
  await expect(studio.fact("Pages")).toHaveText(`${before}`);
});

test("the wording is offered as a file, and taken back", async ({ studio, page, away }) => {
  await studio.open({ "book.yaml": PLAIN });
  await page.getByRole("tabpanel").getByText("More settings").click();
  const download = page.waitForEvent("download");
  await studio.button("Get every phrase, to edit").click();
  await (await download).saveAs(`${away.path}/wording.yaml`);
  const ours = away.text("wording.yaml");
  expect(ours).toBe(away.run(BINARY, "wording"));

  await dropAll(page, { "wording.yaml": ours.replace(/^( {2}answer: ".*)\{page\}/m, "$1{pgae}") });
  await expect(page.locator("#refusal")).toContainText(/wording.yaml, line \d+.*\{pgae\}/);
  await dropAll(page, { "wording.yaml": ours.replace(/^ {2}time: .*/m, '  time: "Stopwatch"') });
  await expect(studio.field("wording")).toHaveValue("wording.yaml");
  await studio.download(away);
  expect(away.run("pdftotext", "output/interior.pdf", "-")).toMatch(/Stopwatch/i);
});

test("puzzles that another volume has too are swapped in one press", async ({
  studio,
  page,
  away,
}) => {
  away.write({ "one.yaml": PLAIN });
  away.run(BINARY, "build", "one.yaml");
  await studio.open({ "book.yaml": PLAIN });
  await dropAll(page, { "one.lock": away.bytes("one.lock") });
  await studio.button("Keep its 18 puzzles out of this book").click();
  await expect(page.locator("#problem")).toContainText("swap them for new ones", {
    ignoreCase: true,
  });
  await studio.button("Swap those 18 puzzles").click();
  await expect(page.locator("#check-summary")).toHaveText("Ready to print");
  await studio.download(away);
  const grids = (/** @type {string} */ name) => away.text(name).match(/^puzzle .*/gm) ?? [];
  expect(new Set([...grids("one.lock"), ...grids("book.lock")]).size).toBe(36);
});
