// The pages that open a section and the answers.

#import "style.typ": *
#import "footer.typ": page-footer
#import "lessons.typ": has-lesson, section-lesson

#let say = words.opener
#let own-openings = json("own-pages.json").sections

#let range-of(it) = if book.parts.numbers {
  let phrase = if it.first == it.last { words.puzzles.number } else { words.puzzles.range }
  fill-in(phrase, number: it.first, first: it.first, last: it.last)
}

// What the contents add to a section's title.
#let detail-of(it) = metadata((range: range-of(it), months: it.months))

#let masthead(title, number, facts, is-section) = {
  let size = calc.max(display(2.6), area-width / if area.tight { 13 } else { 10.5 })
  // If there is only one section, its title need not match any others, so a short one, such as a
  // year, is set larger.
  let growth = if number == none and is-section and title.clusters().len() <= 6 { 1.6 } else { 1 }
  block(width: 100%, breakable: false, below: 2 * body-size, (theme.masthead)(
    title: block(spacing: 0pt, fitted(title, size * growth, area-height * 0.2, width: area-width - size * theme.title-inset)),
    // A tight page has no room to spare for it.
    number: if number != none and not area.tight { title-text(str(number)) },
    numbered: number,
    facts: if facts != none { par(justify: false, sans(size: scaled(1.05), facts)) },
    size: size,
    width: area-width,
  ))
}

// A right-hand page with the theme's masthead. `body` may run on to more pages. If it needs to know
// how much room it has, pass a function, which is given the masthead.
#let opener(title, body, number: none, facts: none, detail: none) = {
  start-on-right()
  set page(footer: context marginal(folio(here().page())), foreground: page-footer)
  listed(as-typed(title), detail: detail)
  let head = masthead(title, number, facts, detail != none)
  head
  set par(justify: theme.justify and not area.plain-type)
  if type(body) == function { body(head) } else { body }
}

// A panel of runs that have only one set of digits, `per-row` to a row. It is `none` if their cells
// would be too small to read.
#let known-sums(sums, per-row, least-cell) = {
  let (gap, rows) = (1.5 * body-size, sums.chunks(per-row))
  let widths = range(rows.first().len()).map(n => calc.max(..rows.map(row => row.at(n, default: row.first()).columns)))
  let cell = calc.min(3.6 * body-size, (area-width - 2.6 * body-size - gap * (widths.len() - 1)) / widths.sum())
  if cell >= calc.max(least-cell, ..sums.map(it => it.least-cell * 1pt)) {
    panel({
      set align(theme.align)
      set par(justify: false)
      block(below: 0.9em, sans(size: scaled(1.1), ..theme.subhead, say.sums-title))
      block(width: calc.min(33 * body-size, area-width - 2.6 * body-size), no-runt(say.sums))
      let columns = widths.map(width => if theme.align == left { width * 1fr } else { auto })
      block(above: 1.3em, grid(columns: columns, gutter: gap, align: left, ..sums.map(it => board(it, cell))))
    })
  }
}

// Rows of numbers, `pitch` apart, as one paragraph: a box for each would be slow.
#let number-rows(rows, pitch, row-pitch, size) = context {
  set text(size: size, number-width: "tabular", number-type: "lining", top-edge: 0.7em, bottom-edge: 0em)
  let digit = measure(text(size: size, number-width: "tabular", number-type: "lining")[0]).width
  // Tighten each number's digits, so that there is more space between neighbouring numbers.
  let tracking = -0.07 * size
  set text(tracking: tracking)
  let cell(it) = {
    let spare = (pitch - it.len() * digit - calc.max(0, it.len() - 1) * tracking) / 2
    h(spare) + it + h(spare)
  }
  // The lines are given room to spare, so that rounding never breaks one.
  block(width: pitch * rows.first().len() + 0.5pt, align(left, par(
    justify: false,
    leading: row-pitch - 0.7 * size,
    rows.map(row => row.map(cell).join()).join(linebreak()),
  )))
}

