# The words of the browser player. A name that ends in -one is the form for a count of one.
player:
  # The page and its menu.
  loading: Setting up the board…
  tryAgain: Try again
  daily: Daily
  new: New game
  menu: Menu
  howToPlay: How to play
  yourGames: Your games
  record: Your record
  import: Import a puzzle
  shareTitle: Share this puzzle
  printTitle: Print board
  downloadGame: Download this game
  loadTitle: Load a saved game
  language: Language
  noLanguage: That language could not be loaded.
  notices: Licences
  keptHere: Games stay in this browser. Safari erases them after seven days without a visit, unless the page is on your Home Screen.

  # The game.
  board: Kakuro board
  zoom: Larger cells
  time: Time
  pause: Pause
  paused: Paused
  resume: Resume
  digits: Digits
  clear: Clear the cell
  tools: Tools
  undo: Undo
  redo: Redo
  notes: Notes
  sets: Sets
  check: Check
  hint: Hint
  runs: The selected cell’s runs
  legend: "Type [1] to [9], move with the arrow keys, and press [N] for notes."
  welcome: Choose a white cell, then a digit.
  welcomeReader: Enter your digits. Hint shows the next step.
  across: "{sum} Across"
  down: "{sum} Down"
  cells-one: "{count} cell"
  cells: "{count} cells"
  cellsSoFar: "{count} cells, {total} so far"
  anyDigits: Any different digits
  noSet: No set has these digits
  givenIsFixed: That digit is given, and cannot be changed.
  notesNeedEmpty: Clear the cell to write notes in it.
  mistakes-one: "{count} mistake is marked."
  mistakes: "{count} mistakes are marked."
  noMistakes: No mistakes so far.
  fullButWrong: The board is full, but not right yet. Check shows where.
  checking: Checking the board…
  waiting: One moment…
  strike: "That digit is wrong: strike {count} of {most}."
  strikesOf: "{count} of {most} strikes"
  struckOut: Three strikes
  struckOutText: The challenge is over, but the puzzle is still yours to finish.
  playOn: Play on
  playAnother: Play another
  solved: Solved!
  result: "{board} in {time}, with {hints}."
  challengeResult: "{board} in {time}, with {hints} and {strikes}."
  noHints: no hints
  hintCount-one: "{count} hint"
  hintCount: "{count} hints"
  strikeCount-one: "{count} strike"
  strikeCount: "{count} strikes"
  share: Share
  unsaved: This browser is not saving your game. Download it from the menu to keep it.
  storageFull: This browser’s storage is full, so this game is not saved. Remove some of your games, or download this one.
  unsavedInFrame: Not saved here. Keep this page open.
  todayIsHere: Today’s puzzle is here.
  updateIsReady: A new version is ready.
  update: Update

  # What a screen reader says of a square.
  place: "Row {row}, column {col}"
  clue: "clue {run}"
  block: block
  empty: empty
  entry: "entry {digit}"
  given: "given {digit}"
  hinted: "must be {digit}"
  noted: "notes {digits}"
  candidates: "candidates {digits}"
  mistake: mistake

  # Hints.
  closeHint: Close the hint
  previousStep: Previous step
  keyStep: Skip to the key step
  why-one: "{count} step before"
  why: "{count} steps before"
  apply: Apply to notes
  more: More of the text
  next: Next
  back: Back
  pageOf: "{page} of {pages}"
  stepBehind: "step {page}/{pages}"
  placeDigit: "Place {digit}"
  reveal: Reveal A
  showMistakes: Show mistakes
  mistakenTitle: First, a mistake
  mistakenText-one: One of your digits is wrong, so any step from here would mislead you.
  mistakenText: "{count} of your digits are wrong, so any step from here would mislead you."
  stalledTitle: No digit follows
  stalledText: "None of the techniques settles a cell from here. A has the fewest candidates: try each in turn, or reveal its digit."

  # Starting a game.
  newGame: New game
  size: Size
  sizeCounts: columns × rows, with the clue row and column
  level: Level
  mode: Mode
  relaxed: Relaxed
  relaxedMeans: Mistakes are free
  challenge: Challenge
  cancel: Cancel
  close: Close
  start: Start
  open: Open
  load: Load
  importText: A code, a link or grid text
  loadFile: A game that you downloaded
  badLinkTitle: This link cannot be opened
  badLinkText: It may have been cut short. Copy the whole link, or scan the code again.

  # Daily puzzles.
  dailyTitle: Daily puzzle
  dailyOf: "Daily, {date}"
  previousMonth: Previous month
  nextMonth: Next month
  noPuzzle: no puzzle
  noPuzzleToday: Today has no puzzle yet. Choose another day.
  noDaily: There is no daily puzzle yet.
  dayFinished: finished
  play: Play
  goOn: Go on

  # Sharing and printing.
  shareText: The link holds the empty puzzle, and nothing of your game.
  copy: Copy link
  copied: Copied.
  copyByHand: Copy the selected link.
  paper: Paper
  letter: US Letter
  myEntries: My entries
  myNotes: My notes
  print: Print
  sheet: The board as it will print
  rule: Fill every white cell with a digit from 1 to 9, so that each run adds up to its clue and has no digit twice.
  whichClue: A clue at the top right is for the run across; one at the bottom left is for the run down.

  # The record, and saved games.
  recordOn: Keep a record of the puzzles I finish
  recordText: It counts each puzzle once.
  unrecorded: This browser could not store your record.
  finishedCount-one: "{count} puzzle finished"
  finishedCount: "{count} puzzles finished"
  puzzle: Puzzle
  finished: Finished
  hints: Hints
  eraseRecord: Erase the record
  eraseRecordAsk: Erase your whole record?
  noGames: No game is stored in this browser.
  showMore: Show more
  remove: Remove
  removeAsk: Remove this game, with its digits and notes?
  replaceAsk: Replace your unsaved game of this puzzle with the one in this file?
  restartAsk: Erase your digits and notes, and start this puzzle again?
  conflictTitle: Which game do you want to keep?
  conflictText: There are two different games of this puzzle, and only one can stay. You can download either before you choose.
  changedAgain: The stored copy has changed again.
  thisTab: This tab
  storedCopy: Stored copy
  download: Download
  downloadOurs: Download this tab’s game
  downloadStored: Download the stored copy
  keepOurs: Keep this tab’s
  useStored: Use stored copy
  filled: "{count} of {cells} filled"
  notesIn-one: "notes in {count} cell"
  notesIn: "notes in {count} cells"
  notASave: That is not a saved Kakuro game.
  newerSave: That game was saved by a newer release. Close this page and open it again.
  damagedSave: That saved game is damaged.

  # When the engine cannot be reached.
  noServer: The server does not answer.
  noEngine: The game could not be loaded.

  # How to play.
  learnTitle: How to play Kakuro
  backToGame: Back to the game
  howToEnter: "*Tap or click a white cell, then a digit* on the pad, or type it. With *Notes* on, digits go in small, as reminders of what a cell could be."
  partsTitle: Cells, clues and runs
  example: A board of four white cells
  aboutRuns: A *run* is an unbroken line of white cells, across or down. Every white cell is in one of each; the two through the first cell are tinted here.
  aboutClues: "A *clue* is the sum of a run. It stands in the dark cell just before it: top right for the run *Across*, bottom left for the run *Down*."
  aboutRepeats: No digit may repeat within a run, so 4 in two cells is 1 and 3, never 2 and 2. Past a dark cell a new run starts, and the digit may come again.
  lessonTitle: One board, step by step
  aboutSets: A *set* is a group of different digits that makes a sum. The small digits are the *candidates* that a cell has left.
  lessonBoard: The teaching board
  step: The step
  startAgain: Start again
  sumsTitle: Sums to know
  aboutSums: Each of these has only one set, so they are the best places to start. In a game, *Sets* lists those of any other sum.
  levelsTitle: Levels and techniques
  aboutLevels: Every puzzle has one solution, and no level needs a guess. Each level adds techniques to those before it, and its puzzles need at least one of them.
  easyNeeds: Knowing the sets that make a sum is enough.
  mediumNeeds: Somewhere, you must hold a run’s sets against the runs that cross it.
  hardNeeds: Somewhere, you must work out how a whole run can be filled.
  expertNeeds: Somewhere, no single run helps, and you must reason across several.
  helpTitle: Help and modes
  aboutHelp: "*Check* marks your mistakes and leaves them for you to mend. A *hint* reasons from your digits to the next one. It shows the key step first, and the steps before it if you ask."
  aboutModes: In *Relaxed* mode you may make any number of mistakes. In *Challenge* each wrong digit is a strike; after three, you can still play on.
  keysTitle: Keys and touch
  input: Input
  effect: Effect
  keyDigits: "[1] to [9]"
  doesDigits: Enter the digit, or toggle its note
  keyArrows: Arrow keys
  doesArrows: Move to the next white cell that way
  doesNotes: Switch between digits and notes
  keyClear: "[0] [Backspace] [Delete]"
  keyPin: "[Shift] with a digit"
  doesPin: "Keep that digit highlighted; [Space] then applies it to the cell"
  keyHold: Holding a pad digit for a second
  doesHold: Show where that digit is, while you hold it
  keyUndo: "[Ctrl] [Z], [Ctrl] [Y]"
  doesUndo: "Undo, redo ([⌘] on a Mac)"
  doesSets: Show the sets that the selected cell’s runs can have
  doesCheck: "Check: mark the mistakes"
  doesHint: "Ask for a hint; [Enter] goes through it"
  doesPause: Pause or resume
  doesEscape: Close the hint, or drop the highlight

