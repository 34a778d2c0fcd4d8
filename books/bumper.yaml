# A big book for Amazon KDP that still earns well. `kakuro build` makes the pages and the cover,
# and `kakuro listing` the pictures and words for the shop.
title: 500 Kakuro Puzzles
subtitle: Easy, medium and hard, with all the answers
# author: Your name

# The seed picks the puzzles. Give each book its own, and keep it to yourself.
seed: bumper

trim: 8.5x11
printer: kdp
price: 9.99 USD
# theme: bold             # or modern, classic, playful

# The book gets exactly this many pages, with the largest cells that fit.
# Up to 108 pages, KDP charges the same for every book.
pages: 108
omit: [contents, example, techniques, openers]

# A size counts the clue row and the clue column.
sections:
  - { level: easy, size: 10x10, count: 168 }
  - { level: medium, size: 10x10, count: 168 }
  - { level: hard, size: 10x10, count: 164 }
