# La page de l’enseignant. On le vouvoie.

teacher = Enseignant
help-teacher =
    Mes classes : ajoutez une classe en collant ses noms ou en choisissant un fichier. Les sauvegardes sont sous « Plus ».
    Donner et ramasser : choisissez un chapitre, donnez-le, puis ramassez les codes des élèves.
    Qui a besoin d’aide : les élèves qui n’ont pas encore compris, et une énigme à projeter, qui ne compte pour personne.
bring-back = Rétablir…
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
picker-their-name = Nom de l’élève
class-everybody = Tout le monde
class-menu = Classe : { $class }
class-subject = Chapitre : { $subject }
class-whole-path = Tout le parcours
class-archive = Archiver cette classe
class-add-pupil = Ajouter un élève…
class-move = Changer la classe de { $name }
class-none = Sans classe
class-new = Nouvelle classe…
class-rename = Renommer cette classe…
class-name-title = Nom de la classe
class-clear = Effacer le chapitre d’un élève…
class-clear-title = Le chapitre de qui ?
ask-clear = Effacer « { $chapter } » pour { $name } ?
ask-clear-why = Ses résultats et ses étoiles dans ce chapitre disparaissent, pour pouvoir le refaire ici.
ask-archive-class = Archiver la classe { $class } ?
ask-archive-class-why = { $count ->
        [one] Son élève s’en va, avec ses résultats
       *[other] Ses { $count } élèves s’en vont, avec leurs résultats
    }. Les autres classes restent. « Rétablir » annule cela.
class-most-missed = Manquée au premier essai par { $missed } sur { $tried }.
class-project = La projeter
class-passed = étape réussie
class-begun = commencée
class-first-count = { $count } du premier coup
give-open = Donner ce travail…
give-title = Donner « { $chapter } »
give-coach = Avec les indices et les explications
give-command = Sur un ordinateur qui a le jeu, mettez ceci dans le raccourci des élèves
give-copy-command = Copier la commande
give-then = Chaque élève donne son nom, travaille, puis appuie sur « Rendre » et vous apporte son code.
collect-open = Ramasser…
collect-title = Ramasser les codes
collect-how = Tapez chaque code, puis Entrée. Un code est une commodité, pas une preuve : il ne dit pas qui a fait le travail.
collect-code-of = Code de { $name }
collect-paste = Coller noms et codes
collect-confirm = { $shared } Entrée l’enregistre quand même.
pile-found = { $count ->
        [0] Il n’y a aucun code dans le texte collé.
        [one] 1 code trouvé. Vérifiez à qui il est.
       *[other] { $count } codes trouvés. Vérifiez à qui ils sont.
    }
pile-too-long = Ce texte dépasse 1 Mio. Collez-en une partie.
pile-who = À qui est-il ?
pile-row = { $code } pour { $name }. { $status }
pile-whose = Élève de { $code } : { $name }
pile-record = { $count ->
        [0] Rien à enregistrer
        [one] Enregistrer 1 code
       *[other] Enregistrer { $count } codes
    }
print-title = Imprimer « { $chapter } »
print-usual = Ses 12 énigmes, avec le corrigé
print-new = { $count ->
        [one] 1 nouvelle fiche
       *[other] { $count } nouvelles fiches
    }
print-how-many = Nouvelles fiches
print-quiz = Une évaluation, en versions A et B
print-strip = La bande de 0 à 20, pour de vrais jetons
quiz-file = evaluation
backup-save-title = Faire une sauvegarde
backup-file = sauvegarde-xo-nim.ron
backup-saved = Sauvegarde enregistrée
backup-where = « Fusionner une sauvegarde » l’ajoute à une autre copie du jeu : { $path }
backup-merge-title = Fusionner une sauvegarde
backup-merge-how = Choisissez une sauvegarde. Vous verrez d’abord ce qu’elle change pour chaque joueur.
files-backups = Sauvegardes
give-site = Pour un lien et un QR code : l’adresse du site du jeu
give-site-wrong = Ouvrez le jeu dans un navigateur, et copiez l’adresse qu’il affiche.
give-copy-link = Copier le lien
give-qr = QR code du lien
child = { $name } ({ $class }, { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    })
child-no-class = sans classe
removal-class = { $class } ({ $count } élèves)
edit-rename = renommer { $name }
edit-join = fusionner { $name } avec { $other }
edit-move = changer { $name } de classe
edit-rename-class = renommer la classe { $class }
edit-list = ajouter { $count ->
        [one] { $name }
       *[other] { $count } joueurs
    }
