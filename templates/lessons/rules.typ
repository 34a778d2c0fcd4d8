// The rules.

#import "../style.typ": *
#import "paging.typ": filling-pages, is-page-short, part
#import "topic.typ": between, cell

#let lessons = json("../lessons.json")
#let runs = lessons.runs

#let arrow(angle) = rotate(angle, reflow: true, polygon(fill: ink, (0em, 0em), (0.6em, 0.3em), (0em, 0.6em)))

#let clue-picture(more: 0pt) = {
  let side = more + calc.max(body-size * if area.tight { 3.2 } else { 5 }, lessons.rules.clue.least-cell * 1pt)
  set par(justify: false)
  show: sans.with(size: caption-size, weight: "bold")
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
  let cell = calc.min(cell, (room.height - 1.6 * body-size) / blank.rows, room.width * 0.42 / blank.columns)
  if cell >= blank.least-cell * 1pt {
    pad(top: 1.6 * body-size, grid(
      columns: (1fr, auto, 1fr),
      gutter: 1.2em,
      align: (right, horizon, left),
      board(blank, cell), arrow(0deg), board(solved, cell),
    ))
  }
}))

#let rules(ending: none) = {
  let say = words.rules
  let lengths = if runs.shortest == runs.longest { say.one-length } else { say.lengths }
  let title(key) = heading(level: 2, say.at(key + "-title"))
  let is-wide = prose-width >= 24 * body-size
  let clues(more) = {
    heading(say.title)
    par(no-runt(say.digits + if lessons.rules.has-givens { " " + say.givens } + if lessons.rules.has-secret { " " + say.secret }))
    title("clues")
    if is-wide {
      grid(columns: (1fr, auto), gutter: 2em, par(justify: false, no-runt(say.clues)), clue-picture())
    } else {
      par(no-runt(say.clues))
      align(center, block(spacing: 1.2em, clue-picture(more: more)))
    }
  }
  let repeats = {
    title("runs")
    par(no-runt(say.runs))
    block(sticky: true, above: 1.05em, par(no-runt(say.repeats)))
    align(center, block(spacing: 1.2em, diagram(lessons.rules.row, cell, width: prose-width)))
  }
  let sizes = if runs.shortest != none {
    let size = fill-in(say.size, size: lessons.rules.size.map(str).join("×"))
    par(fill-in(lengths, shortest: runs.shortest, longest: runs.longest) + " " + size)
  }
  let solved = title("solved") + par(no-runt(say.solved))
  if is-page-short {
    filling-pages((none,), evenly: false, _ => {
      let last = (..part(solved + ending), alone: () => (between(solved, lessons.solved, ending),))
      ((..part(clues(0pt)), grows: if is-wide { 0pt } else { 0.18 * prose-width }, body: clues), part(repeats + sizes), last)
    })
  } else {
    clues(0pt) + repeats + sizes + solved + ending + before-and-after() + pagebreak(weak: true)
  }
}
