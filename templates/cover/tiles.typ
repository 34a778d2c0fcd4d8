// Tiles: tumbling letters, and a puzzle of sweets on a hill.

#import "parts.typ": *
#import "variety.typ": *

#let room = inset(front-face, margin(26))
// Which way the puzzle leans, and so on which side each rosette is.
#let hand = pick(1, 1, -1)
#let sweets = pick(2, ("accent", "second", "third"), ("third", "accent", "second"), ("second", "third", "accent"), ("accent", "third", "second")).map(name => (colours.at(name), colours.at("on-" + name)))
#let nth(list, n) = list.at(calc.rem(n, list.len()))

#let letter-tiles(colour, word) = {
  let letters = upper(word).clusters()
  if letters.len() > 9 { return fitted(word, display(colour), room.width, 0.14 * room.height, 100 * unit) }
  let side = calc.min(room.width / letters.len(), 0.14 * room.height)
  let tile((n, letter)) = {
    let (fill, ink) = nth(sweets, n)
    let body = place(center + horizon, text(0.92 * side, display(ink, style: "normal", tracking: 0em)(letter)))
    let tile = box(width: side, height: 1.26 * side, radius: 0.2 * side, fill: fill, stroke: 0.055 * side + paper, body)
    pad(top: nth((0.14, 0, 0.17, 0.03, 0.16, 0.02), n) * side, rotate(nth((-7deg, 4deg, -4deg, 6deg, -5deg, 7deg), n) * hand, tile))
  }
  box(stack(dir: ltr, ..letters.enumerate().map(tile)))
}

#let square(cell) = inside-only((it, col, row) => {
  let (fill, ink) = if it.white { (paper, colours.dark) } else { nth(sweets, col + 2 * row) }
  let shape = {
    at(0.04 * cell, 0.04 * cell, rect(width: 0.92 * cell, height: 0.92 * cell, radius: 0.17 * cell, fill: fill))
    let stroke = (thickness: calc.max(0.75pt, 0.035 * cell), paint: ink, cap: "round")
    if has-sum(it) { place(line(start: (0.19 * cell,) * 2, end: (0.81 * cell,) * 2, stroke: stroke)) }
  }
  (shape, ink)
})

#let step = front-sheet.width / pick(3, 6, 4, 8)
#let back-hill = back-foot.y - 6 * unit

// The sheet from a wave at `y` to its top or foot.
#let wave(y, to, fill, from: front-sheet.x) = {
  let crests = range(calc.ceil((sheet.width - from) / step)).map(n => curve.quad(
    (from + (n + 0.5) * step, y + nth((-16, 16), n) * unit),
    (from + (n + 1) * step, y),
  ))
  let start = (curve.move((sheet.width + step, to)), curve.line((from, to)), curve.line((from, y)))
  place(curve(fill: fill, ..start, ..crests, curve.close(mode: "straight")))
}

#let star(points, radius, depth, ..style) = polygon(..style, ..range(2 * points).map(n => {
  let (angle, reach) = (n * 180deg / points, radius * nth((1, depth), n))
  (radius + reach * calc.sin(angle), radius - reach * calc.cos(angle))
}))

#let rosette((x, y, radius), angle, fill, edge, body) = {
  centred-on(x, y, star(16, radius, 0.87, fill: fill, stroke: (thickness: 0.07 * radius, paint: edge, join: "round")))
  centred-on(x, y, rotate(angle, body))
}

