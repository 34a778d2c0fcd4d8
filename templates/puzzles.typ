// Sections of puzzles. The page plan gives every board, caption and code its place, in points.
// Typst hashes all that a function is given, and all that an inner function uses, at every call. So
// what runs for each page is at the top level, and is never handed a whole section.

#import "style.typ": *
#import "openers.typ": detail-of, own-openings, section-opener
#import "footer.typ": page-footer
#import "lessons.typ": section-lesson

#let say = words.puzzles
#let number-height = area.number-height * 1pt
#let ratings = range(1, 11).map(rating => (theme.rating)(rating, caption-size))
#let write-in(words, width) = [#words#h(0.4em)#box(width: width, stroke: (bottom: hairline + ink))]
#let times = (fixed: write-in(say.time, 5.5em), rest: write-in(say.time, 6fr))

#let at(it, body) = place(dx: it.x * 1pt, dy: it.y * 1pt, body)
#let reserve(it, name) = at(it, [#block(width: it.width * 1pt, height: it.height * 1pt)#label(name)])

// Ruled lines for a solver's sums.
#let notes(it) = {
  let (step, height) = (calc.max(22pt, caption-size * 2), it.height * 1pt)
  let heights = range(calc.floor((height - caption-size) / step)).map(n => height - n * step - 1pt)
  let rules = heights.map(y => (curve.move((1pt, y)), curve.line((it.width * 1pt - 1pt, y))))
  at(it, curve(stroke: theme.leader, ..rules.flatten()))
  at((x: it.x, y: it.y + (heights.last() - step - 0.3 * caption-size).pt()), say.notes)
}

// A line's last part stands at the board's far edge, but a date stays with its number.
#let caption-line(it, names) = for (index, name) in names.enumerate() {
  if index > 0 { h(0.8em) }
  if index > 0 and index + 1 == names.len() and name != "date" { h(1fr) }
  if name == "number" { numeral(str(it.number), number-height) }
  else if name == "date" {
    // In a narrow column it wraps, and its lines must not stand as far apart as the other parts do.
    let date = text(weight: 700, it.date)
    if names.len() == 1 and it.caption.width < 14 * area.caption-size { box(par(leading: 0.5em, date)) } else { date }
  }
  else if name == "level" { as-typed(it.level) }
  else if name == "rating" { ratings.at(it.rating - 1) }
  else if it.caption.width >= (0, 14, 17, 24, 36, 50).at(names.len()) * area.caption-size { times.fixed }
  else { times.rest }
}

#let caption(it, lines, is-beside) = if lines.len() > 0 {
  let (width, lines) = (it.caption.width * 1pt, lines.map(caption-line.with(it)).join(linebreak()))
  at(it.caption, if is-beside {
    block(width: width, par(leading: 1.15em, lines))
  } else {
    block(width: width, height: it.caption.height * 1pt - 0.6 * caption-size, align(bottom, lines))
  })
}

// The theme's decoration, if it has one, at the foot of a column that has room for nothing else.
#let filler(caption, board) = if "filler" in theme {
  let side = calc.min(caption.width, (board.height - caption.height) / 2)
  if side > 40 { at((x: caption.x, y: board.y + board.height - side), (theme.filler)(side * 1pt)) }
}

// The pages that something is on.
#let page-span(ends) = to-page(ends.first(), ends.dedup().map(str).join("–"))

#let button(ends, words) = if ends != none {
  let reach = (x: 0.8em, y: 0.6em)
  box(inset: (x: reach.x), to-page(ends.first(), box(stroke: hairline + ink, radius: theme.radius, outset: reach, words)))
}

// The words around the page numbers in a page's foot.
#let short = if area.tight or area-width < 36 * caption-size { "-short" } else { "" }
#let around(key) = say.at(key).split(regex("\\{\\w+\\}"))
#let around-hints = around("hints" + short)
#let around-answer = around("answer" + short)
#let around-answers = if short == "" { around("answers") } else { around-answer }
// The same where they run on to a second page.
#let around-spread-hints = if short == "" { around("hints-spread") } else { around-hints }
#let around-spread-answers = if short == "" { around("answers-spread") } else { around-answer }
#let is-spread(ends) = ends.first() != ends.last()

// The lines that tell where a page's hints and answers are. A tablet has buttons.
#let references(first-hints, second-hints, answers, are-several) = {
  if area.references == "none" { return () }
  if area.references == "buttons" {
    let buttons = (button(first-hints, say.first-hint), button(second-hints, say.second-hint), button(answers, say.show-answer))
    return (buttons.filter(it => it != none).join(h(0.7em)),)
  }
  let parts = ()
  if first-hints != none and second-hints != none {
    let (before, between, after) = if is-spread(first-hints) { around-spread-hints } else { around-hints }
    parts.push(before + page-span(first-hints) + between + page-span(second-hints) + after)
  }
  if answers != none {
    let (before, after) = if is-spread(answers) { around-spread-answers } else if are-several { around-answers } else { around-answer }
    parts.push(before + page-span(answers) + after)
  }
  if area.foot-lines > 1 { parts } else { (parts.join(" · "),) }
}

