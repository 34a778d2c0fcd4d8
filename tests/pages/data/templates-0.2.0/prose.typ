// Template format 2.
// An author's own words. They arrive as strings, so they print as typed, in the style around them.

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
  let (..rest, last) = plain.split(" ")
  if rest.len() > 2 and last.len() <= 10 { rest.join(" ") + "\u{a0}" + last } else { plain }
}

// We have no bold italic of Roboto. Its italic is a slanted roman, so its bold is slanted to match.
#let bold-italic(words) = context if lower((text.font,).flatten().first()) == "roboto" {
  show regex("\\S{1,24}"): word => box(skew(ax: -12deg, origin: bottom + left, word))
  strong(words)
} else { strong(emph(words)) }

#let styled-words(spans) = for span in spans {
  let words = as-typed(span.text)
  if span.emphasis and span.strong { bold-italic(words) } else if span.emphasis { emph(words) } else if span.strong { strong(words) } else { words }
}

// Paragraphs, headings, list items and dividers. `title` sets a heading of a level from 1.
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
    let words = styled-words(it.spans)
    if it.kind == "heading" {
      title(it.level, words)
    } else if it.kind == "divider" {
      block(width: 100%, spacing: 2em, sticky: true, divider)
    } else if it.level == 0 {
      par(words)
    } else {
      let hang = if it.marker == none { 0em } else { calc.max(1.2em, 0.55em * it.marker.clusters().len() + 0.4em) }
      let indent = 1.2em * (it.level - if it.marker == none { 0 } else { 1 })
      let space(other) = if other != none and are-items(it, other) { 0.85em } else { auto }
      block(
        above: space(if index > 0 { blocks.at(index - 1) }),
        below: space(blocks.at(index + 1, default: none)),
        inset: (left: indent),
        width: 100%,
        align(left, grid(columns: (hang, 1fr), it.marker, par(justify: false, words))),
      )
    }
  }
}
