// What all pages share: type, running heads, headings, and the box that a board is drawn in.
// How they look is the theme's to say.

#import "markdown.typ": with-look
#import "ornaments.typ": hairline, ink, pale, paper, penned, tint
#import "prose.typ": as-typed, no-runt, own-words
#import "scripts.typ": ideographs, in-language, is-ideographic, whole-words, words-in

// The seed file's settings. `area` is the page design, in points.
// The author's words are strings, so they print as typed.
#let book = json("book.json")
#let (area, words) = book
#import "themes/" + book.theme + ".typ": theme
#let theme = theme + if area.plain-type { theme.at("large-print", default: (:)) }
#let (panel, table-head) = theme

#let body-size = area.text-size * 1pt
#let caption-size = area.caption-size * 1pt
#let area-width = area.width * 1pt
#let area-height = area.height * 1pt
// Lines of more than about 90 characters are hard to follow, so prose is narrower on the widest pages.
#let prose-width = if area-width <= 44 * body-size { area-width } else { 41 * body-size }
// The height that pages of prose gain over pages of puzzles. Their foot has only one line, and they
// may have no running head.
#let prose-gain = (
  top: if not area.heads-over-prose { calc.max(0pt, area.head * 1pt - body-size) } else { 0pt },
  bottom: 1.5 * (area.foot-lines - 1) * caption-size,
)
#let prose-height = area-height + prose-gain.top + prose-gain.bottom
// Lines of large type have few words, and need less space between them.
// Japanese characters are taller than capitals, and need more.
#let leading = if area.tight { 0.62em } else { theme.leading } + if is-ideographic(book.language) { 0.2em } else { 0em }
// Unlike Typst's own, it takes lengths.
#let clamp(it, least, most) = calc.max(least, calc.min(it, most))
// A multiple of the body size, but never under the book's least type.
#let scaled(factor) = calc.max(body-size * factor, area.least-type * 1pt)
// A heading's size. Where the text is large already, headings grow less.
#let display(factor) = scaled(if area.tight { 1 + (factor - 1) * 0.4 } else { factor })

// The face of captions, tables and page numbers: `sans[…]`, or `show: labels` for all that follows.
#let sans = text.with(font: book.fonts.labels, hyphenate: false, ..theme.labels)
#let labels(body) = {
  set text(font: book.fonts.labels, hyphenate: false, ..theme.labels)
  body
}

// The display face, which sets titles and nothing else.
#let title-text(body, ..style) = text(font: book.fonts.headings, hyphenate: false, ..theme.title, ..style, {
  penned(if theme.capitals { upper(body) } else { body }, if book.fonts.headings.len() == 1 { theme.at("title-pen", default: none) })
})

// A phrase in the book's language, with its {placeholders} filled.
#let fill-in(phrase, ..values) = {
  for (name, value) in values.named() { phrase = phrase.replace("{" + name + "}", str(value)) }
  phrase
}

// Reserves the box of a board with cells of this size. The tool draws the board in it afterwards.
#let board(it, cell) = {
  [#block(width: it.columns * cell, height: it.rows * cell, breakable: false)#label("board:" + it.name)]
}

// A board with the cell that you would like, grown to keep its type legible and shrunk to fit.
#let diagram(it, cell, width: area-width) = {
  board(it, calc.min(calc.max(cell, it.least-cell * 1pt), width / it.columns))
}

// Links to a page, and to the page of a board or an anchor. A printer's book has none.
#let to-page(number, body) = if book.links { link((page: number, x: 0pt, y: 0pt), body) } else { body }
#let go-to(name, body) = if book.links [#box(body)#label("link:" + name)] else { body }
#let anchor(name) = place[#block(width: 0pt, height: 0pt)#label("anchor:" + name)]

// Among labels, a number that leads its line, `height` tall, as a puzzle's does.
#let numeral(body, height) = {
  text(size: calc.max(height * theme.number-scale, area.least-type * 1pt), (theme.number)(body, height))
}
// The same, among words of this size.
#let badge(body, size: caption-size) = sans(numeral(body, size * calc.min(1.45, 1.15 / theme.number-scale)))

#let start-on-right() = pagebreak(weak: true, to: if area.bound and area.opens-on-right { "odd" })

#let margins(extra: 0pt) = (
  inside: area.inside * 1pt + extra,
  outside: area.outside * 1pt + extra,
  top: (area.outside + area.head) * 1pt,
  bottom: (area.outside + area.foot) * 1pt,
)

#let prose-margins(width) = {
  let margin = margins(extra: (area-width - width) / 2)
  (..margin, top: margin.top - prose-gain.top, bottom: margin.bottom - prose-gain.bottom)
}

