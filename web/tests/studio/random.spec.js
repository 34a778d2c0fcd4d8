// Seeded random actions, against a plain model of what was typed. KAKURO_STEPS makes the run longer,
// and KAKURO_SEED makes it another.

import { spawnSync } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import { BINARY } from "../hosts.js";
import { seeded } from "../sites.js";
import { allowMishaps, badFiles, closeDatabase, dropAll, picture, stallEngine } from "./mishaps.js";
import { Folder, Studio, expect, localHost, test } from "./studio.js";

const STEPS = Number(process.env.KAKURO_STEPS ?? 12);
const RANDOM_SEED = Number(process.env.KAKURO_SEED ?? 1);

const [COUNT, COLOUR, ART] = ["sections.0.count", "cover.background", "cover.art"];
const NO_COLOUR = "blurple";
const TEXTS = ["title", "subtitle", "author", "cover.blurb"];
const WORDS = ["Ann", "Zoë", "#1", "a: b", "it's", "[x]", "& co", "10"];
const BOOK = `# Keep this comment
title: Sums
seed: 7
printer: kdp
per_page: 1
sections:
  - { level: easy, size: 6x6, count: 26 }
`;
/** The printer takes no shorter book. */
const LEAST_COUNT = 18;

/** @typedef {{ key: string, before: string, after: string }} Change */
/** @typedef {{ studio: Studio, changes: Change[] }} Tab `changes` are those that its Undo knows. */