edit-backup = fusionner une sauvegarde
edit-bring-back = rétablir { $count ->
        [one] { $name }
       *[other] { $count } joueurs
    }
edit-codes = enregistrer { $count ->
        [one] un code pour { $name }
       *[other] les codes de { $count } élèves
    }
edit-clear = effacer « { $chapter } » pour { $name }
edit-remove = supprimer { $name }
edit-archive = archiver { $who }
undone = Annulé : { $edit }.
erased = C’est fait : leurs noms et leurs résultats sont effacés.
pair-same = le même enfant que { $here }
pair-other = un autre enfant que { $here }
effect-new = à ajouter
effect-archived = aux archives
effect-back = revient
effect-still-gone = reste hors de la liste
effect-renamed = s’appellera { $name }
effect-class = passe en { $class }
effect-no-class = quitte sa classe
effect-none = rien ne change
effect-stars = de { $before } à { $after ->
        [one] { $after } étoile
       *[other] { $after } étoiles
    }
effect-solved = { $count ->
        [one] 1 énigme résolue de plus
       *[other] { $count } énigmes résolues de plus
    }
effect-best = meilleur score { $best }
effect-wins = { $count ->
        [one] 1 victoire de plus
       *[other] { $count } victoires de plus
    }
effect-details = quelques parties ou essais de plus
effect-results = dans « { $chapter } » { $count ->
        [one] l’énigme { $numbers } passe
       *[other] les énigmes { $numbers } passent
    } à « { $result } »
code-number-of = Ce code semble être celui d’un autre élève : { $name }.
code-other-number = Ce code diffère des précédents de cet élève : autre enfant, ou autre appareil.
list-taken-as = Ligne { $line } (« { $text } ») lue comme { $answer }
pair-question = { $child } et { $here }, déjà là : est-ce le même enfant ?
pair-yes = Le même
pair-no = Deux enfants
pair-add = Ajouter
pair-bring-back = Faire revenir
pair-page = { $first }–{ $last } sur { $all } : la suite
undo-edit = Annuler : { $edit }
erase = Effacer pour de bon…
ask-erase = Effacer { $count ->
        [one] ce joueur
       *[other] ces { $count } joueurs
    } pour de bon ?
ask-erase-why =
    { $names }

    Noms et résultats quittent tous les fichiers d’ici, sans retour possible. Les sauvegardes faites ailleurs les gardent.
ask-erase-yes = Effacer
ask-join = N’en faire qu’un seul joueur ?
ask-join-why = { $first } et { $second } deviendraient { $joined }. Ne le faites que si c’est le même enfant.
ask-join-classes = La classe { $class } existe déjà. Réunir les deux ?
ask-join-classes-why = { $from } rejoindrait { $class }, en une seule classe de { $count } élèves.
collect-not-saved = Non enregistré : impossible d’écrire.
pair-change = Ligne { $line } : { $answer }. Changer
backup-paste = Coller le texte d’une sauvegarde
pile-refused = Aucun code n’a été lu
pile-unreadable = Ce fichier ne peut pas être lu. Ouvrez-le, copiez son texte, et collez-le ici.
give-file = Enregistrer un fichier pour les élèves…
give-file-title = Enregistrer un fichier pour les élèves
give-file-how = À déposer sur l’ENT : c’est tout le jeu, ouvert à ce chapitre, sans aucun nom d’élève.
give-file-saved = Fichier enregistré
give-file-where = Déposez ce fichier sur l’ENT, pour que les élèves l’ouvrent dans un navigateur : { $path }
teacher-classes = Mes classes
teacher-work = Donner et ramasser
teacher-help = Qui a besoin d’aide
teacher-more = Plus
teacher-first-step = Commencez par ajouter votre classe : collez ses noms, ou choisissez un fichier.
work-give = 1. Donner
work-collect = 2. Ramasser
work-give-how = Les 12 énigmes du chapitre, à l’écran ou sur papier.
work-needs-a-class = Chaque élève vous apporte un code. Pour les enregistrer, ajoutez d’abord votre classe.
work-handed-in = Chaque élève vous apporte un code. Rendus : { $count } sur { $pupils }.
help-nothing-yet = Personne n’a encore rendu « { $chapter } ».
help-not-yet = Pas encore compris · { $count }
help-understood = Compris · { $count }
help-nothing = Rien rendu · { $count }
class-go-over = À revoir ensemble : l’énigme { $number }
help-obstacle = { $count } { $result ->
        [retried] après une erreur
        [hinted] avec un indice
        [failed] sans solution
        [solved] d’une ancienne version
       *[none] à faire
    }
