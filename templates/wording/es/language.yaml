language:
  own-name: Español
  names: Spanish, Espanol
  comma: ", "
  or-comma: ", "
  and: "{first} y {last}"
  or: "{first} o {last}"
  or-eight: "{first} u {last}"

level:
  easy: Fácil
  medium: Medio
  hard: Difícil
  expert: Experto
  beyond: Extremo
