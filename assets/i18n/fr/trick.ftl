# Trouve l’astuce. Un nombre est gagnant ou perdant pour qui doit jouer. Dans la course ([track]), on
# pense à qui dit le nombre : elle a donc d’autres mots, sûr et risqué.

## Choisir une table d’un seul tas

one-heap-menu = Table
one-heap-sticks = Bâtonnets (le dernier perd)
one-heap-other = Autre table
one-heap-other-about = Choisis sa taille et ses règles
one-heap-size = { piece.title }
one-heap-last = Prendre { piece.last }

## La partie

trick-players = Qui joue : { $players }
trick-you-start = Tu commences
trick-computer-starts = L’ordi commence
trick-two-people = À deux
trick-left = { $pieces ->
        [track] on en est à { $number }
       *[other] il reste { $number } { $number ->
            [one] { piece }
           *[other] { piece.many }
        }
    }
trick-your-turn = À toi : { $left }
trick-turn = { $who } : { $left }
trick-you-won = Tu as gagné !
trick-computer-won = L’ordinateur a gagné
trick-you-played = { $pieces ->
        [track] Tu ajoutes { $count } et tu dis { $number }.
       *[other] Tu en prends { $count } : il en reste { $number }.
    }
trick-played = { $pieces ->
        [track] { $who } ajoute { $count } et dit { $number }.
       *[other] { $who } en prend { $count } : il en reste { $number }.
    }
trick-who-starts-matters = L’ordinateur ne se trompe plus. Pour le battre, il faut aussi bien choisir qui commence.

## Les marques

trick-winning = { $pieces ->
        [track] sûr
       *[other] gagnant
    }
trick-losing = { $pieces ->
        [track] risqué
       *[other] perdant
    }
trick-key-winning = { $pieces ->
        [track] sûr : dis-le, et tu peux gagner
       *[other] gagnant si c’est à toi de jouer
    }
trick-key-losing = { $pieces ->
        [track] risqué : ne le dis pas
       *[other] perdant : laisse-le à l’autre !
    }
trick-key-wrong = ta marque était fausse
trick-how = { $pieces ->
        [track] Touche un nombre : est-il sûr ou risqué de le dire ?
       *[other] Touche un nombre : est-il gagnant ou perdant pour qui doit jouer ?
    }
trick-cell-unmarked = { $number } : sans marque
trick-cell-marked = { $number } : marqué { $mark }
trick-cell-settled = { $number } : { $value }
trick-cell-settled-marked = { $number } : { $value }, tu l’as marqué { $mark }
trick-cell-current = La partie en est là
trick-clear = Effacer mes marques
trick-clear-title = Effacer tes marques ?
trick-clear-why = Tous les nombres de cette table reviennent à « ? ».

## Le test

trick-test = Tester mon idée
trick-nothing-marked = Donne d’abord ton idée : touche un nombre une fois pour { trick-winning }, deux fois pour { trick-losing }.
trick-right-so-far = Aucune erreur pour l’instant ! { $unmarked ->
        [one] Un nombre a
       *[other] { $unmarked } nombres ont
    } encore un « ? » : comment ton idée continue-t-elle ?
trick-test-you-start = { $pieces ->
        [track] D’après toi, qui dit { $number } perd. L’ordinateur dit donc { $number } : à toi de le battre !
       *[other] D’après toi, { $number } est gagnant. Tu commences donc à { $number } : bats l’ordinateur !
    }
trick-test-computer-starts = { $pieces ->
        [track] D’après toi, qui dit { $number } gagne. Tu viens donc de dire { $number } : bats l’ordinateur !
       *[other] D’après toi, { $number } est perdant. L’ordinateur commence donc à { $number } : à toi de le battre !
    }
trick-test-lost = D’après ton idée, tu devais gagner en partant de { $number }. Est-ce la faute de tes coups, ou de ton idée ?
trick-test-over-wins = { $pieces ->
        [track] D’après toi, qui dit { $number } perd. L’ordinateur dit donc { $number }… et la course est finie.
       *[other] D’après toi, 0 est gagnant. À toi de jouer, donc… L’ordinateur vient de prendre { piece.last }.
    }
trick-test-over-loses = D’après toi, 0 est perdant. À l’ordinateur de jouer, donc… Tu viens de prendre { piece.last }.
trick-test-over-one = D’après toi, 1 est gagnant. À toi de jouer, donc… Tu dois prendre { piece.last }.
trick-all-right = Toutes tes marques sont justes !
trick-question = { $pieces ->
        [track] Imagine une course à { $goal }. Le nombre { $number } est-il sûr ou risqué ?
       *[other] Imagine maintenant { $number } { piece.many }. Est-ce gagnant ou perdant pour qui doit jouer ?
    }
