// The title page, the copyright page, the contents and the author's own pages.

#import "logo.typ": logo
#import "style.typ": *

#let volume-line = {
  let volume = if book.volume != none { fill-in(words.front.volume, number: book.volume) }
  (book.series, volume).filter(it => it != none).join(" · ")
}

#let title-page() = page(context {
  let size = calc.max(calc.min(area-width / 8.5, area-height / 13.5), display(2.4))
  let width = area-width - size * theme.title-inset
  let line(words, factor, share, width: width, ..style) = if words != none {
    block(spacing: size * 0.35, fitted(words, display(factor), area-height * share, style: sans.with(..style), width: width, leading: 0.55))
  }
  // A short title is set larger.
  let growth = calc.clamp(calc.sqrt(20 / book.title.clusters().len()), 1, 1.7)
  let title = block(above: size * 0.5, below: size * 0.62, fitted(book.title, size * growth, area-height * 0.27, width: width)) + line(book.subtitle, 1.45, 0.12, width: 0.92 * width)
  let above = line(volume-line, 1.15, 0.06, weight: 700)
  let mark = logo(calc.min(0.4 * width, 108pt), calc.min(0.1 * area-height, 54pt))
  let below(width) = {
    line(book.author, 1.45, 0.08, width: width, weight: 700)
    if mark != none { block(above: size * 0.5, below: size * 0.3, mark) }
    line(book.publisher, 1, 0.05, width: width)
  }
  let height-of(body) = measure(body, width: area-width).height
  let words-height = height-of(above + title + below(width))
  // Words that leave no room for the theme's frames do without them.
  if words-height > area-height - 4.5 * size or height-of(above + title) > 0.62 * area-height - size {
    if words-height > area-height { anchor("title-page-overflow") }
    align(theme.align, above + v(1fr) + title + v(2fr) + below(width))
    return
  }
  // The emblem has the room that the words can spare.
  let cell = calc.max(size * 0.78, book.emblem.least-cell * 1.15pt)
  let has-emblem = words-height + 3 * cell < 0.7 * area-height and 3 * cell < 0.4 * area-width
  (theme.title-page)(
    above: above,
    title: title,
    emblem: if has-emblem { board(book.emblem, cell) },
    below: below(if has-emblem and theme.align == left { area-width - 3 * cell - size * 0.5 } else { width }),
    size: size,
  )
})

#let copyright-page() = page({
  show: breaking
  set text(size: scaled(0.85), costs: (runt: 5000%))
  set par(linebreaks: "optimized")
  set align(theme.align)
  v(1fr)
  block(width: calc.min(area-width, 32 * body-size), {
    par(strong(as-typed(book.title)) + if volume-line != none { linebreak() + as-typed(volume-line) })
    if book.copyright != none {
      own-words(book.copyright)
    } else if book.author != none or book.publisher != none {
      par(as-typed(fill-in(words.front.copyright, author: if book.author == none { book.publisher } else { book.author })))
    }
    if book.publisher != none { par(as-typed(fill-in(words.front.publisher, publisher: book.publisher))) }
    if book.isbn != none { par("ISBN " + book.isbn) }
    par(words.front.proved)
  })
})

#let dedication-page() = {
  start-on-right()
  page({
    set align(center)
    set text(size: scaled(1.15), style: if area.plain-type { "normal" } else { "italic" })
    v(1fr)
    pad(x: 10%, breaking(own-words(book.dedication)))
    block(above: 2em, (theme.ornament)(0.8 * body-size, ink))
    v(2fr)
  })
}

// Whether entries give their puzzles' numbers. On the narrowest pages they do not, as the numbers
// would need a line of their own.
#let has-ranges = prose-width >= 19 * body-size

// A line of the contents or of the index of answers.
#let entry(title, detail, number, above: 1.5em, indent: 0em) = block(above: above, below: 0pt, breakable: false, grid(
  columns: (indent, 1fr, 2.5em),
  align: (left, left, right + bottom),
  [],
  par(justify: false, {
    breaking(title)
    if detail != none { h(0.8em) + box(sans(size: scaled(0.88), detail)) }
    [ ] + box(width: 1fr, inset: (left: 0.3em), line(length: 100%, stroke: theme.leader))
  }),
  sans(weight: if indent == 0em { 700 } else { 400 }, number),
))

// A section's entry lists its months, if it has several.
#let month-entries(months, page-of) = for it in if months.len() > 1 { months } else { () } {
  let line = entry(it.title, none, if page-of(it) != none { str(page-of(it)) }, above: 0.9em, indent: 1.2em)
  if page-of(it) == none { line } else { to-page(page-of(it), line) }
}

#let contents() = {
  pagebreak(weak: true)
  set page(margin: prose-margins(prose-width))
  // A heading's footnote belongs to its own page.
  show <note-number>: none
  show outline.entry: it => {
    // Only the sections of puzzles have a detail: their numbers and their months.
    let detail = if it.element.supplement not in (none, []) { it.element.supplement.value }
    let title = if detail == none { it.body() } else { strong(it.body()) }
    // Sections stand further apart than other entries, which groups the others before and after
    // them.
    let (near, far) = if area.tight { (0.85em, 1.3em) } else { (1.15em, 2.2em) }
    let line = entry(title, if detail != none and has-ranges { detail.range }, it.page(), above: if detail == none { near } else { far })
    link(it.element.location(), line)
    if detail != none { month-entries(detail.months, month => month.page) + v(far, weak: true) }
  }
  anchor("contents")
  heading(outlined: false, bookmarked: true, words.front.contents)
  if not area.tight { v(3 * body-size, weak: true) }
  outline(title: none, depth: 1)
}

#let own-page(it, on-right: false) = {
  if on-right { start-on-right() } else { pagebreak(weak: true) }
  prose(none, {
    if it.title != none { breaking(heading(as-typed(it.title))) }
    own-content(it, if it.words.len() == 0 and it.markup == none { 0.75 } else { 0.4 })
  })
}
