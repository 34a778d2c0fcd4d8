import { readFileSync, readdirSync } from "node:fs";
import { BINARY } from "../hosts.js";
import { allowMishaps, badFiles, dropAll, picture, stallEngine } from "./mishaps.js";
import { SEED, expect, test } from "./studio.js";

/** @import { Folder, Studio } from "./studio.js" */

/** @type {(studio: Studio, home: Folder, away: Folder, host: string) => Promise<string[]>} */
async function storedFiles(studio, home, away, host) {
  if (host === "static") await studio.download(away, "Save a copy");
  const zipped = () => away.run("unzip", "-Z1", "download.zip").trim().split("\n");
  const names = host === "static" ? zipped() : readdirSync(home.path);
  return names.filter((name) => !name.startsWith(".")).sort();
}

test("a refused file changes nothing and is stored nowhere", async ({ studio, page, home, away }, {
  project,
}) => {
  await studio.open({
    "book.yaml": `${SEED}cover: { art: good.png }\n`,
    "good.png": picture(away, 2),
  });
  const [seed, bad] = [await studio.seed(), badFiles(away)];
  const twoAnswers = "\\ 3\\ 3\\\n\\3 . .\n\\3 . .\n";
  for (const [name, contents] of Object.entries({ ...bad, "loose.txt": twoAnswers })) {
    await dropAll(page, { [name]: contents });
    await expect(page.locator("#refusal")).toContainText(name);
  }
  await dropAll(page, { "words.md": "No picture." }, '[data-key="cover.art"] .row');
  await expect(page.locator("#refusal")).toContainText("words.md");
  await studio.idle();
  expect(await studio.seed()).toBe(seed);
  await expect(studio.button("Undo")).toHaveAttribute("aria-disabled", "true");
  const stored = await storedFiles(studio, home, away, project.name);
  expect(stored).toEqual(["book.lock", "book.yaml", "good.png"]);
});

test("each of several files goes to its place, or is asked about", async ({
  studio,
  page,
  away,
}) => {
  away.run(BINARY, "studio", "--write-assets", "assets");
  const font = (/** @type {string} */ name) => readFileSync(`${away.path}/assets/font-${name}.otf`);
  await studio.open();
  await dropAll(page, {
    "Roboto.otf": font("Roboto-Regular"),
    "cut.png": picture(away, 1).subarray(0, 900),
    "guests.txt": away.run(BINARY, ..."generate --size 6x6 --level hard --seed 1".split(" ")),
    "front.png": picture(away, 1, "6x10"),
    "Roboto-Bold.otf": font("Roboto-Bold"),
    "mark.png": picture(away, 2),
    "photo.png": picture(away, 3),
    "thanks.md": "To all of my patient testers.\n\n![](photo.png)",
  });
  await expect(studio.dialog).toContainText("What is mark.png for?");
  await studio.button("The publisher’s logo").click();
  await expect(page.locator("#refusal")).toContainText("cut.png");
  await studio.idle();
  await expect(page.locator("#problem")).toBeHidden();
  const seed = await studio.seed();
  for (const line of [
    /headings:.*Roboto.otf.*Roboto-Bold/s,
    /from:\W+guests/,
    /art: front/,
    /logo: mark/,
    /file: thanks/,
  ]) {
    expect(seed).toMatch(line);
  }
  await expect(studio.field("after.0.file")).toBeInViewport();
  const last = Number(await studio.fact("Pages").textContent());
  await expect(page.locator("#page-caption")).toHaveText(new RegExp(`(${last}|${last - 1}) of`));

  await dropAll(page, { "Serif.otf": font("LibertinusSerif-Regular") });
  await studio.button("The font of the headings").click();
  await expect.poll(studio.seed).toContain("Serif.otf");
  expect(await studio.seed()).not.toContain("Roboto");
});

test("another volume's lock is asked about, and its zip serves as its lock", async ({
  studio,
  page,
  away,
}) => {
  away.write({ "book.yaml": SEED.replace("seed: 7", "seed: 8") });
  away.run(BINARY, "build", "book.yaml");
  await allowMishaps(page);
  await studio.open();
  const release = await stallEngine(page);
  await dropAll(page, { "book.lock": away.bytes("book.lock") });
  await expect(studio.saved).toHaveText("Saving…");
  await release();
  await expect(studio.button("Print its 18 puzzles again, as a new section")).toBeVisible();
  await studio.button("Leave it out").click();
  await studio.idle();
  expect(await studio.seed()).toBe(SEED);

  await studio.download(away);
  await page.goto("about:blank");
  await studio.open({ "two.yaml": SEED.replace("seed: 7", "seed: 9") });
  await dropAll(page, { "one.zip": away.bytes("download.zip") });
  await studio.button("Keep its 18 puzzles out of this book").click();
  await expect.poll(studio.seed).toMatch(/avoid:\W+one.lock/);
  await studio.idle();
  await expect(page.locator("#problem")).toBeHidden();
});

test("a font goes to the setting that asks for one", async ({ studio, page, away }) => {
  away.run(BINARY, "studio", "--write-assets", "assets");
  await studio.open({ "book.yaml": `${SEED}fonts: { text: gone.otf }\n` });
  await dropAll(page, { "gone.otf": away.bytes("assets/font-Roboto-Regular.otf") });
  await expect(studio.fact("Puzzles")).toHaveText("18");
  expect(await studio.seed()).not.toContain("headings");
});
