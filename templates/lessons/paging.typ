// Sharing a chapter among its pages, so that none is left half empty.

#import "../style.typ": *

// The least space above a lesson.
#let topic-gap = if area.tight { 1.7 } else { 2.2 } * body-size
// Whether a lesson may well need a page, or more.
#let is-page-short = area.tight or area-height < 40 * body-size or prose-width < 25 * body-size

// A *part* is a piece of a chapter that a page break may not split. It has a least `height`, and a
// function `body` that sets it with `more` extra height, up to `grows`. It may also have `alone`,
// which gives taller versions for when it has a page to itself (the best first), and `larger`,
// which gives a larger version for a shared page. This makes a plain part, with neither. It needs a
// `context`.
#let part(body) = (height: measure(body, width: prose-width).height, grows: 0pt, body: more => body)

// A part with another above it, on the same page.
#let under(above, it) = (
  height: above.height + topic-gap + it.height,
  grows: it.grows,
  body: more => (above.body)(0pt) + block(width: 100%, above: topic-gap, (it.body)(more)),
  ..if "alone" in it { (alone: () => (it.alone)().map(under.with(above))) },
  ..if "larger" in it { (larger: () => under(above, (it.larger)())) },
)

// How many of these heights go on each page, if a page holds `room`.
#let page-counts(heights, room) = {
  let (counts, used) = ((), room)
  for height in heights {
    if used + topic-gap + height > room { (counts, used) = (counts + (0,), -topic-gap) }
    (counts.at(-1), used) = (counts.last() + 1, used + topic-gap + height)
  }
  counts
}

// Parts on one page, with `spare` room. They grow into it first, and then stand further apart.
#let filled-page(parts, spare) = {
  if parts.len() == 1 and "alone" in parts.first() and spare > if area.tight { 0.15 } else { 0.25 } * prose-height {
    let taller = (parts.first().alone)().find(it => it.height <= prose-height)
    if taller != none { return filled-page((taller,), prose-height - taller.height) }
  }
  if spare > 0.3 * prose-height and parts.all(it => "larger" in it) {
    let larger = parts.map(it => (it.larger)())
    let rest = spare + parts.map(it => it.height).sum() - larger.map(it => it.height).sum()
    if rest >= 0pt { return filled-page(larger, rest) }
  }
  let grows = parts.map(it => it.grows).sum()
  // Rounding must never push the last line overleaf.
  let grown = clamp(spare - body-size, 0pt, grows)
  let gap = topic-gap + clamp((spare - grown) / parts.len(), 0pt, if is-page-short { 0.7 } else { 1.6 } * topic-gap)
  for it in parts {
    let more = if grown > 0pt { grown * (it.grows / grows) } else { 0pt }
    block(width: 100%, spacing: gap, breakable: it.height > prose-height, (it.body)(more))
  }
}

// Sets a chapter so that it fills its pages. `parts-at(size)` gives its parts at one of `sizes`,
// smallest first. The largest size that needs no more pages than the smallest is used. With
// `evenly`, the parts are spread evenly over those pages.
#let filling-pages(sizes, parts-at, evenly: true) = {
  pagebreak(weak: true)
  // In a block, it is worked out while Typst sets the other pages, and not before them.
  block(width: 100%, context {
    let heights-of(parts) = parts.map(it => it.height)
    let parts = parts-at(sizes.first())
    let count = page-counts(heights-of(parts), prose-height).len()
    // Measuring is slow, and pages as full as this have no room for anything larger.
    if heights-of(parts).sum() < 0.75 * count * prose-height {
      for size in sizes.slice(1).rev() {
        let larger = parts-at(size)
        let taller = heights-of(larger)
        if page-counts(taller, prose-height).len() == count and calc.max(..taller) <= prose-height {
          parts = larger
          break
        }
      }
    }
    let (heights, room, first) = (heights-of(parts), prose-height, 0)
    while evenly and room > 0.5 * prose-height and page-counts(heights, room - body-size).len() == count { room -= body-size }
    for (page, count) in page-counts(heights, room).enumerate() {
      if page > 0 { colbreak(weak: true) }
      let spare = prose-height - heights.slice(first, count: count).sum() - (count - 1) * topic-gap
      filled-page(parts.slice(first, count: count), spare)
      first += count
    }
  })
}
