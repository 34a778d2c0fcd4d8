// What some fields offer beside their box: a file to start from, or a place to draw.

import { dialog, find, make } from "../dom.js";
import { valueAt } from "./key-names.js";
import { askWithFiles, save } from "./library.js";
import { problemOf } from "./refusal.js";

/** @import { Spot } from "./types.js" */

const FIRST_SHAPE = ["--????--", "-??????-", ...Array(4).fill("????????"), "-??????-", "--????--"];

/** @type {(spot: Spot, name: "guide" | "wording") => Promise<void>} */
async function fetchFile({ editor, path, inEdition }, name) {
  await editor.settle();
  const edition = inEdition ? String(path[1]) : null;
  save((await askWithFiles({ ask: name, draft: editor.draft, edition })).files[0]);
}

/** Lets the author type a shape's picture, which then becomes a file like any other. */
async function drawShape(/** @type {Spot} */ { editor, path, take }) {
  const [shown, box] = [dialog("shape"), find("#shape-text", HTMLTextAreaElement)];
  const name = valueAt(editor.values, path);
  const { files } = await askWithFiles({ ask: "files", draft: editor.draft });
  const own = await files.find((file) => file.name === name)?.bytes.text();
  // What was last typed stays, as it may have been refused.
  if (box.dataset.start !== (box.dataset.start = `${path} ${own}`)) {
    box.value = own ?? FIRST_SHAPE.join("\n");
  }
  shown.returnValue = "";
  shown.onclose = () => {
    if (shown.returnValue === "yes") take([new File([box.value], "shape.txt")], path);
  };
  shown.showModal();
}

/** @type {Record<string, [string, (spot: Spot) => Promise<void>]>} By the key's name. */
const OFFERS = {
  wrap: ["Get a guide to design it on", (spot) => fetchFile(spot, "guide")],
  wording: ["Get every phrase, to edit", (spot) => fetchFile(spot, "wording")],
  shape: ["Draw your own, or fix digits…", drawShape],
};

/** @type {(name: string, spot: Spot) => HTMLElement[]} */
export function offersFor(name, spot) {
  if (!Object.hasOwn(OFFERS, name)) return [];
  const [text, act] = OFFERS[name];
  const onclick = () => act(spot).catch((error) => spot.editor.report(problemOf(error)));
  return [make("button", { className: "offer", onclick }, text)];
}
