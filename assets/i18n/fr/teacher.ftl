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
column-first-tries = { $chapter } : du premier coup
column-passed = { $step } : réussi
column-understood = compris
class-first-tries = du premier coup
code-length = Un code a 12 lettres et chiffres, pas { $count }.
code-character = Aucun code ne contient « { $character } ».
code-mistyped = Ce code contient une faute de frappe.
code-says = { $chapter } : { $first } du premier coup, { $tried } { $tried ->
        [one] essayée
       *[other] essayées
    }
code-shared = { $name } a rendu le même code.
puzzle-result = { $result ->
        [first] du premier coup
        [retried] après une erreur
        [hinted] avec un indice
        [failed] pas trouvée
        [solved] résolue avant
       *[none] pas essayée
    }
