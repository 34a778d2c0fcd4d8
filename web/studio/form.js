// The settings: a tab for each group in the table of keys, with each error at its field.

import { element, make } from "../dom.js";
import { offerBoards } from "./boards.js";
import { panelOf } from "./fields.js";
import { pupils } from "./pupils.js";
import { describe } from "./refusal.js";
import { tradeOff } from "./trade-off.js";

/** @import { Checks } from "./checks.js" */
/** @import { Spread } from "./spread.js" */
/** @import { Part, Path, Problem, Spot } from "./types.js" */
/** @import { Key } from "./wire.js" */

/** The fields whose words may stand on any page. */
const OWN_WORDS = /^field-(dedication|copyright|(before|after)\.|sections\.\d+\.text)/;

const NO_COVER = "This book has no cover. To get one, choose a printer under Printing.";

/** Opens the folds on the way to a key, and gives its field or the nearest part around it. */
function unfold(/** @type {string} */ key) {
  /** @type {Element | undefined} */
  let field;
  const steps = key.split(".");
  steps.forEach((step, depth) => {
    const within = field ?? element("panels");
    const fold = within.querySelector(
      `${field ? ":scope" : "[role=tabpanel]"} > .fields > [data-keys~="${CSS.escape(step)}"]`,
    );
    if (fold instanceof HTMLDetailsElement) {
      fold.open = true;
      // The browser's own event comes too late to find the field.
      fold.dispatchEvent(new Event("toggle"));
    }
    const outer = CSS.escape(steps.slice(0, depth + 1).join("."));
    field = within.querySelector(`[data-key="${outer}"]`) ?? field;
  });
  return field;
}

export class Form {
  /** Where the chart of the book's difficulty goes. */
  ramp = make("div", { id: "ramp" });
  #editor;
  #spot;
  #spread;
  /** @type {{ keys: Key[], tab: HTMLElement, panel: HTMLElement, part: Part }[]} */
  #groups;
  /** @type {Problem[]} */
  #problems = [];
  #wasInEdition = false;
  /** @type {string | undefined} The section that has the focus. */
  #section;

