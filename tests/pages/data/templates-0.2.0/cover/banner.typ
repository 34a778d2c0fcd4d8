// Template format 2.
// Banner: a newsstand's masthead, a large count, and a tilted puzzle on a slanting ground.

#import "parts.typ": *

#let room = inset(front-face, margin(26))
#let slope = 0.07

#let square(cell) = (it, col, row) => {
  let (rule, fill) = (0.045 * cell + colours.black, if it.white { paper } else { colours.black })
  (ruled(it, cell, fill, rule, 0.03 * cell + paper), if it.white { colours.dark } else { paper })
}

// The front from a slanting line to the sheet's top or foot. The line passes `y` in the middle.
#let wedge(y, to, fill) = {
  let (left, right, rise) = (front-sheet.x, sheet.width, slope * front-sheet.width / 2)
  place(polygon(fill: fill, (left, y + rise), (right, y - rise), (right, to), (left, to)))
}

#let disc(x, y, radius, fill, body) = centred-on(x, y, rotate(-8deg, box(
  width: 2 * radius,
  height: 2 * radius,
  radius: radius,
  fill: fill,
  stroke: 0.07 * radius + paper,
  align(center + horizon, body),
)))

#let front() = {
  let heavy = capitals.with(weight: 800, tracking: 0.04em)
  let head(inks) = block(width: room.width, column(
    18 * unit,
    fitted(words.series, heavy(fill: inks.emphasis), room.width, 26 * unit, sized(16), key: "series"),
    title(room.width - 6 * unit, room.height * 0.28, inks.title, most: 120),
    fitted(words.subtitle, plain(weight: 700, fill: inks.text), room.width * 0.92, room.height * 0.08, sized(19), key: "subtitle"),
  ))
  let strap = joined("  ·  ", words.large-print, words.levels)
  let foot = if strap != none or words.author != none {
    block(width: room.width, align(center, column(
      12 * unit,
      one-line(strap, heavy(fill: paper), room.width, 27 * unit),
      fitted(words.author, plain(weight: 600, fill: paper), room.width, 0.05 * room.height, sized(15), key: "author"),
    )))
  }
  let rise = slope * front-sheet.width / 2
  let head-foot = room.y + 6 * unit + measure(head(colours)).height
  let edge = head-foot + 22 * unit + rise
  let strip = if foot == none { sheet.height } else { foot-of(room) - measure(foot).height - 20 * unit }
  // With no spine between them, the two strips must not just miss each other.
  if not has-spine and foot != none and 0pt < strip - back-foot.y and strip - back-foot.y < 16 * unit { strip = back-foot.y }

  if is-in-sky(head-foot) { art(front-sheet) } else if cover.art { art(between(front-sheet, edge - rise, strip)) } else {
    wedge(edge, sheet.height, colours.accent)
    let side = calc.min(room.width * if words.count == none { 0.86 } else { 0.72 }, strip - edge - 44 * unit, foot-of(room) - edge - 24 * unit)
    let cell = side / cover.specimen.len()
    let under = side => move(dx: 0.12 * cell, dy: 0.14 * cell, rect(width: side + 0.3 * cell, height: side + 0.3 * cell, fill: colours.accent-shade))
    let under = side => place(center + horizon, under(side)) + rect(width: side + 0.2 * cell, height: side + 0.2 * cell, fill: colours.black)
    let x = if words.count == none { room.x + room.width / 2 } else { right-of(room) - 0.51 * side }
    specimen(x, (edge + calc.min(strip, foot-of(room) + 20 * unit)) / 2, cell, square(cell), angle: -calc.atan(slope), under: under, weight: 800)
  }
  if not is-in-sky(head-foot) { wedge(edge, 0pt, colours.background) }
  at(room.x, room.y + 6 * unit, head(inks-above(head-foot)))
  if foot != none {
    within(between(front-sheet, strip, sheet.height), fill: colours.black, none)
    at(room.x, strip + 18 * unit, foot)
  }
  let radius = calc.min(if cover.art { 50 } else { 62 } * unit, 0.25 * (strip - edge))
  if words.count != none {
    let count = numeral(words.count, words.puzzles, 1.42 * radius, colours.text)
    disc(room.x + 0.86 * radius, edge + rise + 0.7 * radius, radius, colours.background, count)
  }
  if words.volume != none {
    let y = calc.min(strip - 12 * unit, foot-of(room)) - 0.72 * radius
    disc(room.x + 0.7 * radius, y, 0.72 * radius, colours.black, volume(0.96 * radius, paper))
  }
}

#let back(contents) = {
  within(back-foot, fill: colours.black, none)
  contents(back-room(margin(34)), on-foot: paper)
}
#let spine = (ground: colours.black, ink: paper, chip: colours.background, on-chip: colours.text)
