// The table of keys as labelled fields, folds and cards.

import { make } from "../dom.js";
import { icon, iconOf } from "../icons.js";
import { CLEARED, control } from "./controls.js";
import { itemName } from "./key-names.js";
import { addEdition, plain } from "./new-edition.js";
import { offersFor } from "./offers.js";
import { capital, problemOf, sentence } from "./refusal.js";

/** @import { Part, Spot } from "./types.js" */
/** @import { Edit, Key } from "./wire.js" */

/** @type {(spot: Spot, step: string | number) => Spot} */
const below = (spot, step) => ({ ...spot, path: [...spot.path, step] });

/** @type {(spot: Spot, step: string | number) => Spot} A card stays though it is emptied. */
const cardAt = (spot, step) => ({ ...below(spot, step), keep: spot.path.length + 1 });

/**
 * Names the part for errors to find, and gives it a place for them.
 * @type {(node: HTMLElement, spot: Spot, described?: HTMLElement) => HTMLElement}
 */
function marked(node, { path }, described = node) {
  const key = (node.dataset.key = path.join("."));
  const id = `problem-${encodeURIComponent(key)}`;
  node.append(make("p", { className: "problem", id }));
  const help = node.querySelector(":scope > .help");
  if (help) help.id = `help-${encodeURIComponent(key)}`;
  described.setAttribute("aria-describedby", help ? `${id} ${help.id}` : id);
  return node;
}

const helpOf = (/** @type {Key} */ key) => make("p", { className: "help" }, ...sentence(key.help));

/** @type {(key: Key, spot: Spot, part: Part) => Part} */
function group(key, spot, { node, show }) {
  const set = make("fieldset", { className: "field" }, make("legend", {}, key.label), helpOf(key));
  marked(set, spot).append(node);
  return { node: set, show };
}

/** @type {(key: Key, spot: Spot) => Part} */
function field(key, spot) {
  if (key.kind === "editions") return group(key, spot, editions(spot));
  if (key.keys) return group(key, spot, key.isList ? cards(key, spot) : fields(key.keys, spot));
  const part = control(key, spot);
  if (!part.control) return group(key, spot, part);
  const id = (part.control.id = `field-${encodeURIComponent(spot.path.join("."))}`);
  const node = make(
    "div",
    { className: `field ${key.kind}` },
    make("label", { htmlFor: id }, key.label),
  );
  node.append(part.node, helpOf(key), ...offersFor(key.name, spot));
  node.title = key.help;
  const show = (/** @type {unknown} */ value) => {
    if (value === null && spot.inEdition) part.show(CLEARED);
    // A file may be mistyped as a list or a table, which the library reports.
    else part.show(typeof value === "string" ? value : "");
  };
  return { node: marked(node, spot, part.control), show };
}

/**
 * The common keys, then the rare ones in a fold, which is filled when it is first opened. A rare
 * key that the book uses when it is first shown counts as common.
 * @type {(keys: Key[], spot: Spot) => Part}
 */
export function fields(keys, spot) {
  const node = make("div", { className: "fields" });
  /** @type {Map<Key, Part>} */
  const parts = new Map();
  /** @type {any} */
  let values;
  /** @type {(parent: HTMLElement, keys: Key[]) => void} */
  const add = (parent, keys) => {
    for (const key of keys.filter((key) => !parts.has(key))) {
      const part = field(key, below(spot, key.name));
      parts.set(key, part);
      part.show(values?.[key.name]);
      // A field may share a row with others, and its error needs the whole width below them.
      parent.append(part.node, ...part.node.querySelectorAll("div.field:scope > .problem"));
    }
  };
  const show = (/** @type {any} */ value) => {
    values = value;
    parts.forEach((part, key) => part.show(values?.[key.name]));
    if (node.hasChildNodes()) return;
    const isUsed = (/** @type {Key} */ key) =>
      !key.isAutomatic && (spot.inEdition ? values?.[key.name] !== undefined : values?.[key.name]);
    const common = keys.filter((key) => !key.isRare || isUsed(key));
    // In a card, a list of more cards would hide the short fields below it.
    if (spot.path.length) common.sort((one, other) => Number(!!one.keys) - Number(!!other.keys));
    add(node, common);
    if (parts.size === keys.length) return;
    const rare = make("div", { className: "fields" });
    const fold = make("details", {}, make("summary", {}, "More settings"), rare);
    fold.dataset.keys = keys
      .filter((key) => !parts.has(key))
      .map(({ name }) => name)
      .join(" ");
    fold.ontoggle = () => add(rare, keys);
    node.append(fold);
  };
  return { node, show };
}

