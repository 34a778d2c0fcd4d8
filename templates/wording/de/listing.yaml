listing:
  inside: "Das erwartet Sie:"
  levels: "Eingestuft nach den nötigen Denkschritten: {levels}"
  sections: "Die Rätsel:"
  section: "{name}: {count} {puzzles}, {sizes}"
  titled-section: "{name} ({levels}): {count} {puzzles}, {sizes}"
  sizes: "Bei den Größen zählen die Zeile und die Spalte mit den Summen mit."
  format: "{binding}, {pages} Seiten, {mm} mm ({inches} Zoll)"
  decimal-mark: ","

field:
  title: "Titel"
  subtitle: "Untertitel"
  series: "Reihe"
  volume: "Band"
  author: "Autor"
  publisher: "Verlag"
  description: "Beschreibung"
  keywords: "Stichwörter"
  format: "Format"
  isbn: "ISBN"
  price: "Listenpreis"

binding:
  paperback: "Taschenbuch"
  hardcover: "Gebundene Ausgabe"
  coil: "Spiralbindung"
  saddle: "Heft"
  printable: "PDF zum Ausdrucken"
  screen: "PDF für Tablets"

keywords:
  large-print: "Kakuro Großdruck, Rätselbuch mit großer Schrift"
  dated: "Kakuro Rätselkalender"
  coil: "Rätselbuch mit Spiralbindung"
  hints: "Kakuro mit Tipps"
  any: "Kakuro Rätselbuch, Kreuzsummen, Zahlenrätsel, Logikrätsel, Rechenrätsel, japanische Rätsel, Denksport"
