// The colours inside a book, for themes to build with. In a book without `color`, each is an ink
// of ornaments.typ. The reference page on templates says what each tone is safe for.

#import "ornaments.typ": ink, pale, paper, tint

#let all = json("colours.json")
#let has-colour = all != none

#let tones(of) = if has-colour {
  let (is-light, ..tones) = of()
  for (name, tone) in tones { ((name): rgb(..tone)) }
  (on-full: if is-light { ink } else { paper })
} else {
  (pale: pale, tint: tint, mid: ink, deep: ink, dark: ink, full: ink, on-full: paper)
}

#let heads = tones(() => all.heads)
#let marks = tones(() => all.marks)
#let ratings = tones(() => all.ratings)
#let boards = range(if has-colour { all.boards.len() } else { 1 }).map(n => tones(() => all.boards.at(n)))

// The tones of a puzzle's board. Its number may be given as text.
#let of-puzzle(number) = {
  let digits = if type(number) in (int, str) { str(number).find(regex("[0-9]+")) }
  boards.at(if digits == none { 0 } else { calc.rem(int(digits) - 1, boards.len()) })
}
