// The menu, and its choice of language.

import { element, find, make } from "./dom.js";
import * as storage from "./storage.js";
import { holdOffTaps } from "./taps.js";
import { fetchWording, language, languages, say } from "./words.js";

/** @param {import("./games.js").Games} games */
export function mountMenu(games) {
  const menu = element("menu");
  const close = (/** @type {Event} */ { target }) => {
    if (!(target instanceof Element && target.closest("a, button"))) return;
    menu.hidePopover();
    holdOffTaps();
  };
  menu.addEventListener("click", close, { capture: true });

  const choice = find("#language", HTMLSelectElement);
  for (const [value, name] of Object.entries(languages)) {
    choice.append(make("option", { value, lang: value, selected: value === language }, name));
  }
  choice.onchange = async () => {
    const isLoaded = await fetchWording(choice.value).catch(() => false);
    // A reload would lose the game of a browser that stores nothing.
    const isChosen = isLoaded && !games.hasUnsaved && !storage.write("language", choice.value);
    if (isChosen) return location.replace(location.pathname);
    choice.value = language;
    element("language-problem").textContent = say("noLanguage");
  };
}
