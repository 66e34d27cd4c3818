# Les jeux, tels que les deux programmes les racontent.

language-name = Français
computer = Ordinateur
computer-subject = L’ordinateur
computer-at-level = Ordinateur ({ $level })
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-perfect = Parfait
game-over = La partie est terminée
practice-long = Partie d’entraînement : aucun score ne change.

## X-O

xo-player = Joueur { $mark }
xo-turn = Au tour du joueur { $mark }
xo-won = Joueur { $mark } a gagné!
xo-draw = Match nul
xo-taken = La position { $row } { $column } est occupée
xo-off-grid = Cette position est en dehors de la grille
xo-move = ligne { $row }, colonne { $column }
xo-place = { $place ->
        [0] en haut à gauche
        [1] en haut au milieu
        [2] en haut à droite
        [3] au milieu à gauche
        [4] au centre
        [5] au milieu à droite
        [6] en bas à gauche
        [7] en bas au milieu
       *[8] en bas à droite
    }
xo-played-at = { $who } joue { $cell }.
xo-played = { $who } joue ligne { $row }, colonne { $column }.

## Nim

nim-player = Joueur { $number }
nim-won = { $name } a gagné!
nim-computer-won = L’ordinateur a gagné!
nim-rule-loses = Qui prend { piece.last } a perdu
nim-rule-wins = Qui prend { piece.last } a gagné
nim-rule-most = { $most ->
        [one] 1 { piece }
        [2] 1 ou 2 { piece.many }
       *[other] 1 à { $most } { piece.many }
    } par coup
nim-played-one-heap = { $who } prend { $count ->
        [one] { $count } { piece }.
       *[other] { $count } { piece.many }.
    }
nim-stones-from = { $count ->
        [one] { $count } { piece }
       *[other] { $count } { piece.many }
    }{ $heaps ->
        [one] {""}
       *[other] {" "}{ heap.from } { $heap }
    }
nim-listed = { $stones }, reste { $left }
nim-stones-left = { $stones ->
        [one] Il reste { $stones } { piece }.
       *[other] Il reste { $stones } { piece.many }.
    }
take-form-one-heap = Écris combien { piece.of-many } tu prends, par exemple 2
nim-played = { $who } prend { $count ->
        [one] { $count } { piece }
       *[other] { $count } { piece.many }
    } dans { heap.the } { $heap }.
take-form = Écris { heap.the }, un tiret, puis le nombre { piece.of-many } : 3-13
take-no-such-heap = { $heaps ->
        [one] { heap.this-title } n’existe pas : il n’y a que { heap.the } 1
       *[other] { heap.this-title } n’existe pas : choisis entre 1 et { $heaps }
    }
take-empty-heap = { heap.this-title } est vide
take-none = Prends au moins { piece.a }
take-not-allowed = Cette prise n’est pas permise sur cette table
take-heap-has-only = { $stones ->
        [one] { heap.this-title } n’a qu’{ piece.a }
       *[other] { heap.this-title } n’a que { $stones } { piece.many }
    }
take-over-the-most = Prends au plus { $most ->
        [one] { piece.a }
       *[other] { $most } { piece.many }
    } par coup

## Noms et scores

name-blank = Écris un nom
name-too-long = Un nom compte au plus 32 caractères
name-control = Ce nom cache un caractère de contrôle : retape-le
name-same = Les deux joueurs doivent avoir des noms différents
score-moves = { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
score-lost = 0 (perdu)
new-best = Nouveau record personnel !
top-ten = Les 10 meilleurs
no-winner-yet = Personne n’a encore gagné de partie de Nim.
top-ten-invites = Gagne au Nim pour être en tête !
score-saved = Score enregistré
score-not-saved = Score pas encore enregistré

## Positions et tables impossibles

table-heap-count = Une table compte de 1 à 9 tas.
table-heap-too-tall = Un tas compte au plus 31 pierres.
table-empty-heap = Chaque tas commence avec au moins une pierre.
table-too-few-stones = Il faut au moins deux pierres pour jouer.
table-most = Le maximum par coup est un nombre de 1 à 31.
table-takes = Les prises permises sont des nombres de 1 à 9, dont 1, comme 1,3,4.
table-takes-one-heap = Une liste de prises permises demande une table d’un seul tas.
table-not-numbers = Les tas sont des nombres entiers séparés par des virgules, comme 5,8,13.
board-shape = Une grille compte 3, 4 ou 5 lignes d’autant de cases, comme X--/-O-/---.
board-symbol = « { $symbol } » n’est ni X, ni O, ni -.
board-count = Position impossible : X commence, il a donc autant de marques que O, ou une de plus.
board-played-on = Position impossible : la partie a continué après un alignement.
position-finished = Cette partie est déjà terminée.
