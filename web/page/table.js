// Draws the session: the board, the clock, the tools and the cards that end a game.

import { isEmbedded } from "./address.js";
import { button, element, setText } from "./dom.js";
import { STRIKES } from "./game.js";
import { Grid } from "./grid.js";
import { lookIn } from "./step.js";
import { holdOffTaps } from "./taps.js";
import { boardName, dateName, duration, say } from "./words.js";

/** @import { Step } from "./api.js" */
/** @import { Session } from "./session.js" */

/** Up to this many squares a side, a phone shows cells as large as Larger cells would. */
const SMALL_BOARD = 7;

/** @param {Session} session */
export function mountTable(session) {
  const host = element("board");
  let grid = playableGrid(session);
  /** @type {{ square?: HTMLElement, step?: Step, card?: string, zoomed?: boolean }} */
  let before = {};

  // A click, and not a press, so that dragging a large board selects nothing.
  host.onclick = ({ target }) => {
    const square = target instanceof Element && target.closest(".cell");
    const cell = grid.cells.findIndex((each) => each === square);
    if (cell >= 0) session.select(cell);
  };

  /**
   * Keeps the selection and the hint in view and in focus, and briefly blocks taps on whatever has
   * just appeared.
   */
  function follow() {
    const { selected, hint, zoomed } = session;
    const [square, step, card] = [grid.cells[selected], hint?.step, cardOf(session)];
    const hasMoved = square !== before.square;
    if (hasMoved) {
      if (before.square) Object.assign(before.square, { tabIndex: -1, ariaSelected: null });
      Object.assign(square, { tabIndex: 0, ariaSelected: "true" });
      reveal(square);
    }
    if (zoomed !== before.zoomed || (before.step && !step)) centre([square]);
    if (step && (step !== before.step || zoomed !== before.zoomed)) showStep(grid, step);
    if (step && step !== before.step) reveal(square);
    if (card !== before.card && before.square) {
      for (const part of document.querySelectorAll(".card, #pad, #tools")) holdOffTaps(part);
    }
    // When a card closes under the keyboard's focus, play goes on from the selected cell.
    const focus = document.activeElement;
    // A frame must not take the keyboard from the page around it.
    const mayFocus = !isEmbedded || document.hasFocus();
    if (mayFocus && (hasMoved || focus === document.body || focus?.closest("[hidden]"))) {
      square.focus({ preventScroll: true });
    }
    before = { square, step, card, zoomed };
  }

  // The player may have scrolled away, or turned the phone.
  const revealSelected = () => reveal(grid.cells[session.selected]);
  session.addEventListener("progress", revealSelected);
  new ResizeObserver(revealSelected).observe(element("frame"));
  session.addEventListener("tick", () => drawClock(session));
  session.addEventListener("change", () => {
    if (grid.board !== session.game.board) grid = playableGrid(session);
    drawBoard(session, grid);
    drawClock(session);
    drawStatus(session);
    drawCards(session);
    drawTools(session);
    follow();
  });
}

/** @type {(session: Session) => Grid} */
function playableGrid({ game }) {
  const grid = new Grid(element("board"), game.board);
  // A phone moves a tap to the nearest thing that can take the focus, so every cell must be one.
  for (const square of grid.cells) square.tabIndex = -1;
  return grid;
}

/** @type {(grid: Grid, step: Step) => void} Scrolls to all of a step, or else to its point. */
function showStep(grid, { runs, letters, candidates }) {
  const squares = (/** @type {number[]} */ cells) => cells.map((cell) => grid.cells[cell]);
  const lettered = squares(letters.map(([cell]) => cell));
  const cut = squares(candidates.filter(([, was, is]) => was !== is).map(([cell]) => cell));
  const whole = runs.flatMap((run) => [grid.sums[run], ...squares(grid.board.runs[run].cells)]);
  [[...whole, ...lettered], lettered, cut].some(centre);
}

/**
 * Scrolls a square into view, with its neighbours if there is room. `scrollIntoView` would also
 * scroll the page around an embedded player.
 */
function reveal(/** @type {Element} */ square) {
  const frame = element("frame");
  const [box, { left, top }] = [square.getBoundingClientRect(), frame.getBoundingClientRect()];
  /** @type {(start: number, room: number) => number} */
  const shortfall = (start, room) => {
    const margin = Math.max(0, Math.min(box.width, (room - box.width) / 2));
    return Math.min(0, start - margin) + Math.max(0, start + box.width + margin - room);
  };
  frame.scrollBy(
    shortfall(box.left - left, frame.clientWidth),
    shortfall(box.top - top, frame.clientHeight),
  );
}

