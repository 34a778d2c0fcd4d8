listing:
  inside: "Vous y trouverez :"
  levels: "Un classement selon le raisonnement requis : {levels}"
  sections: "Les grilles :"
  section: "{name} : {count} {puzzles}, {sizes}"
  titled-section: "{name} ({levels}) : {count} {puzzles}, {sizes}"
  sizes: "Les tailles comptent la ligne et la colonne des sommes."
  format: "{binding}, {pages} pages, {mm} mm ({inches} po)"
  decimal-mark: ","

field:
  title: "Titre"
  subtitle: "Sous-titre"
  series: "Série"
  volume: "Numéro dans la série"
  author: "Auteur"
  publisher: "Éditeur"
  description: "Description"
  keywords: "Mots-clés"
  format: "Format"
  isbn: "ISBN"
  price: "Prix"

binding:
  paperback: "Broché"
  hardcover: "Relié"
  coil: "Reliure à spirale"
  saddle: "Livret agrafé"
  printable: "PDF à imprimer"
  screen: "PDF pour tablette"

keywords:
  large-print: "kakuro gros caractères, jeux en gros caractères"
  dated: "calendrier de kakuro"
  coil: "livre de jeux à spirale"
  hints: "kakuro avec indices"
  any: "grilles de kakuro, sommes croisées, jeux de chiffres, jeux de logique, calcul mental, jeux japonais, casse-tête"
