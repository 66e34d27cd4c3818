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
line-falling = the falling diagonal
line-rising = the rising diagonal

why-completes = Complete { $line } and win.
why-blocks = Block { $line }.
why-two-threats = Make two threats at once: { $other } can block only one.
why-threat-then-fork = Threaten { $line }. { $other } must block, and { $within ->
        [one] your next move makes two threats at once.
       *[other] cannot stop you making two threats at once within { $within } moves.
    }
why-fork-follows = Whatever { $other } answers here, you make two threats at once { $within ->
        [one] with your next move.
       *[other] within { $within } moves.
    }
why-stops-fork = { $other } was about to make two threats at once. After this move, no cell allows that.
why-safe-threat = Threaten { $line }: { $other } must block, and that block does not make two threats.
why-harmless-threat = Threaten { $line }: { $other } must block, and that block threatens nothing.
why-most-lines = This cell is on { $lines ->
        [one] a line
       *[other] { $lines } lines
    } that can still be won. No other is on more.
why-closes = Close { $line }, drawn in blue, so that { $other } cannot use it to attack.
why-builds = Add to { $line }, drawn in blue: it gives you a threat to fight back with.
why-nothing-at-stake = No line through this cell can be won any more, so it risks nothing.
why-holds-out = This game is lost against perfect play. This move holds out the longest: watch for a mistake.
why-take = Take { $taken }: then { $shape }.

why-nim-lost = Against perfect play this game is lost. Take { $taken } and watch for a mistake.
nim-taken = { $heaps ->
        [one] { $count }
       *[other] { $count } from { heap } { $heap }
    }
shape-empty-won = the last { piece } is taken, which wins
shape-empty-lost = the last { piece } is taken, which loses
shape-last-stone = only the last { piece } is left
shape-win-in-one = one more move can win
shape-only-bundles = only bundles of { $bundle } are left
shape-over = { $over ->
        [0] no { piece } is left over
        [one] 1 { piece } is left over
       *[other] { $over } { piece.many } are left over
    }
shape-odd-singles = { $singles ->
        [one] one { piece } is left
       *[other] { $singles } lone { piece.many } are left, an odd number
    }
shape-even-singles = { $singles ->
        [0] no { piece } is left over
       *[other] { $singles } lone { piece.many } are left, an even number
    }
shape-equal-heaps = the { $pieces ->
        [stones] heaps
       *[other] rows
    } { $pairs ->
        [one] are equal
       *[other] make equal pairs
    }, { $stops ->
        [0] so copying each move wins
       *[1] and copying works until one big { heap } is left
    }
shape-paired = each size has an even number of groups
shape-unpaired = the number of groups of { $groups } is odd
shape-bundles-aside = apart from the bundles of { $bundle }, { $clause }
deed-leaves = After it, { $shape }.
deed-completes = { $who ->
        [you] You complete { $line } and win.
       *[other] { $who } completes { $line } and wins.
    }
deed-misses-win = { $who ->
        [you] You could have completed { $line }.
       *[other] { $who } could have completed { $line }, and plays elsewhere.
    }
deed-leaves-threat = { $who ->
        [you] You do not block { $line }.
       *[other] { $who } does not block { $line }.
    }
deed-blocks-only-one = { $who ->
        [you] You block one threat, but { $other } still has { $line }.
       *[other] { $other ->
                [you] { $who } blocks one threat, but you still have { $line }.
               *[other] { $who } blocks one threat, but { $other } still has { $line }.
            }
    }
deed-two-threats = { $who ->
        [you] You make two threats at once.
       *[other] { $who } makes two threats at once.
    }
deed-blocks-two-threats = { $who ->
        [you] You block, and make two threats at once.
       *[other] { $who } blocks, and makes two threats at once.
    }
deed-threatens = { $who ->
        [you] You threaten { $line }.
       *[other] { $who } threatens { $line }.
    }
deed-blocks-threatens = { $who ->
        [you] You block, and threaten { $line }.
       *[other] { $who } blocks, and threatens { $line }.
    }
deed-blocks = { $who ->
        [you] You must block { $line }.
       *[other] { $who } must block { $line }.
    }
deed-stops-fork = { $who ->
        [you] You keep { $other } from making two threats.
       *[other] { $other ->
                [you] { $who } keeps you from making two threats.
               *[other] { $who } keeps { $other } from making two threats with the next move.
            }
    }
deed-builds = { $who ->
        [you] You add to { $lines ->
                [one] one line
               *[other] { $lines } lines
            } that you can still complete.
       *[other] { $who } adds to { $lines ->
                [one] one line
               *[other] { $lines } lines
            } that { $who } can still complete.
    }
