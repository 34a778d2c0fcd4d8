// The book's real pages, one opening at a time. Only those in sight are drawn.

import { button, element, find, input, make, setText } from "../dom.js";
import { ask } from "./library.js";
import { picture } from "./pictures.js";
import { describe, problemOf } from "./refusal.js";

/** @import { Editor } from "./editor.js" */
/** @import { Area, Picture, Preview, View } from "./wire.js" */

/** @type {(preview: Preview) => View[][]} In a bound book, an odd page is on the right. */
function openings({ pages, isBound, hasCover, firstPage }) {
  /** @type {View[][]} */
  const all = hasCover ? [["cover"]] : [];
  for (let left = isBound && firstPage % 2 ? -1 : 0; left < pages; left += 2) {
    all.push([left, left + 1].filter((page) => page >= 0 && page < pages));
  }
  return all;
}

/** @type {(views: View[], preview: Preview) => string} */
function caption(views, { pages, firstPage }) {
  if (views[0] === "cover") return "Cover";
  const numbers = views.map((view) => Number(view) + firstPage).join("–");
  return `${views.length > 1 ? "Pages" : "Page"} ${numbers}${firstPage === 1 ? ` of ${pages}` : ""}`;
}

const MONTH = new Intl.DateTimeFormat("en", { month: "long", year: "numeric", timeZone: "UTC" });

/** @type {(preview: Preview) => (string | number | null)[][]} Each section, or each of its months. */
function starts({ sections, puzzles }) {
  return sections.flatMap(({ title, first, last }) => {
    const own = puzzles.slice(first - sections[0].first, last + 1 - sections[0].first);
    const months = own.filter(
      ({ date }, at) => date?.slice(0, 7) !== own[at - 1]?.date?.slice(0, 7),
    );
    if (months.length < 2) return [[title, own[0].page]];
    return months.map(({ date, page }) => [MONTH.format(new Date(`${date}`)), page]);
  });
}

/** @type {<T extends HTMLElement>(node: T, box: Area, page: Picture) => T} */
function placed(node, { x, y, width, height }, page) {
  const share = (/** @type {number} */ part, /** @type {number} */ of) => `${(100 * part) / of}%`;
  Object.assign(node.style, {
    left: share(x, page.width),
    top: share(y, page.height),
    width: share(width, page.width),
    height: share(height, page.height),
  });
  return node;
}

const nameOf = (/** @type {View} */ view) => (view === "cover" ? "The cover" : `Page ${view + 1}`);

export class Spread {
  #editor;
  #onPuzzle;
  /** @type {View[][]} */
  #openings = [];
  /** @type {View} What the author last turned to. It stays in sight as the book changes. */
  #wanted = "cover";
  #isDrawing = false;
  #isStale = false;
  #isGlimpsed = false;
  #slider = input("page-slider");
  #jump = find("#jump", HTMLSelectElement);
  #pages = element("spread");

  /**
   * @param {Editor} editor
   * @param {(number: number) => void} onPuzzle
   */
  constructor(editor, onPuzzle) {
    this.#editor = editor;
    this.#onPuzzle = onPuzzle;
    editor.on("preview", () => this.#rebind());
    // If the full preview finds a problem after a glimpse was shown, go back to the last good
    // pages.
    editor.on("state", () => editor.problem && this.#isGlimpsed && this.#draw());
    editor.glimpse = () => this.#glimpse();
    button("previous").onclick = () => this.#turnTo(this.#index - 1);
    button("next").onclick = () => this.#turnTo(this.#index + 1);
    this.#slider.oninput = () => this.#turnTo(this.#slider.valueAsNumber);
    this.#jump.onchange = () => {
      this.show(this.#jump.value === "cover" ? "cover" : Number(this.#jump.value));
    };
    const zoom = button("zoom");
    zoom.onclick = () => (zoom.ariaPressed = String(element("desk").classList.toggle("zoomed")));
    element("desk").onkeydown = (event) => {
      const step = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 }[event.key];
      if (!step || zoom.ariaPressed === "true") return;
      event.preventDefault();
      element("desk").focus();
      this.#turnTo(this.#index + step);
    };
  }

  /** @param {View} view */
  show(view) {
    const before = this.#index;
    this.#wanted = view;
    if (this.#index !== before) this.#draw();
  }

  /** Turns to the first puzzle, unless others are in sight. */
  showPuzzles() {
    const views = this.#openings[this.#index] ?? [];
    const { puzzles = [], sections = [] } = this.#editor.shown?.preview ?? {};
    if (!puzzles.some(({ page }) => page !== null && views.includes(page)))
      this.showPuzzle(sections[0]?.first);
  }

  showPuzzle(/** @type {number} */ number) {
    const preview = this.#editor.shown?.preview;
    const page = preview?.puzzles[number - preview.sections[0].first]?.page;
    if (typeof page === "number") this.show(page);
  }

  /** Turns to words that are being typed, once there are enough of them to tell where. */
  async showWords(/** @type {string} */ text) {
    const { shown } = this.#editor;
    if (!shown || !text.trim()) return;
    const [{ draft }, { edition }] = [shown, shown.preview];
    const pages = await ask({ ask: "find", draft, edition, text }).catch(() => []);
    // A heading is also found in the contents, which come first. So of two pages, show the later.
    if (pages.length === 1 || pages.length === 2) this.show(pages[pages.length - 1]);
  }

  get #index() {
    const found = this.#openings.findIndex((views) => views.includes(this.#wanted));
    return found >= 0 || this.#wanted === "cover" ? Math.max(found, 0) : this.#openings.length - 1;
  }

  #turnTo(/** @type {number} */ index) {
    if (this.#openings[index]) this.show(this.#openings[index][0]);
  }

  #rebind() {
    const preview = this.#editor.shown?.preview;
    if (!preview) return;
    this.#openings = openings(preview);
    this.#slider.max = String(this.#openings.length - 1);
    const stops = [
      ["Cover", preview.hasCover ? "cover" : null],
      ["First page", preview.puzzles[0].page === 0 ? null : 0],
      ...starts(preview),
      ["Answers", preview.answers],
    ].filter(([, view]) => view !== null);
    this.#jump.replaceChildren(...stops.map(([name, view]) => new Option(`${name}`, `${view}`)));
    this.#draw();
  }

