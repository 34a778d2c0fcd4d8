// Today's puzzle, and a calendar of past ones.

import * as api from "./api.js";
import { button, element, make } from "./dom.js";
import { finishedGames } from "./record.js";
import { Starter } from "./starter.js";
import { dateName, levelName, messageOf, sizeName } from "./words.js";

/** @type {(month: string, months: number, day: number) => Date} Counted from `YYYY-MM`. */
function dateFrom(month, months, day) {
  const date = new Date(`${month}-01`);
  date.setUTCMonth(date.getUTCMonth() + months, day);
  return date;
}

/** @type {(day: api.Day) => string} */
const kindOf = ({ level, size }) => `${levelName(level)} ${sizeName(size)}`;

/** @param {import("./session.js").Session} session */
export function mountCalendar(session) {
  const starter = new Starter(session, "daily");
  let month = "";

  /** @type {(date: string) => void} */
  const play = (date) => {
    // The day in play goes on where it is.
    if (date === session.game.board.date && session.game.isUnderWay) starter.dialog.close();
    else void starter.start(() => api.dailyBoard(date));
  };

  /** @type {(date: string, calendar: api.Calendar, finished: unknown[]) => HTMLElement} */
  function dayButton(date, { today, days }, finished) {
    const day = days.find((each) => each.date === date);
    const isFinished = Boolean(day) && finished.includes(date);
    const facts = [dateName(date), day ? kindOf(day) : "no puzzle", isFinished ? "finished" : ""];
    const label = facts.filter(Boolean).join(", ");
    const key = make("button", { type: "button", ariaLabel: label, title: label, disabled: !day });
    key.append(String(Number(date.slice(8))), make("small", {}, day ? levelName(day.level) : ""));
    key.classList.toggle("finished", isFinished);
    if (date === today) key.ariaCurrent = "date";
    key.onclick = () => play(date);
    return key;
  }

  function offerToday(/** @type {api.Calendar} */ { today, days }) {
    const day = days.find(({ date }) => date === today);
    element("today-date").textContent = dateName(today, { dateStyle: "full" });
    element("today-kind").textContent = day ? kindOf(day) : "No puzzle has been published yet.";
    button("today-play").hidden = !day;
    button("today-play").onclick = () => play(today);
  }

  async function show(/** @type {string | undefined} */ wanted) {
    const calendar = await api.calendar(wanted).catch((error) => starter.report(messageOf(error)));
    if (!calendar) return;
    if (!wanted) offerToday(calendar);
    month = wanted ?? calendar.today.slice(0, 7);
    element("month").textContent = dateName(`${month}-01`, { month: "long", year: "numeric" });
    button("month-back").disabled = (calendar.first ?? calendar.today).slice(0, 7) >= month;
    button("month-on").disabled = calendar.today.slice(0, 7) <= month;
    const finished = finishedGames().map((game) => game.date);
    const days = Array.from({ length: dateFrom(month, 1, 0).getUTCDate() }, (_, index) =>
      dayButton(
        dateFrom(month, 0, index + 1)
          .toISOString()
          .slice(0, 10),
        calendar,
        finished,
      ),
    );
    days[0].style.gridColumnStart = String(dateFrom(month, 0, 1).getUTCDay() || 7);
    element("days").replaceChildren(...days);
  }

  const turn = (/** @type {number} */ months) => () =>
    show(dateFrom(month, months, 1).toISOString().slice(0, 7));
  button("month-back").onclick = turn(-1);
  button("month-on").onclick = turn(1);
  button("open-daily").hidden = false;
  button("open-daily").onclick = () => {
    starter.open();
    void show(undefined);
  };
}