deed-closes = { $who ->
        [you] You close { $lines ->
                [one] one
               *[other] { $lines }
            } of { $other }’s lines.
       *[other] { $other ->
                [you] { $who } closes { $lines ->
                        [one] one
                       *[other] { $lines }
                    } of your lines.
               *[other] { $who } closes { $lines ->
                        [one] a line
                       *[other] { $lines } lines
                    } that { $other } could have completed.
            }
    }
deed-idle = { $who ->
        [you] You fill a cell where no line can be won.
       *[other] { $who } fills a cell where no line can be won.
    }
step-prepares = { $who ->
        [you] You make no threat yet, but prepare two at once.
       *[other] { $who } makes no threat yet, but prepares two at once.
    }
step-resists = { $who ->
        [you] You defend for as long as possible.
       *[other] { $who } defends for as long as possible.
    }
step-forced-blocks = { $who ->
        [you] { $threats ->
                [one] You threaten, and { $other } must block.
               *[other] You make { $threats } threats in a row, and { $other } must block each.
            }
       *[other] { $other ->
                [you] { $threats ->
                        [one] { $who } threatens, and you must block.
                       *[other] { $who } makes { $threats } threats in a row, and you must block each.
                    }
               *[other] { $threats ->
                        [one] { $who } threatens, and { $other } must block.
                       *[other] { $who } makes { $threats } threats in a row, and { $other } must block each.
                    }
            }
    }
step-win-instead = { $who ->
        [you] Instead, you could have won { $moves ->
                [one] at once.
               *[other] in { $moves } moves.
            }
       *[other] Instead, { $who } could have won { $moves ->
                [one] at once.
               *[other] in { $moves } moves.
            }
    }
step-only-one = { $who ->
        [you] You can block only one of the two. { $other } wins with the other.
       *[other] { $other ->
                [you] { $who } can block only one of the two. You win with the other.
               *[other] { $who } can block only one of the two. { $other } wins with the other.
            }
    }
step-cell = Step { $number }: { $who }
step-tries = { $who ->
        [you] You take { $taken }?
       *[other] { $who } takes { $taken }?
    }
step-answers = { $who ->
        [you] You take { $taken }: { $shape }.
       *[other] { $who } takes { $taken }: { $shape }.
    }
step-leaves-last = { $who ->
        [you] You take { $taken }. { $other } must then take the last { piece }, and loses.
       *[other] { $other ->
                [you] { $who } takes { $taken }. You must then take the last { piece }, and lose.
               *[other] { $who } takes { $taken }. { $other } must then take the last { piece }, and loses.
            }
    }
step-and-so-on = { $moves ->
        [one] The only move left has its answer too.
       *[other] Each of the { $moves } possible moves has such an answer, down to the last { piece }.
    }
step-took-last = This move took the last { piece }, and whoever takes it loses.
list-and = { $first } and { $last }
list-comma-of = { $first }, { $next }
list-and-of = { $first } and { $last }

value-win = winning
value-draw = drawing
value-loss = losing
legend = Key:
legend-value = { $value ->
        [win] winning move
        [draw] drawing move
       *[loss] losing move
    }
coach-forecast = { $who ->
        [you] You win in { $moves ->
                [one] 1 move.
               *[other] { $moves } moves at most.
            }
       *[other] { $who } wins in { $moves ->
                [one] 1 move.
               *[other] { $moves } moves at most.
            }
    }
coach-forecast-draw = With no mistake, it ends in a draw.
coach-winning-take = { $pieces ->
        [track] Winning: add { $count }
       *[other] Winning: take { $count }
    }
coach-no-winning-take = { $pieces ->
        [track] No safe number within reach
       *[other] No winning move in this { heap }
    }
coach-bundles = Set the bundles of { $bundle } aside, then { $aim }.
coach-one-heap = To win, leave only bundles of { $bundle }{ $goal ->
        [0] .
       *[1] , and one { piece } more.
    }
coach-division = { $stones } = { $bundles } × { $bundle } + { $over }
coach-division-told = { $bundles ->
        [one] 1 bundle
       *[other] { $bundles } bundles
    } of { $bundle }, { $over } over
coach-here = Here { $shape }.
coach-verdict = { $who } has { $moves ->
        [0] no winning move.
        [one] 1 winning move.
       *[other] { $moves } winning moves.
    }
coach-now = As it stands
coach-after = After this move
menu-binary = Write it in binary
binary-row = { heap.title } { $heap }: { $sum }, in binary { $digits }
binary-totals = Total: even or odd?
binary-totals-spoken = Totals of the columns of 16, 8, 4, 2 and 1: { $totals }
coach-heap-row = { heap.title } { $heap }: { $groups }

