# The cover.
cover:
  # After the number of puzzles, on the front and in the listing.
  puzzles: "puzzles"
  puzzle: "puzzle"
  # From the easiest level to the hardest. It also names a section of several levels.
  range: "{first} to {last}"
  # On the front of a large-print book.
  large-print: "Large print"
  # Before the book's number in its series.
  volume: "Volume"
  # On the back and in the listing, if you write no blurb. \n\n starts a paragraph.
  blurb: "Kakuro is the crossword that is made of sums. Fill each run of white cells with the digits 1 to 9, so that it adds up to its clue and no digit repeats.\n\nIt takes a minute to learn, and it is very hard to put down."
  # On the back, over the list of features.
  inside: "Inside"
  # On the back, over the sample puzzle.
  try-one: "Try one"
  try-number: "Try puzzle {number}"
  # On the back: the columns of the table of sections.
  section: "Section"
  level: "Level"
  size: "Size"
  how-many: "Puzzles"
  # Not printed. The way that the title runs on the spine: up or down.
  spine-reads: "down"

# The list of features, on the back cover and in the listing. Only the true ones are printed.
feature:
  one-puzzle: "A puzzle with exactly one solution"
  puzzles: "{count} puzzles, each with exactly one solution"
  large-print: "Large print, clues included"
  daily: "A new puzzle every day"
  weekly: "A new puzzle every week"
  logic: "Pure logic, no guessing"
  lessons: "Step-by-step lessons"
  hints: "Hints if you get stuck"
  answers: "All the answers"
  tables: "Tables of the sums"
  codes: "QR codes, to play on your phone"
