// The tables and pictures among an author's words. prose.typ sets the words themselves.

#import "columns.typ": breaking-at, share-width, widest-word
#import "ornaments.typ": hairline

// How they look, unless `with-look` says otherwise.
#let plain-look = (
  // The face of a table's words and of a caption.
  labels: body => body,
  table-head: body => context block(width: 100%, inset: (y: 0.45em), stroke: (bottom: hairline + text.fill), strong(body)),
  // The stroke under each row. With `auto` it has the colour of the words.
  rule: auto,
  align: left,
  radius: 0pt,
  // The height of a picture that the width leaves room for.
  picture-height: 14em,
)

// Passages with other values for `plain-look`. They carry their look themselves, because an
// author's older copy of `own-words` would refuse it as an argument.
#let with-look(passages, ..look) = passages.map(it => (..it, look: plain-look + look.named()))

#let set-picture(name, caption, look) = layout(room => {
  let shape = measure(image(name))
  let width = calc.min(room.width, look.picture-height.to-absolute() * (shape.width / shape.height))
  // One that would fall just short of the text's width looks like a mistake.
  if width > 0.85 * room.width { width = room.width }
  block(width: 100%, breakable: false, align(look.align, {
    block(radius: look.radius, clip: look.radius > 0pt, below: 0.7em, image(name, width: width))
    if caption != none { (look.labels)(par(justify: false, caption)) }
  }))
})

// A table that is too wide for the page: each row is a list of its cells, beside their headings.
#let as-records(head, rows, rule, (heading-width, cell-width), gap) = for row in rows {
  let line((heading, cell)) = (breaking-at(heading-width, strong[#heading]), breaking-at(cell-width, cell))
  let lines = grid(columns: (heading-width, cell-width), column-gutter: gap, inset: (y: 0.4em), ..head.zip(row).map(line).flatten())
  block(width: 100%, spacing: 0pt, inset: (y: 0.4em), stroke: (bottom: rule), lines)
}

// `set-cell` sets the passages of one cell.
#let set-table(it, look, set-cell) = (look.labels)(layout(room => {
  set par(justify: false, leading: 0.55em)
  set text(hyphenate: false, number-type: "lining", number-width: "tabular")
  let (head, ..rows) = it.rows
  let (side, em) = (0.6 * text.size, text.size)
  let rule = if look.rule == auto { hairline + text.fill } else { look.rule }
  let cell(passages) = if passages.len() > 0 { set-cell(passages) }
  let words(passages) = passages.map(it => it.spans.map(span => span.text).join(default: "")).join(" ", default: "")
  let columns = range(head.len())

  // The widths that a cell needs for its longest word, and for all its words on one line.
  let needs(passages, style) = {
    if passages.any(it => it.kind == "picture") { return (4 * em, 9 * em) }
    let lines = words(passages).split("\n").map(line => measure(style(line)).width)
    (widest-word(words(passages), style), calc.max(..lines))
  }
  // The theme may space out a heading's letters, and a cell's words may be bold.
  let needed = columns.map(x => (head, ..rows).map(row => needs(row.at(x), strong)))
  let (least, most) = (0, 1).map(n => needed.map(cells => 1.04 * calc.max(..cells.map(it => it.at(n))) + 2 * side + 1pt))
  if rows.len() > 0 and least.map(it => calc.min(it, 11 * em)).sum() > room.width {
    let first = calc.min(0.45 * room.width, 1pt + calc.max(..head.map(it => needs(it, strong).last())))
    return as-records(head.map(cell), rows.map(row => row.map(cell)), rule, (first, room.width - first - em), em)
  }

  let widths = share-width(room.width, least, most)
  let cells(row) = columns.map(x => {
    let body = align((left: left, center: center, right: right).at(it.align.at(x)), cell(row.at(x)))
    if widths.at(x) < least.at(x) { breaking-at(widths.at(x) - 2 * side, body) } else { body }
  })
  // The headings stand over their columns, whatever space the theme leaves at their sides.
  let headings = (look.table-head)(layout(inner => {
    pad(x: (inner.width - room.width) / 2, grid(columns: widths, inset: (x: side), align: bottom, ..cells(head)))
  }))
  let header = grid.header(grid.cell(colspan: head.len(), inset: 0pt, stroke: none, headings))
  grid(
    columns: widths,
    inset: (x: side, y: 0.55em),
    stroke: (bottom: rule),
    ..if head.any(it => it.len() > 0) { (header,) } else { (grid.hline(stroke: rule),) },
    // A row stays on one page, unless it may be too long for one.
    ..rows.map(row => cells(row).map(grid.cell.with(breakable: row.any(it => words(it).len() > 80)))).flatten(),
  )
}))
