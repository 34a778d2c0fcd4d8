// What the page tells the player unasked: an unsaved game, today's puzzle and a new release.

import { isEmbedded, linkedCode, wantsDaily } from "./address.js";
import * as api from "./api.js";
import { button, element, setText } from "./dom.js";
import { watchReleases } from "./host.js";
import { readSave } from "./shelf.js";
import { holdOffTaps } from "./taps.js";
import { messageOf, say } from "./words.js";

/** @import { Phrase } from "./words.js" */

/** @type {(news: Phrase, answer: Phrase, act: () => void) => void} It lies over the title. */
function offer(news, answer, act) {
  element("offer-text").textContent = say(news);
  button("offer-take").textContent = say(answer);
  button("offer-take").onclick = () => {
    element("offer").hidden = true;
    act();
  };
  element("offer").hidden = false;
  holdOffTaps(element("offer"));
}

/** @type {(games: import("./games.js").Games, days: import("./days.js").Days) => void} */
export function mountNotices(games, days) {
  button("offer-close").onclick = () => (element("offer").hidden = true);
  /** @type {string | null} The daily puzzle that was last offered. None is offered twice. */
  let offered = null;
  let isOfferingDaily = false;
  /** @type {(() => void) | null} Takes the new release, once one is ready. */
  let takeRelease = null;
  let isOfferingRelease = false;

  /** An update reloads the page, so it is not offered while that would lose a move. */
  function offerRelease() {
    const isOffering = takeRelease !== null && !games.hasUnsaved;
    if (isOffering === isOfferingRelease) return;
    [isOfferingRelease, isOfferingDaily] = [isOffering, false];
    if (isOffering) offer("updateIsReady", "update", () => takeRelease?.());
    else element("offer").hidden = true;
  }

  games.addEventListener("change", () => {
    const { failure, code } = games.current;
    const why = isEmbedded ? "unsavedInFrame" : failure === "full" ? "storageFull" : "unsaved";
    element("unsaved").hidden = !failure;
    setText(element("unsaved"), failure ? say(why) : "");
    if (isOfferingDaily && code === offered) element("offer").hidden = true;
    offerRelease();
  });

  function offerToday() {
    const [{ today }, { game, code }] = [days.choices, games.current];
    const isInterested = wantsDaily || (!linkedCode && (game.board.date || !game.isBegun));
    if (!isInterested || !today || [code, offered].includes(today) || readSave(today)) return;
    [offered, isOfferingDaily] = [today, true];
    offer("todayIsHere", "play", () => {
      const fail = (/** @type {unknown} */ error) => games.session.say(messageOf(error));
      api.importBoard(today).then((board) => games.play(board), fail);
    });
  }
  days.addEventListener("change", offerToday);
  offerToday();

  // In a frame, a new release waits for the next visit.
  const onRelease = (/** @type {() => void} */ take) => {
    if (!isEmbedded) takeRelease = take;
    offerRelease();
  };
  watchReleases(onRelease, () => !games.hasUnsaved);
}
