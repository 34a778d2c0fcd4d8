# The names of the techniques: the headings of lessons, hints and some sections.
technique:
  last-candidate: "Last empty cell"
  crossing: "Crossing"
  one-set: "One set"
  run-combinations: "Several sets"
  last-pair: "Last pair"
  set-elimination: "Ruling out a set"
  required-digit: "Required digit"
  naked-pair: "Naked pair"
  smallest-total: "Smallest total"
  largest-total: "Largest total"
  hidden-pair: "Hidden pair"
  naked-triple: "Naked triple"
  hidden-triple: "Hidden triple"
  run-support: "Ways to fill a run"
  area-sum: "Area sum"
  x-wing: "X-wing"
  chain: "Short chain"

# The first paragraph of each technique's lesson.
technique-summary:
  last-candidate: "When a run has one empty cell left, take its other digits away from the clue. What remains goes in that cell."
  crossing: "Every cell lies in two runs, and its digit must suit both. When only one digit does, write it in."
  one-set: "Some sums can be made in only one way: 7 in three cells is always 1+2+4. Pencil those digits into every cell of the run."
  run-combinations: "Even a run with several sets can rule digits out. List the sets, allowing for any digits already placed, and keep only the digits that appear in them."
  last-pair: "When a run has two empty cells, each candidate in one needs a partner in the other to make up the sum. Cross out any that has none."
  set-elimination: "A set needs a home for each of its digits. If one of them fits nowhere in the run, the whole set goes, and it may take other candidates with it."
  required-digit: "A digit that is in every possible set must go somewhere in the run. If only one cell can take it, you have found its place."
  naked-pair: "When two cells of a run have the same two candidates and no others, they use up both digits, whichever way round they go. Cross those digits out in the rest of the run."
  smallest-total: "How large can a cell be? Make the run’s other cells as small as you can, and see what is left of the sum. Anything larger is too much."
  largest-total: "How small can a cell be? Make the run’s other cells as large as you can, and see what is still missing. Anything smaller falls short."
  hidden-pair: "When a run needs two digits and only two of its cells can take them, those cells are spoken for. Cross out their other candidates."
  naked-triple: "When three cells of a run have only three candidates between them, they use up all three, even if no cell has them all. Cross those digits out in the rest of the run."
  hidden-triple: "When a run needs three digits and only three of its cells can take them, those cells are spoken for. Cross out their other candidates."
  run-support: "When a run has few candidates left, write down every way to fill it, cell by cell. A candidate that none of those ways uses can go."
  area-sum: "Add up a corner of the grid twice: once by its Across clues, once by its Down clues. Cells that count both times cancel, so the difference belongs to the one or two that stick out."
  x-wing: "Look for two parallel runs that need the same digit, and can take it only at the four corners of a rectangle. The two runs that cross them there cannot have it anywhere else."
  chain: "Try one candidate in your head, and follow what it forces from run to run. If you soon reach a cell or a run that cannot be filled, that candidate was wrong."

# {count} in the sentences below. It counts cells, or in `naked` also digits.
count:
  "2": "two"
  "3": "three"
  "4": "four"
  "5": "five"
  "6": "six"
  "7": "seven"
  "8": "eight"
  "9": "nine"

