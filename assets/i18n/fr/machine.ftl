# La machine qui apprend.

learn-machine = La machine

## Les boutons

machine-nim = Nim
machine-xo = X-O
machine-choose = Machine du { $game }
machine-play = Jouer contre elle
machine-leave-game = Ne plus jouer
machine-again = Rejouer
machine-move = Un coup
machine-game = Une partie
machine-train = Entraîner
machine-stop = Arrêter
machine-speed = Vitesse : { $speed }
machine-slow = Lent
machine-steady = Normal
machine-slow-about = Lent : coup par coup
machine-steady-about = Normal : partie par partie
machine-fast = Rapide
machine-flat-out = À fond
machine-wrong = Mauvaises billes
machine-to-trick = Trouve l’astuce
machine-browse = Toutes les boîtes
machine-export = Exporter la courbe…
machine-forget = Tout oublier
machine-forget-title = Tout faire oublier à la machine ?
machine-forget-why = Elle a joué { $games }. Elle repartira avec des billes neuves et une courbe vide.

## Les réglages

machine-settings = Réglages
machine-level = Elle s’entraîne contre
machine-table = { piece.title } : { $sticks } · { $rule }
machine-other-table = Changer de table…
machine-choose-table = Choisir
machine-classroom = Revenir aux 8 gobelets
machine-seat = La machine joue
machine-first = En premier
machine-second = En second
machine-rule = Elle apprend de
machine-rule-cups = Ses défaites
machine-rule-rewards = Chaque partie
machine-about-cups = Gobelets : une bille par coup possible. Une défaite fait jeter la dernière bille tirée.
machine-about-rewards = Récompenses : 6 billes par coup possible. Pour chaque bille tirée, une victoire en ajoute 3 et une défaite en retire 1.
machine-change-title = Repartir d’une machine neuve ?
machine-change-why = Celle-ci a joué { $games }. Si la table, l’ordre de jeu ou la règle change, elle oublie tout ce qu’elle a appris.
machine-change-yes = Oublier et changer

## Entre les parties

machine-new = La machine ne connaît que les règles
machine-has-played = La machine a joué { $games }
machine-trained = La machine a appris à gagner
machine-trained-note = Suis les billes des gobelets qui servent : elle laisse toujours les mêmes nombres. Ce sont ceux de « Trouve l’astuce ».
machine-training = La machine s’entraîne contre { $level }
machine-about-nim = Un gobelet par nombre de { piece.many } restants. La bille tirée dit combien en prendre.
machine-about-xo = Une boîte par position. La bille tirée dit où jouer. Des cases symétriques comptent pour une seule.
machine-draw-is-best = Personne ne peut battre Hibou au X-O : ici, un match nul est une réussite.
machine-losing-side = Ici, elle ne peut pas apprendre à battre Hibou : quoi qu’elle prenne, l’autre a une réponse gagnante. Fais-la jouer { $seat ->
        [first] en second
       *[second] en premier
    }, dans Réglages.
machine-wrong-note = Une bille barrée est mauvaise : son coup gâche la partie. La machine ne le sait pas.
machine-wrong-note-xo = { machine-wrong-note } Cherche-les dans « Toutes les boîtes ».

## Une partie

machine-you-start = Bats-moi ! Tu commences
machine-it-starts = Bats-moi ! Je commence
machine-your-turn = À toi.
machine-you-take = Tu en prends { $count } : il en reste { $left }
machine-level-takes = { $level } en prend { $count } : il en reste { $left }
machine-goes-to-cup = La machine va au gobelet { $cup } pour y tirer une bille au hasard.
machine-draws-take = La machine tire un { $count } du gobelet { $cup }
machine-takes = Elle en prend donc { $count } : il en reste { $left }.
machine-empty-cup = Le gobelet { $cup } est vide : la machine abandonne
machine-you-mark = Tu joues { $cell }
machine-level-marks = { $level } joue { $cell }
machine-goes-to-box = La machine ouvre la boîte de cette position pour y tirer une bille au hasard.
machine-draws-cell = La machine tire une bille
machine-marks = La bille dit : { $cell }.
machine-last-cell = La machine joue la dernière case
machine-needs-no-box = Pour une seule case, pas besoin de boîte.
machine-empty-box = Cette boîte est vide : la machine abandonne
machine-has-won = La machine a gagné.
machine-has-drawn = Match nul.
machine-has-lost = La machine a perdu.
machine-resigning-loses = Un abandon compte comme une défaite.

## Ce qu’une partie lui apprend

