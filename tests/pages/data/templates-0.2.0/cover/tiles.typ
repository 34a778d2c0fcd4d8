// Template format 2.
// Tiles: tumbling letters, and a puzzle of sweets on a hill.

#import "parts.typ": *

#let room = inset(front-face, margin(26))
#let sweets = ("accent", "second", "third").map(name => (colours.at(name), colours.at("on-" + name)))
#let nth(list, n) = list.at(calc.rem(n, list.len()))

#let letter-tiles(colour, word) = {
  let letters = upper(word).clusters()
  if letters.len() > 9 { return fitted(word, display(colour), room.width, 0.14 * room.height, 100 * unit) }
  let side = calc.min(room.width / letters.len(), 0.14 * room.height)
  let tile((n, letter)) = {
    let (fill, ink) = nth(sweets, n)
    let body = place(center + horizon, text(0.92 * side, display(ink, style: "normal", tracking: 0em)(letter)))
    let tile = box(width: side, height: 1.26 * side, radius: 0.2 * side, fill: fill, stroke: 0.055 * side + paper, body)
    pad(top: nth((0.14, 0, 0.17, 0.03, 0.16, 0.02), n) * side, rotate(nth((-7deg, 4deg, -4deg, 6deg, -5deg, 7deg), n), tile))
  }
  box(stack(dir: ltr, ..letters.enumerate().map(tile)))
}

#let square(cell) = (it, col, row) => {
  let (fill, ink) = if it.white { (paper, colours.dark) } else { nth(sweets, col + 2 * row) }
  let shape = {
    at(0.04 * cell, 0.04 * cell, rect(width: 0.92 * cell, height: 0.92 * cell, radius: 0.17 * cell, fill: fill))
    let stroke = (thickness: calc.max(0.75pt, 0.035 * cell), paint: ink, cap: "round")
    if has-sum(it) { place(line(start: (0.19 * cell,) * 2, end: (0.81 * cell,) * 2, stroke: stroke)) }
  }
  (shape, ink)
}

#let step = front-sheet.width / 6
#let back-hill = back-foot.y - 6 * unit

// The sheet from a wave at `y` to its top or foot. It may `rise` from another height.
#let wave(y, to, fill, from: front-sheet.x, rise: none) = {
  let crests = range(calc.ceil((sheet.width - from) / step)).map(n => curve.quad(
    (from + (n + 0.5) * step, y + nth((-16, 16), n) * unit),
    (from + (n + 1) * step, y),
  ))
  if rise != none { crests.at(0) = curve.cubic((from + 0.4 * step, rise - 13 * unit), (from + 0.5 * step, y - 16 * unit), (from + step, y)) }
  let start = (curve.move((sheet.width + step, to)), curve.line((from, to)), curve.line((from, if rise == none { y } else { rise })))
  place(curve(fill: fill, ..start, ..crests, curve.close(mode: "straight")))
}

#let star(points, radius, depth, ..style) = polygon(..style, ..range(2 * points).map(n => {
  let (angle, reach) = (n * 180deg / points, radius * nth((1, depth), n))
  (radius + reach * calc.sin(angle), radius - reach * calc.cos(angle))
}))

#let rosette(x, y, radius, angle, fill, edge, body) = {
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
  let side = calc.min(0.8 * middle.width, 0.88 * middle.height)
  let (x, y) = (middle.x + middle.width / 2, middle.y + middle.height / 2)

  if cover.art {
    if is-in-sky(head-foot) { art(front-sheet) } else {
      art(between(front-sheet, middle.y - 10 * unit, foot-of(middle) + 10 * unit))
      wave(middle.y, 0pt, colours.background)
    }
    wave(foot-of(middle), sheet.height, colours.accent)
  } else {
    // With no spine between them, the back's hill runs on into the front's.
    let is-joined = not has-spine and not cover.front-only
    wave(y + 0.22 * side, sheet.height, colours.accent, ..if is-joined { (from: front-sheet.x - 0.5pt, rise: back-hill) })
    for (n, (u, v, size)) in ((0.03, 0.46, 11), (0.97, 0.06, 15), (0.99, 0.36, 9), (0.86, -0.02, 7)).enumerate() {
      centred-on(middle.x + u * middle.width, middle.y + v * middle.height, rotate(n * 23deg, star(5, size * unit, 0.5, fill: colours.title)))
    }
    let cell = side / cover.specimen.len()
    let under = side => rect(width: side + 0.3 * cell, height: side + 0.3 * cell, radius: 0.32 * cell, fill: colours.dark, stroke: 0.09 * cell + paper)
    specimen(x, y, cell, square(cell), angle: 4deg, under: under, weight: 800)
  }
  at(room.x, top, head(inks-above(head-foot)))
  at(room.x, foot-top, foot)
  let radius = calc.min(52 * unit, 0.3 * middle.height)
  if words.count != none {
    let count = numeral(words.count, words.puzzles, 1.22 * radius, colours.dark)
    rosette(room.x + 0.8 * radius, middle.y + 0.56 * radius, radius, -10deg, paper, colours.dark, count)
  }
  if words.volume != none {
    let radius = 0.84 * radius
    rosette(right-of(room) - 0.84 * radius, foot-of(middle) - 0.8 * radius, radius, 9deg, colours.background, paper, volume(1.16 * radius, colours.text))
  }
}

#let back(contents) = {
  within(between(back-foot, 0pt, sheet.height), clip: true, wave(back-hill, sheet.height, colours.accent, from: front-sheet.x - 2 * step * calc.ceil(front-sheet.x / step / 2)))
  contents(back-room(margin(34), below: 30), on-foot: colours.on-accent, centred: true)
}
#let spine = (ground: colours.accent, ink: colours.on-accent, chip: colours.background, on-chip: colours.text)
