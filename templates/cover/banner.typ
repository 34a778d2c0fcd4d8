// Banner: a newsstand's masthead, a large count, and a tilted puzzle on a slanting ground.

#import "parts.typ": *
#import "variety.typ": *

#let room = inset(front-face, margin(26))
#let slope = pick(1, 0.07, -0.07, 0.11, -0.11)
// The side on which the puzzle stands, with the badges on the other: 1 for right, or -1 for left.
#let hand = pick(2, 1, -1)
// The place that is `length` in from the badges' side.
#let from-side(length) = if hand > 0 { room.x + length } else { right-of(room) - length }

#let square(cell) = inside-only((it, col, row) => {
  let (rule, fill) = (0.045 * cell + colours.black, if it.white { paper } else { colours.black })
  (ruled(it, cell, fill, rule, 0.03 * cell + paper), if it.white { colours.dark } else { paper })
})

// The front from a slanting line to the sheet's top or foot. The line passes `y` in the middle.
#let wedge(y, to, fill) = {
  let (left, right, rise) = (front-sheet.x, sheet.width, slope * front-sheet.width / 2)
  place(polygon(fill: fill, (left, y + rise), (right, y - rise), (right, to), (left, to)))
}

// Rays from a point behind the puzzle, stripes, or nothing, from `top` to the sheet's foot.
#let pattern(x, y, top) = {
  let (x, y, far) = (x - front-sheet.x, y - top, 2 * calc.max(sheet.height, front-sheet.width))
  let ray(n) = ((x, y), ..(n, n + 0.5).map(it => (x + far * calc.cos(it * 20deg), y + far * calc.sin(it * 20deg))))
  let stripe(n) = ((0, 0), (0.5, 0), (0.5, 1), (0, 1)).map(((u, v)) => (x + (n + u) * 56 * unit - hand * v * far / 2, v * far))
  let shapes = pick(3, (), range(18).map(ray), range(-24, 24).map(stripe))
  let outline((first, ..rest)) = (curve.move(first), ..rest.map(curve.line), curve.close(mode: "straight"))
  if shapes != () { within(between(front-sheet, top, sheet.height), clip: true, place(curve(fill: colours.accent-shade, stroke: none, ..shapes.map(outline).flatten()))) }
}

#let disc((x, y, radius), fill, body) = centred-on(x, y, rotate(-hand * 8deg, box(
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
  let rise = calc.abs(slope) * front-sheet.width / 2
  let head-foot = room.y + 6 * unit + measure(head(colours)).height
  let edge = head-foot + 22 * unit + rise
  let strip = if foot == none { sheet.height } else { foot-of(room) - measure(foot).height - 20 * unit }

  let radius = calc.min(if cover.art or is-shaped { 50 } else { 62 } * unit, 0.25 * (strip - edge))
  let count-at = if words.count != none { (x: from-side(0.86 * radius), y: edge + rise + 0.7 * radius, radius: radius) }
  let volume-at = if words.volume != none {
    (x: from-side(0.7 * radius), y: calc.min(strip - 12 * unit, foot-of(room)) - 0.72 * radius, radius: 0.72 * radius)
  }

  let is-on-art = fills-down-to(strip, head-foot)
  if is-on-art { art-down-to(strip) } else if cover.art { art(between(front-sheet, edge - rise, strip)) } else {
    wedge(edge, sheet.height, colours.accent)
    let share = if words.count == none { 0.86 } else if is-shaped { 0.8 } else { 0.72 }
    let side = calc.min(room.width * share, strip - edge - 30 * unit - rise, foot-of(room) - edge - 24 * unit)
    let cell = side / cover.specimen.len()
    let under = _ => backing(cell, 0.15 * cell, colours.accent-shade, shift: (0.12 * cell, 0.14 * cell)) + backing(cell, 0.1 * cell, colours.black)
    let x = from-side(if words.count == none { room.width / 2 } else { room.width - 0.52 * side })
    let y = (edge + calc.min(strip, foot-of(room) + 20 * unit)) / 2
    pattern(x, y, edge - rise)
    specimen(x, y, cell, square(cell), angle: -calc.atan(0.07) * if slope > 0 { 1 } else { -1 }, under: under, weight: 800, ..clear-of(count-at, volume-at))
  }
  if not is-on-art { wedge(edge, 0pt, colours.background) }
  at(room.x, room.y + 6 * unit, head(if is-on-art { inks-above(head-foot) } else { colours }))
  if foot != none {
    within(between(front-sheet, strip, sheet.height), fill: colours.black, none)
    at(room.x, strip + 18 * unit, foot)
  }
  if count-at != none { disc(count-at, colours.background, numeral(words.count, words.puzzles, 1.42 * radius, colours.text)) }
  if volume-at != none { disc(volume-at, colours.black, volume(0.96 * radius, paper)) }
}

#let back(contents) = {
  within(back-foot, fill: colours.black, none)
  contents(back-room(margin(34)), on-foot: paper)
}
#let spine = (ground: colours.black, ink: paper, chip: colours.background, on-chip: colours.text)
