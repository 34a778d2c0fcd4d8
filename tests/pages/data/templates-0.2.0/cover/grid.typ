// Template format 2.
// Grid: type set flush left, over a puzzle that runs off the edges.

#import "parts.typ": *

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

// Blocks are left as the ground, and a sum sits on its half of a square.
#let square(cell) = (it, col, row) => {
  let (near, far, gap) = (0.03 * cell, 0.97 * cell, 0.042 * cell)
  let half(..corners) = place(polygon(fill: colours.accent, ..corners))
  let shape = if it.white { at(near, near, rect(width: far - near, height: far - near, fill: colours.cell)) } else {
    if it.across != none { half((near + gap, near), (far, near), (far, far - gap)) }
    if it.down != none { half((near, near + gap), (near, far), (far - gap, far)) }
    if not has-sum(it) { at(near, near, rect(width: far - near, height: far - near, fill: colours.shade)) }
  }
  (shape, if it.white { colours.dark } else { colours.on-accent })
}

#let front() = {
  let head-foot = room.y + measure(head()).height
  let least-top = calc.max(head-foot + 24 * unit, room.y + 0.34 * room.height)
  if cover.art {
    art(if is-in-sky(head-foot) { front-sheet } else { between(front-sheet, least-top + 6 * unit, sheet.height) })
    at(room.x, room.y, head(inks: inks-above(head-foot)))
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
