player:
  loading: De puzzel wordt klaargezet…
  tryAgain: Opnieuw proberen
  daily: Dagpuzzel
  new: Nieuw spel
  menu: Menu
  howToPlay: Zo speel je
  yourGames: Je spellen
  record: Je resultaten
  import: Puzzel importeren
  shareTitle: Deze puzzel delen
  printTitle: Puzzel afdrukken
  downloadGame: Dit spel downloaden
  loadTitle: Opgeslagen spel laden
  language: Taal
  noLanguage: Die taal kon niet worden geladen.
  notices: Licenties
  keptHere: Spellen blijven in deze browser. Safari wist ze na zeven dagen zonder bezoek, tenzij de pagina op je beginscherm staat.

  board: Kakurodiagram
  zoom: Grotere vakjes
  time: Tijd
  pause: Pauze
  paused: Gepauzeerd
  resume: Hervatten
  digits: Cijfers
  clear: Vakje wissen
  tools: Hulpmiddelen
  undo: Terug
  redo: Vooruit
  notes: Potlood
  sets: Combi’s
  check: Check
  hint: Hint
  runs: De reeksen van het gekozen vakje
  legend: "Typ [1] tot en met [9], beweeg met de pijltoetsen en druk op [N] voor notities."
  welcome: Kies een wit vakje en dan een cijfer.
  welcomeReader: Vul je cijfers in. Hint toont de volgende stap.
  across: "{sum} horizontaal"
  down: "{sum} verticaal"
  cells-one: "{count} vakje"
  cells: "{count} vakjes"
  cellsSoFar: "{count} vakjes, tot nu toe {total}"
  anyDigits: Alle cijfers, als ze maar verschillen
  noSet: Geen combinatie heeft deze cijfers
  givenIsFixed: Dat cijfer is gegeven en kan niet worden veranderd.
  notesNeedEmpty: Wis het vakje om er notities in te zetten.
  mistakes-one: "Er is {count} fout gemarkeerd."
  mistakes: "Er zijn {count} fouten gemarkeerd."
  noMistakes: Tot nu toe geen fouten.
  fullButWrong: Het diagram is vol, maar klopt nog niet. Check laat zien waar.
  checking: De puzzel wordt gecontroleerd…
  waiting: Een ogenblik…
  strike: "Dat cijfer is fout: misser {count} van {most}."
  strikesOf: "{count} van {most} missers"
  struckOut: Drie missers
  struckOutText: De uitdaging is voorbij, maar je kunt de puzzel nog afmaken.
  playOn: Doorspelen
  playAnother: Nog een puzzel
  solved: Opgelost!
  result: "{board} in {time}, {hints}."
  challengeResult: "{board} in {time}, {hints} en met {strikes}."
  noHints: zonder hints
  hintCount-one: "met {count} hint"
  hintCount: "met {count} hints"
  strikeCount-one: "{count} misser"
  strikeCount: "{count} missers"
  share: Delen
  unsaved: Deze browser slaat je spel niet op. Download het via het menu om het te bewaren.
  storageFull: De opslag van deze browser is vol, dus dit spel is niet opgeslagen. Verwijder een paar spellen, of download dit spel.
  unsavedInFrame: Wordt hier niet opgeslagen. Houd deze pagina open.
  todayIsHere: De puzzel van vandaag is er.
  updateIsReady: Er staat een nieuwe versie klaar.
  update: Bijwerken

  place: "Rij {row}, kolom {col}"
  clue: "som {run}"
  block: blok
  empty: leeg
  entry: "ingevuld {digit}"
  given: "gegeven {digit}"
  hinted: "moet {digit} zijn"
  noted: "notities {digits}"
  candidates: "kandidaten {digits}"
  mistake: fout

  closeHint: Hint sluiten
  previousStep: Vorige stap
  keyStep: Naar de beslissende stap
  why-one: "{count} stap ervoor"
  why: "{count} stappen ervoor"
  apply: In notities zetten
  more: Verder lezen
  next: Volgende
  back: Vorige
  pageOf: "{page} van {pages}"
  stepBehind: "stap {page}/{pages}"
  placeDigit: "Vul {digit} in"
  reveal: Toon A
  showMistakes: Fouten tonen
  mistakenTitle: Eerst een fout
  mistakenText-one: Een van je cijfers is fout, dus elke volgende stap zou je op een dwaalspoor brengen.
  mistakenText: "{count} van je cijfers zijn fout, dus elke volgende stap zou je op een dwaalspoor brengen."
  stalledTitle: Er volgt geen cijfer
  stalledText: "Geen enkele techniek levert hier een cijfer op. A heeft de minste kandidaten: probeer ze een voor een, of laat het cijfer zien."

  newGame: Nieuw spel
  size: Formaat
  sizeCounts: kolommen × rijen, inclusief die met sommen
  level: Niveau
  mode: Modus
  relaxed: Ontspannen
  relaxedMeans: Fouten tellen niet
  challenge: Uitdaging
  cancel: Annuleren
  close: Sluiten
  start: Starten
  open: Openen
  load: Laden
  importText: Een code, een link of een diagram als tekst
  loadFile: Een spel dat je hebt gedownload
  badLinkTitle: Deze link kan niet worden geopend
  badLinkText: Misschien is hij afgebroken. Kopieer de hele link, of scan de code opnieuw.

  dailyTitle: Dagpuzzel
  dailyOf: "Dagpuzzel, {date}"
  previousMonth: Vorige maand
  nextMonth: Volgende maand
  noPuzzle: geen puzzel
  noPuzzleToday: Er is nog geen puzzel voor vandaag. Kies een andere dag.
  noDaily: Er is nog geen dagpuzzel.
  dayFinished: opgelost
  play: Spelen
  goOn: Verdergaan

  shareText: De link bevat de lege puzzel, en niets van jouw spel.
  copy: Link kopiëren
  copied: Gekopieerd.
  copyByHand: Kopieer de geselecteerde link.
  paper: Papier
  letter: US Letter
  myEntries: Mijn cijfers
  myNotes: Mijn notities
  print: Afdrukken
  sheet: Afdrukvoorbeeld
  rule: Vul in elk wit vakje een cijfer van 1 tot en met 9 in, zodat de som van elke reeks klopt en er geen cijfer dubbel in staat.
  whichClue: Een som rechtsboven hoort bij de horizontale reeks, een som linksonder bij de verticale.

  recordOn: Bijhouden welke puzzels ik oplos
  recordText: Elke puzzel telt één keer.
  unrecorded: Deze browser kon je resultaten niet opslaan.
  finishedCount-one: "{count} puzzel opgelost"
  finishedCount: "{count} puzzels opgelost"
  puzzle: Puzzel
  finished: Opgelost
  hints: Hints
  eraseRecord: Resultaten wissen
  eraseRecordAsk: Al je resultaten wissen?
  noGames: In deze browser is geen spel opgeslagen.
  showMore: Meer tonen
  remove: Verwijderen
  removeAsk: Dit spel verwijderen, met alle cijfers en notities?
  replaceAsk: Je niet-opgeslagen spel van deze puzzel vervangen door het spel in dit bestand?
  restartAsk: Je cijfers en notities wissen en opnieuw aan deze puzzel beginnen?
  conflictTitle: Welk spel wil je houden?
  conflictText: Er zijn twee verschillende spellen van deze puzzel, en er kan er maar één blijven. Je kunt ze allebei downloaden voordat je kiest.
  changedAgain: De opgeslagen versie is opnieuw veranderd.
  thisTab: Dit tabblad
  storedCopy: Opgeslagen versie
  download: Downloaden
  downloadOurs: Het spel van dit tabblad downloaden
  downloadStored: De opgeslagen versie downloaden
  keepOurs: Dit spel houden
  useStored: Opgeslagen versie nemen
  filled: "{count} van {cells} ingevuld"
  notesIn-one: "notities in {count} vakje"
  notesIn: "notities in {count} vakjes"
  notASave: Dat is geen opgeslagen kakurospel.
  newerSave: Dat spel is met een nieuwere versie opgeslagen. Sluit deze pagina en open hem opnieuw.
  damagedSave: Dat opgeslagen spel is beschadigd.

  noServer: De server antwoordt niet.
  noEngine: Het spel kon niet worden geladen.

  learnTitle: Zo speel je kakuro
  backToGame: Naar het spel
  howToEnter: "*Tik of klik op een wit vakje en dan op een cijfer*, of typ het. Met *Potlood* aan komen de cijfers er klein in, als geheugensteun voor wat er kan staan."
  partsTitle: Vakjes, sommen en reeksen
  example: Een diagram met vier witte vakjes
  aboutRuns: Een *reeks* is een ononderbroken rij witte vakjes, horizontaal of verticaal. Elk wit vakje ligt in één van elk; de twee door het eerste vakje zijn hier gekleurd.
  aboutClues: "De *som* van een reeks staat in het donkere vakje er vlak voor: rechtsboven voor *horizontaal*, linksonder voor *verticaal*."
  aboutRepeats: Binnen een reeks mag geen cijfer dubbel staan, dus 4 in twee vakjes is 1 en 3, nooit 2 en 2. Na een donker vakje begint een nieuwe reeks, en mag het cijfer terugkomen.
  lessonTitle: Eén puzzel, stap voor stap
  aboutSets: Een *combinatie* is een groep verschillende cijfers die samen een som vormen. De kleine cijfers zijn de *kandidaten* die een vakje nog heeft.
  lessonBoard: De oefenpuzzel
  step: De stap
  startAgain: Opnieuw
  sumsTitle: Sommen om te onthouden
  aboutSums: Elk hiervan heeft maar één combinatie, dus hier begin je het best. Tijdens het spel toont *Combi’s* de combinaties van elke andere som.
  levelsTitle: Niveaus en technieken
  aboutLevels: Elke puzzel heeft één oplossing, en op geen enkel niveau hoef je te gokken. Elk niveau voegt technieken toe, en de puzzels ervan vragen er minstens één van.
  easyNeeds: Het is genoeg om de combinaties van een som te kennen.
  mediumNeeds: Ergens moet je de combinaties van een reeks vergelijken met de reeksen die hem kruisen.
  hardNeeds: Ergens moet je uitzoeken hoe een hele reeks gevuld kan worden.
  expertNeeds: Ergens helpt één reeks niet, en moet je over meerdere reeksen tegelijk redeneren.
  helpTitle: Hulp en modi
  aboutHelp: "*Check* markeert je fouten; verbeteren doe je zelf. Een *hint* redeneert van jouw cijfers naar het volgende. Je ziet eerst de beslissende stap, en als je wilt ook de stappen ervoor."
  aboutModes: Bij *Ontspannen* mag je zoveel fouten maken als je wilt. Bij *Uitdaging* is elk fout cijfer een misser; na drie kun je nog wel doorspelen.
  keysTitle: Toetsen en aanraken
  input: Invoer
  effect: Effect
  keyDigits: "[1] t/m [9]"
  doesDigits: Het cijfer invullen, of de notitie aan- of uitzetten
  keyArrows: Pijltoetsen
  doesArrows: Naar het volgende witte vakje in die richting
  doesNotes: Wisselen tussen cijfers en notities
  keyClear: "[0] [Backspace] [Delete]"
  keyPin: "[Shift] met een cijfer"
  doesPin: "Dat cijfer gemarkeerd houden; [Spatie] zet het dan in het vakje"
  keyHold: Een cijferknop een seconde vasthouden
  doesHold: Tonen waar dat cijfer staat, zolang je vasthoudt
  keyUndo: "[Ctrl] [Z], [Ctrl] [Y]"
  doesUndo: "Ongedaan maken, opnieuw ([⌘] op een Mac)"
  doesSets: De mogelijke combinaties voor de reeksen van het gekozen vakje tonen
  doesCheck: "Check: de fouten markeren"
  doesHint: "Een hint vragen; met [Enter] loop je erdoorheen"
  doesPause: Pauzeren of hervatten
  doesEscape: De hint sluiten, of de markering opheffen

