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