// The head of a loose sheet: a title, and beside it a part's name or a line for the solver's.
#let loose-head(title, aside) = {
  let size = if area.tight { caption-size } else { 1.3 * caption-size }
  text(size: size, ..theme.subhead, if title != none and area.has-heads { as-typed(title) }) + h(1fr) + aside
}

// The rules in three lines, with a solved example.
#let short-rules(room) = place(block(width: 100%, height: room.height * 1pt, panel({
  set text(font: book.fonts.text, size: room.text-size * 1pt)
  let rules = ("digits", "sums", "repeats").enumerate(start: 1).map(((n, name)) => (strong(str(n)), words.short-rules.at(name)))
  grid(
    columns: (1fr, auto),
    gutter: 1em,
    align: horizon,
    grid(columns: (1.2em, 1fr), row-gutter: 1em, align: top, ..rules.flatten()),
    board(book.emblem, room.cell * 1pt),
  )
})))

// A page of placed things. Its head and foot are placed too: as arguments of `page` they would give
// each page a style of its own, and Typst could then reuse nothing that it has set on another.
#let placed-page(head, foot, body) = page(header: none, footer: none, foreground: page-footer, {
  place(bottom, dy: -area-height - head-ascent, block(width: area-width, head))
  body
  if foot != none { place(dy: area-height + foot-descent, block(width: area-width, foot)) }
})

// What tells whose answer it is: the puzzle's number and its page.
#let answer-caption(it) = {
  let page = if it.puzzle-page != none and area.references != "none" {
    to-page(it.puzzle-page, fill-in(words.answers.page, page: it.puzzle-page))
  }
  let number = if book.parts.numbers { text(weight: 700, str(it.number)) }
  (number, page).filter(it => it != none).join(h(0.8em))
}

// With `answers: next`, an answer to the page before.
#let earlier-answer(it) = {
  let caption = if it.label != none { text(weight: 700, it.label) } else {
    (say.show-answer, answer-caption(it)).filter(it => it != none).join(" ")
  }
  let (width, height) = (it.caption.width * 1pt, it.caption.height * 1pt - 0.5 * caption-size)
  at(it.caption, block(width: width, height: height, align(center + bottom, par(leading: 0.5em, caption))))
  reserve(it.board, "board:answer-" + str(it.number))
}

// The last of those, which no page of puzzles follows.
#let closing-page(it) = {
  let title = words.answers.title
  let header = if area.loose { loose-head(title, none) } else { running-head(is-left(it.page), title, on-both-hands: true) }
  placed-page(header, if area.page-numbers { folio(it.page) }, it.answers.map(earlier-answer).join())
}

#let sheet(it, is-dated, extra: none) = {
  let header = if area.loose {
    loose-head(it.head, if area.name-line { write-in(say.name, area-width * 0.24) })
  } else {
    let head = running-head(is-left(it.page), it.head, facts: it.shared, on-both-hands: is-dated)
    if area.references == "buttons" { go-to("contents", block(width: area-width, head)) } else { head }
  }
  let asides = references(it.first-hints, it.second-hints, it.answers, it.puzzles.len() > 1)
  placed-page(header, if area.page-numbers or asides != () { folio(it.page, asides: asides) }, {
    if it.month != none and area.has-openers { listed(it.month, level: 2, outlined: false, bookmarked: true) }
    if book.short-rules != none { short-rules(book.short-rules) }
    for puzzle in it.puzzles {
      caption(puzzle, it.caption, it.is-beside)
      reserve(puzzle.board, "board:puzzle-" + str(puzzle.number))
      if puzzle.code != none { reserve(puzzle.code, "code:" + str(puzzle.number)) }
      if it.is-beside and puzzle.code == none and it.notes.all(room => room.y > puzzle.board.y + puzzle.board.height) {
        filler(puzzle.caption, puzzle.board)
      }
    }
    for room in it.notes { notes(room) }
    for answer in it.earlier-answers { earlier-answer(answer) }
    extra
  })
}

// `count` is the number of sections in the book.
#let section(it, count: 1) = {
  if area.has-openers {
    section-opener((..it, sheets: none), count)
  } else {
    let own = own-openings.at(it.index)
    let lesson = section-lesson(it.index)
    if lesson != none or own.picture != none or own.markup != none or own.words.len() > 0 {
      pagebreak(weak: true)
      prose(none, heading(outlined: false, as-typed(it.title)) + own-content((..own, opens: true), 0.4) + lesson)
    }
  }
  show: labels
  set text(size: caption-size)
  set par(leading: 0.75em)
  for (index, placed) in it.sheets.enumerate() {
    // The studio's preview skips the sheets that are out of sight.
    if placed == none { page[]; continue }
    sheet(placed, it.months.len() > 0, extra: if index == 0 and not area.has-openers {
      listed(as-typed(it.title), detail: detail-of((..it, sheets: none)))
    })
  }
  if it.closing != none { closing-page(it.closing) }
}
