// Frame: a ruled label on patterned boards, with everything centred.

#import "parts.typ": *
#import "variety.typ": *

#let border = calc.max(26 * unit, margin(0) - 18 * unit)

// The corners of each shape in a pattern, in a square of side 1: the halves of clue cells, checks,
// lozenges or slanting stripes.
#let motif = pick(
  1,
  (((0, 0), (1, 0), (1, 1)),),
  (((0, 0), (0.5, 0), (0.5, 0.5), (0, 0.5)), ((0.5, 0.5), (1, 0.5), (1, 1), (0.5, 1))),
  (((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)),),
  (((0, 1), (1, 0), (1.5, 0), (0.5, 1)),),
)

// The pattern, tone on tone, over the whole sheet.
#let boards = {
  let side = pick(2, 13, 17, 22) * unit
  let outline(n, corners) = {
    let (first, ..rest) = corners.map(((x, y)) => ((n + x) * side, y * side))
    (curve.move(first), ..rest.map(curve.line), curve.close(mode: "straight"))
  }
  let shapes = range(-1, calc.ceil(sheet.width / side)).map(n => motif.map(outline.with(n)))
  let strip = curve(fill: colours.accent-shade, stroke: none, ..shapes.flatten())
  place(rect(width: sheet.width, height: sheet.height, fill: colours.accent))
  if not cover.art { for row in range(calc.ceil(sheet.height / side)) { at(0pt, row * side, strip) } }
}

#let panel(face) = {
  within(inset(face, border), fill: colours.background, none)
  within(inset(face, border + 6 * unit), stroke: calc.max(1pt, 1.8 * unit) + colours.emphasis, none)
  within(inset(face, border + 10 * unit), stroke: 0.75pt + colours.emphasis, none)
}

#let filled-in = pick(3, paper, colours.shade)
#let square(cell) = inside-only((it, col, row) => {
  let (rule, fill) = (0.75pt + colours.dark, if it.digit != none { filled-in } else if it.white { paper } else { colours.accent })
  let ink = if it.digit != none and filled-in != paper { colours.text } else if it.white { colours.dark } else { colours.on-accent }
  (ruled(it, cell, fill, rule, 0.75pt + colours.on-accent), ink)
})

#let front() = {
  // The spine has the colour of the boards, so the label stays in the middle of the whole front.
  let front-face = (..sheet.front, x: sheet.front.x + sheet.hinge, width: sheet.front.width - sheet.hinge)
  if cover.front-only { boards }
  panel(front-face)
  let room = inset(front-face, border + 30 * unit)
  let spaced = capitals.with(weight: 600, tracking: 0.14em, number-type: "lining")
  let lines(spacing, ..parts) = block(width: room.width, align(center, column(spacing * unit, ..parts)))
  // The title is bold, and reversed out of a solid band, so that it can be read in a thumbnail.
  let name = context title(room.width, room.height * 0.27, colours.on-accent, most: 100)
  let on-band = lines(
    18,
    fitted(words.series, spaced(fill: colours.on-accent), room.width, 26 * unit, sized(12), key: "series"),
    if theme.title.at("weight", default: 400) == 400 { strong(name) } else { name },
  )
  let head = lines(
    19,
    pad(bottom: 22 * unit, on-band),
    fitted(words.subtitle, plain(style: "italic"), room.width, room.height * 0.08, sized(18), key: "subtitle"),
    if words.volume != none {
      let rule = line(length: 0.16 * room.width, stroke: 0.75pt + colours.emphasis)
      let style = spaced(fill: colours.emphasis, tracking: 0.08em)
      let number = one-line(words.volume-word + " " + words.volume, style, 0.6 * room.width, sized(27))
      grid(columns: 3, gutter: 10 * unit, align: horizon, rule, number, rule)
    } else if not is-shaped { (theme.ornament)(12 * unit, colours.emphasis) },
  )
  let foot = lines(
    14,
    fitted(joined("  ·  ", count-line, words.levels), spaced(fill: colours.emphasis), room.width, 0.04 * room.height, sized(14)),
    fitted(words.large-print, spaced(), room.width, 0.04 * room.height, sized(20)),
    fitted(words.author, plain(), room.width, 0.06 * room.height, sized(21), key: "author"),
  )
  let (top, foot-top) = (room.y + 8 * unit, foot-of(room) - measure(foot).height - 2 * unit)
  let band = inset(front-face, border + 14 * unit)
  within(between(band, band.y, top + measure(on-band).height + 22 * unit), fill: colours.accent, none)
  at(room.x, top, head)
  at(room.x, foot-top, foot)
  let middle = between(room, top + measure(head).height + 22 * unit, foot-top - 22 * unit)
  if cover.art {
    art(middle)
    if cover.art-logo == none { within(middle, stroke: 0.75pt + colours.emphasis, none) }
  } else {
    let cell = calc.min(middle.height, if is-shaped { 1 } else { 0.86 } * middle.width) / cover.specimen.len()
    let under = _ => backing(cell, calc.max(1pt, 1.5 * unit), colours.dark)
    specimen(middle.x + middle.width / 2, middle.y + middle.height / 2, cell, square(cell), under: under, weight: 600)
  }
}

#let back(contents) = {
  boards
  panel(between(back-face, back-face.y, back-foot.y + border))
  contents(back-room(border + 28 * unit, below: 28), on-foot: colours.on-accent, centred: true)
}
#let spine = (ground: colours.accent, ink: colours.on-accent, chip: colours.background, on-chip: colours.text)
