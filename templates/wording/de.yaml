language:
  names: German, Deutsch
  and: "{first} und {last}"
  or: "{first} oder {last}"

technique:
  last-candidate: "Letzter Kandidat"
  crossing: "Kreuzung"
  one-set: "Einzige Kombination"
  run-combinations: "Mögliche Kombinationen"
  last-pair: "Letztes Paar"
  set-elimination: "Kombination ausschließen"
  required-digit: "Pflichtziffer"
  naked-pair: "Nacktes Paar"
  smallest-total: "Kleinste Summe"
  largest-total: "Größte Summe"
  hidden-pair: "Verstecktes Paar"
  naked-triple: "Nacktes Tripel"
  hidden-triple: "Verstecktes Tripel"
  run-support: "Die ganze Reihe prüfen"
  area-sum: "Gebietssumme"
  x-wing: "X-Wing"
  chain: "Kurze Kette"

technique-summary:
  last-candidate: "Hat eine Reihe nur noch ein leeres Feld, ziehen Sie die gesetzten Ziffern von der Summe ab. Der Rest gehört in dieses Feld."
  crossing: "Jedes Feld liegt in zwei Reihen und behält nur die Ziffern, die beide erlauben. Haben sie nur eine gemeinsam, tragen Sie sie ein."
  one-set: "Manche Summen lassen sich nur auf eine Art bilden: 7 in drei Feldern ist immer 1+2+4. Notieren Sie diese Ziffern in jedem Feld der Reihe."
  run-combinations: "Schreiben Sie die Kombinationen auf, die die Summe ergeben und die gesetzten Ziffern enthalten. Eine Ziffer, die in keiner vorkommt, gehört nicht in die Reihe."
  last-pair: "Die letzten zwei leeren Felder einer Reihe müssen den Rest der Summe ergeben. Streichen Sie jeden Kandidaten, dessen Partner im anderen Feld fehlt."
  set-elimination: "Eine Kombination braucht für jede ihrer Ziffern ein Feld. Lassen die kreuzenden Reihen für eine davon keines übrig, entfällt die ganze Kombination und mit ihr jede Ziffer, die nur sie bot."
  required-digit: "Eine Ziffer, die in jeder verbliebenen Kombination steckt, muss in der Reihe vorkommen. Kann nur ein Feld sie aufnehmen, gehört sie dorthin."
  naked-pair: "Haben zwei Felder einer Reihe dieselben zwei Kandidaten und keine anderen, verbrauchen sie beide Ziffern. Streichen Sie diese im Rest der Reihe."
  smallest-total: "Addieren Sie, was alle leeren Felder einer Reihe bis auf eines mindestens enthalten, ohne eine Ziffer zu wiederholen. Mehr als den Rest der Summe kann das letzte Feld nicht haben."
  largest-total: "Addieren Sie, was alle leeren Felder einer Reihe bis auf eines höchstens enthalten, ohne eine Ziffer zu wiederholen. Mindestens den Rest der Summe muss das letzte Feld haben."
  hidden-pair: "Muss eine Reihe zwei Ziffern enthalten und können nur zwei Felder sie aufnehmen, steht dort nichts anderes. Prüfen Sie zuerst, ob beide Ziffern in jeder verbliebenen Kombination stecken."
  naked-triple: "Haben drei Felder einer Reihe zusammen nur drei Kandidaten, verbrauchen sie alle drei. Streichen Sie diese im Rest der Reihe."
  hidden-triple: "Muss eine Reihe drei Ziffern enthalten und können nur drei Felder sie aufnehmen, steht dort nichts anderes. Prüfen Sie zuerst, ob alle drei in jeder verbliebenen Kombination stecken."
  run-support: "Ermitteln Sie, wie sich die ganze Reihe aus den Kandidaten ihrer Felder füllen lässt, ohne eine Ziffer zu wiederholen. Streichen Sie jeden Kandidaten, der dabei nie gebraucht wird."
  area-sum: "Addieren Sie die waagerechten Reihen eines Gebiets, dann die senkrechten, ohne die gesetzten Ziffern. Doppelt gezählte Felder heben sich auf; die Differenz gehört den ein oder zwei Feldern, die überstehen."
  x-wing: "Zwei parallele Reihen brauchen dieselbe Ziffer und können sie nur dort aufnehmen, wo dieselben zwei Reihen kreuzen. Jede kreuzende Reihe erhält die Ziffer dann an einer dieser Ecken und nirgends sonst."
  chain: "Nehmen Sie einen Kandidaten eines Feldes an und verfolgen Sie die Folgen durch einige benachbarte Reihen. Lässt sich eine davon nicht mehr füllen, streichen Sie den Kandidaten."

