// What differs from book to book within one layout.

#import "parts.typ"
#import "parts.typ": *

// One of `options`. Each `choice`, from 1 to 7, is made apart from the others, and is the same for
// all the volumes of a series.
#let pick(choice, ..options) = options.pos().at(calc.rem(cover.choices.at(choice), options.pos().len()))

// Whether the puzzle on the front has a shape, such as a heart.
#let is-shaped = cover.specimen.flatten().any(it => it.outside)

// A backing for that puzzle, which follows its outline and reaches `rim` beyond it.
#let backing(cell, rim, fill, radius: 0pt, shift: (0pt, 0pt)) = {
  let side = cell * cover.specimen.len()
  let plate(x, y, width, height) = at(x - rim + shift.first(), y - rim + shift.last(), rect(width: width + 2 * rim, height: height + 2 * rim, radius: radius, fill: fill))
  place(center + horizon, block(width: side, height: side, if not is-shaped { plate(0pt, 0pt, side, side) } else {
    for (row, squares) in cover.specimen.enumerate() {
      for (col, it) in squares.enumerate() { if not it.outside { plate(col * cell, row * cell, cell, cell) } }
    }
  }))
}

// Makes a layout's `square` leave out the squares beyond a shape's edge.
#let inside-only(square) = (it, col, row) => if it.outside { (none, none) } else { square(it, col, row) }

// The arguments that keep `specimen` from printing numbers under these badges. A copy of parts.typ
// from release 0.2.0 takes none.
#let clear-of(..badges) = if "is-under" in dictionary(parts) { (badges: badges.pos().filter(it => it != none)) }

// Whether the author's picture can fill the front down to `foot`, with words on it down to `y`.
#let fills-down-to(foot, y) = is-in-sky(y + sheet.height - foot)
// The picture so, with its foot in view and some of its sky cut off.
#let art-down-to(foot) = within(between(front-sheet, 0pt, foot), clip: true, art((..front-sheet, x: 0pt, y: foot - sheet.height)))
