// The rules, the combination tables and the lessons. They run on from page to page.

#import "style.typ": *

#let lessons = json("lessons.json")
#let runs = lessons.runs
// The cell of a diagram.
#let cell = calc.min(body-size * 2.3, 26pt)

// A paragraph that stays with what follows it. In large print that would leave pages half empty.
#let introduction(body) = block(sticky: not book.large-print, par(body))

// Keeps a diagram and its words on one page, unless they need more than a page.
#let together(body) = context {
  let is-long = measure(body, width: prose-width).height > area-height
  block(width: 100%, breakable: is-long, spacing: 2em, body)
}

// A diagram with its words: side by side if that leaves the words room, or else above them.
// The `lead` joins the words if they have `roomy` ems, and otherwise runs across the top.
#let illustrated(it, title, body, lead: none, cell: cell, roomy: 21) = {
  let width = it.columns * calc.max(cell, it.least-cell * 1pt)
  let title = heading(level: 2, title)
  let beside = (prose-width - width) / body-size
  // The words start level with the grid, under its column labels.
  let drop = calc.fract(it.rows) * width / it.columns
  let pair(words) = {
    set par(justify: false)
    grid(columns: (width, 1fr), gutter: 1.3em, diagram(it, cell), pad(top: drop, words))
  }
  let lead = if lead != none { par(lead) }
  together(if beside < 11.5 {
    // On a line of its own, it has room to be larger.
    title + lead + align(center, diagram(it, cell * 1.3, width: prose-width)) + body
  } else if lead == none or (beside >= roomy and not book.large-print) {
    pair(title + lead + body)
  } else {
    title + lead + pair(body)
  })
}

#let arrow(angle) = rotate(angle, reflow: true, polygon(fill: ink, (0em, 0em), (0.6em, 0.3em), (0em, 0.6em)))

#let clue-picture() = {
  let side = calc.max(body-size * if book.large-print { 3.6 } else { 5 }, lessons.rules.clue.least-cell * 1pt)
  set par(justify: false)
  set text(font: book.fonts.headings, size: caption-size, weight: "bold", hyphenate: false)
  let across = pad(top: side * 0.25, stack(dir: ltr, spacing: 0.45em, arrow(0deg), words.rules.across))
  let down = pad(left: side * 0.25, stack(dir: ltr, spacing: 0.45em, arrow(90deg), words.rules.down))
  block(breakable: false, grid(
    columns: (side, auto),
    gutter: 0.6em,
    align: left,
    board(lessons.rules.clue, side), across,
    grid.cell(colspan: 2, down),
  ))
}

// A puzzle beside its solution, if the rest of the page has room for them.
#let before-and-after() = block(height: 1fr, above: 0pt, layout(room => {
  let (blank, solved) = (lessons.blank, lessons.solved)
  let cell = calc.min(cell * 1.2, (room.height - 1.6 * body-size) / blank.rows, room.width * 0.42 / blank.columns)
  if cell >= blank.least-cell * 1pt {
    pad(top: 1.6 * body-size, grid(
      columns: (1fr, auto, 1fr),
      gutter: 1.2em,
      align: (right, horizon, left),
      board(blank, cell), arrow(0deg), board(solved, cell),
    ))
  }
}))

#let rules() = {
  let say = words.rules
  let lengths = if runs.shortest == runs.longest { say.one-length } else { say.lengths }
  let title(key) = heading(level: 2, say.at(key + "-title"))
  chapter(say.title)
  par(say.digits)
  title("clues")
  if prose-width >= 24 * body-size {
    grid(columns: (1fr, auto), gutter: 2em, par(justify: false, say.clues), clue-picture())
  } else {
    par(say.clues)
    align(center, block(spacing: 1.4em, clue-picture()))
  }
  title("runs")
  par(say.runs)
  block(sticky: true, above: 1.05em, par(say.repeats))
  align(center, block(spacing: 1.3em, diagram(lessons.rules.row, cell * 1.15, width: prose-width)))
  if runs.shortest != none {
    par(fill-in(lengths, shortest: runs.shortest, longest: runs.longest))
  }
  title("solved")
  par(say.solved)
  // The tables are easier to use on a page of their own. Large print needs several in any case.
  if not book.large-print {
    before-and-after()
    pagebreak(weak: true)
  }
}

