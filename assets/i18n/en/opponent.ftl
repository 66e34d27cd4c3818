## The adaptive level

level-adaptive = Adaptive
about-adaptive = Gets stronger as you win, gentler as you lose

## Seating the computer

play-computer = Play the computer

## The levels as opponents

opponent = { $level ->
        [easy] Chick
        [medium] Rabbit
        [hard] Fox
        [perfect] Owl
       *[adaptive] Frog
    }
opponent-thinks = { $opponent } is thinking…
opponent-waits = { $opponent }’s turn
you-beat = You beat { $opponent }!
you-held = You held { $opponent }: a draw!
challenge = Challenge { $opponent }
climbed = strength { $step } of { $top }
opponents-beaten = { $count ->
        [0] Nobody beaten yet
       *[other] Beaten: { $names }
    }
starts = { $who } starts
side-by-side = { $first } · { $second }
practice-won = Won in practice!
practice-held = A draw in practice!
practice-not-counted = Practice does not count
you = You
your-turn = Your turn
frog-grows = Frog plays better each time you win: { $steps }