# The sentences beside the diagrams of lessons. {cell} is a letter and {cells} a list of them; {run}
# is like "16 Across"; {rest} is a number or a working, like "16 − 7 = 9"; {sets} and {ways} are
# like "1+5 or 2+4". A capital that stands alone is printed as a cell's letter, so no phrase here
# may have one.
step:
  # The name of a run, here and in hints.
  across: "{sum} Across"
  down: "{sum} Down"
  # One digit or several, where they are things and not amounts.
  the-digit: "the {digits}"
  the-digits: "the {digits}"
  # In place of a long list of digits.
  range: "a digit from {low} to {high}"
  # Between three or more of the two phrases that follow, and between two of them.
  separator: "; "
  pair-separator: ", and "
  # These make {left}, {gone}, {tries} and {placements}.
  for: "{digits} for {cells}"
  in: "{digits} in {cells}"
  is: "{cell} is {digit}"
  # The heading of a hint for a cell that has one candidate left.
  last-candidate-title: "Last candidate"

  # What a step changes.
  so: "So {placements}."
  leaves: "That leaves {left}."
  pencil: "Pencil {digits} into {cells}."
  rule-out: "Rule out {gone}."
  cross-out: "Cross out {gone}."
  cross-out-leaves: "Cross out {gone} in {cell}, which leaves {left}."
  cross-out-settles: "Cross out {gone} in {cell}: it must be {left}."

  # The reasons for the basic moves, and for the techniques within one run.
  last-cell: "{cell} is the last empty cell of {run}, so it is {rest}."
  completes: "{cell} completes {run}: {rest}."
  must-make: "The {count} cells of {run} must make {rest}."
  rest-must-make: "The {count} empty cells of {run} must make {rest}."
  one-set: "{run} has {count} cells, so it can only be {sets}."
  sets: "{run} has {count} cells, so it can be {sets}."
  rest-one-set: "With no digit twice in the run, that can only be {sets}."
  rest-sets: "With no digit twice in the run, that can be {sets}."
  crossing: "{cell} was down to {before}. Only {digit} fits, so {cell} is {digit}."
  others-placed: "{cell} must be {digit}, as its other candidates are already placed in its runs."
  still-needs: "{run} still needs {rest}. With no digit twice, that is {sets}."
  shared: "Only {digit} suits both runs, so it goes in {cell}, where they cross."
  no-partner: "If {cell} were {digit}, {other} would have to be {partner}, which is not one of its candidates."
  sets-out: "No empty cell of the run can take {missing}, so it must be {sets}."
  none-takes: "No empty cell of the run can take {missing}."
  sets-lack: "No possible set has {digits}."
  sets-use: "Its sets use only {digits}."
  sets-have: "Every possible set has {digits}."
  unused: "There is no {digits} in that."
  needs: "So the run needs {digits}."
  every-set-needs: "Whichever it is, the run needs {digits}."
  one-place: "Only {cells} can take it."
  place-of: "Only {cells} can take the {digit}."
  places: "It can only go in {cells}."
  its-places: "Its {digit} can only go in {cells}."
  hidden: "Only {cells} can take them, so those cells can hold nothing else."
  naked: "In {run}, cells {cells} have only {digits} between them, so they use up those {count} digits."
  smallest-total: "With no digit twice, {others} make at least {bound}. So {cell} is at most {limit}."
  largest-total: "With no digit twice, {others} make at most {bound}. So {cell} is at least {limit}."
  runs-have: "Its runs already have {digits}."
  ways: "The candidates of {cells} allow only {ways}, in that order."
  sets-fit: "The candidates of {cells} fit only {sets}."
  with-set: "The set {set} leaves only {left}."
  no-way: "Try to fill {cells}. It cannot be done with {tries}."
  no-repeat: "{run} already has {placed}, and no digit may repeat."
  no-sum: "The digits of {run} must all differ."

  # The lesson on an area sum.
  area-marked: "Add up the clues of the marked runs."
  area-runs: "Add up the clues of {runs}."
  area-placed: "Take away the digits already placed in those runs."
  area-totals: "Across, that makes {across}. Down, it makes {down}."
  area-across: "Both totals cover the same empty cells, except that the Across one also counts {cells}."
  area-down: "Both totals cover the same empty cells, except that the Down one also counts {cells}."
  area-both: "Both totals cover the same empty cells, except that {across} counts only Across, and {down} only Down."
  area-gap: "So {cells} is the difference: {gap}."
  area-pairs: "Their candidates allow only {pairs}."
  # The lesson on an X-wing.
  x-wing: "The two {digit}s cannot share a run, so they are in {diagonal}, or else in {other-diagonal}. Either way, {run} and {other-run} each have their {digit}."

  # The lesson on a chain: the candidate that is tried, and what follows.
  chain-try: "Suppose that {cell} were {digit}, so that no other cell in its runs could be."
  chain-last: "In {run}, {cell} would then be {rest}."
  chain-ways: "In {run}, cells {cells} would have to make {rest}, as {ways}. That would leave {left}."
  chain-link: "In {run}, cells {cells} would have to make {rest}. That would leave {left}."
  chain-no-sum: "As no digit may repeat in {run}, that would leave {left}."
  # How a chain ends.
  end-empty: "But then nothing would be left for {cell}: its runs would already have {digits}."
  end-twice: "But then {run} would have two {digit}s."
  end-no-sum: "But then {run} would have to repeat a digit."
  end-total: "But then {run} would add up to {total}."
  end-repeat: "But in {run}, {cells} would then be {rest}, a digit that the run already has."
  end-cell: "But in {run}, {cells} would then be {rest}, which it cannot be."
  end-too-few: "But in {run}, cells {cells} would then have too few digits between them."
  end-least: "But in {run}, cells {cells} would then have to make {rest}, and they make at least {total}."
  end-most: "But in {run}, cells {cells} would then have to make {rest}, and they make at most {total}."
  end-cells: "But in {run}, cells {cells} would then have to make {rest}, and no different digits from their candidates do."
