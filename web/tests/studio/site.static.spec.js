import { gzipSync } from "node:zlib";
import { BINARY, SITE } from "../hosts.js";
import { SEED, expect, test } from "./studio.js";
import { readFileSync } from "node:fs";

test("a first book takes at most 12 MB, and rare fonts come when they are needed", async ({
  studio,
  page,
  away,
}) => {
  const fetched = new Set();
  page.context().on("request", (request) => fetched.add(request.url()));
  const files = () =>
    [...fetched]
      .filter((url) => url.startsWith("http"))
      .map((url) => url.slice(studio.url.length - "studio/".length).replace(/\/$/, "/index.html"));
  await page.goto(studio.url);
  await expect(page.locator(".sample:not(.drawn)")).toHaveCount(0);
  await studio.choose(studio.button("Open a book of your own"), { "book.yaml": SEED });
  await studio.idle();
  await expect(studio.pages).toBeVisible();
  expect(files()).toContain("studio/engine.bin");
  const sizes = files().map((name) => gzipSync(readFileSync(`${SITE}/${name}`)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(12e6);

  expect(files().join()).not.toContain("font-");
  for (const theme of ["Classic", "Bold"]) {
    const before = fetched.size;
    await studio.tab("Look");
    await page.getByRole("radio", { name: theme }).check();
    await studio.download(away);
    expect([...fetched].slice(before).join()).toContain("font-");
    away.run(BINARY, ..."build book.yaml --locked --out again".split(" "));
    expect(away.bytes("output/interior.pdf").equals(away.bytes("again/interior.pdf"))).toBe(true);
  }
});

test("a zip opens again with its files, and a damaged one is refused", async ({
  studio,
  page,
  away,
}) => {
  const seed = `${SEED}after: [{ title: Thanks, file: thanks.md }]\n`;
  await studio.open({ "corner.yaml": seed, "thanks.md": "To *all* of you." });
  await studio.download(away, "Save a copy");
  const [zip, lock] = [away.bytes("download.zip"), away.text("corner.lock")];

  await page.getByRole("link", { name: "All books" }).click();
  await expect(page.getByRole("link", { name: /Corner Sums/ })).toBeVisible();
  await studio.choose(studio.button("Open a book of your own"), {
    "cut.zip": zip.subarray(0, 300),
  });
  await expect(page.locator("#start-problem")).toContainText("cut.zip: This zip is damaged");
  await studio.choose(studio.button("Open a book of your own"), { "book.zip": zip });
  await studio.idle();
  await studio.download(away);
  // Getting the files adds their page count to the lock.
  const puzzles = (/** @type {string} */ text) => text.match(/^(section|puzzle) .*/gm);
  expect(away.text("corner.yaml")).toBe(seed);
  expect(puzzles(away.text("corner.lock"))).toEqual(puzzles(lock) ?? []);
  expect(away.run("pdftotext", "output/interior.pdf", "-")).toContain("To all of you.");
});

test("the browser makes the same puzzles as the command line", async ({ studio, away }) => {
  const sections = ["easy", "medium", "hard", "expert"].flatMap((level) => [
    `  - { level: ${level}, size: 11x11, count: 8 }\n`,
    `  - { level: ${level}, size: 24x24, count: 1 }\n`,
  ]);
  const seed = `title: Twins\nseed: 7\ntrim: 8.5x11\nsections:\n${sections.join("")}`;
  await studio.open({ "book.yaml": seed });
  await studio.download(away);
  away.run("cp", "book.yaml", "twin.yaml");
  away.run(BINARY, "build", "twin.yaml");
  expect(away.text("twin.lock")).toBe(away.text("book.lock"));
});
