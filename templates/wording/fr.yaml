language:
  names: French, Français, Francais
  and: "{first} et {last}"
  or: "{first} ou {last}"

technique:
  last-candidate: "Dernier candidat"
  crossing: "Croisement"
  one-set: "Combinaison unique"
  run-combinations: "Combinaisons possibles"
  last-pair: "Dernière paire"
  set-elimination: "Combinaison exclue"
  required-digit: "Chiffre obligé"
  naked-pair: "Paire nue"
  smallest-total: "Total minimal"
  largest-total: "Total maximal"
  hidden-pair: "Paire cachée"
  naked-triple: "Triplet nu"
  hidden-triple: "Triplet caché"
  run-support: "Examen de la série entière"
  area-sum: "Somme de zone"
  x-wing: "X-wing"
  chain: "Chaîne courte"

technique-summary:
  last-candidate: "Quand il ne reste qu’une case vide dans une série, retranchez de la somme les chiffres placés. Le reste va dans cette case."
  crossing: "Chaque case appartient à deux séries et ne garde que les chiffres permis par les deux. S’il n’y en a qu’un, placez-le."
  one-set: "Certaines sommes ne s’obtiennent que d’une façon : 7 en trois cases donne toujours 1+2+4. Notez ces chiffres dans chaque case de la série."
  run-combinations: "Dressez la liste des combinaisons qui donnent la somme et contiennent les chiffres placés. Un chiffre absent de toutes ne peut figurer dans la série."
  last-pair: "Les deux dernières cases vides d’une série doivent donner le reste de la somme. Rayez tout candidat dont le complément manque dans l’autre case."
  set-elimination: "Une combinaison demande une case pour chacun de ses chiffres. Si les séries croisées n’en laissent aucune à l’un d’eux, elle est exclue, avec tout chiffre qu’elle seule offrait."
  required-digit: "Un chiffre présent dans toutes les combinaisons restantes doit figurer dans la série. Si une seule case peut le recevoir, placez-le là."
  naked-pair: "Quand deux cases d’une série ont les deux mêmes candidats et aucun autre, elles prennent ces deux chiffres. Rayez-les dans le reste de la série."
  smallest-total: "Additionnez le minimum de toutes les cases vides d’une série sauf une, sans répéter de chiffre. Le reste de la somme est le maximum de la dernière case."
  largest-total: "Additionnez le maximum de toutes les cases vides d’une série sauf une, sans répéter de chiffre. Le reste de la somme est le minimum de la dernière case."
  hidden-pair: "Quand une série doit contenir deux chiffres que seules deux cases peuvent recevoir, ces cases ne contiennent rien d’autre. Vérifiez d’abord que les deux chiffres sont dans toutes les combinaisons restantes."
  naked-triple: "Quand trois cases d’une série n’ont à elles toutes que trois candidats, elles les prennent tous. Rayez-les dans le reste de la série."
  hidden-triple: "Quand une série doit contenir trois chiffres que seules trois cases peuvent recevoir, ces cases ne contiennent rien d’autre. Vérifiez d’abord que les trois sont dans toutes les combinaisons restantes."
  run-support: "Cherchez les façons de remplir toute la série avec les candidats de ses cases, sans répéter de chiffre. Rayez tout candidat qu’aucune n’utilise."
  area-sum: "Additionnez les séries horizontales d’une zone, puis ses séries verticales, sans les chiffres placés. Les cases comptées deux fois s’annulent : la différence revient à la case ou aux deux cases qui dépassent."
  x-wing: "Deux séries parallèles exigent un même chiffre et ne peuvent le recevoir qu’au croisement des deux mêmes séries. Chacune de celles-ci reçoit alors ce chiffre à l’un de ces coins, et nulle part ailleurs."
  chain: "Supposez qu’une case contienne l’un de ses candidats et suivez les conséquences dans quelques séries voisines. Si l’une ne peut plus être remplie, rayez ce candidat."