#let front() = {
  let lines(spacing, ..parts) = block(width: room.width, align(center, column(spacing * unit, ..parts)))
  let head(inks) = lines(
    17,
    fitted(words.series, capitals(fill: inks.text), room.width, 26 * unit, sized(14), key: "series"),
    title(room.width, room.height * 0.3, inks.title, most: 104, main: letter-tiles.with(inks.title)),
    fitted(words.subtitle, plain(weight: 600, fill: inks.text), room.width, room.height * 0.08, sized(18), key: "subtitle"),
  )
  let foot = lines(
    12,
    one-line(joined("  ·  ", words.large-print, words.levels), plain(weight: 800, fill: colours.on-accent), room.width, 24 * unit),
    fitted(words.author, plain(weight: 600, fill: colours.on-accent), room.width, 0.05 * room.height, sized(16), key: "author"),
  )
  let (top, foot-top) = (room.y + 8 * unit, foot-of(room) - measure(foot).height - 4 * unit)
  let head-foot = top + measure(head(colours)).height
  let middle = between(room, head-foot + 30 * unit, foot-top - 26 * unit)
  let side = if is-shaped { calc.min(0.94 * middle.width, middle.height) } else { calc.min(0.8 * middle.width, 0.88 * middle.height) }
  let (x, y) = (middle.x + middle.width / 2, middle.y + middle.height / 2)

  // A place that is `length` in from the count's side.
  let from-side(length) = if hand > 0 { room.x + length } else { right-of(room) - length }
  let radius = calc.min(if is-shaped { 42 } else { 52 } * unit, 0.3 * middle.height)
  let count-at = if words.count != none {
    // At the top of a shape it would hide a part of the outline, such as a heart's lobe.
    let y = if is-shaped and not cover.art { foot-of(middle) - 0.6 * radius } else { middle.y + 0.56 * radius }
    (x: from-side(0.8 * radius), y: y, radius: radius)
  }
  let volume-at = if words.volume != none {
    (x: from-side(room.width - 0.7 * radius), y: foot-of(middle) - 0.67 * radius, radius: 0.84 * radius)
  }

  let is-on-art = fills-down-to(foot-of(middle), head-foot)
  if cover.art {
    if is-on-art { art-down-to(foot-of(middle)) } else {
      art(between(front-sheet, middle.y - 10 * unit, foot-of(middle)))
      wave(middle.y, 0pt, colours.background)
    }
    // A wave would hide the foot of the picture.
    within(between(front-sheet, foot-of(middle), sheet.height), fill: colours.accent, none)
  } else {
    wave(y + 0.22 * side, sheet.height, colours.accent)
    let (points, depth) = pick(4, (5, 0.5), (4, 0.35), (8, 0.55))
    for (n, (u, v, size)) in ((0.03, 0.46, 11), (0.97, 0.06, 15), (0.99, 0.36, 9), (0.86, -0.02, 7)).enumerate() {
      centred-on(from-side(u * middle.width), middle.y + v * middle.height, rotate(n * 23deg, star(points, size * unit, depth, fill: colours.title)))
    }
    let cell = side / cover.specimen.len()
    let rim = side / 40
    let under = _ => backing(cell, 1.3 * rim, paper, radius: 2.2 * rim) + backing(cell, 0.7 * rim, colours.dark, radius: 1.6 * rim)
    specimen(x, y, cell, square(cell), angle: hand * pick(5, 4deg, 2deg, 6deg), under: under, weight: 800, ..clear-of(count-at, volume-at))
  }
  at(room.x, top, head(if is-on-art { inks-above(head-foot) } else { colours }))
  at(room.x, foot-top, foot)
  if count-at != none { rosette(count-at, -hand * 10deg, paper, colours.dark, numeral(words.count, words.puzzles, 1.22 * radius, colours.dark)) }
  if volume-at != none { rosette(volume-at, hand * 9deg, colours.background, paper, volume(1.16 * volume-at.radius, colours.text)) }
}

#let back(contents) = {
  within(between(back-foot, 0pt, sheet.height), clip: true, wave(back-hill, sheet.height, colours.accent, from: front-sheet.x - 2 * step * calc.ceil(front-sheet.x / step / 2)))
  contents(back-room(margin(34), below: 30), on-foot: colours.on-accent, centred: true)
}
#let spine = (ground: colours.accent, ink: colours.on-accent, chip: colours.background, on-chip: colours.text)
