# La fenêtre. Les lecteurs d’écran et les scripts comptent sur le nom des commandes.

app-title = X-O & Nim
tab-xo = X-O
tab-nim = Nim
tab-scores = Scores
practice = Entraînement
undo = Annuler le coup
redo = Rejouer le coup
review = Revoir la partie
previous = Coup précédent
next = Coup suivant
close-review = Retour au résultat
let-machine-move = À lui !
back = Retour
dismiss = Masquer
moves = Coups joués
moves-none = Aucun coup joué
moves-row = { $number }. { $who } : { $played }
with-shortcut = { $label } ({ $shortcut })
key-control = Ctrl
key-command = Cmd
key-shift = Maj
said-undone = Coup annulé.
said-redone = Coup rejoué.

## Menus

menu = Menu
menu-help = Comment jouer
menu-coach = Coach
menu-moves = Liste des coups
menu-players = Changer de joueurs
menu-language = Langue
menu-theme = Thème
theme-system = Auto
theme-light = Clair
theme-dark = Sombre
theme-contrast = Contraste
menu-motion = Animations
menu-zoom = Zoom { $percent } %
zoom-in = Agrandir
zoom-out = Réduire
menu-full-screen = Plein écran
table-grid = { $side } × { $side }
table-classic = Classique
table-marienbad = Marienbad
table-sticks = Bâtonnets
table-tokens = Jetons
table-race = Course à 20
table-custom = Nim sur mesure
seat-person = Humain

## X-O

xo-cell = Ligne { $row }, colonne { $column } : { $content }
xo-empty = vide
xo-wins-and-draws = { $wins } · { $draws ->
        [one] { $draws } nul
       *[other] { $draws } nuls
    }

## Nim

nim-turn = À toi, { $name }
nim-heap = { heap.title } { $heap }
nim-heap-slider = { $pieces ->
        [track] Tas { $heap } : encore { $stones } à compter
       *[other] Tas { $heap } : { $stones ->
            [one] { $stones } { piece }
           *[other] { $stones } { piece.many }
        }
    }
nim-heap-keys = { piece.title } à prendre. Flèche du bas pour en prendre plus, du haut pour en prendre moins, Entrée pour jouer.
nim-heaps-left = Il reste dans les { heap.many } : { $heaps }.
nim-move = Coup
nim-take = Prendre
nim-first-move = Touche { piece.a }, puis appuie sur Prendre. Ou écris 1-2 : { heap } 1, 2 { piece.many }.
nim-card = dernier { $last } · meilleur { $best }
nim-card-loading = lecture des scores…
nim-card-unknown = scores inconnus
nim-card-button = { $name } : { $detail }. Changer de joueurs
score-saving = Enregistrement…
nim-took-last = { $who ->
        [you] Tu as pris { piece.last }.
       *[other] { $who } a pris { piece.last }.
    }
nim-must-take-last = { $who ->
        [you] Tu dois prendre { piece.last }.
       *[other] { $who } doit prendre { piece.last }.
    }

## Boîtes de dialogue

players-known = Dernier score { $last } · meilleur score { $best }
players-new = Première partie : dernier score 0 · meilleur score 0
players-suggestion = { $name }, comme joueur { $number }
players-starter = Qui commence
players-starts = Joueur { $number } commence
players-start = Commencer
about-easy = Joue au hasard
about-medium = Voit un coup à l’avance
about-hard = Se trompe rarement
about-perfect = Ne se trompe jamais
custom-heaps = Nombre de tas
custom-height = Pierres du tas { $heap }
custom-most = Maximum par coup
custom-no-most = aucun
custom-last-stone = La dernière pierre
custom-loses = fait perdre
custom-wins = fait gagner
set-up-title = Composer une position
set-up-xo-turn = À { $mark } de jouer.
set-up-xo-how = Chaque clic change la case : X, O, vide.
set-up-clear = Vider la grille
set-up-less = Un de moins : { $what }
set-up-more = Un de plus : { $what }
set-up-copy = Copier
set-up-ask = Demander au coach
ask-abandon = Abandonner cette partie ?
ask-abandon-why = La partie en cours sera effacée. Aucun score ne change.
ask-abandon-yes = Abandonner
ask-keep-playing = Continuer la partie
ask-practice = Jouer sans score ?
ask-practice-why = Avec de l’aide, cette partie devient un entraînement : elle ne compte plus pour les scores.
ask-help-yes = { $help ->
        [hint] Voir l’indice
        [undo] Annuler mon coup
        [coach] Appeler le coach
       *[seat] Changer d’adversaire
    }
ask-help-no = { $help ->
        [hint] Pas d’indice
        [undo] Garder mon coup
        [coach] Pas de coach
       *[seat] Garder cet adversaire
    }
ask-practice-yes = Passer en entraînement
ask-substitute = Changer de joueurs en pleine partie ?
ask-substitute-why = Ils peuvent finir cette partie en entraînement, sans score, ou en commencer une autre.
ask-substitute-restart = Recommencer
ask-remove = Supprimer { $name } ?
ask-remove-why = Ses scores, ses énigmes, ses victoires et ses adversaires battus sont effacés. « Annuler », en bas de la page, permet de revenir en arrière.
ask-remove-yes = Supprimer
ask-archive = Archiver tous les joueurs et repartir de zéro ?
ask-archive-why = Tous les joueurs sont effacés, avec leurs scores, leurs énigmes, leurs victoires et leurs adversaires battus, comme pour une rentrée. « Rétablir » annule cela.
ask-archive-yes = Archiver
quit-saving = Enregistrement…
quit-saving-why = La fenêtre se fermera toute seule dès que tout sera sur le disque.
ask-quit = Quitter et perdre un résultat ?
ask-quit-why = Un résultat n’a pas pu être enregistré. Si la fenêtre reste ouverte, il le sera dès que le problème sera réglé.
ask-quit-yes = Quitter quand même
ask-quit-no = Rester
rename-title = Renommer { $name }
rename-field = Nouveau nom
rename-why = Ses scores et ses étoiles restent les siens.
rename-merges = { $name } est déjà là : les deux joueurs n’en feraient plus qu’un.
rename-yes = Renommer

## Scores

scores-unit = Nim classique : moins de coups, c’est mieux
scores-top-row = { $rank }. { $name }, { $score }
scores-players = { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
scores-loading = Lecture des scores…
scores-unread = Les scores sont illisibles pour l’instant.
scores-last = dernier
scores-best = meilleur
scores-wins = victoires
scores-row = { $name } : dernier score { $last }, meilleur score { $best }, { $wins }
scores-remove = Supprimer { $name }
scores-archive = Archiver et repartir de zéro
scores-copy-path = Copier le chemin du fichier
address-wrong = Ce lien contient une erreur
seat-title = Qui est { $player } ?
seat-choose = Choisir qui joue ici…
ask-reset-tally = Recompter à partir de zéro ?
ask-reset-tally-why = Les victoires et les nuls entre { $first } et { $second } à cette table seront effacés pour de bon.
ask-reset-tally-yes = Remettre à zéro