/** @type {(label: string, picture: Element, onclick: () => void) => HTMLButtonElement} */
const tool = (label, picture, onclick) =>
  make("button", { className: "icon", ariaLabel: label, title: label, onclick }, picture);

const addButton = (/** @type {string} */ text) =>
  make("button", { className: "add" }, iconOf("M12 5v14M5 12h14"), text);

/** @type {(spot: Spot, title: HTMLElement, tools: HTMLElement[], body: Part) => Part} */
function card(spot, title, tools, body) {
  const node = make(
    "div",
    { className: "card", role: "group" },
    make("header", {}, title, ...tools),
  );
  marked(node, spot).append(body.node);
  return { node, show: body.show };
}

/** A list of tables, which can be added to, reordered and removed. @type {(key: Key, spot: Spot) => Part} */
function cards({ keys, noun, starts }, spot) {
  const { editor, path } = spot;
  /** @type {(Part & { tools: HTMLButtonElement[] })[]} */
  const items = [];
  /** @type {any[]} */
  let values = [];
  /** @type {(() => void) | null} */
  let refocus = null;
  /** The cards are made anew, as which keys are folded goes with their values. */
  const change = (/** @type {Edit[]} */ edits, /** @type {() => void} */ focus) => {
    if (refocus) return;
    refocus = focus;
    // Until the cards are made anew, typing would go to whichever item has taken a card's place.
    node.inert = true;
    editor.commit(edits).then(() => {
      refocus = null;
      node.inert = false;
    });
  };
  /** @type {(from: number, to: number) => void} */
  const move = (from, to) => {
    if (!items[to]) return;
    change([{ edit: "move", path, from, to }], () => items[to].tools[to < from ? 0 : 1].focus());
  };
  const newCard = (/** @type {number} */ index) => {
    const remove = {
      edit: /** @type {const} */ ("remove"),
      path: [...path, index],
      keep: spot.keep,
    };
    const tools = [
      tool("", iconOf("m6 14.5 6-6 6 6"), () => move(index, index - 1)),
      tool("", icon("down"), () => move(index, index + 1)),
      tool("", icon("close"), () => change([remove], () => adder.focus())),
    ];
    const heading = make("strong");
    const made = card(cardAt(spot, index), heading, tools, fields(keys ?? [], cardAt(spot, index)));
    const show = (/** @type {unknown} */ value) => {
      const called = itemName(noun, [...path, index], editor.values);
      made.node.ariaLabel = heading.textContent = capital(called);
      const labels = [`Move ${called} up`, `Move ${called} down`, `Remove ${called}`];
      tools.forEach((it, at) => (it.ariaLabel = it.title = labels[at]));
      made.show(value);
    };
    return { node: made.node, show, tools };
  };
  const adder = addButton(`Add a ${noun}`);
  adder.onclick = () => {
    const index = items.length;
    /**
     * A value that is picked from a list starts as on the last card. @type {(start: string[]) =>
     * Edit}
     */
    const set = ([name, usual]) => {
      const isPicked = keys?.some((key) => key.name === name && key.choices.length);
      const text = (isPicked && values.at(-1)?.[name]) || usual;
      return { edit: "set", path: [...path, index, name], text };
    };
    const first = () => items[index]?.node.querySelector(".fields :is(input, select)");
    change(starts.map(set), () => /** @type {HTMLElement | null} */ (first())?.focus());
  };
  const node = make("div", { className: "cards" }, adder);
  const show = (/** @type {any[]} */ list = []) => {
    values = list;
    for (const item of items.splice(refocus ? 0 : list.length)) item.node.remove();
    while (items.length < list.length) {
      items.push(newCard(items.length));
      adder.before(items[items.length - 1].node);
    }
    items.forEach((item, index) => {
      item.show(list[index]);
      item.tools[0].ariaDisabled = String(index === 0);
      item.tools[1].ariaDisabled = String(index === list.length - 1);
    });
    node.inert = false;
    refocus?.();
    refocus = null;
  };
  return { node, show };
}

