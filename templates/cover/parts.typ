// What all the cover's layouts are made of. Functions that measure need a `context`.

#import "../prose.typ": as-typed
#import "../scripts.typ": ideographs, is-ideographic, whole-words, words-in
#import "logo.typ": art-plate
#let cover = json("../cover.json")
#import "../themes/" + cover.theme + ".typ": theme
#let words = cover.words

#let mapped(values, change) = values.pairs().map(((name, it)) => (name, change(it))).to-dict()
#let in-points(it) = if type(it) == dictionary { mapped(it, in-points) } else if it != none { it * 1pt }
#let sheet = in-points(cover.sheet)
#let as-colour(inks) = cmyk(..inks.map(share => share * 100%))
#let colours = mapped(cover.colours, as-colour)
#let paper = cmyk(0%, 0%, 0%, 0%)

// The designs are drawn for 6 by 9 inches, where a unit is a point, and scale with the trim.
#let unit = calc.min((sheet.front.width - sheet.hinge) / 432, sheet.front.height / 610)
#let least-type = 7pt
#let sized(units) = calc.max(units * unit, cover.least-type * 1pt)

// An area is a rectangle on the sheet: x, y, width and height.
#let area(x, y, right, bottom) = (x: x, y: y, width: right - x, height: bottom - y)
#let right-of(it) = it.x + it.width
#let foot-of(it) = it.y + it.height
#let inset(it, by) = area(it.x + by, it.y + by, right-of(it) - by, foot-of(it) - by)
#let between(it, top, foot) = (..it, y: top, height: foot - top)
#let at(x, y, body) = place(top + left, dx: x, dy: y, body)
#let within(it, ..style, body) = at(it.x, it.y, block(width: it.width, height: it.height, ..style, body))
#let centred-on(x, y, body) = at(x - 200pt, y - 200pt, block(width: 400pt, height: 400pt, place(center + horizon, body)))

// The front and the back, each less what the binding takes, and the front with its bleed.
#let front-face = area(sheet.front.x + calc.max(sheet.hinge, cover.spine-reach * 1pt), sheet.front.y, right-of(sheet.front), foot-of(sheet.front))
#let back-face = (..sheet.back, width: sheet.back.width - sheet.hinge)
#let front-sheet = area(sheet.front.x, 0pt, sheet.width, sheet.height)
#let overhang = 8 * calc.max(1pt, unit)
// A margin of so many units, or the printer's with room for letters that overhang.
#let margin(units) = calc.max(units * unit, sheet.front-words.y - sheet.front.y + overhang)

// Whether the spine is wide enough for words.
#let has-spine = sheet.spine.width >= 12pt

// The back's foot holds the barcode and the imprint. Its other words stay above that.
#let back-foot = area(0pt, sheet.barcode.y - 14pt, sheet.front.x, sheet.height)
#let back-room(side, below: 22) = {
  let room = inset(back-face, side)
  between(room, room.y + 6 * unit, back-foot.y - below * unit)
}

// Marks words that do not fit, so that the build refuses them by their key in the seed file.
#let overflow(key) = place[#box(width: 1pt, height: 1pt, place(line(length: 0pt)))#label("cover:overflow:" + key)]

// The largest size, from `most` down to `least`, at which `fits` holds.
#let largest(most, least, fits) = {
  let size = calc.max(most, least)
  while size > least and not fits(size) { size = calc.max(size * 0.93, least) }
  size
}

// Ways to set words.
#let plain(..style) = string => text(..style, as-typed(string))
#let capitals(..style) = string => text(weight: 700, tracking: 0.1em, ..style, upper(as-typed(string)))
#let display(colour, ..style) = string => text(
  font: cover.fonts.headings,
  fill: colour,
  stroke: if "title-pen" in theme and cover.fonts.headings.len() == 1 { (..theme.title-pen, paint: colour) },
  ..theme.title,
  ..style,
  if theme.capitals { upper(as-typed(string)) } else { as-typed(string) },
)