# Why the engine refuses a puzzle. A cause that is about one square follows `square`.
refusal:
  square: "Row {row}, column {col}: {cause}"
  across: Across
  down: Down
  unreadable: This cannot be read as a Kakuro. Paste one whole link, code or grid.
  malformed: The page and the game do not match. Load the page again.
  too-large: This is too much text. Paste one puzzle at a time.
  missing: There is no puzzle for that day.
  unmet: No such puzzle could be made. Try again, or choose another size.
  no-solution: This puzzle has no solution. Check its sums for a slip.
  too-hard: This puzzle is too open to be solved in time. Check its sums.
  busy: The server is busy.
  totalsDiffer: "This puzzle has no solution: the Across and Down totals differ by {difference}. One sum may be mistyped."
  several: "this cell can be {a} or {b}, so the puzzle has more than one solution."
  noPuzzle: There is no puzzle in this text. Paste a link, a code or a grid.
  twoPuzzles: This text has more than one puzzle. Paste one at a time.
  badCode: This link or code is incomplete or mistyped. Copy all of it, with its capitals as they are.
  otherKind: This is another kind of puzzle, not a Kakuro.
  penpa: This Penpa+ link holds only a drawing. Type the grid, or use a link from puzz.link.
  badSize: "A board of {cols}×{rows} cannot be opened. Each side must have from {least} to {most} squares."
  noWhiteCell: The grid has no white cell. Write a full stop for each.
  allGiven: Every digit is given, so there is nothing to fill.
  notACell: "this square cannot be read. Write a full stop for a white cell, # for a block, or 16\\7 for a Down sum and an Across sum."
  raggedRow: "the length of this row is {count}, but the grid’s width is {cols}."
  edgeCell: a white cell here has no room for its clue. Keep the first row and the first column for clues and blocks.
  longRun: "the {way} run has {count} cells, but there are only 9 digits."
  noRun: "the {way} sum {sum} has no white cell after it. The Down sum goes before the backslash."
  badSum: "the {way} run cannot total {sum}. Its sum must be from {low} to {high}."
  wrongTotal: "the {way} sum is {sum}, but its digits make {total}."
  twice: "{digit} is twice in the {way} run."