  /** Only the pictures change. What is wrong, or has moved, comes with the whole preview. */
  async #glimpse() {
    const [{ draft, edition }, views] = [this.#editor, this.#openings[this.#index]];
    if (!views || this.#editor.problem) return false;
    const svgs = await ask({ ask: "glimpse", draft, edition, views }).catch(() => []);
    const fresh = await Promise.all(svgs.map((svg, index) => picture(svg, nameOf(views[index]))));
    const old = [...this.#pages.querySelectorAll("img")];
    if (
      !fresh.length ||
      String(fresh.map(({ alt }) => alt)) !== String(old.map(({ alt }) => alt))
    ) {
      return false;
    }
    old.forEach((image, index) => image.replaceWith(fresh[index]));
    return (this.#isGlimpsed = true);
  }

  /** Turns that come while pages are on their way share the next request. */
  async #draw() {
    const { shown } = this.#editor;
    if (!shown) return;
    const views = this.#openings[this.#index];
    this.#label(views, shown.preview);
    this.#isGlimpsed = false;
    this.#isStale = this.#isDrawing;
    if (this.#isDrawing) return;
    this.#isDrawing = true;
    this.#pages.ariaBusy = "true";
    try {
      const [{ draft }, { edition }] = [shown, shown.preview];
      const pictures = await ask({ ask: "pages", draft, edition, views });
      const pages = await Promise.all(pictures.map((it, index) => this.#page(it, views[index])));
      const isBound = shown.preview.isBound && views[0] !== "cover";
      const across = views[0] === "cover" ? 1 : 2;
      this.#pages.style.setProperty(
        "--shape",
        `${(across * pictures[0].width) / pictures[0].height}`,
      );
      this.#pages.className = views[0] === "cover" ? "cover" : isBound ? "bound" : "loose";
      this.#pages.replaceChildren(...pages);
    } catch (error) {
      const problem = problemOf(error);
      if (!problem.cancelled) {
        this.#pages.replaceChildren(make("p", { className: "problem" }, ...describe(problem)));
      }
    }
    this.#isDrawing = false;
    this.#pages.ariaBusy = "false";
    if (this.#isStale) this.#draw();
  }

  /** @type {(views: View[], preview: Preview) => void} */
  #label(views, preview) {
    const text = caption(views, preview);
    setText(element("page-caption"), text);
    this.#slider.value = String(this.#index);
    this.#slider.ariaValueText = text;
    button("previous").ariaDisabled = String(this.#index === 0);
    button("next").ariaDisabled = String(this.#index === this.#openings.length - 1);
    const passed = [...this.#jump.options].filter(
      ({ value }) => value === "cover" || Number(value) <= Number(views.at(-1)),
    );
    this.#jump.selectedIndex = Math.max(passed.length - 1, 0);
  }

  /** @type {(page: Picture, view: View) => Promise<HTMLElement>} */
  async #page(page, view) {
    const image = await picture(page.svg, nameOf(view));
    const guides = page.guides.map((box) => placed(make("i", { className: "guide" }), box, page));
    const boards = page.boards.map((board) => {
      const ariaLabel = `${board.isAnswer ? "Answer" : "Puzzle"} ${board.number}`;
      const onclick = () => this.#onPuzzle(board.number);
      const title = "See its rating and solution, or swap it";
      return placed(
        make("button", { className: "spot", ariaLabel, title, onclick }),
        board.area,
        page,
      );
    });
    const number = Number(view) + (this.#editor.shown?.preview.firstPage ?? 1);
    const side = number % 2 === 0 ? "left" : "right";
    return make("div", { className: `page ${side}` }, image, ...guides, ...boards);
  }
}