step:
  across: "{sum} horizontal ({cells})"
  down: "{sum} vertical ({cells})"
  range: "{low} à {high}"
  separator: " ; "
  for: "{digits} pour {cells}"
  in: "{digits} en {cell}"
  is: "{cell} vaut {digit}"
  so: "Donc {placements}."
  leaves: "Il reste {left}."
  one-cell: "{run} n’a qu’une case."
  last-cell: "{run} contient déjà {placed} : il reste {rest} pour sa dernière case."
  one-set: "{run} ne peut être que {sets}."
  sets: "{run} peut être {sets}."
  rest-one-set: "{run} contient déjà {placed} : {count} cases doivent faire {rest}, ce qui impose {sets}."
  rest-sets: "{run} contient déjà {placed} ; {count} cases doivent faire {rest} : {sets}."
  sets-out: "Aucune case vide de la série n’admet {missing}, ce qui laisse {sets}."
  crossing: "En {cell}, il restait {before}, et seul {digit} convient."
  required: "La série exige le chiffre {digits}, que seule {cells} peut recevoir."
  hidden: "La série exige {digits}, que seules {cells} peuvent recevoir."
  naked: "Dans {run}, {cells} se partagent {digits} : aucune autre case de la série ne peut avoir ces chiffres."
  smallest-total: "Les cases vides de {run} doivent faire {rest}. Sans répétition, {others} font au moins {bound} : {cell} vaut au plus {limit}."
  largest-total: "Les cases vides de {run} doivent faire {rest}. Sans répétition, {others} font au plus {bound} : {cell} vaut au moins {limit}."
  needs: "{run} doit faire {rest} avec {cells}."
  fillings: "Dans cet ordre et sans répétition, seul convient {ways}."
  no-filling: "Elles contiennent {sets}, dans un ordre ou un autre. Avec {tries}, les autres cases ne peuvent recevoir le reste d’aucune combinaison."
  no-repeat: "{run} contient déjà {placed}, et aucun chiffre ne peut se répéter."
  no-sum: "Dans {run}, {cells} doivent toutes différer."
  area-totals: "Les cases vides de {across-runs} font {across} en tout. Celles de {down-runs} font {down}."
  area-edges: "Les deux totaux comptent les mêmes cases, sauf {cells}, d’où {equation}."
  x-wing: "{runs} exigent le chiffre {digit} dans toutes leurs combinaisons restantes et ne l’admettent qu’en {cells}. {crossing} reçoivent donc leur {digit} dans l’une de ces cases, et nulle part ailleurs."
  chain-try: "Supposons que {cell} vaille {digit}."
  chain-link: "Alors {run} laisserait {left}."
  chain-end: "Mais {run} serait alors impossible à remplir : {cell} ne vaut pas {digit}."

level:
  easy: Facile
  medium: Moyen
  hard: Difficile
  expert: Expert
  beyond: Extrême

# The pages of a book.

front:
  contents: "Sommaire"
  copyright: "Copyright © {author}. Tous droits réservés."
  proved: "Il est démontré que chaque grille a une seule solution, et son niveau est celui des techniques qu’elle exige."
  made-with: "Réalisé avec kakuro {version} à partir de la graine «\_{seed}\_»."

rules:
  running-head: "Comment jouer"
  title: "Les règles"
  digits: "Écrivez un chiffre de 1 à 9 dans chaque case vide."
  clues-title: "Les indices"
  clues: "Une case d’indice est coupée par une diagonale. En haut à droite figure la somme horizontale, pour les cases blanches à sa droite. En bas à gauche figure la somme verticale, pour celles du dessous."
  across: "horizontale"
  down: "verticale"
  runs-title: "Les séries"
  runs: "Une série est une suite ininterrompue de cases blanches, d’un indice jusqu’au bloc suivant ou au bord de la grille. Ses chiffres doivent donner sa somme, et aucun ne peut y figurer deux fois."
  repeats: "Un même chiffre peut revenir dans une ligne ou une colonne après un bloc, comme le 3 ici\_:"
  lengths: "Dans les grilles de ce livre, les séries comptent de {shortest} à {longest} cases."
  one-length: "Dans les grilles de ce livre, toutes les séries ont le même nombre de cases\_: {shortest}."
  solved-title: "La grille résolue"
  solved: "Une grille est résolue quand toutes les cases sont remplies, que chaque série donne sa somme et qu’aucune ne répète un chiffre. Chaque grille a une seule solution."

tables:
  title: "Tables de combinaisons"
  intro: "Une combinaison réunit les chiffres d’une série, dans n’importe quel ordre. La plupart des sommes en admettent beaucoup, mais celles-ci laissent peu de choix\_: cherchez-les en premier. Repérez la longueur de la série, puis sa somme en gras."
  one-set: "Sommes à une combinaison"
  two-sets: "Sommes à deux combinaisons"
  cells: "{count} cases"
  either: "ou"
  working-title: "Les retrouver soi-même"
  working: "La plus petite somme d’une série prend les plus petits chiffres\_: en trois cases, 1+2+3 font 6. Pour un de plus, augmentez le plus grand\_: 1+2+4. Pour deux de plus, il y a deux façons\_: l’augmenter encore, 1+2+5, ou augmenter aussi le précédent, 1+3+4. Les plus grandes sommes suivent le chemin inverse, à partir de 7+8+9, qui font 24."

