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
  sets-out: "No empty cell of the run can take {missing}, which leaves {sets}."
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
