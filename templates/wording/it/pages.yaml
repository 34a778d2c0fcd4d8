front:
  contents: "Indice"
  volume: "Volume {number}"
  copyright: "Copyright © {author}. Tutti i diritti riservati."
  publisher: "Pubblicato da {publisher}"
  proved: "Ogni schema di questo libro ha una sola soluzione."

sections:
  easy: "Per questi schemi bastano le mosse di base. Parti dalle somme che lasciano poca scelta, e ogni cifra ti porterà alla successiva."
  medium: "In ognuno di questi schemi, prima o poi le mosse di base non bastano più. Confronta allora le combinazioni di una sequenza con i tuoi appunti, e cerca una cifra che abbia un solo posto possibile."
  hard: "In ognuno di questi schemi dovrai ragionare su un’intera sequenza: caselle che si dividono le stesse poche cifre, il loro totale minimo o massimo, gli ultimi modi rimasti per riempirle."
  expert: "In ognuno di questi schemi arriva il momento in cui nessuna sequenza, da sola, si sblocca. Fai la somma di una zona, o segui un candidato da una sequenza all’altra. Non serve mai tirare a indovinare."

opener:
  rating: "Ogni schema ha un punteggio da 1 a 10, secondo l’impegno che richiede: {meter} vale {rating}."
  size: "Le dimensioni, come {size}, comprendono la riga e la colonna delle somme."
  codes: "Non riesci a proseguire? Inquadra il codice dello schema e continua sul telefono."
  sums-title: "Somme da ricordare"
  sums: "Ognuna si ottiene con una sola combinazione di cifre, in un ordine qualsiasi. Le incontrerai tutte nelle prossime pagine."
  progress: "Spunta gli schemi che risolvi"
  calendar: "Cerchia il giorno di ogni schema risolto"

puzzles:
  number: "Schema {number}"
  range: "Schemi {first}–{last}"
  time: "Tempo"
  answer: "Soluzione a pagina {page}"
  answers: "Soluzioni a pagina {page}"
  answers-spread: "Soluzioni alle pagine {page}"
  answer-short: "Soluzione: p. {page}"
  hints: "Aiuti a pagina {first}, poi {second}"
  hints-spread: "Aiuti alle pagine {first}, poi {second}"
  hints-short: "Aiuti: p. {first}, {second}"
  first-hint: "Aiuto 1"
  second-hint: "Aiuto 2"
  show-answer: "Soluzione"
  notes: "Appunti"
  name: "Nome"

short-rules:
  digits: "Scrivi una cifra da 1 a 9 in ogni casella bianca."
  sums: "Ogni sequenza deve dare la somma indicata a sinistra o sopra."
  repeats: "Non ripetere mai una cifra nella stessa sequenza."

answers:
  title: "Soluzioni"
  key: "Soluzioni"
  intro: "Ogni soluzione riporta il numero e la pagina del suo schema."
  advice-title: "Se la tua è diversa"
  advice: "La soluzione è una sola, quindi in qualche sequenza la somma non torna o una cifra si ripete. Trova la prima casella diversa, cancella le sue due sequenze e volta pagina prima di vedere troppo."
  page: "p. {page}"
  yesterday: "Soluzione di ieri"
  last-week: "Soluzione precedente"

dates:
  day: "{weekday} {day}\_{month}"
  month: "{month} {year}"
  months-in-year: "{first} – {last} {year}"
  months-across-years: "{first} – {last}"
  first-day: "1º"
  months: "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre"
  weekdays: "lunedì martedì mercoledì giovedì venerdì sabato domenica"
  initials: "L M M G V S D"
