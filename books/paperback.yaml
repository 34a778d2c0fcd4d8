# A paperback for Amazon KDP. `kakuro build` makes the pages and the cover, and
# `kakuro listing` the pictures and words for the shop.
title: Kakuro for the Weekend
subtitle: From a gentle Saturday morning to a long Sunday night
# author: Your name

# The seed picks the puzzles. Give each book its own, and keep it to yourself.
seed: weekend

trim: 6x9
printer: kdp
paper: cream
price: 9.99 USD
hints: true
# theme: classic          # or modern, bold, playful

# A size counts the clue row and the clue column.
sections:
  - { title: Saturday Morning, level: easy, size: 8x8, count: 32 }
  - { title: Saturday Afternoon, level: medium, size: 10x10, count: 40 }
  - { title: Sunday Morning, level: hard, size: 11x14, count: 32 }
  - { title: Sunday Night, level: expert, size: 11x14, count: 16 }

dedication: For everyone who does sums in the margin
before:
  - title: Before you start
    text: |
      You need a pencil, an eraser and no more arithmetic than adding up to 45.

      Each puzzle here has exactly one solution, and you can reach it by reasoning alone.

      Tempted to guess? A hint will point to the step that you have not yet seen.
cover:
  blurb: |
    Put the kettle on. Here are two days of Kakuro, the crossword that is made of sums.

    The first grids melt in minutes. The last will keep you up late.

# editions:
#   hardback: { binding: hardcover, price: 19.99 USD }
#   tablet: { binding: screen }
