## Commencer Nim sans rien écrire

play-as-guest = Jouer en invité
guest = Invité
guest-about = Sans nom ni score : c’est un entraînement.
small-game-title = Première fois ?
small-game-about = Essaie le petit jeu : prends 1, 2 ou 3 jetons. Le dernier fait gagner.
small-game-two = À deux
small-game-computer = Avec l’ordinateur
small-game-button = { $table }, le petit jeu : { $who }
field-clear = Effacer : { $field }

## La liste des joueurs

picker-open = Choisir…
picker-open-for = Choisir le joueur { $number } dans la liste
picker-title = Qui est le joueur { $number } ?
picker-found = { $count ->
        [one] { $count } nom
       *[other] { $count } noms
    }
picker-keys = Écris le début d’un nom, ou appuie sur la flèche du bas pour parcourir la liste.
picker-starting = Noms qui commencent par { $start }
picker-between = Noms de { $first } à { $last }
picker-all = Tous les noms
picker-your-name = Ton nom
picker-add = Ajouter { $name }
picker-write-name = Écris ton nom en haut pour garder tes progrès, ou continue en invité.
picker-nobody = Il n’y a encore personne dans la liste.

## Ce que l’invité vient de gagner

keep-title = C’était toi, { $name } ?
keep-why = À l’instant, en invité : { $gains }.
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
