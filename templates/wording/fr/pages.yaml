front:
  contents: "Sommaire"
  volume: "Tome {number}"
  copyright: "Copyright © {author}. Tous droits réservés."
  publisher: "Édité par {publisher}"
  proved: "Chaque grille de ce livre a une solution et une seule."

sections:
  easy: "Les gestes de base suffisent pour toutes ces grilles. Commencez là où une somme laisse peu de choix\_: chaque chiffre vous mènera au suivant."
  medium: "Tôt ou tard, les gestes de base ne suffisent plus. Comparez alors les combinaisons d’une série à vos notes, et cherchez un chiffre qui n’a plus qu’une place."
  hard: "Chacune de ces grilles demande, à un moment, de considérer une série entière\_: des cases qui se partagent quelques chiffres, leur total le plus bas ou le plus haut, ou les dernières façons de les remplir."
  expert: "Dans chacune de ces grilles vient un moment où aucune série ne cède à elle seule. Faites le total d’une zone, ou suivez un candidat de série en série. Vous n’aurez jamais à deviner."

opener:
  rating: "Chaque grille est notée de 1 à 10 selon le travail qu’elle demande\_: {meter} vaut {rating}."
  size: "Une taille comme {size} compte la ligne et la colonne des sommes."
  codes: "Une grille vous résiste\_? Scannez son code pour la poursuivre sur votre téléphone."
  sums-title: "Des sommes à retenir"
  sums: "Chacune de ces sommes n’a qu’une combinaison\_; seul l’ordre reste à trouver. Vous les croiserez toutes dans les pages qui suivent."
  progress: "À cocher au fil des grilles"
  calendar: "Entourez chaque jour résolu"

puzzles:
  number: "Grille {number}"
  range: "Grilles {first} à {last}"
  time: "Temps"
  answer: "Solution page {page}"
  answers: "Solutions page {page}"
  answers-spread: "Solutions pages {page}"
  answer-short: "Solution p. {page}"
  hints: "Indices page {first}, puis {second}"
  hints-spread: "Indices pages {first}, puis {second}"
  hints-short: "Indices p. {first}, {second}"
  first-hint: "Indice 1"
  second-hint: "Indice 2"
  show-answer: "Solution"
  notes: "Notes"
  name: "Nom"

short-rules:
  digits: "Écris un chiffre de 1 à 9 dans chaque case blanche."
  sums: "Chaque série donne la somme écrite à gauche ou au-dessus."
  repeats: "Jamais deux fois le même chiffre dans une série."

answers:
  title: "Solutions"
  key: "Corrigé"
  intro: "Chaque solution porte le numéro et la page de sa grille."
  advice-title: "Si votre grille diffère"
  advice: "La solution est unique\_: quelque part, une somme est fausse ou un chiffre se répète. Repérez la première case qui diffère, effacez ses deux séries, et tournez la page avant d’en voir trop."
  page: "p. {page}"
  yesterday: "Solution d’hier"
  last-week: "Solution précédente"

dates:
  day: "{weekday} {day}\_{month}"
  month: "{month} {year}"
  months-in-year: "{first} – {last} {year}"
  months-across-years: "{first} – {last}"
  first-day: "1er"
  months: "janvier février mars avril mai juin juillet août septembre octobre novembre décembre"
  weekdays: "lundi mardi mercredi jeudi vendredi samedi dimanche"
  initials: "L M M J V S D"
