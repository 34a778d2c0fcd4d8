# The words of the browser player. A name that ends in -one is the form for a count of one.
player:
  # The page and its menu.
  loading: Preparando el tablero…
  tryAgain: Reintentar
  daily: Del día
  new: Nuevo
  menu: Menú
  howToPlay: Cómo se juega
  yourGames: Sus partidas
  record: Su historial
  import: Importar un kakuro
  shareTitle: Compartir este kakuro
  printTitle: Imprimir el tablero
  downloadGame: Descargar la partida
  loadTitle: Cargar una partida
  language: Idioma
  noLanguage: No se ha podido cargar ese idioma.
  notices: Licencias
  keptHere: Las partidas se guardan en este navegador. Safari las borra tras siete días sin visitas, salvo que la página esté en la pantalla de inicio.

  # The game.
  board: Tablero de kakuro
  zoom: Casillas más grandes
  time: Tiempo
  pause: Pausa
  paused: En pausa
  resume: Continuar
  digits: Cifras
  clear: Borrar la casilla
  tools: Herramientas
  undo: Deshacer
  redo: Rehacer
  notes: Notas
  sets: Sumas
  check: Revisar
  hint: Pista
  runs: Las series de la casilla elegida
  legend: "Escriba del [1] al [9], muévase con las flechas y pulse [N] para anotar."
  welcome: Elija una casilla blanca y luego una cifra.
  welcomeReader: Escriba sus cifras. Pista muestra el siguiente paso.
  across: "{sum} horizontal"
  down: "{sum} vertical"
  cells-one: "{count} casilla"
  cells: "{count} casillas"
  cellsSoFar: "{count} casillas, van {total}"
  anyDigits: Cifras distintas cualesquiera
  noSet: Ninguna combinación encaja
  givenIsFixed: Esa cifra viene dada y no se puede cambiar.
  notesNeedEmpty: Borre la casilla para anotar en ella.
  mistakes-one: "Hay {count} error marcado."
  mistakes: "Hay {count} errores marcados."
  noMistakes: Ningún error por ahora.
  fullButWrong: El tablero está lleno, pero algo falla. Revisar muestra dónde.
  checking: Revisando el tablero…
  waiting: Un momento…
  strike: "Esa cifra no es correcta: fallo {count} de {most}."
  strikesOf: "{count} de {most} fallos"
  struckOut: Tres fallos
  struckOutText: El reto ha terminado, pero aún puede acabar el kakuro.
  playOn: Seguir
  playAnother: Jugar otro
  solved: "¡Resuelto!"
  result: "{board} en {time}, {hints}."
  challengeResult: "{board} en {time}, {hints}, {strikes}."
  noHints: sin pistas
  hintCount-one: "{count} pista"
  hintCount: "{count} pistas"
  strikeCount-one: "{count} fallo"
  strikeCount: "{count} fallos"
  share: Compartir
  unsaved: Este navegador no guarda su partida. Descárguela desde el menú.
  storageFull: El almacenamiento de este navegador está lleno y la partida no se guarda. Elimine algunas partidas o descargue esta.
  unsavedInFrame: Aquí no se guarda. Deje la página abierta.
  todayIsHere: Ya está el kakuro de hoy.
  updateIsReady: Hay una versión nueva.
  update: Actualizar

  # What a screen reader says of a square.
  place: "Fila {row}, columna {col}"
  clue: "suma {run}"
  block: bloque
  empty: vacía
  entry: "cifra {digit}"
  given: "cifra dada {digit}"
  hinted: "debe ser {digit}"
  noted: "notas {digits}"
  candidates: "candidatos {digits}"
  mistake: error

  # Hints.
  closeHint: Cerrar la pista
  previousStep: Paso anterior
  keyStep: Ir al paso clave
  why-one: "{count} paso previo"
  why: "{count} pasos previos"
  apply: Aplicar a las notas
  more: Seguir leyendo
  next: Siguiente
  back: Atrás
  pageOf: "{page} de {pages}"
  stepBehind: "paso {page}/{pages}"
  placeDigit: "Poner {digit}"
  reveal: Revelar A
  showMistakes: Ver los errores
  mistakenTitle: Antes, un error
  mistakenText-one: Una de sus cifras no es correcta, así que cualquier paso desde aquí le confundiría.
  mistakenText: "{count} de sus cifras no son correctas, así que cualquier paso desde aquí le confundiría."
  stalledTitle: No se deduce nada
  stalledText: "Ninguna técnica resuelve una casilla desde aquí. A es la que tiene menos candidatos: pruébelos uno a uno o revele su cifra."

  # Starting a game.
  newGame: Nueva partida
  size: Tamaño
  sizeCounts: columnas × filas, con las de las sumas
  level: Nivel
  mode: Modo
  relaxed: Tranquilo
  relaxedMeans: Los errores no cuentan
  challenge: Reto
  cancel: Cancelar
  close: Cerrar
  start: Empezar
  open: Abrir
  load: Cargar
  importText: Un código, un enlace o un tablero en texto
  loadFile: Una partida que haya descargado
  badLinkTitle: No se puede abrir este enlace
  badLinkText: Quizá esté incompleto. Copie el enlace entero o vuelva a escanear el código.

  # Daily puzzles.
  dailyTitle: Kakuro del día
  dailyOf: "Del día, {date}"
  previousMonth: Mes anterior
  nextMonth: Mes siguiente
  noPuzzle: sin kakuro
  noPuzzleToday: Hoy aún no hay kakuro. Elija otro día.
  noDaily: Todavía no hay kakuro del día.
  dayFinished: resuelto
  play: Jugar
  goOn: Seguir

  # Sharing and printing.
  shareText: El enlace lleva el kakuro vacío, y nada de su partida.
  copy: Copiar enlace
  copied: Copiado.
  copyByHand: Copie el enlace seleccionado.
  paper: Papel
  letter: Carta
  myEntries: Mis cifras
  myNotes: Mis notas
  print: Imprimir
  sheet: El tablero tal como se imprimirá
  rule: Escriba una cifra del 1 al 9 en cada casilla blanca, de modo que cada serie dé su suma sin repetir ninguna cifra.
  whichClue: La suma de arriba a la derecha es la de la serie horizontal; la de abajo a la izquierda, la de la vertical.

  # The record, and saved games.
  recordOn: Guardar los kakuros que resuelva
  recordText: Cada kakuro cuenta una vez.
  unrecorded: Este navegador no ha podido guardar su historial.
  finishedCount-one: "{count} kakuro resuelto"
  finishedCount: "{count} kakuros resueltos"
  puzzle: Kakuro
  finished: Resuelto
  hints: Pistas
  eraseRecord: Borrar el historial
  eraseRecordAsk: "¿Borrar todo su historial?"
  noGames: No hay ninguna partida guardada en este navegador.
  showMore: Mostrar más
  remove: Eliminar
  removeAsk: "¿Eliminar esta partida, con sus cifras y notas?"
  replaceAsk: ¿Sustituir la partida sin guardar de este kakuro por la de este archivo?
  restartAsk: "¿Borrar sus cifras y notas, y empezar de nuevo este kakuro?"
  conflictTitle: "¿Qué partida quiere conservar?"
  conflictText: Hay dos partidas distintas de este kakuro, y solo puede quedar una. Puede descargarlas antes de elegir.
  changedAgain: La copia guardada ha vuelto a cambiar.
  thisTab: Esta pestaña
  storedCopy: Copia guardada
  download: Descargar
  downloadOurs: Descargar la partida de esta pestaña
  downloadStored: Descargar la copia guardada
  keepOurs: Conservar esta
  useStored: Usar la guardada
  filled: "{count} de {cells} llenas"
  notesIn-one: "notas en {count} casilla"
  notesIn: "notas en {count} casillas"
  notASave: Eso no es una partida de kakuro guardada.
  newerSave: Esa partida se guardó con una versión más reciente. Cierre la página y vuelva a abrirla.
  damagedSave: Esa partida guardada está dañada.

  # When the engine cannot be reached.
  noServer: El servidor no responde.
  noEngine: No se ha podido cargar el juego.

  # How to play.
  learnTitle: Cómo se juega al kakuro
  backToGame: Volver al juego
  howToEnter: "*Toque una casilla blanca y luego una cifra*, o escríbala con el teclado. Con *Notas*, las cifras se anotan en pequeño, como recordatorio."
  partsTitle: Casillas, sumas y series
  example: Un tablero de cuatro casillas blancas
  aboutRuns: Una *serie* es una línea continua de casillas blancas, horizontal o vertical. Cada casilla está en dos; aquí se han coloreado las de la primera.
  aboutClues: "La *suma* de una serie está en la casilla oscura que la precede: arriba a la derecha la *horizontal*, abajo a la izquierda la *vertical*."
  aboutRepeats: "Ninguna cifra se repite en una serie: 4 en dos casillas es 1 y 3, nunca 2 y 2. Tras una casilla oscura empieza otra serie, y la cifra puede volver a salir."
  lessonTitle: Un tablero, paso a paso
  aboutSets: Una *combinación* es un grupo de cifras distintas que da una suma. Las cifras pequeñas son los *candidatos* que le quedan a una casilla.
  lessonBoard: El tablero de ejemplo
  step: El paso
  startAgain: Volver a empezar
  sumsTitle: Sumas que conviene saber
  aboutSums: Cada una tiene una sola combinación, así que son el mejor punto de partida. En una partida, *Sumas* muestra las de cualquier otra.
  levelsTitle: Niveles y técnicas
  aboutLevels: Cada kakuro tiene una sola solución y en ningún nivel hay que adivinar. Cada nivel añade técnicas, y sus kakuros necesitan al menos una de ellas.
  easyNeeds: Basta con conocer las combinaciones de cada suma.
  mediumNeeds: En algún punto hay que comparar las combinaciones de una serie con las series que la cruzan.
  hardNeeds: En algún punto hay que pensar cómo puede llenarse una serie entera.
  expertNeeds: En algún punto ninguna serie basta por sí sola y hay que razonar con varias.
  helpTitle: Ayudas y modos
  aboutHelp: "*Revisar* marca sus errores para que los corrija. Una *pista* razona desde sus cifras hasta la siguiente. Muestra primero el paso clave y, si lo pide, los pasos previos."
  aboutModes: En el modo *Tranquilo* puede equivocarse cuanto quiera. En el *Reto* cada cifra incorrecta es un fallo; después de tres, aún puede seguir.
  keysTitle: Teclas y gestos
  input: Acción
  effect: Efecto
  keyDigits: "Del [1] al [9]"
  doesDigits: Escribir o anotar la cifra
  keyArrows: Flechas
  doesArrows: Ir a la siguiente casilla blanca
  doesNotes: Cambiar entre cifras y notas
  keyClear: "[0] [Retroceso] [Supr]"
  keyPin: "[Mayús] con una cifra"
  doesPin: "Resaltar esa cifra; [Espacio] la escribe después"
  keyHold: Mantener pulsada una cifra un segundo
  doesHold: Mostrar dónde está esa cifra
  keyUndo: "[Ctrl] [Z], [Ctrl] [Y]"
  doesUndo: "Deshacer, rehacer ([⌘] en un Mac)"
  doesSets: Mostrar las combinaciones de las series elegidas
  doesCheck: "Revisar: marcar los errores"
  doesHint: "Pedir una pista; [Intro] la recorre"
  doesPause: Pausar o continuar
  doesEscape: Cerrar la pista o quitar el resaltado

