# Les listes de classe, le tableau des scores en fichier, et le choix des fichiers.

list-open = Ajouter une classe…
list-title = Ajouter une classe
list-how = Copie les noms dans un tableur ou un document, puis colle-les. Tu peux aussi choisir un fichier CSV ou texte.
list-how-or-drop = Copie les noms dans un tableur ou un document, puis colle-les. Tu peux aussi choisir un fichier CSV ou texte, ou le déposer ici.
list-privacy = Seuls les noms sont conservés. Tu les verras avant de les ajouter.
list-paste = Coller les noms
list-choose = Choisir un fichier…
list-another = Autre liste
list-nothing-copied = Il n’y a rien à coller. Sélectionne d’abord les noms et copie-les.
list-one-file = Dépose un seul fichier à la fois.
list-which-columns = Quelles colonnes forment le nom ?
list-column = Colonne { $number } : { $sample }
list-summary = À ajouter : { $added } · Déjà là : { $known } · Lignes écartées : { $omitted }
list-new = à ajouter
list-known = déjà là
list-line = Ligne { $line } : { $text }
list-row = { $text }, { $status }
list-no-room = Le tableau compte au plus 100 000 joueurs. Supprimes-en, ou archive-le d’abord.
list-add = { $count ->
    [0] Personne à ajouter
    [one] Ajouter 1 joueur
   *[other] Ajouter { $count } joueurs
}
list-added = { $count ->
    [one] 1 joueur a été ajouté.
   *[other] { $count } joueurs ont été ajoutés.
}
list-imported = Ajoutés : { $added }. Déjà connus : { $known }.
list-left-out = Ligne { $line } écartée (« { $text } ») : { $cause }
list-refused = { $file } : { $cause }
list-ambiguous =
    Les colonnes des noms sont ambiguës, personne n’a donc été ajouté :
      { $columns }
    Ne garde que les colonnes des noms, ou intitule-les, elles seules, « Prénom » et « Nom ».
list-no-file = Il manque un fichier, comme dans « players import classe.csv ».

list-missing = Ce fichier n’existe pas.
list-folder = C’est un dossier. Choisis le fichier qui contient la liste.
list-unreadable = Impossible de lire ce fichier : { $fault }.
list-too-big = Cette liste dépasse 1 Mio. Ne garde que les noms, ou découpe-la.
list-too-many-rows = Cette liste dépasse 10 000 lignes. Découpe-la.
list-workbook = C’est un classeur ou un document. Ouvre-le et enregistre-le au format CSV, ou copies-en les noms.
list-not-text = Ce fichier n’est pas du texte brut. Enregistre la liste au format CSV, ou copies-en les noms.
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
export-where = Ouvre ce fichier dans un tableur : { $path }
export-failed = Rien n’a été exporté

files-lists = Listes (CSV, texte)
files-all = Tous les fichiers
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
