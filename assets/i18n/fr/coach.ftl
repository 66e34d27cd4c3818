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
line-falling = la diagonale qui descend
line-rising = la diagonale qui monte

why-completes = Complète { $line } et tu gagnes.
why-blocks = Bloque { $line }.
why-two-threats = Fais deux menaces à la fois : { $other } ne peut en bloquer qu’une.
why-threat-then-fork = Menace { $line }. { $other } doit bloquer, et { $within ->
        [one] ton coup suivant fait deux menaces à la fois.
       *[other] ne peut pas t’empêcher de faire deux menaces à la fois d’ici { $within } coups.
    }
why-fork-follows = Joue ici : quoi que réponde { $other }, tu fais deux menaces à la fois { $within ->
        [one] au coup suivant.
       *[other] d’ici { $within } coups.
    }
why-stops-fork = { $other } allait faire deux menaces à la fois. Après ce coup, aucune case ne le lui permet.
why-safe-threat = Menace { $line } : { $other } doit bloquer, et ce blocage ne lui donne pas deux menaces.
why-harmless-threat = Menace { $line } : { $other } doit bloquer, et ce blocage ne menace rien.
why-most-lines = Cette case est sur { $lines ->
        [one] un alignement encore possible
       *[other] { $lines } alignements encore possibles
    }. Aucune autre n’en a plus.
why-closes = Ferme { $line }, en bleu : { $other } ne pourra pas s’en servir pour attaquer.
why-builds = Avance sur { $line }, en bleu : tu auras une menace pour te défendre.
why-nothing-at-stake = Plus aucun alignement ne passe par cette case : tu ne risques rien.
why-holds-out = Face à un jeu parfait, c’est perdu. Ce coup résiste le plus longtemps : guette une erreur.
why-take = Prends-en { $taken } : alors, { $shape }.

why-nim-lost = Face à un jeu parfait, c’est perdu. Prends-en { $taken } et guette une erreur.
nim-taken = { $heaps ->
        [one] { $count }
       *[other] { $count } dans { heap.the } { $heap }
    }
shape-empty-won = { piece.last } est pris{ piece.e }, et c’est gagné
shape-empty-lost = { piece.last } est pris{ piece.e }, et c’est perdu
shape-last-stone = il ne reste que { piece.last }
shape-win-in-one = un seul coup suffit pour gagner
shape-only-bundles = il ne reste que des paquets de { $bundle }
shape-over = { $over ->
        [0] il ne reste rien
        [one] il reste 1 { piece }
       *[other] il reste { $over } { piece.many }
    }
shape-odd-singles = { $singles ->
        [one] il reste { piece.a }
       *[other] il reste { $singles } { piece.many } seul{ piece.e }s, un nombre impair
    }
shape-even-singles = { $singles ->
        [0] il ne reste rien
       *[other] il reste { $singles } { piece.many } seul{ piece.e }s, un nombre pair
    }
shape-equal-heaps = les { heap.many } sont { $pieces ->
        [stones] égaux
       *[other] égales
    }{ $pairs ->
        [one] {""}
       *[other] {" "}deux à deux
    }, et copier { $stops ->
        [0] chaque coup fait gagner
       *[1] marche jusqu’{ $pieces ->
            [stones] au dernier gros tas
           *[other] à la dernière longue rangée
        }
    }
shape-paired = chaque taille a un nombre pair de groupes
shape-unpaired = le nombre de groupes de { $groups } est impair
shape-bundles-aside = à part les paquets de { $bundle }, { $clause }
deed-leaves = Ensuite, { $shape }.
deed-completes = { $who ->
        [you] Tu complètes { $line } et tu gagnes.
       *[other] { $who } complète { $line } et gagne.
    }
deed-misses-win = { $who ->
        [you] Tu pouvais compléter { $line }.
       *[other] { $who } pouvait compléter { $line }, et joue ailleurs.
    }
deed-leaves-threat = { $who ->
        [you] Tu ne bloques pas { $line }.
       *[other] { $who } ne bloque pas { $line }.
    }
deed-blocks-only-one = { $who ->
        [you] Tu bloques une menace, mais { $other } a encore { $line }.
       *[other] { $other ->
                [you] { $who } bloque une menace, mais tu as encore { $line }.
               *[other] { $who } bloque une menace, mais { $other } a encore { $line }.
            }
    }
deed-two-threats = { $who ->
        [you] Tu fais deux menaces à la fois.
       *[other] { $who } fait deux menaces à la fois.
    }
