language:
  own-name: Français
  names: French, Francais
  comma: ", "
  or-comma: ", "
  and: "{first} et {last}"
  or: "{first} ou {last}"
  or-eight: "{first} ou {last}"

level:
  easy: Facile
  medium: Moyen
  hard: Difficile
  expert: Expert
  beyond: Extrême