step:
  across: "{sum} waagerecht ({cells})"
  down: "{sum} senkrecht ({cells})"
  range: "{low} bis {high}"
  separator: "; "
  for: "{digits} für {cells}"
  in: "{digits} in {cell}"
  is: "{cell} = {digit}"
  so: "Also gilt {placements}."
  leaves: "Übrig: {left}."
  one-cell: "{run} hat nur ein Feld."
  last-cell: "{run} enthält schon {placed}; für das letzte Feld bleibt {rest}."
  one-set: "{run} kann nur {sets} sein."
  sets: "{run} kann {sets} sein."
  rest-one-set: "{run} enthält schon {placed}; {count} Felder müssen {rest} ergeben, und das geht nur mit {sets}."
  rest-sets: "{run} enthält schon {placed}; {count} Felder müssen {rest} ergeben: {sets}."
  sets-out: "Kein leeres Feld der Reihe kann {missing} aufnehmen; übrig bleibt {sets}."
  crossing: "Für {cell} kam noch {before} in Frage, und nur {digit} passt."
  required: "Die Reihe braucht die Ziffer {digits}, und nur {cells} kann sie aufnehmen."
  hidden: "Die Reihe braucht {digits}, und nur {cells} können sie aufnehmen."
  naked: "In {run} teilen sich {cells} die Ziffern {digits}; kein anderes Feld der Reihe kann sie haben."
  smallest-total: "Die leeren Felder von {run} müssen {rest} ergeben. Ohne Wiederholung ergeben {others} mindestens {bound}; {cell} ist also höchstens {limit}."
  largest-total: "Die leeren Felder von {run} müssen {rest} ergeben. Ohne Wiederholung ergeben {others} höchstens {bound}; {cell} ist also mindestens {limit}."
  needs: "{run} braucht {rest} aus {cells}."
  fillings: "In dieser Reihenfolge und ohne Wiederholung geht nur {ways}."
  no-filling: "Sie enthalten {sets} in irgendeiner Reihenfolge. Mit {tries} können die anderen Felder den Rest keiner Kombination aufnehmen."
  no-repeat: "{run} enthält schon {placed}, und keine Ziffer darf sich wiederholen."
  no-sum: "In {run} müssen {cells} verschieden sein."
  area-totals: "Die leeren Felder von {across-runs} ergeben zusammen {across}. Die von {down-runs} ergeben {down}."
  area-edges: "Beide Summen zählen dieselben Felder bis auf {cells}; daraus folgt {equation}."
  x-wing: "{runs} brauchen in jeder verbliebenen Kombination die Ziffer {digit} und können sie nur in {cells} aufnehmen. Also erhalten {crossing} ihre {digit} je in einem dieser Felder und nirgends sonst."
  chain-try: "Angenommen, {cell} wäre {digit}."
  chain-link: "Dann ließe {run} nur {left}."
  chain-end: "Dann ließe sich {run} aber nicht füllen; {cell} ist also nicht {digit}."

level:
  easy: Leicht
  medium: Mittel
  hard: Schwer
  expert: Experte
  beyond: Extrem

# The pages of a book.

front:
  contents: "Inhalt"
  copyright: "Copyright © {author}. Alle Rechte vorbehalten."
  proved: "Jedes Rätsel hat nachweislich genau eine Lösung und ist nach den Techniken eingestuft, die es verlangt."
  made-with: "Erstellt mit kakuro {version} aus dem Startwert „{seed}“."

