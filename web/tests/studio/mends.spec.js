import { SEED, expect, test } from "./studio.js";

const PLAIN = SEED.replace("printer: kdp", "omit: front_matter");

test("a refusal's mends are buttons in the form's words", async ({ studio, page }) => {
  const start = `${PLAIN}editions: { big: { paper: creme } }\ntirm: a4\n`;
  await studio.open({ "book.yaml": start });
  await studio.button("Change “tirm” to “trim”").click();
  await studio.button("Set “Paper” to Cream for the edition big").click();
  await expect(studio.fact("Puzzles")).toHaveText("18");
  const mended = start.replace("tirm", "trim").replace("creme", "cream");
  expect(await studio.seed()).toBe(mended);

  await studio.tab("Puzzles");
  await studio.set("sections.1.count", "many");
  await studio.button("Set “Puzzles” to 20 in section 2").dblclick();
  await expect(studio.fact("Puzzles")).toHaveText("32");
  await expect(page.locator("#problem")).toBeHidden();
  await studio.button("Undo").click();
  await expect(studio.field("sections.1.count")).toHaveValue("many");
});

test("removing the first of two like sections takes out its own puzzles", async ({
  studio,
  page,
}) => {
  const like = "  - { level: easy, size: 6x6, count: 3 }\n";
  await studio.open({ "book.yaml": `title: Twins\nseed: 7\nsections:\n${like}${like}` });
  await studio.tab("Puzzles");
  await studio.button("Remove section 1").click();
  await expect(page.locator("#dropping")).toContainText("takes out 3 puzzles: 1–3.");
  await expect(studio.field("sections.0.id")).toHaveCount(0);
});

test("a key that an edition clears is not shown as the book's", async ({ studio }) => {
  const big = "editions: { big: { subtitle: '', per_page: '' } }\n";
  await studio.open({ "book.yaml": `${PLAIN}subtitle: Sums\nper_page: 2\n${big}` });
  await studio.tab("Printing");
  await expect(studio.field("editions.big.subtitle")).toHaveAttribute("placeholder", "None");
  const perPage = studio.field("editions.big.per_page");
  await expect(perPage).not.toHaveAttribute("placeholder", "The same");
  await studio.set("editions.big.per_page", "1");
  await perPage.clear();
  await perPage.blur();
  await expect.poll(() => studio.seed()).toContain("big: { subtitle: '' }");
});
