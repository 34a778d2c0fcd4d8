# The words of the browser player. A name that ends in -one is the form for a count of one.
player:
  # The page and its menu.
  loading: Das Rätsel wird geladen…
  tryAgain: Wiederholen
  daily: Täglich
  new: Neu
  menu: Menü
  howToPlay: Anleitung
  yourGames: Ihre Spiele
  record: Ihre Ergebnisse
  import: Rätsel importieren
  shareTitle: Dieses Rätsel teilen
  printTitle: Rätsel drucken
  downloadGame: Spiel herunterladen
  loadTitle: Spielstand laden
  language: Sprache
  noLanguage: Diese Sprache konnte nicht geladen werden.
  notices: Lizenzen
  keptHere: Spiele bleiben in diesem Browser. Safari löscht sie nach sieben Tagen ohne Besuch, außer die Seite liegt auf dem Home-Bildschirm.

  # The game.
  board: Kakuro-Gitter
  zoom: Größere Felder
  time: Zeit
  pause: Pause
  paused: Pause
  resume: Weiterspielen
  digits: Ziffern
  clear: Feld leeren
  tools: Werkzeuge
  undo: Zurück
  redo: Vor
  notes: Notizen
  sets: Summen
  check: Prüfen
  hint: Tipp
  runs: Die Reihen des gewählten Feldes
  legend: "Tippen Sie [1] bis [9], wechseln Sie mit den Pfeiltasten, und drücken Sie [N] für Notizen."
  welcome: Wählen Sie ein weißes Feld, dann eine Ziffer.
  welcomeReader: Tragen Sie Ihre Ziffern ein. Tipp zeigt, wie es weitergeht.
  across: "{sum} waagerecht"
  down: "{sum} senkrecht"
  cells-one: "{count} Feld"
  cells: "{count} Felder"
  cellsSoFar: "{count} Felder, bisher {total}"
  anyDigits: Beliebige verschiedene Ziffern
  noSet: Keine Kombination passt
  givenIsFixed: Diese Ziffer ist vorgegeben.
  notesNeedEmpty: Leeren Sie das Feld, um darin zu notieren.
  mistakes-one: "{count} Fehler ist markiert."
  mistakes: "{count} Fehler sind markiert."
  noMistakes: Bisher kein Fehler.
  fullButWrong: Alles ausgefüllt, aber noch nicht richtig. Prüfen zeigt, wo.
  checking: Wird geprüft…
  waiting: Einen Moment…
  strike: "Diese Ziffer ist falsch: Fehler {count} von {most}."
  strikesOf: "{count} von {most} Fehlern"
  struckOut: Drei Fehler
  struckOutText: Die Herausforderung ist vorbei, aber Sie können das Rätsel noch lösen.
  playOn: Weiterspielen
  playAnother: Neues Rätsel
  solved: Gelöst!
  result: "{board} in {time}, {hints}."
  challengeResult: "{board} in {time}, {hints}, {strikes}."
  noHints: ohne Tipps
  hintCount-one: "{count} Tipp"
  hintCount: "{count} Tipps"
  strikeCount-one: "{count} Fehler"
  strikeCount: "{count} Fehler"
  share: Teilen
  unsaved: Dieser Browser speichert Ihr Spiel nicht. Laden Sie es im Menü herunter.
  storageFull: Der Speicher dieses Browsers ist voll, das Spiel wird nicht gespeichert. Entfernen Sie einige Spiele oder laden Sie dieses herunter.
  unsavedInFrame: Nicht gespeichert. Bitte die Seite offen lassen.
  todayIsHere: Das heutige Rätsel ist da.
  updateIsReady: Eine neue Version ist bereit.
  update: Aktualisieren

  # What a screen reader says of a square.
  place: "Zeile {row}, Spalte {col}"
  clue: "Summe {run}"
  block: Block
  empty: leer
  entry: "Eintrag {digit}"
  given: "Vorgabe {digit}"
  hinted: "muss {digit} sein"
  noted: "Notizen {digits}"
  candidates: "Kandidaten {digits}"
  mistake: Fehler

  # Hints.
  closeHint: Tipp schließen
  previousStep: Voriger Schritt
  keyStep: Zum entscheidenden Schritt
  why-one: "{count} Schritt davor"
  why: "{count} Schritte davor"
  apply: Notizen anpassen
  more: Weiterlesen
  next: Weiter
  back: Zurück
  pageOf: "{page} von {pages}"
  stepBehind: "Schritt {page}/{pages}"
  placeDigit: "{digit} eintragen"
  reveal: A aufdecken
  showMistakes: Fehler zeigen
  mistakenTitle: Zuerst ein Fehler
  mistakenText-one: Eine Ihrer Ziffern ist falsch. Jeder weitere Schritt würde Sie in die Irre führen.
  mistakenText: "{count} Ihrer Ziffern sind falsch. Jeder weitere Schritt würde Sie in die Irre führen."
  stalledTitle: Keine Ziffer folgt
  stalledText: "Keine der Techniken legt hier ein Feld fest. A hat die wenigsten Kandidaten: Probieren Sie sie durch, oder decken Sie die Ziffer auf."

  # Starting a game.
  newGame: Neues Spiel
  size: Größe
  sizeCounts: Spalten × Zeilen, mit dem Summenrand
  level: Stufe
  mode: Modus
  relaxed: Entspannt
  relaxedMeans: Fehler zählen nicht
  challenge: Herausforderung
  cancel: Abbrechen
  close: Schließen
  start: Starten
  open: Öffnen
  load: Laden
  importText: Ein Code, ein Link oder ein Gitter als Text
  loadFile: Ein heruntergeladenes Spiel
  badLinkTitle: Dieser Link lässt sich nicht öffnen
  badLinkText: Vielleicht ist er unvollständig. Kopieren Sie den ganzen Link, oder scannen Sie den Code noch einmal.

  # Daily puzzles.
  dailyTitle: Rätsel des Tages
  dailyOf: "Tagesrätsel, {date}"
  previousMonth: Voriger Monat
  nextMonth: Nächster Monat
  noPuzzle: kein Rätsel
  noPuzzleToday: Für heute gibt es noch kein Rätsel. Wählen Sie einen anderen Tag.
  noDaily: Es gibt noch kein Tagesrätsel.
  dayFinished: gelöst
  play: Spielen
  goOn: Weiterspielen

  # Sharing and printing.
  shareText: Der Link enthält das leere Rätsel und nichts von Ihrem Spiel.
  copy: Link kopieren
  copied: Kopiert.
  copyByHand: Kopieren Sie den markierten Link.
  paper: Papier
  letter: US Letter
  myEntries: Meine Ziffern
  myNotes: Meine Notizen
  print: Drucken
  sheet: Das Gitter, wie es gedruckt wird
  rule: Füllen Sie jedes weiße Feld mit einer Ziffer von 1 bis 9. Jede Reihe muss ihre Summe ergeben und darf keine Ziffer doppelt enthalten.
  whichClue: Die Summe oben rechts gilt für die waagerechte Reihe, die unten links für die senkrechte.

  # The record, and saved games.
  recordOn: Meine gelösten Rätsel festhalten
  recordText: Jedes Rätsel zählt einmal.
  unrecorded: Dieser Browser konnte Ihre Ergebnisse nicht speichern.
  finishedCount-one: "{count} Rätsel gelöst"
  finishedCount: "{count} Rätsel gelöst"
  puzzle: Rätsel
  finished: Gelöst
  hints: Tipps
  eraseRecord: Ergebnisse löschen
  eraseRecordAsk: Alle Ihre Ergebnisse löschen?
  noGames: In diesem Browser ist kein Spiel gespeichert.
  showMore: Mehr zeigen
  remove: Entfernen
  removeAsk: Dieses Spiel mit seinen Ziffern und Notizen entfernen?
  replaceAsk: Das nicht gespeicherte Spiel zu diesem Rätsel durch das Spiel aus dieser Datei ersetzen?
  restartAsk: Ziffern und Notizen löschen und das Rätsel von vorn beginnen?
  conflictTitle: Welches Spiel möchten Sie behalten?
  conflictText: Zu diesem Rätsel gibt es zwei verschiedene Spiele, und nur eines kann bleiben. Sie können beide vorher herunterladen.
  changedAgain: Das gespeicherte Spiel hat sich wieder geändert.
  thisTab: Dieser Tab
  storedCopy: Gespeichertes Spiel
  download: Herunterladen
  downloadOurs: "Herunterladen: dieser Tab"
  downloadStored: "Herunterladen: gespeichertes Spiel"
  keepOurs: Dieses behalten
  useStored: Dieses nehmen
  filled: "{count} von {cells} ausgefüllt"
  notesIn-one: "Notizen in {count} Feld"
  notesIn: "Notizen in {count} Feldern"
  notASave: Das ist kein Kakuro-Spielstand.
  newerSave: Dieser Spielstand stammt aus einer neueren Version. Schließen Sie die Seite, und öffnen Sie sie neu.
  damagedSave: Dieser Spielstand ist beschädigt.

  # When the engine cannot be reached.
  noServer: Der Server antwortet nicht.
  noEngine: Das Spiel ließ sich nicht laden.

  # How to play.
  learnTitle: "Kakuro: Anleitung"
  backToGame: Zurück zum Spiel
  howToEnter: "*Tippen Sie auf ein weißes Feld, dann auf eine Ziffer*, oder nehmen Sie die Tastatur. Mit *Notizen* werden Ziffern klein eingetragen, als Merkhilfe."
  partsTitle: Felder, Summen und Reihen
  example: Ein Gitter mit vier weißen Feldern
  aboutRuns: Eine *Reihe* ist eine ununterbrochene Folge weißer Felder, waagerecht oder senkrecht. Jedes Feld liegt in zwei Reihen; hier sind die des ersten Feldes gefärbt.
  aboutClues: "Die *Summe* einer Reihe steht im dunklen Feld davor: oben rechts für die *waagerechte*, unten links für die *senkrechte*."
  aboutRepeats: "In einer Reihe darf sich keine Ziffer wiederholen: 4 in zwei Feldern ist 1 und 3, nie 2 und 2. Hinter einem dunklen Feld beginnt eine neue Reihe, und die Ziffer darf wiederkehren."
  lessonTitle: Ein Rätsel, Schritt für Schritt
  aboutSets: Eine *Kombination* ist eine Gruppe verschiedener Ziffern, die eine Summe ergibt. Die kleinen Ziffern sind die *Kandidaten*, die einem Feld noch bleiben.
  lessonBoard: Das Übungsgitter
  step: Der Schritt
  startAgain: Von vorn
  sumsTitle: Summen, die man kennen sollte
  aboutSums: Für diese Summen gibt es nur eine Kombination; mit ihnen fängt man am besten an. Im Spiel zeigt *Summen* die Kombinationen aller anderen.
  levelsTitle: Stufen und Techniken
  aboutLevels: Jedes Rätsel hat genau eine Lösung, und auf keiner Stufe muss man raten. Jede Stufe bringt neue Techniken, und ihre Rätsel brauchen mindestens eine davon.
  easyNeeds: Es genügt, die Kombinationen einer Summe zu kennen.
  mediumNeeds: Irgendwo müssen Sie die Kombinationen einer Reihe mit den kreuzenden Reihen vergleichen.
  hardNeeds: Irgendwo müssen Sie überlegen, wie sich eine ganze Reihe füllen lässt.
  expertNeeds: Irgendwo hilft keine einzelne Reihe, und Sie müssen mehrere zugleich betrachten.
  helpTitle: Hilfen und Modi
  aboutHelp: "*Prüfen* markiert Ihre Fehler; verbessern dürfen Sie selbst. Ein *Tipp* schließt von Ihren Ziffern auf die nächste. Er zeigt zuerst den entscheidenden Schritt und auf Wunsch die Schritte davor."
  aboutModes: Im Modus *Entspannt* dürfen Sie beliebig viele Fehler machen. In der *Herausforderung* zählt jede falsche Ziffer; nach dreien können Sie trotzdem weiterspielen.
  keysTitle: Tasten und Gesten
  input: Eingabe
  effect: Wirkung
  keyDigits: "[1] bis [9]"
  doesDigits: Ziffer eintragen oder notieren
  keyArrows: Pfeiltasten
  doesArrows: Zum nächsten weißen Feld
  doesNotes: Zwischen Ziffern und Notizen wechseln
  keyClear: "[0] [Rücktaste] [Entf]"
  keyPin: "[Umschalt] mit einer Ziffer"
  doesPin: "Die Ziffer hervorheben; die [Leertaste] trägt sie dann ein"
  keyHold: Eine Ziffer eine Sekunde lang halten
  doesHold: Zeigen, wo die Ziffer steht
  keyUndo: "[Strg] [Z], [Strg] [Y]"
  doesUndo: "Zurück, vor ([⌘] am Mac)"
  doesSets: Die Kombinationen der gewählten Reihen zeigen
  doesCheck: "Prüfen: Fehler markieren"
  doesHint: "Einen Tipp holen; [Eingabe] blättert weiter"
  doesPause: Anhalten oder weiterspielen
  doesEscape: Tipp schließen oder Hervorhebung aufheben

