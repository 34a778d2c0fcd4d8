// Grid: type set flush left, over a puzzle that runs off the edges.

#import "parts.typ": *
#import "variety.typ": *

#let room = inset(front-face, margin(34))

#let head(spare: 0pt, inks: colours) = {
  set text(fill: inks.text)
  let side = 56 * unit
  let width = room.width - if words.volume != none { side + 16 * unit } else { 0pt }
  let names = column(
    9 * unit,
    fitted(words.series, capitals(fill: inks.emphasis), width, 26 * unit, sized(13), key: "series"),
    fitted(words.author, plain(weight: 600), width, 30 * unit, sized(17), key: "author"),
  )
  let chip = if words.volume != none {
    box(width: side, height: side, fill: colours.accent, align(horizon, volume(0.76 * side, colours.on-accent)))
  }
  let has-top = (words.series, words.author, words.volume).any(it => it != none)
  let flag = if words.large-print != none {
    box(fill: colours.accent, inset: 8 * unit, one-line(words.large-print, capitals(fill: colours.on-accent), 0.9 * room.width, sized(20)))
  }
  let facts = joined("  ·  ", count-line, words.levels)
  block(width: room.width, column(
    19 * unit,
    pad(bottom: spare, if has-top { grid(columns: (1fr, auto), names, chip) }),
    title(room.width, room.height * 0.29, inks.title),
    fitted(words.subtitle, plain(), room.width, room.height * 0.08, sized(18), key: "subtitle"),
    one-line(facts, plain(weight: 700, fill: inks.emphasis), room.width, sized(21)),
    flag,
  ))
}

#let rounding = pick(1, 0, 0.1, 0.22)
// The cells that are filled in may be tinted, and the blocks with no sum may be coloured.
#let (filled-in, on-filled-in) = pick(2, (colours.cell, colours.dark), (colours.accent.lighten(60%), colours.black), (colours.third, colours.on-third))
#let blank = if is-shaped { colours.accent } else { pick(3, colours.shade, colours.accent-shade) }

// A sum sits on its half of a square, and the other half is left as the ground.
#let square(cell) = inside-only((it, col, row) => {
  let (near, far, gap) = (0.03 * cell, 0.97 * cell, 0.042 * cell)
  let tile(..style) = at(near, near, box(width: far - near, height: far - near, radius: rounding * cell, ..style))
  let side = far - near
  let half(..corners) = place(polygon(fill: colours.accent, ..corners))
  if it.digit != none { return (tile(fill: filled-in), on-filled-in) }
  let shape = if it.white { tile(fill: colours.cell) } else if not has-sum(it) { tile(fill: blank) } else {
    tile(clip: rounding > 0, {
      if it.across != none { half((gap, 0pt), (side, 0pt), (side, side - gap)) }
      if it.down != none { half((0pt, gap), (0pt, side), (side - gap, side)) }
    })
  }
  (shape, colours.on-accent)
})

#let front() = {
  let head-foot = room.y + measure(head()).height
  let least-top = calc.max(head-foot + 24 * unit, room.y + 0.34 * room.height)
  if cover.art {
    art(if is-in-sky(head-foot) { front-sheet } else { between(front-sheet, least-top + 6 * unit, sheet.height) })
    at(room.x, room.y, head(inks: inks-above(head-foot)))
    return
  }
  if is-shaped {
    let rest = between(room, head-foot + 20 * unit, foot-of(room) + 8 * unit)
    let cell = calc.max(0pt, calc.min(rest.width, rest.height)) / cover.specimen.len()
    at(room.x, room.y, head())
    specimen(rest.x + rest.width / 2, rest.y + rest.height / 2, cell, square(cell))
    return
  }
  // Whole squares fill the place where numbers may stand, and the next run off the edges.
  let safe = inset(front-face, margin(22) - overhang)
  let cell = (right-of(safe) - room.x) / (cover.specimen.len() - 1)
  let rows = calc.min(cover.specimen.len() - 1, calc.floor((foot-of(safe) - least-top) / cell))
  let top = if rows < 2 { least-top } else { foot-of(safe) - rows * cell }
  at(room.x, room.y, head(spare: (top - head-foot - 24 * unit) * 0.6))
  let side = cell * cover.specimen.len()
  specimen(room.x + side / 2 - 0.03 * cell, top + side / 2, cell, square(cell))
}

#let back(contents) = {
  within(back-foot, fill: colours.accent, none)
  contents(back-room(margin(34)), on-foot: colours.on-accent)
}
#let spine = (ground: colours.accent, ink: colours.on-accent, chip: colours.background, on-chip: colours.text)
