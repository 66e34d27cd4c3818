## Commencer Nim sans rien écrire

field-clear = Effacer : { $field }

## La liste des joueurs

picker-open = Autres…
picker-open-for = Choisir le joueur { $number } dans la liste
picker-title = Qui est le joueur { $number } ?
picker-found = { $count ->
        [one] { $count } nom
       *[other] { $count } noms
    }
picker-keys = Écris le début d’un nom, ou appuie sur la flèche du bas pour parcourir la liste.
picker-your-name = Ton nom
picker-add = Ajouter { $name }
picker-write-name = Écris ton nom en haut pour garder tes progrès, ou continue en invité.
picker-nobody = Il n’y a encore personne dans la liste.

## Ce que l’invité vient de gagner

keep-title = C’était toi, { $name } ?
keep-why = Ici, en invité : { $gains }.
keep-puzzles = { $count ->
        [one] { $count } énigme résolue
       *[other] { $count } énigmes résolues
    }
keep-opponents = { $count ->
        [one] { $count } adversaire battu
       *[other] { $count } adversaires battus
    }
keep-yes = Garder à mon nom
keep-no = Ce n’était pas moi
play-friend = À deux

## La carte d’un joueur

card-classic = Nim classique
card-scores = Nim classique : dernier { $last } · meilleur { $best }
card-tally = { $friend } ({ $table }) : { $won ->
        [one] { $won } gagnée
       *[other] { $won } gagnées
    }, { $lost ->
        [one] { $lost } perdue
       *[other] { $lost } perdues
    }{ $drawn ->
        [0] {""}
        [one] , { $drawn } nulle
       *[other] , { $drawn } nulles
    }
card-chapters = Chapitres compris : { $chapters }
