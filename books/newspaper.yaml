# A block for each day's paper: the puzzle, its date and yesterday's answer.
# `kakuro build` writes a PDF for each day into the folder `pages`, named by its date.
title: The Daily Kakuro

# The seed picks the puzzles. Give each paper its own, and keep it to yourself.
seed: newspaper

trim: 85x125mm            # the exact width and height of your space
margin: 1mm
per_page: 1
answers: next
exports: [pdf]            # or png
omit: [front_matter, openers, running_heads, page_numbers, references, notes, rating, time]
# first_number: 4201      # to carry on from your last puzzle

sections:
  - start: 2028-01-01
    count: 366            # raise it to go on: the puzzles so far stay as they are
    # From Monday to Sunday. A size counts the clue row and the clue column.
    size: 9x9
    cycle:
      - { level: easy, band: gentle }
      - { level: easy, band: tough }
      - { level: medium, band: gentle }
      - { level: medium, band: tough }
      - { level: hard, band: gentle }
      - { level: hard, band: tough }
      - { level: expert }
