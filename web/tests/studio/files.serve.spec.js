import { SEED, expect, test } from "./studio.js";

test("the real files are edited, and a change from outside is never overwritten unasked", async ({
  studio,
  page,
  home,
}) => {
  const windows = SEED.replaceAll("\n", "\r\n");
  home.write({ "book.yaml": windows });
  await page.goto(`${studio.url}#book.yaml`);
  await studio.idle();
  expect(home.run("ls", "-A")).toBe("book.yaml\n");
  await studio.set("title", "Mine");
  expect(home.text("book.yaml")).toBe(windows.replace("Corner Sums", "Mine"));

  // A box that has the focus shows a change from outside, and typing goes on from there.
  await studio.field("title").pressSequentially("!");
  await studio.idle();
  home.write({ "book.yaml": windows.replace("Corner Sums", "From an editor") });
  await expect(studio.field("title")).toHaveValue("From an editor");

  const theirs = windows
    .replace("Corner Sums", "Theirs")
    .replace("printer", "author: Al\r\nprinter");
  await page.route("**/api/load*", (route) => route.abort());
  home.write({ "book.yaml": theirs });
  await studio.field("title").fill("Mine again");
  await page.unrouteAll();
  await expect(page.locator("#conflict")).toContainText("changed outside this page");
  expect(home.text("book.yaml")).toBe(theirs);
  await studio.button("Keep mine").click();
  await expect(studio.saved).toHaveText("Saved");
  expect(home.text("book.yaml")).toBe(theirs.replace("Theirs", "Mine again"));
  await studio.button("Undo").click();
  await expect.poll(() => home.text("book.yaml")).toBe(theirs);
});
