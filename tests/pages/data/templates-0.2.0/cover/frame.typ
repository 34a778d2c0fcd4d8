// Template format 2.
// Frame: a ruled label on patterned boards, with everything centred.

#import "parts.typ": *

#let border = calc.max(26 * unit, margin(0) - 18 * unit)

// The halves of clue cells, tone on tone, over the whole sheet.
#let boards = {
  let side = 13 * unit
  let teeth = range(1, calc.ceil(sheet.width / side) + 1).map(n => (curve.line((n * side, side)), curve.line((n * side, 0pt))))
  let strip = curve(fill: colours.accent-shade, stroke: none, ..teeth.flatten(), curve.close(mode: "straight"))
  place(rect(width: sheet.width, height: sheet.height, fill: colours.accent))
  if not cover.art { for row in range(calc.ceil(sheet.height / side)) { at(0pt, row * side, strip) } }
}

#let panel(face) = {
  within(inset(face, border), fill: colours.background, none)
  within(inset(face, border + 6 * unit), stroke: calc.max(1pt, 1.8 * unit) + colours.emphasis, none)
  within(inset(face, border + 10 * unit), stroke: 0.75pt + colours.emphasis, none)
}

#let square(cell) = (it, col, row) => {
  let (rule, fill) = (0.75pt + colours.dark, if it.white { paper } else { colours.accent })
  (ruled(it, cell, fill, rule, 0.75pt + colours.on-accent), if it.white { colours.dark } else { colours.on-accent })
}

#let front() = {
  if cover.front-only { boards }
  panel(front-face)
  let room = inset(front-face, border + 30 * unit)
  let spaced = capitals.with(weight: 600, tracking: 0.14em, number-type: "lining")
  let lines(spacing, ..parts) = block(width: room.width, align(center, column(spacing * unit, ..parts)))
  let head = lines(
    21,
    fitted(words.series, spaced(fill: colours.emphasis), room.width, 26 * unit, sized(12), key: "series"),
    title(room.width, room.height * 0.27, colours.title, most: 92),
    fitted(words.subtitle, plain(style: "italic"), room.width, room.height * 0.08, sized(18), key: "subtitle"),
    if words.volume == none { (theme.ornament)(12 * unit, colours.emphasis) } else {
      let rule = line(length: 0.16 * room.width, stroke: 0.75pt + colours.emphasis)
      let style = spaced(fill: colours.emphasis, tracking: 0.08em)
      let number = one-line(words.volume-word + " " + words.volume, style, 0.6 * room.width, sized(27))
      grid(columns: 3, gutter: 10 * unit, align: horizon, rule, number, rule)
    },
  )
  let foot = lines(
    14,
    fitted(joined("  ·  ", count-line, words.levels), spaced(fill: colours.emphasis), room.width, 0.04 * room.height, sized(14)),
    fitted(words.large-print, spaced(), room.width, 0.04 * room.height, sized(20)),
    fitted(words.author, plain(), room.width, 0.06 * room.height, sized(21), key: "author"),
  )
  let (top, foot-top) = (room.y + 8 * unit, foot-of(room) - measure(foot).height - 2 * unit)
  at(room.x, top, head)
  at(room.x, foot-top, foot)
  let middle = between(room, top + measure(head).height + 22 * unit, foot-top - 22 * unit)
  let rule = calc.max(1pt, 2 * unit) + colours.dark
  if cover.art {
    art(middle)
    within(middle, stroke: 0.75pt + colours.emphasis, none)
  } else {
    let cell = calc.min(middle.height, 0.86 * middle.width) / cover.specimen.len()
    let under = side => rect(width: side + 1pt, height: side + 1pt, stroke: rule)
    specimen(middle.x + middle.width / 2, middle.y + middle.height / 2, cell, square(cell), under: under, weight: 600)
  }
}

#let back(contents) = {
  boards
  panel(between(back-face, back-face.y, back-foot.y + border))
  contents(back-room(border + 28 * unit, below: 28), on-foot: colours.on-accent, centred: true)
}
#let spine = (ground: colours.accent, ink: colours.on-accent, chip: colours.background, on-chip: colours.text)
