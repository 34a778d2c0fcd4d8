front:
  contents: "Inhalt"
  volume: "Band {number}"
  copyright: "Copyright © {author}. Alle Rechte vorbehalten."
  publisher: "Verlag: {publisher}"
  proved: "Jedes Rätsel in diesem Buch hat genau eine Lösung."

sections:
  easy: "Hier kommen Sie mit den Grundschritten ans Ziel. Beginnen Sie dort, wo eine Summe wenig Auswahl lässt: Jede Ziffer führt zur nächsten."
  medium: "Früher oder später reichen die Grundschritte hier nicht mehr. Vergleichen Sie dann die Kombinationen einer Reihe mit Ihren Notizen, und suchen Sie eine Ziffer, für die nur ein Platz bleibt."
  hard: "In jedem dieser Rätsel müssen Sie einmal eine ganze Reihe im Blick haben: Felder, die sich wenige Ziffern teilen, ihre kleinste oder größte Summe oder die letzten Möglichkeiten, sie zu füllen."
  expert: "In jedem dieser Rätsel kommt der Moment, in dem keine einzelne Reihe mehr weiterhilft. Rechnen Sie ein Gebiet zusammen, oder verfolgen Sie einen Kandidaten von Reihe zu Reihe. Raten müssen Sie nie."

opener:
  rating: "Eine Skala von 1 bis 10 zeigt, wie viel Arbeit ein Rätsel macht: {meter} steht für {rating}."
  size: "Bei Größen wie {size} zählen die Zeile und die Spalte mit den Summen mit."
  codes: "Sie kommen nicht weiter? Scannen Sie den Code, und lösen Sie das Rätsel am Handy zu Ende."
  sums-title: "Summen zum Merken"
  sums: "Für jede dieser Summen gibt es nur eine Kombination; offen ist allein die Reihenfolge. Alle kommen auf den nächsten Seiten vor."
  progress: "Zum Abhaken"
  calendar: "Kreisen Sie jeden gelösten Tag ein"

puzzles:
  number: "Rätsel {number}"
  range: "Rätsel {first}–{last}"
  time: "Zeit"
  answer: "Lösung auf Seite {page}"
  answers: "Lösungen auf Seite {page}"
  answers-spread: "Lösungen auf S. {page}"
  answer-short: "Lösung: S. {page}"
  hints: "Tipps auf Seite {first} und {second}"
  hints-spread: "Tipps auf S. {first} und {second}"
  hints-short: "Tipps: S. {first}, {second}"
  first-hint: "Tipp 1"
  second-hint: "Tipp 2"
  show-answer: "Lösung"
  notes: "Notizen"
  name: "Name"

short-rules:
  digits: "Schreibe in jedes weiße Feld eine Ziffer von 1 bis 9."
  sums: "Jede Reihe ergibt die Summe links davon oder darüber."
  repeats: "In einer Reihe kommt keine Ziffer zweimal vor."

answers:
  title: "Lösungen"
  key: "Lösungsblatt"
  intro: "Über jeder Lösung stehen die Nummer und die Seite des Rätsels."
  advice-title: "Wenn Ihre Lösung abweicht"
  advice: "Es gibt nur eine Lösung. Irgendwo stimmt also eine Summe nicht, oder eine Ziffer steht doppelt. Suchen Sie das erste Feld, das abweicht, radieren Sie seine beiden Reihen aus, und blättern Sie zurück, bevor Sie zu viel sehen."
  page: "S. {page}"
  yesterday: "Lösung von gestern"
  last-week: "Lösung der Vorwoche"

dates:
  day: "{weekday}, {day}.\_{month}"
  month: "{month} {year}"
  months-in-year: "{first} – {last} {year}"
  months-across-years: "{first} – {last}"
  first-day: "1"
  months: "Januar Februar März April Mai Juni Juli August September Oktober November Dezember"
  weekdays: "Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag"
  initials: "M D M D F S S"