rules:
  running-head: "Anleitung"
  title: "Die Regeln"
  digits: "Schreiben Sie in jedes leere Feld eine Ziffer von 1 bis 9."
  clues-title: "Summen"
  clues: "Ein Summenfeld ist diagonal geteilt. Oben rechts steht die waagerechte Summe, für die weißen Felder rechts davon. Unten links steht die senkrechte, für die Felder darunter."
  across: "waagerecht"
  down: "senkrecht"
  runs-title: "Reihen"
  runs: "Eine Reihe ist eine ununterbrochene Folge weißer Felder, von einer Summe bis zum nächsten Block oder zum Rand. Ihre Ziffern müssen die Summe ergeben, und keine darf darin zweimal vorkommen."
  repeats: "Hinter einem Block darf dieselbe Ziffer in der Zeile oder Spalte wiederkehren, so wie hier die 3:"
  lengths: "In den Rätseln dieses Buches sind die Reihen {shortest} bis {longest} Felder lang."
  one-length: "In den Rätseln dieses Buches hat jede Reihe gleich viele Felder: {shortest}."
  solved-title: "Wann es gelöst ist"
  solved: "Ein Rätsel ist gelöst, wenn alle Felder gefüllt sind, jede Reihe ihre Summe ergibt und keine eine Ziffer wiederholt. Jedes Rätsel hat genau eine Lösung."

tables:
  title: "Kombinationstabellen"
  intro: "Eine Kombination nennt die Ziffern einer Reihe, gleich in welcher Folge. Die meisten Summen lassen sich auf viele Arten bilden; diese hier lassen kaum eine Wahl, suchen Sie also zuerst nach ihnen. Wählen Sie die Länge der Reihe, dann die fett gedruckte Summe."
  one-set: "Summen mit einer Kombination"
  two-sets: "Summen mit zwei Kombinationen"
  cells: "{count} Felder"
  either: "oder"
  working-title: "Selbst herleiten"
  working: "Die kleinste Summe einer Reihe besteht aus den kleinsten Ziffern: In drei Feldern ergibt 1+2+3 die 6. Für eins mehr erhöhen Sie die größte Ziffer: 1+2+4. Für zwei mehr gibt es zwei Wege: Erhöhen Sie sie noch einmal, 1+2+5, oder auch die nächste, 1+3+4. Die größten Summen spiegeln das, abwärts von 7+8+9, also 24."

moves:
  title: "So lösen Sie"
  intro: "Drei Züge genügen für jedes leichte Rätsel und erledigen auch in einem schweren das meiste. Hier sehen Sie sie am kleinsten Gitter, das es gibt."
  first-title: "Eindeutige Kombinationen notieren"
  first: "4 waagerecht hat zwei Felder. 2+2 würde eine Ziffer wiederholen, also bleibt nur 1+3. Die Folge ist noch offen: Notieren Sie beide Ziffern klein in beiden Feldern. Das sind ihre Kandidaten."
  second-title: "Nur behalten, was beide Reihen erlauben"
  second: "3 senkrecht muss 1+2 sein. Das Feld, das auch zu 4 waagerecht gehört, muss zu beiden Reihen passen, und nur die 1 steckt in beiden Kombinationen. Tragen Sie sie ein."
  third-title: "Reihen aus gesetzten Ziffern ergänzen"
  third: "Mit der 1 braucht 4 waagerecht eine 3 und 3 senkrecht eine 2. Dann fehlt 6 waagerecht eine 4, die auch 7 senkrecht vollendet. Das Gitter ist gelöst."
  names: "Felder heißen nach Zeile (r) und Spalte (c), gezählt von oben links, die Summenfelder eingeschlossen: r6c2 liegt in Zeile 6, Spalte 2."