deed-blocks-two-threats = { $who ->
        [you] Tu bloques, et tu fais deux menaces à la fois.
       *[other] { $who } bloque, et fait deux menaces à la fois.
    }
deed-threatens = { $who ->
        [you] Tu menaces { $line }.
       *[other] { $who } menace { $line }.
    }
deed-blocks-threatens = { $who ->
        [you] Tu bloques, et tu menaces { $line }.
       *[other] { $who } bloque, et menace { $line }.
    }
deed-blocks = { $who ->
        [you] Tu dois bloquer { $line }.
       *[other] { $who } doit bloquer { $line }.
    }
deed-stops-fork = { $who ->
        [you] Tu empêches { $other } de faire deux menaces.
       *[other] { $other ->
                [you] { $who } t’empêche de faire deux menaces.
               *[other] { $who } empêche { $other } de faire deux menaces au coup suivant.
            }
    }
deed-builds = { $who ->
        [you] Tu avances sur { $lines ->
                [one] un alignement
               *[other] { $lines } alignements
            } que tu peux encore finir.
       *[other] { $who } avance sur { $lines ->
                [one] un alignement
               *[other] { $lines } alignements
            } que { $who } peut encore finir.
    }
deed-closes = { $who ->
        [you] Tu fermes { $lines ->
                [one] un alignement
               *[other] { $lines } alignements
            } de { $other }.
       *[other] { $other ->
                [you] { $who } ferme { $lines ->
                        [one] un
                       *[other] { $lines }
                    } de tes alignements.
               *[other] { $who } ferme { $lines ->
                        [one] un alignement
                       *[other] { $lines } alignements
                    } que { $other } pouvait encore finir.
            }
    }
deed-idle = { $who ->
        [you] Tu remplis une case où plus rien ne peut s’aligner.
       *[other] { $who } remplit une case où plus rien ne peut s’aligner.
    }
step-prepares = { $who ->
        [you] Tu ne menaces encore rien, mais tu prépares deux menaces à la fois.
       *[other] { $who } ne menace encore rien, mais prépare deux menaces à la fois.
    }
step-resists = { $who ->
        [you] Tu te défends le plus longtemps possible.
       *[other] { $who } se défend le plus longtemps possible.
    }
step-forced-blocks = { $who ->
        [you] { $threats ->
                [one] Tu menaces, et { $other } doit bloquer.
               *[other] Tu fais { $threats } menaces de suite, et { $other } doit bloquer chacune.
            }
       *[other] { $other ->
                [you] { $threats ->
                        [one] { $who } menace, et tu dois bloquer.
                       *[other] { $who } fait { $threats } menaces de suite, et tu dois bloquer chacune.
                    }
               *[other] { $threats ->
                        [one] { $who } menace, et { $other } doit bloquer.
                       *[other] { $who } fait { $threats } menaces de suite, et { $other } doit bloquer chacune.
                    }
            }
    }
step-win-instead = { $who ->
        [you] Au lieu de ça, tu pouvais gagner { $moves ->
                [one] tout de suite.
               *[other] en { $moves } coups.
            }
       *[other] Au lieu de ça, { $who } pouvait gagner { $moves ->
                [one] tout de suite.
               *[other] en { $moves } coups.
            }
    }
step-only-one = { $who ->
        [you] Tu ne peux bloquer qu’une des deux. { $other } gagne avec l’autre.
       *[other] { $other ->
                [you] { $who } ne peut bloquer qu’une des deux. Tu gagnes avec l’autre.
               *[other] { $who } ne peut bloquer qu’une des deux. { $other } gagne avec l’autre.
            }
    }
step-cell = Étape { $number } : { $who }
step-tries = { $who ->
        [you] Tu en prends { $taken } ?
       *[other] { $who } en prend { $taken } ?
    }
step-answers = { $who ->
        [you] Tu en prends { $taken } : { $shape }.
       *[other] { $who } en prend { $taken } : { $shape }.
    }
step-leaves-last = { $who ->
        [you] Tu en prends { $taken }. { $other } doit alors prendre { piece.last }, et perd.
       *[other] { $other ->
                [you] { $who } en prend { $taken }. Tu dois alors prendre { piece.last }, et tu perds.
               *[other] { $who } en prend { $taken }. { $other } doit alors prendre { piece.last }, et perd.
            }
    }
step-and-so-on = { $moves ->
        [one] Le seul coup qui reste a lui aussi sa réponse.
       *[other] Chacun des { $moves } coups possibles a ainsi sa réponse, jusqu’{ piece.to-last }.
    }
