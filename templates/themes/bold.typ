/* {
  "place": 3, "description": "Like a newsstand title",
  "family": "Roboto", "clue-style": "triangles", "border": "heavy", "cover-layout": "banner",
  "colours": {
    "heads": [218, 24, 32], "marks": [218, 24, 32], "ratings": [240, 60, 50], "boards": [[255, 212, 20]]
  },
  "cover-colours": [
    [[0, 100, 92, 6], [0, 12, 100, 0]],
    [[100, 66, 0, 0], [0, 12, 100, 0]],
    [[100, 10, 100, 25], [0, 12, 100, 0]],
    [[68, 100, 0, 0], [0, 12, 100, 0]]
  ]
} */
// Bold: a newsstand title. Heavy capitals, reversed out of black slabs.
// In colour: red slabs, and black boards with their sums on yellow.
// The reference page on templates says what each key is for.

#import "../colours.typ": boards, has-colour, heads
#import "../ornaments.typ": *

#let stripes(count, size, colour) = box(width: size * (0.75 * count - 0.08), height: size, {
  place(top + left, shapes(range(count).map(n => (slant, n)), size, size * 0.75, colour))
})
#let band(width, size) = {
  let count = calc.round(width / size / 0.75)
  block(spacing: size * 0.5, stripes(int(count), width / (0.75 * count - 0.08), boards.first().dark))
}
#let slab(body, inset: 0pt, height: auto) = block(width: 100%, height: height, fill: heads.full, inset: inset, text(fill: heads.on-full, body))

#let theme = (
  title: (weight: 700, tracking: 0.042em),
  // The face has no weight above bold.
  title-pen: (thickness: 0.045em, join: "miter", miter-limit: 2.5),
  subhead: (weight: 700, fill: heads.deep),
  text: (:),
  labels: (:),
  leading: 0.7em,
  capitals: true,
  justify: false,
  align: left,
  radius: 0pt,
  leader: 1.2pt + tint,
  title-inset: 1.1,
  ornament: (size, colour) => stripes(5, size * 0.7, colour),
  rating: (rating, size) => meter(rating, (slant,) * 10, size * 0.9, 0.56),
  number: (body, height) => tab(text(fill: heads.on-full, weight: 700, body), height, heads.full, pad: 0.3),
  number-scale: 0.82,
  chapter: body => slab(inset: 0.45em, body),
  head: (weight: 700),
  running-head: (..parts) => block(width: 100%, fill: heads.full, inset: (x: 0.45em), outset: (y: 0.38em), {
    text(fill: heads.on-full, weight: 700, ends(..parts))
  }),
  folio: (number, size) => box(fill: boards.first().dark, inset: (x: 0.4 * size), outset: (y: 0.3 * size), text(fill: paper, weight: 700, number)),
  panel: body => block(width: 100%, inset: 1.5pt, {
    block(width: 100%, stroke: 3pt + boards.first().dark, fill: if has-colour { boards.first().pale }, inset: 1em, body)
  }),
  table-head: body => slab(inset: 0.4em, text(weight: 700, body)),
  masthead: (title: none, number: none, numbered: none, facts: none, size: none, width: none) => {
    slab(inset: size * 0.45, {
      if number != none { block(below: size * 0.45, tab(text(fill: heads.full, size: size * 0.8, number), size, heads.on-full)) } else if numbered == none { v(size) }
      v(size * 0.5)
      title
    })
    block(above: size * 0.14, below: size * 0.4, band(width, size * 0.3))
    facts
  },
  title-page: (above: none, title: none, emblem: none, below: none, size: none) => {
    slab(height: 62%, inset: size * 0.45, { above + v(1fr) + title })
    block(above: size * 0.14, layout(room => band(room.width, size * 0.3)))
    v(1fr)
    grid(columns: (1fr, auto), gutter: size * 0.5, align: bottom, below, emblem)
  },
)
