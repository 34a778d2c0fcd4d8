// An author's own words. They arrive as strings, so they print as typed, in the style around them.

#import "markdown.typ": plain-look, set-picture, set-table
#import "ornaments.typ": hairline
#import "scripts.typ": *

#let quotes = regex("[\"']")

// A string with its straight quotes curled, in the way of the text's language.
#let as-typed(words) = {
  let from = 0
  for quote in words.matches(quotes) {
    words.slice(from, quote.start)
    smartquote(double: quote.text == "\"")
    from = quote.end
  }
  words.slice(from)
}

// A string whose last word, if it is short, never has a line to itself.
#let no-runt(plain) = {
  if ideograph in plain {
    // Its last three characters or so stay together. No line may start with a small kana.
    let end = plain.match(regex("[" + ideographs + "--、。）」ーっゃゅょッャュョ][" + ideographs + "]{2}。?$"))
    return if end == none { plain } else { plain.slice(0, end.start) + box(end.text) }
  }
  let (..rest, last) = plain.split(" ")
  if rest.len() > 2 and last.len() <= 10 { rest.join(" ") + "\u{a0}" + last } else { plain }
}

// We have no bold italic of Roboto. Its italic is a slanted roman, so its bold is slanted to match.
#let bold-italic(words) = context if lower((text.font,).flatten().first()) == "roboto" {
  show regex("\\S{1,24}"): word => box(skew(ax: -12deg, origin: bottom + left, word))
  strong(words)
} else { strong(emph(words)) }

// Words that lead to a heading, if there is one with this anchor.
#let leading-to(anchor, words) = context {
  let found = query(metadata.where(value: anchor))
  if found.len() > 0 { link(found.first().location(), words) } else { words }
}

// `set-note` sets the passages of a footnote. Without it, only the footnote's number is printed.
#let styled-words(spans, set-note: none) = for span in spans {
  let words = as-typed(span.text)
  words = if span.emphasis and span.strong { bold-italic(words) } else if span.emphasis { emph(words) } else if span.strong { strong(words) } else { words }
  if span.struck { words = context strike(stroke: calc.max(hairline, 0.06 * text.size), words) }
  if span.link != none { words = leading-to(span.link, words) }
  if "note" in span and set-note != none {
    footnote(numbering: (..) => span.text, set-note(span.note))
  } else if span.raised [#super(words)<note-number>] else { words }
}

// Sets passages: paragraphs, headings, list items, dividers, tables and pictures. `title` sets a
// heading of a level from 1.
#let own-words(
  blocks,
  title: (level, body) => block(sticky: true, above: 1.3em, below: 0.8em, strong(body)),
  divider: align(center)[\* \* \*],
) = {
  // Slower than `no-runt`, but it leaves the words as typed.
  set par(linebreaks: "optimized")
  set text(costs: (runt: 5000%))
  // Bullets and numbers make lists of their own.
  let list-of(it) = if it.marker != none { it.marker.clusters().len() > 1 }
  let are-items(a, b) = a.marker != none and b.marker != none and (a.level != b.level or list-of(a) == list-of(b))
  for (index, it) in blocks.enumerate() {
    let look = it.at("look", default: plain-look)
    let set-inner(passages) = own-words(passages.map(it => (..it, look: look)))
    // A footnote's first paragraph goes on from its number.
    let set-note(passages) = if passages.len() > 0 and passages.first().kind == "paragraph" and passages.first().level == 0 {
      h(0.25em) + styled-words(passages.first().spans) + if passages.len() > 1 { block(set-inner(passages.slice(1))) }
    } else { block(set-inner(passages)) }
    let words = styled-words(it.spans, set-note: set-note)
    let figure = if it.kind == "table" { set-table(it.table, look, set-inner) } else if it.kind == "picture" { set-picture(it.picture, words, look) }

    if it.kind == "heading" {
      let noted = it.spans.filter(span => "note" in span)
      // A heading that followed its text to the next page would leave its footnote behind. So a
      // heading with a footnote is not kept with its text.
      show heading: set block(sticky: false) if noted.len() > 0
      title(it.level, styled-words(it.spans)) + metadata(it.anchor)
      // The contents may repeat a heading, and must not repeat its footnotes.
      if noted.len() > 0 { place(hide(styled-words(noted, set-note: set-note))) }
    } else if it.kind == "divider" {
      block(width: 100%, spacing: 2em, sticky: true, divider)
    } else if it.level == 0 {
      if figure == none { par(words) } else { block(width: 100%, spacing: 1.5em, figure) }
    } else {
      let hang = if it.marker == none { 0em } else { calc.max(1.2em, 0.55em * it.marker.clusters().len() + 0.4em) }
      let indent = 1.2em * (it.level - if it.marker == none { 0 } else { 1 })
      let space(other) = if other != none and are-items(it, other) { 0.85em } else { auto }
      block(
        above: space(if index > 0 { blocks.at(index - 1) }),
        below: space(blocks.at(index + 1, default: none)),
        inset: (left: indent),
        width: 100%,
        align(left, grid(columns: (hang, 1fr), it.marker, if figure == none { par(justify: false, words) } else { figure })),
      )
    }
  }
}
