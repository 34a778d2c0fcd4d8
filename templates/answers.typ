// The answers. Their opening page stands between the last puzzle and the first of them, so that
// none faces its own.

#import "style.typ": *
#import "front.typ": entry, has-ranges, month-entries
#import "openers.typ": opener, range-of
#import "puzzles.typ": at, loose-head, placed-page, reserve

#let say = words.answers

#let advice = panel({
  set align(theme.align)
  set par(justify: false)
  block(below: 0.9em, sans(size: scaled(1.1), ..theme.subhead, say.advice-title))
  block(width: calc.min(prose-width, area-width - 2.6 * body-size), no-runt(say.advice))
})

// What the page has room for: where each section's answers start, with its months; then some advice;
// then the emblem between them.
#let index(sections) = block(height: 1fr, width: 100%, layout(room => {
  let list(with-months) = for it in sections.filter(it => it.answer-page != none) {
    to-page(it.answer-page, entry(strong(as-typed(it.title)), if has-ranges { range-of(it) }, str(it.answer-page)))
    if with-months { month-entries(it.months, month => month.answer-page) }
  }
  let fits(body) = measure(body, width: room.width).height + 2 * body-size <= room.height
  let list = if sections.len() <= 30 and (area.page-numbers or area.references != "none") { (true, false).map(list).find(fits) }
  let height-of(body) = measure(body, width: room.width).height
  let above = height-of(list)
  let left-over = room.height - above - 4 * body-size
  let has-advice = height-of(advice) <= left-over
  let spare = left-over - if has-advice { height-of(advice) } else { -body-size }
  let least-cell = book.emblem.least-cell * 1.15pt
  let cell = calc.min((spare - 2 * body-size) / book.emblem.rows, calc.max(area-width / 9, least-cell))
  block(width: 100%, height: room.height, inset: (top: body-size), {
    list
    if cell >= least-cell {
      place(top + center, dy: above + (spare + 3 * body-size - book.emblem.rows * cell) / 2, board(book.emblem, cell))
    }
    if has-advice { place(bottom, advice) }
  })
}))

#let answer(it) = {
  let page = if it.puzzle-page != none and area.references != "none" {
    to-page(it.puzzle-page, fill-in(say.page, page: it.puzzle-page))
  }
  let caption = if book.parts.numbers { text(weight: 700, str(it.number)) + h(0.8em) } + page
  at((x: it.caption.x, y: it.caption.y + 0.3 * area.caption-size), block(width: it.caption.width * 1pt, caption))
  reserve(it.board, "board:answer-" + str(it.number))
}

#let solutions(sheets, sections) = if sheets.len() > 0 {
  let title = if book.short-rules == none { say.title } else { say.key }
  if area.has-answer-opener {
    let intro = if book.parts.numbers and area.references != "none" { par(no-runt(say.intro)) }
    let facts = range-of((first: sections.first().first, last: sections.last().last))
    opener(title, facts: facts, intro + index(sections.map(it => (..it, sheets: none))))
  }
  show: labels
  set text(size: caption-size)
  for (index, it) in sheets.enumerate() {
    if it == none { page[]; continue }
    let numbers = (it.answers.first(), it.answers.last()).map(it => str(it.number)).dedup().join("–")
    let header = if not area.has-heads { none } else if area.loose or area.answers == "separate" {
      loose-head(book.running-head, title)
    } else {
      running-head(is-left(it.page), title, facts: if it.answers.len() > 1 and book.parts.numbers { (numbers,) } else { () }, on-both-hands: true)
    }
    placed-page(header, if area.page-numbers { folio(it.page) }, {
      if index == 0 and not area.has-answer-opener { listed(title) }
      for it in it.answers { answer(it) }
    })
  }
}