// How far the running head stands above the type area, and the foot below it.
#let head-ascent = area.head * 1pt - 1.15 * caption-size
#let foot-descent = (area.foot - area.footer-height) * 1pt - (1.5 * area.foot-lines - if area.references == "buttons" { 0.05 } else { 0.35 }) * caption-size

#let is-left(number) = area.bound and calc.even(number)

#let head-words(words) = if words != none {
  if theme.capitals and not area.plain-type { upper(as-typed(words)) } else { as-typed(words) }
}

// The book's title on a left-hand page and `title` on a right-hand one, at the outer end, with
// `facts` at the inner.
#let running-head(on-left, title, facts: (), on-both-hands: false) = {
  let own = book.running-head
  let outer = if title == none or (on-left and own != none and not on-both-hands) { own } else { title }
  let inner = facts.filter(fact => outer == none or fact not in outer).join(" · ")
  if area.has-heads and (outer != none or inner != none) {
    let title = if outer != none { text(..theme.head, head-words(outer)) }
    (theme.running-head)(title, head-words(inner), area.bound and not on-left)
  }
}

// The page number at the outer end, and the lines of `asides` at the inner.
#let folio(number, asides: (), lines: area.foot-lines) = {
  set par(leading: 0.75em)
  let asides = (none,) * (lines - asides.len()) + asides
  for (index, aside) in asides.enumerate(start: 1) {
    let own = if index == asides.len() and area.page-numbers { (theme.folio)(str(number), caption-size) } else { box(height: 0.73em) }
    if index > 1 { linebreak() }
    if is-left(number) { own + h(1fr) + aside } else { aside + h(1fr) + own }
  }
}

#let long-word = regex("[^ \n" + ideographs + "]{12,}")

// Lets a word that is wider than a line, such as an address, break anywhere.
#let breaking(body) = {
  show long-word: word => context {
    if measure(word).width > 0.75 * prose-width { word.text.clusters().intersperse(sym.zws).map(box).join() } else { word }
  }
  body
}

// The small print under the page number.
#let small-print = if area.footer != none {
  let words = par(justify: false, leading: 0.55em, sans(size: area.least-type * 1pt, as-typed(area.footer)))
  anchor("footer")
  place(bottom + center, dy: -(area.outside + 0.25 * area.least-type) * 1pt, block(width: (book.trim.width - 2 * area.inside) * 1pt, breaking(words)))
}

// For the foot of a page of running text.
#let marginal(body) = sans(size: caption-size, par(justify: false, leading: 0.75em, body))

// Pages of running text. One that opens with a chapter has no running head.
#let prose(title, body, width: prose-width) = {
  let title = if title != none and (title.clusters().len() + 5) * 0.62 * caption-size <= width { title }
  let header = context {
    let is-at-top(it) = it.page == here().page() and it.y < (area.outside + area.head) * 1pt + 2 * body-size
    if not query(heading.where(level: 1)).any(it => is-at-top(it.location().position())) {
      sans(size: caption-size, running-head(is-left(here().page()), title))
    }
  }
  set page(
    margin: prose-margins(width),
    header: if area.heads-over-prose { header },
    footer: context marginal(folio(here().page(), lines: 1)),
    foreground: small-print,
  )
  set par(justify: theme.justify and not area.plain-type)
  body
}

// A chapter's heading, on a new page unless a fair share of the present one is left.
#let chapter(title) = {
  block(height: area-height * 0.3, breakable: false, sticky: true, above: 3 * body-size, below: 0pt)
  v(-area-height * 0.3)
  block(above: 0pt, below: 1.5 * body-size, sticky: true, heading(title))
}

// Enters a part in the contents and the bookmarks without printing its heading.
#let listed(title, detail: none, ..more) = place({
  show heading: none
  heading(title, supplement: detail, ..more)
})

