// The cover: back, spine and front on one sheet, with bleed all round.
// cover.json gives each area in points from the top left corner, and each colour as four inks.
#let cover = json("cover.json")
#let (sheet, words) = cover
#let ink(name) = cmyk(..cover.colours.at(name).map(share => share * 100%))
#let (background, accent, on-accent) = ("background", "accent", "on_accent").map(ink)
#let emphasis = ink("emphasis")
#let bleed = sheet.back.x * 1pt
// The design is drawn for 6 by 9 inches, where a unit is a point, and scales with the trim.
#let unit = calc.min(sheet.front.width / 432, sheet.front.height / 648) * 1pt
#let smallest = if words.large_print == none { 9pt } else { 16pt }
#let sized(units) = calc.max(units * unit, smallest)

#set document(title: words.title, author: if words.author == none { () } else { words.author })
#set page(width: sheet.width * 1pt, height: sheet.height * 1pt, margin: 0pt, fill: background)
#set text(font: cover.fonts.headings, lang: cover.language, fill: ink("text"), hyphenate: false)
#set block(spacing: 0pt)

#let within(area, inset: 0pt, body) = place(
  dx: area.x * 1pt,
  dy: area.y * 1pt,
  block(width: area.width * 1pt, height: area.height * 1pt, inset: inset, body),
)

// The largest size, from `most` down to `least`, at which `fits` holds.
#let largest(most, least, fits) = {
  let size = most
  while size > least and not fits(size) { size = calc.max(size * 0.96, least) }
  size
}

// Words as large as fit in a box, never broken inside a word.
#let fitted(string, width, height, most, ..style) = context {
  let at(size, string) = text(size, ..style, par(leading: 0.36em, string))
  let fits(size) = (
    string.split().all(word => measure(at(size, word)).width <= width)
      and measure(at(size, string), width: width).height <= height
  )
  let size = largest(calc.max(most, smallest), smallest, fits)
  // The narrowest column that needs no more lines evens their lengths.
  let lines = measure(at(size, string), width: width).height
  let widest = calc.max(..string.split().map(word => measure(at(size, word)).width))
  let column = width
  while column * 0.96 > widest and measure(at(size, string), width: column * 0.96).height <= lines {
    column *= 0.96
  }
  block(width: column, at(size, string))
}

// Clue cells, tone on tone. They run over the spine, so a fold that drifts does not show.
#let pattern = {
  let side = 54 * unit
  let (cols, rows) = (sheet.width, sheet.height).map(length => calc.ceil(length * 1pt / side))
  let corner(col, row) = (col * side, row * side)
  let steps = ()
  for row in range(rows) {
    for col in range(cols).filter(col => calc.rem(col * 2 + row * 3 + calc.quo(col, 3), 5) == 0) {
      steps += (
        curve.move(corner(col, row)),
        curve.line(corner(col + 1, row + 1)),
        curve.line(if calc.even(col) { corner(col, row + 1) } else { corner(col + 1, row) }),
        curve.close(mode: "straight"),
      )
    }
  }
  place(curve(fill: ink("pattern"), stroke: none, ..steps))
}

#let titles(width, height) = align(center, {
  if words.large_print != none {
    let flag = text(sized(15), on-accent, weight: "bold", tracking: 0.1em, upper(words.large_print))
    block(fill: accent, inset: (x: 14 * unit, y: 8 * unit), below: 18 * unit, flag)
  }
  fitted(words.title, width, height, 92 * unit, weight: "bold", tracking: -0.015em)
  if words.subtitle != none {
    v(22 * unit)
    fitted(words.subtitle, width, 44 * unit, 19 * unit, fill: emphasis)
  }
})

#let credit(width) = if words.author != none {
  align(center, fitted(words.author, width, 40 * unit, 17 * unit, weight: "bold"))
}

#let radius = 42 * unit
#let badge = context {
  let line(string, most) = {
    let at(size) = text(size, on-accent, weight: "bold", string)
    at(largest(most * unit, 7pt, size => measure(at(size)).width < 1.45 * radius))
  }
  let inner = stack(spacing: 5 * unit, line(str(words.count), 32), line(words.puzzles, 13.5))
  let disc = box.with(width: 2 * radius, height: 2 * radius, radius: radius)
  disc(fill: accent, stroke: 4 * unit + background, align(center + horizon, inner))
}

// One of the book's boards on a tilted card, as large as the room allows.
#let card = layout(room => {
  let (cols, rows) = cover.board
  let rim = 9 * unit
  let cell = calc.min((room.width - 60 * unit) / cols, (room.height - 70 * unit) / rows)
  if cell < 17pt { return }
  let board = [#box(width: cols * cell, height: rows * cell)#label("board:front")]
  block(width: 100%, height: 100%, align(center + horizon, rotate(-4deg, box({
    box(fill: cmyk(0%, 0%, 0%, 0%), inset: rim, radius: 3 * unit, board)
    // The badge sits on the first square, which never has a clue.
    place(top + left, dx: -radius, dy: -radius, rotate(-6deg, badge))
  }))))
})