// Words as large as fit, in lines of even length, and never broken inside a word. Those that
// cannot fit are refused by their `key`, unless they are `optional`.
#let fitted(string, style, width, height, most, key: "title", optional: false, leading: 0.45em) = if string != none {
  let pieces = words-in(string)
  if pieces == () { return }
  let string = string.split().join(" ")
  // How far accents and ascenders rise above the capitals, in ems, and half of how far descenders
  // fall below the line.
  let beyond(..edge) = calc.max(0, (measure(text(100pt, ..edge, style(string))).height - measure(text(100pt, style(string))).height) / 100pt)
  let (rise, drop) = (beyond(top-edge: "bounds"), beyond(bottom-edge: "bounds") / 2)
  let leading = calc.max(leading.em, rise + 0.14, rise + 2 * drop + 0.12) * 1em
  // How far the ends of a line may stand out, in ems, which Typst cannot measure.
  let side = if pieces.any(piece => piece.first() in "Jj_ÎÏ" or piece.last() in "f_ÎÏ") { 0.08 } else { 0 }
  let set-at(size, string) = pad(x: side * size, text(size, par(leading: leading, whole-words(string, style(string)))))
  let tall(size, width) = measure(set-at(size, string), width: width).height + (rise + drop) * size
  let longest = pieces.sorted(key: piece => -piece.len()).slice(0, calc.min(5, pieces.len()))
  let ems = calc.max(0.1, ..longest.map(piece => measure(set-at(100pt, piece)).width / 99.5pt))
  let size = largest(calc.min(most, width / ems), least-type, size => tall(size, width) <= height)
  let (lines, column) = (tall(size, width), width)
  if lines > calc.max(height, 1.2 * size) or ems * size > width + 0.01pt { return if not optional { overflow(key) } }
  if lines > 1.5 * size {
    for step in (0.25, 0.12, 0.06, 0.03) {
      let narrower = column - step * width
      if narrower > ems * size and tall(size, narrower) <= lines { column = narrower }
    }
  }
  block(width: column, inset: (top: rise * size, bottom: drop * size), set-at(size, string))
}

// Words on one line, as large as fit.
#let one-line(string, style, width, most) = if string != none {
  let ems = measure(text(100pt, style(string))).width / 99.5pt
  box(text(calc.max(least-type, calc.min(most, width / ems)), style(string)))
}

// What is there, one below another.
#let column(spacing, ..parts) = stack(spacing: spacing, ..parts.pos().filter(part => part != none))
#let joined(separator, ..strings) = strings.pos().filter(it => it != none).join(separator)

// The title. The word Kakuro is by far the largest, as that is what a shopper looks for, and the
// number of puzzles is as large, on a badge.
#let title(width, height, colour, most: 110, main: auto) = {
  let leading = if theme.capitals { 0.2em } else { 0.3em }
  let fit(string, height, most) = fitted(string, display(colour), width, height, most, leading: leading)
  // A Japanese number keeps its counter, as in 100問.
  let all-words = words.title.matches(regex("カックロ|[^\\s" + ideographs + "]+問?"))
  let count = all-words.find(it => it.text.trim("問") == words.title-count)
  let large = (all-words.find(it => it.text == "カックロ" or "kakuro" in lower(it.text)), count).filter(it => it != none).sorted(key: it => it.start)
  if large == () { return fit(words.title, height, most * unit) }

  let share = if large.len() == 2 { 0.3 } else { 0.5 }
  if large.len() == 2 { height *= 1.35 }
  let badge(string) = {
    let (fill, ink) = (colours.accent, colours.on-accent)
    if colour == ink { (fill, ink) = (ink, fill) }
    let rim = 0.11 * calc.min(share * height, most * unit)
    let number = one-line(string, display(ink, number-type: "lining"), width - 4 * rim, 9 * rim)
    box(fill: fill, inset: (x: 1.6 * rim, y: 1.2 * rim), radius: if theme.radius > 0pt { 1.5 * rim } else { 0pt }, number)
  }
  let set-large = large.map(it => {
    if it == count { badge(it.text) } else if main == auto { fit(it.text, share * height, most * unit) } else { main(it.text) }
  })
  let heights = set-large.map(it => measure(it).height)
  let gap = calc.min(..heights) * (0.24 - 0.04 * large.len())
  // The other words share the room in proportion to the lines that they need, so that they all come
  // out at about the same size.
  let cuts = (0, ..large.map(it => (it.start, it.end)).flatten(), words.title.len())
  let others = cuts.chunks(2).map(((start, end)) => words.title.slice(start, end).trim())
  let lines(string) = calc.ceil(string.clusters().len() / 18)
  let all = others.map(lines).sum()
  let rest = calc.max(height - heights.sum() - (large.len() + 1) * gap, 0.13 * height * calc.min(all, 2))
  let set-other(string) = if string != "" { fit(string, rest * lines(string) / all, 0.4 * most * unit) }
  column(gap, ..others.map(set-other).zip((..set-large, none)).flatten())
}

