front:
  contents: "Inhoud"
  volume: "Deel {number}"
  copyright: "Copyright © {author}. Alle rechten voorbehouden."
  publisher: "Uitgegeven door {publisher}"
  proved: "Elke puzzel in dit boek heeft precies één oplossing."

sections:
  easy: "Met de basisstappen los je al deze puzzels op. Begin waar een som weinig keus laat, en laat elk cijfer je naar het volgende leiden."
  medium: "In elk van deze puzzels kom je met de basisstappen vroeg of laat niet verder. Vergelijk dan de combinaties van een reeks met je notities, en zoek een cijfer dat maar op één plek kan staan."
  hard: "In elk van deze puzzels moet je ergens een hele reeks overzien: vakjes die dezelfde paar cijfers delen, hun laagste of hoogste totaal, of de laatste manieren om ze te vullen."
  expert: "In elk van deze puzzels komt een moment waarop geen enkele reeks op zichzelf iets prijsgeeft. Tel dan een gebied op, of volg één kandidaat van reeks naar reeks. Gokken hoeft nooit."

opener:
  rating: "Elke puzzel heeft een score van 1 tot 10 voor het werk dat hij kost: {meter} is {rating}."
  size: "Bij een formaat als {size} tellen de rij en de kolom met sommen mee."
  codes: "Loop je vast? Scan de code bij de puzzel en ga verder op je telefoon."
  sums-title: "Sommen om te onthouden"
  sums: "Elk van deze sommen heeft maar één combinatie van cijfers, in welke volgorde ook. Je komt ze op de volgende pagina’s allemaal tegen."
  progress: "Vink af wat je hebt opgelost"
  calendar: "Omcirkel de dag als de puzzel af is"

puzzles:
  number: "Puzzel {number}"
  range: "Puzzels {first}–{last}"
  time: "Tijd"
  answer: "Oplossing op pagina {page}"
  answers: "Oplossingen op pagina {page}"
  answers-spread: "Oplossingen op pagina {page}"
  answer-short: "Oplossing: p. {page}"
  hints: "Hints op pagina {first}, daarna {second}"
  hints-spread: "Hints op pagina {first}, daarna {second}"
  hints-short: "Hints: p. {first}, {second}"
  first-hint: "Hint 1"
  second-hint: "Hint 2"
  show-answer: "Oplossing"
  notes: "Notities"
  name: "Naam"

short-rules:
  digits: "Vul in elk wit vakje een cijfer van 1 tot en met 9 in."
  sums: "Elke reeks is opgeteld gelijk aan de som links ervan of erboven."
  repeats: "Gebruik een cijfer nooit twee keer in dezelfde reeks."

answers:
  title: "Oplossingen"
  key: "Antwoordblad"
  intro: "Bij elke oplossing staan het nummer en de pagina van de puzzel."
  advice-title: "Heb je iets anders?"
  advice: "Er is maar één oplossing, dus ergens klopt een som niet of staat een cijfer dubbel. Zoek het eerste vakje dat afwijkt, gum de twee reeksen ervan uit en kijk weg voordat je te veel ziet."
  page: "p. {page}"
  yesterday: "Oplossing van gisteren"
  last-week: "Oplossing vorige week"

dates:
  day: "{weekday} {day}\_{month}"
  month: "{month} {year}"
  months-in-year: "{first} – {last} {year}"
  months-across-years: "{first} – {last}"
  first-day: "1"
  months: "januari februari maart april mei juni juli augustus september oktober november december"
  weekdays: "maandag dinsdag woensdag donderdag vrijdag zaterdag zondag"
  initials: "M D W D V Z Z"
