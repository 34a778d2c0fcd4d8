# The words of the browser player. A name that ends in -one is the form for a count of one.
player:
  # The page and its menu.
  loading: Préparation de la grille…
  tryAgain: Réessayer
  daily: Du jour
  new: Nouveau
  menu: Menu
  howToPlay: Comment jouer
  yourGames: Vos parties
  record: Votre historique
  import: Importer une grille
  shareTitle: Partager cette grille
  printTitle: Imprimer la grille
  downloadGame: Télécharger la partie
  loadTitle: Charger une partie
  language: Langue
  noLanguage: Cette langue n’a pas pu être chargée.
  notices: Licences
  keptHere: Les parties restent dans ce navigateur. Safari les efface après sept jours sans visite, sauf si la page est sur l’écran d’accueil.

  # The game.
  board: Grille de kakuro
  zoom: Agrandir les cases
  time: Temps
  pause: Pause
  paused: En pause
  resume: Reprendre
  digits: Chiffres
  clear: Effacer la case
  tools: Outils
  undo: Annuler
  redo: Rétablir
  notes: Notes
  sets: Sommes
  check: Vérifier
  hint: Aide
  runs: Les séries de la case choisie
  legend: "Tapez de [1] à [9], déplacez-vous avec les flèches, et appuyez sur [N] pour les notes."
  welcome: Choisissez une case blanche, puis un chiffre.
  welcomeReader: Saisissez vos chiffres. Aide montre l’étape suivante.
  across: "{sum} horizontal"
  down: "{sum} vertical"
  cells-one: "{count} case"
  cells: "{count} cases"
  cellsSoFar: "{count} cases, déjà {total}"
  anyDigits: Des chiffres tous différents
  noSet: Aucune combinaison ne convient
  givenIsFixed: Ce chiffre est donné et ne peut pas changer.
  notesNeedEmpty: Effacez la case pour y écrire des notes.
  mistakes-one: "{count} erreur est signalée."
  mistakes: "{count} erreurs sont signalées."
  noMistakes: Aucune erreur pour l’instant.
  fullButWrong: La grille est pleine, mais pas encore juste. Vérifier montre où.
  checking: Vérification…
  waiting: Un instant…
  strike: "Ce chiffre est faux : faute {count} sur {most}."
  strikesOf: "Fautes : {count} sur {most}"
  struckOut: Trois fautes
  struckOutText: Le défi est terminé, mais vous pouvez encore finir la grille.
  playOn: Continuer
  playAnother: Autre grille
  solved: Grille résolue !
  result: "{board} en {time}, {hints}."
  challengeResult: "{board} en {time}, {hints}, {strikes}."
  noHints: sans aide
  hintCount-one: "{count} aide"
  hintCount: "{count} aides"
  strikeCount-one: "{count} faute"
  strikeCount: "{count} fautes"
  share: Partager
  unsaved: Ce navigateur n’enregistre pas votre partie. Téléchargez-la depuis le menu.
  storageFull: "Le stockage de ce navigateur est plein : cette partie n’est pas enregistrée. Supprimez des parties, ou téléchargez celle-ci."
  unsavedInFrame: Rien n’est enregistré ici. Gardez la page ouverte.
  todayIsHere: La grille du jour est arrivée.
  updateIsReady: Une nouvelle version est prête.
  update: Mettre à jour

  # What a screen reader says of a square.
  place: "Ligne {row}, colonne {col}"
  clue: "indice {run}"
  block: bloc
  empty: vide
  entry: "chiffre {digit}"
  given: "chiffre donné {digit}"
  hinted: "vaut {digit}"
  noted: "notes {digits}"
  candidates: "candidats {digits}"
  mistake: erreur

  # Hints.
  closeHint: Fermer l’aide
  previousStep: Étape précédente
  keyStep: Aller à l’étape clé
  why-one: "{count} étape avant"
  why: "{count} étapes avant"
  apply: Corriger les notes
  more: Lire la suite
  next: Suivant
  back: Retour
  pageOf: "{page} sur {pages}"
  stepBehind: "étape {page}/{pages}"
  placeDigit: "Placer {digit}"
  reveal: Révéler A
  showMistakes: Voir les erreurs
  mistakenTitle: D’abord, une erreur
  mistakenText-one: "Un de vos chiffres est faux : toute étape à partir d’ici vous égarerait."
  mistakenText: "{count} de vos chiffres sont faux : toute étape à partir d’ici vous égarerait."
  stalledTitle: Aucun chiffre ne suit
  stalledText: "Aucune technique ne fixe de case à partir d’ici. A compte le moins de candidats : essayez-les un à un, ou révélez son chiffre."

  # Starting a game.
  newGame: Nouvelle partie
  size: Taille
  sizeCounts: colonnes × lignes, bord des indices compris
  level: Niveau
  mode: Mode
  relaxed: Détente
  relaxedMeans: Erreurs permises
  challenge: Défi
  cancel: Annuler
  close: Fermer
  start: Commencer
  open: Ouvrir
  load: Charger
  importText: Un code, un lien ou une grille en texte
  loadFile: Une partie que vous avez téléchargée
  badLinkTitle: Ce lien ne peut pas être ouvert
  badLinkText: Il est peut-être incomplet. Copiez le lien entier, ou scannez à nouveau le code.

  # Daily puzzles.
  dailyTitle: Grille du jour
  dailyOf: "Grille du {date}"
  previousMonth: Mois précédent
  nextMonth: Mois suivant
  noPuzzle: pas de grille
  noPuzzleToday: Pas encore de grille aujourd’hui. Choisissez un autre jour.
  noDaily: Il n’y a pas encore de grille du jour.
  dayFinished: résolue
  play: Jouer
  goOn: Continuer

  # Sharing and printing.
  shareText: Le lien contient la grille vide, et rien de votre partie.
  copy: Copier le lien
  copied: Copié.
  copyByHand: Copiez le lien sélectionné.
  paper: Papier
  letter: Lettre US
  myEntries: Mes chiffres
  myNotes: Mes notes
  print: Imprimer
  sheet: La grille telle qu’elle sera imprimée
  rule: Écrivez un chiffre de 1 à 9 dans chaque case blanche, de sorte que chaque série donne sa somme sans répéter de chiffre.
  whichClue: L’indice en haut à droite vaut pour la série horizontale ; celui en bas à gauche, pour la verticale.

  # The record, and saved games.
  recordOn: Garder la trace des grilles que je résous
  recordText: Chaque grille compte une fois.
  unrecorded: Ce navigateur n’a pas pu enregistrer votre historique.
  finishedCount-one: "{count} grille résolue"
  finishedCount: "{count} grilles résolues"
  puzzle: Grille
  finished: Résolue
  hints: Aides
  eraseRecord: Effacer l’historique
  eraseRecordAsk: Effacer tout votre historique ?
  noGames: Aucune partie n’est enregistrée dans ce navigateur.
  showMore: Afficher plus
  remove: Supprimer
  removeAsk: Supprimer cette partie, avec ses chiffres et ses notes ?
  replaceAsk: Remplacer la partie non enregistrée de cette grille par celle de ce fichier ?
  restartAsk: Effacer vos chiffres et vos notes, et recommencer cette grille ?
  conflictTitle: Quelle partie voulez-vous garder ?
  conflictText: Il y a deux parties différentes de cette grille, et une seule peut rester. Vous pouvez les télécharger avant de choisir.
  changedAgain: La copie enregistrée a encore changé.
  thisTab: Cet onglet
  storedCopy: Copie enregistrée
  download: Télécharger
  downloadOurs: Télécharger la partie de cet onglet
  downloadStored: Télécharger la copie enregistrée
  keepOurs: Garder celle-ci
  useStored: Prendre celle-ci
  filled: "cases remplies : {count} sur {cells}"
  notesIn-one: "notes dans {count} case"
  notesIn: "notes dans {count} cases"
  notASave: Ce n’est pas une partie de kakuro enregistrée.
  newerSave: Cette partie vient d’une version plus récente. Fermez la page, puis rouvrez-la.
  damagedSave: Cette partie enregistrée est endommagée.

  # When the engine cannot be reached.
  noServer: Le serveur ne répond pas.
  noEngine: Le jeu n’a pas pu être chargé.

  # How to play.
  learnTitle: Comment jouer au kakuro
  backToGame: Retour au jeu
  howToEnter: "*Touchez une case blanche, puis un chiffre*, ou tapez-le au clavier. Avec *Notes*, les chiffres s’inscrivent en petit, pour mémoire."
  partsTitle: Cases, indices et séries
  example: Une grille de quatre cases blanches
  aboutRuns: Une *série* est une suite ininterrompue de cases blanches, horizontale ou verticale. Chaque case appartient à deux séries ; celles de la première sont colorées ici.
  aboutClues: "L’*indice* est la somme d’une série. Il figure dans la case sombre qui la précède : en haut à droite pour l’*horizontale*, en bas à gauche pour la *verticale*."
  aboutRepeats: "Aucun chiffre ne se répète dans une série : 4 en deux cases, c’est 1 et 3, jamais 2 et 2. Après une case sombre commence une autre série, où le chiffre peut revenir."
  lessonTitle: Une grille, pas à pas
  aboutSets: Une *combinaison* est un groupe de chiffres différents qui donne une somme. Les petits chiffres sont les *candidats* qui restent à une case.
  lessonBoard: La grille d’exemple
  step: L’étape
  startAgain: Recommencer
  sumsTitle: Les sommes à connaître
  aboutSums: "Chacune n’a qu’une combinaison : ce sont les meilleurs points de départ. En cours de partie, *Sommes* donne celles de toutes les autres."
  levelsTitle: Niveaux et techniques
  aboutLevels: Chaque grille a une seule solution, et aucun niveau n’oblige à deviner. Chaque niveau ajoute des techniques, et ses grilles en demandent au moins une.
  easyNeeds: Il suffit de connaître les combinaisons de chaque somme.
  mediumNeeds: Quelque part, il faut confronter les combinaisons d’une série aux séries qui la croisent.
  hardNeeds: Quelque part, il faut chercher comment remplir une série entière.
  expertNeeds: Quelque part, aucune série ne suffit seule, et il faut raisonner sur plusieurs.
  helpTitle: Aides et modes
  aboutHelp: "*Vérifier* signale vos erreurs et vous laisse les corriger. *Aide* raisonne de vos chiffres jusqu’au suivant : l’étape clé d’abord, et celles d’avant si vous le demandez."
  aboutModes: En mode *Détente*, vous pouvez vous tromper autant que vous voulez. En mode *Défi*, chaque chiffre faux est une faute ; après trois, vous pouvez tout de même continuer.
  keysTitle: Touches et gestes
  input: Action
  effect: Effet
  keyDigits: "[1] à [9]"
  doesDigits: Inscrire ou noter le chiffre
  keyArrows: Flèches
  doesArrows: Aller à la case blanche suivante
  doesNotes: Passer des chiffres aux notes
  keyClear: "[0] [Retour] [Suppr]"
  keyPin: "[Maj] avec un chiffre (clavier QWERTY)"
  doesPin: "Mettre ce chiffre en évidence ; [Espace] l’inscrit ensuite"
  keyHold: Maintenir un chiffre une seconde
  doesHold: Montrer où se trouve ce chiffre
  keyUndo: "[Ctrl] [Z], [Ctrl] [Y]"
  doesUndo: "Annuler, rétablir ([⌘] sur Mac)"
  doesSets: Montrer les combinaisons des séries choisies
  doesCheck: "Vérifier : signaler les erreurs"
  doesHint: "Demander de l’aide ; [Entrée] la parcourt"
  doesPause: Mettre en pause ou reprendre
  doesEscape: Fermer l’aide ou ôter la mise en évidence