moves:
  title: "Comment résoudre"
  intro: "Trois gestes suffisent à finir toute grille facile, et font l’essentiel d’une grille difficile. Les voici sur la plus petite grille qui soit."
  first-title: "Notez les combinaisons uniques"
  first: "Le 4 horizontal a deux cases. 2+2 répéterait un chiffre\_: c’est donc 1+3. L’ordre reste inconnu\_: notez les deux chiffres, en petit, dans les deux cases. Ce sont leurs candidats."
  second-title: "Gardez ce que permettent les deux séries"
  second: "Le 3 vertical ne peut être que 1+2. La case qu’il partage avec le 4 horizontal doit convenir aux deux séries, et seul le 1 figure dans les deux combinaisons. Inscrivez-le."
  third-title: "Complétez à partir des chiffres placés"
  third: "Le 1 étant placé, il manque un 3 au 4 horizontal et un 2 au 3 vertical. Le 6 horizontal demande alors un 4, qui complète aussi le 7 vertical. La grille est résolue."
  names: "Une case est désignée par sa ligne (r) et sa colonne (c), comptées depuis le coin supérieur gauche, cases d’indice comprises\_: r6c2 est à la ligne 6, colonne 2."

example:
  title: "Un exemple commenté"
  intro: "Cette grille de niveau moyen a été créée pour la leçon et ne fait pas partie des grilles numérotées. Série par série, toujours avec le geste le plus simple, elle demande {steps} étapes. En voici deux, avec les notes du moment."
  opening-title: "Étape {number}\_: l’ouverture"
  opening: "Commencez par une série qui n’a qu’une combinaison, comme celle qui est encadrée, et notez ses chiffres."
  crossing-title: "Étape {number}\_: un croisement"
  crossing: "Les notes montrent maintenant ce que permettent les séries croisées. Comparez-leur les combinaisons d’une série. Cela décide la case aux coins noirs."
  solution-title: "La grille terminée"
  solution: "Chaque chiffre placé restreint ses deux séries, jusqu’à ce que l’étape {steps} remplisse la dernière case. Additionnez n’importe quelle série pour vérifier."

techniques:
  title: "Autres techniques"
  intro: "Quand les trois gestes ne donnent plus rien, essayez ces techniques, en commençant par la plus simple. Chacune sert quelque part dans ce livre. Un diagramme montre une vraie grille juste avant l’étape\_: les séries en jeu sont encadrées, et les cases qui changent ont des coins noirs."
  here: "Ici\_:"
  in-puzzle: "Dans la grille {number}\_:"

sections:
  easy: "Les trois gestes de base suffisent ici\_: noter les combinaisons, garder ce que permettent les deux séries, compléter une série à partir de ses chiffres placés."
  medium: "Dans chacune de ces grilles, les gestes de base bloquent au moins une fois. Comparez les combinaisons d’une série aux candidats de ses cases, et cherchez un chiffre qui n’a plus qu’une place."
  hard: "Chacune de ces grilles oblige à peser une série entière\_: des cases qui se partagent leurs chiffres, leur total minimal ou maximal, ou les rares façons qui restent de les remplir."
  expert: "Dans chacune de ces grilles vient un moment où aucune série n’avance seule. Comparez les totaux d’une zone, ou suivez un candidat à travers plusieurs séries. Il n’est jamais nécessaire de deviner."

puzzles:
  number: "Grille {number}"
  range: "Grilles {first} à {last}"
  answer: "Solution page {page}"
  guests: "Grilles invitées"
  progress: "À cocher au fil des grilles"
  notes: "Notes"
  name: "Nom"

hints:
  title: "Coups de pouce"
  intro: "Chaque coup de pouce dit où commencer, puis où se trouve l’étape clé. Il ne dévoile aucun chiffre. Lisez une partie à la fois."
  start: "Commencez en {cell}, où le {across} croise le {down}."
  no-start: "Aucune case ne se décide d’emblée."
  key-settles: "Étape clé, {when}\_: «\_{technique}\_» sur le {run} décide {cell}."
  key-narrows: "Étape clé, {when}\_: «\_{technique}\_» sur le {run} restreint {cell}."
  early: "au début"
  midway: "vers le milieu"
  late: "vers la fin"
  beyond: "Les techniques de ce livre ne suffisent pas ici. Quand elles bloquent, prenez une case qui a peu de candidats et suivez chacun jusqu’à ce que l’un échoue."

answers:
  title: "Solutions"
  intro: "Chaque solution indique le numéro et la page de sa grille."
  page: "page {page}"

cover:
  puzzles: "grilles"
  puzzle: "grille"
  range: "{first} à {last}"
  large_print: "Gros caractères"
  blurb: "Remplissez les cases blanches avec les chiffres de 1 à 9 pour obtenir chaque somme, sans y répéter un chiffre. Le kakuro n’a pas d’autre règle, et il est difficile de s’arrêter.\n\nChaque grille de ce livre a une seule solution."
