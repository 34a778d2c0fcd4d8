// The engine, off the page's thread.

import load, { Player, mergeDays } from "./engine.js";
import { answerCalls } from "./worker-call.js";

const engine = load();
/** @type {Promise<Player> | undefined} */
let player;
/** What the player's calendar was last opened with. */
let opened = { days: "", date: "" };

function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

async function playerIn(/** @type {string} */ language) {
  const wording = fetch(`wording/${language}.json`).then((response) => response.text());
  return new Player(language, (await Promise.all([wording, engine]))[0]);
}

answerCalls(async ({ name, body, days }) => {
  const { language, kept, fresh } = JSON.parse(body);
  if (name === "mergeDays") return engine.then(() => mergeDays(kept, fresh));
  const ready = await (player ??= playerIn(language));
  if (days !== undefined && (days !== opened.days || today() !== opened.date)) {
    opened = { days, date: today() };
    ready.openCalendar(days, opened.date);
  }
  return ready.answer(name, body);
});
