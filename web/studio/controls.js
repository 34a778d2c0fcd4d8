// The control for each kind of single value in the table of keys.

import { make } from "../dom.js";
import { icon } from "../icons.js";
import { acceptDrops, chooseFiles } from "./drop.js";
import { bookName } from "./key-names.js";
import { option } from "./option.js";
import { capital } from "./refusal.js";

/** @import { Part, Spot } from "./types.js" */
/** @import { Edit, Key } from "./wire.js" */
/** @typedef {Part & { control?: HTMLElement }} Control `control` is what its label names. */
/** @typedef {(key: Key, spot: Spot) => Control} Maker */

// No value can be one of these, as values are trimmed.
const OTHER = " other";
/** A key that an edition leaves blank, so that it does not have the book's value. */
export const CLEARED = " ";

/** @type {(spot: Spot, text: string) => Edit} */
const edit = ({ path, keep }, text) =>
  text.trim() ? { edit: "set", path, text } : { edit: "remove", path, keep };

/** @type {(key: Key, name: string) => string} */
export const labelOf = (key, name) =>
  key.choices.find((choice) => choice.name === name)?.label ??
  (/[\d.]/.test(name)
    ? (key.name === "trim" && /^[\d.x]+$/.test(name) ? `${name} in` : name)
        .replace(/(?<=\d)x/, " × ")
        .replace(/^a(?=\d)/, "A")
    : capital(name.replaceAll("_", " ")));

/** @type {Record<string, string>} */
const INHERITED = {
  inherited: "The same",
  sameBinding: "Same, if bound alike",
  sameLanguage: "Same, in one language",
};

/** What holds while the key is absent. @type {(key: Key, spot: Spot) => string} */
function whenAbsent(key, { inEdition }) {
  if (inEdition && INHERITED[key.inEdition]) return INHERITED[key.inEdition];
  // Several other keys can take the place of such a key, and its field is too narrow to list them.
  if (key.isNeeded && key.otherwise) return "Not set";
  return key.default ? labelOf(key, key.default) : (key.otherwise?.replaceAll("`", "") ?? "");
}

/** @type {(key: Key, spot: Spot) => string} */
const whenCleared = (key, spot) => whenAbsent(key, { ...spot, inEdition: false }) || "None";

/** @type {(box: HTMLInputElement | HTMLTextAreaElement, key: Key, spot: Spot) => Control} */
function typed(box, key, spot) {
  let isTyping = false;
  const finish = () => {
    if (!isTyping) return;
    isTyping = false;
    // An emptied key keeps its line and its comment until the field is left.
    spot.editor.commit(box.value.trim() ? [] : [edit(spot, "")]);
  };
  box.oninput = () => {
    isTyping = true;
    spot.editor.type([{ edit: "set", path: spot.path, text: box.value }]);
  };
  box.onblur = finish;
  if (box instanceof HTMLInputElement) {
    box.addEventListener("keydown", ({ key }) => key === "Enter" && finish());
  }
  const show = (value = "") => {
    box.placeholder = (value === CLEARED ? whenCleared : whenAbsent)(key, spot);
    if (box.value.trim() !== value) box.value = value.trim();
  };
  return { node: box, control: box, show };
}

/** @type {Maker} */
function line(key, spot) {
  const inputMode = key.kind === "whole" ? "numeric" : "text";
  return typed(make("input", { type: "text", autocomplete: "off", inputMode }), key, spot);
}

/** @type {Maker} */
const prose = (key, spot) => typed(make("textarea", { rows: 3 }), key, spot);

/** @type {Maker} */
const date = (key, spot) => typed(make("input", { type: "date" }), key, spot);

/** @type {(key: Key, spot: Spot) => Control & { control: HTMLSelectElement }} */
function choice(key, spot) {
  const usual = spot.inEdition ? undefined : key.default;
  const options = key.choices.map(({ name }) => new Option(labelOf(key, name), name));
  if (!usual) options.unshift(new Option(whenAbsent(key, spot) || "None", ""));
  const select = make("select", {}, ...options);
  const unlisted = new Option();
  select.onchange = () => spot.editor.commit([edit(spot, select.value)]);
  const show = (value = "") => {
    unlisted.remove();
    select.value = value || (usual ?? "");
    if (select.selectedIndex >= 0) return;
    const text = value === CLEARED ? whenCleared(key, spot) : labelOf(key, value);
    select.add(Object.assign(unlisted, { text, value, selected: true }));
  };
  return { node: select, control: select, show };
}

