/* {
  "place": 2, "description": "Bookish and quiet",
  "family": "Libertinus Serif", "clue-style": "two-tone", "border": "thin", "cover-layout": "frame",
  "colours": {
    "heads": [128, 28, 44], "marks": [150, 28, 44], "ratings": [176, 134, 56], "boards": [[196, 160, 92]]
  },
  "cover-colours": [
    [[0, 3, 13, 0], [88, 28, 74, 48]],
    [[0, 3, 13, 0], [15, 100, 75, 45]],
    [[0, 3, 13, 0], [100, 72, 10, 45]],
    [[0, 3, 13, 0], [15, 68, 100, 42]]
  ]
} */
// Classic: bookish and quiet. A serif, centred, with small capitals, double rules and lozenges.
// In colour: burgundy heads, gold rules and lozenges, and boards the colour of parchment.
// The reference page on templates says what each key is for.

#import "../colours.typ": boards, has-colour, heads, ratings
#import "../ornaments.typ": *

#let gold = ratings.mid

#let ornament(size, colour) = {
  let rule = box(width: size * 2.6, height: size * 0.7, align(horizon, line(length: 100%, stroke: hairline + colour)))
  let lozenges = box(width: size * 2.1, height: size * 0.7, place(top + left, shapes(range(3).map(n => (lozenge, n)), size * 0.7, size * 0.7, colour)))
  box(stack(dir: ltr, spacing: size * 0.35, rule, lozenges, rule))
}

#let mark = box(width: 0.55em, height: 0.6em, place(top + left, shapes(((lozenge, 0),), 0.55em, 0pt, gold)))

#let framed(body, inset: 0pt, height: auto) = block(width: 100%, height: height, stroke: 1.5pt + heads.deep, inset: 3.5pt, {
  block(width: 100%, height: height, stroke: hairline + gold, inset: inset, body)
})

#let theme = (
  title: (weight: 400, tracking: 0.01em),
  subhead: (weight: 600, fill: heads.deep, features: ("smcp",), tracking: 0.04em),
  text: (:),
  labels: (:),
  // Its sans has no small capitals to space out.
  large-print: (subhead: (weight: 700, fill: heads.deep), head: (weight: 700, fill: heads.deep)),
  leading: 0.62em,
  capitals: false,
  justify: true,
  align: center,
  radius: 0pt,
  leader: stroke(paint: gold, thickness: hairline, dash: (0.75pt, 2.25pt)),
  title-inset: 1.2,
  ornament: ornament,
  rating: (rating, size) => meter(rating, (lozenge,) * 5, size, 1),
  number: (body, height) => text(weight: 600, fill: heads.deep, body),
  number-scale: 1.25,
  chapter: body => align(center, stack(spacing: 0.7em, text(fill: heads.deep, body), ornament(8pt, gold))),
  head: (fill: heads.deep, features: ("smcp", "onum"), tracking: 0.07em),
  running-head: (title, facts, is-flipped) => align(center, (title, facts).filter(it => it != none).join(h(0.8em) + mark + h(0.8em))),
  folio: (number, size) => text(number-type: "old-style", number),
  panel: body => block(
    width: 100%,
    stroke: (y: hairline + gold),
    ..if has-colour { (fill: boards.first().pale, inset: 1.1em) } else { (inset: (y: 1.1em)) },
    body,
  ),
  table-head: body => block(width: 100%, inset: (y: 0.45em), stroke: (y: hairline + gold), text(fill: heads.deep, features: ("smcp",), weight: 600, body)),
  masthead: (title: none, number: none, numbered: none, facts: none, size: none, width: none) => framed(inset: (x: size * 0.4, y: size * 0.75), {
    set align(center)
    if number != none { block(below: size * 0.55, text(size: size * 0.6, fill: gold, tracking: 0.08em, numbering("I", numbered))) }
    text(fill: heads.deep, title)
    block(spacing: size * 0.5, ornament(size * 0.3, gold))
    facts
  }),
  title-page: (above: none, title: none, emblem: none, below: none, size: none) => framed(height: 100%, inset: (x: size * 0.3, y: size), {
    set align(center)
    above
    v(1fr)
    text(fill: heads.deep, title)
    v(0.6fr)
    ornament(size * 0.3, gold)
    v(0.8fr)
    emblem
    v(1.4fr)
    below
  }),
)