refusal:
  square: "Rij {row}, kolom {col}: {cause}"
  across: horizontale
  down: verticale
  unreadable: Dit is niet als kakuro te lezen. Plak één hele link, één code of één diagram.
  malformed: De pagina en het spel passen niet bij elkaar. Laad de pagina opnieuw.
  too-large: Dit is te veel tekst. Plak één puzzel tegelijk.
  missing: Voor die dag is er geen puzzel.
  unmet: Zo’n puzzel kon niet worden gemaakt. Probeer het opnieuw, of kies een ander formaat.
  no-solution: Deze puzzel heeft geen oplossing. Controleer de sommen op een vergissing.
  too-hard: Deze puzzel is te open om op tijd op te lossen. Controleer de sommen.
  busy: De server is bezet.
  totalsDiffer: "Deze puzzel heeft geen oplossing: het horizontale en het verticale totaal verschillen {difference}. Misschien is een som verkeerd getypt."
  several: "dit vakje kan {a} of {b} zijn, dus de puzzel heeft meer dan één oplossing."
  noPuzzle: In deze tekst staat geen puzzel. Plak een link, een code of een diagram.
  twoPuzzles: In deze tekst staat meer dan één puzzel. Plak er één tegelijk.
  badCode: Deze link of code is onvolledig of verkeerd getypt. Kopieer hem helemaal, met de hoofdletters zoals ze zijn.
  otherKind: Dit is een ander soort puzzel, geen kakuro.
  penpa: Deze link van Penpa+ bevat alleen een tekening. Typ het diagram, of gebruik een link van puzz.link.
  badSize: "Een diagram van {cols}×{rows} kan niet worden geopend. Elke zijde moet {least} tot {most} vakjes hebben."
  noWhiteCell: Het diagram heeft geen wit vakje. Typ voor elk wit vakje een punt.
  allGiven: Alle cijfers zijn gegeven, dus er valt niets in te vullen.
  notACell: "dit vakje is niet te lezen. Typ een punt voor een wit vakje, # voor een blok, of 16\\7 voor een verticale en een horizontale som."
  raggedRow: "deze rij heeft lengte {count}, maar het diagram is {cols} breed."
  edgeCell: een wit vakje heeft hier geen plaats voor zijn som. Houd de eerste rij en de eerste kolom voor sommen en blokken.
  longRun: "de {way} reeks heeft {count} vakjes, maar er zijn maar 9 cijfers."
  noRun: "na de {way} som {sum} komt geen wit vakje. De verticale som hoort vóór de backslash."
  badSum: "de {way} reeks kan niet op {sum} uitkomen. De som moet minstens {low} en hoogstens {high} zijn."
  wrongTotal: "de {way} som is {sum}, maar de cijfers zijn samen {total}."
  twice: "de {digit} staat twee keer in de {way} reeks."
