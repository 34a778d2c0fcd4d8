import { SEED, expect, test } from "./studio.js";

const PLAIN = SEED.replace("printer: kdp", "omit: front_matter");

test("a refusal's mends are buttons in the form's words", async ({ studio, page }) => {
  const start = `${PLAIN}editions: { big: { paper: creme } }\ntirm: a4\n`;
  await studio.open({ "book.yaml": start });
  await studio.button("Change “tirm” to “trim”").click();
  await studio.button("Set “Paper” to Cream in the edition big").click();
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
