# La page de l’enseignant. On le vouvoie.

teacher = Enseignant
teacher-players = Joueurs
help-teacher =
    Ajouter une classe : collez ses noms ou choisissez un fichier. Chaque élève touche ensuite son nom en haut à droite.
    Qui a résolu quoi : un point par énigme.
    Une fiche contient les 12 énigmes d’un chapitre, puis leur corrigé.
    Lancez les postes des élèves avec --no-coach pour masquer cette page, les indices et les réponses.
bring-back = Rétablir { $who }
bring-back-short = Rétablir
