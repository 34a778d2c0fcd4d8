// The table of all 502 sets. Its figures have one width, so its columns are worked out by
// arithmetic, and each run of lines is set as one paragraph.

#import "../style.typ": *

#let groups = json("../lessons.json").runs.all-sets

// These are in ems. The gap between sets is wide, so that no two read as one.
#let (pitch, set-gap, sum-gap, gutter, group-gap) = (1.32, 0.75, 0.8, 1.4, 0.9)
#let inset = 0.3

#let figures(size, body) = labels(text(
  size: size,
  number-width: "tabular",
  number-type: "lining",
  kerning: false,
  spacing: set-gap * size,
  top-edge: 0.7em,
  bottom-edge: 0em,
  body,
))
#let head-of(cells, size) = labels(text(size: size, table-head(fill-in(words.tables.cells, count: cells))))

// Each sum with its lines of sets, for lines that hold `room` ems.
#let entries(room, digit) = for (cells, sums) in groups {
  let most = calc.max(1, calc.floor((room + set-gap) / (cells * digit + set-gap)))
  sums.map(((sum, sets)) => (cells: cells, sum: sum, sets: sets, per-line: most, lines: calc.ceil(sets.len() / most)))
}

// Shares entries among columns. `room-of(n)` is the height of column n, and `head` that of a
// heading, in ems. Each column is its first entry and its last plus one.
#let flowed(entries, room-of, head) = {
  let (starts, used, cells) = ((0,), -group-gap, none)
  for (index, it) in entries.enumerate() {
    let (height, is-new) = (it.lines * pitch, it.cells != cells)
    let opening = if is-new { group-gap + head } else { 0 }
    // Neither the first nor the last sum of a length is left alone in a column.
    let has-ahead(steps) = index + steps < entries.len() and entries.at(index + steps).cells == it.cells
    let keeps-next = has-ahead(1) and (is-new or not has-ahead(2))
    let needed = opening + height + if keeps-next { pitch } else { 0 }
    if index > 0 and used + needed > room-of(starts.len() - 1) {
      starts.push(index)
      used = head + height
    } else {
      used += opening + height
    }
    cells = it.cells
  }
  starts.zip(starts.slice(1) + (entries.len(),))
}

// Sums of one length under their heading, with every other sum on a pale band.
#let card(entries, size, width, sum-width) = {
  let (sums, sets, bands) = ((), (), ())
  for (index, it) in entries.enumerate() {
    let (top, bottom) = (sums.len(), sums.len() + it.lines).map(line => line * pitch * size)
    if calc.odd(index) {
      bands += (curve.move((0pt, top)), ..((width, top), (width, bottom), (0pt, bottom)).map(curve.line), curve.close(mode: "straight"))
    }
    sums += (str(it.sum),) + ("",) * (it.lines - 1)
    sets += it.sets.map(digits => digits.map(str).join()).chunks(it.per-line).map(line => line.join(" "))
  }
  let lines(x, width, body) = place(top + left, dx: x, dy: (pitch - 0.7) / 2 * size, block(width: width, figures(size, body)))
  set par(justify: false, leading: (pitch - 0.7) * size)
  stack(spacing: inset * size, block(width: width, head-of(entries.first().cells, size)), block(width: width, height: sums.len() * pitch * size, {
    place(top + left, curve(fill: pale, stroke: none, ..bands))
    lines(0pt, sum-width, align(right, text(weight: 700, sums.join("\n"))))
    lines(sum-width + sum-gap * size, width - sum-width, align(left, sets.join("\n")))
  }))
}

#let all-sets() = if groups.len() > 0 {
  let opening = heading(words.tables.all-title) + block(width: prose-width, below: 0pt, no-runt(words.tables.all-intro))
  pagebreak(weak: true)
  prose(words.tables.all-title, width: area-width, context {
    let digit = measure(figures(10pt, text(weight: 700, "0"))).width / 10pt
    let plain-digit = measure(figures(10pt, "0")).width / 10pt
    let sum-width = 2 * digit + 2 * inset
    let under-opening = prose-height - measure(opening, width: area-width).height - 1.5 * body-size
    // On a very short page, the opening words have a page of their own.
    let is-apart = under-opening < 0.35 * prose-height
    let layouts = for size in (1, 0.92, 0.85, 0.79, 0.73, 0.67, 0.62, 0.58).map(scaled).dedup() {
      let head = measure(head-of(2, size), width: area-width).height / size + inset
      let fitting = calc.floor((area-width / size + gutter) / (sum-width + sum-gap + 9 * plain-digit + inset + gutter))
      for count in range(1, clamp(fitting, 1, 4) + 1) {
        let width = (area-width / size + gutter) / count - gutter
        let entries = entries(width - sum-width - sum-gap - inset, plain-digit)
        let room-of(column) = if column < count and not is-apart { under-opening } else { prose-height } / size - 0.2
        let pages = calc.ceil(flowed(entries, room-of, head).len() / count)
        ((pages: pages, size: size, count: count, width: width, entries: entries, room-of: room-of, head: head),)
      }
    }
    // The fewest pages, then the largest type, then the fewest columns.
    let (pages, size, count, width, entries, room-of, head) = layouts.sorted(key: it => it.pages).first()
    // Columns are shortened as far as they can be, so that the last is about as long as the others.
    let shortened(lines) = flowed(entries, column => room-of(column) - lines * pitch, head)
    let most = calc.floor(room-of(0) / pitch / 2)
    let spare = range(1, most + 1).find(lines => lines == most or shortened(lines).len() > pages * count)
    let column((first, end)) = {
      let own = entries.slice(first, end)
      let cards = own.map(it => it.cells).dedup().map(cells => own.filter(it => it.cells == cells))
      stack(spacing: group-gap * size, ..cards.map(it => card(it, size, width * size, sum-width * size)))
    }
    anchor("all-sets")
    opening
    for (page, columns) in shortened(if spare == none { 0 } else { spare - 1 }).chunks(count).enumerate() {
      if page > 0 or is-apart { pagebreak() }
      block(above: 1.5 * body-size, breakable: false, stack(dir: ltr, spacing: gutter * size, ..columns.map(column)))
    }
  })
}
