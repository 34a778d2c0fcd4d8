import { PHONE, expect, test } from "./player.js";
import { SIX } from "./sites.js";

/** @import { Page } from "@playwright/test" */

/** @type {(page: Page) => Promise<string[]>} Whatever is wider than the screen, or than its box. */
const tooWide = (page) =>
  page.locator("html, dialog[open], :popover-open, .card, button, label").evaluateAll((parts) =>
    parts
      .filter((part) => part.checkVisibility({ visibilityProperty: true }))
      .filter((part) => part.scrollWidth > Math.min(part.clientWidth + 1, 360))
      .map((part) => part.id || part.tagName),
  );

for (const [locale, level, textSize] of /** @type {const} */ ([
  ["de-AT", "Mittel", 100],
  ["es-MX", "Medio", 100],
  ["fr-FR", "Moyen", 100],
  ["it-IT", "Medio", 100],
  ["ja-JP", "中級", 100],
  ["nl-BE", "Gemiddeld", 100],
  ["pt-BR", "Médio", 100],
  ["en-US", "Medium", 200],
  ["de-DE", "Mittel", 150],
])) {
  test.describe(`in ${locale}, with text at ${textSize}%`, () => {
    test.use({ ...PHONE, locale });

    test("every screen is worded, and fits a small phone", async ({ player, page }) => {
      const standard = (16 * textSize) / 100;
      await (await player.devtools()).send("Page.setFontSizes", { fontSizes: { standard } });
      const fits = async () => {
        expect(await tooWide(page)).toEqual([]);
        await expect(page.locator("body")).not.toContainText(/undefined|[{}*]/);
      };
      await player.visit(SIX);
      const fetched = (/** @type {string} */ file) => fetch(file).then((it) => it.json());
      const { player: words } = await page.evaluate(fetched, `wording/${locale.slice(0, 2)}.json`);
      await expect(page.locator("#title")).toHaveText(`${level} 6×6`);
      await fits();
      await player.press("n 1 9 h");
      await expect(page.locator("#hint-text")).toContainText(
        new RegExp([words.across, words.down].join("|").replaceAll("{sum}", "")),
      );
      await fits();
      for (const opener of await page
        .locator("nav button[id^=open-], nav .open-share, nav .open-new-game")
        .all()) {
        await opener.dispatchEvent("click");
        await expect(player.dialog).toBeVisible();
        await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
        await fits();
        await player.press("Escape");
      }
      await player.button(`${words.menu}`).click();
      await fits();
      await page.getByRole("link", { name: `${words.howToPlay}` }).click();
      await expect(page.locator("#levels h3")).toContainText([level]);
      await fits();
    });
  });
}

test("a chosen language stays, with the game", async ({ player, page }, { project }) => {
  test.skip(project.name === "offline", "Only the language in use is kept.");
  await player.visit(SIX);
  await player.press("2");
  await player.button("Menu").click();
  await page.getByLabel("Language").selectOption("Français");
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(page.getByRole("gridcell", { name: "Ligne 2, colonne 2," })).toHaveText("2");
});

test.describe("a German reader", () => {
  test.use({ ...PHONE, locale: "de-DE" });

  test("gets each refusal in German, with its square on the grid", async ({ player, page }) => {
    await player.visit(SIX);
    await page.locator("#open-import").dispatchEvent("click");
    for (const [text, words, square] of /** @type {const} */ ([
      ["Hallo", "steht kein Rätsel", -1],
      ["2/2/n37", "unvollständig", -1],
      ['{ "rows": 3', "lässt sich nicht als Kakuro lesen", -1],
      ["2/2/n3747", "um 1 ab", -1],
      ["2/2/n5555", "Zeile 2, Spalte 2: Hier passt", 4],
      ["2/2/n374j", "Zeile 3, Spalte 1: Die Reihe (waagerecht) kann nicht 19", 6],
      ["# 3\\ 7\\\n\\4 . <b>\n\\6 . .", "Zeile 2, Spalte 3: Dieses Feld ist nicht lesbar", 5],
      ["# 3\\ 7\\\n\\4 .\n\\6 . .", "Zeile 2, Spalte 3: Diese Zeile hat die Länge 2", 5],
    ])) {
      await player.dialog.getByRole("textbox").fill(text);
      await player.dialog.locator(".primary").click();
      await expect(player.dialog.getByRole("alert")).toContainText(words);
      const marked = (/** @type {Element[]} */ all) => all.findIndex((it) => it.matches(".faulty"));
      expect(await page.locator(".sketch [role=gridcell]").evaluateAll(marked)).toBe(square);
      if (square >= 0) await expect(page.locator(".faulty")).toBeInViewport({ ratio: 1 });
    }
  });
});