/** @type {Maker} */
function toggle(key, spot) {
  if (spot.inEdition) return choice(key, spot);
  const box = make("input", { type: "checkbox", role: "switch" });
  box.onchange = () => spot.editor.commit([edit(spot, String(box.checked))]);
  return {
    node: box,
    control: box,
    show: (value) => (box.checked = (value || key.default) === "true"),
  };
}

/** The usual values in a list, and a box for any other. @type {Maker} */
function suggested(key, spot) {
  if (!key.choices.length) return line(key, spot);
  const list = choice(key, spot);
  const own = (key.extensions.length ? file : line)(
    { ...key, default: "", otherwise: key.example },
    spot,
  );
  const [select, box] = [list.control, /** @type {HTMLElement} */ (own.control)];
  select.add(new Option("Another…", OTHER));
  box.ariaLabel = `${key.label}, typed`;
  own.node.hidden = true;
  select.onchange = () => {
    own.node.hidden = select.value !== OTHER;
    if (own.node.hidden) spot.editor.commit([edit(spot, select.value)]);
  };
  const node = make("div", { className: "stack" }, select, own.node);
  const show = (value = "") => {
    own.show(value);
    if (!own.node.hidden && node.contains(document.activeElement)) return;
    own.node.hidden = true;
    list.show(value);
  };
  return { node, control: select, show };
}