// Words in `style` at the largest size up to `size` at which none is wider than `width`, and all
// are no higher than `height`. Their lines are made as even as they can be.
#let fitted(plain, size, height, style: title-text, width: area-width, leading: 0.36) = context {
  // Kanji fill the em, and so reach past the edges of Latin capitals.
  let edges = if is-ideographic(book.language) { (top-edge: 0.86em, bottom-edge: -0.1em) } else { (:) }
  let set-in(size, it) = par(justify: false, leading: (leading - if edges != (:) { 0.1 } else { 0 }) * size, text(..edges, whole-words(it, style(as-typed(it), size: size))))
  let widest = calc.max(1pt, ..words-in(plain).dedup().map(word => measure(set-in(size, word)).width))
  let fitting = calc.max(scaled(0.8), size * calc.min(1, 0.98 * width / widest))
  let height-in(size, width) = measure(set-in(size, plain), width: width).height
  while fitting > scaled(0.8) and height-in(fitting, width) > height { fitting = calc.max(fitting * 0.9, scaled(0.8)) }
  let (even, whole) = (width, height-in(fitting, width))
  while whole > 1.2 * fitting and even * 0.92 >= widest * (fitting / size) and height-in(fitting, even * 0.92) <= whole {
    even *= 0.92
  }
  // A word that is too long at any size is broken where it must be.
  let is-too-long = widest * (fitting / size) > width
  block(width: even, set-in(fitting, if is-too-long { plain.clusters().join(sym.zws) } else { plain }))
}

// An author's picture, words and Typst. The picture takes about `share` of the page's height,
// under what is `above` it.
#let own-content(it, share, above: none) = {
  show: breaking
  if it.picture != none {
    layout(room => {
      let natural = measure(image(it.picture))
      let width-at(height) = height * (natural.width / natural.height)
      let width = calc.min(room.width, width-at(area-height * share))
      // One that would fall just short of the text's width looks like a mistake.
      let tallest = area-height - measure(above, width: area-width).height - 9 * body-size
      if width > 0.6 * room.width and width-at(tallest) >= room.width { width = room.width }
      block(width: 100%, breakable: false, align(theme.align, {
        block(radius: theme.radius, clip: theme.radius > 0pt, image(it.picture, width: width))
        if it.caption != none { par(justify: false, sans(size: caption-size, as-typed(it.caption))) }
      }))
    })
    v(0.6em)
  }
  // A top-level heading in the author's file becomes the chapter's title, unless the page already
  // has a title.
  let top-level = if it.title == none and "opens" not in it { 1 } else { 2 }
  let look = (
    labels: body => sans(size: scaled(0.95), body),
    table-head: table-head,
    rule: theme.leader,
    align: theme.align,
    radius: theme.radius,
    picture-height: area-height * calc.min(share, 0.4),
  )
  own-words(
    with-look(it.words, ..look),
    title: (level, body) => heading(level: calc.clamp(level, top-level, 3), body),
    divider: align(center, (theme.ornament)(0.8 * body-size, ink)),
  )
  if it.markup != none { include it.markup }
}

#let words-of(body) = if body.has("text") { words-in(body.text) } else {
  body.at("children", default: if body.has("body") { (body.body,) } else { () }).map(words-of).flatten()
}

// A chapter's title, made smaller if a word of it would not fit, and failing that hyphenated.
#let chapter-title(body) = context {
  let widest = calc.max(1pt, ..words-of(body).map(word => measure(title-text(word)).width))
  let fitting = text.size * calc.min(1, (prose-width - text.size * theme.title-inset) / widest)
  title-text(body, size: calc.max(fitting, scaled(1.1)), hyphenate: fitting < scaled(1.1))
}

#let house-style(body) = {
  set document(title: book.title, author: if book.author == none { () } else { book.author }, date: none)
  set page(
    width: book.trim.width * 1pt,
    height: book.trim.height * 1pt,
    margin: margins(),
    header-ascent: head-ascent,
    footer-descent: foot-descent,
    foreground: if area.footer-everywhere { small-print },
  )
  set text(font: book.fonts.text, size: body-size, fill: ink, overhang: false, ..theme.text)
  show: in-language.with(book.language)
  set par(leading: leading, spacing: leading + 0.55em)
  set line(stroke: hairline + ink)
  set table(stroke: hairline + ink)
  show raw: set text(size: scaled(0.85))
  show footnote.entry: set text(size: scaled(0.85))
  show footnote.entry: set par(justify: false)
  set footnote.entry(separator: line(length: 30%, stroke: theme.leader), indent: 0pt, gap: 0.8em, clearance: 1.5em)
  set super(typographic: false, size: scaled(0.7))
  set sub(typographic: false, size: scaled(0.7))
  set heading(supplement: none)
  show heading: set text(font: book.fonts.labels, size: scaled(1.1), hyphenate: false, ..theme.subhead)
  show heading: set par(justify: false, leading: 0.5em)
  show heading: set block(above: 1.9 * body-size, below: 0.9 * body-size)
  show heading.where(level: 3): set text(size: body-size)
  show heading.where(level: 1): set text(size: display(2.1))
  show heading.where(level: 1): it => block(width: 100%, above: 2.8 * body-size, below: 1.5 * body-size, sticky: true, {
    (theme.chapter)(chapter-title(it.body))
  })
  body
}