example:
  title: "Ein Beispiel"
  intro: "Dieses mittelschwere Gitter ist eigens für die Anleitung entstanden und gehört nicht zu den Rätseln. Reihe für Reihe und stets mit dem einfachsten Zug gelöst, braucht es {steps} Schritte. Hier sind zwei davon, mit den Notizen des jeweiligen Augenblicks."
  opening-title: "Schritt {number}: der Anfang"
  opening: "Beginnen Sie mit einer Reihe, die nur eine Kombination hat, wie der umrandeten, und notieren Sie deren Ziffern."
  crossing-title: "Schritt {number}: eine Kreuzung"
  crossing: "Die Notizen zeigen nun, was die kreuzenden Reihen erlauben. Prüfen Sie daran die Kombinationen einer Reihe. Das entscheidet das Feld mit den schwarzen Ecken."
  solution-title: "Das fertige Gitter"
  solution: "Jede gesetzte Ziffer engt ihre beiden Reihen ein, bis Schritt {steps} das letzte Feld füllt. Rechnen Sie zur Probe eine beliebige Reihe nach."

techniques:
  title: "Weitere Techniken"
  intro: "Wenn die drei Züge nicht weiterhelfen, versuchen Sie diese, die einfachste zuerst. Jede wird irgendwo in diesem Buch gebraucht. Ein Diagramm zeigt ein echtes Gitter kurz vor dem Schritt: Die beteiligten Reihen sind umrandet, und Felder, die sich ändern, haben schwarze Ecken."
  here: "Hier:"
  in-puzzle: "In Rätsel {number}:"

sections:
  easy: "Hier genügen die drei Grundzüge: Kombinationen notieren, behalten, was beide Reihen erlauben, und Reihen aus ihren gesetzten Ziffern ergänzen."
  medium: "In jedem dieser Rätsel stocken die Grundzüge mindestens einmal. Prüfen Sie die Kombinationen einer Reihe an den Kandidaten ihrer Felder, und suchen Sie Ziffern, für die nur ein Platz bleibt."
  hard: "In jedem dieser Rätsel müssen Sie einmal eine ganze Reihe zugleich abwägen: Felder, die sich ihre Ziffern teilen, ihre kleinste oder größte Summe oder die wenigen Arten, sie noch zu füllen."
  expert: "In jedem dieser Rätsel kommt ein Punkt, an dem keine einzelne Reihe weiterhilft. Vergleichen Sie die Summen eines Gebiets, oder verfolgen Sie einen Kandidaten durch mehrere Reihen. Raten müssen Sie nie."

puzzles:
  number: "Rätsel {number}"
  range: "Rätsel {first} bis {last}"
  answer: "Lösung auf Seite {page}"
  guests: "Gasträtsel"
  progress: "Zum Abhaken"
  notes: "Notizen"
  name: "Name"

hints:
  title: "Tipps"
  intro: "Jeder Tipp sagt, wo Sie anfangen können und wo der Schlüsselschritt liegt. Er verrät keine Ziffer. Lesen Sie einen Teil nach dem anderen."
  start: "Beginnen Sie bei {cell}, wo sich {across} und {down} kreuzen."
  no-start: "Kein Feld lässt sich sofort entscheiden."
  key-settles: "Schlüsselschritt, {when}: „{technique}“ bei {run} entscheidet {cell}."
  key-narrows: "Schlüsselschritt, {when}: „{technique}“ bei {run} engt {cell} ein."
  early: "früh"
  midway: "etwa zur Hälfte"
  late: "gegen Ende"
  beyond: "Die Techniken dieses Buches reichen hier nicht aus. Wenn sie stocken, wählen Sie ein Feld mit wenigen Kandidaten und verfolgen Sie jeden, bis einer scheitert."

answers:
  title: "Lösungen"
  intro: "Jede Lösung nennt Nummer und Seite ihres Rätsels."
  page: "Seite {page}"

cover:
  puzzles: "Rätsel"
  puzzle: "Rätsel"
  range: "{first} bis {last}"
  large_print: "Großdruck"
  blurb: "Füllen Sie die weißen Felder mit den Ziffern 1 bis 9, sodass jede Summe stimmt und sich in ihr keine Ziffer wiederholt. Mehr Regeln hat Kakuro nicht, und doch legt man es nur schwer aus der Hand.\n\nJedes Rätsel in diesem Buch hat genau eine Lösung."
