player:
  loading: Preparo lo schema…
  tryAgain: Riprova
  daily: Del giorno
  new: Nuova partita
  menu: Menu
  howToPlay: Come si gioca
  yourGames: Le tue partite
  record: I tuoi risultati
  import: Importa uno schema
  shareTitle: Condividi lo schema
  printTitle: Stampa lo schema
  downloadGame: Scarica questa partita
  loadTitle: Carica una partita salvata
  language: Lingua
  noLanguage: Impossibile caricare questa lingua.
  notices: Licenze
  keptHere: Le partite restano in questo browser. Safari le cancella dopo sette giorni senza visite, a meno che la pagina non sia nella schermata Home.

  board: Schema di kakuro
  zoom: Caselle più grandi
  time: Tempo
  pause: Pausa
  paused: In pausa
  resume: Riprendi
  digits: Cifre
  clear: Svuota la casella
  tools: Strumenti
  undo: Annulla
  redo: Ripeti
  notes: Note
  sets: Somme
  check: Verifica
  hint: Aiuto
  runs: Le sequenze della casella scelta
  legend: "Digita da [1] a [9], muoviti con le frecce e premi [N] per le note."
  welcome: Scegli una casella bianca, poi una cifra.
  welcomeReader: Inserisci le tue cifre. «Aiuto» mostra il passo successivo.
  across: "{sum} orizzontale"
  down: "{sum} verticale"
  cells-one: "{count} casella"
  cells: "{count} caselle"
  cellsSoFar: "{count} caselle, finora {total}"
  anyDigits: Cifre qualsiasi, tutte diverse
  noSet: Nessuna combinazione ha queste cifre
  givenIsFixed: Questa cifra è già data e non si può cambiare.
  notesNeedEmpty: Svuota la casella per scriverci delle note.
  mistakes-one: "È segnato {count} errore."
  mistakes: "Sono segnati {count} errori."
  noMistakes: Finora nessun errore.
  fullButWrong: Lo schema è pieno, ma ci sono errori. «Verifica» mostra dove.
  checking: Verifico lo schema…
  waiting: Un momento…
  strike: "Cifra sbagliata: errore {count} di {most}."
  strikesOf: "Errori: {count} su {most}"
  struckOut: Tre errori
  struckOutText: La sfida è finita, ma puoi ancora completare lo schema.
  playOn: Continua
  playAnother: Un altro
  solved: Risolto!
  result: "{board} in {time}, {hints}."
  challengeResult: "{board} in {time}, {hints} e con {strikes}."
  noHints: senza aiuti
  hintCount-one: "con {count} aiuto"
  hintCount: "con {count} aiuti"
  strikeCount-one: "{count} errore"
  strikeCount: "{count} errori"
  share: Condividi
  unsaved: Questo browser non sta salvando la partita. Scaricala dal menu per conservarla.
  storageFull: La memoria del browser è piena, quindi la partita non è salvata. Elimina qualche partita, o scarica questa.
  unsavedInFrame: Qui non viene salvata. Tieni aperta la pagina.
  todayIsHere: È arrivato lo schema di oggi.
  updateIsReady: È pronta una nuova versione.
  update: Aggiorna

  place: "Riga {row}, colonna {col}"
  clue: "somma {run}"
  block: casella nera
  empty: vuota
  entry: "cifra {digit}"
  given: "cifra data {digit}"
  hinted: "deve essere {digit}"
  noted: "note {digits}"
  candidates: "candidati {digits}"
  mistake: errore

  closeHint: Chiudi l’aiuto
  previousStep: Passo precedente
  keyStep: Vai al passo decisivo
  why-one: "{count} passo prima"
  why: "{count} passi prima"
  apply: Applica alle note
  more: Continua a leggere
  next: Avanti
  back: Indietro
  pageOf: "{page} di {pages}"
  stepBehind: "passo {page}/{pages}"
  placeDigit: "Scrivi {digit}"
  reveal: Svela A
  showMistakes: Mostra gli errori
  mistakenTitle: Prima, un errore
  mistakenText-one: Una delle tue cifre è sbagliata, e ogni passo da qui ti porterebbe fuori strada.
  mistakenText: "{count} delle tue cifre sono sbagliate, e ogni passo da qui ti porterebbe fuori strada."
  stalledTitle: Nessuna cifra si deduce
  stalledText: "Da qui nessuna tecnica risolve una casella. La casella A ha meno candidati di tutte: provali uno per uno, o svela la sua cifra."

  newGame: Nuova partita
  size: Dimensioni
  sizeCounts: colonne × righe, comprese quelle delle somme
  level: Livello
  mode: Modalità
  relaxed: Relax
  relaxedMeans: Gli errori non contano
  challenge: Sfida
  cancel: Annulla
  close: Chiudi
  start: Inizia
  open: Apri
  load: Carica
  importText: Un codice, un link o una griglia in testo
  loadFile: Una partita che hai scaricato
  badLinkTitle: Impossibile aprire questo link
  badLinkText: Forse è incompleto. Copia il link per intero, o inquadra di nuovo il codice.

  dailyTitle: Schema del giorno
  dailyOf: "Schema del giorno, {date}"
  previousMonth: Mese precedente
  nextMonth: Mese successivo
  noPuzzle: nessuno schema
  noPuzzleToday: Lo schema di oggi non c’è ancora. Scegli un altro giorno.
  noDaily: Non c’è ancora uno schema del giorno.
  dayFinished: risolto
  play: Gioca
  goOn: Continua

  shareText: Il link contiene lo schema vuoto, e nulla della tua partita.
  copy: Copia il link
  copied: Copiato.
  copyByHand: Copia il link selezionato.
  paper: Carta
  letter: Letter (USA)
  myEntries: Le mie cifre
  myNotes: Le mie note
  print: Stampa
  sheet: Anteprima di stampa
  rule: Scrivi una cifra da 1 a 9 in ogni casella bianca, in modo che ogni sequenza dia la sua somma senza cifre ripetute.
  whichClue: La somma in alto a destra vale per la sequenza orizzontale, quella in basso a sinistra per la verticale.

  recordOn: Tieni traccia degli schemi che risolvo
  recordText: Ogni schema conta una volta sola.
  unrecorded: Questo browser non ha potuto salvare i tuoi risultati.
  finishedCount-one: "{count} schema risolto"
  finishedCount: "{count} schemi risolti"
  puzzle: Schema
  finished: Risolti
  hints: Aiuti
  eraseRecord: Cancella i risultati
  eraseRecordAsk: Cancellare tutti i tuoi risultati?
  noGames: In questo browser non ci sono partite salvate.
  showMore: Mostra altre
  remove: Elimina
  removeAsk: Eliminare questa partita, con le cifre e le note?
  replaceAsk: Sostituire la partita non salvata di questo schema con quella del file?
  restartAsk: Cancellare cifre e note e ricominciare lo schema?
  conflictTitle: Quale partita vuoi tenere?
  conflictText: Ci sono due partite diverse di questo schema, e può restarne una sola. Prima di scegliere puoi scaricarle entrambe.
  changedAgain: La copia salvata è cambiata di nuovo.
  thisTab: Questa scheda
  storedCopy: Copia salvata
  download: Scarica
  downloadOurs: Scarica la partita di questa scheda
  downloadStored: Scarica la copia salvata
  keepOurs: Tieni questa
  useStored: Usa la copia salvata
  filled: "caselle piene: {count} su {cells}"
  notesIn-one: "note in {count} casella"
  notesIn: "note in {count} caselle"
  notASave: Questa non è una partita di kakuro salvata.
  newerSave: Questa partita è stata salvata da una versione più recente. Chiudi la pagina e riaprila.
  damagedSave: Questa partita salvata è danneggiata.

  noServer: Il server non risponde.
  noEngine: Impossibile caricare il gioco.

  learnTitle: Come si gioca a kakuro
  backToGame: Torna alla partita
  howToEnter: "*Scegli una casella bianca, poi una cifra* sul tastierino, oppure digitala. Con le *Note* attive le cifre si scrivono in piccolo, per ricordare che cosa può andare in una casella."
  partsTitle: Caselle, somme e sequenze
  example: Uno schema di quattro caselle bianche
  aboutRuns: Una *sequenza* è una fila ininterrotta di caselle bianche, orizzontale o verticale. Ogni casella bianca sta in una di ciascun tipo; qui sono colorate le due che passano per la prima.
  aboutClues: "La *somma* di una sequenza si trova nella casella scura che la precede: in alto a destra per l’*orizzontale*, in basso a sinistra per la *verticale*."
  aboutRepeats: In una sequenza nessuna cifra può ripetersi, quindi 4 in due caselle è 1 e 3, mai 2 e 2. Dopo una casella scura comincia una nuova sequenza, e la cifra può tornare.
  lessonTitle: Uno schema, passo per passo
  aboutSets: Una *combinazione* è un gruppo di cifre diverse che dà una certa somma. Le cifre piccole sono i *candidati* rimasti a una casella.
  lessonBoard: Lo schema di esempio
  step: Il passo
  startAgain: Ricomincia
  sumsTitle: Somme da ricordare
  aboutSums: Ognuna ha una sola combinazione, quindi sono i punti migliori da cui partire. Durante la partita, *Somme* elenca le combinazioni di tutte le altre.
  levelsTitle: Livelli e tecniche
  aboutLevels: Ogni schema ha una sola soluzione, e a nessun livello serve indovinare. Ogni livello aggiunge tecniche ai precedenti, e i suoi schemi ne richiedono almeno una.
  easyNeeds: Basta conoscere le combinazioni che danno una somma.
  mediumNeeds: In qualche punto devi confrontare le combinazioni di una sequenza con le sequenze che la incrociano.
  hardNeeds: In qualche punto devi capire come si può riempire un’intera sequenza.
  expertNeeds: In qualche punto una sola sequenza non basta, e devi ragionare su più di una.
  helpTitle: Aiuti e modalità
  aboutHelp: "*Verifica* segna gli errori e lascia a te correggerli. Un *aiuto* parte dalle tue cifre e arriva alla successiva. Mostra prima il passo decisivo e, se vuoi, quelli che lo precedono."
  aboutModes: In modalità *Relax* puoi sbagliare quanto vuoi. In *Sfida* ogni cifra sbagliata conta come errore; dopo il terzo puoi comunque continuare.
  keysTitle: Tasti e tocchi
  input: Comando
  effect: Effetto
  keyDigits: "Da [1] a [9]"
  doesDigits: Scrive la cifra, o ne mette e toglie la nota
  keyArrows: Frecce
  doesArrows: Passa alla prossima casella bianca in quella direzione
  doesNotes: Alterna cifre e note
  keyClear: "[0] [Backspace] [Canc]"
  keyPin: "[Maiusc] con una cifra"
  doesPin: "Tiene evidenziata la cifra; [Spazio] la applica poi alla casella"
  keyHold: Tenere premuta una cifra per un secondo
  doesHold: Mostra dove si trova quella cifra, finché la tieni premuta
  keyUndo: "[Ctrl] [Z], [Ctrl] [Y]"
  doesUndo: "Annulla, ripeti ([⌘] su Mac)"
  doesSets: Mostra le combinazioni possibili per le sequenze della casella scelta
  doesCheck: "Verifica: segna gli errori"
  doesHint: "Chiede un aiuto; [Invio] lo fa avanzare"
  doesPause: Mette in pausa o riprende
  doesEscape: Chiude l’aiuto o toglie l’evidenziazione

