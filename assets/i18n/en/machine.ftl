# The machine that learns.

learn-machine = The machine

## Buttons

machine-nim = Nim
machine-xo = X-O
machine-choose = Machine for { $game }
machine-play = Play against it
machine-leave-game = Stop playing
machine-again = Play again
machine-move = One move
machine-game = One game
machine-train = Train
machine-stop = Stop
machine-speed = Speed: { $speed }
machine-slow = Slow
machine-steady = Normal
machine-slow-about = Slow: move by move
machine-steady-about = Normal: game by game
machine-fast = Fast
machine-flat-out = Flat out
machine-wrong = Wrong beads
machine-to-trick = Find the trick
machine-browse = All the boxes
machine-export = Export the curve…
machine-forget = Forget all
machine-forget-title = Make the machine forget all?
machine-forget-why = It has played { $games }. It will start again with new beads and an empty curve.

## Settings

machine-settings = Settings
machine-level = It trains against
machine-table = { piece.title }: { $sticks } · { $rule }
machine-other-table = Change the table…
machine-choose-table = Choose
machine-classroom = Back to the 8 cups
machine-seat = The machine plays
machine-first = First
machine-second = Second
machine-rule = It learns from
machine-rule-cups = Losses
machine-rule-rewards = Every game
machine-about-cups = Cups: one bead for each move. A loss throws away the last bead drawn.
machine-about-rewards = Rewards: 6 beads for each move. For each bead drawn, a win adds 3 and a loss removes 1.
machine-change-title = Start a new machine?
machine-change-why = This one has played { $games }. With another table, seat or rule, it forgets all that it has learnt.
machine-change-yes = Forget and change

## Between games

machine-new = The machine knows only the rules
machine-has-played = The machine has played { $games }
machine-trained = The machine has learnt to win
machine-trained-note = Follow the beads of the cups that it uses: it always leaves the same numbers. They are those of “Find the trick”.
machine-training = The machine is training against { $level }
machine-about-nim = A cup for each number of { piece.many } left. The bead drawn says how many to take.
machine-about-xo = A box for each position. The bead drawn says where to play. Cells that mirror each other count as one.
machine-draw-is-best = Nobody can beat Owl at X-O: here, a draw is a success.
machine-losing-side = It cannot learn to beat Owl here: whatever it takes, the other player has a winning reply. Let it play { $seat ->
        [first] second
       *[second] first
    }, in Settings.
machine-wrong-note = A crossed-out bead is wrong: its move spoils the game. The machine is not told.
machine-wrong-note-xo = { machine-wrong-note } Look for them in “All the boxes”.

## A game

machine-you-start = Beat me! You start
machine-it-starts = Beat me! I start
machine-your-turn = Your turn.
machine-you-take = You take { $count }, which leaves { $left }
machine-level-takes = { $level } takes { $count }, which leaves { $left }
machine-goes-to-cup = The machine goes to cup { $cup }, to draw a bead at random.
machine-draws-take = The machine draws a { $count } from cup { $cup }
machine-takes = So it takes { $count }, which leaves { $left }.
machine-empty-cup = Cup { $cup } is empty: the machine resigns
machine-you-mark = You play { $cell }
machine-level-marks = { $level } plays { $cell }
machine-goes-to-box = The machine opens the box for this position, to draw a bead at random.
machine-draws-cell = The machine draws a bead
machine-marks = The bead says { $cell }.
machine-last-cell = The machine plays the last cell
machine-needs-no-box = With one cell left, it needs no box.
machine-empty-box = This box is empty: the machine resigns
machine-has-won = The machine has won.
machine-has-drawn = It is a draw.
machine-has-lost = The machine has lost.
machine-resigning-loses = Resigning counts as a loss.

## What a game teaches