# Why the engine refuses a puzzle. A cause that is about one square follows `square`.
refusal:
  square: "Ligne {row}, colonne {col} : {cause}"
  across: horizontale
  down: verticale
  unreadable: Ceci ne se lit pas comme un Kakuro. Collez un lien, un code ou une grille en entier.
  malformed: La page et le jeu ne correspondent pas. Rechargez la page.
  too-large: Ce texte est trop long. Collez une seule grille à la fois.
  missing: Il n’y a pas de grille pour ce jour.
  unmet: Aucune grille de ce type n’a pu être créée. Réessayez, ou choisissez une autre taille.
  no-solution: Cette grille n’a pas de solution. Vérifiez ses sommes.
  too-hard: Cette grille est trop ouverte pour être résolue à temps. Vérifiez ses sommes.
  busy: Le serveur est occupé.
  totalsDiffer: "Cette grille n’a pas de solution : les totaux horizontal et vertical diffèrent de {difference}. Une somme est peut-être mal saisie."
  several: "{a} ou {b} conviennent ici, la grille a donc plusieurs solutions."
  noPuzzle: Ce texte ne contient aucune grille. Collez un lien, un code ou une grille.
  twoPuzzles: Ce texte contient plusieurs grilles. Collez-en une seule.
  badCode: Ce lien ou ce code est incomplet ou mal saisi. Copiez-le en entier, avec ses majuscules.
  otherKind: C’est un autre type de jeu, pas un Kakuro.
  penpa: Ce lien Penpa+ ne contient qu’un dessin. Saisissez la grille, ou utilisez un lien de puzz.link.
  badSize: "Une grille de {cols}×{rows} ne peut pas être ouverte. Chaque côté doit avoir de {least} à {most} cases."
  noWhiteCell: La grille n’a aucune case blanche. Écrivez un point pour chacune.
  allGiven: "Tous les chiffres sont donnés : il ne reste rien à remplir."
  notACell: "cette case est illisible. Écrivez un point pour une case blanche, # pour une case noire, ou 16\\7 pour une somme verticale et une somme horizontale."
  raggedRow: "la longueur de cette ligne est {count}, mais la largeur de la grille est {cols}."
  edgeCell: une case blanche n’a pas de place ici pour sa somme. La première ligne et la première colonne restent noires.
  longRun: "la série {way} a {count} cases, mais il n’y a que 9 chiffres."
  noRun: "aucune case blanche ne suit la somme {way} {sum}. La somme verticale se place avant la barre oblique."
  badSum: "la série {way} ne peut pas faire {sum}. Sa somme doit aller de {low} à {high}."
  wrongTotal: "la somme {way} est {sum}, mais ses chiffres font {total}."
  twice: "le {digit} figure deux fois dans la série {way}."
