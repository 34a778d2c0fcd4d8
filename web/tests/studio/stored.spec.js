import { readFileSync } from "node:fs";
import { expect, test } from "./studio.js";

/** The browser's database as release 0.2.0 fills it, with each file's bytes in base 64. */
const STORED = JSON.parse(
  readFileSync(new URL("../stored/studio-0.2.0.json", import.meta.url), "utf8"),
);

/** @type {(stored: typeof STORED) => Promise<void>} */
const store = ({ books, files }) =>
  new Promise((resolve) => {
    const request = indexedDB.open("kakuro-studio", 1);
    request.onupgradeneeded = () => {
      const bookStore = request.result.createObjectStore("books", { keyPath: "id" });
      const fileStore = request.result.createObjectStore("files");
      for (const book of books) bookStore.put(book);
      for (const [key, text] of files) {
        fileStore.put(Uint8Array.from(atob(text), (it) => it.charCodeAt(0)).buffer, key);
      }
    };
    request.onsuccess = () => resolve(request.result.close());
  });

/** @type {(url: string) => Promise<[string, number[]][]>} The first book's files, through the shelf. */
async function readShelf(url) {
  const shelf = await import(url);
  const [{ id, name, seed, lock }] = await shelf.allBooks();
  const bytes = (/** @type {string} */ text) => [...new TextEncoder().encode(text)];
  /** @type {[string, number[]][]} */
  const files = [
    [name, bytes(seed)],
    ["book.lock", bytes(lock)],
  ];
  for (const file of await shelf.fileNames(id)) {
    files.push([file, [...new Uint8Array(await shelf.readFile(id, file))]]);
  }
  return files;
}

test("a book that 0.2.0 kept in the browser opens whole", async ({ studio, page, away }, info) => {
  // A page of the studio's origin that opens no database.
  await page.goto(`${studio.url}message.js`);
  await page.evaluate(store, STORED);
  if (info.project.name === "static") {
    await page.goto(studio.url);
    await page.getByRole("link", { name: /Corner Sums/ }).click();
    await studio.idle();
  } else {
    const files = await page.evaluate(readShelf, `${studio.url}static/shelf.js`);
    await studio.open(Object.fromEntries(files.map(([name, it]) => [name, Buffer.from(it)])));
  }
  await expect(studio.fact("Puzzles")).toHaveText("7");
  await studio.download(away);
  const grids = (/** @type {string} */ lock) => lock.match(/ 5\/5\/\S+/g);
  expect(grids(away.text("book.lock"))).toEqual(grids(STORED.books[0].lock));
  expect(away.run("pdftotext", "output/large/interior.pdf", "-")).toContain("To all of you.");
});
