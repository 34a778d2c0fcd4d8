# A Kakuro book. Make it with `kakuro build` and this file's name.
# A line that starts with # is a note; remove the # to use the setting after it.
# Put text that holds a # or a colon in single quotes: 'Kakuro #2: More'.

title: My Kakuro Book
# subtitle: Puzzles from easy to hard
# author: Your name

# Any number or text. It picks the puzzles, so give each book its own,
# and keep it to yourself.
seed: 1

trim: 6x9               # inches; also a4, a5, letter, 170x240mm
# printer: kdp          # kdp, ingramspark or lulu; adds cover.pdf
# theme: modern         # or classic, bold, playful
# paper: white          # or cream
# language: en          # or another language's code, such as de
# large_print: true     # nothing under 16 pt; needs a large trim
# hints: true           # hint pages before the solutions
# clue_style: gray      # or black, triangles, two-tone, tiles, or hatched to save ink
# max_run: 9            # the longest run, 3 to 9 cells
# avoid: [volume-1.lock]  # repeat no puzzle of these books

# Levels are easy, medium, hard and expert. A size is COLSxROWS and counts the
# clue row and the clue column, so 10x10 has at most 9 by 9 white cells.
sections:
  - { level: easy, size: 8x8, count: 20 }
  - { level: medium, size: 10x10, count: 20 }
  - { level: hard, size: 12x12, count: 10 }
  # - { level: hard, size: 13x13, count: 10, band: tough, label: Fiendish, per_page: 1 }
  # - { technique: x-wing, size: 10x10, count: 10 }
  # - { title: Guest puzzles, from: guests.txt }

# dedication: For everyone who does sums in the margin
# copyright: Copyright 2027 Your name. All rights reserved.
# isbn: 978-0-306-40615-7
# omit: [contents, tables]   # or front_matter, for worksheets

# before:
#   - title: Introduction
#     text: |
#       Your own words.
#
#       A blank line starts a paragraph.
# after:
#   - { title: About the author, text: A few words., picture: photo.jpg }

# cover:
#   background: navy    # a name, '#1b3a5c' or 'cmyk(100, 60, 0, 40)'
#   accent: yellow
#   blurb: The words on the back.
#   art: front.jpg
#   spine: 0.25in       # needed for ingramspark
