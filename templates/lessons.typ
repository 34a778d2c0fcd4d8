// Where the rules, the combination tables and the lessons go. Their parts are in lessons/.

#import "style.typ": *
#import "lessons/all-sets.typ": all-sets
#import "lessons/paging.typ": filling-pages, part, topic-gap, under
#import "lessons/rules.typ": rules
#import "lessons/tables.typ": tables
#import "lessons/topic.typ": between, diagram-pages, idea-of, told, topic

#let lessons = json("lessons.json")

// A chapter of lessons, whose diagrams take one of these `shares` of the text's width. If the first
// lesson needs a page of its own, `frontispiece` sets the opening words with something to look at.
#let lesson-chapter(title, intro, topics, shares, frontispiece: part) = {
  filling-pages(if area.tight { (0,) } else { shares }, share => {
    let opening = heading(title) + no-runt(intro) + parbreak()
    let (head, parts) = (part(opening), topics.map(topic.with(share: share)).flatten())
    if head.height + topic-gap + parts.first().height > prose-height {
      let fuller = frontispiece(opening)
      if fuller.height <= prose-height { head = fuller }
    } else {
      head = under(head, parts.remove(0))
    }
    (head, ..parts)
  })
}

#let numbered(topics) = topics.enumerate().map(((index, it)) => (..it, title: [#(index + 1). #it.title]))

// Gives all the stages of one grid the same cell size, as two sizes look odd. That must be the
// larger size, which pencil marks need, so it is done only on a wide page.
#let at-one-size(topics) = if prose-width < 24 * body-size { topics } else {
  let least-cell = calc.max(..topics.map(it => it.board.least-cell))
  topics.map(it => (..it, board: (..it.board, least-cell: least-cell)))
}

#let with-titles(topics) = opening => {
  let titles(between) = part(opening + block(above: 1.4em, panel(sans(..theme.subhead, {
    par(justify: false, topics.map(it => box(it.title)).join(between))
  }))))
  let listed = titles(linebreak())
  if listed.height <= prose-height { listed } else { titles("\u{a0}· ") }
}

#let how-to-solve() = if book.parts.how-to-solve {
  let moves = numbered(at-one-size(lessons.moves))
  lesson-chapter(words.moves.title, words.moves.intro, moves, (0.28, 0.46), frontispiece: with-titles(moves))
}

#let worked-example() = if book.parts.example {
  let say = words.example
  lesson-chapter(say.title, say.intro, numbered(at-one-size(lessons.example)), (0.35, 0.44), frontispiece: it => between(it, lessons.blank, none))
}

#let techniques() = if lessons.techniques.len() > 0 {
  let say = words.techniques
  lesson-chapter(say.title, say.intro + " " + say.key, lessons.techniques, (0.38, 0.45), frontispiece: with-titles(lessons.techniques))
}

#let lesson-pages(body, on-right: false) = if body != none {
  if on-right { start-on-right() } else { pagebreak(weak: true) }
  prose(if area.bound { words.rules.running-head }, body)
}

// The lessons that wait until after the puzzles.
#let deferred() = if area.lessons-last { tables() + worked-example() + techniques() }

#let how-to-play() = lesson-pages({
  if book.parts.rules { rules(ending: if deferred() != none { par(words.rules.more-later) }) }
  if area.lessons-last { how-to-solve() } else { tables() + how-to-solve() + worked-example() + techniques() }
})

#let further-lessons() = lesson-pages(deferred(), on-right: true) + all-sets()

#let has-lesson(index) = lessons.sections.at(index) != none

// The lesson that a section opens with, if it has one. `index` counts the sections from 0, and
// `above` is what stands before the lesson on its page.
#let section-lesson(index, above: none) = if has-lesson(index) {
  let (it, say) = (lessons.sections.at(index), words.techniques)
  let is-first = lessons.techniques.len() == 0 and index == lessons.sections.position(it => it != none)
  let tip = block(breakable: false, spacing: 1.5em, panel(par(justify: false)[#sans(..theme.subhead, say.tip-title)\ #no-runt(it.tip)]))
  let key = if is-first { par(say.key) }
  let placed(parts) = for it in parts { block(width: 100%, spacing: 1.9em, breakable: it.height > area-height, (it.body)(0pt)) }
  context {
    let room = area-height - measure(above, width: area-width).height - 3 * body-size
    let words-height = part(key + tip).height + 1.5 * body-size
    for share in if area.tight { (0,) } else { (0.46, 0.36) } {
      let parts = topic(it, share: share, page: area-height)
      if parts.len() == 1 and parts.first().height + words-height <= room { return placed(parts) + key + tip }
    }
    // The diagram goes overleaf, and the tip takes its place if it can.
    let has-tip-first = part(idea-of(it) + tip).height <= room
    let stacked(picture) = between(key, picture, told(it.sentences))
    let picture = if it.uncut != none and stacked(it.uncut).height <= area-height { it.uncut } else { it.board }
    let whole = stacked(picture)
    let shown = if has-tip-first and whole.height <= area-height and picture.columns > 2 {
      // It has that page to itself, so it grows, but leaves room for a row of boxes to tick.
      let more = clamp(area-height - whole.height - 7 * body-size, 0pt, whole.grows)
      block(width: 100%, spacing: 1.9em, breakable: false, (whole.body)(more))
    } else {
      placed(diagram-pages(key, picture, it.sentences, area-height))
    }
    idea-of(it) + if has-tip-first { tip + shown } else { shown + tip }
  }
}
