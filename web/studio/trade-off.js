// Fewer pages earn more and have smaller cells: a chart of both, and a slider that sets the count.

import { make, setText } from "../dom.js";
import { valueAt } from "./key-names.js";

/** @import { Editor } from "./editor.js" */
/** @import { TradeOff } from "./wire.js" */

/** @type {(className: string, label: string) => { row: HTMLElement, bars: HTMLElement, value: HTMLElement }} */
function series(className, label) {
  const [bars, value] = [make("div", { className: `bars ${className}` }), make("strong")];
  const row = make("div", {}, make("p", {}, make("span", {}, label), value), bars);
  return { row, bars, value };
}

/** @param {Editor} editor */
export function tradeOff(editor) {
  const [cells, money] = [series("cells", "Smallest cell"), series("money", "")];
  const slider = make("input", { type: "range", min: "0", ariaLabel: "Pages, from the fewest" });
  const count = make("strong");
  const caption = make("figcaption", {}, make("span", {}, "Fewer pages, or larger cells"), count);
  const node = make("figure", { id: "trade-off", hidden: true }, caption);
  node.append(cells.row, money.row, slider);
  /** @type {TradeOff[]} The fewest pages first. */
  let points = [];
  let isSliding = false;

  const path = () => {
    const edition = editor.shown?.preview.edition;
    return edition ? ["editions", edition, "pages"] : ["pages"];
  };
  const mark = () => {
    const index = slider.valueAsNumber;
    const { pages, cell, cost, royalty } = points[index];
    setText(count, `${pages} pages`);
    setText(cells.value, `${cell.toFixed(1)} mm`);
    setText(money.value, points.some((it) => it.royalty) ? (royalty ?? "Not for sale") : `${cost}`);
    slider.ariaValueText = [count, cells.value, money.value]
      .filter((it) => it.offsetParent)
      .map((it) => it.textContent)
      .join(", ");
    for (const { bars } of [cells, money]) {
      [...bars.children].forEach((bar, at) => bar.classList.toggle("chosen", at === index));
    }
  };
  const slide = () => {
    isSliding = true;
    mark();
    editor.type([{ edit: "set", path: path(), text: `${points[slider.valueAsNumber].pages}` }]);
  };
  /** @type {(bars: HTMLElement, heights: number[]) => void} */
  const draw = (bars, heights) => {
    const bar = (/** @type {number} */ height, /** @type {number} */ index) => {
      const onclick = () => {
        slider.value = `${index}`;
        slide();
        slider.dispatchEvent(new Event("change"));
      };
      const made = make("i", { onclick, title: `${points[index].pages} pages` });
      made.style.setProperty("--share", `${(100 * height) / (Math.max(...heights) || 1)}%`);
      return made;
    };
    bars.replaceChildren(...heights.map(bar));
  };
  const show = () => {
    const preview = editor.shown?.preview;
    // The points must stay where they are under a moving hand.
    if (!preview || isSliding) return;
    points = preview.tradeOffs;
    node.hidden = points.length < 2;
    if (node.hidden) return;
    const earns = points.some((it) => it.royalty);
    money.row.hidden = !points[0].cost;
    setText(/** @type {Element} */ (money.row.querySelector("span")), earns ? "Royalty" : "Cost");
    const amount = (/** @type {TradeOff} */ it) => parseFloat((earns ? it.royalty : it.cost) ?? "");
    draw(
      cells.bars,
      points.map(({ cell }) => cell),
    );
    draw(
      money.bars,
      points.map((it) => amount(it) || 0),
    );
    slider.max = `${points.length - 1}`;
    // A count that is refused has no preview, and the hand must be able to go on from it.
    const wanted = Number(valueAt(editor.values, path())) || preview.pages;
    slider.value = `${points.findLastIndex(({ pages }) => pages <= wanted)}`;
    node.style.setProperty("--points", `${points.length}`);
    mark();
  };
  slider.oninput = slide;
  slider.onchange = async () => {
    await editor.settle();
    isSliding = false;
    show();
  };
  editor.on("preview", show);
  return node;
}
