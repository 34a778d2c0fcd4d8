// The first screen: the author's books, and a kind and a theme for a new one, as real pages.

import { button, element, find, input } from "../dom.js";
import { BookList } from "./book-list.js";
import { listed, openBooks } from "./books.js";
import { acceptDrops, chooseFiles } from "./drop.js";
import * as host from "./host.js";
import { ask, named } from "./library.js";
import { option } from "./option.js";
import { describe, problemOf } from "./refusal.js";

/** @import { KeptBook } from "./types.js" */
/** @import { Catalog, Edit } from "./wire.js" */

const form = find("#start-form", HTMLFormElement);
const chosen = (/** @type {string} */ name) => String(new FormData(form).get(name));

/** Each kind has a theme of its own, until the author picks one. */
function followKind(/** @type {Catalog} */ { starters }) {
  const follow = () => {
    const { theme } = starters.find(({ name }) => name === chosen("kind")) ?? {};
    find(`#themes [value="${theme}"]`, HTMLInputElement).checked = true;
  };
  follow();
  element("kinds").onchange = follow;
  element("themes").onclick = element("themes").onchange = () => (element("kinds").onchange = null);
}

async function startNew() {
  const texts = {
    title: input("start-title").value.trim(),
    theme: chosen("theme"),
    language: chosen("language"),
  };
  /** @type {Edit[]} */
  const edits = Object.entries(texts)
    .filter(([, text]) => text)
    .map(([key, text]) => ({ edit: "set", path: [key], text }));
  const book = await ask({ ask: "start", kind: chosen("kind"), edits, list: await listed() });
  return host.create(book, []);
}

/**
 * Resolves once a book is open, and tells whether it is a new one.
 * @type {(catalog: Catalog, books: KeptBook[]) => Promise<boolean>}
 */
export async function start(catalog, books) {
  host.choose("");
  element("kinds").append(...catalog.starters.map((it) => option("kind", it)));
  element("themes").append(...catalog.themes.map((it) => option("theme", it)));
  const languages = catalog.keys.find(({ name }) => name === "language");
  for (const { name, label } of languages?.choices ?? []) {
    element("start-language").append(
      new Option(label ?? name, name === languages?.default ? "" : name),
    );
  }
  find("#start-language", HTMLSelectElement).value = "";
  find("#kinds input", HTMLInputElement).checked = true;
  followKind(catalog);

  /** @type {string} */
  const id = await new Promise((resolve) => {
    /** @param {() => Promise<string | void>} work It gives the book to open, if there is one. */
    const attempt = async (work) => {
      const focused = document.activeElement;
      element("start").inert = true;
      for (const id of ["start-problem", "start-note"]) element(id).replaceChildren();
      try {
        const id = await work();
        if (id) return resolve(id);
        await list.show((books = await host.books()));
      } catch (error) {
        element("start-problem").replaceChildren(...describe(problemOf(error)));
        element("start-problem").scrollIntoView({ block: "nearest" });
      }
      element("start").inert = false;
      if (focused instanceof HTMLElement && document.activeElement === document.body) {
        (focused.isConnected ? focused : element("kept-title")).focus({ preventScroll: true });
      }
    };
    const list = new BookList(attempt);
    const open = (/** @type {File[]} */ files) =>
      attempt(async () => {
        const ids = await openBooks(named(files, catalog.limitMib));
        const added = ids.filter((id) => !books.some((book) => book.id === id)).length;
        const known = added < ids.length ? " The others were here already." : "";
        element("start-note").append(`Added ${added} of its ${ids.length} books.${known}`);
        return ids.length === 1 ? ids[0] : undefined;
      });
    form.onsubmit = (event) => {
      event.preventDefault();
      attempt(startNew);
    };
    button("open-own").onclick = () => chooseFiles(true, open);
    acceptDrops(document.body, open);
    list.show(books).then(() => (element("start").hidden = false));
  });
  host.choose(id);
  element("start").hidden = true;
  return !books.some((book) => book.id === id);
}