/** @type {Maker} */
function colour(key, spot) {
  const { colours } = spot.catalog;
  const name = line(key, spot);
  const swatches = Object.entries(colours).map(([value, rgb]) => {
    const onclick = () => spot.editor.commit([edit(spot, value)]);
    // By keyboard, its name is typed.
    const swatch = make("button", { value, title: capital(value), tabIndex: -1, onclick });
    swatch.style.setProperty("--swatch", rgb);
    return swatch;
  });
  const well = make("input", { type: "color", ariaLabel: `${key.label}, mixed` });
  well.oninput = () => spot.editor.type([edit(spot, well.value)]);
  well.onchange = () => spot.editor.settle();
  const show = (value = "") => {
    name.show(value);
    const rgb = colours[value] ?? (/^#[\da-f]{6}$/i.test(value) ? value : null);
    well.value = rgb ?? "#808080";
    well.classList.toggle("unset", !rgb);
    for (const swatch of swatches) swatch.ariaPressed = String(swatch.value === value);
  };
  const row = make("div", { className: "row" }, name.node, well);
  const palette = make("div", { className: "swatches" }, ...swatches);
  return { ...name, node: make("div", { className: "stack" }, row, palette), show };
}

/** Black ink, the theme's colours, or one of the author's own. @type {Maker} */
function inks(key, spot) {
  const own = colour({ ...key, default: "", otherwise: "A name or a code" }, spot);
  const [same, black] = spot.inEdition ? [[["", "The same"]], "false"] : [[], ""];
  const usual = [...same, [black, "Black ink"], ["true", "The theme’s colours"]];
  const options = [...usual, [OTHER, "A colour of your own"]].map(
    ([it, text]) => new Option(text, it),
  );
  const select = make("select", {}, ...options);
  /** @type {HTMLElement} */ (own.control).ariaLabel = `${key.label}, typed`;
  select.onchange = () => {
    own.node.hidden = select.value !== OTHER;
    if (own.node.hidden) spot.editor.commit([edit(spot, select.value)]);
  };
  const node = make("div", { className: "stack" }, select, own.node);
  const show = (value = "") => {
    const chosen = ["false", CLEARED].includes(value) ? black : value;
    const isUsual = usual.some(([name]) => name === chosen);
    own.show(isUsual ? "" : value);
    if (select.value === OTHER && node.contains(document.activeElement)) return;
    select.value = isUsual ? chosen : OTHER;
    own.node.hidden = isUsual;
  };
  return { node, control: select, show };
}

/** @type {(key: Key, spot: Spot, node: HTMLElement, text: string) => HTMLElement} */
function withChooser(key, { path, take }, node, text) {
  const add = (/** @type {File[]} */ files) => take(files, path);
  const ariaLabel = `${text.replace("…", "")}: ${key.label}`;
  const takesSeveral = key.isList || key.extensions.includes("md");
  node.append(make("button", { ariaLabel, onclick: () => chooseFiles(takesSeveral, add) }, text));
  acceptDrops(node, add);
  return node;
}

/** @type {Maker} */
function file(key, spot) {
  const name = line({ ...key, otherwise: key.otherwise ?? "Drop a file here" }, spot);
  const row = make("div", { className: "row" }, name.node);
  return { ...name, node: withChooser(key, spot, row, "Choose…") };
}

/** @type {Maker} */
function files(key, spot) {
  const list = make("ul");
  const node = withChooser(key, spot, make("div", { className: "files" }, list), "Add a file…");
  /** @type {string[]} */
  let names = [];
  const books = spot.books
    .filter(({ lockName }) => lockName && key.extensions.includes("lock"))
    .map((book) => new Option(bookName(book), book.lockName ?? ""))
    .sort((one, other) => one.text.localeCompare(other.text, [], { numeric: true }));
  const ariaLabel = `Add one of your books: ${key.label}`;
  const menu = make("select", { ariaLabel }, new Option("Add one of your books…", ""), ...books);
  menu.onchange = () => {
    const path = [...spot.path, names.length];
    names = [...names, menu.value];
    spot.editor.commit([{ edit: "set", path, text: menu.value }]);
    menu.value = "";
  };
  if (books.length) list.after(menu);
  /** @type {(file: string, index: number) => HTMLElement} */
  const item = (file, index) => {
    const name = books.find(({ value }) => value === file)?.text ?? file;
    const onclick = () => {
      spot.editor.commit([{ edit: "remove", path: [...spot.path, index], keep: spot.keep }]);
      /** @type {HTMLElement} */ (node.lastElementChild).focus();
    };
    const remove = make("button", { className: "icon", ariaLabel: `Remove ${name}`, onclick });
    remove.append(icon("close"));
    return make("li", {}, make("span", {}, name), remove);
  };
  let shown = "";
  const show = (/** @type {string[]} */ value = []) => {
    names = value;
    for (const book of books) book.disabled = names.includes(book.value);
    if (shown !== (shown = names.join("\n"))) list.replaceChildren(...names.map(item));
  };
  return { node, show };
}

/** @type {Maker} */
function checklist(key, { editor, path, keep }) {
  /** @type {string[]} As the seed file has them, once the edits under way are in it. */
  let names = [];
  const boxes = key.choices.map(({ name }) => make("input", { type: "checkbox", value: name }));
  for (const box of boxes) {
    box.onchange = () => {
      const index = box.checked ? names.push(box.value) - 1 : names.indexOf(box.value);
      if (!box.checked) names.splice(index, 1);
      const item = { path: [...path, index], keep, text: box.value };
      editor.commit([{ edit: box.checked ? "set" : "remove", ...item }]);
    };
  }
  const labels = boxes.map((box) => make("label", {}, box, labelOf(key, box.value)));
  const show = (/** @type {string[]} */ value = []) => {
    names = [...value];
    for (const box of boxes) box.checked = names.includes(box.value);
  };
  return { node: make("div", { className: "checklist" }, ...labels), show };
}

/** Each theme as its real pages. @type {Maker} */
function themes(key, spot) {
  const cards = spot.catalog.themes.map((theme) => option("theme", theme, "book-theme"));
  const node = make("div", { className: "options" }, ...cards);
  const radios = [...node.querySelectorAll("input")];
  for (const radio of radios) radio.onchange = () => spot.editor.commit([edit(spot, radio.value)]);
  const show = (value = "") => {
    for (const radio of radios) radio.checked = radio.value === (value || key.default);
  };
  return { node, show };
}

/** @type {Record<string, Maker>} */
const SINGLE = { prose, date, choice, switch: toggle, suggested, colour, file };

/** @type {Maker} */
export function control(key, spot) {
  if (key.name === "theme" && !spot.inEdition) return themes(key, spot);
  if (key.kind === "colour" && key.choices[0]?.name === "true") return inks(key, spot);
  // With a wording file, any language will do.
  if (key.name === "language") return suggested({ ...key, example: "Its code, such as sv" }, spot);
  if (key.isList) return (key.kind === "choice" ? checklist : files)(key, spot);
  return (SINGLE[key.kind] ?? line)(key, spot);
}
