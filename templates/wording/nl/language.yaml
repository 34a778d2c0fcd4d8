# Model-written. A run is a reeks, a clue is a som, and a cell is a vakje.
language:
  own-name: Nederlands
  names: Dutch, Flemish, Vlaams
  comma: ", "
  or-comma: ", "
  and: "{first} en {last}"
  or: "{first} of {last}"
  or-eight: "{first} of {last}"

level:
  easy: Makkelijk
  medium: Gemiddeld
  hard: Moeilijk
  expert: Expert
  beyond: Extreem
