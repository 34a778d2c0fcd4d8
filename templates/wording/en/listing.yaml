listing:
  inside: "Inside you will find:"
  levels: "Graded by the reasoning that they need: {levels}"
  sections: "The puzzles:"
  section: "{name}: {count} {puzzles}, {sizes}"
  titled-section: "{name} ({levels}): {count} {puzzles}, {sizes}"
  sizes: "Sizes count the row and the column of clues."
  format: "{binding}, {pages} pages, {inches} in ({mm} mm)"
  decimal-mark: "."

field:
  title: "Title"
  subtitle: "Subtitle"
  series: "Series"
  volume: "Number in the series"
  author: "Author"
  publisher: "Publisher"
  description: "Description"
  keywords: "Keywords"
  format: "Format"
  isbn: "ISBN"
  price: "List price"

binding:
  paperback: "Paperback"
  hardcover: "Hardcover"
  coil: "Coil-bound"
  saddle: "Stapled booklet"
  printable: "PDF to print at home"
  screen: "PDF for tablets"

keywords:
  large-print: "large print kakuro, large print number puzzles"
  dated: "kakuro puzzle calendar"
  coil: "spiral bound puzzle book"
  hints: "kakuro with hints"
  any: "kakuro puzzles, cross sums, number crosswords, logic puzzles, math puzzles, Japanese number puzzles, addition puzzles"
