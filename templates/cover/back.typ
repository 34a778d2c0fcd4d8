// The back: the blurb, what is inside, a puzzle to try, the imprint and the barcode.

#import "../columns.typ": breaking-at, share-width, widest-word
#import "../markdown.typ": with-look
#import "../prose.typ": no-runt, own-words
#import "../scripts.typ": ideograph, whole-words
#import "logo.typ": logo-plate
#import "parts.typ": *

#let least-size = calc.max(cover.least-type * 1pt, 9.5pt)

#let caption(string) = text(0.84em, capitals(fill: colours.emphasis)(string))

#let tick = box(width: 0.8em, height: 0.7em, place(curve(
  stroke: (thickness: 0.15em, paint: colours.emphasis, cap: "round", join: "round"),
  curve.move((0.05em, 0.38em)),
  curve.line((0.3em, 0.64em)),
  curve.line((0.78em, 0.06em)),
)))

#let features = column(1.1em, caption(words.inside), grid(
  columns: (1.5em, 1fr),
  row-gutter: 0.95em,
  ..words.features.map(it => (tick, par(leading: 0.5em, if ideograph in it { whole-words(it, it) } else { no-runt(it) }))).flatten(),
))

// The least that the sample takes.
#let sample-width = if cover.sample != none { cover.sample.columns * cover.sample.least-cell * 1.13pt }

#let sample(size, width) = {
  let (columns, rows) = cover.sample
  let cell = calc.max(sample-width / columns, calc.min(2.3 * size, 0.45 * width / columns))
  let board = [#box(width: columns * cell, height: rows * cell)#label("board:sample")]
  column(0.9em, caption(words.try-one), box(fill: paper, inset: 0.45em, radius: theme.radius, board))
}

// The table of sections, so wide. Its type shrinks as far as `least-size` before a word is broken.
#let contents(width, least-size) = context {
  let rule = 0.75pt + colours.emphasis
  let columns = (("name", it => strong(as-typed(it))), ("levels", text), ("sizes", text), ("count", text))
  let columns = columns.zip(words.headings).map((((key, style), heading)) => {
    (heading: heading, style: style, values: words.sections.map(it => str(it.at(key))))
  })
  // A column of levels that would only repeat the names is left out.
  if words.sections.all(it => it.name.starts-with(it.levels)) { let _ = columns.remove(1) }
  let needed(width-of) = columns.map(it => 1pt + calc.max(width-of(it.heading, caption), ..it.values.map(value => width-of(value, it.style))))
  let (least, most) = (needed(widest-word), needed((string, style) => measure(style(string)).width))
  let gaps = columns.len() - 1
  let size = calc.max(least-size, 0.97 * text.size * (width / (least.sum() + gaps * 1.3 * text.size)))
  if size < 0.97 * text.size { return text(size, contents(width, size)) }
  let gap = calc.max(1.3 * text.size, calc.min(2 * text.size, (width - most.sum()) / gaps))
  let room = width - gaps * gap
  // Any spare room goes to the names.
  let widths = if most.sum() <= room { (room - most.slice(1).sum(), ..most.slice(1)) } else { share-width(room, least, most) }
  let cells = columns.zip(widths, least).map(((it, width, least)) => {
    (caption(it.heading), ..it.values.map(it.style)).map(cell => if width < least { breaking-at(width, cell) } else { cell })
  })
  grid(
    columns: widths.enumerate().map(((x, it)) => it + if x > 0 { gap } else { 0pt }),
    align: (x, _) => if x == gaps { right } else { left },
    inset: (x, _) => (y: 0.55em, left: if x > 0 { gap } else { 0pt }),
    stroke: (_, y) => (bottom: if y in (0, words.sections.len()) { rule }),
    ..array.zip(..cells).flatten(),
  )
}

// The blocks of the back at a size of type, with those of `extras` that the book has.
#let blocks(room, size, extras, centred) = {
  let has = name => name in extras
  let present(..parts) = parts.pos().filter(it => it != none)
  // On a wide back, the sample stands beside all the words.
  let is-wide = has("sample") and room.width > 1.3 * room.height
  let width = if is-wide { calc.min(0.56 * room.width, room.width - sample-width - 2.4 * size) } else { room.width }
  let head = if has("title") {
    let title = fitted(words.title, display(colours.emphasis), width - 4pt, 4.6 * size, 2.3 * size, optional: true, leading: 0.35em)
    align(if centred and not is-wide { center } else { left }, title)
  }
  let blurb = if has("blurb") {
    set text(font: cover.fonts.text, ..theme.text)
    set par(leading: 0.62em, spacing: 1.2em)
    let heading(level, body) = block(above: 1.4em, below: 0.9em, text(1.15em, colours.emphasis, strong(body)))
    set super(typographic: false, size: calc.max(0.7 * size, least-type))
    let rule = 0.75pt + colours.emphasis
    let table-head(body) = block(width: 100%, inset: (y: 0.45em), stroke: (bottom: rule), text(colours.emphasis, strong(body)))
    let look = (table-head: table-head, rule: rule, radius: theme.radius, picture-height: 8em, align: if centred { center } else { left })
    block(width: width, breaking-at(width - 5 * size, own-words(with-look(cover.blurb, ..look), title: heading)))
  }
  // Beside a wide sample, larger type would leave the list one word to a line.
  let list-size = if has("sample") { calc.min(size, calc.max(least-size, (room.width - sample-width - 2 * size) / 10)) } else { size }
  let (features, sample) = (if has("features") { features }, if has("sample") { sample(size, room.width * if is-wide { 0.8 } else { 1 }) })
  let beside(..parts) = if parts.pos().len() > 0 { grid(columns: (1fr, auto).slice(0, parts.pos().len()), gutter: 1.4em, ..parts) }
  let upper = if is-wide { (beside(column(1.7em, head, blurb, features), sample),) } else {
    (head, blurb, text(list-size, beside(..present(features, sample))))
  }
  present(..upper, if has("contents") { text(0.9em, contents(room.width, 0.9 * least-size)) }).map(it => block(width: room.width, text(size, it)))
}

