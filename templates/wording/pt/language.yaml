# Model-written, in the Portuguese of Brazil. A run is a sequência, a clue is a soma, and a cell is a casa.
language:
  own-name: Português
  names: Portuguese, Portugues
  comma: ", "
  or-comma: ", "
  and: "{first} e {last}"
  or: "{first} ou {last}"
  or-eight: "{first} ou {last}"

level:
  easy: Fácil
  medium: Médio
  hard: Difícil
  expert: Mestre
  beyond: Extremo