#let count-line = if words.count != none { words.count + if not is-ideographic(cover.language) { " " } + words.puzzles }

// The author's picture, cut to fill an area. A logo stands whole in the middle of it instead.
#let art(it, radius: 0pt) = if cover.art-logo != none {
  let safe = inset(front-face, margin(34))
  let room = area(calc.max(it.x, safe.x), it.y, calc.min(right-of(it), right-of(safe)), calc.min(foot-of(it), foot-of(safe)))
  within(room, align(center + horizon, art-plate(cover.art-logo, 0.7 * room.width, 0.7 * room.height)))
} else { within(it, [#box(
  width: it.width,
  height: it.height,
  clip: true,
  radius: radius,
  image("../cover-art", width: it.width, height: it.height, fit: "cover"),
)<cover:art>]) }

// Whether words down to `y` can be read on the picture itself, which may then fill the front.
#let is-in-sky(y) = cover.sky != none and y <= cover.sky.depth * 1pt
// The colours for words down to `y`.
#let inks-above(y) = if is-in-sky(y) { mapped(colours, _ => as-colour(cover.sky.ink)) } else { colours }

// A number under or over its word, within a square of this side.
#let numeral(number, word, side, colour, word-first: false) = {
  let parts = (
    one-line(number, display(colour, number-type: "lining"), side, 0.78 * side),
    one-line(word, capitals(fill: colour, tracking: 0.05em), side, 0.2 * side),
  )
  align(center, column(0.11 * side, ..if word-first { parts.rev() } else { parts }))
}

#let volume(side, colour) = numeral(words.volume, words.volume-word, side, colour, word-first: true)

// Whether type of `size` at x and y would be under a badge, which has an `x`, a `y` and a `radius`.
#let is-under(x, y, size, badge) = calc.norm((x - badge.x).pt(), (y - badge.y).pt()) * 1pt < badge.radius + 0.3 * size

// The front's puzzle, as a picture. It is centred on x and y, and may run off the
// sheet: numbers are left out where the printer allows no words, and under `badges`.
// `square(it, col, row)` gives each square's shape, and its `digit`, `across` and `down` colours.
#let specimen(x, y, cell, square, angle: 0deg, under: none, weight: 700, badges: ()) = {
  let rows = cover.specimen
  let side = rows.len() * cell
  let is-safe(u, v, size) = {
    let (u, v, safe) = (u - side / 2, v - side / 2, inset(sheet.front-words, 0.75 * size))
    let (x, y) = (x + u * calc.cos(angle) - v * calc.sin(angle), y + u * calc.sin(angle) + v * calc.cos(angle))
    if badges.any(is-under.with(x, y, size)) { return false }
    size >= least-type and safe.x <= x and x <= right-of(safe) and safe.y <= y and y <= foot-of(safe)
  }
  let board = block(width: side, height: side, {
    set text(weight: weight, number-type: "lining")
    if under != none { place(center + horizon, under(side)) }
    for (row, squares) in rows.enumerate() {
      for (col, it) in squares.enumerate() {
        let (shape, ink) = square(it, col, row)
        at(col * cell, row * cell, shape)
        for (name, u, v, size) in (("digit", 0.5, 0.5, 0.62), ("across", 0.7, 0.28, 0.29), ("down", 0.3, 0.72, 0.29)) {
          // In a small cell, a sum takes more of it to reach the least size.
          let (u, v, size) = ((col + u) * cell, (row + v) * cell, calc.max(size * cell, calc.min(least-type, 0.4 * cell)))
          if it.at(name) != none and is-safe(u, v, size) { centred-on(u, v, text(size, ink, str(it.at(name)))) }
        }
      }
    }
  })
  at(x - side / 2, y - side / 2, rotate(angle, board))
}

#let has-sum(it) = it.across != none or it.down != none

// A ruled square of a specimen, with a diagonal if it has a sum.
#let ruled(it, cell, fill, stroke, diagonal) = {
  place(rect(width: cell, height: cell, fill: fill, stroke: stroke))
  if has-sum(it) { place(line(start: (cell, cell), end: (0pt, 0pt), stroke: diagonal)) }
}
