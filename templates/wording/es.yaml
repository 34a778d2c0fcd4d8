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

front:
  contents: "Índice"
  copyright: "Copyright © {author}. Todos los derechos reservados."
  proved: "Se ha demostrado que cada kakuro tiene una sola solución, y su nivel es el de las técnicas que exige."
  made-with: "Creado con kakuro {version} a partir de la semilla «{seed}»."

rules:
  running-head: "Cómo se juega"
  title: "Las reglas"
  digits: "Escriba una cifra del 1 al 9 en cada casilla vacía."
  clues-title: "Las sumas"
  clues: "Una casilla de sumas está partida por una diagonal. Arriba a la derecha va la suma horizontal, para las casillas blancas de su derecha. Abajo a la izquierda va la vertical, para las de debajo."
  across: "horizontal"
  down: "vertical"
  runs-title: "Las series"
  runs: "Una serie es una línea continua de casillas blancas, desde una suma hasta el siguiente bloque o el borde del tablero. Sus cifras deben dar esa suma, y ninguna puede aparecer en ella dos veces."
  repeats: "Una misma cifra puede volver a salir en una fila o columna después de un bloque, como aquí el 3:"
  lengths: "En los kakuros de este libro, las series tienen de {shortest} a {longest} casillas."
  one-length: "En los kakuros de este libro, todas las series tienen el mismo número de casillas: {shortest}."
  solved-title: "Cuándo está resuelto"
  solved: "Un kakuro está resuelto cuando todas las casillas están llenas, cada serie da su suma y ninguna repite una cifra. Cada kakuro tiene una sola solución."

tables:
  title: "Tablas de combinaciones"
  intro: "Una combinación reúne las cifras de una serie, en cualquier orden. Casi todas las sumas admiten muchas, pero estas dejan poca elección, así que búsquelas primero. Localice la longitud de la serie y después su suma, en negrita."
  one-set: "Sumas con una combinación"
  two-sets: "Sumas con dos combinaciones"
  cells: "{count} casillas"
  either: "o"
  working-title: "Cómo deducirlas"
  working: "La suma más baja de una serie usa las cifras más pequeñas: en tres casillas, 1+2+3 da 6. Para uno más, suba la cifra mayor: 1+2+4. Para dos más hay dos maneras: subirla otra vez, 1+2+5, o subir también la anterior, 1+3+4. Las sumas más altas siguen el camino inverso, desde 7+8+9, que da 24."

moves:
  title: "Cómo resolverlos"
  intro: "Tres jugadas bastan para terminar cualquier kakuro fácil, y hacen casi todo el trabajo en uno difícil. Aquí las tiene en el tablero más pequeño que existe."
  first-title: "Anote las combinaciones únicas"
  first: "El 4 horizontal tiene dos casillas. 2+2 repetiría una cifra, así que es 1+3. Aún no se sabe el orden: anote las dos cifras, en pequeño, en las dos casillas. Son sus candidatos."
  second-title: "Conserve lo que permiten ambas series"
  second: "El 3 vertical solo puede ser 1+2. La casilla que comparte con el 4 horizontal debe servir a las dos series, y solo el 1 está en ambas combinaciones. Escríbalo."
  third-title: "Complete a partir de las cifras colocadas"
  third: "Con el 1 colocado, al 4 horizontal le falta un 3, y al 3 vertical, un 2. El 6 horizontal pide entonces un 4, que completa también el 7 vertical. El tablero está resuelto."
  names: "Cada casilla se nombra por su fila (r) y su columna (c), contadas desde arriba a la izquierda e incluidas las casillas de sumas: r6c2 está en la fila 6, columna 2."

example:
  title: "Un ejemplo resuelto"
  intro: "Este tablero de nivel medio se ha creado para la lección y no es uno de los numerados. Serie por serie, siempre con la jugada más sencilla, requiere {steps} pasos. Aquí se muestran dos, con las anotaciones de ese momento."
  opening-title: "Paso {number}: el comienzo"
  opening: "Empiece por una serie que tenga una sola combinación, como la recuadrada, y anote sus cifras."
  crossing-title: "Paso {number}: un cruce"
  crossing: "Las anotaciones muestran ya lo que permiten las series que se cruzan. Compare con ellas las combinaciones de una serie. Eso decide la casilla de esquinas negras."
  solution-title: "El tablero terminado"
  solution: "Cada cifra colocada limita sus dos series, hasta que el paso {steps} llena la última casilla. Sume cualquier serie para comprobarlo."

techniques:
  title: "Más técnicas"
  intro: "Cuando las tres jugadas se agoten, pruebe estas técnicas, empezando por la más sencilla. Todas hacen falta en algún lugar de este libro. Cada diagrama muestra un tablero real justo antes del paso: las series que intervienen van recuadradas, y las casillas que cambian tienen las esquinas negras."
  here: "Aquí:"
  in-puzzle: "En el kakuro {number}:"

sections:
  easy: "Aquí bastan las tres jugadas básicas: anotar las combinaciones, conservar lo que permiten ambas series y completar una serie a partir de sus cifras colocadas."
  medium: "En cada uno de estos, las jugadas básicas se agotan al menos una vez. Compare las combinaciones de una serie con los candidatos de sus casillas y busque una cifra a la que solo le quede un sitio."
  hard: "Cada uno de estos obliga a sopesar una serie entera: casillas que se reparten sus cifras, lo mínimo o lo máximo que pueden sumar, o las pocas maneras que quedan de llenarlas."
  expert: "En cada uno de estos llega un momento en que ninguna serie avanza sola. Compare las sumas de una zona o siga un candidato por varias series. Nunca hace falta adivinar."

puzzles:
  number: "Kakuro {number}"
  range: "Kakuros {first} a {last}"
  answer: "Solución en la pág. {page}"
  guests: "Kakuros invitados"
  progress: "Márquelos al resolverlos"
  notes: "Notas"
  name: "Nombre"

hints:
  title: "Pistas"
  intro: "Cada pista dice por dónde empezar y dónde está el paso clave. No revela ninguna cifra. Lea una parte cada vez."
  start: "Empiece en {cell}, donde el {across} cruza el {down}."
  no-start: "Ninguna casilla se decide de entrada."
  key-settles: "Paso clave, {when}: «{technique}» en el {run} decide {cell}."
  key-narrows: "Paso clave, {when}: «{technique}» en el {run} limita {cell}."
  early: "al principio"
  midway: "hacia la mitad"
  late: "cerca del final"
  beyond: "Las técnicas de este libro no bastan aquí. Cuando se agoten, elija una casilla con pocos candidatos y siga cada uno hasta que alguno falle."

answers:
  title: "Soluciones"
  intro: "Cada solución indica el número y la página de su kakuro."
  page: "pág. {page}"

cover:
  puzzles: "pasatiempos"
  puzzle: "pasatiempo"
  range: "{first} a {last}"
  large_print: "Letra grande"
  blurb: "Rellene las casillas blancas con las cifras del 1 al 9 para obtener cada suma, sin repetir en ella ninguna cifra. El kakuro no tiene más reglas, y cuesta dejarlo.\n\nCada pasatiempo de este libro tiene una sola solución."
