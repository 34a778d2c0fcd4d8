# The description for a shop, in listing.txt.
listing:
  inside: "Inside you will find:"
  levels: "Graded by the reasoning that they need: {levels}"
  sections: "The puzzles:"
  section: "{name}: {count} {puzzles}, {sizes}"
  titled-section: "{name} ({levels}): {count} {puzzles}, {sizes}"
  sizes: "Sizes count the row and the column of clues."
  # Under "Format".
  format: "{binding}, {pages} pages, {inches} in ({mm} mm)"
  # In the description of a download.
  to-print: "This is a download to print at home. Nothing is sent by post."
  for-tablets: "This is a download to solve on a tablet. Nothing is sent by post."
  papers: "Paper sizes: {sizes}"
  paper: "Paper size: {sizes}"
  separate-answers: "The answers are in a separate PDF file"
  # In the size of the page.
  decimal-mark: "."

# The headings in listing.txt, one for each box of a shop's form.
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

# {binding} in the listing's format.
binding:
  paperback: "Paperback"
  hardcover: "Hardcover"
  coil: "Coil-bound"
  saddle: "Stapled booklet"
  printable: "PDF to print at home"
  screen: "PDF for tablets"

# The listing's keywords, with a comma and a space between them. The first seven that are true of
# the book are used.
keywords:
  printable: "printable kakuro, printable puzzles pdf"
  large-print: "large print kakuro, large print number puzzles"
  dated: "kakuro puzzle calendar"
  coil: "spiral bound puzzle book"
  hints: "kakuro with hints"
  any: "kakuro puzzles, cross sums, number crosswords, logic puzzles, math puzzles, Japanese number puzzles, addition puzzles"