refusal:
  square: "Riga {row}, colonna {col}: {cause}"
  across: orizzontale
  down: verticale
  unreadable: Questo testo non si può leggere come kakuro. Incolla per intero un link, un codice o una griglia.
  malformed: La pagina e il gioco non corrispondono. Ricarica la pagina.
  too-large: Il testo è troppo lungo. Incolla uno schema alla volta.
  missing: Per quel giorno non c’è nessuno schema.
  unmet: Non è stato possibile creare uno schema così. Riprova, o scegli altre dimensioni.
  no-solution: Questo schema non ha soluzione. Controlla le somme.
  too-hard: Questo schema è troppo aperto per essere risolto in tempo. Controlla le somme.
  busy: Il server è occupato.
  totalsDiffer: "Questo schema non ha soluzione: il totale orizzontale e quello verticale differiscono di {difference}. Forse una somma è sbagliata."
  several: "questa casella può essere {a} o {b}, quindi lo schema ha più di una soluzione."
  noPuzzle: In questo testo non c’è nessuno schema. Incolla un link, un codice o una griglia.
  twoPuzzles: Questo testo contiene più di uno schema. Incollane uno alla volta.
  badCode: Il link o il codice è incompleto o sbagliato. Copialo tutto, senza cambiare le maiuscole.
  otherKind: Questo è un altro tipo di gioco, non un kakuro.
  penpa: Questo link di Penpa+ contiene solo un disegno. Digita la griglia, o usa un link di puzz.link.
  badSize: "Impossibile aprire uno schema {cols}×{rows}. Ogni lato deve avere da {least} a {most} caselle."
  noWhiteCell: La griglia non ha caselle bianche. Scrivi un punto per ciascuna.
  allGiven: Tutte le cifre sono già date, quindi non c’è nulla da riempire.
  notACell: "questa casella è illeggibile. Scrivi un punto per una casella bianca, # per una nera, o 16\\7 per una somma verticale e una orizzontale."
  raggedRow: "questa riga è lunga {count}, ma la griglia è larga {cols}."
  edgeCell: qui una casella bianca non ha posto per la sua somma. Riserva la prima riga e la prima colonna a somme e caselle nere.
  longRun: "la sequenza {way} ha {count} caselle, ma le cifre sono solo 9."
  noRun: "la somma {way} {sum} non è seguita da caselle bianche. La somma verticale va prima della barra rovesciata."
  badSum: "la sequenza {way} non può dare {sum}. La sua somma deve andare da {low} a {high}."
  wrongTotal: "la somma {way} è {sum}, ma le sue cifre danno {total}."
  twice: "la cifra {digit} compare due volte nella sequenza {way}."
