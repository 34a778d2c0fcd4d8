language:
  names: English
  and: "{first} and {last}"
  or: "{first} or {last}"

technique:
  last-candidate: "Last candidate"
  crossing: "Crossing"
  one-set: "One set"
  run-combinations: "Run combinations"
  last-pair: "Last pair"
  set-elimination: "Ruling out a set"
  required-digit: "Required digit"
  naked-pair: "Naked pair"
  smallest-total: "Smallest total"
  largest-total: "Largest total"
  hidden-pair: "Hidden pair"
  naked-triple: "Naked triple"
  hidden-triple: "Hidden triple"
  run-support: "Run support"
  area-sum: "Area sum"
  x-wing: "X-wing"
  chain: "Short chain"

technique-summary:
  last-candidate: "When a run has one empty cell left, subtract its placed digits from the sum. What remains goes in that cell."
  crossing: "Every cell lies in two runs and keeps only the digits that both allow. When they share just one, place it."
  one-set: "Some sums can be made in only one way: 7 in three cells is always 1+2+4. Pencil those digits into every cell of the run."
  run-combinations: "List the sets that make a run’s sum and hold its placed digits. A digit in none of them cannot be in the run."
  last-pair: "A run’s last two empty cells must make up what is left of its sum. Cross out any candidate whose partner is missing from the other cell."
  set-elimination: "A set needs a cell for each of its digits. If the crossing runs leave no cell for one of them, the whole set is out, and so is any digit that only that set offered."
  required-digit: "A digit that is in every remaining set of a run must go somewhere in it. If only one cell can take that digit, place it there."
  naked-pair: "When two cells of a run have the same two candidates and no others, they use up both digits. Cross those out in the rest of the run."
  smallest-total: "Add up the least that all but one of a run’s empty cells can hold, with no digit twice. What is left of the sum is the most that the last cell can be."
  largest-total: "Add up the most that all but one of a run’s empty cells can hold, with no digit twice. What is left of the sum is the least that the last cell can be."
  hidden-pair: "When a run must hold two digits and only two of its cells can take them, those cells hold nothing else. First check that both digits are in every remaining set."
  naked-triple: "When three cells of a run have only three candidates between them, they use up all three. Cross those out in the rest of the run."
  hidden-triple: "When a run must hold three digits and only three of its cells can take them, those cells hold nothing else. First check that all three are in every remaining set."
  run-support: "Work out the ways to fill a whole run from its cells’ candidates, with no digit twice. Cross out any candidate that none of those ways uses."
  area-sum: "Add up the Across runs of a region, then its Down runs, leaving out placed digits. Cells counted in both cancel, so the difference belongs to the one or two cells that stick out."
  x-wing: "Two parallel runs both need a digit, and each can hold it only where the same two runs cross. Each crossing run then gets the digit at one of those corners, and nowhere else."
  chain: "Suppose that a cell holds one of its candidates, and follow what that forces through a few nearby runs. If one of them can no longer be filled, cross the candidate out."

step:
  across: "{sum} Across ({cells})"
  down: "{sum} Down ({cells})"
  range: "{low} to {high}"
  separator: "; "
  for: "{digits} for {cells}"
  in: "{digits} in {cell}"
  is: "{cell} is {digit}"
  so: "So {placements}."
  leaves: "That leaves {left}."
  one-cell: "{run} has only one cell."
  last-cell: "{run} already has {placed}, so its last cell needs {rest}."
  one-set: "{run} can only be {sets}."
  sets: "{run} can be {sets}."
  rest-one-set: "{run} already has {placed}, so {count} cells must make {rest}, which can only be {sets}."
  rest-sets: "{run} already has {placed}, so {count} cells must make {rest}: {sets}."
  sets-out: "No empty cell of the run can take {missing}, so only {sets} will do."
  crossing: "{cell} was down to {before}, and only {digit} fits."
  required: "The run needs the digit {digits}, and only {cells} can take it."
  hidden: "The run needs {digits}, and only {cells} can take them."
  naked: "In {run}, {cells} have only {digits} between them, so no other cell of the run can have those digits."
  smallest-total: "The empty cells of {run} must make {rest}. With no digit twice, {others} make at least {bound}, so {cell} is at most {limit}."
  largest-total: "The empty cells of {run} must make {rest}. With no digit twice, {others} make at most {bound}, so {cell} is at least {limit}."
  needs: "{run} needs {rest} from {cells}."
  fillings: "In that order, with no digit twice, they can only be {ways}."
  no-filling: "They hold {sets} in some order. With {tries}, the other cells cannot take the rest of a set."
  no-repeat: "{run} already has {placed}, and no digit may repeat."
  no-sum: "In {run}, {cells} must all differ."
  area-totals: "The empty cells of {across-runs} make {across} in all. Those of {down-runs} make {down}."
  area-edges: "Both totals count the same cells apart from {cells}, so {equation}."
  x-wing: "{runs} each need the digit {digit} in every set they have left, and can take it only at {cells}. So {crossing} each get their {digit} in one of those cells, and nowhere else."
  chain-try: "Suppose that {cell} were {digit}."
  chain-link: "Then {run} would leave {left}."
  chain-end: "But then {run} could not be filled, so {cell} is not {digit}."

level:
  easy: Easy
  medium: Medium
  hard: Hard
  expert: Expert
  beyond: Extreme

# The pages of a book.

