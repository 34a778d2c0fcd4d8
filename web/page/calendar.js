// Today's puzzle, and a calendar of past ones. A tap chooses a day, and Play starts it.

import * as api from "./api.js";
import { button, element, find, make } from "./dom.js";
import { finishedGames } from "./record.js";
import { readSave } from "./shelf.js";
import { Starter } from "./starter.js";
import { parseJson } from "./storage.js";
import { dateName, say, sizeName } from "./words.js";

const A_MONDAY = "2024-01";

/** @type {(month: string, months: number, day: number) => string} Counted from `YYYY-MM`. */
function dateFrom(month, months, day) {
  const date = new Date(`${month}-01`);
  date.setUTCMonth(date.getUTCMonth() + months, day);
  return date.toISOString().slice(0, 10);
}

/** @type {(day: api.Day) => string} */
const kindOf = ({ levelName, size }) => `${levelName} ${sizeName(size)}`;

/** @type {(code: string) => { finished?: boolean, done?: unknown[], undone?: unknown[] }} */
const storedGame = (code) => parseJson(readSave(code)) ?? {};

/** @type {(games: import("./games.js").Games, dailies: import("./days.js").Days) => void} */
export function mountCalendar(games, dailies) {
  const starter = new Starter(games, "daily");
  const [back, on, play] = ["month-back", "month-on", "daily-play"].map(button);
  /** @type {api.Day | undefined} */
  let chosen;
  /** @type {string | undefined} The month on show, once the player has turned to one. */
  let turnedTo;
  let drawn = "";

  function drawChoice() {
    element("day-date").textContent = chosen ? dateName(chosen.date, { dateStyle: "long" }) : "";
    const why = dailies.refreshing ? "waiting" : "noPuzzleToday";
    const without = element("calendar").hidden ? "" : say(why);
    element("day-kind").textContent = chosen ? kindOf(chosen) : without;
    for (const key of element("days").querySelectorAll("button:enabled")) {
      key.ariaPressed = String(key.getAttribute("value") === chosen?.date);
    }
    play.disabled = !chosen;
    const { finished, done, undone } = chosen ? storedGame(chosen.code) : {};
    const isBegun = Boolean(finished || done?.length || undone?.length);
    play.textContent = say(finished ? "open" : isBegun ? "goOn" : "play");
    // A game that has begun keeps its mode. The choice is made invisible, not removed, so that the
    // days do not shift.
    find(".modes", HTMLElement, starter.form).style.visibility = isBegun ? "hidden" : "";
  }

  /** @type {(date: string, calendar: api.Calendar, finished: string[]) => HTMLElement} */
  function dayButton(date, { today, days }, finished) {
    const day = days.find((each) => each.date === date);
    const isFinished = day ? finished.includes(day.code) || storedGame(day.code).finished : false;
    const facts = [dateName(date), day ? kindOf(day) : say("noPuzzle")];
    const label = [...facts, ...(isFinished ? [say("dayFinished")] : [])].join(", ");
    const key = make("button", { type: "button", value: date, ariaLabel: label, disabled: !day });
    key.append(String(Number(date.slice(8))), make("small", {}, day?.levelName ?? ""));
    key.classList.toggle("finished", Boolean(isFinished));
    if (date === today) key.ariaCurrent = "date";
    key.onclick = () => {
      chosen = day;
      drawChoice();
    };
    return key;
  }

  /** @param {string} [wanted] A month; this one, with today chosen, if left out. */
  async function show(wanted) {
    button("daily-again").hidden = true;
    play.hidden = false;
    const calendar = await starter.attempt(() => api.calendar(wanted));
    button("daily-again").hidden = Boolean(calendar) || starter.form.ariaBusy === "true";
    play.hidden = !chosen && !button("daily-again").hidden;
    button("daily-again").onclick = () => show(wanted);
    if (!calendar) return;
    turnedTo = wanted;
    draw(calendar);
  }

  /** Draws the month again with the fresh days, and leaves the player's choice as it is. */
  async function redraw() {
    const month = turnedTo;
    const calendar = await api.calendar(month).catch(() => null);
    if (calendar && month === turnedTo && button("daily-again").hidden) draw(calendar);
  }

  function draw(/** @type {api.Calendar} */ calendar) {
    const month = turnedTo ?? calendar.today.slice(0, 7);
    element("calendar").hidden = false;
    element("month").textContent = dateName(`${month}-01`, { month: "long", year: "numeric" });
    back.disabled = (calendar.first ?? calendar.today).slice(0, 7) >= month;
    on.disabled = calendar.today.slice(0, 7) <= month;
    back.onclick = () => show(dateFrom(month, -1, 1).slice(0, 7));
    on.onclick = () => show(dateFrom(month, 1, 1).slice(0, 7));
    const finished = finishedGames().map((game) => game.code);
    const days = Array.from({ length: Number(dateFrom(month, 1, 0).slice(8)) }, (_, index) =>
      dayButton(dateFrom(month, 0, index + 1), calendar, finished),
    );
    days[0].style.gridColumnStart = String(new Date(`${month}-01`).getUTCDay() || 7);
    // Keep the old buttons if nothing has changed, so that a refresh does not lose a tap or the
    // focus.
    const key = JSON.stringify([month, calendar]);
    if (key !== drawn) element("days").replaceChildren(...days);
    drawn = key;
    if (!turnedTo) chosen ??= calendar.days.find(({ date }) => date === calendar.today);
    drawChoice();
  }

  const weekday = (/** @type {number} */ day) =>
    make("span", {}, dateName(dateFrom(A_MONDAY, 0, day), { weekday: "short" }));
  element("weekdays").append(...[1, 2, 3, 4, 5, 6, 7].map(weekday));
  starter.form.onsubmit = (event) => {
    event.preventDefault();
    const date = chosen?.date ?? "";
    void starter.start((signal) => api.dailyBoard(date, signal));
  };
  const showButton = () => (button("open-daily").hidden = !dailies.choices.hasDaily);
  showButton();
  dailies.addEventListener("change", () => {
    showButton();
    if (starter.dialog.open) void redraw();
  });
  // A link may have opened a day's puzzle before the day itself had come.
  dailies.addEventListener("days", async () => {
    const { board } = games.current.game;
    const known = board.date ? null : await api.importBoard(board.code).catch(() => null);
    if (!known?.date) return;
    board.date = known.date;
    games.session.refresh();
    games.save();
  });
  button("open-daily").onclick = () => {
    [chosen, turnedTo, drawn] = [undefined, undefined, ""];
    void dailies.refresh();
    element("calendar").hidden = true;
    starter.open();
    drawChoice();
    void show();
  };
}
