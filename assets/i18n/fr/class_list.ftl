# Les listes de classe, le tableau des scores en fichier, et le choix des fichiers.

list-open = Ajouter une classe…
list-title = Ajouter une classe
list-how = Copiez les noms dans un tableur ou un document, puis collez-les. Vous pouvez aussi choisir un fichier CSV, un texte ou un classeur.
list-how-or-drop = Copiez les noms dans un tableur ou un document, puis collez-les. Vous pouvez aussi choisir un fichier CSV, un texte ou un classeur, ou le déposer ici.
list-privacy = Seuls les noms et la classe sont conservés. Vous pourrez les corriger avant de les ajouter.
list-paste = Coller les noms
list-another = Autre liste
list-nothing-copied = Il n’y a rien à coller. Sélectionnez d’abord les noms et copiez-les.
list-one-file = Déposez un seul fichier à la fois.
list-which-columns = Quelles colonnes forment le nom ?
list-column = Colonne { $number } : { $sample }
list-summary = À ajouter : { $added } · Déjà là : { $known } · Lignes écartées : { $omitted }
list-new = à ajouter
list-known = déjà là
list-row = { $text }, { $status }
list-no-room = Le tableau compte au plus 100 000 joueurs. Supprimez-en, ou archivez-le d’abord.
list-add = { $count ->
    [0] Personne à ajouter
    [one] Ajouter 1 élève
   *[other] Ajouter { $count } élèves
}
list-added = { $count ->
    [one] 1 élève a été ajouté.
   *[other] { $count } élèves ont été ajoutés.
}
list-imported = Ajoutés : { $added }. Déjà connus : { $known }.
list-left-out = Ligne { $line } écartée (« { $text } ») : { $cause }
list-refused = { $file } : { $cause }
list-ambiguous =
    Les colonnes des noms sont ambiguës, personne n’a donc été ajouté :
      { $columns }
    Indiquez celles qui forment un nom, dans l’ordre, comme dans « --columns { $example } ». Si chaque colonne a ses propres élèves, importez une fois par colonne.
list-no-file = Il manque un fichier, comme dans « players import classe.csv ».

list-missing = Ce fichier n’existe pas.
list-folder = C’est un dossier. Choisissez le fichier qui contient la liste.
list-unreadable = Impossible de lire ce fichier : { $fault }.
list-too-big = Cette liste dépasse 1 Mio. Ne gardez que les noms, ou découpez-la.
list-too-many-rows = Cette liste dépasse 10 000 lignes. Découpez-la.
list-not-text = Ce fichier n’est pas du texte brut. Enregistrez la liste au format CSV, ou copiez-en les noms.
list-empty = Cette liste ne contient aucun nom.

omitted-caption = un titre ou un total, pas un nom
omitted-too-long = plus de 32 caractères
omitted-control = cache un caractère de contrôle
omitted-blank = pas de nom sur cette ligne
omitted-lost-letter = contient une lettre illisible
omitted-same = même nom qu’à la ligne { $line }

column-rank = rang
column-name = nom
sort-by = Trier par { $column }
sorted-up = Trier par { $column } : ordre croissant
sorted-down = Trier par { $column } : ordre décroissant
export = Exporter…
export-title = Exporter les scores
export-done = Export terminé
export-where = Ce fichier s’ouvre dans un tableur : { $path }

files-lists = Listes (CSV, texte, classeurs)
no-file-dialog = Ce bureau n’a pas de fenêtre pour choisir un fichier. Il faut installer le paquet zenity ou xdg-desktop-portal-gtk.
file-choosing = Choisis le fichier dans la fenêtre qui s’est ouverte. Elle est peut-être derrière celle-ci.
file-not-opened = Aucun fichier n’a été ouvert
file-dialog-failed = La fenêtre de choix du fichier s’est arrêtée sur une erreur. Réessaie.
ask-replace = Remplacer ce fichier ?
ask-replace-why = Un fichier de ce nom existe déjà : { $path }
ask-replace-yes = Remplacer
save-failed = Impossible d’enregistrer le fichier : { $fault }. Fichier : { $path }
save-no-folder = son dossier n’existe pas
save-denied = il est en lecture seule, ou ouvert dans un autre programme ; ferme-le, ou choisis un autre endroit
list-document = Ce document ne peut pas être lu comme une liste. Ouvrez-le et enregistrez-le au format CSV, ou copiez-en les noms.
list-too-big-unpacked = Ce classeur dépasse 32 Mio ou 2 millions de cellules une fois décompressé. Copiez-en les noms.
remark-figures = contient des chiffres : est-ce un nom ?
remark-lone-word = un seul mot parmi des noms complets
remark-unlike = ne ressemble pas aux autres lignes
remark-shortened = raccourci à 32 caractères
remark-namesake = un autre élève qu’à la ligne { $line } ?
remark-in-class = un autre élève que celui de { $class } ?
list-renamed = Ligne { $line } (« { $text } ») lue comme « { $name } » : { $cause }
list-looks-known = ressemble à « { $name } », déjà là ; renommez ce joueur, ou utilisez la fenêtre
list-other-sheets = Seule la feuille « { $sheet } » a été lue. La fenêtre permet d’en choisir une autre.
list-too-doubtful = Certaines lignes sont peut-être des élèves, et peut-être pas : personne n’a été ajouté. « --columns { $columns } » ajoute les autres ; la fenêtre permet de décider ligne par ligne.
list-no-such-column = Il n’y a rien dans la colonne { $number }.
list-class = Classe
list-class-example = Classe, par exemple 6e B
list-apart = Un élève par case
list-sheet = Feuille : { $name }
list-columns-before = Colonnes précédentes
list-columns-after = Colonnes suivantes
list-name-of = Nom de la ligne { $line }
list-column-short = Colonne { $number }
list-all-doubtful = Aucune ligne ne ressemble à un nom seul : personne n’a été ajouté. La fenêtre permet de corriger chaque ligne.
list-numbered = un autre enfant : { $name }
list-new-in = nouveau, en { $class }
list-own-classes = Classes de la liste
list-password = Ce classeur est protégé par un mot de passe. Ouvrez-le, et copiez-y les noms.
list-web-page = Ce fichier est une page web, quoi qu’en dise son nom. Ouvrez-le dans un tableur ou un navigateur, et copiez-y les noms.
omitted-hidden = ligne masquée dans la feuille
