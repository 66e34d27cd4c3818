# L’onglet Apprendre : sa première page, et qui a résolu quoi.

tab-learn = Apprendre
learn-title = Apprends à gagner
learn-back = Retour
learn-player = Joueur : { $name }
learn-puzzles = Énigmes
learn-solved = { $solved ->
        [one] { $solved } énigme
       *[other] { $solved } énigmes
    } sur { $all }
learn-trick = Trouve l’astuce
learn-class = Qui a résolu quoi
class-total = Résolues
class-file = enigmes.csv
help-learn =
    « Continuer » mène à ta prochaine étape. Tu peux aussi ouvrir celle que tu veux : aucune n’est verrouillée.
    Un chapitre est réussi avec 10 étoiles. Les nouvelles énigmes font regagner celles qui manquent.
    La machine apprend le Nim ou le X-O en jouant.
    Rien ici ne change un score ni une partie en cours.
help-learn-keys = Au clavier : Tab pour se déplacer, Entrée pour choisir, Échap pour revenir.

chapter-xo-win = Complète une ligne
chapter-xo-block = Bloque une ligne
chapter-xo-fork = Fais deux menaces
chapter-xo-defend = Vois venir le piège
chapter-xo-big = Gagne en grand
chapter-nim-one-heap = Un seul tas
chapter-nim-two-heaps = Deux tas
chapter-nim-pairs = Fais des paires
chapter-nim-ending = La fin de partie
hand-in = Rendre
hand-in-title = Ton code
hand-in-how = Donne ce code à ton enseignant, avec ton nom. Tu peux continuer, et en rendre un autre plus tard.
copy = Copier
copied = Copié.
someone-else = Autre nom
