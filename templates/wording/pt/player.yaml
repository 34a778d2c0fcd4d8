player:
  loading: Preparando a grade…
  tryAgain: Tentar de novo
  daily: Do dia
  new: Novo jogo
  menu: Menu
  howToPlay: Como jogar
  yourGames: Suas partidas
  record: Seu histórico
  import: Importar um jogo
  shareTitle: Compartilhar este jogo
  printTitle: Imprimir a grade
  downloadGame: Baixar esta partida
  loadTitle: Carregar uma partida salva
  language: Idioma
  noLanguage: Não foi possível carregar esse idioma.
  notices: Licenças
  keptHere: As partidas ficam neste navegador. O Safari as apaga após sete dias sem visita, a menos que a página esteja na Tela de Início.

  board: Grade de kakuro
  zoom: Casas maiores
  time: Tempo
  pause: Pausar
  paused: Em pausa
  resume: Retomar
  digits: Algarismos
  clear: Limpar a casa
  tools: Ferramentas
  undo: Desfazer
  redo: Refazer
  notes: Notas
  sets: Somas
  check: Conferir
  hint: Dica
  runs: As sequências da casa selecionada
  legend: "Digite de [1] a [9], mova-se com as setas e pressione [N] para as notas."
  welcome: Escolha uma casa branca e um algarismo.
  welcomeReader: Digite os seus algarismos. “Dica” mostra o próximo passo.
  across: "{sum} horizontal"
  down: "{sum} vertical"
  cells-one: "{count} casa"
  cells: "{count} casas"
  cellsSoFar: "{count} casas, {total} até agora"
  anyDigits: Quaisquer algarismos diferentes
  noSet: Nenhuma combinação tem estes algarismos
  givenIsFixed: Esse algarismo é dado e não pode ser alterado.
  notesNeedEmpty: Limpe a casa para escrever notas nela.
  mistakes-one: "Há {count} erro marcado."
  mistakes: "Há {count} erros marcados."
  noMistakes: Nenhum erro até agora.
  fullButWrong: A grade está cheia, mas há erros. “Conferir” mostra onde.
  checking: Conferindo a grade…
  waiting: Um momento…
  strike: "Algarismo errado: erro {count} de {most}."
  strikesOf: "Erros: {count} de {most}"
  struckOut: Três erros
  struckOutText: O desafio acabou, mas você ainda pode terminar o jogo.
  playOn: Continuar
  playAnother: Jogar outro
  solved: Resolvido!
  result: "{board} em {time}, {hints}."
  challengeResult: "{board} em {time}, {hints} e com {strikes}."
  noHints: sem dicas
  hintCount-one: "com {count} dica"
  hintCount: "com {count} dicas"
  strikeCount-one: "{count} erro"
  strikeCount: "{count} erros"
  share: Compartilhar
  unsaved: Este navegador não está salvando a partida. Baixe-a pelo menu para guardá-la.
  storageFull: O armazenamento do navegador está cheio, e esta partida não foi salva. Remova algumas partidas ou baixe esta.
  unsavedInFrame: Não é salvo aqui. Mantenha a página aberta.
  todayIsHere: O jogo de hoje chegou.
  updateIsReady: Há uma nova versão pronta.
  update: Atualizar

  place: "Linha {row}, coluna {col}"
  clue: "soma {run}"
  block: bloco
  empty: vazia
  entry: "algarismo {digit}"
  given: "algarismo dado {digit}"
  hinted: "tem de ser {digit}"
  noted: "notas {digits}"
  candidates: "candidatos {digits}"
  mistake: erro

  closeHint: Fechar a dica
  previousStep: Passo anterior
  keyStep: Ir ao passo decisivo
  why-one: "{count} passo antes"
  why: "{count} passos antes"
  apply: Aplicar às notas
  more: Continuar lendo
  next: Avançar
  back: Voltar
  pageOf: "{page} de {pages}"
  stepBehind: "passo {page}/{pages}"
  placeDigit: "Escrever {digit}"
  reveal: Revelar A
  showMistakes: Mostrar os erros
  mistakenTitle: Antes, um erro
  mistakenText-one: Um dos seus algarismos está errado, e qualquer passo a partir daqui levaria a um engano.
  mistakenText: "{count} dos seus algarismos estão errados, e qualquer passo a partir daqui levaria a um engano."
  stalledTitle: Nenhum algarismo se deduz
  stalledText: "Daqui, nenhuma técnica resolve uma casa. Quem tem menos candidatos é a casa A: tente um por um, ou revele o algarismo."

  newGame: Novo jogo
  size: Tamanho
  sizeCounts: colunas × linhas, incluindo as das somas
  level: Nível
  mode: Modo
  relaxed: Tranquilo
  relaxedMeans: Os erros não contam
  challenge: Desafio
  cancel: Cancelar
  close: Fechar
  start: Começar
  open: Abrir
  load: Carregar
  importText: Um código, um link ou uma grade em texto
  loadFile: Uma partida que você baixou
  badLinkTitle: Não é possível abrir este link
  badLinkText: Talvez esteja incompleto. Copie o link inteiro ou escaneie o código de novo.

  dailyTitle: Jogo do dia
  dailyOf: "Jogo do dia, {date}"
  previousMonth: Mês anterior
  nextMonth: Próximo mês
  noPuzzle: sem jogo
  noPuzzleToday: Ainda não há jogo para hoje. Escolha outro dia.
  noDaily: Ainda não há jogo do dia.
  dayFinished: resolvido
  play: Jogar
  goOn: Continuar

  shareText: O link contém o jogo em branco, e nada da sua partida.
  copy: Copiar o link
  copied: Copiado.
  copyByHand: Copie o link selecionado.
  paper: Papel
  letter: Carta
  myEntries: Meus algarismos
  myNotes: Minhas notas
  print: Imprimir
  sheet: Prévia da impressão
  rule: Preencha cada casa branca com um algarismo de 1 a 9, de modo que cada sequência dê a sua soma, sem repetir algarismos.
  whichClue: A soma no alto, à direita, vale para a sequência horizontal; a de baixo, à esquerda, para a vertical.

  recordOn: Registrar os jogos que eu resolver
  recordText: Cada jogo conta uma só vez.
  unrecorded: Este navegador não conseguiu guardar o seu histórico.
  finishedCount-one: "{count} jogo resolvido"
  finishedCount: "{count} jogos resolvidos"
  puzzle: Jogo
  finished: Resolvidos
  hints: Dicas
  eraseRecord: Apagar o histórico
  eraseRecordAsk: Apagar todo o seu histórico?
  noGames: Não há partidas guardadas neste navegador.
  showMore: Mostrar mais
  remove: Remover
  removeAsk: Remover esta partida, com os algarismos e as notas?
  replaceAsk: Substituir a sua partida não salva deste jogo pela do arquivo?
  restartAsk: Apagar os algarismos e as notas e recomeçar este jogo?
  conflictTitle: Qual partida você quer manter?
  conflictText: Há duas partidas diferentes deste jogo, e só uma pode ficar. Você pode baixar qualquer uma antes de escolher.
  changedAgain: A cópia guardada mudou de novo.
  thisTab: Esta aba
  storedCopy: Cópia guardada
  download: Baixar
  downloadOurs: Baixar a partida desta aba
  downloadStored: Baixar a cópia guardada
  keepOurs: Manter a desta aba
  useStored: Usar a cópia guardada
  filled: "{count} de {cells} preenchidas"
  notesIn-one: "notas em {count} casa"
  notesIn: "notas em {count} casas"
  notASave: Isso não é uma partida de kakuro salva.
  newerSave: Essa partida foi salva por uma versão mais recente. Feche a página e abra-a de novo.
  damagedSave: Essa partida salva está danificada.

  noServer: O servidor não responde.
  noEngine: Não foi possível carregar o jogo.

  learnTitle: Como jogar kakuro
  backToGame: Voltar ao jogo
  howToEnter: "*Toque ou clique numa casa branca e depois num algarismo*, ou digite-o. Com as *Notas* ativadas, os algarismos entram pequenos, como lembrete do que a casa pode ter."
  partsTitle: Casas, somas e sequências
  example: Uma grade de quatro casas brancas
  aboutRuns: Uma *sequência* é uma fileira contínua de casas brancas, na horizontal ou na vertical. Toda casa branca está em uma de cada; aqui, as duas que passam pela primeira casa estão coloridas.
  aboutClues: "A *soma* de uma sequência fica na casa escura logo antes dela: no alto, à direita, para a *horizontal*; embaixo, à esquerda, para a *vertical*."
  aboutRepeats: Nenhum algarismo se repete numa sequência, então 4 em duas casas é 1 e 3, nunca 2 e 2. Depois de uma casa escura começa outra sequência, e o algarismo pode voltar.
  lessonTitle: Um jogo, passo a passo
  aboutSets: Uma *combinação* é um grupo de algarismos diferentes que dá certa soma. Os algarismos pequenos são os *candidatos* que restam a uma casa.
  lessonBoard: A grade de exemplo
  step: O passo
  startAgain: Recomeçar
  sumsTitle: Somas para decorar
  aboutSums: Cada uma tem uma só combinação, e por isso são os melhores pontos de partida. Durante o jogo, *Somas* lista as combinações de qualquer outra.
  levelsTitle: Níveis e técnicas
  aboutLevels: Todo jogo tem uma única solução, e em nenhum nível é preciso chutar. Cada nível acrescenta técnicas às anteriores, e seus jogos exigem pelo menos uma delas.
  easyNeeds: Basta conhecer as combinações que dão cada soma.
  mediumNeeds: Em algum ponto, é preciso comparar as combinações de uma sequência com as sequências que a cruzam.
  hardNeeds: Em algum ponto, é preciso descobrir como preencher uma sequência inteira.
  expertNeeds: Em algum ponto, nenhuma sequência ajuda sozinha, e é preciso raciocinar com várias.
  helpTitle: Ajuda e modos
  aboutHelp: "*Conferir* marca os erros e deixa a correção com você. Uma *dica* parte dos seus algarismos e chega ao seguinte. Ela mostra primeiro o passo decisivo e, se você pedir, os anteriores."
  aboutModes: No modo *Tranquilo*, você pode errar à vontade. No *Desafio*, cada algarismo errado conta; depois de três, ainda dá para continuar.
  keysTitle: Teclas e toques
  input: Comando
  effect: Efeito
  keyDigits: "[1] a [9]"
  doesDigits: Escreve o algarismo, ou põe e tira a sua nota
  keyArrows: Setas
  doesArrows: Vai para a próxima casa branca nessa direção
  doesNotes: Alterna entre algarismos e notas
  keyClear: "[0] [Backspace] [Delete]"
  keyPin: "[Shift] com um algarismo"
  doesPin: "Mantém o algarismo em destaque; [Espaço] o aplica à casa"
  keyHold: Segurar um algarismo por um segundo
  doesHold: Mostra onde está esse algarismo, enquanto você segura
  keyUndo: "[Ctrl] [Z], [Ctrl] [Y]"
  doesUndo: "Desfaz, refaz ([⌘] no Mac)"
  doesSets: Mostra as combinações possíveis nas sequências da casa selecionada
  doesCheck: "Conferir: marca os erros"
  doesHint: "Pede uma dica; [Enter] avança por ela"
  doesPause: Pausa ou retoma
  doesEscape: Fecha a dica ou tira o destaque