// A box to tick for each puzzle, so many to a row.
#let tick-pitch(columns) = calc.min(area-width / columns, if area.tight { 2.4 } else { 3.4 } * caption-size)
#let tick-boxes(first, last, columns) = {
  // Rows that would fall just short of the text's width are stretched to it.
  let pitch = if area-width / columns <= 7 * caption-size { area-width / columns } else { 5 * caption-size }
  let row-pitch = tick-pitch(columns)
  let rows = range(first, last + 1).map(str).chunks(columns)
  let corners = range(last - first + 1).map(n => (calc.rem(n, columns) * pitch + 1.5pt, calc.quo(n, columns) * row-pitch + 1.5pt))
  let (width, height) = (pitch - 3pt, row-pitch - 3pt)
  // A round theme's are dabs of a round pen.
  let dab((x, y)) = (curve.move((x + height / 2, y + height / 2)), curve.line((x + width - height / 2 + 0.1pt, y + height / 2)))
  let outline((x, y)) = {
    let (far, low) = (x + width, y + height)
    (curve.move((x, y)), curve.line((far, y)), curve.line((far, low)), curve.line((x, low)), curve.close(mode: "straight"))
  }
  let (shape, pen) = if theme.radius > 0pt { (dab, (paint: pale, thickness: height, cap: "round")) } else { (outline, 1pt + tint) }
  block(width: rows.first().len() * pitch, height: rows.len() * row-pitch, {
    place(top + left, curve(stroke: pen, ..corners.map(shape).flatten()))
    place(top + left, dy: (row-pitch - 0.7 * caption-size) / 2, number-rows(rows, pitch, row-pitch, caption-size))
  })
}

// The section's days, to be ringed as they are solved, with so many months to a row. Fewer and
// wider months have larger figures, further apart.
#let least-day = calc.max(area.least-type * 1pt, calc.min(caption-size * 0.9, area-width / 48))
#let month-gap = 1.2 * least-day
#let weeks-of(month) = calc.ceil((month.first-weekday + month.last - month.first + 1) / 7)
#let calendar-scale(months, columns, stretch: 1) = {
  let pitch = (area-width - month-gap * (columns - 1)) / columns / 7
  let size = clamp(pitch / 2.4, least-day, body-size)
  let week = calc.max(1.45 * size, stretch * calc.min(0.62 * pitch, 22pt))
  let heights = months.chunks(columns).map(row => (1.75 + calc.max(..row.map(weeks-of))) * week)
  (pitch: pitch, size: size, week: week, heights: heights)
}
#let calendar-month(it, (pitch, size, week)) = block(width: 7 * pitch, {
  let days = ("",) * it.first-weekday + range(it.last - it.first + 1).map(n => str(it.first-day + n))
  set text(size: size)
  place(top + left, block(width: 100%, inset: (bottom: 0.4em), stroke: (bottom: theme.leader), align(theme.align, strong(it.name))))
  place(top + left, dy: 1.15 * week, grid(columns: (pitch,) * 7, align: center, ..words.dates.initials.split().map(strong)))
  place(top + left, dy: 2.15 * week, number-rows((days + ("",) * 6).chunks(7, exact: true), pitch, week, size))
})
#let calendar(months, columns, stretch) = {
  let (heights, ..scale) = calendar-scale(months, columns, stretch: stretch)
  grid(columns: calc.min(columns, months.len()), rows: heights, column-gutter: month-gap, row-gutter: scale.week, align: top, ..months.map(it => calendar-month(it, scale)))
}

// The ways to set a record of progress, the best first. Each is its number of columns, how far its
// rows are stretched, and its height.
#let record-sizes(it) = if it.is-daily {
  let count = it.months.len()
  let choices = if count == 1 { (1,) } else if count in (2, 4) { (2, 4, 3) } else { (3, 4, 2) }
  let fitting = choices.filter(columns => columns * (10.3 * least-day + month-gap) - month-gap <= area-width)
  let height(scale) = scale.heights.intersperse(scale.week).sum()
  // A lone month spans the page, with its weeks closer if need be, and is headed by the record's title.
  let (stretches, saved) = if count == 1 { ((1, 0.8, 0.6), 2 * caption-size) } else { ((1,), 0pt) }
  for columns in fitting {
    stretches.map(stretch => (columns, stretch, height(calendar-scale(it.months, columns, stretch: stretch)) - saved))
  } + ()
} else {
  let count = it.last - it.first + 1
  let most = calc.max(1, calc.floor(area-width / caption-size / calc.max(2.4, 0.62 * str(it.last).len() + 0.8)))
  // Many boxes are easiest to find in tens. A few look best in even rows.
  let even(most) = calc.ceil(count / calc.ceil(count / most))
  let choices = if count < 50 and calc.rem(count, 10) != 0 { (calc.min(most, 14), most).map(even) } else if most < 10 { (5,) } else { (10, 15, 20) }
  choices.filter(columns => columns <= most).map(columns => (columns, 1, calc.ceil(count / columns) * tick-pitch(columns)))
}

