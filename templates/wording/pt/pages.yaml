front:
  contents: "Sumário"
  volume: "Volume {number}"
  copyright: "Copyright © {author}. Todos os direitos reservados."
  publisher: "Publicado por {publisher}"
  proved: "Cada jogo deste livro tem uma única solução."

sections:
  easy: "Os passos básicos bastam para todos estes jogos. Comece onde a soma deixa pouca escolha, e cada algarismo levará você ao seguinte."
  medium: "Em cada um destes jogos, cedo ou tarde os passos básicos se esgotam. Compare então as combinações de uma sequência com as suas anotações e procure um algarismo que só tenha um lugar possível."
  hard: "Em cada um destes jogos há um ponto em que é preciso analisar uma sequência inteira: casas que dividem os mesmos poucos algarismos, o mínimo ou o máximo que podem somar, ou as últimas maneiras de preenchê-las."
  expert: "Em cada um destes jogos chega um momento em que nenhuma sequência cede sozinha. Some uma região, ou siga um candidato de sequência em sequência. Nunca é preciso chutar."

opener:
  rating: "Cada jogo tem uma nota de 1 a 10, conforme o trabalho que dá: {meter} vale {rating}."
  size: "Um tamanho como {size} inclui a linha e a coluna das somas."
  codes: "Empacou? Escaneie o código do jogo e continue no celular."
  sums-title: "Somas para decorar"
  sums: "Cada uma tem uma única combinação de algarismos, em qualquer ordem. Você vai encontrar todas nas próximas páginas."
  progress: "Marque os jogos que resolver"
  calendar: "Circule o dia de cada jogo resolvido"

puzzles:
  number: "Jogo {number}"
  range: "Jogos {first}–{last}"
  time: "Tempo"
  answer: "Solução na página {page}"
  answers: "Soluções na página {page}"
  answers-spread: "Soluções nas páginas {page}"
  answer-short: "Solução: p. {page}"
  hints: "Dicas na página {first}, depois na {second}"
  hints-spread: "Dicas nas páginas {first}, depois {second}"
  hints-short: "Dicas: p. {first}, {second}"
  first-hint: "Dica 1"
  second-hint: "Dica 2"
  show-answer: "Solução"
  notes: "Anotações"
  name: "Nome"

short-rules:
  digits: "Escreva um algarismo de 1 a 9 em cada casa branca."
  sums: "Cada sequência deve dar a soma indicada à esquerda ou acima."
  repeats: "Nunca repita um algarismo na mesma sequência."

answers:
  title: "Soluções"
  key: "Gabarito"
  intro: "Cada solução traz o número e a página do seu jogo."
  advice-title: "Se a sua ficou diferente"
  advice: "Só existe uma solução, então em alguma sequência a soma não bate ou um algarismo se repete. Ache a primeira casa diferente, apague as duas sequências dela e desvie o olhar antes de ver demais."
  page: "p. {page}"
  yesterday: "Solução de ontem"
  last-week: "Solução anterior"

dates:
  day: "{weekday}, {day}\_de\_{month}"
  month: "{month} de {year}"
  months-in-year: "{first} a {last} de {year}"
  months-across-years: "{first} a {last}"
  first-day: "1º"
  months: "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro"
  weekdays: "segunda-feira terça-feira quarta-feira quinta-feira sexta-feira sábado domingo"
  initials: "S T Q Q S S D"