machine-keeps = The machine won: it keeps its beads
machine-keeps-note = It learns only by losing.
machine-throws-one = The machine lost: it throws this bead away
machine-throws-one-note = The { $count } from cup { $cup } was the last bead drawn. It will never be drawn again.
machine-lost-with-none = The machine lost without drawing a bead
machine-nothing-to-throw = It has nothing to throw away.
machine-gains = The machine won: it gains beads
machine-gains-on-draw = A draw: the machine gains beads
machine-gains-note = For each bead drawn, it gains { $count } more of the same. Those moves will come up more often.
machine-throws = The machine lost: it throws beads away
machine-throws-note = Each bead drawn is thrown away. Those moves will come up less often.
machine-resigned-cup = It resigned at cup { $cup }, which is empty.
machine-resigned-box = It resigned at an empty box.
machine-refilled-cups = { $count ->
        [one] Cup { $cups } ran out, and is refilled.
       *[other] Cups { $cups } ran out, and are refilled.
    }
machine-refilled-box = The first box ran out, and is refilled.

## Cups and boxes

machine-look-in-cup = Look inside a cup
machine-cup = Cup { $cup }
machine-holds = { $name }: { $contents }
machine-no-beads = no beads
machine-beads = { $count ->
        [one] { $number } bead
       *[other] { $number } beads
    }
machine-beads-for = { $beads } for { $played }
machine-beads-wrong = { $beads } (wrong)
machine-taking = taking { $count }
machine-sticks-left = { piece.title } left: { $left }
machine-box = Box { $number }
machine-turn = Move { $turn }
machine-turn-boxes = Move { $turn }: { $count ->
        [one] { $count } box
       *[other] { $count } boxes
    }
machine-browse-title = The machine’s { $count } boxes
machine-browse-note = Choose a box to count its beads. The larger the dot, the more often that cell is played.

## Its results

machine-games = { $count ->
        [one] { $number } game
       *[other] { $number } games
    }
machine-losses = { $count ->
        [one] { $number } loss
       *[other] { $number } losses
    }
machine-right = { $right } of { $useful }
machine-cups-right = { $right } of { $useful } cups play well
machine-boxes-right = { $right } of { $useful } boxes play well
machine-left-behind = { $count ->
        [one] and { $count } is no longer used
       *[other] and { $count } are no longer used
    }
machine-curve = { $count ->
        [one] Last game
       *[other] Average of { $number } games
    }
machine-no-curve = Its wins will show here, game after game.
machine-percent = { $percent }%
machine-wins-share = wins { $share }
machine-draws-share = draws { $share }
machine-export-title = Export the machine’s curve
machine-file = machine-{ $game }.csv
machine-column-games = Games played
machine-column-recent = Recent games
machine-column-wins = Recent wins
machine-column-draws = Recent draws
machine-column-losses = Recent losses
machine-column-win-share = Wins (%)
machine-column-draw-share = Draws (%)

## Help

machine-help-title = How the machine learns
machine-help-cups =
    It has a cup for each number of { piece.many }, with one bead for each move. It draws a bead at random and plays it.
    When it loses, it throws away the last bead that it drew. At an empty cup it resigns, which is a loss.
    { machine-help-judge }
machine-help-rewards =
    It has a cup for each number of { piece.many }, with 6 beads for each move. It draws a bead at random and plays it.
    For each bead drawn, a win adds 3 of the same and a loss removes 1. An empty cup is refilled.
    { machine-help-judge }
machine-help-menace =
    It has a box for each position, with 4, 3, 2 or 1 beads for each move, fewer as the game goes on. It draws a bead at random and plays it.
    For each bead drawn, a win adds 3 of the same, a draw adds 1, and a loss removes 1. At an empty box it resigns. Only the first box is refilled.
    { machine-help-judge }
machine-help-judge = Nobody tells it the right moves. We only check: a cup or a box “plays well” once 9 of its beads in 10 are good moves. One that is lost anyway is not counted.
machine-help-credit = The cups are Marie Duflot-Kremer’s activity, the rewards follow Terra Numerica’s simulator, and the X-O boxes are Donald Michie’s MENACE, as Matthew Scroggs rebuilt it.
machine-set-aside = Another window has trained this machine too. The one that has played more games goes on. The other is kept as { $copy }
machine-lately-won = games won lately
machine-lately-not-lost = games won or drawn lately
machine-unused = Not used
machine-dead-end = One of its boxes is empty, so it resigns whenever a game gets there. If its losses go on, choose “Forget all” in the menu.