refusal:
  square: "Linha {row}, coluna {col}: {cause}"
  across: horizontal
  down: vertical
  unreadable: Não é possível ler isto como um kakuro. Cole um link, um código ou uma grade por inteiro.
  malformed: A página e o jogo não correspondem. Recarregue a página.
  too-large: É texto demais. Cole um jogo de cada vez.
  missing: Não há jogo para esse dia.
  unmet: Não foi possível criar um jogo assim. Tente de novo ou escolha outro tamanho.
  no-solution: Este jogo não tem solução. Confira se há algum engano nas somas.
  too-hard: Este jogo é aberto demais para ser resolvido a tempo. Confira as somas.
  busy: O servidor está ocupado.
  totalsDiffer: "Este jogo não tem solução: os totais horizontal e vertical diferem em {difference}. Talvez uma soma esteja errada."
  several: "esta casa pode ser {a} ou {b}, então o jogo tem mais de uma solução."
  noPuzzle: Não há nenhum jogo neste texto. Cole um link, um código ou uma grade.
  twoPuzzles: Este texto tem mais de um jogo. Cole um de cada vez.
  badCode: Este link ou código está incompleto ou errado. Copie-o inteiro, sem mudar as maiúsculas.
  otherKind: Este é outro tipo de passatempo, não um kakuro.
  penpa: Este link do Penpa+ contém só um desenho. Digite a grade ou use um link do puzz.link.
  badSize: "Não é possível abrir uma grade de {cols}×{rows}. Cada lado deve ter de {least} a {most} casas."
  noWhiteCell: A grade não tem casas brancas. Escreva um ponto para cada uma.
  allGiven: Todos os algarismos são dados, então não há o que preencher.
  notACell: "não é possível ler esta casa. Escreva um ponto para uma casa branca, # para um bloco, ou 16\\7 para uma soma vertical e uma horizontal."
  raggedRow: "o comprimento desta linha é {count}, mas a largura da grade é {cols}."
  edgeCell: uma casa branca aqui não tem espaço para a sua soma. Reserve a primeira linha e a primeira coluna para somas e blocos.
  longRun: "a sequência {way} tem {count} casas, mas só existem 9 algarismos."
  noRun: "a soma {way} {sum} não tem casa branca depois dela. A soma vertical vem antes da barra invertida."
  badSum: "a sequência {way} não pode somar {sum}. A soma deve ficar entre {low} e {high}."
  wrongTotal: "a soma {way} é {sum}, mas os algarismos dão {total}."
  twice: "o {digit} aparece duas vezes na sequência {way}."
