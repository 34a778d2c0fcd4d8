// A refusal's mends as buttons, in the form's own words.

import { make } from "../dom.js";
import { labelOf } from "./controls.js";
import { itemName } from "./key-names.js";
import { problemOf } from "./refusal.js";

/** @import { Editor } from "./editor.js" */
/** @import { Problem } from "./types.js" */
/** @import { Catalog, Key, Mend } from "./wire.js" */

/** As in "Set “Size” to 8 × 8 in section 2". @type {(mend: Mend, book: Key[], values: any) => string} */
function words({ key: path, value, newName, costsPuzzles }, book, values) {
  /** @type {string[]} From the nearest. The first is what changes. */
  const places = [];
  /** @type {Key | undefined} */
  let key;
  let keys = book;
  const steps = path.split(".");
  for (const [depth, step] of steps.entries()) {
    if (key?.kind === "editions" || (key?.isList && /^\d+$/.test(step))) {
      const item = key.noun
        ? itemName(key.noun, steps.slice(0, depth + 1), values)
        : `that one of ${places[0]}`;
      places[0] = key.isList ? item : `the edition ${step}`;
      if (!key.isList) key = undefined;
    } else {
      keys = key?.keys ?? keys;
      key = keys.find(({ name }) => name === step);
      places.unshift(`“${key?.label ?? step}”`);
    }
  }
  const [what, ...within] = places;
  const isFree = ["text", "prose", "file"].includes(key?.kind ?? "");
  const shown = [value].flat().map((it) => (key && !isFree ? labelOf(key, `${it}`) : it));
  let change = `Set ${what} to ${shown.join(", ")}`;
  if (value === null || !shown.join(""))
    change = `${key && !key.noun ? "Clear" : "Remove"} ${what}`;
  else if (key?.kind === "switch")
    change = `Switch ${what} ${`${value}` === "true" ? "on" : "off"}`;
  if (newName) change = `Change ${what} to “${newName}”`;
  return (
    [change, ...within].join(" in ").replace(/ in (\w+day in |the edition )/, " for $1") +
    (costsPuzzles ? " (takes out puzzles)" : "")
  );
}

/**
 * `seedOf` gives the seed file that the problem was last found in.
 * @type {(problem: Problem, editor: Editor, catalog: Catalog, seedOf: () => string) => HTMLElement[]}
 */
export function mendButtons({ mends = [], swaps = [] }, editor, { keys }, seedOf) {
  const buttons = mends.map((mend) => {
    const onclick = () => editor.mend(mend, seedOf());
    return make("button", { onclick }, words(mend, keys, editor.values));
  });
  if (swaps.length === 0) return buttons;
  const what = swaps.length === 1 ? `puzzle ${swaps}` : `those ${swaps.length} puzzles`;
  const swap = make("button", {}, `Swap ${what}`);
  swap.onclick = async () => {
    swap.disabled = true;
    await editor.swap(swaps, null).catch((error) => editor.report(problemOf(error)));
    swap.disabled = false;
  };
  return [swap, ...buttons];
}
