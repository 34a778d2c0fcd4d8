language:
  own-name: Deutsch
  names: German
  comma: ", "
  or-comma: ", "
  and: "{first} und {last}"
  or: "{first} oder {last}"
  or-eight: "{first} oder {last}"

level:
  easy: Leicht
  medium: Mittel
  hard: Schwer
  expert: Experte
  beyond: Extrem
