# Hints, the coach, the review and “How to play”.

line-row = { $at ->
        [first] the top row
        [middle] the middle row
        [last] the bottom row
       *[other] row { $number }
    }
line-column = { $at ->
        [first] the left column
        [middle] the middle column
        [last] the right column
       *[other] column { $number }
    }
line-diagonal = the diagonal

why-completes = Complete { $line } and win.
why-blocks = Block { $line }.
why-two-threats = This makes two threats at once, and only one can be blocked.
why-forces-win = This threatens { $line }: the block is forced, and you still have a way to win.
why-prepares-win = This prepares more threats than your opponent can stop.
why-stops-two-threats = Your opponent could make two threats at once here. Taking the cell stops that.
why-threatens = This threatens { $line }, so your opponent has to block.
why-holds-draw = Nobody can force a win. This cell makes sure of a draw at least.
why-xo-lost = Against perfect play this game is lost. Try this cell and watch for a mistake.

why-takes-last = Take { $count } from heap { $heap }: you get the last stone, and win.
why-leaves-last = Take { $count } from heap { $heap }: your opponent is left with the last stone.
why-only-bundles = Take { $count } from heap { $heap }: only bundles of { $bundle } are left. Answer each move in the same heap, so that the two add up to { $bundle }.
why-odd-singles = Take { $count } from heap { $heap }: that leaves { $singles } heaps of one stone. It is an odd number, so the last is your opponent’s.
why-bundles-and-singles = Take { $count } from heap { $heap }: apart from the bundles of { $bundle }, that leaves { $singles ->
        [one] one stone, and it will be your opponent’s.
       *[other] { $singles } lone stones, and the last will be your opponent’s.
    }
why-paired = Take { $count } from heap { $heap }: every group of { $groups } then has a partner.
why-bundles-and-paired = Take { $count } from heap { $heap }: apart from the bundles of { $bundle }, every group of { $groups } then has a partner.
why-nim-lost = Against perfect play this game is lost. Take { $count } from heap { $heap } and watch for a mistake.
list-and = { $first } and { $last }

value-win = winning
value-draw = drawing
value-loss = losing
coach-winning-take = Winning: take { $count }
coach-no-winning-take = No winning move in this heap
coach-bundles = First set aside the bundles of { $bundle }.
coach-one-heap = Make bundles of { $bundle }. To win, leave { $goal ->
        [0] nothing
       *[1] exactly one stone
    } over. Here { $over ->
        [0] none is
        [one] 1 is
       *[other] { $over } are
    } over.
coach-division = { $stones } = { $bundles } × { $bundle } + { $over }
coach-division-told = { $bundles ->
        [one] 1 bundle
       *[other] { $bundles } bundles
    } of { $bundle }, { $over } over
coach-paired = Every group has a partner.
coach-unpaired = No partner for { $count ->
        [one] a group
       *[other] groups
    } of { $groups }: to win, pair them all.
coach-ending = No heap has more than one stone to count, so the rule flips: leave an odd number of lone stones. Here { $singles ->
        [one] there is 1
       *[other] there are { $singles }
    }.
coach-verdict = { $who } { $value ->
        [win] has a winning move.
       *[loss] has no winning move.
    }
coach-ending-near = Careful, the rule flips at the end: leave an odd number of lone stones.
coach-now = As it stands
coach-after = After { $take }
coach-heap-row = Heap { $heap }: { $groups }

review-step = Move { $number } of { $total }
review-thinking = Working out each move…
review-wins = This move wins the game.
review-sound = This move gave nothing away.
review-clean = Nobody gave anything away in this game.
review-threw-win = This move threw away a win.
review-threw-draw = This move threw away a draw.
review-better = { $verdict } Better: { $move }. { $why }
review-mistake = mistake

help-secret = Show the secret
help-secret-title = The secret
help-rules = Show the rules
help-xo-title = How to play X-O
help-xo-rules =
    Two players take turns, and X goes first.
    Click an empty cell to draw your mark in it.
    Three in a row wins: across, down or diagonally.
    On 4 × 4 and 5 × 5 it takes four in a row.
    A full grid with no line is a draw.
help-xo-secret =
    Win if you can. If you can’t, block your opponent’s line.
    Then look for a cell that makes two threats at once: only one can be blocked.
    Prefer the cells that are on the most lines, starting with the centre.
    On 3 × 3, if X takes the centre, answer in a corner. If X takes a corner, take the centre.
    When nobody makes a mistake, the game is always a draw.
help-xo-keys = Keyboard: arrows, then Enter or Space. On 3 × 3, also 1 to 9, as on a number pad.
help-nim-title = How to play Nim
help-nim-rules =
    Two players take turns at { $heaps ->
        [one] a heap
       *[other] heaps
    } of stones.
    On your turn, take one or more stones from { $heaps ->
        [one] the heap
       *[other] a single heap
    }.
    Click a stone, drag a slider or type 1-2 (heap 1, 2 stones), then press Take.
    { $rule }.
    { $scored ->
        [0] This table is for practice: it changes no score.
       *[1] The winner scores the moves they made: fewer is better.
    }
help-one-heap-secret =
    Make bundles of { $bundle }: one stone more than a move may take.
    Whatever your opponent takes, you can take enough to make { $bundle } between you.
    So a whole bundle goes in each round.
    To win, always leave a multiple of { $bundle }{ $goal ->
        [0] .
       *[1] , plus one stone.
    }
    If it is already so on your turn, take one stone and watch for a mistake.
help-nim-secret =
    Split each heap into groups of 16, 8, 4, 2 and 1, largest first: 13 is 8, 4 and 1.
    Play so that every group has a partner of its size in another heap.
    Your opponent has to break a pair, and you can always pair them up again.
    If the last stone loses, the end flips: when only lone stones will be left, leave an odd number.
    With at most 3 a move, first set aside bundles of 4, and count only what is over.
help-nim-keys = Keyboard: ← and → choose the heap, ↓ takes more, ↑ takes fewer, Enter plays.
