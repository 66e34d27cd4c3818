## The adaptive level

level-adaptive = À ta mesure
about-adaptive = Plus fort quand tu gagnes, moins quand tu perds

## Seating the computer

## Les niveaux comme adversaires

opponent = { $level ->
        [easy] Poussin
        [medium] Lapin
        [hard] Renard
        [perfect] Hibou
       *[adaptive] Grenouille
    }
opponent-waits = Au tour de { $opponent }
challenge = Défier { $opponent }
climbed = force { $step } sur { $top }
opponents-beaten = { $count ->
        [0] Aucun adversaire battu
       *[other] Tu as battu : { $names }
    }
side-by-side = { $first } · { $second }
practice-won = Gagné à l’entraînement !
practice-held = Nul à l’entraînement !
frog-grows = Grenouille joue mieux à chaque victoire : { $steps }