/** @type {(from: HTMLElement, to: HTMLElement) => void} Focuses the like control of a like card. */
function passFocus(from, to) {
  const [old, fresh] = [from, to].map((it) => [...it.querySelectorAll("input, select, button")]);
  const control = fresh[old.findIndex((it) => it === document.activeElement)];
  if (control instanceof HTMLElement) control.focus();
}

/** @type {(spot: Spot) => Part} */
function editions(spot) {
  const { editor } = spot;
  const keys = spot.catalog.keys
    .filter((key) => key.inEdition !== "shared")
    .map((key) => ({ ...key, isRare: !key.oftenDiffers }));
  /** @type {Map<string, Part>} */
  const items = new Map();
  /** @type {string[]} The old and the new name of the edition that was last renamed. */
  let renamed = [];
  /** @type {Record<string, unknown>} */
  let values = {};
  const newCard = (/** @type {string} */ name) => {
    const at = { ...cardAt(spot, name), inEdition: true };
    const title = make("input", { type: "text", value: name, ariaLabel: "The edition's name" });
    title.onchange = () => {
      const next = title.value.trim();
      const taken = [...items.keys()].filter((other) => other !== name).map(plain);
      const isTaken = taken.includes(plain(next));
      if (isTaken) editor.report({ cause: `another edition has the name ${next}` });
      if (!next || next === name || isTaken) return void (title.value = name);
      renamed = [name, next];
      editor.commit([{ edit: "rename", path: at.path, name: next }]);
      // The engine may be busy, and what is typed next must go to the new name. The focus moves first.
      const { [name]: own, ...others } = values;
      setTimeout(() => items.has(name) && show({ ...others, [next]: own }));
    };
    const remove = tool(`Remove the edition ${name}`, icon("close"), () => {
      remove.disabled = true;
      editor
        .commit([{ edit: "remove", path: at.path, keep: 0 }])
        .then(() => (remove.disabled = false));
      adder.focus();
    });
    const made = card(at, title, [remove], fields(keys, at));
    made.node.ariaLabel = `Edition ${name}`;
    made.node.dataset.edition = name;
    return made;
  };
  const adder = addButton("Add an edition");
  adder.onclick = async () => {
    if (adder.ariaDisabled === "true") return;
    adder.ariaDisabled = "true";
    await addEdition(editor).catch((error) => editor.report(problemOf(error)));
    adder.ariaDisabled = "false";
  };
  const node = make("div", { className: "cards" }, adder);
  const show = (/** @type {Record<string, unknown>} */ value = {}) => {
    values = value;
    for (const name of Object.keys(value)) {
      const isNew = !items.has(name);
      const item = items.get(name) ?? newCard(name);
      items.set(name, item);
      item.show(value[name]);
      // A renamed edition's new card takes the old one's place, and its focus.
      const old = renamed[1] === name ? items.get(renamed[0])?.node : undefined;
      if (isNew) (old ?? adder).before(item.node);
      if (isNew && old) passFocus(old, item.node);
    }
    for (const [name, item] of items) {
      if (!Object.hasOwn(value, name) && items.delete(name)) item.node.remove();
    }
  };
  return { node, show };
}

/** A group whose only key is a table shows that table's keys. @type {(keys: Key[], spot: Spot) => Part} */
export function panelOf(keys, spot) {
  const [{ name, keys: inner, isList }] = keys;
  if (keys.length > 1 || !inner || isList) return fields(keys, spot);
  const table = fields(inner, below(spot, name));
  const node = marked(make("div"), below(spot, name));
  node.append(table.node);
  return { node, show: (values) => table.show(values[name]) };
}
