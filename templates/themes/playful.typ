/* {
  "place": 4, "description": "For children and gifts",
  "family": "Noto Sans", "clue-style": "tiles", "border": "round", "cover-layout": "tiles",
  "colours": {
    "heads": [112, 62, 190], "marks": [214, 36, 110], "ratings": [255, 160, 0],
    "boards": [[40, 170, 235], [255, 150, 50], [70, 190, 100], [245, 105, 160], [160, 120, 235]]
  },
  "cover-colours": [
    [[96, 42, 0, 0], [0, 12, 100, 0]],
    [[66, 84, 0, 0], [0, 12, 100, 0]],
    [[100, 10, 50, 18], [0, 12, 100, 0]],
    [[8, 96, 28, 8], [0, 12, 100, 0]]
  ]
} */
// Playful: for children and gifts. Round letters, stars, waves and tumbling tiles.
// In colour: purple heads and golden stars, and each puzzle has the next of five colours.
// The reference page on templates says what each key is for.

#import "../colours.typ": boards, has-colour, heads, of-puzzle, ratings
#import "../ornaments.typ": *

#let sky = boards.first().mid
#let starlight = ratings.tint
#let round(thickness, colour, ..more) = stroke(thickness: thickness, paint: colour, cap: "round", join: "round", ..more)
#let dots = round(2pt, sky, dash: (0pt, 5pt))

// A light tile takes the colour of the puzzle whose number is `turn`.
#let tile(body, side, angle, dark: false, turn: 1) = rotate(angle, box(
  width: side,
  height: side,
  radius: side * 0.24,
  fill: if dark { heads.deep } else if has-colour { of-puzzle(turn).tint } else { pale },
  stroke: 1.5pt + if dark { heads.deep } else { of-puzzle(turn).deep },
  align(center + horizon, text(size: side * 0.62, fill: if dark { paper } else { ink }, stroke: none, weight: 700, body)),
))

// A sum that tumbles across the page.
#let tumble(side) = box(inset: side * 0.12, stack(dir: ltr, spacing: side * 0.24, ..(
  ([7], -9deg, 0.25), ([1], 7deg, 0), ([4], -4deg, 0.3), ([2], 11deg, 0.08),
).enumerate().map(((n, (digit, angle, drop))) => pad(top: drop * side, tile(digit, side, angle, dark: n == 0, turn: n)))))

#let theme = (
  title: (weight: 700, tracking: 0.03em),
  // It plumps the letters, and rounds their ends.
  title-pen: (thickness: 0.055em, join: "round"),
  subhead: (weight: 700, fill: heads.deep),
  text: (:),
  labels: (:),
  leading: 0.78em,
  capitals: false,
  justify: false,
  align: center,
  radius: 9pt,
  leader: round(1.2pt, heads.mid, dash: (0pt, 3.5pt)),
  title-inset: 1,
  ornament: (size, colour) => wave(size * 5, size * 0.55, round(calc.max(1pt, size * 0.2), colour)),
  rating: (rating, size) => meter(rating, (star,) * 5, size * 1.1, 1.04),
  filler: side => for (x, y, size, angle) in ((0.04, 0.52, 0.42, -14deg), (0.54, 0.66, 0.28, 16deg), (0.42, 0.22, 0.24, 6deg)) {
    place(top + left, dx: x * side, dy: y * side, rotate(angle, shapes(((star, 0),), size * side, 0pt, starlight)))
  },
  number: (body, height) => tab(text(fill: paper, weight: 700, body), height, of-puzzle(body).deep, radius: height / 2, pad: 0.3),
  number-scale: 0.74,
  chapter: body => align(center, stack(spacing: 0.7em, text(fill: heads.deep, body), wave(70pt, 6pt, round(2pt, ratings.mid)))),
  head: (weight: 700, fill: heads.deep),
  running-head: ends.with(between: box(width: 1fr, inset: (x: 0.5em, bottom: 0.3em), line(length: 100%, stroke: dots))),
  folio: (number, size) => box(fill: tint, radius: size, inset: (x: 0.55 * size), outset: (y: 0.3 * size), text(weight: 700, number)),
  panel: body => block(width: 100%, inset: 1pt, block(width: 100%, stroke: dots, radius: 12pt, inset: 1.1em, body)),
  table-head: body => block(width: 100%, fill: tint, radius: 1em, inset: (x: 0.7em, y: 0.4em), text(weight: 700, body)),
  masthead: (title: none, number: none, numbered: none, facts: none, size: none, width: none) => {
    set align(center)
    let stars(side) = rotate(side * 12deg, box(width: size * 1.5, height: size * 0.7, place(top + left, shapes(((star, 0), (star, 1)), size * 0.7, size * 0.8, starlight))))
    // In a book whose sections are numbered, tumbling digits would be taken for the number.
    let crest = if numbered == none { tumble(size) } else if number != none {
      grid(columns: 3, gutter: size * 0.5, align: horizon, stars(-1), tile(number, size * 1.7, -8deg, dark: true), stars(1))
    }
    if crest != none { block(inset: (top: size * 0.2), below: size * 0.6, crest) }
    text(fill: heads.deep, title)
    block(spacing: size * 0.5, wave(width * 0.6, size * 0.22, round(2.5pt, ratings.mid)))
    facts
  },
  title-page: (above: none, title: none, emblem: none, below: none, size: none) => block(height: 100%, width: 100%, inset: 1.5pt, {
    block(height: 100%, width: 100%, stroke: round(3pt, sky, dash: (0pt, 8pt)), radius: 22pt, inset: (x: size * 0.3, y: size * 0.8), {
      set align(center)
      above
      v(1fr)
      tumble(size * 1.05)
      v(0.5fr)
      text(fill: heads.deep, title)
      v(1fr)
      emblem
      v(1fr)
      below
    })
  }),
)