trick-say-winning = { $pieces ->
        [track] Sûr
       *[other] Gagnant
    }
trick-say-losing = { $pieces ->
        [track] Risqué
       *[other] Perdant
    }
trick-another = Un autre nombre
trick-answer-right = Oui, { $number } est { $value } !
trick-answer-wrong = Non, { $number } est { $value }
trick-why-alike =
    { $repeats }
    { $pieces ->
        [track] Après { $number }, il reste { $left } à compter, et { $sum }. C’est comme { $alike } dans la course à 20.
       *[other] { $sum }, donc { $number } a le même reste que { $alike }.
    }

## La révélation

trick-reveal = Révéler une étape
trick-reveal-again = Recommencer
trick-leave = Retour au jeu
trick-step = { $number } est { $value }
trick-why-zero-loses = { $pieces ->
        [track] Pars de la fin : qui dit { $number } a gagné.
       *[other] C’est à toi et il ne reste rien : l’autre joueur a pris { piece.last }, il a gagné.
    }
trick-why-zero-wins = C’est à toi et il ne reste rien : l’autre joueur a pris { piece.last }, il a perdu.
trick-why-one = C’est à toi et il ne reste qu’{ piece.a } : tu dois { piece.the } prendre, et tu perds.
trick-why-way = { $pieces ->
        [track] Si tu le dis, l’autre joueur ajoute { $count } et dit { $to }, un nombre sûr.
       *[other] Prends-en { $count } : tu laisses { $to }, un nombre perdant pour l’autre joueur.
    }
trick-why-no-way = { $pieces ->
        [track] Si tu le dis, l’autre joueur ne peut dire que { $to } : { $moves ->
            [one] un nombre risqué.
           *[other] des nombres risqués.
        }
       *[other] Tu dois laisser { $to } : { $moves ->
            [one] un nombre gagnant
           *[other] rien que des nombres gagnants
        } pour l’autre joueur.
    }
trick-range = un nombre de { $first } à { $last }
trick-unlike-mark = { $why } Tu pensais que { $number } était { $mark }.
trick-folded = Que remarques-tu ?
trick-too-short = Il faut une rangée plus longue pour voir le motif se répéter.
trick-conclusion = { $pieces ->
        [track] Pour gagner, dis { $numbers }.
       *[other] Pour gagner, laisse à l’autre joueur un nombre perdant : { $numbers }.
    }

## L’aide

help-trick =
    Joue quelques parties. Plus tu gagnes, mieux l’ordinateur joue.
    Touche un nombre pour marquer ton idée : une fois s’il est { trick-winning }, deux fois s’il est { trick-losing }, pour { $pieces ->
        [track] qui le dit
       *[other] qui doit jouer
    }.
    Appuie sur « Tester mon idée ». Tu joues alors depuis ta marque la plus loin de la fin, et l’ordinateur ne se trompe pas.
help-trick-keys = Au clavier : un chiffre joue ce coup. Sur les nombres, déplace-toi avec les flèches, et marque avec Espace.
help-trick-secret =
    Pars de la fin de la partie, où tu sais qui a gagné, et remonte nombre par nombre.
    { $pieces ->
        [track] Un nombre est risqué si l’autre joueur peut ensuite dire un nombre sûr. Sinon, il est sûr.
       *[other] Un nombre est gagnant si un coup mène à un nombre perdant. Si aucun n’y mène, il est perdant.
    }
help-trick-promise = « Révéler une étape » le fait avec toi, sans effacer tes marques.
trick-test-won = Ton idée a tenu en partant de { $number } ! Teste-la encore pour aller plus loin.
trick-rule = Voilà l’astuce !
trick-look-at-columns = Regarde chaque colonne. Peux-tu dire la règle ?
trick-multiples = Pour gagner, { $pieces ->
        [track] dis
       *[other] laisse
    } un multiple de { $bundle }{ $over ->
        [0] {""}
       *[other] , plus { $over }
    } : { $numbers }.
trick-reveal-back = Étape précédente
trick-reveal-rule = Voir la règle
trick-first-game = Il y a une astuce. Trouve-la, et gagne deux fois de suite !
trick-show-strip = Afficher les nombres
trick-lucky = C’était de la chance : l’ordinateur pouvait gagner. Cherche l’astuce !
trick-once-more = Pas une erreur ! Encore une fois, et l’étape est réussie.
trick-aim = Victoires de suite sans erreur : { $won } sur { $needed }
trick-cell-next = le prochain à révéler
