# Les indices, le coach, la partie revue et « Comment jouer ».

line-row = { $at ->
        [first] la ligne du haut
        [middle] la ligne du milieu
        [last] la ligne du bas
       *[other] la ligne { $number }
    }
line-column = { $at ->
        [first] la colonne de gauche
        [middle] la colonne du milieu
        [last] la colonne de droite
       *[other] la colonne { $number }
    }
line-diagonal = la diagonale

why-completes = Complète { $line } et tu gagnes.
why-blocks = Bloque { $line }.
why-two-threats = Ce coup crée deux menaces à la fois, et on ne peut en bloquer qu’une.
why-forces-win = Ce coup menace { $line } : ton adversaire doit bloquer, et tu peux encore forcer la victoire.
why-prepares-win = Ce coup prépare plus de menaces que ton adversaire ne peut en parer.
why-stops-two-threats = Ton adversaire pourrait créer ici deux menaces à la fois. Prends la case pour l’en empêcher.
why-threatens = Ce coup menace { $line } : ton adversaire est obligé de bloquer.
why-holds-draw = Personne ne peut forcer la victoire. Cette case assure au moins le match nul.
why-xo-lost = Face à un jeu parfait, c’est perdu. Tente cette case et guette une erreur.

why-takes-last = Prends-en { $count } dans le tas { $heap } : tu as la dernière pierre et tu gagnes.
why-leaves-last = Prends-en { $count } dans le tas { $heap } : la dernière pierre reste à ton adversaire.
why-only-bundles = Prends-en { $count } dans le tas { $heap } : il ne reste que des paquets de { $bundle }. Ensuite, réponds dans le même tas que ton adversaire, pour faire { $bundle } à vous deux.
why-odd-singles = Prends-en { $count } dans le tas { $heap } : il reste { $singles } tas d’une pierre. C’est un nombre impair, donc la dernière sera pour ton adversaire.
why-bundles-and-singles = Prends-en { $count } dans le tas { $heap } : à part les paquets de { $bundle }, il reste { $singles ->
        [one] une pierre, qui sera pour ton adversaire.
       *[other] { $singles } pierres seules, et la dernière sera pour ton adversaire.
    }
why-paired = Prends-en { $count } dans le tas { $heap } : chaque groupe de { $groups } a alors son jumeau.
why-bundles-and-paired = Prends-en { $count } dans le tas { $heap } : à part les paquets de { $bundle }, chaque groupe de { $groups } a alors son jumeau.
why-nim-lost = Face à un jeu parfait, c’est perdu. Prends-en { $count } dans le tas { $heap } et guette une erreur.
list-and = { $first } et { $last }

value-win = gagnant
value-draw = nul
value-loss = perdant
coach-winning-take = Coup gagnant : en prendre { $count }
coach-no-winning-take = Aucun coup gagnant dans ce tas
coach-bundles = Mets d’abord de côté les paquets de { $bundle }.
coach-one-heap = Fais des paquets de { $bundle }. Pour gagner, { $goal ->
        [0] ne laisse aucune pierre
       *[1] laisse une seule pierre
    } hors des paquets. Ici, il { $over ->
        [0] n’y en a pas
        [one] y en a une
       *[other] y en a { $over }
    }.
coach-division = { $stones } = { $bundles } × { $bundle } + { $over }
coach-division-told = { $bundles } { $bundles ->
        [one] paquet
       *[other] paquets
    } de { $bundle }, reste { $over }
coach-paired = Chaque groupe a son jumeau.
coach-unpaired = { $count ->
        [one] Un groupe de { $groups } reste
       *[other] Des groupes de { $groups } restent
    } sans jumeau : pour gagner, il faut refaire les paires.
coach-ending = Aucun tas n’a plus d’une pierre à compter, alors l’astuce s’inverse : laisse un nombre impair de pierres seules. Ici, il { $singles ->
        [0] n’y en a pas
        [one] y en a une
       *[other] y en a { $singles }
    }.
coach-verdict = { $who } { $value ->
        [win] a un coup gagnant.
       *[loss] n’a aucun coup gagnant.
    }
coach-ending-near = Attention, l’astuce s’inverse à la fin : il faut laisser un nombre impair de pierres seules.
coach-now = En ce moment
coach-after = Après { $take }
coach-heap-row = Tas { $heap } : { $groups }

review-step = Coup { $number } sur { $total }
review-thinking = Analyse de chaque coup…
review-wins = Ce coup gagne la partie.
review-sound = Ce coup n’a rien gâché.
review-clean = Personne n’a rien gâché dans cette partie.
review-threw-win = Ce coup a laissé filer la victoire.
review-threw-draw = Ce coup a laissé filer le match nul.
review-better = { $verdict } Mieux : { $move }. { $why }
review-mistake = erreur

help-secret = Voir le secret
help-secret-title = Le secret
help-rules = Voir les règles
help-xo-title = Comment jouer au X-O
help-xo-rules =
    On joue à deux, chacun son tour, et X commence.
    Clique sur une case vide pour y tracer ta marque.
    Qui en aligne trois a gagné : en ligne, en colonne ou en diagonale.
    En 4 × 4 et en 5 × 5, il faut en aligner quatre.
    Si la grille est pleine sans alignement, c’est match nul.
help-xo-secret =
    Gagne si tu peux. Sinon, bloque l’alignement de ton adversaire.
    Cherche ensuite une case qui crée deux menaces à la fois : on ne peut en bloquer qu’une.
    Préfère les cases par où passent le plus d’alignements, à commencer par le centre.
    En 3 × 3, si X prend le centre, réponds dans un coin. Si X prend un coin, prends le centre.
    Quand personne ne se trompe, c’est toujours match nul.
help-xo-keys = Au clavier : les flèches, puis Entrée ou Espace. En 3 × 3, aussi 1 à 9, comme sur le pavé numérique.
help-nim-title = Comment jouer au Nim
help-nim-rules =
    On joue à deux, chacun son tour, devant { $heaps ->
        [one] un tas
       *[other] des tas
    } de pierres.
    À ton tour, prends une ou plusieurs pierres dans { $heaps ->
        [one] le tas
       *[other] un seul tas
    }.
    Clique sur une pierre, fais glisser un curseur ou écris 1-2 (tas 1, 2 pierres), puis appuie sur Prendre.
    { $rule }.
    { $scored ->
        [0] Cette table sert à s’entraîner : elle ne change aucun score.
       *[1] Le score du gagnant est son nombre de coups : moins il y en a, mieux c’est.
    }
help-one-heap-secret =
    Fais des paquets de { $bundle } : une pierre de plus que le maximum par coup.
    Quoi que prenne ton adversaire, tu peux compléter à { $bundle }.
    Un paquet entier disparaît ainsi à chaque tour.
    Pour gagner, laisse toujours un multiple de { $bundle }{ $goal ->
        [0] .
       *[1] , plus une pierre.
    }
    Si c’est déjà le cas à ton tour, prends-en une et guette une erreur.
help-nim-secret =
    Découpe chaque tas en groupes de 16, 8, 4, 2 et 1, les plus gros d’abord : 13, c’est 8, 4 et 1.
    Joue pour que chaque groupe ait son jumeau dans un autre tas.
    Ton adversaire devra casser une paire, et tu pourras toujours refaire les paires.
    Si la dernière pierre perd, la fin s’inverse : quand il ne reste plus que des pierres seules, laisses-en un nombre impair.
    Avec 3 pierres au plus par coup, mets d’abord de côté les paquets de 4 et ne compte que le reste.
help-nim-keys = Au clavier : ← et → choisissent le tas, ↓ en prend plus, ↑ moins, Entrée joue.