step-took-last = Ce coup a pris { piece.last }, et qui { piece.the } prend a perdu.
list-and = { $first } et { $last }
list-comma-of = { $first }, de { $next }
list-and-of = { $first } et de { $last }

value-win = gagnant
value-draw = nul
value-loss = perdant
legend = Légende :
legend-value = { $value ->
        [win] coup gagnant
        [draw] coup qui fait nul
       *[loss] coup perdant
    }
coach-forecast = { $who ->
        [you] Tu gagnes en { $moves ->
                [one] 1 coup.
               *[other] { $moves } coups au plus.
            }
       *[other] { $who } gagne en { $moves ->
                [one] 1 coup.
               *[other] { $moves } coups au plus.
            }
    }
coach-forecast-draw = Si personne ne se trompe, c’est match nul.
coach-winning-take = { $pieces ->
        [track] Coup gagnant : ajouter { $count }
       *[other] Coup gagnant : en prendre { $count }
    }
coach-no-winning-take = { $pieces ->
        [track] Aucun nombre sûr à portée
       *[other] Aucun coup gagnant dans { heap.this }
    }
coach-bundles = Mets de côté les paquets de { $bundle }, puis { $aim }.
coach-one-heap = Pour gagner, ne laisse que des paquets de { $bundle }{ $goal ->
        [0] .
       *[1] , plus { piece.a }.
    }
coach-division = { $stones } = { $bundles } × { $bundle } + { $over }
coach-division-told = { $bundles } { $bundles ->
        [one] paquet
       *[other] paquets
    } de { $bundle }, reste { $over }
coach-here = Ici, { $shape }.
coach-verdict = { $who } { $moves ->
        [0] n’a aucun coup gagnant.
        [one] a 1 coup gagnant.
       *[other] a { $moves } coups gagnants.
    }
coach-now = En ce moment
coach-after = Après ce coup
menu-binary = Écrire en binaire
binary-row = { heap.title } { $heap } : { $sum }, en binaire { $digits }
binary-totals = Total : pair ou impair ?
binary-totals-spoken = Totaux des colonnes de 16, 8, 4, 2 et 1 : { $totals }
coach-heap-row = { heap.title } { $heap } : { $groups }

review-step = Coup { $number } sur { $total }
review-thinking = Je réfléchis…
review-clean = Personne n’a fait d’erreur dans cette partie.
review-move-of = { $who ->
        [you] Toi : { $move }
       *[other] { $who } : { $move }
    }
review-better-move = Le meilleur coup : { $move }
review-instead-of = Au lieu de : { $move }
review-win-to-loss = La victoire était possible, et ce coup perd.
review-draw-to-loss = Le match nul était possible, et ce coup perd.
review-win-to-draw = Ce coup laisse filer la victoire.
review-ask-why = Pour comprendre, appuie sur « Voir pourquoi ».
review-lost-from-start = { $who ->
        [you] Tu n’avais rien de mieux : face à un jeu parfait, c’était perdu dès le départ.
       *[other] { $who } n’avait rien de mieux : face à un jeu parfait, c’était perdu dès le départ. Il n’y a rien à réessayer.
    }
review-why-loses = Pourquoi ce coup perd
review-why-missed = La victoire manquée
review-why-start = Perdu dès le départ
review-better-heading = Un meilleur coup
review-back-to-moves = Retour aux coups joués
review-invites-you = Pourquoi as-tu perdu ? Appuie sur « Revoir la partie ».
review-invites = { $who }, pourquoi as-tu perdu ? Appuie sur « Revoir la partie ».
show-why = Voir pourquoi
show-better = Voir un meilleur coup
try-asks = À toi de nouveau : trouve un coup qui { $had ->
        [win] gagne.
       *[draw] sauve la partie.
    }
try-holds = { $had ->
        [win] Oui, ton coup gagne ! Finis maintenant la partie.
       *[draw] Oui, ton coup tient bon ! Continue.
    }
try-fails = { $had ->
        [win] Ton coup ne gagne pas non plus.
       *[draw] Ton coup perd aussi.
    } Annule-le et cherches-en un autre.
review-mistake = erreur

help-secret = Voir le secret
help-secret-title = Le secret
help-rules = Voir les règles
help-xo-title = Comment jouer au morpion (X-O)
help-xo-rules =
    On joue à deux, chacun son tour, et X commence.
    Clique sur une case vide pour y tracer ta marque.
    Qui en aligne trois a gagné : en ligne, en colonne ou en diagonale.
    En 4 × 4 et en 5 × 5, il faut en aligner quatre.
    Si la grille est pleine sans alignement, c’est match nul.