// A card for each length of run, as many to a row as fit.
#let combination-table(title, groups) = if groups.len() > 0 {
  heading(level: 2, title)
  set text(font: book.fonts.headings, size: scaled(0.84))
  set par(justify: false)
  let card(group) = block(breakable: false, grid(
    columns: (2.3em, 1fr),
    inset: (y: 0.3em, x: 0.4em),
    align: (right, left),
    grid.cell(colspan: 2, align: left, fill: tint, inset: 0.4em, strong(fill-in(words.tables.cells, count: group.cells))),
    ..group.sums.map(it => (
      strong(str(it.sum)),
      it.sets.map(digits => box(digits.map(str).join(" "))).join(h(0.5em) + words.tables.either + h(0.5em)),
    )).flatten(),
    grid.hline(stroke: hairline + ink),
  ))
  let widest = groups.last()
  let card-ems = widest.sums.first().sets.len() * (0.83 * widest.cells + 2.94) - 0.1
  let fitting = calc.clamp(calc.floor(prose-width / scaled(0.84) / (card-ems + 0.8)), 1, 5)
  let columns = calc.ceil(groups.len() / calc.ceil(groups.len() / fitting))
  let row(cells) = block(breakable: false, spacing: 1em, grid(columns: (1fr,) * columns, gutter: 0.8em, ..cells))
  // Cards for long runs differ in height, and would leave holes in their rows.
  if columns in (2, 3) and groups.len() >= 6 and not book.large-print {
    let stacks = groups.chunks(calc.ceil(groups.len() / columns))
    row(stacks.map(it => stack(spacing: 0.8em, ..it.map(card))))
  } else {
    for it in groups.chunks(columns) { row(it.map(card)) }
  }
}

#let tables() = {
  let say = words.tables
  chapter(say.title)
  introduction(say.intro)
  combination-table(say.one-set, runs.one-set)
  combination-table(say.two-sets, runs.two-sets)
  heading(level: 2, say.working-title)
  par(say.working)
}

#let how-to-solve() = {
  let say = words.moves
  chapter(say.title)
  introduction(say.intro)
  // The full tables run over onto this page, and leave less room.
  let cell = cell * if runs.one-set.len() > 6 and prose-width < 35 * body-size { 1 } else { 1.35 }
  for (index, it) in lessons.moves.enumerate() {
    let key = ("first", "second", "third").at(index)
    let title = [#(index + 1). #say.at(key + "-title")]
    illustrated(it, title, par(say.at(key)), cell: cell)
  }
}

#let worked-example(it) = {
  let say = words.example
  let step(it, title, lead) = {
    illustrated(it.board, fill-in(title, number: it.number), par(it.reason), lead: lead, cell: cell * 0.91, roomy: 0)
  }
  chapter(say.title)
  introduction(fill-in(say.intro, steps: it.steps) + " " + words.moves.names)
  step(it.opening, say.opening-title, say.opening)
  step(it.crossing, say.crossing-title, say.crossing)
  illustrated(lessons.solved, say.solution-title, par(fill-in(say.solution, steps: it.steps)), cell: cell * 0.91)
}

#let techniques() = {
  let say = words.techniques
  chapter(say.title)
  introduction(say.intro + if not book.parts.example { " " + words.moves.names })
  for it in lessons.techniques {
    let source = if it.puzzle == none { say.here } else { fill-in(say.in-puzzle, number: it.puzzle) }
    illustrated(it.board, it.technique, lead: it.summary, par[#strong(source) #it.reason])
  }
}

#let how-to-play() = {
  let body = {
    if book.parts.rules { rules() }
    if book.parts.tables and runs.one-set.len() > 0 { tables() }
    if book.parts.how-to-solve { how-to-solve() }
    if book.parts.example and lessons.example != none { worked-example(lessons.example) }
    if lessons.techniques.len() > 0 { techniques() }
  }
  if body != none {
    start-on-right()
    prose(if area.bound { words.rules.running-head }, {
      set par(justify: not book.large-print)
      body
    })
  }
}
