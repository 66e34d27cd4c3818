## The adaptive level

level-adaptive = À ta mesure
about-adaptive = Plus fort quand tu gagnes, moins quand tu perds

## Seating the computer

play-computer = Jouer contre l’ordinateur

## Les niveaux comme adversaires

opponent = { $level ->
        [easy] Poussin
        [medium] Lapin
        [hard] Renard
        [perfect] Hibou
       *[adaptive] Grenouille
    }
opponent-thinks = { $opponent } réfléchit…
opponent-waits = Au tour de { $opponent }
you-beat = Tu as battu { $opponent } !
you-held = Tu as résisté à { $opponent } !
challenge = Défier { $opponent }
climbed = force { $step } sur { $top }
opponents-beaten = { $count ->
        [0] Aucun adversaire battu
       *[other] Tu as battu : { $names }
    }
starts = { $who } commence
side-by-side = { $first } · { $second }
practice-won = Gagné à l’entraînement !
practice-held = Nul à l’entraînement !
practice-not-counted = L’entraînement ne compte pas
you = Toi
your-turn = À toi
frog-grows = Grenouille joue mieux à chaque victoire : { $steps }
