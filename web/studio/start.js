// The first screen: a kind of book and a theme, each as its real pages, or a book of your own.

import { button, element, find, input, make } from "../dom.js";
import { acceptDrops, chooseFiles } from "./drop.js";
import * as host from "./host.js";
import { ask, askWithFiles, named } from "./library.js";
import { option } from "./option.js";
import { describe, problemOf } from "./refusal.js";

/** @import { KeptBook } from "./types.js" */
/** @import { Catalog, Edit } from "./wire.js" */

const form = find("#start-form", HTMLFormElement);
const chosen = (/** @type {string} */ name) => String(new FormData(form).get(name));

/** @param {KeptBook} book */
function keptBook({ id, title, changed }) {
  const date = new Date(changed).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const link = make("a", { href: `#${id}` }, make("strong", {}, title), make("small", {}, date));
  const remove = make("button", { className: "quiet", ariaLabel: `Delete ${title}` }, "Delete");
  const item = make("li", {}, link, remove);
  remove.onclick = async () => {
    if (!confirm(`Delete “${title}” from this browser? Only a downloaded zip brings it back.`)) {
      return;
    }
    await host.forget(id);
    item.remove();
  };
  return item;
}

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
  const texts = { title: input("start-title").value.trim(), theme: chosen("theme") };
  /** @type {Edit[]} */
  const edits = Object.entries(texts)
    .filter(([, text]) => text)
    .map(([key, text]) => ({ edit: "set", path: [key], text }));
  const seed = await ask({ ask: "start", kind: chosen("kind"), edits });
  await host.create({ seed, lock: null }, []);
}

/** @type {(catalog: Catalog, chosen: File[]) => Promise<void>} */
async function openOwn({ limitMib }, chosen) {
  const opened = await askWithFiles({ ask: "open" }, { files: named(chosen, limitMib) });
  await host.create(opened.answer, opened.files);
}

/** Resolves once the host has a book. */
export async function start(/** @type {Catalog} */ catalog) {
  element("kinds").append(...catalog.starters.map((it) => option("kind", it)));
  element("themes").append(...catalog.themes.map((it) => option("theme", it)));
  find("#kinds input", HTMLInputElement).checked = true;
  followKind(catalog);
  const books = await host.books();
  element("kept-books").append(...books.map(keptBook));
  element("kept").hidden = books.length === 0;
  element("start").hidden = false;

  await new Promise((resolve) => {
    const attempt = async (/** @type {() => Promise<void>} */ begin) => {
      element("start").inert = true;
      element("start-problem").replaceChildren();
      await begin().then(resolve, (error) => {
        element("start-problem").replaceChildren(...describe(problemOf(error)));
        element("start-problem").scrollIntoView({ block: "nearest" });
      });
      element("start").inert = false;
    };
    const open = (/** @type {File[]} */ files) => attempt(() => openOwn(catalog, files));
    form.onsubmit = (event) => {
      event.preventDefault();
      attempt(startNew);
    };
    button("open-own").onclick = () => chooseFiles(true, open);
    acceptDrops(document.body, open);
  });
  element("start").hidden = true;
}
