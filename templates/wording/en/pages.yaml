front:
  contents: "Contents"
  volume: "Volume {number}"
  copyright: "Copyright © {author}. All rights reserved."
  publisher: "Published by {publisher}"
  proved: "Every puzzle in this book has exactly one solution."

sections:
  easy: "The basic moves will see you through all of these. Start where a sum leaves little choice, and let each digit lead you to the next."
  medium: "Sooner or later the basic moves run out in each of these. When they do, check a run’s sets against your pencil marks, and look for a digit with only one place to go."
  hard: "Each of these has a point at which you must weigh up a whole run: cells that share the same few digits, the least or the most that they can total, or the last few ways to fill them."
  expert: "In each of these there comes a moment when no single run will give way. Add up an area, or follow one candidate from run to run. You never need to guess."

opener:
  rating: "Each puzzle is rated from 1 to 10 for the work that it takes: {meter} is {rating}."
  size: "A size such as {size} counts the row and the column of clues."
  codes: "Stuck? Scan a puzzle’s code to carry on with it on your phone."
  sums-title: "Sums to know"
  sums: "Each of these has only one set of digits, in some order. You will meet them all in the pages ahead."
  progress: "Tick them off as you go"
  calendar: "Ring each day as you solve it"

puzzles:
  number: "Puzzle {number}"
  range: "Puzzles {first}–{last}"
  time: "Time"
  answer: "Answer on page {page}"
  answers: "Answers on page {page}"
  answers-spread: "Answers on pages {page}"
  answer-short: "Answer: p. {page}"
  hints: "Hints on page {first}, then {second}"
  hints-spread: "Hints on pages {first}, then {second}"
  hints-short: "Hints: p. {first}, {second}"
  first-hint: "Hint 1"
  second-hint: "Hint 2"
  show-answer: "Answer"
  notes: "Notes"
  name: "Name"

short-rules:
  digits: "Write a digit from 1 to 9 in every white cell."
  sums: "Each run adds up to the clue on its left or above it."
  repeats: "Never use a digit twice in the same run."

answers:
  title: "Solutions"
  key: "Answer key"
  intro: "Each solution has its puzzle’s number and page."
  advice-title: "If yours is different"
  advice: "There is only one solution, so somewhere a run misses its sum or repeats a digit. Find the first cell that differs, rub out its two runs, and look away before you see too much."
  page: "p. {page}"
  yesterday: "Yesterday’s answer"
  last-week: "Last week’s answer"

dates:
  day: "{weekday}, {month}\_{day}"
  month: "{month} {year}"
  first-day: "1"
  months: "January February March April May June July August September October November December"
  weekdays: "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
  initials: "M T W T F S S"
