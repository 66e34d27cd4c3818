# What a table of Nim is played with. Every message is given $pieces, so any of them can use these
# nouns, as in { piece.many }. Each language has the attributes that its grammar needs.

piece = { $pieces ->
        [matches] match
        [sticks] stick
        [tokens] token
        [track] number
       *[stones] stone
    }
    .many = { $pieces ->
            [matches] matches
            [sticks] sticks
            [tokens] tokens
            [track] numbers
           *[stones] stones
        }
    .title = { $pieces ->
            [matches] Matches
            [sticks] Sticks
            [tokens] Tokens
            [track] Numbers
           *[stones] Stones
        }

heap = { $pieces ->
        [stones] heap
       *[other] row
    }
    .many = { $pieces ->
            [stones] heaps
           *[other] rows
        }
    .title = { $pieces ->
            [stones] Heap
           *[other] Row
        }
    .titles = { $pieces ->
            [stones] Heaps
           *[other] Rows
        }

list-or = { $first } or { $last }
nim-rule-takes = { $takes } { piece.many } a move
take-one-of = Take { $takes } { piece.many }
take-only-left = Only { $stones ->
        [one] 1 { piece } is
       *[other] { $stones } { piece.many } are
    } left

## Race to 20, where the players count up

race-rule = Whoever says { $goal } wins
race-rule-takes = add { $takes } a move
race-played = { $who } adds { $count } and says { $said }.
race-move = { $said } (+{ $count })
race-count = The count is at { $said }.
race-said-goal = { $who ->
        [you] You said { $goal }.
       *[other] { $who } said { $goal }.
    }
race-add-one-of = Add { $takes }
race-type-how-much = Type how much to add: { $takes }
race-past-goal = The race stops at { $goal }
race-why-goal = Add { $count } and say { $said }: you win.
race-why = Add { $count } and say { $said }. Whatever the other player adds, you can then say { $next }.
race-why-lost = The next safe number, { $next }, is out of reach. Add { $count } and watch for a mistake.
race-deed-goal = Saying { $said } wins the race.
race-deed-winning = { $said } is a safe number: the other player cannot reach { $next }.
race-deed-losing = After { $said }, the other player can say { $next }, a safe number.
race-step-answers = { $who ->
        [you] You say { $said }, a safe number.
       *[other] { $who } says { $said }, a safe number.
    }
race-deed-leaves-goal = From { $said }, the other player can reach { $next }.
race-step-wins = { $who ->
        [you] You say { $said }, and win.
       *[other] { $who } says { $said }, and wins.
    }
race-step-if = { $who ->
        [you] You say { $tried }? { $other } says { $said }.
       *[other] { $other ->
                [you] { $who } says { $tried }? You say { $said }.
               *[other] { $who } says { $tried }? { $other } says { $said }.
            }
    }
race-and-so-on = The safe numbers are { $step } apart: { $numbers }.
race-coach = To win, say { $numbers }.
race-coach-title = Safe numbers
race-help-title = How to play Race to { $goal }
race-help-rules =
    Two players take turns to count up from 0.
    On your turn, add { $takes } to the last number said.
    Whoever says { $goal } wins.
    This table is for practice: it changes no score.
race-help-keys = Keyboard: type how much to add, then press Enter.
race-help-secret =
    Say { $before } and you have won: your opponent cannot reach { $goal }, and then you can.
    Whatever your opponent adds, you can add enough to make { $step } between you.
    So count back from { $goal }, { $step } at a time, to find the safe numbers.
    To win, say { $numbers }.
race-help-promise = If your opponent says a safe number, no move wins: add 1 and watch for a mistake.

## The tally, where no scores are kept

tally-spoken = Games won: { $first } { $first_wins }, { $second } { $second_wins }
tally-helped = With help, a game adds no win.

## The list of moves, on a table of one heap

moves-counted = { $pieces ->
        [track] said
       *[other] left
    }

## Show why

step-answers-briefly = { $who ->
        [you] You take { $taken }.
       *[other] { $who } takes { $taken }{ $heaps ->
                [one] , which leaves { $left }.
               *[other] .
            }
    }
new-rule = New rule! { $rule }.
