# Ce avec quoi on joue au Nim. Chaque message reçoit $pieces, et peut donc employer ces noms, comme
# dans { piece.many }. L’attribut .e accorde un adjectif ou un participe.

piece = { $pieces ->
        [matches] allumette
        [sticks] bâtonnet
        [tokens] jeton
        [track] nombre
       *[stones] pierre
    }
    .many = { piece }s
    .title = { $pieces ->
            [matches] Allumettes
            [sticks] Bâtonnets
            [tokens] Jetons
            [track] Nombres
           *[stones] Pierres
        }
    .e = { $pieces ->
            [sticks] {""}
            [tokens] {""}
            [track] {""}
           *[stones] e
        }
    .the = { $pieces ->
            [sticks] le
            [tokens] le
            [track] le
           *[stones] la
        }
    .a = un{ piece.e } { piece }
    .last = { $pieces ->
            [matches] la dernière allumette
            [sticks] le dernier bâtonnet
            [tokens] le dernier jeton
            [track] le dernier nombre
           *[stones] la dernière pierre
        }
    .to-last = { $pieces ->
            [matches] à la dernière allumette
            [sticks] au dernier bâtonnet
            [tokens] au dernier jeton
            [track] au dernier nombre
           *[stones] à la dernière pierre
        }
    .of-many = { $pieces ->
            [matches] d’allumettes
           *[stones] de { piece.many }
        }

heap = { $pieces ->
        [stones] tas
       *[other] rangée
    }
    .many = { $pieces ->
            [stones] tas
           *[other] rangées
        }
    .title = { $pieces ->
            [stones] Tas
           *[other] Rangée
        }
    .e = { $pieces ->
            [stones] {""}
           *[other] e
        }
    .the = { $pieces ->
            [stones] le tas
           *[other] la rangée
        }
    .from = { $pieces ->
            [stones] du tas
           *[other] de la rangée
        }
    .this = { $pieces ->
            [stones] ce tas
           *[other] cette rangée
        }
    .this-title = { $pieces ->
            [stones] Ce tas
           *[other] Cette rangée
        }

list-or = { $first } ou { $last }
nim-rule-takes = { $takes } { piece.many } par coup
take-one-of = Prends { $takes } { piece.many }
take-only-left = Il ne reste { $stones ->
        [one] qu’{ piece.a }
       *[other] que { $stones } { piece.many }
    }

## La course à 20, où l’on compte en montant

race-rule = Qui dit { $goal } a gagné
race-rule-takes = on ajoute { $takes } par coup
race-played = { $who } ajoute { $count } et dit { $said }.
race-move = { $said } (+{ $count })
race-count = On en est à { $said }.
race-said-goal = { $who ->
        [you] Tu as dit { $goal }.
       *[other] { $who } a dit { $goal }.
    }
race-add-one-of = Ajoute { $takes }
race-type-how-much = Écris combien tu ajoutes : { $takes }
race-past-goal = La course s’arrête à { $goal }
race-why-goal = Ajoute { $count } et dis { $said } : tu gagnes.
race-why = Ajoute { $count } et dis { $said }. Quoi qu’ajoute l’autre joueur, tu pourras dire { $next }.
race-why-lost = Le prochain nombre sûr, { $next }, est trop loin. Ajoute { $count } et guette une erreur.
race-deed-goal = Dire { $said } fait gagner la course.
race-deed-winning = { $said } est un nombre sûr : l’autre joueur ne peut pas atteindre { $next }.
race-deed-losing = Après { $said }, l’autre joueur peut dire { $next }, un nombre sûr.
race-step-answers = { $who ->
        [you] Tu dis { $said }, un nombre sûr.
       *[other] { $who } dit { $said }, un nombre sûr.
    }
race-deed-leaves-goal = Depuis { $said }, l’autre joueur peut atteindre { $next }.
race-step-wins = { $who ->
        [you] Tu dis { $said }, et tu gagnes.
       *[other] { $who } dit { $said }, et gagne.
    }
race-step-if = { $who ->
        [you] Tu dis { $tried } ? { $other } dit { $said }.
       *[other] { $other ->
                [you] { $who } dit { $tried } ? Tu dis { $said }.
               *[other] { $who } dit { $tried } ? { $other } dit { $said }.
            }
    }
race-and-so-on = Les nombres sûrs vont de { $step } en { $step } : { $numbers }.
race-coach = Pour gagner, dis { $numbers }.
race-coach-title = Les nombres sûrs
race-help-title = Comment jouer à la course à { $goal }
race-help-rules =
    On compte à deux, chacun son tour, en partant de 0.
    À ton tour, ajoute { $takes } au dernier nombre dit.
    Qui dit { $goal } a gagné.
    Cette table sert à s’entraîner : elle ne change aucun score.
race-help-keys = Au clavier : écris combien tu ajoutes, puis appuie sur Entrée.
race-help-secret =
    Si tu dis { $before }, c’est gagné : ton adversaire ne peut pas atteindre { $goal }, et toi, ensuite, tu peux.
    Quoi qu’ajoute ton adversaire, tu peux compléter à { $step }.
    Pars donc de { $goal } et recule de { $step } en { $step } : tu trouves les nombres sûrs.
    Pour gagner, dis { $numbers }.
race-help-promise = Si ton adversaire dit un nombre sûr, aucun coup ne gagne : ajoute 1 et guette une erreur.

## Les victoires, là où il n’y a pas de scores

tally-spoken = Parties gagnées : { $first } { $first_wins }, { $second } { $second_wins }
tally-helped = Avec de l’aide, la victoire ne compte pas.

## La liste des coups, sur une table d’un seul tas

moves-counted = { $pieces ->
        [track] a dit
       *[other] il reste
    }

## Voir pourquoi

step-answers-briefly = { $who ->
        [you] Tu en prends { $taken }.
       *[other] { $who } en prend { $taken }{ $heaps ->
                [one] {" "}: il en reste { $left }.
               *[other] .
            }
    }
new-rule = Nouvelle règle ! { $rule }.
