# Les énigmes : l’idée de chaque chapitre, ce qu’une énigme demande, et ce qu’on dit d’un coup.

idea-xo-win = Cherche une ligne, une colonne ou une diagonale où il ne te manque qu’une case. Complète-la, même si ton adversaire menace aussi.
idea-xo-block = Un alignement où il ne manque qu’une case est une menace. Avant de jouer, cherche celle de ton adversaire, et prends sa case vide.
idea-xo-fork = Trouve une case qui fait deux menaces à la fois. Ton adversaire ne peut en bloquer qu’une, et tu gagnes avec l’autre.
idea-xo-defend = Cherche où ton adversaire pourrait faire deux menaces à la fois. Casse ce piège, ou fais une menace qui l’oblige à jouer ailleurs.
idea-xo-big = Ici aussi, tu gagnes en faisant deux menaces à la fois. Si c’est trop tôt, prépare-les avec une menace simple, que ton adversaire doit bloquer.
idea-nim-one-heap = Si on prend jusqu’à 3 { piece.many }, fais des paquets de 4 : le maximum, plus 1. Ne laisse que des paquets entiers. Si { piece.last } fait perdre, laisse { piece.a } en plus.
idea-nim-two-heaps = Rends les deux tas égaux. Ensuite, copie chaque coup de ton adversaire dans l’autre tas : la dernière pierre sera pour toi.
idea-nim-pairs = Découpe chaque tas en groupes de 16, 8, 4, 2 et 1, les gros d’abord. Cherche la plus grosse taille qui y est un nombre impair de fois. Prends dans un tas qui l’a, et laisse un nombre pair de groupes de chaque taille.
idea-nim-ending = Quand la dernière pierre fait perdre et qu’un seul tas a plus d’une pierre, oublie les paires. Laisse un nombre impair de pierres seules.

task-win-at-once = { $who ->
        [you] À toi : gagne en un coup.
       *[other] À { $who } de jouer : gagne en un coup.
    }
task-block = { $who ->
        [you] À toi : empêche { $other } de gagner.
       *[other] À { $who } de jouer : empêche { $other } de gagner.
    }
task-win = { $who ->
        [you] À toi : trouve un coup gagnant.
       *[other] À { $who } de jouer : trouve un coup gagnant.
    }
task-defend = { $who ->
        [you] À toi : trouve un coup qui ne perd pas.
       *[other] À { $who } de jouer : trouve un coup qui ne perd pas.
    }
task-nim = À toi de jouer : trouve un coup gagnant.

puzzle-idea = L’idée
puzzle-example = Par exemple :
puzzle-most = On prend { $most ->
        [2] 1 ou 2
       *[other] de 1 à { $most }
    } { piece.many } par coup.
puzzle-any-number = On prend autant de pierres qu’on veut, dans un seul tas.
puzzle-take-fewer = Une pierre de moins
puzzle-take-more = Une pierre de plus
puzzle-start = À toi de jouer
puzzle-number = Énigme { $number }
puzzle-number-solved = Énigme { $number }, résolue
puzzle-extra = Énigme bonus { $number }
puzzle-new = Nouvelle énigme
puzzle-next = Suivante
puzzle-show-move = Voir le coup
puzzle-preparing = Je prépare les énigmes…
puzzle-how-to-take = Touche une pierre pour la choisir avec celles du dessus, puis appuie sur Prendre.
puzzle-right = Bon coup !
puzzle-finish = Tu peux gagner : finis la partie.
puzzle-solved = Résolue !
puzzle-loses = Ce coup perd
puzzle-misses-win = La victoire s’échappe
puzzle-only-a-draw = Si personne ne se trompe, ce n’est plus qu’un match nul.
puzzle-if-you-take = Si tu en prends { $tried }, il en prend { $answer }.
puzzle-always-answers = Il a une réponse à chaque coup, et il gagne.

look-at-line = Regarde { $line }, en bleu.
look-at-heap = Regarde le tas { $heap }. Combien de pierres faut-il y laisser ?
look-at-groups = Cherche la plus grosse taille qui a un nombre impair de groupes. Le tas { $heap } en a un : refais-le pour que tout soit pair.
look-at-bundles = Regarde les paquets de { $bundle } : y a-t-il des { piece.many } à côté ? Et { piece.last }, { piece.the } veux-tu ?
look-at-last-stone = Regarde la règle : qui doit prendre { piece.last } ?
play-cell = Joue { $cell }.

right-completes = Tu complètes { $line }.
right-blocks = Tu bloques { $line }.
right-two-threats = Tu fais deux menaces à la fois : { $other } ne peut en bloquer qu’une.
right-fork-follows = Quoi que réponde { $other }, tu peux faire deux menaces à la fois { $within ->
        [one] au coup suivant.
       *[other] d’ici { $within } coups.
    }
right-safe-threat = Tu menaces { $line } : { $other } doit bloquer, et ce blocage ne lui donne pas deux menaces.
right-stops-fork = { $other } allait faire deux menaces à la fois. Plus aucune case ne le lui permet.
right-holds = { $deed } { $other } n’a aucun moyen sûr de gagner.
right-leaves = Après ton coup, { $shape }.

help-puzzles =
    Trouve le bon coup, et joue-le.
    S’il gagne, finis la partie contre Hibou.
    S’il est mauvais, tu vois ce qui arrive, puis tu réessaies.
    Les 12 énigmes d’un chapitre sont les mêmes pour tout le monde. Le + en donne de nouvelles.
help-puzzles-keys = Au clavier : les flèches choisissent un coup, Entrée le joue, Échap revient en arrière.
puzzle-new-rule = Attention, la règle a changé !
puzzle-first-try = Du premier coup : une étoile !
puzzle-understood = Tu as compris ce chapitre !
puzzle-run = De suite et du premier coup : { $run } sur { $needed }.
puzzle-number-first = Énigme { $number }, résolue du premier coup
puzzle-lost = Partie perdue
puzzle-lost-why = Un de tes coups n’était pas le bon. Lequel ?
puzzle-aim = Objectif : { $stars } étoiles
