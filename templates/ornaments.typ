// Inks and small shapes, for themes to build with.

// A tone of one of the book's colours, or in a book without `color`, this tint of black.
#let tone(part, name, black) = {
  let colours = json("colours.json")
  if colours == none { cmyk(0%, 0%, 0%, black) } else { rgb(..colours.at(part).at(name)) }
}

#let ink = cmyk(0%, 0%, 0%, 100%)
#let tint = tone("heads", "tint", 25%)
#let pale = tone("heads", "pale", 10%)
#let paper = cmyk(0%, 0%, 0%, 0%)
// Thinner lines break up in print.
#let hairline = json("least-line.json") * 1pt

// Letters gone over with a pen, such as (thickness: 0.05em, join: "round"), in their own colour.
#let penned(body, pen) = if pen == none { body } else {
  context text(stroke: (..pen, thickness: calc.max(pen.thickness.to-absolute(), hairline), paint: text.fill), body)
}

// Outlines within a square of side 1. Those with a half start at the top and pass down the left.
#let lozenge = ((0.5, 0), (0.08, 0.5), (0.5, 1), (0.92, 0.5))
#let star = range(10).map(n => {
  let (angle, reach) = (n * 36deg, if calc.even(n) { 0.53 } else { 0.25 })
  (0.5 - reach * calc.sin(angle), 0.55 - reach * calc.cos(angle))
})
#let slant = ((0.25, 0), (0, 1), (0.42, 1), (0.67, 0))
#let left-half(outline) = outline.slice(0, calc.quo(outline.len(), 2) + 1)

// Several outlines as one shape. Each is given as (outline, steps to the right).
#let shapes(outlines, size, step, fill) = curve(fill: fill, stroke: none, ..outlines.map(((outline, steps)) => {
  let corners = outline.map(((x, y)) => (steps * step + x * size, y * size))
  (curve.move(corners.first()), ..corners.slice(1).map(curve.line), curve.close(mode: "straight"))
}).flatten())

// A rating out of ten as a row of marks, `pitch` sizes apart. Five marks can be half filled.
#let meter(rating, marks, size, pitch) = {
  let filled = rating * marks.len() / 10
  let row = marks.enumerate().map(((n, outline)) => (outline, n))
  let (whole, rest) = (row.slice(0, calc.floor(filled)), row.slice(calc.floor(filled)))
  if calc.fract(filled) > 0 { whole.push((left-half(rest.first().first()), whole.len())) }
  let width = (marks.len() - 1) * pitch * size + calc.max(..marks.last().map(((x, y)) => x)) * size
  // Beside coloured marks, the empty ones are a light gray.
  let (on, off) = if json("colours.json") == none { (ink, tint) } else { (tone("ratings", "mid", 100%), luma(86%)) }
  box(width: width, height: size, {
    if rest.len() > 0 { place(top + left, shapes(rest, size, pitch * size, off)) }
    place(top + left, shapes(whole, size, pitch * size, on))
  })
}

#let wave(width, height, stroke) = {
  let count = calc.max(2, calc.round(width / height / 2.2))
  let step = width / count
  let crest(n) = curve.quad(((n + 0.5) * step, if calc.even(n) { -0.5 * height } else { 1.5 * height }), ((n + 1) * step, height / 2))
  box(width: width, height: height, place(top + left, curve(stroke: stroke, curve.move((0pt, height / 2)), ..range(int(count)).map(crest))))
}

// Words in the middle of a filled box that grows with them.
#let tab(body, height, fill, radius: 0pt, pad: 0.24) = box(
  height: height,
  fill: fill,
  radius: radius,
  inset: (x: pad * height),
  align(horizon, body),
)

// A running head's title and facts at the two ends of a line. On a right-hand page it is flipped.
#let ends(title, facts, is-flipped, between: h(1fr)) = if is-flipped { facts + between + title } else { title + between + facts }