#let front = within(sheet.front, inset: calc.max(38 * unit, 36pt), layout(room => grid(
  columns: 100%,
  rows: (auto, 1fr, auto),
  pad(top: 8 * unit, bottom: 10 * unit, titles(room.width, room.height * 0.2)),
  pad(left: 20 * unit, top: 20 * unit, card),
  align(center, stack(
    spacing: 16 * unit,
    {
      set text(emphasis, weight: "bold", tracking: 0.12em)
      fitted(upper(words.levels), room.width, 20 * unit, 15 * unit)
    },
    credit(room.width),
  )),
)))

#let front-with-art() = {
  let (width, height) = (sheet.front.width * 1pt + bleed, sheet.height * 1pt)
  place(dx: sheet.front.x * 1pt, image("cover-art", width: width, height: height, fit: "cover"))
  if not cover.art_has_title {
    within(sheet.front, inset: 36pt, layout(room => {
      let inner = room.width - 40 * unit
      let panel = block.with(width: 100%, fill: background, inset: 20 * unit)
      grid(
        columns: 100%,
        rows: (auto, 1fr, auto),
        panel(inset: (x: 20 * unit, y: 26 * unit), titles(inner, room.height * 0.16)),
        none,
        if words.author != none { panel(inset: 14 * unit, credit(inner)) },
      )
    }))
  }
}

// The spine reads downwards, and stays empty when it has no room for type of 7 pt.
#let spine = context if sheet.spine_words != none {
  let room = sheet.spine_words
  let line(with-author, size) = box({
    set text(size, top-edge: "bounds", bottom-edge: "bounds")
    text(weight: "bold", words.title.split().join(" "))
    if with-author { h(2.5em) + text(emphasis, words.author.split().join(" ")) }
  })
  let fits(with-author, size) = {
    let (width, height) = measure(line(with-author, size))
    width <= room.height * 1pt - 36pt and height <= room.width * 1pt
  }
  let with-author = words.author != none and fits(true, 7pt)
  if fits(with-author, 7pt) {
    let whole = line(with-author, largest(20pt, 7pt, fits.with(with-author)))
    let turned = rotate(90deg, box(width: room.height * 1pt, align(center, whole)))
    within(room, place(center + horizon, turned))
  }
}

#let contents = grid(
  columns: (1fr, auto, auto),
  align: (left, left, right),
  inset: (x, _) => (y: 0.7em, left: if x > 0 { 1.6em } else { 0pt }),
  stroke: (_, y) => (bottom: 0.75pt + accent, top: if y == 0 { 0.75pt + accent }),
  ..words.sections.map(it => (strong(it.name), it.size, text(emphasis, strong(str(it.count))))).flatten(),
)

#let back = {
  let above-barcode = (..sheet.back, height: sheet.barcode.y - sheet.back.y)
  within(above-barcode, inset: (x: 50 * unit, top: 56 * unit, bottom: 20 * unit), layout(room => {
    let body(size, with-contents) = block(width: room.width, {
      set text(size)
      set par(leading: 0.75em, spacing: 1.4em)
      fitted(words.title, room.width, 70 * unit, 28 * unit, fill: emphasis, weight: "bold")
      v(2em)
      for paragraph in words.blurb.split(regex("\n\s*\n")) { par(paragraph.split().join(" ")) }
      if with-contents { v(2em) + contents }
    })
    let fits(with-contents, size) = measure(body(size, with-contents)).height <= room.height
    let with-contents = words.sections.len() <= 8 and fits(true, sized(11))
    let whole = body(largest(sized(14), smallest, fits.with(with-contents)), with-contents)
    place(dy: calc.max(0pt, (room.height - measure(whole).height) / 2), whole)
  }))
}

#let barcode = if cover.barcode_space {
  let (paper, solid) = (cmyk(0%, 0%, 0%, 0%), cmyk(0%, 0%, 0%, 100%))
  within(sheet.barcode, [#box(width: 100%, height: 100%, fill: paper, if cover.barcode != none {
    let (isbn, digits, bars) = cover.barcode
    let module = 0.36mm
    let at(modules, y, body) = place(dx: 26pt + modules * module, dy: y, body)
    set text(8pt, solid, font: "Noto Sans")
    place(top + center, dy: 8pt)[ISBN #isbn]
    for bar in bars {
      let height = if bar.is_guard { 57pt } else { 51pt }
      at(bar.start, 19pt, rect(width: bar.width * module, height: height, fill: solid))
    }
    for (index, digit) in digits.enumerate() {
      let start = if index == 0 { -8 } else { 7 * index + if index < 7 { -4 } else { 1 } }
      at(start, 72pt, box(width: 7 * module, align(center, text(9pt, str(digit)))))
    }
  })<barcode>])
}

#pattern
#back
#barcode
#spine
#if cover.art { front-with-art() } else { front }
