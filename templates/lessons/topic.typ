// One lesson: its idea, its diagram, and the points that are made about that.

#import "../style.typ": *
#import "../scripts.typ": is-ideographic
#import "stacks.typ": side-by-side
#import "paging.typ": part

// The cell of a picture in the rules, unless its type needs a larger one.
#let cell = if area.tight { 2.5 * body-size } else { calc.min(2.8 * body-size, 31pt) }
// A diagram's cells grow no larger than this.
#let most-cell = if area.tight { 4.3 } else { 5.4 } * body-size
#let gutter = if area.tight { 1 } else { 1.5 } * body-size

#let clue-words = (words.step.across, words.step.down).map(name => fill-in(name, sum: ""))
#let literal(words) = words.replace(regex("[[:punct:]&&[^<>]]"), sign => "\\" + sign.text)
#let is-spaced = not is-ideographic(book.language)
#let tied = regex(clue-words.map(literal).join("|") + "| [+−=] |[0-9], [0-9]|[0-9] [a-z]+ [0-9]\\.$| [A-Z0-9]\\.")
#let tie(found) = found.text.replace(" ", "\u{a0}")
#let cell-letter = regex(if is-spaced { "\\b[A-Z]\\b" } else { "(?-u:\\b)[A-Z](?-u:\\b)" })

// No line breaks inside a clue's name, a list of digits or a sum.
#let unbroken(plain) = plain.replace(tied, tie)

// The points that are made about a diagram, a paragraph each, with its letters in bold.
#let told(points) = {
  set par(justify: false, spacing: leading + 0.4em)
  show cell-letter: letter => sans(weight: 700, letter)
  show: body => if is-spaced { body } else {
    show regex(clue-words.map(name => literal(name) + "[0-9]+").join("|")): box
    body
  }
  for point in points { parbreak() + no-runt(unbroken(point)) + parbreak() }
}

// Puts a diagram in a column that is `share` of the text's width, or wider if it must be. Returns a
// function that sets words beside it, or `none` if they would have less than `least` ems. On a wide
// page, the words get all the extra width.
#let beside(picture, share, least) = {
  let (columns, rows, least-cell) = picture
  let column = calc.max(share * calc.min(prose-width, 390pt), columns * least-cell * 1pt)
  let cell = calc.max(least-cell * 1pt, calc.min(column / columns, most-cell, 0.34 * prose-height / rows))
  if prose-width - column - gutter >= least * body-size {
    words => part(side-by-side((column, prose-width - column - gutter), gutter, board(picture, cell), words))
  }
}

// A diagram between words, which grows into the room that its page can spare.
#let between(before, picture, after) = {
  let (columns, rows, least-cell) = picture
  let least = calc.min(least-cell * 1pt, prose-width / columns)
  let body(more) = before + block(width: 100%, spacing: 1.1em, align(center, board(picture, least + more / rows))) + after
  let most = calc.max(least, calc.min(most-cell, prose-width / columns))
  (..part(body(0pt)), grows: (most - least) * rows, body: body)
}

#let idea-of(it) = {
  set par(justify: false)
  heading(level: 2, it.title) + no-runt(it.lead) + parbreak()
}

// Points under or beside their diagram, as parts of at most a `page`, each with the diagram again.
// The first also has what comes `before`.
#let diagram-pages(before, picture, points, page) = {
  let with-words = if picture.rows > 2 { beside(picture, 0, 9) }
  let shown(before, points) = if with-words == none or points == () { between(before, picture, told(points)) } else {
    part(before + block(width: 100%, above: 1.2em, (with-words(told(points)).body)(0pt)))
  }
  let most = range(points.len(), if before == none { 0 } else { -1 }, step: -1).find(count => {
    shown(before, points.slice(0, count)).height <= page
  })
  if most == none and before != none { return (part(before), ..diagram-pages(none, picture, points, page)) }
  // A last point is not left to stand by itself.
  let count = if most == none { points.len() } else if most > 1 and most + 1 == points.len() { most - 1 } else { most }
  (shown(before, points.slice(0, count)),)
  if count < points.len() { diagram-pages(none, picture, points.slice(count), page) }
}

// A lesson as parts for `filling-pages`: its title and its idea, its diagram, and the points that
// are made about that. It stays whole if it can. It needs a `context`.
#let topic(it, share: 0, page: prose-height) = {
  let (idea, points) = (idea-of(it), told(it.sentences))
  // A diagram of one row would look tiny beside the words. So show the uncut grid, if that is no
  // wider.
  let picture = if it.uncut != none and it.uncut.columns == it.board.columns { it.uncut } else { it.board }
  let with-words = if picture.rows > 2 { beside(picture, share, if picture.rows > 3 { 11 } else { 13 }) }
  let all-words = idea + block(spacing: 0.95em, line(length: 100%, stroke: theme.leader)) + points
  let whole = if with-words != none { with-words(all-words) }
  // Only a wide page can spare the diagram more.
  let wider = if whole != none and share > 0 { beside(picture, 0.57, 20) }
  if wider != none { whole.larger = () => wider(all-words) }
  let parts = if whole != none and whole.height <= page { (whole,) } else { diagram-pages(idea, it.board, it.sentences, page) }
  if parts.len() > 1 { return parts }
  ((..parts.first(), alone: () => (it.uncut, it.board).filter(it => it != none).map(picture => between(idea, picture, points))),)
}
