## The adaptive level

level-adaptive = Adaptive
about-adaptive = Gets stronger as you win, gentler as you lose

## Seating the computer

## The levels as opponents

opponent = { $level ->
        [easy] Chick
        [medium] Rabbit
        [hard] Fox
        [perfect] Owl
       *[adaptive] Frog
    }
opponent-waits = { $opponent }’s turn
challenge = Challenge { $opponent }
climbed = strength { $step } of { $top }
opponents-beaten = { $count ->
        [0] Nobody beaten yet
       *[other] Beaten: { $names }
    }
side-by-side = { $first } · { $second }
practice-won = Won in practice!
practice-held = A draw in practice!
frog-grows = Frog plays better each time you win: { $steps }
