// Sharing a width among the columns of a table, so that no word runs into the next column.

#import "scripts.typ": ideographs, words-in

// Lets a word that is wider than `width` break anywhere.
#let breaking-at(width, body) = {
  show regex("[^ \n" + ideographs + "]{8,}"): word => context {
    if measure(word).width > width { word.text.clusters().intersperse(sym.zws).map(box).join() } else { word }
  }
  body
}

// The width of the widest word in a string, set in `style`. It needs a `context`.
#let widest-word(string, style) = {
  let longest = words-in(string).sorted(key: word => -word.len())
  calc.max(0pt, ..longest.slice(0, calc.min(3, longest.len())).map(word => measure(style(word)).width))
}

// Widths that add up to `room`. Each column has its `least` width, and then as much of its `most`
// as there is room for. If even the least widths are too much, the widest of them give way.
#let share-width(room, least, most) = {
  let most = least.zip(most).map(pair => calc.max(..pair))
  if most.sum() <= room { return most.map(it => it + (room - most.sum()) / most.len()) }
  if least.sum() <= room {
    let share = (room - least.sum()) / (most.sum() - least.sum())
    return least.zip(most).map(((least, most)) => least + share * (most - least))
  }
  let (left-over, count) = (room, least.len())
  for width in least.sorted() {
    if width * count >= left-over { break }
    left-over -= width
    count -= 1
  }
  least.map(width => calc.min(width, left-over / count))
}