test("nothing typed is lost, and the status is that of the saved book", async ({
  studio,
  page,
  away,
}, { project }) => {
  test.setTimeout(120_000 + STEPS * 30_000);
  const random = seeded(RANDOM_SEED * 7919);
  /** @type {<T>(items: T[]) => T} */
  const pick = (items) => items[random(items.length)];
  const isStatic = project.name === "static";
  const home = new Folder();
  let server = isStatic ? null : await localHost(home.path);
  const bad = Object.entries(badFiles(away));

  /** @type {Record<string, string>} */
  const model = Object.fromEntries([...TEXTS, COLOUR, ART].map((key) => [key, ""]));
  Object.assign(model, { title: "Sums", [COUNT]: "26" });
  // The fixture's page must not leave its own server, so the run has others.
  const newTab = async (/** @type {string} */ url) => {
    const studio = new Studio(await page.context().newPage(), url);
    studio.page.on("pageerror", (error) => expect.soft(error).toBeNull());
    await allowMishaps(studio.page);
    return { studio, changes: [] };
  };
  /** @type {Tab[]} */
  const tabs = [await newTab(server?.url ?? studio.url)];
  await tabs[0].studio.open({ "book.yaml": BOOK });

  /** @type {(tab: Tab, key: string, after: string) => void} */
  const note = ({ changes }, key, after) => {
    if (model[key] !== after) changes.push({ key, before: model[key], after });
    model[key] = after;
  };
  /** @type {(tab: Tab, key: string, text: string) => Promise<void>} */
  const set = async (tab, key, text) => {
    await tab.studio.tab(key === COUNT ? "Puzzles" : "Cover");
    await tab.studio.field(key).fill(text);
    await tab.studio.field(key).blur();
    note(tab, key, text);
  };
  /** Adds a word to a box, and leaves the focus there. */
  const type = async (/** @type {Tab} */ tab) => {
    const key = pick(TEXTS);
    await tab.studio.tab(key.startsWith("cover") ? "Cover" : "The book");
    const box = tab.studio.field(key);
    if (model[key].length > 25) await box.fill("Sums");
    const text = `${await box.inputValue()} ${pick(WORDS)}`;
    await box.press("Control+End");
    await box.pressSequentially(text.slice((await box.inputValue()).length));
    note(tab, key, text.trim());
    return box;
  };
  const reload = async (/** @type {Tab} */ tab) => {
    await tab.studio.page.reload();
    tab.changes = [];
  };

  /** @type {Record<string, (tab: Tab) => Promise<unknown>>} */
  const actions = {
    type: async (tab) => (await type(tab)).blur(),
    "type and reload": (tab) => type(tab).then(() => reload(tab)),
    "type to a slow engine": async (tab) => {
      const release = await stallEngine(tab.studio.page);
      await (await type(tab)).blur();
      await expect(tab.studio.saved).not.toHaveText(/^Saved/);
      await (random(2) ? release() : reload(tab));
    },
    "lose the host": async (tab) => {
      if (!server) return closeDatabase(tab.studio.page).then(() => actions.type(tab));
      server.close();
      await expect.poll(() => fetch(tab.studio.url).catch(() => null)).toBeNull();
      await type(tab);
      await expect(tab.studio.saved).toHaveText("Not saved");
      server = await localHost(home.path);
      const address = server.url + new URL(tab.studio.page.url()).hash;
      for (const old of tabs.splice(0)) await old.studio.page.close();
      tabs.push(await newTab(address));
      return tabs[0].studio.page.goto(address);
    },
    "type in two tabs": async (tab) => {
      if (tabs.length === 1) {
        tabs.push(await newTab(tab.studio.page.url()));
        await tabs[1].studio.page.goto(tabs[1].studio.url);
        await tabs[1].studio.idle();
      }
      // One types while the other's change has yet to reach it.
      const release = await stallEngine(tabs[0].studio.page);
      await set(
        tabs[0],
        COLOUR,
        pick(["teal", "navy", "red"].filter((it) => it !== model[COLOUR])),
      );
      await actions.type(tabs[1]);
      await release();
    },
    "make a mistake": (tab) => set(tab, COLOUR, NO_COLOUR),
    "take out a puzzle": (tab) =>
      set(tab, COUNT, `${Math.max(LEAST_COUNT, Number(model[COUNT]) - 1)}`),
    "answer a banner": async (tab) => {
      const { studio } = tab;
      const isWrong = model[COLOUR] === NO_COLOUR;
      if (!isWrong && !(await studio.page.locator("#dropping").isVisible())) return;
      if (!isWrong && random(2)) return studio.button("Take them out").click();
      const key = isWrong ? COLOUR : COUNT;
      await studio.button(isWrong ? "Undo it" : "Undo the change").click();
      await expect(studio.field(key)).not.toHaveValue(model[key]);
      model[key] = await studio.field(key).inputValue();
      // It may have been an Undo or a new edit, so the model no longer knows what Undo would do.
      tab.changes = [];
    },
    undo: async ({ studio, changes }) => {
      const change = changes.pop();
      if (!change) return;
      await studio.button("Undo").click();
      if (model[change.key] === change.after) model[change.key] = change.before;
    },
    "drop a picture": async (tab) => {
      const seed = 2 + random(1000);
      await dropAll(tab.studio.page, { [`art${seed}.png`]: picture(away, seed) });
      await tab.studio.button("Art for the front cover").click();
      note(tab, ART, `art${seed}.png`);
    },
    "drop a bad file": async ({ studio }) => {
      const [name, contents] = pick(bad);
      await dropAll(studio.page, { [name]: contents });
      await expect(studio.page.locator("#refusal")).toContainText(name);
      await studio.button("Close").click();
    },
  };

  const checkScreens = async () => {
    for (const { studio } of tabs) {
      await studio.idle();
      for (const [key, text] of Object.entries(model)) {
        const value = async () => (await studio.field(key).inputValue()).trim();
        await expect.poll(value, { message: key }).toBe(text);
      }
      await studio.idle();
      await expect(studio.saved).toHaveText(/^Saved/);
      await expect(studio.page.locator("#conflict")).toBeHidden();
    }
  };
  const checkSavedBook = async () => {
    const [{ studio }, copy] = [tabs[0], new Folder()];
    if (isStatic) await studio.download(copy, "Save a copy");
    else cpSync(home.path, copy.path, { recursive: true });
    expect(copy.text("book.yaml")).toBe(await studio.seed());
    expect(copy.text("book.yaml")).toContain("# Keep this comment");
    expect(readdirSync(copy.path).filter((name) => name.startsWith("bad"))).toEqual([]);
    const { status } = spawnSync(BINARY, ["build", "book.yaml"], { cwd: copy.path });
    expect(status === 0).toBe(model[COLOUR] !== NO_COLOUR);
    await expect(studio.page.locator("#problem")).toBeVisible({ visible: status !== 0 });
    await expect(studio.page.locator("#show-checks")).toHaveClass(
      status ? "failed" : /passed|warned/,
    );
    if (status === 0) {
      const pages = /Pages: +(\d+)/.exec(copy.run("pdfinfo", "output/book/interior.pdf"))?.[1];
      await expect(studio.fact("Pages")).toHaveText(`${pages}`);
    }
    copy.remove();
  };

  try {
    /** @type {string[]} Dealt like cards, so that a short run has every action too. */
    const deck = [];
    for (let step = 1; step <= STEPS; step++) {
      if (deck.length === 0) deck.push(...Object.keys(actions), "answer a banner");
      const [name] = deck.splice(random(deck.length), 1);
      await test.step(`${step}: ${name}`, async () => {
        await actions[name](pick(tabs));
        await checkScreens();
        if (step % 6 === 0 || step === STEPS) await checkSavedBook();
      });
    }
    await reload(tabs[0]);
    await checkScreens();
  } finally {
    for (const { studio } of tabs) await studio.page.close();
    server?.close();
    home.remove();
  }
});
