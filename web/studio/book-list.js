// The author's books on the first screen, each with its cover.

import { button, dialog, element, input, make, setText } from "../dom.js";
import { addressOf } from "./address.js";
import * as books from "./books.js";
import * as host from "./host.js";
import { bookName } from "./key-names.js";
import { save } from "./library.js";

/** @import { Card } from "./books.js" */
/** @import { KeptBook } from "./types.js" */
/** @typedef {(work: () => Promise<string | void>) => Promise<void>} Attempt */

/** A shorter list is taken in at a glance. */
const SEARCHED_FROM = 7;
const DATE = new Intl.DateTimeFormat([], { dateStyle: "medium", timeStyle: "short" });

/** @type {(title: string, yes: string, ...body: (Node | string)[]) => Promise<boolean>} */
function question(title, yes, ...body) {
  const shown = dialog("question");
  setText(element("question-title"), title);
  setText(button("question-yes"), yes);
  element("question-body").replaceChildren(...body);
  button("question-no").onclick = () => shown.close();
  shown.returnValue = "";
  shown.showModal();
  return new Promise((resolve) => (shown.onclose = () => resolve(shown.returnValue === "yes")));
}

export class BookList {
  #attempt;
  /** @type {{ book: KeptBook, card: Card | null, node: HTMLElement }[]} The latest first. */
  #items = [];

  /** @param {Attempt} attempt Does some work, and then opens the book that it gives. */
  constructor(attempt) {
    this.#attempt = attempt;
    input("find-book").oninput = () => this.#filter();
    button("go-new").onclick = () => {
      element("new-title").scrollIntoView();
      /** @type {HTMLElement | null} */ (document.querySelector("#kinds :checked"))?.focus();
    };
    button("make-omnibus").onclick = () => this.#askForVolumes();
    button("save-list").onclick = () => attempt(() => books.packAll().then(save));
  }

  /** Shows the stored cards at once, and then draws those that are out of date. */
  async show(/** @type {KeptBook[]} */ all) {
    const sorted = all.toSorted((one, other) => other.changed - one.changed);
    const cards = await Promise.all(sorted.map(books.storedCard));
    this.#items = sorted.map((book, at) => {
      const item = { book, card: cards[at], node: this.#item(book) };
      showCard(item);
      return item;
    });
    element("kept-books").replaceChildren(...this.#items.map(({ node }) => node));
    element("kept").hidden = all.length === 0;
    element("find-book").hidden = all.length < SEARCHED_FROM;
    element("make-omnibus").hidden = all.length < 2;
    this.#filter();
    // A card that cannot be drawn now is tried again on the next visit.
    this.#renew(this.#items).catch(() => {});
  }

  async #renew(/** @type {Parameters<typeof showCard>[0][]} */ items) {
    element("kept-books").ariaBusy = "true";
    for (const item of items.filter(({ book, card }) => card?.changed !== book.changed)) {
      if (items !== this.#items || !element("workbench").hidden) return;
      item.card = await books.drawCard(item.book, item.card?.picture);
      showCard(item);
    }
    if (items === this.#items) element("kept-books").ariaBusy = "false";
  }

  #filter() {
    const box = input("find-book");
    const words = box.hidden ? [] : box.value.toLowerCase().split(" ");
    for (const { book, card, node } of this.#items) {
      const text = `${bookName(book)} ${card?.facts}`.toLowerCase();
      node.hidden = !words.every((word) => text.includes(word));
    }
  }

  #item(/** @type {KeptBook} */ book) {
    const title = bookName(book);
    const link = make("a", { href: addressOf(book.id) }, title);
    link.onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      // Following the link would load the engine again.
      event.preventDefault();
      this.#attempt(async () => book.id);
    };
    /** @type {(text: string, onclick: () => void, className?: string) => HTMLElement} */
    const action = (text, onclick, className = "quiet") =>
      make("button", { className, ariaLabel: `${text}: ${title}`, onclick }, text);
    const others = [
      action("Copy", () => this.#attempt(async () => void (await books.duplicate(book)))),
      action("Rename", () => this.#askForTitle(book)),
      action("Delete", () => this.#askToDelete(book)),
    ];
    return make(
      "li",
      {},
      make("span", { className: "front" }),
      link,
      make("small"),
      action("Next volume", () => this.#attempt(() => books.nextVolume(book)), ""),
      make("div", { className: "row" }, ...others),
    );
  }

  async #askForTitle(/** @type {KeptBook} */ book) {
    const box = make("input", { type: "text", value: book.title, ariaLabel: "Its title" });
    Object.assign(box, { required: true, pattern: ".*\\S.*" });
    const note = make("p", { className: "aside" }, "The title is printed on the cover and inside.");
    const asked = question("Rename this book", "Rename", box, note);
    box.select();
    if (await asked) this.#attempt(() => books.rename(book, box.value.trim()));
  }

  async #askToDelete(/** @type {KeptBook} */ book) {
    const after = host.inBrowser
      ? "Only a zip that you have saved can bring it back."
      : "It is moved to the folder deleted-books, beside your books.";
    const others = "Other books that avoid or reprint its puzzles go on doing so.";
    const text = make("p", {}, this.#items.length > 1 ? `${after} ${others}` : after);
    if (!(await question(`Delete “${bookName(book)}”?`, "Delete", text))) return;
    this.#attempt(async () => {
      const heirs = (await books.readersOf(book)).map(({ id }) => id);
      await host.forget(book.id, heirs);
    });
  }

  async #askForVolumes() {
    const choices = this.#items
      .filter(({ book }) => book.lockName)
      .map(({ book }) => ({ book, text: bookName(book) }))
      .sort((one, other) => one.text.localeCompare(other.text, [], { numeric: true }))
      .map((choice) => ({ ...choice, box: make("input", { type: "checkbox" }) }));
    const chosen = () => choices.filter(({ box }) => box.checked).map(({ book }) => book);
    const check = () =>
      choices[0]?.box.setCustomValidity(chosen().length < 2 ? "Choose two books or more." : "");
    for (const { box } of choices) box.onchange = check;
    check();
    const words = "It takes all their puzzles, level by level, and the design of the first.";
    const labels = choices.map(({ box, text }) => make("label", {}, box, text));
    const asked = question("Which books?", "Make the omnibus", make("p", {}, words), ...labels);
    if ((await asked) && choices.length) this.#attempt(() => books.omnibus(chosen()));
  }
}

/** @param {{ book: KeptBook, card: Card | null, node: HTMLElement }} item */
function showCard({ book, card, node }) {
  const [front, , facts] = node.children;
  setText(facts, [card?.facts.join(" · "), DATE.format(book.changed)].join("\n").trim());
  facts.classList.toggle("problem", card?.isFaulty ?? false);
  if (!card?.picture) return;
  const src = URL.createObjectURL(new Blob([card.picture], { type: "image/jpeg" }));
  const onload = () => URL.revokeObjectURL(src);
  front.replaceChildren(make("img", { loading: "lazy", alt: "", onload, src }));
}
