// The combination tables.

#import "../style.typ": *
#import "stacks.typ": side-by-side
#import "paging.typ": filling-pages, is-page-short, part
#import "topic.typ": unbroken

#let runs = json("../lessons.json").runs

#let listed(sets, between) = sets.map(digits => digits.map(str).join(" ")).join(between)
#let either = "\u{2002}" + words.tables.either

// A card for each length of run, as rows that a page break may come between. The cards stand in as
// many columns as fit, each as wide as its longest run needs. It needs a `context`.
#let card-rows(groups, scale, spacing) = {
  let size = scaled(scale)
  let styled(body) = labels(text(size: size, number-width: "tabular", spacing: 0.29em, body))
  let (sum-width, gutter) = (2.2 * size, 1.1 * size)
  let (digit, between) = ("0", either + "\u{2002}").map(it => measure(styled(box(it + "0"))).width - measure(styled("0")).width)
  let width-of(group) = {
    let count = group.sums.first().sets.len()
    sum-width + count * (group.cells * (digit + 0.29 * size) - 0.29 * size) + (count - 1) * between + 0.5pt
  }
  // A paragraph for each column: a cell for each sum would be slow.
  let card(group) = {
    let is-folded = group.sums.first().sets.len() > 1 and width-of(group) > prose-width
    let lines(line-of) = group.sums.map(line-of).join("\n")
    set par(justify: false, leading: spacing)
    stack(spacing: spacing, table-head(fill-in(words.tables.cells, count: group.cells)), side-by-side(
      (sum-width - 0.8 * size, auto),
      0.8 * size,
      align(right, text(weight: 700, lines(it => str(it.sum) + if is-folded { "\n" }))),
      lines(it => listed(it.sets, either + if is-folded { "\n" } else { "\u{2002}" })),
    ))
  }
  let row(stacks) = {
    let widths = stacks.map(it => calc.max(width-of(it.last()), 6 * size))
    let spare = prose-width - widths.sum() - gutter * (widths.len() - 1)
    if spare >= 0pt or stacks.len() == 1 {
      let columns = widths.map(width => width + spare / widths.len())
      styled(side-by-side(columns, gutter, ..stacks.map(it => stack(spacing: 2 * spacing, ..it.map(card)))))
    }
  }
  let in-columns(groups) = {
    for count in range(calc.min(3, groups.len()), 0, step: -1) {
      let body = row(groups.chunks(calc.ceil(groups.len() / count)))
      if body != none { return body }
    }
  }
  let whole = in-columns(groups)
  if not is-page-short or part(whole).height < 0.5 * prose-height { return (whole,) }
  // On short pages the cards go side by side while they can, a row at a time.
  let (rows, rest) = ((), groups)
  while rest.len() > 0 {
    let count = range(calc.min(4, rest.len()), 0, step: -1).find(count => row(rest.slice(0, count).chunks(1)) != none)
    rows.push(row(rest.slice(0, count).chunks(1)))
    rest = rest.slice(count)
  }
  rows
}

#let tables() = if book.parts.tables and runs.one-set.len() > 0 {
  let say = words.tables
  let sizes = if is-page-short { ((0.84, 0.6em),) } else { ((if prose-width > 40 * body-size { 0.88 } else { 0.82 }, 0.55em), (1.15, 0.8em)) }
  filling-pages(sizes, evenly: not is-page-short, ((scale, spacing)) => {
    let titled(title, groups) = if groups.len() == 0 { () } else {
      let (first, ..rest) = card-rows(groups, scale, spacing)
      (heading(level: 2, title) + block(first), ..rest)
    }
    let (first, ..rest) = titled(say.one-set, runs.one-set) + titled(say.two-sets, runs.two-sets)
    let opening = heading(say.title) + no-runt(say.intro) + parbreak()
    let working = heading(level: 2, say.working-title) + no-runt(unbroken(say.working)) + parbreak()
    (..if is-page-short { (opening, first) } else { (opening + first,) }, ..rest, working).map(part)
  })
}