machine-keeps = La machine a gagné : elle garde ses billes
machine-keeps-note = Elle n’apprend qu’en perdant.
machine-throws-one = La machine a perdu : elle jette cette bille
machine-throws-one-note = Le { $count } du gobelet { $cup } était la dernière bille tirée. Elle ne sortira plus jamais.
machine-lost-with-none = La machine a perdu sans tirer de bille
machine-nothing-to-throw = Elle n’a rien à jeter.
machine-gains = La machine a gagné : elle reçoit des billes
machine-gains-on-draw = Match nul : la machine reçoit des billes
machine-gains-note = Pour chaque bille tirée, elle en reçoit { $count } de plus. Ces coups sortiront plus souvent.
machine-throws = La machine a perdu : elle jette des billes
machine-throws-note = Chaque bille tirée est jetée. Ces coups sortiront moins souvent.
machine-resigned-cup = Elle a abandonné au gobelet { $cup }, qui est vide.
machine-resigned-box = Elle a abandonné devant une boîte vide.
machine-refilled-cups = { $count ->
        [one] Le gobelet { $cups } était vide : on le remplit.
       *[other] Les gobelets { $cups } étaient vides : on les remplit.
    }
machine-refilled-box = La première boîte était vide : on la remplit.

## Les gobelets et les boîtes

machine-look-in-cup = Regarder dans un gobelet
machine-cup = Gobelet { $cup }
machine-holds = { $name } : { $contents }
machine-no-beads = aucune bille
machine-beads = { $count ->
        [one] { $number } bille
       *[other] { $number } billes
    }
machine-beads-for = { $beads } pour { $played }
machine-beads-wrong = { $beads } (mauvais coup)
machine-taking = en prendre { $count }
machine-sticks-left = { piece.title } restants : { $left }
machine-box = Boîte { $number }
machine-turn = Coup { $turn }
machine-turn-boxes = Coup { $turn } : { $count ->
        [one] { $count } boîte
       *[other] { $count } boîtes
    }
machine-browse-title = Les { $count } boîtes de la machine
machine-browse-note = Choisis une boîte pour compter ses billes. Plus le point est gros, plus la case est jouée.

## Ses résultats

machine-games = { $count ->
        [one] { $number } partie
       *[other] { $number } parties
    }
machine-losses = { $count ->
        [one] { $number } défaite
       *[other] { $number } défaites
    }
machine-right = { $right } sur { $useful }
machine-cups-right = { $right ->
        [one] { $right } gobelet sur { $useful } joue bien
       *[other] { $right } gobelets sur { $useful } jouent bien
    }
machine-boxes-right = { $right ->
        [one] { $right } boîte sur { $useful } joue bien
       *[other] { $right } boîtes sur { $useful } jouent bien
    }
machine-left-behind = { $count ->
        [one] et { $count } ne sert plus
       *[other] et { $count } ne servent plus
    }
machine-curve = { $count ->
        [one] Dernière partie
       *[other] Moyenne sur { $number } parties
    }
machine-no-curve = Ses victoires s’afficheront ici, partie après partie.
machine-percent = { $percent } %
machine-wins-share = victoires { $share }
machine-draws-share = nuls { $share }
machine-export-title = Exporter la courbe de la machine
machine-file = machine-{ $game }.csv
machine-column-games = Parties jouées
machine-column-recent = Parties récentes
machine-column-wins = Victoires récentes
machine-column-draws = Nuls récents
machine-column-losses = Défaites récentes
machine-column-win-share = Victoires (%)
machine-column-draw-share = Nuls (%)

## L’aide

machine-help-title = Comment la machine apprend
machine-help-cups =
    Elle a un gobelet par nombre de { piece.many }, avec une bille par coup possible. Elle tire une bille au hasard et la joue.
    Quand elle perd, elle jette la dernière bille tirée. Devant un gobelet vide, elle abandonne : c’est une défaite.
    { machine-help-judge }
machine-help-rewards =
    Elle a un gobelet par nombre de { piece.many }, avec 6 billes par coup possible. Elle tire une bille au hasard et la joue.
    Pour chaque bille tirée, une victoire en ajoute 3 pareilles et une défaite en retire 1. Un gobelet vide est rempli à nouveau.
    { machine-help-judge }
machine-help-menace =
    Elle a une boîte par position, avec de 4 à 1 bille par coup possible, de moins en moins au fil de la partie. Elle tire une bille au hasard et la joue.
    Pour chaque bille tirée, une victoire en ajoute 3 pareilles, un nul en ajoute 1, une défaite en retire 1. Devant une boîte vide, elle abandonne. Seule la première boîte est remplie à nouveau.
    { machine-help-judge }
machine-help-judge = Personne ne lui souffle les bons coups. On vérifie seulement : un gobelet ou une boîte « joue bien » quand 9 billes sur 10 y sont bonnes. Les positions déjà perdues ne comptent pas.
machine-help-credit = Les gobelets sont une activité de Marie Duflot-Kremer, les récompenses suivent le simulateur de Terra Numerica, et les boîtes du X-O sont le MENACE de Donald Michie, reconstruit par Matthew Scroggs.
machine-set-aside = Une autre fenêtre a aussi entraîné cette machine. Celle qui a joué le plus de parties continue. L’autre est conservée sous le nom { $copy }
machine-lately-won = parties gagnées ces derniers temps
machine-lately-not-lost = parties gagnées ou nulles ces derniers temps
machine-unused = Ne sert pas
machine-dead-end = Une de ses boîtes est vide : elle abandonne dès qu’une partie y mène. Si elle perd encore, choisis « Tout oublier » dans le menu.
