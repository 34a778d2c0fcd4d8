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