/** @type {(parts: Element[]) => boolean} Scrolls them to the middle, and tells whether they fit. */
function centre(parts) {
  const boxes = parts.filter((part) => part.isConnected).map((p) => p.getBoundingClientRect());
  if (boxes.length === 0) return false;
  const frame = element("frame");
  const view = frame.getBoundingClientRect();
  const [left, top] = [Math.min(...boxes.map((b) => b.x)), Math.min(...boxes.map((b) => b.y))];
  const right = Math.max(...boxes.map((box) => box.right));
  const bottom = Math.max(...boxes.map((box) => box.bottom));
  frame.scrollBy(
    (left + right - view.left - view.right) / 2,
    (top + bottom - view.top - view.bottom) / 2,
  );
  return right - left <= view.width && bottom - top <= view.height;
}

/** @type {(session: Session) => string} The one card that shows, if any does. */
function cardOf({ standing, game, hint }) {
  if (standing === "solved") return "solved";
  return game.isStruckOut ? "struck-out" : hint ? "hint" : "";
}

/** @type {(session: Session, grid: Grid) => void} */
function drawBoard(session, grid) {
  const { game, hint, selected } = session;
  const solved = session.standing === "solved";
  const lit = session.held || session.pinned;
  const lookOf = (/** @type {number} */ cell) => {
    const [entry, notes] = [game.entries[cell], game.notes[cell]];
    const own = { entry, notes, lit, isMistake: session.isMistake(cell) };
    return hint ? lookIn(hint.step, cell, own) : own;
  };
  grid.paint(lookOf, hint ? hint.step.runs : solved ? [] : game.board.cells[selected].runs);
  const { noting, zoomed, showsSets } = session;
  const states = { solved, noting, zoomed, hinting: hint, paused: game.clock.paused };
  for (const [name, isOn] of Object.entries({ ...states, "with-sets": showsSets })) {
    element("table").classList.toggle(name, Boolean(isOn));
  }
}

/** @type {(session: Session) => void} */
function drawClock({ game }) {
  setText(element("clock"), duration(game.clock.ms));
}

/** @type {(session: Session) => void} */
function drawStatus({ game, message, trouble, zoomed }) {
  const { board, clock, mode, strikes } = game;
  setText(element("title"), boardName(board));
  const date = board.date && dateName(board.date, { dateStyle: "medium" });
  setText(element("subtitle"), (date ? `${say("dailyOf", { date })} · ` : "") + say(mode));
  const tally = element("strikes");
  tally.hidden = mode !== "challenge";
  tally.ariaLabel = say("strikesOf", { count: strikes, most: STRIKES });
  [...tally.children].forEach((mark, index) => mark.classList.toggle("taken", index < strikes));
  button("pause").hidden = game.finished;
  button("pause").ariaPressed = String(clock.paused);
  button("zoom").hidden = Math.max(board.cols, board.rows) <= SMALL_BOARD;
  button("zoom").ariaPressed = String(zoomed);
  element("veil").hidden = !clock.paused;
  element("trouble").hidden = !trouble;
  setText(element("trouble-text"), trouble?.text ?? "");
  setText(element("message"), trouble ? "" : message);
}

/** @type {(session: Session) => void} */
function drawCards(session) {
  const { board, clock, mode, hints, strikes } = session.game;
  const card = cardOf(session);
  for (const id of ["solved", "struck-out"]) element(id).hidden = card !== id;
  const result = say(mode === "challenge" ? "challengeResult" : "result", {
    board: boardName(board),
    time: duration(clock.ms),
    hints: hints ? say("hintCount", { count: hints }) : say("noHints"),
    strikes: say("strikeCount", { count: strikes }),
  });
  setText(element("result"), card === "solved" ? result : "");
}

/** @type {(session: Session) => void} */
function drawTools({ game, isLocked, noting, showsSets, pinned, held, selected }) {
  button("undo").disabled = isLocked || game.done.length === 0;
  button("redo").disabled = isLocked || game.undone.length === 0;
  for (const id of ["notes", "sets", "check", "ask", "clear"]) button(id).disabled = isLocked;
  button("notes").ariaPressed = String(noting);
  button("sets").ariaPressed = button("hint-sets").ariaPressed = String(showsSets);
  document.querySelectorAll("#pad .digit").forEach((key, index) => {
    key.toggleAttribute("disabled", isLocked);
    key.classList.toggle("lit", index + 1 === (held || pinned));
    key.classList.toggle("noted", noting && Boolean(game.notes[selected] & (1 << index)));
  });
}
