front:
  contents: "Índice"
  volume: "Volumen {number}"
  copyright: "Copyright © {author}. Todos los derechos reservados."
  publisher: "Edita: {publisher}"
  proved: "Todos los kakuros de este libro tienen una única solución."

sections:
  easy: "Aquí le bastarán las jugadas básicas. Empiece donde una suma deje pocas opciones: cada cifra le llevará a la siguiente."
  medium: "Tarde o temprano, las jugadas básicas se agotan. Compare entonces las combinaciones de una serie con sus anotaciones y busque una cifra a la que solo le quede un sitio."
  hard: "Cada uno de estos kakuros obliga en algún momento a considerar una serie entera: casillas que se reparten unas pocas cifras, lo mínimo o lo máximo que pueden sumar, o las últimas maneras de llenarlas."
  expert: "En cada uno de estos kakuros llega un momento en que ninguna serie cede por sí sola. Sume una zona o siga un candidato de serie en serie. Nunca hace falta adivinar."

opener:
  rating: "Cada kakuro lleva una nota del 1 al 10 según el trabajo que exige: {meter} es un {rating}."
  size: "Un tamaño como {size} incluye la fila y la columna de las sumas."
  codes: "¿Se ha atascado? Escanee el código del kakuro para seguir en el móvil."
  sums-title: "Sumas para recordar"
  sums: "Cada una de estas sumas tiene una sola combinación; solo falta saber el orden. Las encontrará todas en las páginas siguientes."
  progress: "Márquelos al resolverlos"
  calendar: "Rodee cada día resuelto"

puzzles:
  number: "Kakuro {number}"
  range: "Kakuros {first}–{last}"
  time: "Tiempo"
  answer: "Solución en la pág. {page}"
  answers: "Soluciones en la pág. {page}"
  answers-spread: "Soluciones en las págs. {page}"
  answer-short: "Solución: p. {page}"
  hints: "Pistas en las págs. {first} y {second}"
  hints-spread: "Pistas en las págs. {first} y {second}"
  hints-short: "Pistas: p. {first}, {second}"
  first-hint: "Pista 1"
  second-hint: "Pista 2"
  show-answer: "Solución"
  notes: "Notas"
  name: "Nombre"

short-rules:
  digits: "Escribe una cifra del 1 al 9 en cada casilla blanca."
  sums: "Cada serie suma el número de su izquierda o de arriba."
  repeats: "No repitas ninguna cifra en una misma serie."

answers:
  title: "Soluciones"
  key: "Solucionario"
  intro: "Cada solución lleva el número y la página de su kakuro."
  advice-title: "Si la suya es distinta"
  advice: "Solo hay una solución, así que en alguna serie falla la suma o se repite una cifra. Busque la primera casilla distinta, borre sus dos series y vuelva atrás antes de ver demasiado."
  page: "p. {page}"
  yesterday: "Solución de ayer"
  last-week: "Solución anterior"

dates:
  day: "{weekday}, {day}\_de {month}"
  month: "{month} de {year}"
  months-in-year: "{first} – {last} de {year}"
  months-across-years: "{first} – {last}"
  first-day: "1"
  months: "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"
  weekdays: "lunes martes miércoles jueves viernes sábado domingo"
  initials: "L M X J V S D"
