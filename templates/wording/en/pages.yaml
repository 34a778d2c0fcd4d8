# The pages at the front of the book.
front:
  # The heading of the table of contents.
  contents: "Contents"
  # On the title page of a book in a series.
  volume: "Volume {number}"
  # On the copyright page.
  copyright: "Copyright © {author}. All rights reserved."
  publisher: "Published by {publisher}"
  proved: "Every puzzle in this book has exactly one solution."

# The paragraph on the page that opens a section, by the section's level.
sections:
  easy: "The basic moves will see you through all of these. Start where a sum leaves little choice, and let each digit lead you to the next."
  medium: "Sooner or later the basic moves run out in each of these. When they do, check a run’s sets against your pencil marks, and look for a digit with only one place to go."
  hard: "Each of these has a point at which you must weigh up a whole run: cells that share the same few digits, the least or the most that they can total, or the last few ways to fill them."
  expert: "In each of these there comes a moment when no single run will give way. Add up an area, or follow one candidate from run to run. You never need to guess."

# The rest of the page that opens a section.
opener:
  # {meter} is a picture of a rating, and {rating} is its number.
  rating: "Each puzzle is rated from 1 to 10 for the work that it takes: {meter} is {rating}."
  # Follows it, in a book without the rules. {size} is like 10×10.
  size: "A size such as {size} counts the row and the column of clues."
  # Follows it, in a book with QR codes.
  codes: "Stuck? Scan a puzzle’s code to carry on with it on your phone."
  # The heading and the words over the table of sums.
  sums-title: "Sums to know"
  sums: "Each of these has only one set of digits, in some order. You will meet them all in the pages ahead."
  # Over the puzzle numbers to tick off.
  progress: "Tick them off as you go"
  # Over the calendar, in a section with dates.
  calendar: "Ring each day as you solve it"

# The pages of puzzles.
puzzles:
  # One puzzle or several, in running heads, on opening pages and in the contents.
  number: "Puzzle {number}"
  range: "Puzzles {first}–{last}"
  # Before the line on which a solver writes their time.
  time: "Time"
  # At the foot of the page. `answer` is under one puzzle, and `answers` under several. A `spread` is
  # for two pages, as in 40–41, and a `short` one is for small pages and large print.
  answer: "Answer on page {page}"
  answers: "Answers on page {page}"
  answers-spread: "Answers on pages {page}"
  answer-short: "Answer: p. {page}"
  hints: "Hints on page {first}, then {second}"
  hints-spread: "Hints on pages {first}, then {second}"
  hints-short: "Hints: p. {first}, {second}"
  # The buttons at the foot of a page, on a tablet.
  first-hint: "Hint 1"
  second-hint: "Hint 2"
  show-answer: "Answer"
  # Over the ruled lines for a solver's notes.
  notes: "Notes"
  # Before the line for a pupil's name, in a class set.
  name: "Name"

# The three rules at the top of each loose sheet.
short-rules:
  digits: "Write a digit from 1 to 9 in every white cell."
  sums: "Each run adds up to the clue on its left or above it."
  repeats: "Never use a digit twice in the same run."

# The solutions.
answers:
  # Their heading in a book.
  title: "Solutions"
  # Their heading in a class set.
  key: "Answer key"
  # On the page that opens them.
  intro: "Each solution has its puzzle’s number and page."
  advice-title: "If yours is different"
  advice: "There is only one solution, so somewhere a run misses its sum or repeats a digit. Find the first cell that differs, rub out its two runs, and look away before you see too much."
  # Over each solution: the page of its puzzle.
  page: "p. {page}"
  # Over the answer that is printed with the next dated puzzle.
  yesterday: "Yesterday’s answer"
  last-week: "Last week’s answer"

# Dates, in a section that has them. The first letter of a date is made a capital.
dates:
  # Beside each puzzle. \_ is a space at which no line breaks.
  day: "{weekday}, {month}\_{day}"
  # The heading of a month.
  month: "{month} {year}"
  # From one month to another, in running heads and on opening pages.
  months-in-year: "{first} – {last} {year}"
  months-across-years: "{first} – {last}"
  # {day} on the first of a month, as French has "1er".
  first-day: "1"
  # Twelve names with a space between them. Write \_ for a space inside a name.
  months: "January February March April May June July August September October November December"
  # Seven names, from Monday.
  weekdays: "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
  # Over the columns of a calendar, from Monday.
  initials: "M T W T F S S"