review-step = Move { $number } of { $total }
review-thinking = Working it out…
review-clean = Nobody made a mistake in this game.
review-move-of = { $who ->
        [you] You: { $move }
       *[other] { $who }: { $move }
    }
review-better-move = Better: { $move }
review-instead-of = Instead of: { $move }
review-win-to-loss = This move turns a won game into a lost one.
review-draw-to-loss = This move loses a game that could have been drawn.
review-win-to-draw = This move throws away a win.
review-ask-why = Press Show why to see how.
review-lost-from-start = { $who ->
        [you] You had nothing better: against perfect play, this game was lost from the start.
       *[other] { $who } had nothing better: against perfect play, this game was lost from the start. There is nothing to try again.
    }
review-why-loses = Why this move loses
review-why-missed = The win that was there
review-why-start = Lost from the start
review-better-heading = A better move
review-back-to-moves = Back to the moves
review-invites-you = Want to see why you lost? Press Review.
review-invites = { $who }, press Review to see why you lost.
show-why = Show why
show-better = Show a better move
try-asks = Your turn again: find a move that { $had ->
        [win] wins.
       *[draw] saves the game.
    }
try-holds = { $had ->
        [win] Yes, that move wins! Now finish the game.
       *[draw] Yes, that move holds! Play on.
    }
try-fails = { $had ->
        [win] That move does not win either.
       *[draw] That move loses too.
    } Undo it and look for another.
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
    If you can complete a line, do it.
    If your opponent threatens a line, block it.
    If a cell gives you two threats at once, take it.
    If your opponent could make two threats at once, make a threat whose block does not give them two. If you can’t, take the cell where they would.
    Take the centre. If it is taken, take a corner; if they all are, any cell.
help-xo-promise = Each turn, follow the first rule that applies. On 3 × 3 you will never lose. On the larger grids, look for two threats too.
help-xo-keys = Keyboard: arrows, then Enter or Space. On 3 × 3, also 1 to 9, as on a number pad.
help-nim-title = How to play Nim
help-nim-rules =
    Two players take turns at { $heaps ->
        [one] a { heap }
       *[other] { heap.many }
    } of { piece.many }.
    On your turn, take one or more { piece.many } from { $heaps ->
        [one] the { heap }
       *[other] a single { heap }
    }.
    { $pieces ->
        [stones] Click a { piece }, drag a slider or type { $heaps ->
            [one] how many
           *[other] 1-2 ({ heap } 1, 2 { piece.many })
        }, then press Take.
       *[other] Click the { piece.many } to choose how many, then press Take.
    }
    { $rule }.
    { $scored ->
        [0] This table is for practice: it changes no score.
       *[1] The winner scores the moves they made: fewer is better.
    }
help-one-heap-secret =
    Make bundles of { $bundle }: one { piece } more than a move may take.
    Whatever your opponent takes, you can take enough to make { $bundle } between you.
    So a whole bundle goes in each round.
    To win, always leave a multiple of { $bundle }{ $goal ->
        [0] .
       *[1] , plus one { piece }.
    }
help-take-all = Take the whole heap: you get the last stone.
help-take-all-but-one = Take all the stones but one: your opponent must take the last.
help-set-bundles-aside = A move takes at most { $most }, so first set aside the bundles of { $bundle } in each heap. Count only what is over.
help-nim-groups =
    Split each { heap } into groups of { $sizes }, largest first: { $example } is { $groups }.
    Leave an even number of groups of each size, so that they all go in pairs.
    To find the move, take a { heap } that has the largest odd size, and leave in it just the groups that make every size even.
help-nim-last-wins = Keep this up to the end: the last { piece } will be yours.
help-nim-last-loses = The rule flips when one { heap } alone has more than one { piece }{ $bundles ->
        [0] :
       *[1] {" "}to count:
    } from then on, leave an odd number of lone { piece.many }.
help-nim-promise = If your opponent leaves you what you meant to leave them, no move wins: take one { piece } and watch for a mistake.
help-nim-keys = { $pieces ->
        [stones] Keyboard: { $heaps ->
            [one] ↓ takes more
           *[other] ← and → choose the heap, ↓ takes more
        }, ↑ takes fewer, Enter plays.
        [matches] Keyboard: type 3-2 (row 3, 2 matches), then press Enter.
       *[other] Keyboard: type how many, then press Enter.
    }
step-more = And then?
groups-introduction = Split each { heap } into groups of 16, 8, 4, 2 and 1, largest first: { $sum }.
coach-aim = To win, { $aim }.
aim-odd-singles = leave only lone { piece.many }, an odd number of them
aim-even-singles = leave an even number of lone { piece.many }
aim-take-all = take all that is left
aim-equal = leave as many in each of the two { heap.many }
aim-paired = leave an even number of groups of each size
