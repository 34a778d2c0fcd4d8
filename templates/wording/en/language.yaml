# How lists of digits, cells and runs are joined, in lessons and hints.
language:
  own-name: English
  names: English
  # Between the items of a list, but for the last two: in a list with "and", and with "or".
  comma: ", "
  or-comma: ", "
  # Before the last item. {first} stands for all the items before it.
  and: "{first} and {last}"
  or: "{first} or {last}"
  # In place of `or` before a number that starts with 8, as Spanish has "7 u 8".
  or-eight: "{first} or {last}"

# The levels: beside each puzzle, as section titles, on the cover and in the listing.
level:
  easy: Easy
  medium: Medium
  hard: Hard
  expert: Expert
  # For a puzzle from a file that none of our techniques can solve.
  beyond: Extreme
