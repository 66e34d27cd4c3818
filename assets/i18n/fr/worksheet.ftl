# Les fiches : en enregistrer une, puis ce qui y est imprimé.

worksheet-open = Fiche à imprimer…
worksheet-save = Enregistrer la fiche
worksheet-file = fiche
worksheet-saved = Fiche enregistrée
worksheet-opened = La fiche est enregistrée, prête à imprimer.
worksheet-where = Aucun programme n’a pu l’ouvrir ici. Pour l’imprimer, ouvre ce fichier dans un lecteur de PDF : { $path }
worksheet-failed = La fiche n’a pas été enregistrée

sheet-title = X-O & Nim : { $chapter }
sheet-source = X-O & Nim · Énigmes
sheet-source-seeded = X-O & Nim · Énigmes · Série { $seed }
sheet-name = Nom :
sheet-answers = Corrigé : { $chapter }

## X-O. Une case est nommée par sa colonne et sa ligne : B3.

sheet-how-xo = Dans chaque grille, dessine le meilleur coup du joueur dont c’est le tour.
sheet-key-xo = Chaque case noire est un bon coup : un seul suffit. Menacer une case, c’est pouvoir gagner en y jouant.
sheet-xo-plays = { $who } joue { $cells }
sheet-completes = { $who } complète la ligne qui va de { $from } à { $to }, et gagne tout de suite.
sheet-blocks = Il ne manque que { $cell } à { $other } pour compléter la ligne qui va de { $from } à { $to }. Tout autre coup laisse { $other } gagner.
sheet-forks = { $cell } menace { $gaps }.
sheet-played = { $who } en { $cell }
sheet-leads = { $cell } oblige à bloquer : { $moves }, qui menace { $gaps }.
sheet-prepares = { $cell } tend un piège. Exemple : { $moves }, qui menace { $gaps }.
sheet-only-one = { $other } ne peut bloquer qu’une menace.
sheet-slow = { $who } gagne aussi avec { $cells }, mais moins vite.
sheet-trap = Le piège : { $other } veut jouer { $cells } pour faire deux menaces.
sheet-stops = Après { $cells }, aucune case ne lui en donne deux.
sheet-distracts = Avec { $cells }, { $who } menace d’abord : { $other } doit bloquer, et ça ne lui donne pas deux menaces.

## Nim. Un tas est nommé par une lettre.

sheet-how-nim = { $heaps ->
        [one] Lis chaque règle. Barre ce que tu prends pour gagner à coup sûr, puis écris combien.
       *[other] À toi de jouer. Barre les pierres que tu prends, dans un seul tas, puis écris ton coup.
    }
sheet-key-nim = Les croix sont { $heaps ->
        [one] ce qu’il faut
       *[other] les pierres à
    } prendre. Chaque nombre dit combien il en reste. Un seul bon coup suffit.
sheet-last-wins = { $pieces ->
        [stones] La dernière
       *[other] Le dernier { piece }
    } fait gagner
sheet-last-loses = { $pieces ->
        [stones] La dernière
       *[other] Le dernier { piece }
    } fait perdre
sheet-most = { $most ->
        [2] Prends-en 1 ou 2
       *[other] Prends-en de 1 à { $most }
    }
sheet-any = Prends-en autant que tu veux
sheet-i-take = J’en prends
sheet-from-heap = dans le tas
sheet-count-from = { $count } dans { $heap }
sheet-take = Prends-en { $takes }
sheet-bundles = Tu laisses { $left } = { $bundles } × { $bundle }{ $goal ->
        [0] .
       *[1]  + 1.
    } Ensuite, quoi que prenne l’autre, complète pour faire { $bundle } à vous deux. { $goal ->
        [0] Tu auras { piece.last }.
       *[1] L’autre aura { piece.last }.
    }
sheet-equal = Les deux tas en ont alors { $left }. Quoi que l’autre prenne dans un tas, prends-en autant dans le second. La dernière pierre sera pour toi.
sheet-paired = Un nombre pair de chaque taille.
sheet-must-break = L’autre devra casser une paire.
sheet-heap-groups = Tas { $heap } : { $groups }
sheet-each-paired = À chaque fois, chaque taille a un nombre pair de groupes.
sheet-singles = Tu laisses { $singles } pierres seules, un nombre impair. Chacun ne peut plus en prendre qu’une à la fois : la dernière sera pour l’autre.
quiz-title = X-O & Nim : évaluation
quiz-version = Évaluation { $version }
quiz-key = Corrigé { $version } : { $chapter }
quiz-ask-nim = Tu veux gagner à coup sûr. Veux-tu commencer ?
quiz-ask-win = À { $who } de jouer. { $who } peut-il gagner à coup sûr ?
quiz-ask-hold = À { $who } de jouer. { $who } peut-il être sûr de ne pas perdre ?
quiz-yes-xo = Oui, dans la case
quiz-yes-nim = Oui, et j’en prends
quiz-yes = Oui. { $moves }
quiz-no = Non
quiz-because = Parce que
quiz-lost-nim = Ici, { $shape }. Quoi que prenne celui qui commence, l’autre a une réponse gagnante.
quiz-lost-xo = { $threats ->
        [0] Quel que soit le coup joué, { $other } arrive à faire deux menaces à la fois.
        [one] Il faut bloquer la menace, et { $other } arrive ensuite à en faire deux à la fois.
       *[other] { $other } a deux menaces à la fois, et on ne peut en bloquer qu’une.
    }
strip-how = Pose un jeton sur chaque rond, et prends-les à partir du 20. Marque ensuite chaque nombre, pour qui doit jouer : entoure G s’il est gagnant, P s’il est perdant.
strip-marks = G   /   P
strip-rule = Notre règle :
sheet-idea-pairs = Découpe chaque tas en groupes de 8, 4, 2 et 1, les plus gros d’abord. Laisse un nombre pair de groupes de chaque taille : 0, 2 ou 4.
quiz-after-the-move = Les tas après ce coup : { $heaps }.
