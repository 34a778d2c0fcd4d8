// Draws the session: the board, the clock, the tools and the cards that end a game.

import { looksAt } from "./chain.js";
import { button, element, setText } from "./dom.js";
import { STRIKES } from "./game.js";
import { Grid } from "./grid.js";
import { pagesOf } from "./hint.js";
import { boardName, counted, dateName, duration } from "./words.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function mountTable(session) {
  const host = element("board");
  let grid = new Grid(host, session.game.board);
  /** @type {HTMLElement | undefined} */
  let selected;

  // A click, and not a press, so that dragging a large board selects nothing.
  host.onclick = ({ target }) => {
    const square = target instanceof Element && target.closest(".cell");
    const cell = grid.cells.findIndex((each) => each === square);
    if (cell >= 0) session.select(cell);
  };

  function drawSelection() {
    const square = grid.cells[session.selected];
    const hasMoved = square !== selected;
    if (hasMoved) {
      selected?.removeAttribute("tabindex");
      selected?.removeAttribute("aria-selected");
      selected = Object.assign(square, { tabIndex: 0, ariaSelected: "true" });
      square.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    // When a card closes under the keyboard's focus, play goes on from the selected cell.
    const focus = document.activeElement;
    if (hasMoved || focus === document.body || focus?.closest("[hidden]")) square.focus();
  }

  session.addEventListener("tick", () => drawClock(session));
  session.addEventListener("change", () => {
    if (grid.board !== session.game.board) grid = new Grid(host, session.game.board);
    drawBoard(session, grid);
    drawClock(session);
    drawStatus(session);
    drawTools(session);
    drawSelection();
  });
}

/** @type {(session: Session, grid: Grid) => void} */
function drawBoard(session, grid) {
  const { game, hint, selected, solved } = session;
  const reasoned = hint && looksAt(hint.steps, hint.page, game.notes);
  const lit = session.held || session.pinned;
  const own = (/** @type {number} */ cell) => {
    const [entry, notes] = [game.entries[cell], game.notes[cell]];
    return { entry, notes, lit, isMistake: session.isMistake(cell) };
  };
  const runs = hint ? pagesOf(hint)[hint.page].runs : solved ? [] : game.board.cells[selected].runs;
  grid.paint((cell) => reasoned?.get(cell) ?? own(cell), runs);
  const { classList } = element("table");
  classList.toggle("hinting", Boolean(hint));
  classList.toggle("paused", game.clock.paused);
  classList.toggle("solved", solved);
  classList.toggle("noting", session.noting);
}

/** @type {(session: Session) => void} */
function drawClock({ game }) {
  setText(element("clock"), duration(game.clock.ms));
}

/** @type {(session: Session) => void} */
function drawStatus({ game, hint, solved, message }) {
  const { board, clock, mode, strikes } = game;
  setText(element("title"), boardName(board));
  const daily = board.date ? `Daily, ${dateName(board.date, { dateStyle: "medium" })} · ` : "";
  setText(element("subtitle"), daily + (mode === "challenge" ? "Challenge" : "Relaxed"));
  const tally = element("strikes");
  tally.hidden = mode !== "challenge";
  tally.ariaLabel = `${strikes} of ${STRIKES} strikes`;
  [...tally.children].forEach((mark, index) => mark.classList.toggle("taken", index < strikes));
  button("pause").hidden = game.finished;
  button("pause").ariaPressed = String(clock.paused);
  button("zoom").hidden = Math.max(board.cols, board.rows) <= 10;
  element("veil").hidden = !clock.paused;
  element("struck-out").hidden = !game.isStruckOut;
  element("solved").hidden = !solved || Boolean(hint);
  const help = game.hints ? counted(game.hints, "hint") : "no hints";
  const slips = mode === "challenge" ? ` and ${counted(strikes, "strike")}` : "";
  const result = `${boardName(board)} in ${duration(clock.ms)}, with ${help}${slips}.`;
  setText(element("result"), solved ? result : "");
  setText(element("message"), message);
}

/** @type {(session: Session) => void} */
function drawTools({ game, isLocked, noting, showsSets, pinned, held, selected }) {
  button("undo").disabled = isLocked || game.done.length === 0;
  button("redo").disabled = isLocked || game.undone.length === 0;
  for (const id of ["notes", "sets", "check", "ask", "clear"]) button(id).disabled = isLocked;
  button("notes").ariaPressed = String(noting);
  button("sets").ariaPressed = String(showsSets);
  document.querySelectorAll("#pad .digit").forEach((key, index) => {
    key.toggleAttribute("disabled", isLocked);
    key.classList.toggle("lit", index + 1 === (held || pinned));
    key.classList.toggle("noted", noting && Boolean(game.notes[selected] & (1 << index)));
  });
}
