// The hint pages. First and second hints are in separate chapters, so that no one reads both at once.

#import "style.typ": *
#import "lessons/topic.typ": unbroken
#import "ornaments.typ": shapes

#let all = json("hints.json")
#let say = words.hints
#let small = if area.tight { scaled(0.85) } else { calc.min(scaled(0.85), 1.1 * caption-size, 9.75pt) }
#let gutter = small * if area.tight { 0.75 } else { 1.2 }

// The cell of a picture that is about `side` across. Large boards get larger pictures, so that a cell can still be made out.
// At the least size the black cell is easily lost among the dark ones, so it may have some `growth`.
#let cell-of(map, side, growth: 1) = {
  let (least, most) = if area.tight { (4.5pt, 12pt) } else { (3.2pt, 9pt) }
  let cells = calc.max(map.columns, map.rows)
  calc.max(clamp(88pt / cells, least, growth * least), calc.min(most, side / cells))
}

// Hints in rows, as many to a row as leave `least-width` for the words beside each picture.
#let cards(which, side, least-width, words-of) = {
  show: labels
  set text(size: small)
  set par(justify: false, leading: 0.45em)
  let (maps, gap) = (all.map(it => it.at(which).map), 0.6 * small)
  let widths = maps.dedup(key: map => (map.columns, map.rows)).map(map => map.columns * cell-of(map, side))
  let count = calc.max(1, calc.floor((area-width + gutter) / (calc.max(..widths) + gap + least-width + gutter)))
  let width = (area-width + gutter) / count - gutter
  let room = width - gap - least-width
  for row in all.zip(maps).chunks(count) {
    let parts = for (it, map) in row {
      let map-width = calc.max(calc.min(map.columns * cell-of(map, side, growth: if area.tight { 1.35 } else { 1.7 }), room), map.columns * map.least-cell * 1pt)
      let words = block(width: width - map-width - gap, words-of(it))
      (gutter, board(map, map-width / map.columns), gap, if book.links [#words#label("link:puzzle-" + str(it.number))] else { words })
    }
    // A grid would lay each part out twice.
    block(breakable: false, spacing: gutter, stack(dir: ltr, ..parts.slice(1)))
  }
}

#let number(it) = badge(str(it.number), size: small)

#let pointer(corners) = box(width: small * 0.8, shapes(((corners, 0),), small * 0.6, 0pt, ink))
#let across = pointer(((0, 0), (1, 0.5), (0, 1)))
#let down = pointer(((0, 0), (1, 0), (0.5, 1)))
#let filled = pointer(((0, 0), (1, 0), (1, 1), (0, 1)))

// The clues of the black cell's two runs, by which a reader finds it.
#let clues(hint) = ((across, hint.across), (down, hint.down)).filter(it => it.last() != none).map(((pointer, sum)) => pointer + str(sum))

#let first(it) = {
  [#number(it)#h(0.5em)#text(weight: 700, it.first.title)\ ]
  clues(it.first).map(box).join(h(0.5em))
  if area.tight { h(0.5em, weak: true) } else { linebreak() }
  unbroken(it.first.words)
}

// In large type the digit stands beside the clues, as a fourth line would cost pages.
#let second(it) = {
  let digit = filled + text(weight: 700, str(it.second.digit))
  let lines = stack(spacing: 0.45em, ..clues(it.second))
  let rest = if area.tight { grid(columns: 2, column-gutter: 0.15em, align: horizon + left, lines, digit) } else { stack(spacing: 0.45em, lines, digit) }
  stack(spacing: 0.45em, number(it), rest)
}

#let hints() = if all.len() > 0 {
  let digits = str(all.last().number).len()
  let side = if area.tight { 3.4 * body-size } else { calc.min(5.2 * body-size, 56pt) }
  start-on-right()
  prose(say.title, width: area-width, {
    chapter(say.first-title)
    block(width: prose-width, below: 1.5em, say.first-intro + if all.any(it => it.first.is-hard) { " " + say.hard-start })
    cards("first", side, small * 9.5, first)
    pagebreak()
    chapter(say.second-title)
    block(width: prose-width, below: 1.5em, say.second-intro)
    if area.tight {
      cards("second", side - 1.1 * small, 3.6 * small, second)
    } else {
      cards("second", side, small * (1.3 + 0.6 * calc.max(2, digits)), second)
    }
  })
}
