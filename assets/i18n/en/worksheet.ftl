# Worksheets: saving one, then what is printed on it.

worksheet-open = Worksheet…
worksheet-save = Save the worksheet
worksheet-file = worksheet
worksheet-saved = Worksheet saved
worksheet-opened = The worksheet is saved, and ready to print.
worksheet-where = No program here could open it. To print it, open this file in a PDF reader: { $path }
worksheet-failed = The worksheet was not saved

sheet-title = X-O & Nim: { $chapter }
sheet-source = X-O & Nim · Puzzles
sheet-source-seeded = X-O & Nim · Puzzles · Set { $seed }
sheet-name = Name:
sheet-answers = Answers: { $chapter }

## X-O. A cell is named by its column and its row: B3.

sheet-how-xo = In each grid, draw the best move for the player whose turn it is.
sheet-key-xo = Each black cell is a right move: one is enough. To threaten a cell is to be able to win by playing there.
sheet-xo-plays = { $who } plays { $cells }
sheet-completes = { $who } completes the line from { $from } to { $to }, and wins at once.
sheet-blocks = { $other } needs only { $cell } to complete the line from { $from } to { $to }. Any other move lets { $other } win.
sheet-forks = { $cell } threatens { $gaps }.
sheet-played = { $who } on { $cell }
sheet-leads = { $cell } forces a block: { $moves }, which threatens { $gaps }.
sheet-prepares = { $cell } sets a trap. Example: { $moves }, which threatens { $gaps }.
sheet-only-one = { $other } can block only one threat.
sheet-slow = { $who } also wins with { $cells }, but more slowly.
sheet-trap = The trap: { $other } wants to play { $cells }, to make two threats.
sheet-stops = After { $cells }, no cell gives them two.
sheet-distracts = With { $cells }, { $who } threatens first: { $other } must block, and that block does not make two threats.

## Nim. A heap is named by a letter.

sheet-how-nim = { $heaps ->
        [one] Read each rule. Cross out what you take to be sure of winning, then write how many.
       *[other] It is your turn. Cross out the stones that you take, from one heap only, then write your move.
    }
sheet-key-nim = The crosses are { $heaps ->
        [one] what
       *[other] the stones
    } to take. Each number says how many are left. One right move is enough.
sheet-last-wins = The last { $pieces ->
        [stones] stone
       *[other] { piece }
    } wins
sheet-last-loses = The last { $pieces ->
        [stones] stone
       *[other] { piece }
    } loses
sheet-most = { $most ->
        [2] Take 1 or 2
       *[other] Take 1 to { $most }
    }
sheet-any = Take as many as you like
sheet-i-take = I take
sheet-from-heap = from heap
sheet-count-from = { $count } from { $heap }
sheet-take = Take { $takes }
sheet-bundles = You leave { $left } = { $bundles } × { $bundle }{ $goal ->
        [0] .
       *[1]  + 1.
    } Then, whatever the other player takes, take enough to make { $bundle } between you. { $goal ->
        [0] The last { piece } will be yours.
       *[1] They will be left with the last { piece }.
    }
sheet-equal = Both heaps then have { $left }. Whatever the other player takes from one, take the same from the other. The last stone will be yours.
sheet-paired = An even number of each size.
sheet-must-break = The other player must break a pair.
sheet-heap-groups = Heap { $heap }: { $groups }
sheet-each-paired = Each way, each size has an even number of groups.
sheet-singles = You leave { $singles } lone stones, an odd number. Each of you can now take only one at a time, so the other player takes the last.
quiz-title = X-O & Nim: test
quiz-version = Test { $version }
quiz-key = Key to test { $version }: { $chapter }
quiz-ask-nim = You want to be sure of winning. Do you want to start?
quiz-ask-win = { $who } to play. Can { $who } be sure of winning?
quiz-ask-hold = { $who } to play. Can { $who } be sure not to lose?
quiz-yes-xo = Yes, in cell
quiz-yes-nim = Yes, and I take
quiz-yes = Yes. { $moves }
quiz-no = No
quiz-because = Because
quiz-lost-nim = Here { $shape }. Whatever the starter takes, the other player has a winning answer.
quiz-lost-xo = { $threats ->
        [0] Whatever is played, { $other } goes on to make two threats at once.
        [one] The threat must be blocked, and { $other } then goes on to make two at once.
       *[other] { $other } has two threats at once, and only one can be blocked.
    }
strip-how = Put a token on each circle, and take them from 20 downwards. Then mark each number, for whoever must play: ring W if it is winning, L if it is losing.
strip-marks = W   /   L
strip-rule = Our rule:
# No heap on a sheet has a group of 16.
sheet-idea-pairs = Split each heap into groups of 8, 4, 2 and 1, largest first. Leave an even number of groups of each size: 0, 2 or 4.
quiz-after-the-move = The heaps after this move are: { $heaps }.
