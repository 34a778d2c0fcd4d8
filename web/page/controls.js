// The keyboard, the pad and the tools.

import { isEmbedded } from "./address.js";
import { neighbour } from "./board.js";
import { DIGITS } from "./digits.js";
import { button, element, make } from "./dom.js";

/** @import { Session } from "./session.js" */

/** Longer than the slowest press that is meant to enter a digit. */
const LONG_PRESS_MS = 900;

/** @type {Record<string, { down: boolean, step: number } | undefined>} */
const ARROWS = {
  arrowleft: { down: false, step: -1 },
  arrowright: { down: false, step: 1 },
  arrowup: { down: true, step: -1 },
  arrowdown: { down: true, step: 1 },
};

/** @type {Record<string, string | undefined>} The button that each key presses. */
const KEYS = {
  0: "clear",
  backspace: "clear",
  delete: "clear",
  n: "notes",
  s: "sets",
  c: "check",
  h: "ask",
  p: "pause",
  "control+z": "undo",
  "control+shift+z": "redo",
  "control+y": "redo",
  ...(isEmbedded ? {} : { "control+p": "open-print" }),
};

/** @param {Session} session */
export function mountControls(session) {
  /** @type {(flag: "noting" | "showsSets" | "zoomed") => void} */
  const toggle = (flag) => {
    session[flag] = !session[flag];
    session.say("");
  };
  const actions = {
    undo: () => session.retrace("undo"),
    redo: () => session.retrace("redo"),
    notes: () => toggle("noting"),
    sets: () => toggle("showsSets"),
    check: () => session.check(),
    ask: () => session.askHint(),
    clear: () => session.clear(),
    pause: () => session.togglePause(),
    resume: () => session.togglePause(),
    "play-on": () => session.playOn(),
    "hint-sets": () => toggle("showsSets"),
    zoom: () => toggle("zoomed"),
    again: () => session.trouble?.retry(),
  };
  for (const [id, act] of Object.entries(actions)) button(id).onclick = act;
  element("pad").prepend(...DIGITS.map((digit) => padKey(session, digit)));
  // The board keeps the focus, so that Space and a screen reader stay with the selected cell.
  const keepFocus = (/** @type {Event} */ event) => {
    if (document.hasFocus()) event.preventDefault();
  };
  for (const id of ["pad", "tools"]) element(id).onmousedown = keepFocus;

  addEventListener("keydown", (event) => {
    if (event.altKey || document.querySelector("dialog[open], :popover-open")) return;
    const act = actionFor(session, event);
    if (!act) return;
    event.preventDefault();
    act();
  });
}

/** @type {(session: Session, event: KeyboardEvent) => (() => void) | undefined} */
function actionFor(session, event) {
  const key = event.key.toLowerCase();
  const press = (/** @type {string | undefined} */ id) =>
    id ? () => button(id).click() : undefined;
  if (event.ctrlKey || event.metaKey) {
    return press(KEYS[`control+${event.shiftKey ? "shift+" : ""}${key}`]);
  }
  // A key that types a digit enters it, even with Shift, as on a French keyboard. Any other key of
  // the digits' row goes by its place.
  const name = /^\d$/.test(key) ? key : (/^Digit(\d)$/.exec(event.code)?.[1] ?? key);
  const pin = (/** @type {number} */ digit) => {
    session.pinned = digit;
    session.refresh();
  };
  if (/^[1-9]$/.test(name)) {
    const digit = Number(name);
    return () =>
      event.shiftKey && name !== key
        ? pin(session.pinned === digit ? 0 : digit)
        : session.enter(digit);
  }
  const way = ARROWS[key];
  if (way) return () => session.select(neighbour(session.game.board, session.selected, way));
  if (key === "escape") return () => (session.hint ? session.dismiss() : pin(0));
  const isOnControl = event.target instanceof Element && event.target.closest("a, button");
  if (key === " " && session.pinned && !isOnControl) return () => session.enter(session.pinned);
  if (key === "enter" && session.hint && !isOnControl) return press("hint-main");
  return press(KEYS[name]);
}

/** @type {(session: Session, digit: number) => HTMLButtonElement} */
function padKey(session, digit) {
  const key = make("button", { className: "digit" }, String(digit));
  /** Runs from the press until it is lifted, or has become a long one. */
  let timer = 0;
  let isPointed = false;
  const hold = (/** @type {number} */ held) => {
    clearTimeout(timer);
    timer = 0;
    if (session.held === held) return;
    session.held = held;
    session.refresh();
  };
  key.onpointerdown = (event) => {
    isPointed = true;
    if (event.button === 0) timer = setTimeout(() => hold(digit), LONG_PRESS_MS);
  };
  // A phone sends no click after a press of half a second, so the lift itself enters the digit.
  key.onpointerup = () => {
    if (timer) session.enter(digit);
    hold(0);
  };
  // The browser follows a cancelled touch with this event too.
  key.onpointerleave = () => hold(0);
  key.oncontextmenu = (event) => event.preventDefault();
  key.onclick = ({ detail }) => {
    const isByKeyboard = detail === 0;
    if (isByKeyboard || !isPointed) session.enter(digit);
    isPointed = false;
  };
  return key;
}