# Why the engine refuses a puzzle. A cause that is about one square follows `square`.
refusal:
  square: "Fila {row}, columna {col}: {cause}"
  across: horizontal
  down: vertical
  unreadable: Esto no se puede leer como un kakuro. Pegue un enlace, un código o un tablero completo.
  malformed: La página y el juego no coinciden. Vuelva a cargar la página.
  too-large: Es demasiado texto. Pegue un solo kakuro cada vez.
  missing: No hay kakuro para ese día.
  unmet: No se ha podido crear un kakuro así. Inténtelo de nuevo o elija otro tamaño.
  no-solution: Este kakuro no tiene solución. Revise sus sumas.
  too-hard: Este kakuro es demasiado abierto para resolverlo a tiempo. Revise sus sumas.
  busy: El servidor está ocupado.
  totalsDiffer: "Este kakuro no tiene solución: los totales horizontal y vertical difieren en {difference}. Quizá haya una suma mal escrita."
  several: "aquí cabe {a} o {b}, así que el kakuro tiene más de una solución."
  noPuzzle: En este texto no hay ningún kakuro. Pegue un enlace, un código o un tablero.
  twoPuzzles: Este texto tiene más de un kakuro. Pegue solo uno.
  badCode: Este enlace o código está incompleto o mal escrito. Cópielo entero, con sus mayúsculas.
  otherKind: Es otro tipo de pasatiempo, no un kakuro.
  penpa: Este enlace de Penpa+ solo contiene un dibujo. Escriba el tablero o use un enlace de puzz.link.
  badSize: "No se puede abrir un tablero de {cols}×{rows}. Cada lado debe tener de {least} a {most} casillas."
  noWhiteCell: El tablero no tiene casillas blancas. Escriba un punto para cada una.
  allGiven: Todas las cifras vienen dadas, así que no queda nada por rellenar.
  notACell: "esta casilla no se puede leer. Escriba un punto para una casilla blanca, # para una negra, o 16\\7 para una suma vertical y una horizontal."
  raggedRow: "la longitud de esta fila es {count}, pero el ancho del tablero es {cols}."
  edgeCell: una casilla blanca no tiene aquí sitio para su suma. La primera fila y la primera columna son negras.
  longRun: "la serie {way} tiene {count} casillas, pero solo hay 9 cifras."
  noRun: "ninguna casilla blanca sigue a la suma {way} {sum}. La suma vertical va antes de la barra."
  badSum: "la serie {way} no puede sumar {sum}. Su suma debe ir de {low} a {high}."
  wrongTotal: "la suma {way} es {sum}, pero sus cifras dan {total}."
  twice: "el {digit} está dos veces en la serie {way}."