help-xo-secret =
    Si tu peux compléter un alignement, fais-le.
    Si ton adversaire menace un alignement, bloque-le.
    Si une case te donne deux menaces à la fois, prends-la.
    Si ton adversaire pourrait faire deux menaces à la fois, fais une menace dont le blocage ne lui en donne pas deux. Sinon, prends la case où il les ferait.
    Prends le centre. S’il est pris, prends un coin ; s’ils sont tous pris, n’importe quelle case.
help-xo-promise = À chaque tour, suis la première règle qui s’applique. En 3 × 3, tu ne perdras jamais. Sur les grandes grilles aussi, cherche deux menaces.
help-xo-keys = Au clavier : les flèches, puis Entrée ou Espace. En 3 × 3, aussi 1 à 9, comme sur le pavé numérique.
help-nim-title = Comment jouer au Nim
help-nim-rules =
    On joue à deux, chacun son tour, devant { $heaps ->
        [one] un{ heap.e } { heap }
       *[other] des { heap.many }
    } { piece.of-many }.
    À ton tour, prends un{ piece.e } ou plusieurs { piece.many } dans { $heaps ->
        [one] { heap.the }
       *[other] un{ heap.e } seul{ heap.e } { heap }
    }.
    { $pieces ->
        [stones] Clique sur { piece.a }, fais glisser un curseur ou écris { $heaps ->
            [one] combien
           *[other] 1-2 ({ heap } 1, 2 { piece.many })
        }, puis appuie sur Prendre.
       *[other] Clique sur les { piece.many } pour choisir combien, puis appuie sur Prendre.
    }
    { $rule }.
    { $scored ->
        [0] Cette table sert à s’entraîner : elle ne change aucun score.
       *[1] Le score du gagnant est son nombre de coups : moins il y en a, mieux c’est.
    }
help-one-heap-secret =
    Fais des paquets de { $bundle } : { piece.a } de plus que le maximum par coup.
    Quoi que prenne ton adversaire, tu peux compléter à { $bundle }.
    Un paquet entier disparaît ainsi à chaque tour.
    Pour gagner, laisse toujours un multiple de { $bundle }{ $goal ->
        [0] .
       *[1] , plus { piece.a }.
    }
help-take-all = Prends tout le tas : tu as la dernière pierre.
help-take-all-but-one = Prends toutes les pierres sauf une : ton adversaire doit prendre la dernière.
help-set-bundles-aside = On en prend au plus { $most } par coup : dans chaque tas, mets d’abord de côté les paquets de { $bundle }. Ne compte que le reste.
help-nim-groups =
    Découpe chaque { heap } en groupes de { $sizes }, les plus gros d’abord : { $example }, c’est { $groups }.
    Laisse un nombre pair de groupes de chaque taille, pour qu’ils aillent tous par paires.
    Pour trouver le coup, choisis un{ heap.e } { heap } qui a la plus grosse taille en nombre impair. N’y laisse que les groupes qui complètent les paires.
help-nim-last-wins = Continue ainsi jusqu’au bout : { piece.last } sera pour toi.
help-nim-last-loses = L’astuce s’inverse quand il ne reste qu’un{ heap.e } { heap } de 2 { piece.many } ou plus{ $bundles ->
        [0] ,
       *[1] {" "}à compter,
    } et jusqu’à la fin : laisse alors un nombre impair { piece.of-many } seul{ piece.e }s.
help-nim-promise = Si ton adversaire te laisse ce que tu voulais lui laisser, aucun coup ne gagne : prends { piece.a } et guette une erreur.
help-nim-keys = { $pieces ->
        [stones] Au clavier : { $heaps ->
            [one] ↓ en prend plus
           *[other] ← et → choisissent le tas, ↓ en prend plus
        }, ↑ moins, Entrée joue.
        [matches] Au clavier : écris 3-2 (rangée 3, 2 allumettes), puis appuie sur Entrée.
       *[other] Au clavier : écris combien tu en prends, puis appuie sur Entrée.
    }
step-more = Et ensuite ?
groups-introduction = Découpe chaque { heap } en groupes de 16, 8, 4, 2 et 1, les plus gros d’abord : { $sum }.
coach-aim = Pour gagner, { $aim }.
aim-odd-singles = ne laisse que des { piece.many } seul{ piece.e }s, en nombre impair
aim-even-singles = laisse un nombre pair { piece.of-many } seul{ piece.e }s
aim-take-all = prends tout ce qui reste
aim-equal = laisses-en autant dans les deux { heap.many }
aim-paired = laisse un nombre pair de groupes de chaque taille
