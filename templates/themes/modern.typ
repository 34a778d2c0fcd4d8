/* {
  "place": 1, "description": "Clean and airy",
  "family": "Inter", "clue-style": "gray", "border": "regular", "cover-layout": "grid",
  "colours": {
    "heads": [18, 84, 150], "marks": [226, 74, 38], "ratings": [240, 100, 56], "boards": [[30, 110, 180]]
  },
  "cover-colours": [
    [[100, 72, 10, 48], [0, 20, 92, 0]],
    [[100, 25, 45, 52], [0, 44, 50, 0]],
    [[55, 100, 20, 48], [0, 30, 72, 0]],
    [[45, 20, 0, 90], [58, 0, 24, 0]]
  ]
} */
// Modern: a clean sans, flush left, with thin rules and plenty of white.
// In colour: deep blue heads, pale blue boards, and coral for ratings and section numbers.
// The reference page on templates says what each key is for.

#import "../colours.typ": has-colour, heads, ratings
#import "../ornaments.typ": *

#let bars = range(10).map(n => ((0, 0.7 - n * 0.7 / 9), (0, 1), (0.36, 1), (0.36, 0.7 - n * 0.7 / 9)))

// One cut of the face for all sizes, and no arrows made of hyphens.
#let plain = (variations: (opsz: 14), features: (calt: 0))
// With a tail on the l and bars on the I, to tell them apart.
#let distinct = (..plain, features: (calt: 0, cv05: 1, cv08: 1))

#let theme = (
  title: (weight: 700, tracking: -0.02em, spacing: 125%, variations: (opsz: 32)),
  subhead: (weight: 700, fill: heads.deep, ..plain),
  text: plain,
  labels: plain,
  large-print: (text: distinct, labels: distinct, subhead: (weight: 700, fill: heads.deep, ..distinct)),
  leading: 0.72em,
  capitals: false,
  justify: false,
  align: left,
  radius: 0pt,
  leader: hairline + tint,
  title-inset: 0,
  ornament: (size, colour) => box(stack(dir: ltr, spacing: size * 0.35, ..(square(size: size * 0.4, fill: colour),) * 3)),
  rating: (rating, size) => meter(rating, bars, size, 0.55),
  number: (body, height) => text(weight: 700, fill: heads.deep, body),
  number-scale: 1.25,
  chapter: body => block(width: 100%, inset: (top: 0.55em), stroke: (top: 3pt + heads.full), text(fill: heads.deep, body)),
  head: (weight: 700, fill: heads.deep),
  running-head: ends,
  folio: (number, size) => text(weight: 700, fill: heads.deep, number),
  panel: body => block(width: 100%, fill: pale, inset: 1.1em, body),
  table-head: body => block(width: 100%, inset: (y: 0.45em), stroke: (bottom: 1.5pt + heads.full), text(weight: 700, fill: heads.deep, body)),
  masthead: (title: none, number: none, numbered: none, facts: none, size: none, width: none) => {
    if number != none { block(below: size * 0.5, text(size: size * 2.2, fill: if has-colour { ratings.mid } else { tint }, number)) }
    text(fill: heads.deep, title)
    block(above: size * 0.5, width: 100%, inset: (top: size * 0.3), stroke: (top: 3pt + heads.full), facts)
  },
  title-page: (above: none, title: none, emblem: none, below: none, size: none) => {
    block(width: 100%, inset: (top: size * 0.35), stroke: (top: 3pt + heads.full), above)
    v(1fr)
    text(fill: heads.deep, title)
    v(2.4fr)
    grid(columns: (1fr, auto), gutter: size * 0.5, align: bottom, below, emblem)
  },
)