front:
  contents: "Contents"
  copyright: "Copyright © {author}. All rights reserved."
  proved: "Every puzzle has been proved to have exactly one solution, and graded by the techniques that it needs."
  made-with: "Made with kakuro {version} from the seed “{seed}”."

rules:
  running-head: "How to play"
  title: "The rules"
  digits: "Write one digit, from 1 to 9, in every empty cell."
  clues-title: "Clues"
  clues: "A clue cell is split by a diagonal. At its top right is the Across sum, for the white cells to its right. At its bottom left is the Down sum, for those below it."
  across: "Across"
  down: "Down"
  runs-title: "Runs"
  runs: "A run is an unbroken line of white cells, from a clue to the next block or the edge of the grid. Its digits must add up to its sum, and no digit may appear twice in it."
  repeats: "The same digit may come again in a row or a column once a block has ended the run, as the 3 does here:"
  lengths: "In this book’s puzzles, runs are from {shortest} to {longest} cells long."
  one-length: "In this book’s puzzles, every run has the same number of cells: {shortest}."
  solved-title: "When it is solved"
  solved: "A puzzle is solved when every cell is filled, every run makes its sum and no run repeats a digit. Each puzzle has exactly one solution."

tables:
  title: "Combination tables"
  intro: "A set is the digits of a run, in any order. Most sums can be made from many sets, but these leave little choice, so look for them first. Find the length of the run, then its sum in bold."
  one-set: "Sums with one set"
  two-sets: "Sums with two sets"
  cells: "{count} cells"
  either: "or"
  working-title: "Working them out"
  working: "A run’s lowest sum takes the smallest digits: in three cells, 1+2+3 makes 6. For one more, raise the largest digit: 1+2+4. For two more there are two ways: raise it again, 1+2+5, or raise the next one as well, 1+3+4. The highest sums mirror this, down from 7+8+9, which makes 24."

moves:
  title: "How to solve"
  intro: "Three moves will finish any easy puzzle, and do most of the work in a hard one. Here they are on the smallest grid there is."
  first-title: "Pencil in the runs that have one set"
  first: "4 Across has two cells. 2+2 would repeat a digit, so it must be 1+3. You cannot tell the order yet: pencil both digits, small, into both cells. These are their candidates."
  second-title: "Keep only what both runs allow"
  second: "3 Down must be 1+2. The cell that it shares with 4 Across has to suit both runs, and the only digit in both sets is 1. Write it in."
  third-title: "Finish a run from its placed digits"
  third: "With the 1 placed, 4 Across needs a 3, and 3 Down needs a 2. Then 6 Across needs a 4, which also completes 7 Down. The grid is solved."
  names: "Cells are named by row and column, counted from the top left with the clue cells included: r6c2 is in row 6, column 2."

example:
  title: "A worked example"
  intro: "This medium grid was made for the lesson and is not one of the puzzles. Taken one run at a time, always by the simplest move, it needs {steps} steps. Here are two of them, with the pencil marks of that moment."
  opening-title: "Step {number}: the opening"
  opening: "Begin with a run that has only one set, like the one outlined, and pencil it in."
  crossing-title: "Step {number}: a crossing"
  crossing: "The marks show what the crossing runs allow. Checking a run’s sets against them settles the cell with black corners."
  solution-title: "The finished grid"
  solution: "Each placed digit narrows the two runs through it, until step {steps} fills the last cell. Add up any run to check it."

techniques:
  title: "Further techniques"
  intro: "When the three moves stall, try these, simplest first. Each is needed somewhere in this book. A diagram shows a real grid just before the step, with the runs that matter outlined and black corners on the cells that change."
  here: "Here:"
  in-puzzle: "In puzzle {number}:"

sections:
  easy: "The three basic moves finish these: pencil in the sets, keep what both runs allow, and complete a run from its placed digits."
  medium: "In each of these, the basic moves stall at least once. Check a run’s sets against the candidates in its cells, and look for a digit that has only one place to go."
  hard: "Each of these has a point where you must weigh a whole run at once: cells that share their digits, the least or the most that they can total, or the few ways left to fill them."
  expert: "In each of these there comes a point where no single run will move. Compare the totals of a region, or follow a candidate through several runs. You never need to guess."

puzzles:
  number: "Puzzle {number}"
  range: "Puzzles {first} to {last}"
  answer: "Answer on page {page}"
  guests: "Guest puzzles"
  progress: "Tick them off as you go"
  notes: "Notes"
  name: "Name"

hints:
  title: "Hints"
  intro: "Each hint says where to start, then where the key step lies. It gives away no digit. Read one part at a time."
  start: "Start at {cell}, where {across} crosses {down}."
  no-start: "No cell can be settled at once."
  key-settles: "Key step, {when}: “{technique}” on {run} settles {cell}."
  key-narrows: "Key step, {when}: “{technique}” on {run} narrows {cell}."
  early: "early on"
  midway: "about halfway"
  late: "near the end"
  beyond: "This book’s techniques do not finish it. When they stall, take a cell with few candidates and follow each until one fails."

answers:
  title: "Solutions"
  intro: "Each solution gives its puzzle’s number and page."
  page: "page {page}"

cover:
  puzzles: "puzzles"
  puzzle: "puzzle"
  range: "{first} to {last}"
  large_print: "Large print"
  blurb: "Fill each run of white cells with the digits 1 to 9, so that it adds up to its clue and no digit repeats. That is all there is to Kakuro, and it is hard to put down.\n\nEvery puzzle in this book has exactly one solution."
