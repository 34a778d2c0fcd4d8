# Model-written. A run is a sequenza, a clue is a somma, and a puzzle is a schema.
language:
  own-name: Italiano
  names: Italian
  comma: ", "
  or-comma: ", "
  and: "{first} e {last}"
  or: "{first} o {last}"
  or-eight: "{first} o {last}"

level:
  easy: Facile
  medium: Medio
  hard: Difficile
  expert: Esperto
  beyond: Estremo
