# The page of rules. Each `title` is the heading of the phrase after it.
rules:
  # At the top of all the pages of lessons.
  running-head: "How to play"
  # The page's heading and its first paragraph.
  title: "The rules"
  digits: "Write one digit, from 1 to 9, in every empty cell."
  # Only if some puzzle has digits printed in it.
  givens: "In some puzzles a few digits are printed already, to get you started."
  # Only if some section has a `secret`.
  secret: "Copy the digit from each lettered cell to the line under the grid."
  # Beside the picture of a clue cell.
  clues-title: "Clues"
  clues: "Shaded cells and split cells are blocks. The split ones hold the clues. At the top right is the Across sum, for the white cells to its right. At the bottom left is the Down sum, for those below it."
  # At the two arrows in that picture.
  across: "Across"
  down: "Down"
  # Over the picture of a row, which holds 1 3 and 3 9.
  runs-title: "Runs"
  runs: "A run is an unbroken line of white cells, from a clue to the next block or the edge of the grid. Its digits must add up to its clue, and no digit may appear twice in it."
  repeats: "Past a block, the same digit may come again, as the 3 does here:"
  # Under that picture: one of these two, and then the size.
  lengths: "In this book, runs are from {shortest} to {longest} cells long."
  one-length: "In this book, every run has the same number of cells: {shortest}."
  size: "A size such as {size} gives the columns and the rows, counting the outer ones that hold only clues."
  # The end of the page.
  solved-title: "One solution"
  solved: "You have finished when every cell is filled and every run adds up, with no digit twice. Each puzzle has exactly one solution."
  # Only if some lessons are at the back of the book.
  more-later: "There is more help after the last puzzle."

# The combination tables.
tables:
  title: "Combination tables"
  intro: "A set is the digits of a run, in any order. Most sums can be made from many sets, but these leave little choice, so look for them first. Find the length of the run, then its sum in bold."
  # The headings of the two tables.
  one-set: "Sums with one set"
  two-sets: "Sums with two sets"
  # Over the sums for one length of run.
  cells: "{count} cells"
  # Between the two sets of a sum.
  either: "or"
  # After the tables.
  working-title: "Working them out"
  working: "A run’s lowest sum takes the smallest digits: in three cells, 1+2+3 makes 6. For one more, raise the largest digit: 1+2+4. For two more there are two ways: raise it again, 1+2+5, or raise the next one as well, 1+3+4. The highest sums mirror this, down from 7+8+9, which makes 24."
  # The heading and first paragraph of the table of every set.
  all-title: "Every set"
  all-intro: "Find the length of the run, then its sum in bold. Each group of digits beside the sum is one set that makes it, in any order."

# The chapter on the basic moves.
moves:
  title: "How to solve"
  intro: "Four basic moves will finish any easy puzzle, and do most of the work in a hard one. A set is a group of digits that makes a run’s sum. A cell’s candidates are the digits that might still go there: pencil them in small."
  # Beside the smallest grid, whose cells are A B over C D. A capital that stands alone is printed
  # as a cell's letter.
  one-set: "4 Across has two cells. 2+2 would repeat a digit, so it must be 1+3. You cannot tell the order yet, so pencil both digits into A and B."
  crossing: "3 Down must be 1+2. Cell A is in both runs, and the only digit in both sets is 1. So cross out its 3, and write in the 1."
  last-candidate: "With 1 in A, only B is left in 4 Across, so it is 4 − 1 = 3. In the same way, C is 3 − 1 = 2, and D is 6 − 2 = 4. The grid is solved."

# The worked example.
example:
  title: "A worked example"
  intro: "Here is a whole puzzle, solved with the basic moves. Cover the words and try each stage for yourself first. The letters start again in every diagram."
  # The heading and the first words of each of its five stages.
  opening-title: "The opening"
  opening: "Look for a run with a very small or very large clue. It is likely to have only one set."
  crossing-title: "The first digit"
  crossing: "Now try the runs that cross it."
  finish-title: "Finishing runs"
  finish: "Write that digit in, and look along both its runs. One digit often leads to the next."
  restart-title: "A fresh start"
  restart: "When no run is down to its last cell, look for another crossing."
  end-title: "The last cells"
  end: "The fuller the grid, the faster it goes. At the end, add up any run as a check."

# The chapter of further techniques.
techniques:
  title: "Further techniques"
  intro: "When the basic moves run dry, try these, simplest first. Each is needed somewhere in this book."
  key: "In a diagram, the runs that matter are outlined. Their small digits are the candidates that earlier steps have left, and a stroke shows what this step removes."
  # The headings of the lesson that opens a section on one technique.
  how-title: "How it works"
  tip-title: "Where to look"

# Under "Where to look", in the lesson that opens a section on that technique.
technique-tip:
  last-pair: "Check every run of two cells, and every longer run that is down to two. Check it again whenever either cell loses a candidate."
  set-elimination: "Try runs that have just two or three sets and are fully pencilled in. Is some digit missing from all their cells?"
  required-digit: "A run with one set needs all its digits, so start there. Very low sums nearly always need a 1, and very high ones a 9."
  naked-pair: "Watch for cells with exactly two candidates. The clues 3, 4, 16 and 17 leave many, so look along the runs that cross those."
  smallest-total: "Find a run with a low clue for its length that is crossed by high ones. The large digits that they force leave little for the rest."
  largest-total: "Find a run with a high clue for its length that is crossed by low ones. The small digits that they force leave a lot to make up."
  hidden-pair: "Take a long run with few sets, and note the digits that every set has. Then count the cells that can take each."
  naked-triple: "In a run of four or more empty cells, pick out those with two or three candidates. They are often all low, or all high."
  hidden-triple: "It takes a run of five or more cells, with a very low or very high clue. Look at where 1, 2 and 3 can go, or 7, 8 and 9."
  run-support: "Choose a run with three or four empty cells and few candidates. Start from the cell that has fewest, and write the ways in the margin."
  area-sum: "Look for a patch of white cells that joins the rest of the grid by only one or two. The corners are the likeliest places."
  x-wing: "Follow the 1s through low sums and the 9s through high ones. Note each run that needs the digit and has just two cells for it."
  chain: "Start in a cell with two candidates, among runs that have two empty cells, so that each digit forces the next. If nothing goes wrong within a few runs, try elsewhere."

# The pages of hints.
hints:
  # Their name in the contents and in running heads.
  title: "Hints"
  # The heading of the first hints, and the words under it.
  first-title: "First hints"
  first-intro: "Find the black cell by its two clues."
  hard-start: "By then the lightly tinted cells are filled. Use the technique on the outlined runs."
  # The same for the second hints.
  second-title: "Second hints"
  second-intro: "Find the black cell by its two clues. The digit after the black square goes there."
  # A first hint. {run} is like "16 Across", and {runs} is a list of those.
  crossing: "Start here."
  last-cell: "Start here: subtract the other digits of {run}."
  run: "Look at {run}."
  area: "Add up the outlined runs across, then down."
  area-runs: "Compare {runs}."
  x-wing: "Look for the {digit}s in {runs}."
  chain: "Try {digit} there, and follow it to {run}."
  # A second hint.
  digit: "The black cell is {digit}."
  # For a puzzle from a file that none of our techniques can solve.
  trial-title: "Trial and error"
  trial: "No technique helps here: try each candidate."
