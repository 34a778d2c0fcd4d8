// A refusal in a dialog: its words and, if one square is at fault, that square on its grid.

import { Refused } from "./api.js";
import { find, make } from "./dom.js";
import { messageOf } from "./words.js";

/** A larger grid shows only so many rows and columns around the square, to fit a phone. */
const MOST_SQUARES = 13;

/** @type {(dialog: HTMLElement, error: unknown) => void} Without an error, it clears the last. */
export function showRefusal(dialog, error) {
  find(".problem", HTMLElement, dialog).textContent = error ? messageOf(error) : "";
  dialog.querySelector(".sketch")?.remove();
  if (!(error instanceof Refused && error.place)) return;
  const sketch = sketchOf(error.place);
  find("footer", HTMLElement, dialog).before(sketch);
  sketch.querySelector(".faulty")?.scrollIntoView({ block: "center" });
}

/** @type {(place: { grid: string, square: number[] }) => HTMLElement} */
function sketchOf({ grid, square }) {
  const [row, col] = square.map((count) => count - 1);
  const rows = grid.split("\n").map((line) => line.split(" "));
  // The fault of a row that is too short is the square that it lacks.
  rows[row][col] ??= ".";
  const firstShown = (/** @type {number} */ at, /** @type {number} */ count) =>
    Math.max(0, Math.min(at - (MOST_SQUARES >> 1), count - MOST_SQUARES));
  const [top, left] = [firstShown(row, rows.length), firstShown(col, rows[row].length)];
  const shown = rows
    .slice(top, top + MOST_SQUARES)
    .map((texts) => texts.slice(left, left + MOST_SQUARES).map(squareOf));
  shown[row - top][col - left].classList.add("faulty");
  const lines = shown.map((squares) => make("div", { role: "row" }, ...squares));
  const sketch = make("div", { className: "grid sketch", ariaHidden: "true" }, ...lines);
  sketch.style.setProperty("--cols", String(Math.max(...shown.map((line) => line.length))));
  return sketch;
}

/** @type {(text: string) => HTMLElement} From a square of grid text. */
function squareOf(text) {
  const square = make("div", { role: "gridcell", className: text === "#" ? "block" : "cell" });
  const [down, across] = text.split("\\");
  if (across !== undefined) {
    square.className = "block clue";
    square.append(make("span", { className: "down" }, down));
    square.append(make("span", { className: "across" }, across));
  } else if (/\d/.test(text)) square.append(text);
  return square;
}