#let record-title(is-daily) = sans(size: caption-size, weight: 700, if is-daily { say.calendar } else { say.progress })
#let record(it, columns, stretch) = labels(align(theme.align, {
  if it.is-daily and it.months.len() == 1 { calendar(((..it.months.first(), name: say.calendar),), 1, stretch) } else {
    let body = if it.is-daily { calendar(it.months, columns, stretch) } else { tick-boxes(it.first, it.last, columns) }
    stack(spacing: 1.1 * caption-size, record-title(it.is-daily), body)
  }
}))

// How many sums to show, how many to a row, and the least cell; the best first.
#let sum-layouts = ((4, 4, 2.6 * body-size), (4, 2, 0pt), (4, 4, 2.2 * body-size), (2, 2, 0pt), (2, 1, 0pt))

// What `room` has space for: the largest panel of sums that leaves some for a record of progress.
// Where only one of them fits, a dated book keeps its calendar, and any other its sums.
#let extras(it, sums, room) = {
  let gap = 1.8 * body-size
  let has-record = if it.is-daily { book.parts.dates } else { book.parts.numbers }
  let sizes = if has-record and measure(record-title(it.is-daily)).width < area-width { record-sizes(it) } else { () }
  let record-in(height) = sizes.find(size => size.last() + gap + 2 * caption-size <= height)
  let (panel, left-over) = (none, room.height)
  for (count, per-row, least-cell) in if sums.len() > 0 { sum-layouts } else { () } {
    let body = known-sums(sums.slice(0, calc.min(count, sums.len())), per-row, least-cell)
    if body == none { continue }
    let rest = room.height - gap - measure(body, width: area-width).height
    let may-stand-alone = panel == none and rest >= 0pt and not (it.is-daily and record-in(room.height) != none)
    if record-in(rest) != none or may-stand-alone { (panel, left-over) = (body, rest) }
    if record-in(rest) != none { break }
  }
  let size = record-in(left-over)
  let spare = left-over - if size == none { 0pt } else { size.last() + gap + 2 * caption-size }
  block(width: 100%, height: room.height, {
    place(top + left, dy: 0.7 * gap + calc.min(spare / 3, 1.3 * gap), block(width: 100%, panel))
    if size != none {
      let (columns, stretch, height) = size
      // A calendar that has the page to itself spreads over it.
      let is-alone = it.is-daily and panel == none
      let body = record(it, columns, stretch * if is-alone { calc.min(1.7, 1 + 0.8 * (spare / height)) } else { 1 })
      place(left + if is-alone { horizon } else { bottom }, dy: if is-alone { 0.4 * gap } else { -0.4 * caption-size }, block(width: 100%, body))
    }
  })
}

// How to read a puzzle's caption, said once in the book.
#let key(it) = {
  let rating = calc.quo(it.ratings.sum() + 1, 2)
  let meter = box(baseline: 0.05em, (theme.rating)(rating, 0.85 * body-size))
  let (before, after) = fill-in(say.rating, rating: rating).split("{meter}")
  // The rules explain sizes, if the book has them.
  let size = if not book.parts.rules { " " + fill-in(say.size, size: it.size) }
  let meaning = if book.parts.rating { before + meter + sym.wj + after.replace(" ", "\u{a0}") }
  let said = meaning + size + if book.has-codes { " " + say.codes }
  if said != none { par(said) }
}

// A section's numbers and months, without page numbers. Those change after the first run of the
// templates, and Typst would then have to set the record again.
#let days-of(it) = (
  first: it.first,
  last: it.last,
  is-daily: it.is-daily,
  months: it.months.map(month => (..month, page: none, answer-page: none)),
)

#let section-opener(it, count) = {
  let (own, has-lesson) = (own-openings.at(it.index), has-lesson(it.index))
  let has-own = own.picture != none or own.markup != none or own.words.len() > 0
  let facts = (range-of(it), ..it.facts).filter(fact => fact != none).map(fact => box(breaking(as-typed(fact))))
  let facts = facts.chunks(if facts.len() > 3 { 2 } else { 3 }).map(line => line.join(" · ")).join(linebreak())
  opener(it.title, number: if count > 1 { it.index + 1 }, facts: facts, detail: detail-of(it), head => {
    let narrow(body) = align(theme.align, block(width: prose-width, align(left, body)))
    let opening = narrow({
      if has-own { own-content((..own, opens: true), 0.34, above: head) }
      // A long calendar needs the room.
      let is-long = it.is-daily and it.months.len() > 6
      if not has-lesson and not has-own and not is-long and it.level != none { par(no-runt(words.sections.at(it.level))) }
      if it.index == 0 { key(it) }
    })
    opening
    if has-lesson { narrow(section-lesson(it.index, above: head + opening)) }
    block(height: 1fr, width: 100%, above: 0pt, layout(extras.with(days-of(it), if has-lesson { () } else { it.sums })))
  })
}
