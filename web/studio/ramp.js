// The book's ramp of difficulty: a bar for each puzzle, as tall as its rating.

import { make } from "../dom.js";

/** @import { Preview } from "./wire.js" */

const TOP_RATING = 10;

/** @type {(tag: string, attributes: Record<string, string>) => Element} */
function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/** @type {(preview: Preview, onPick: (number: number) => void) => HTMLElement} */
export function ramp({ puzzles, sections }, onPick) {
  const [count, start] = [puzzles.length, sections[0].first];
  const width = count > 130 ? 1 : 0.8;
  /** @type {Map<string, string>} One path a level, however many puzzles there are. */
  const bars = new Map();
  puzzles.forEach(({ level, rating }, index) => {
    const bar = `M${index} ${TOP_RATING}v-${rating}h${width}v${rating}z`;
    bars.set(level, (bars.get(level) ?? "") + bar);
  });
  const spans = sections.map(({ title, first, last }) => {
    const ratings = puzzles.slice(first - start, last + 1 - start).map(({ rating }) => rating);
    return `${title}: ${Math.min(...ratings)} to ${Math.max(...ratings)}`;
  });
  const chart = shape("svg", {
    viewBox: `0 0 ${count} ${TOP_RATING}`,
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": `Ratings out of ${TOP_RATING}. ${spans.join(". ")}`,
  });
  chart.append(...[...bars].map(([level, d]) => shape("path", { d, class: `level-${level}` })));
  const plot = make("div", { className: "plot" }, chart);
  plot.onclick = ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    onPick(start + Math.min(count - 1, Math.floor(((clientX - left) / width) * count)));
  };
  const least = (/** @type {string} */ level) =>
    puzzles.reduce((least, it) => (it.level === level ? Math.min(least, it.rating) : least), 99);
  const levels = [...bars.keys()].sort((one, other) => least(one) - least(other));
  const legend = levels.map((level) => make("li", { className: `level-${level}` }, level));
  const caption = `Difficulty of ${count === 1 ? "the puzzle" : `the ${count} puzzles`}, from 1 to ${TOP_RATING}`;
  return make("figure", {}, make("figcaption", {}, caption), plot, make("ul", {}, ...legend));
}
