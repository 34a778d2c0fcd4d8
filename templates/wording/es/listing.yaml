listing:
  inside: "En este libro encontrará:"
  levels: "Niveles según el razonamiento que exigen: {levels}"
  sections: "Los kakuros:"
  section: "{name}: {count} {puzzles}, {sizes}"
  titled-section: "{name} ({levels}): {count} {puzzles}, {sizes}"
  sizes: "Los tamaños incluyen la fila y la columna de las sumas."
  format: "{binding}, {pages} páginas, {mm} mm ({inches} pulgadas)"
  decimal-mark: ","

field:
  title: "Título"
  subtitle: "Subtítulo"
  series: "Serie"
  volume: "Número en la serie"
  author: "Autor"
  publisher: "Editorial"
  description: "Descripción"
  keywords: "Palabras clave"
  format: "Formato"
  isbn: "ISBN"
  price: "Precio"

binding:
  paperback: "Tapa blanda"
  hardcover: "Tapa dura"
  coil: "Espiral"
  saddle: "Cuadernillo grapado"
  printable: "PDF para imprimir"
  screen: "PDF para tabletas"

keywords:
  large-print: "kakuro letra grande, pasatiempos con letra grande"
  dated: "calendario de kakuros"
  coil: "pasatiempos con espiral"
  hints: "kakuro con pistas"
  any: "libro de kakuros, sumas cruzadas, pasatiempos de números, juegos de lógica, cálculo mental, pasatiempos japoneses, crucigramas numéricos"
