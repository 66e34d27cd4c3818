# Le terminal, et les options des deux programmes. Des scripts comptent sur ces formulations.

term-start = Commencer un jeu (O ou N):
term-yes = oui
term-xo-ask = Joueur { $mark }, SVP donner la ligne et la colonne de 0 à 2 :
term-row = Ligne:
term-column = Colonne:
term-name = Nom du joueur { $number }:
term-player = { $name } : dernier score { $last }, meilleur score { $best }
term-move = { $name }, ton coup (tas-pierres):
term-top-ten = Les 10 meilleurs (en coups, moins il y en a, mieux c’est) :
term-result-lost = Un résultat n’a pas pu être enregistré : il est perdu.
term-not-text = Ce n’est pas du texte UTF-8. Écris-le de nouveau.
term-too-long = Cette ligne dépasse 1 Kio. Écris-la de nouveau.
input-failed = L’entrée n’a pas pu être lue : { $fault }.
output-failed = La sortie n’a pas pu être écrite : { $fault }.

flag-unknown = Option inconnue : { $flag }
flag-unexpected = Argument inattendu : { $value }
flag-needs-value = { $flag } attend une valeur.
flag-bad-value = Valeur incorrecte pour { $flag } : « { $value } ». { $cause }
flag-choices = Choix possibles : { $choices }.
flag-seed = La graine est un nombre entier de 0 à 18446744073709551615.
flag-games = Le nombre de parties est un nombre entier, comme 5000.
flag-no-machine = Choisissez une machine : « machine nim » ou « machine xo ».
flag-only-with = { $flag } ne s’emploie qu’avec « { $command } ».
flag-class-only-with = --class ne s’emploie qu’avec « players import » et « progress CHAPITRE ».
flag-ignored = { $flag } est sans effet sur « { $command } ».
flag-folder = Indiquez le chemin d’un dossier.
flag-file = Indiquez le chemin d’un fichier.
flag-no-out = Indiquez où écrire la fiche, comme dans « --out fiche.pdf ».
flag-no-chapter = Il manque un chapitre. Choix possibles : { $choices }.
flag-bad-chapter = Il n’y a pas de chapitre « { $value } ». Choix possibles : { $choices }.
flag-no-command = Il manque une commande. Choix possibles : { $choices }.
flag-no-position = Il manque une position, comme dans « solve nim 3,8,7,11 » ou « solve xo X--/-O-/--- ».
flag-see-help = Voir { $program } --help.
solve-refused = « { $position } » : { $cause }
solve-line = Ligne { $line } : { $cause }

usage-window =
    Jouer au X-O (morpion) et au Nim dans une fenêtre.

    Usage : xo-nim [OPTIONS]

    Options :
      --game xo|nim|learn
                         ouvrir sur cet onglet
      --board X--/-O-/---
                         ouvrir X-O sur cette position, en entraînement
      --chapter CHAPITRE
                         ouvrir ce chapitre d’énigmes, comme nim-one-heap
      --no-coach         cacher les indices, les secrets et les réponses
usage-terminal =
    Jouer au X-O (morpion) et au Nim dans un terminal.

    Usage : xo-nim-term [OPTIONS] COMMANDE

    Commandes :
      xo                 jouer au X-O
      nim                jouer au Nim
      scores             afficher les 10 meilleurs
      scores --csv       écrire les scores de tous les joueurs, pour un tableur
      players import FICHIER [--class NOM] [--columns 2,1]
                         ajouter les noms d’une liste de classe (texte, CSV ou classeur)
      progress CHAPITRE [--class NOM]
                         écrire les résultats de chacun dans un chapitre, en CSV
      progress add NOM CODE
                         enregistrer le code rendu par un élève
      backup save FICHIER
                         écrire dans un fichier tout ce que les joueurs ont gagné
      backup merge FICHIER…
                         ajouter de tels fichiers à ce qui est ici
      solve xo X--/-O-/--- [--line]
      solve nim 3,8,7,11 [--last-wins] [--max-take K | --takes 1,3,4]
                         évaluer une position ; avec -, une position par ligne ;
                         avec --line, ajouter la meilleure suite de coups
      puzzles CHAPITRE   lister les 12 positions d’un chapitre ; avec --seed, 12 autres
      worksheet CHAPITRE --out FICHIER [--quiz]
                         écrire ces 12 énigmes et leurs réponses dans un PDF ;
                         avec --quiz, une évaluation en deux versions
      machine nim|xo [--games N] [--opponent NIVEAU] [--rule cups|rewards]
                         entraîner une machine neuve, et écrire chaque partie en CSV

    Chapitres : xo-win, xo-block, xo-fork, xo-defend, xo-big,
      nim-one-heap, nim-two-heaps, nim-pairs, nim-ending

    Options :
usage-flags =
    --lang fr|en       la langue
    --data-dir DOSSIER où ranger les scores
    --seed N           retrouver les mêmes tas et les mêmes coups de l’ordinateur
    --heaps 5,8,13     commencer le Nim avec ces tas (1 à 9 tas de 1 à 31)
    --computer NIVEAU  l’ordinateur est le joueur 2 : easy, medium, hard, perfect ou adaptive
    --help             afficher cette aide
    --version          afficher la version
flag-columns = Indiquez les numéros des colonnes, à partir de 1, comme dans 2,1.
flag-no-code = Indiquez un nom et un code, comme dans « progress add Léa 4QVF-L9RW-RLCT ».
flag-no-backup = Écrivez « backup save FICHIER » ou « backup merge FICHIER… ».
term-no-such-class = Il n’y a pas de classe « { $class } ».{ $count ->
        [0] {""}
       *[other] {" "}Choix possibles : { $choices }.
    }
term-no-such-player = Il n’y a pas de joueur « { $name } ».