# Why the engine refuses a puzzle. A cause that is about one square follows `square`.
refusal:
  square: "Zeile {row}, Spalte {col}: {cause}"
  across: waagerecht
  down: senkrecht
  unreadable: Das lässt sich nicht als Kakuro lesen. Fügen Sie einen ganzen Link, einen Code oder ein Gitter ein.
  malformed: Seite und Spiel passen nicht zusammen. Laden Sie die Seite neu.
  too-large: Das ist zu viel Text. Fügen Sie nur ein Rätsel ein.
  missing: Für diesen Tag gibt es kein Rätsel.
  unmet: Ein solches Rätsel ließ sich nicht erzeugen. Versuchen Sie es noch einmal oder wählen Sie eine andere Größe.
  no-solution: Dieses Rätsel hat keine Lösung. Prüfen Sie seine Summen.
  too-hard: Dieses Rätsel ist zu offen, um es rechtzeitig zu lösen. Prüfen Sie seine Summen.
  busy: Der Server ist ausgelastet.
  totalsDiffer: "Dieses Rätsel hat keine Lösung: Die waagerechten und die senkrechten Summen weichen insgesamt um {difference} ab. Vielleicht ist eine vertippt."
  several: "Hier passt {a} oder {b}, das Rätsel hat also mehrere Lösungen."
  noPuzzle: In diesem Text steht kein Rätsel. Fügen Sie einen Link, einen Code oder ein Gitter ein.
  twoPuzzles: Dieser Text enthält mehrere Rätsel. Fügen Sie nur eines ein.
  badCode: Dieser Link oder Code ist unvollständig oder vertippt. Kopieren Sie ihn ganz, mit seiner Groß- und Kleinschreibung.
  otherKind: Das ist eine andere Rätselart, kein Kakuro.
  penpa: Dieser Penpa+-Link enthält nur eine Zeichnung. Tippen Sie das Gitter ab oder nehmen Sie einen Link von puzz.link.
  badSize: "Ein Gitter von {cols}×{rows} lässt sich nicht öffnen. Jede Seite muss {least} bis {most} Felder haben."
  noWhiteCell: Das Gitter hat kein weißes Feld. Schreiben Sie für jedes einen Punkt.
  allGiven: Alle Ziffern sind vorgegeben, es bleibt nichts auszufüllen.
  notACell: "Dieses Feld ist nicht lesbar. Schreiben Sie einen Punkt für ein weißes Feld, # für ein dunkles oder 16\\7 für eine senkrechte und eine waagerechte Summe."
  raggedRow: "Diese Zeile hat die Länge {count}, das Gitter aber die Breite {cols}."
  edgeCell: Ein weißes Feld hat hier keinen Platz für seine Summe. Die erste Zeile und die erste Spalte bleiben dunkel.
  longRun: "Die Reihe ({way}) hat {count} Felder, es gibt aber nur 9 Ziffern."
  noRun: "Auf die Summe {sum} ({way}) folgt kein weißes Feld. Die senkrechte Summe steht vor dem Schrägstrich."
  badSum: "Die Reihe ({way}) kann nicht {sum} ergeben. Möglich ist {low} bis {high}."
  wrongTotal: "Die Summe ({way}) ist {sum}, ihre Ziffern ergeben aber {total}."
  twice: "Die {digit} steht zweimal in der Reihe ({way})."
