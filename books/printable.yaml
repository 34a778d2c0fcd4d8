# A pack to sell as a download, in Letter and A4. Each size has its answers in answers.pdf.
title: Printable Kakuro
subtitle: 60 puzzles from easy to hard, with answers
# author: Your name
footer: © Your name. For personal use only. Please do not share or resell.

# The seed picks the puzzles. Give each pack its own, and keep it to yourself.
seed: printable

trim: letter
editions:
  a4: { trim: a4 }

clue_style: hatched       # saves the buyer's ink
answers: separate
# Without a title page, these are loose sheets. The first has the rules.
omit: [title, copyright, contents, tables, how_to_solve, example, techniques, name_line]

# A size counts the clue row and the clue column.
sections:
  - { level: easy, size: 8x8, count: 24, per_page: 4 }
  - { level: medium, size: 10x10, count: 20, per_page: 2 }
  - { level: hard, size: 12x12, count: 16, per_page: 2 }
