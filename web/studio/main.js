// The studio: from the first screen to the workbench.

import { element } from "../dom.js";
import { drawIcons } from "../icons.js";
import { sleep } from "../sleep.js";
import { bookInAddress } from "./address.js";
import * as host from "./host.js";
import { ask, asset } from "./library.js";
import { showProgress } from "./progress.js";
import { describe, problemOf } from "./refusal.js";
import { start } from "./start.js";

/** @import { Progress } from "./types.js" */
/** @import { Catalog } from "./wire.js" */

/** The list of books needs neither the engine nor the workbench, so it gets a head start. */
const LIST_MS = 300;

/** The static site's engine is a large download, which goes on while the author chooses. */
async function wake() {
  const onProgress = (/** @type {Progress} */ it) => {
    element("loading").hidden = false;
    showProgress(element("loading"), it);
  };
  // If it fails, the next request tries again and reports.
  await ask({ ask: "wake" }, { onProgress }).catch(() => {});
  element("loading").hidden = true;
}

async function loadTheRest(/** @type {number} */ afterMs) {
  await sleep(afterMs);
  wake();
  return import("./workbench.js");
}

async function main() {
  // A static host sends no header against frames, and another site could lure clicks onto ours.
  if (self !== top) {
    throw new Error("The studio cannot be shown inside another page. Open it in a tab of its own.");
  }
  drawIcons();
  const [assets, books] = await Promise.all([asset("catalog"), host.books()]);
  /** @type {Catalog} */
  const catalog = assets.body;
  const isOpen = books.some(({ id }) => id === bookInAddress());
  const [{ openWorkbench }, isNew] = await Promise.all([
    loadTheRest(isOpen || books.length === 0 ? 0 : LIST_MS),
    !isOpen && start(catalog, books),
  ]);
  const all = isOpen ? books : await host.books();
  const others = all.filter(({ id }) => id !== bookInAddress());
  await openWorkbench(catalog, others, isNew);
}

main().catch((error) => {
  element("loading").hidden = true;
  element("failure").replaceChildren(...describe(problemOf(error)));
});
