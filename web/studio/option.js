// A kind of book or a theme to choose, with pictures of its real pages.

import { make } from "../dom.js";
import { asset } from "./library.js";
import { picture } from "./pictures.js";
import { capital } from "./refusal.js";

/** @import { NamedFile } from "./types.js" */
/** @import { Sample } from "./wire.js" */

/** @type {Map<string, Promise<NamedFile[]>>} */
const samples = new Map();
/** @type {Promise<NamedFile[]>[]} Two at a time, which leaves connections free for the book. */
const lanes = [Promise.resolve([]), Promise.resolve([])];

/** A card without its pictures can still be chosen. */
function sample(/** @type {string} */ name) {
  const lane = samples.size % lanes.length;
  const fetched = async () => (await asset(name).catch(() => ({ files: [] }))).files;
  const files = samples.get(name) ?? (lanes[lane] = lanes[lane].then(fetched));
  samples.set(name, files);
  return files;
}

/** Pictures are drawn only once their card is in sight. */
const inSight = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      inSight.unobserve(target);
      sample(target.getAttribute("data-sample") ?? "").then(async (files) => {
        target.append(...(await Promise.all(files.map(({ bytes }) => picture(bytes, "")))));
        target.classList.add("drawn");
      });
    }
  },
  { rootMargin: "100%" },
);

/** @type {(group: "kind" | "theme", choice: Sample, radioName?: string) => HTMLElement} */
export function option(group, { name, label, help, printer }, radioName = group) {
  const pictures = make("span", { className: "sample" });
  pictures.dataset.sample = `${group}-${name}`;
  inSight.observe(pictures);
  return make(
    "label",
    { className: "option" },
    pictures,
    make("input", { type: "radio", name: radioName, value: name }),
    make("strong", {}, capital(label)),
    make("small", {}, capital(help)),
    ...(printer ? [make("small", { className: "printer" }, printer)] : []),
  );
}
