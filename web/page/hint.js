// The hint's card: a page for each step, and what the player can do about it.

import { removals, withCellNames } from "./chain.js";
import { button, element } from "./dom.js";

/** @import { Hint, Session } from "./session.js" */

/**
 * Each step, then a last word unless the last step places a digit.
 * @type {(hint: Hint) => { title: string, text: string, runs: number[] }[]}
 */
export function pagesOf({ steps, end }) {
  const pages = steps.map(({ technique, text, runs }) => ({ title: technique, text, runs }));
  /** @type {(title: string, text: string, runs?: number[]) => typeof pages} */
  const closing = (title, text, runs = []) => [...pages, { title, text, runs }];
  switch (end.kind) {
    case "place":
      return pages;
    case "contradiction":
      return closing(
        "These entries cannot all be right",
        `With the digits that you have entered, ${end.name} cannot be filled.`,
        [end.run],
      );
    case "mistaken":
      return closing(
        "These entries cannot all be right",
        "One of your digits does not fit the clues, so a hint built on it would mislead you.",
      );
    case "stalled":
      return closing(
        "No digit follows",
        "From here, none of the techniques settles a cell. Try a digit, and undo it if it fails.",
      );
    case "solved":
      return closing("Nothing left to find", "The puzzle is solved.");
  }
}

/**
 * What the page on show offers. It is worked out afresh for each click, so a void hint has none.
 * @type {(session: Session) => { main?: [label: string, act: () => void], apply?: () => void }}
 */
function offers(session) {
  const { hint, game } = session;
  if (!hint) return {};
  const { end, page, steps } = hint;
  const isLast = page === pagesOf(hint).length - 1;
  if (isLast && end.kind === "place") {
    const place = () => session.place((session.selected = end.cell), end.digit);
    return { main: [`Place ${end.digit}`, place] };
  }
  const isFaulty = end.kind === "contradiction" || end.kind === "mistaken";
  const removed = [...removals(isFaulty ? [] : steps.slice(0, page + 1))];
  const matches = removed.some(([cell, digits]) => game.notes[cell] & digits);
  const apply = matches ? () => void session.edit(() => game.removeNotes(removed)) : undefined;
  if (!isLast) return { main: ["Next", () => turnTo(session, page + 1)], apply };
  return isFaulty ? { main: ["Show mistakes", () => void session.check()] } : { apply };
}

/** @type {(session: Session, page: number) => void} */
function turnTo(session, page) {
  if (session.hint) session.hint.page = Math.min(page, pagesOf(session.hint).length - 1);
  session.refresh();
}

/** @param {Session} session */
export function mountHint(session) {
  const [main, apply] = [button("hint-main"), button("hint-apply")];
  const [back, last, close] = [button("hint-back"), button("hint-last"), button("hint-close")];
  main.onclick = () => offers(session).main?.[1]();
  apply.onclick = () => offers(session).apply?.();
  back.onclick = () => turnTo(session, (session.hint?.page ?? 1) - 1);
  last.onclick = () => turnTo(session, Infinity);
  close.onclick = () => session.dismiss();

  let shown = { hint: session.hint, page: 0 };
  session.addEventListener("change", () => {
    const { hint } = session;
    if (hint === shown.hint && (!hint || hint.page === shown.page)) return;
    shown = { hint, page: hint?.page ?? 0 };
    element("hint").hidden = !hint;
    if (!hint) return;
    const pages = pagesOf(hint);
    const offered = offers(session);
    element("hint-title").textContent = pages[hint.page].title;
    element("hint-count").textContent = pages[1] ? `${hint.page + 1} of ${pages.length}` : "";
    element("hint-text").replaceChildren(...withCellNames(pages[hint.page].text));
    element("hint-text").scrollTop = 0;
    back.hidden = last.hidden = pages.length === 1;
    back.disabled = hint.page === 0;
    last.disabled = hint.page === pages.length - 1;
    apply.hidden = !offered.apply;
    main.hidden = !offered.main;
    main.textContent = offered.main?.[0] ?? "";
    if (document.activeElement !== back || back.disabled) (offered.main ? main : close).focus();
    document.querySelector("#board .target")?.scrollIntoView({ block: "nearest" });
  });
}