#let imprint(width, height, ink, optional: false) = {
  let volume = if words.volume != none { words.volume-word + " " + words.volume }
  let name = if words.publisher != none { words.publisher } else { words.author }
  let series = if words.series != none { joined("  ·  ", words.series, volume) }
  let name = fitted(name, capitals(fill: ink), width, 36pt, sized(13), key: "publisher", optional: optional or words.publisher == none)
  // The series has what the name leaves, less room for its descenders.
  let left-over = height - measure(name).height - 10 * unit - 6pt
  column(10 * unit, name, fitted(series, plain(fill: ink, weight: 500), width, calc.min(36pt, left-over), sized(12), optional: true))
}

// The words in `room`, and below them, level with the barcode, the logo and the imprint in the colour `on-foot`.
#let back(room, on-foot: colours.text, centred: false) = context {
  let left-edge = back-face.x + margin(34)
  let right-edge = if cover.barcode-space { sheet.barcode.x - 12pt } else { right-of(room) }
  let beside = area(left-edge, sheet.barcode.y, right-edge, foot-of(sheet.barcode))
  let plate = logo-plate(calc.max(0.45 * beside.width, calc.min(beside.width, 80pt)), beside.height)
  if plate != none {
    within(beside, align(horizon, plate))
    beside = area(beside.x + measure(plate).width + 12pt, beside.y, right-edge, foot-of(beside))
  }
  if beside.width > 90pt { within(beside, align(horizon, imprint(beside.width, beside.height, on-foot, optional: plate != none))) }

  // A face with small lower-case letters is set larger.
  let x-height = measure(text(100pt, font: cover.fonts.text, top-edge: "x-height")[x]).height / 100pt
  let (least, most) = (least-size, sized(calc.clamp(7.4 / calc.max(x-height, 0.1), 13, 16)))
  let least-for-blurb = 8pt
  let used(size, extras) = blocks(room, size, extras, centred).map(it => measure(it).height + 1.7 * size).sum(default: 0pt) - 1.7 * size
  // What does not fit is left off, from the end. The author's own blurb never is.
  let extras = (
    blurb: cover.blurb.len() > 0,
    title: true,
    features: words.features.len() > 0,
    sample: cover.sample != none and room.width > 10 * least + sample-width,
    contents: words.sections.len() in range(2, 9) and room.width > 24 * least,
  ).pairs().filter(((_, has)) => has).map(((name, _)) => name)
  while extras.len() > int(cover.has-own-blurb) and used(least, extras) > room.height { let _ = extras.pop() }
  if used(least, extras) > room.height {
    least = least-for-blurb
    if used(least, extras) > room.height { return overflow("cover.blurb") }
  }
  let size = largest(most, least, size => used(size, extras) <= room.height)
  let spare = room.height - used(size, extras)
  let parts = blocks(room, size, extras, centred)
  let gap = calc.min(spare / (parts.len() + 1), 1.4 * size)
  at(room.x, room.y + (spare - gap * (parts.len() - 1)) / 3, stack(spacing: 1.7 * size + gap, ..parts))
}

#let barcode = if cover.barcode-space {
  within(sheet.barcode, [#box(width: 100%, height: 100%, fill: paper, if cover.barcode != none {
    let (isbn, module, height, bars, digits) = cover.barcode
    let (module, top) = (module * 1pt, 14pt)
    let (left, foot) = (11 * module + 0.5pt, top + height * module)
    set text(7.5pt, colours.black, font: "Noto Sans", weight: 400)
    at(0pt, 5.5pt, box(width: 2 * left + 95 * module, align(center)[ISBN #isbn]))
    for bar in bars {
      let (from, to) = (digit: (top, foot), guard: (top, foot + 5 * module), price: (top + 8pt, foot + 5 * module)).at(bar.kind)
      at(left + bar.start * module, from, rect(width: bar.width * module, height: to - from, fill: colours.black))
    }
    for it in digits {
      at(left + it.start * module, if it.kind == "price" { top } else { foot + 2pt }, box(width: 7 * module, align(center, str(it.digit))))
    }
  })<cover:barcode>])
}
