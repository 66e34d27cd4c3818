# Find the trick. A number is winning or losing for whoever must play. On the race ([track]) pupils
# count up and think of whoever says a number, so it has other words: safe and risky.

## Choosing a table of one heap

one-heap-menu = Table
one-heap-sticks = Sticks (the last loses)
one-heap-other = Another table
one-heap-other-about = Choose its size and its rules
one-heap-size = { piece.title }
one-heap-last = The last { piece }

## The game

trick-players = Who plays: { $players }
trick-you-start = You start
trick-computer-starts = Computer starts
trick-two-people = Two players
trick-left = { $pieces ->
        [track] we are at { $number }
       *[other] { $number ->
            [one] 1 { piece } left
           *[other] { $number } { piece.many } left
        }
    }
trick-your-turn = Your turn: { $left }
trick-turn = { $who }: { $left }
trick-you-won = You win!
trick-computer-won = The computer wins
trick-you-played = { $pieces ->
        [track] You add { $count } and say { $number }.
       *[other] You take { $count } and leave { $number }.
    }
trick-played = { $pieces ->
        [track] { $who } adds { $count } and says { $number }.
       *[other] { $who } takes { $count } and leaves { $number }.
    }
trick-who-starts-matters = The computer makes no mistakes now. To beat it, you must also choose well who starts.

## The marks

trick-winning = { $pieces ->
        [track] safe
       *[other] winning
    }
trick-losing = { $pieces ->
        [track] risky
       *[other] losing
    }
trick-key-winning = { $pieces ->
        [track] safe: say it, and you can win
       *[other] winning if it is your turn
    }
trick-key-losing = { $pieces ->
        [track] risky: do not say it
       *[other] losing: leave it to your opponent!
    }
trick-key-wrong = your mark was wrong
trick-how = { $pieces ->
        [track] Tap a number: is it safe to say, or risky?
       *[other] Tap a number: does it win or lose for whoever must play?
    }
trick-cell-unmarked = { $number }: not marked
trick-cell-marked = { $number }: marked { $mark }
trick-cell-settled = { $number }: { $value }
trick-cell-settled-marked = { $number }: { $value }, you marked it { $mark }
trick-cell-current = The game is here
trick-clear = Clear my marks
trick-clear-title = Clear your marks?
trick-clear-why = Every number of this table goes back to “?”.

## The test

trick-test = Test my idea
trick-nothing-marked = First give your idea: tap a number once for { trick-winning }, twice for { trick-losing }.
trick-right-so-far = No mistake so far! { $unmarked ->
        [one] One number still has
       *[other] { $unmarked } numbers still have
    } a “?”: how does your idea go on?
trick-test-you-start = { $pieces ->
        [track] You say that whoever says { $number } loses. So the computer says { $number }: now beat it!
       *[other] You say that { $number } is winning. So you start from { $number }: now beat the computer!
    }
trick-test-computer-starts = { $pieces ->
        [track] You say that whoever says { $number } wins. So you have said { $number }: now beat the computer!
       *[other] You say that { $number } is losing. So the computer starts from { $number }: now beat it!
    }
trick-test-lost = By your idea, you should have won from { $number }. Was it your moves, or your idea?
trick-test-over-wins = { $pieces ->
        [track] You say that whoever says { $number } loses. So the computer says { $number }… and the race is over.
       *[other] You say that 0 is winning, so it is your turn at 0… The computer has just taken the last { piece }.
    }
trick-test-over-loses = You say that 0 is losing, so it is the computer’s turn at 0… You have just taken the last { piece }.
trick-test-over-one = You say that 1 is winning, so it is your turn at 1… You must take the last { piece }.
trick-all-right = Every mark is right!
trick-question = { $pieces ->
        [track] Now imagine a race to { $goal }. Is { $number } safe to say, or risky?
       *[other] Now imagine { $number } { piece.many }. Does that win or lose for whoever must play?
    }
trick-say-winning = { $pieces ->
        [track] Safe
       *[other] Winning
    }
trick-say-losing = { $pieces ->
        [track] Risky
       *[other] Losing
    }
trick-another = Another number
trick-answer-right = Yes, { $number } is { $value }!
trick-answer-wrong = No, { $number } is { $value }
trick-why-alike =
    { $repeats }
    { $pieces ->
        [track] From { $number }, { $left } are left to count, and { $sum }. So it is like { $alike } in the race to 20.
       *[other] { $sum }, so { $number } has the same remainder as { $alike }.
    }

## The reveal

trick-reveal = Reveal a step
trick-reveal-again = Start again
trick-leave = Back to the game
trick-step = { $number } is { $value }
trick-why-zero-loses = { $pieces ->
        [track] Start from the end: whoever says { $number } has won.
       *[other] Your turn, and nothing is left: the other player took the last { piece }, and has won.
    }
trick-why-zero-wins = Your turn, and nothing is left: the other player took the last { piece }, and has lost.
trick-why-one = Your turn, and only one { piece } is left: you must take it, and you lose.
trick-why-way = { $pieces ->
        [track] If you say it, the other player adds { $count } and says { $to }, a safe number.
       *[other] Take { $count }: you leave { $to }, a losing number for the other player.
    }
trick-why-no-way = { $pieces ->
        [track] If you say it, the other player can only say { $to }: { $moves ->
            [one] a risky number.
           *[other] risky numbers.
        }
       *[other] You can only leave { $to }: { $moves ->
            [one] a winning number
           *[other] all winning numbers
        } for the other player.
    }
trick-range = a number from { $first } to { $last }
trick-unlike-mark = { $why } You thought { $number } was { $mark }.
trick-folded = What do you notice?
trick-too-short = It takes a longer row to see the pattern repeat.
trick-conclusion = { $pieces ->
        [track] To win, say { $numbers }.
       *[other] To win, leave the other player a losing number: { $numbers }.
    }

## Help

help-trick =
    Play a few games. The computer gets better each time you beat it.
    Tap a number to mark your guess: once for { trick-winning }, twice for { trick-losing }, for { $pieces ->
        [track] whoever says it
       *[other] whoever must play
    }.
    Press “Test my idea”. You then play from your mark furthest from the end, and the computer makes no mistake.
help-trick-keys = Keyboard: a digit plays that move. On the numbers, the arrows move and Space marks.
help-trick-secret =
    Start from the end of the game, where you know who has won, and go back one number at a time.
    { $pieces ->
        [track] A number is risky if the other player can then say a safe number. If they cannot, it is safe.
       *[other] A number is winning if one move leads to a losing number. If no move does, it is losing.
    }
help-trick-promise = “Reveal a step” does this with you, and keeps your marks.
trick-test-won = Your idea held from { $number }! Test it again to go further.
trick-rule = There is the trick!
trick-look-at-columns = Look down each column. Can you say the rule?
trick-multiples = To win, { $pieces ->
        [track] say
       *[other] leave
    } a multiple of { $bundle }{ $over ->
        [0] {""}
       *[other] , plus { $over }
    }: { $numbers }.
trick-reveal-back = Step back
trick-reveal-rule = Show the rule
trick-first-game = There is a trick. Find it, and win twice in a row!
trick-show-strip = Show the numbers
trick-lucky = That was luck: the computer missed a win. Look for the trick!
trick-once-more = Not one mistake! Do it once more to pass.
trick-aim = Wins in a row with no mistake: { $won } of { $needed }
trick-cell-next = the next to be revealed
