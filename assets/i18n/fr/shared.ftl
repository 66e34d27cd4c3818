## Messages communs à plusieurs pages. Avant d’en changer un, regardez chaque endroit qui le dit.

apply = Appliquer
backup-merge = Fusionner une sauvegarde…
backup-save = Faire une sauvegarde…
cancel = Annuler
choose-file = Choisir un fichier…
class-add-pupil-title = Ajouter un élève
clear-yes = Effacer
close = Fermer
export-failed = Rien n’a été exporté
files-all = Tous les fichiers
guest = Invité
hint = Indice
hint-thinking = Je cherche un bon coup…
keep-steps = { $count ->
        [one] { $count } étape réussie
       *[other] { $count } étapes réussies
    }
menu-reset-tally = Remettre les victoires à zéro
merge-yes = Fusionner
new-game = Nouvelle partie
no-single-file = Pour donner un fichier, téléchargez xo-nim.html sur la page des versions du jeu, ouvrez-le, et appuyez-y sur « Donner ce travail ».
no-such-name = Personne ne porte ce nom.
one-tap-first-move = Combien en prends-tu ? Appuie sur un bouton.
opponent-thinks = { $opponent } réfléchit…
paste-text = Coller
path-lesson = Leçon : { $name }
play-as-guest = Jouer en invité
play-computer = Jouer contre l’ordinateur
play-this = Jouer
practice-not-counted = L’entraînement ne compte pas
quit = Quitter
score-of = { $name } : { $score }
search-names = Chercher
seat-menu = Qui est { $player } : { $who }
set-up = Composer
stars = { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    }
starts = { $who } commence
table-menu = Table : { $table }
try-again = Réessayer
who-is-playing = Qui joue ?
wins-count = { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
xo-rule = { $run ->
        [3] Aligne trois symboles pour gagner
       *[other] Aligne quatre symboles pour gagner
    }
you = Toi
you-beat = Tu as battu { $opponent } !
you-held = Tu as résisté à { $opponent } !
your-turn = À toi
i-start = Je commence
