language:
  names: Spanish, Español, Espanol
  and: "{first} y {last}"
  or: "{first} o {last}"

technique:
  last-candidate: "Último candidato"
  crossing: "Cruce"
  one-set: "Combinación única"
  run-combinations: "Combinaciones posibles"
  last-pair: "Última pareja"
  set-elimination: "Combinación descartada"
  required-digit: "Cifra obligada"
  naked-pair: "Pareja desnuda"
  smallest-total: "Suma mínima"
  largest-total: "Suma máxima"
  hidden-pair: "Pareja oculta"
  naked-triple: "Trío desnudo"
  hidden-triple: "Trío oculto"
  run-support: "Examen de la serie entera"
  area-sum: "Suma de zona"
  x-wing: "X-wing"
  chain: "Cadena corta"

technique-summary:
  last-candidate: "Cuando a una serie le queda una sola casilla vacía, reste de la suma las cifras colocadas. Lo que queda va en esa casilla."
  crossing: "Cada casilla pertenece a dos series y solo conserva las cifras que ambas permiten. Si solo comparten una, colóquela."
  one-set: "Algunas sumas solo se forman de una manera: 7 en tres casillas es siempre 1+2+4. Anote esas cifras en cada casilla de la serie."
  run-combinations: "Enumere las combinaciones que dan la suma y contienen las cifras colocadas. Una cifra que no esté en ninguna no puede ir en la serie."
  last-pair: "Las dos últimas casillas vacías de una serie deben dar lo que falta de la suma. Tache todo candidato cuyo complemento no esté en la otra casilla."
  set-elimination: "Una combinación necesita una casilla para cada cifra. Si las series que la cruzan no dejan ninguna para una de ellas, se descarta entera, y con ella toda cifra que solo ella ofrecía."
  required-digit: "Una cifra presente en todas las combinaciones restantes debe aparecer en la serie. Si solo una casilla la admite, colóquela ahí."
  naked-pair: "Si dos casillas de una serie tienen los mismos dos candidatos y ningún otro, agotan ambas cifras. Táchelas en el resto de la serie."
  smallest-total: "Sume lo mínimo que admiten todas las casillas vacías de una serie menos una, sin repetir cifras. Lo que falta de la suma es el máximo de la última casilla."
  largest-total: "Sume lo máximo que admiten todas las casillas vacías de una serie menos una, sin repetir cifras. Lo que falta de la suma es el mínimo de la última casilla."
  hidden-pair: "Si una serie debe contener dos cifras y solo dos casillas las admiten, esas casillas no llevan otra cosa. Compruebe antes que ambas cifras están en todas las combinaciones restantes."
  naked-triple: "Si tres casillas de una serie tienen entre todas solo tres candidatos, agotan los tres. Táchelos en el resto de la serie."
  hidden-triple: "Si una serie debe contener tres cifras y solo tres casillas las admiten, esas casillas no llevan otra cosa. Compruebe antes que las tres están en todas las combinaciones restantes."
  run-support: "Busque las maneras de llenar toda la serie con los candidatos de sus casillas, sin repetir cifras. Tache todo candidato que ninguna utilice."
  area-sum: "Sume las series horizontales de una zona y luego las verticales, sin las cifras colocadas. Las casillas contadas dos veces se anulan: la diferencia corresponde a la casilla o las dos casillas que sobresalen."
  x-wing: "Dos series paralelas necesitan una misma cifra y solo la admiten donde las cruzan las mismas dos series. Cada una de estas recibe entonces la cifra en una de esas esquinas, y en ningún otro sitio."
  chain: "Suponga que una casilla lleva uno de sus candidatos y siga las consecuencias por unas pocas series vecinas. Si alguna ya no se puede llenar, tache el candidato."

step:
  across: "{sum} horizontal ({cells})"
  down: "{sum} vertical ({cells})"
  range: "{low} a {high}"
  separator: "; "
  for: "{digits} para {cells}"
  in: "{digits} en {cell}"
  is: "{cell} es {digit}"
  so: "Así que {placements}."
  leaves: "Eso deja {left}."
  one-cell: "{run} tiene una sola casilla."
  last-cell: "{run} ya tiene {placed}, y su última casilla necesita {rest}."
  one-set: "{run} solo puede ser {sets}."
  sets: "{run} puede ser {sets}."
  rest-one-set: "{run} ya tiene {placed}: {count} casillas deben sumar {rest}, y solo vale {sets}."
  rest-sets: "{run} ya tiene {placed}; {count} casillas deben sumar {rest}: {sets}."
  sets-out: "Ninguna casilla vacía de la serie admite {missing}, lo que deja {sets}."
  crossing: "{cell} admitía {before}, y solo encaja el {digit}."
  required: "La serie necesita la cifra {digits}, y solo {cells} la admite."
  hidden: "La serie necesita {digits}, y solo {cells} las admiten."
  naked: "En {run}, {cells} se reparten {digits}: ninguna otra casilla de la serie puede llevar esas cifras."
  smallest-total: "Las casillas vacías de {run} deben sumar {rest}. Sin repetir, {others} suman al menos {bound}: {cell} es como mucho {limit}."
  largest-total: "Las casillas vacías de {run} deben sumar {rest}. Sin repetir, {others} suman como mucho {bound}: {cell} es al menos {limit}."
  needs: "{run} necesita {rest} entre {cells}."
  fillings: "En ese orden y sin repetir, solo vale {ways}."
  no-filling: "Llevan {sets} en algún orden. Con {tries}, las demás casillas no admiten el resto de ninguna combinación."
  no-repeat: "{run} ya tiene {placed}, y ninguna cifra puede repetirse."
  no-sum: "En {run}, {cells} deben ser todas distintas."
  area-totals: "Las casillas vacías de {across-runs} suman {across} en total. Las de {down-runs} suman {down}."
  area-edges: "Ambas sumas cuentan las mismas casillas salvo {cells}, luego {equation}."
  x-wing: "{runs} necesitan la cifra {digit} en todas sus combinaciones restantes y solo la admiten en {cells}. Así, {crossing} reciben su {digit} en una de esas casillas, y en ningún otro sitio."
  chain-try: "Supongamos que {cell} fuera {digit}."
  chain-link: "Entonces {run} dejaría {left}."
  chain-end: "Pero entonces {run} no se podría llenar: {cell} no es {digit}."

level:
  easy: Fácil
  medium: Medio
  hard: Difícil
  expert: Experto
  beyond: Extremo

# The pages of a book.
