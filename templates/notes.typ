// The pages for notes that bring a book up to its `pages`. They are set apart from book.typ, and
// added at its end.

#import "style.typ": *
#import "footer.typ": page-footer

#let (first, count) = json("notes.json")
#let step = calc.max(22pt, 2 * caption-size)
#let rules = range(2, calc.floor(area-height / step) + 1).map(n => {
  (curve.move((1pt, n * step - 1pt)), curve.line((area-width - 1pt, n * step - 1pt)))
})

#show: house-style
// This page is dropped. It makes the next one a left-hand page.
#if calc.even(first) { page[] }
#for number in range(first, first + count) {
  page(footer: marginal(folio(number)), foreground: page-footer, {
    place(curve(stroke: theme.leader, ..rules.flatten()))
    place(dy: 0.2 * body-size, sans(size: scaled(1.1), ..theme.subhead, words.puzzles.notes))
  })
}
