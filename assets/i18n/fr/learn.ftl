# L’onglet Apprendre : sa première page, et qui a résolu quoi.

tab-learn = Apprendre
learn-title = Apprends à gagner
learn-back = Retour
learn-player = Joueur : { $name }
learn-puzzles = Énigmes
learn-solved = { $solved ->
        [one] { $solved } résolue
       *[other] { $solved } résolues
    } sur { $all }
learn-trick = Trouve l’astuce
learn-trick-about = Joue, devine, vérifie
learn-class = Qui a résolu quoi
class-nobody = Personne n’a encore résolu d’énigme. Pour suivre une classe, ajoutez sa liste dans Joueurs.
class-legend = Un point par énigme, de 1 à 12 dans le sens de la lecture. Un gros point : elle est résolue.
class-total = Résolues
class-file = enigmes.csv
help-learn =
    Énigmes : trouve le bon coup. Chaque chapitre a son idée, et aucun n’est verrouillé.
    Trouve l’astuce : joue sur une rangée, devine quels nombres gagnent, puis teste ton idée.
    La machine : regarde-la apprendre le Nim ou le X-O en jouant, ou joue contre elle.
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
