// Joining two sets of changes to one seed file: those of two tabs, or the undoing of one edit and
// all the edits that came after it.
//
// The values decide what the result says. The lines are merged too, which keeps comments and layout.

import { ask } from "./library.js";
import { equal, mergeLines, mergeValues } from "./three-way.js";

/** @import { Path } from "./types.js" */
/** @import { Edit } from "./wire.js" */

/** It moves nothing, but like any edit of the sections it gives each its id. @type {Edit} */
const GIVE_IDS = { edit: "move", path: ["sections"], from: 0, to: 0 };

/** @type {(from: any, to: any, path: Path) => Edit[]} */
function editsBetween(from, to, path) {
  if (equal(from, to)) return [];
  if (to === undefined) return [{ edit: "remove", path, keep: path.length - 1 }];
  if (to === null || typeof to !== "object") return [{ edit: "set", path, text: to ?? "" }];
  // A list loses its last items first, so that the others keep their places.
  const gone = Object.keys(from ?? {}).filter((key) => !Object.hasOwn(to, key));
  return [...Object.keys(to), ...gone.reverse()].flatMap((key) =>
    editsBetween(from?.[key], to[key], [...path, Array.isArray(to) ? Number(key) : key]),
  );
}

/**
 * The seed file with the changes from `base` to `mine` and those from `base` to `theirs`. Where both
 * changed the same thing, the result has the winner's, which is the `first` of that clash.
 * @param {{ base: string, mine: string, theirs: string }} seeds
 * @param {string | null} lock
 * @param {"mine" | "theirs"} winner
 * @returns {Promise<{ seed: string, clashes: import("./three-way.js").Clash[] }>}
 */
export async function merge({ base, mine, theirs }, lock, winner) {
  if (mine === base) return { seed: theirs, clashes: [] };
  if (theirs === base || theirs === mine) return { seed: mine, clashes: [] };
  /** @type {(seed: string, ...edits: Edit[]) => Promise<import("./wire.js").Edited>} */
  const edited = (seed, ...edits) => ask({ ask: "edit", draft: { seed, lock }, edits });

  const seeds = winner === "mine" ? [base, mine, theirs] : [base, theirs, mine];
  let all = await Promise.all(seeds.map((seed) => edited(seed)));
  if (all.some(({ values }) => !values)) {
    const { merged, clashes } = mergeLines(seeds[0], seeds[1], seeds[2]);
    return { seed: merged, clashes };
  }
  // Where both changed the sections, only ids can tell which section is which.
  const [sections, ...changed] = all.map(({ values }) => values.sections);
  if (changed.every((it) => !equal(it, sections))) {
    all = await Promise.all(all.map((it) => edited(it.seed, GIVE_IDS).catch(() => it)));
  }
  const [old, first, second] = all;
  const { merged: wanted, clashes } = mergeValues(old.values, first.values, second.values);
  const byLines = await edited(mergeLines(old.seed, first.seed, second.seed).merged);
  const texts = [byLines, first, second].filter(({ values }) => values);
  const start = texts.find(({ values }) => equal(values.sections, wanted.sections)) ?? texts[0];
  const { seed } = await edited(start.seed, ...editsBetween(start.values, wanted, []));
  return { seed, clashes };
}