  /**
   * @param {Omit<Spot, "path" | "keep" | "inEdition">} shared
   * @param {Spread} spread
   * @param {Checks} checks
   */
  constructor(shared, spread, checks) {
    const { editor, catalog } = shared;
    this.#spot = { ...shared, path: [], keep: 0, inEdition: false };
    this.#editor = editor;
    this.#spread = spread;
    const names = [...new Set(catalog.keys.map(({ tab }) => tab))];
    this.#groups = names.map((name, index) => this.#group(name, index));
    this.#groupOf("sections")?.panel.prepend(this.ramp);
    this.#groupOf("title")?.panel.prepend(pupils(editor));
    this.#groupOf("pages")?.panel.prepend(tradeOff(editor));
    const onclick = () => offerBoards(editor, catalog);
    const boards = make(
      "button",
      { className: "offer", onclick },
      "Get single boards, for your own layout…",
    );
    this.#groupOf("pages")?.panel.append(boards);
    const coverless = make("p", { className: "warning", hidden: true }, NO_COVER);
    this.#groupOf("cover")?.panel.prepend(coverless);
    editor.on("preview", () => (coverless.hidden = editor.shown?.preview.hasCover ?? true));
    this.#select(0);
    element("tabs").onkeydown = ({ key }) => {
      const step = { ArrowLeft: names.length - 1, ArrowRight: 1 }[key];
      const now = this.#groups.findIndex(({ panel }) => !panel.hidden);
      if (step) this.#select((now + step) % names.length).focus();
    };
    element("panels").addEventListener("focusin", ({ target }) => this.#follow(target));
    editor.on("preview", () => this.#followWords());
    editor.on("values", () => {
      element("panels").inert = editor.values === null;
      element("unreadable").hidden = editor.values !== null;
      if (editor.values) this.#groups.forEach(({ part }) => part.show(editor.values));
    });
    checks.watch(() => {
      const [now, before] = [checks.problems, this.#problems];
      if (now.length !== before.length || now.some((it, at) => it !== before[at])) this.#mark(now);
    });
  }

  /** Goes to a problem's field, if it has one. */
  reveal(/** @type {Problem} */ problem) {
    const field = this.#place(problem);
    if (!field || this.#editor.values === null) return false;
    this.#select(this.#groups.findIndex(({ panel }) => panel.contains(field)));
    const control = field.querySelector("[aria-invalid]") ?? field.querySelector("input, button");
    if (control instanceof HTMLElement) control.focus();
    field.scrollIntoView({ block: "center" });
    return true;
  }

  /** A problem's field in the form's own words, as in "Section 2, Size". Empty if it has none. */
  nameOf(/** @type {Problem} */ { key }) {
    const names = [];
    let part = key && document.querySelector(`[data-key="${CSS.escape(key)}"]`);
    for (; part; part = part.parentElement?.closest(".card") ?? null) {
      names.unshift(
        part.ariaLabel ?? part.querySelector(":scope > :is(label, legend)")?.textContent,
      );
    }
    return names.filter(Boolean).join(", ");
  }

  /** Brings a field into view, with its tab. */
  turnTo(/** @type {Path} */ path) {
    const field = unfold(path.join("."));
    const index = this.#groups.findIndex(({ panel }) => panel.contains(field ?? null));
    if (this.#groups[index]?.panel.hidden) this.#select(index);
    field?.scrollIntoView({ block: "nearest" });
  }

  /** @type {(name: string, index: number) => { keys: Key[], tab: HTMLElement, panel: HTMLElement, part: Part }} */
  #group(name, index) {
    const keys = this.#spot.catalog.keys.filter(({ tab }) => tab === name);
    const part = panelOf(keys, this.#spot);
    const onclick = () => this.#select(index);
    const tab = make("button", { role: "tab", id: `tab-${index}`, onclick }, name);
    const panel = make("div", { role: "tabpanel", id: `panel-${index}` }, part.node);
    tab.setAttribute("aria-controls", panel.id);
    panel.setAttribute("aria-labelledby", tab.id);
    element("tabs").append(tab);
    element("panels").append(panel);
    return { keys, tab, panel, part };
  }

  #groupOf(/** @type {string} */ name) {
    return this.#groups.find(({ keys }) => keys.some((key) => key.name === name));
  }

  #select(/** @type {number} */ chosen) {
    this.#groups.forEach(({ tab, panel }, index) => {
      panel.hidden = index !== chosen;
      tab.ariaSelected = String(index === chosen);
      tab.tabIndex = index === chosen ? 0 : -1;
    });
    const group = this.#groups[chosen];
    const has = (/** @type {string[]} */ ...names) =>
      group.keys.some(({ name }) => names.includes(name));
    if (has("title", "cover")) this.#spread.show("cover");
    if (has("sections", "theme", "trim")) this.#spread.showPuzzles();
    if (has("dedication")) this.#spread.show(1);
    return group.tab;
  }

  /** Turns to the edition and the section that are being edited. */
  #follow(/** @type {EventTarget | null} */ target) {
    if (!(target instanceof HTMLElement)) return;
    this.#followWords();
    const edition = target.closest("[data-edition]")?.getAttribute("data-edition") ?? null;
    // An edition that was picked above the pages stays in view.
    const isLeaving = this.#wasInEdition && !edition;
    if (edition !== this.#editor.edition && (edition || isLeaving))
      this.#editor.showEdition(edition);
    this.#wasInEdition = edition !== null;
    const index = target
      .closest("[data-key]")
      ?.getAttribute("data-key")
      ?.match(/^sections\.(\d+)/)?.[1];
    const section = index && this.#editor.shown?.preview.sections[Number(index)];
    if (section && index !== this.#section) this.#spread.showPuzzle(section.first);
    this.#section = index;
  }

  /** Turns to the page of the author's own words that has the focus. */
  #followWords() {
    const box = document.activeElement;
    const isWords = box instanceof HTMLTextAreaElement || box instanceof HTMLInputElement;
    if (isWords && OWN_WORDS.test(box.id)) this.#spread.showWords(box.value);
  }

  #mark(/** @type {Problem[]} */ problems) {
    this.#problems = problems;
    const panels = element("panels");
    for (const old of panels.querySelectorAll(".problem")) old.replaceChildren();
    for (const old of panels.querySelectorAll("[aria-invalid]")) old.ariaInvalid = null;
    const fields = problems.map((problem) => this.#place(problem));
    for (const { tab, panel } of this.#groups) {
      tab.classList.toggle(
        "faulty",
        fields.some((field) => panel.contains(field)),
      );
    }
    for (const card of panels.querySelectorAll("[data-edition]")) {
      const name = card.getAttribute("data-edition");
      card.classList.toggle(
        "faulty",
        problems.some(({ edition }) => edition === name),
      );
    }
  }

  /** Shows a problem at its field, or at the nearest part around it. Gives that part. */
  #place(/** @type {Problem} */ problem) {
    const field = unfold(problem.key ?? "");
    if (!field) return null;
    const id = `problem-${encodeURIComponent(field.getAttribute("data-key") ?? "")}`;
    element(CSS.escape(id)).replaceChildren(...describe(problem));
    const control = field.matches("div.field") && field.querySelector("[aria-describedby]");
    if (control) control.ariaInvalid = "true";
    return field;
  }
}
