# Puzzles: each chapter's idea, what a puzzle asks, and what is said of a move.

idea-xo-win = Look for a line that lacks only one of your marks: across, down or diagonal. Complete it, even if your opponent has a threat too.
idea-xo-block = A line that lacks only one mark is a threat. Before you play, look for your opponent’s threat, and take its empty cell.
idea-xo-fork = Find a cell that makes two threats at once. Your opponent can block only one, and you win with the other.
idea-xo-defend = Look for where your opponent could make two threats at once. Spoil that trap, or make a threat that forces them to play elsewhere.
idea-xo-big = Here too, you win by making two threats at once. If it is too soon, prepare them with a single threat, which your opponent must block.
idea-nim-one-heap = If a move takes up to 3 { piece.many }, make bundles of 4: the most, plus 1. Leave only whole bundles. If the last { piece } loses, leave one extra.
idea-nim-two-heaps = Make the two heaps equal. Then copy each of your opponent’s moves in the other heap: the last stone will be yours.
idea-nim-pairs = Split each heap into groups of 16, 8, 4, 2 and 1, largest first. Find the largest size that is there an odd number of times. Take from a heap that has it, and leave an even number of groups of each size.
idea-nim-ending = When the last stone loses and only one heap has more than one stone, forget the pairs. Leave an odd number of lone stones.

task-win-at-once = { $who ->
        [you] Your turn: win in one move.
       *[other] { $who } to play: win in one move.
    }
task-block = { $who ->
        [you] Your turn: stop { $other } from winning.
       *[other] { $who } to play: stop { $other } from winning.
    }
task-win = { $who ->
        [you] Your turn: find a winning move.
       *[other] { $who } to play: find a winning move.
    }
task-defend = { $who ->
        [you] Your turn: find a move that does not lose.
       *[other] { $who } to play: find a move that does not lose.
    }
task-nim = Your turn: find a winning move.

puzzle-idea = The idea
puzzle-example = For example:
puzzle-most = A move takes { $most ->
        [2] 1 or 2
       *[other] 1 to { $most }
    } { piece.many }.
puzzle-any-number = A move takes any number of stones from one heap.
puzzle-take-fewer = One stone fewer
puzzle-take-more = One stone more
puzzle-start = Your turn
puzzle-number = Puzzle { $number }
puzzle-number-solved = Puzzle { $number }, solved
puzzle-extra = Extra puzzle { $number }
puzzle-new = New puzzle
puzzle-next = Next
puzzle-show-move = Show the move
puzzle-preparing = Making the puzzles…
puzzle-how-to-take = Tap a stone to choose it and those above it, then press Take.
puzzle-right = Right move!
puzzle-finish = You can win: finish the game.
puzzle-solved = Solved!
puzzle-loses = This move loses
puzzle-misses-win = The win slips away
puzzle-only-a-draw = If nobody slips now, it is only a draw.
puzzle-if-you-take = If you take { $tried }, it takes { $answer }.
puzzle-always-answers = It has an answer to every move, and wins.

look-at-line = Look at { $line }, drawn in blue.
look-at-heap = Look at heap { $heap }. How many should you leave there?
look-at-groups = Find the largest size with an odd number of groups. Heap { $heap } has one: rebuild it, so that every size is even.
look-at-bundles = Look at the bundles of { $bundle }: are any { piece.many } left over? And do you want the last { piece }?
look-at-last-stone = Look at the rule: who should take the last { piece }?
play-cell = Play { $cell }.

right-completes = You complete { $line }.
right-blocks = You block { $line }.
right-two-threats = You make two threats at once: { $other } can block only one.
right-fork-follows = Whatever { $other } answers, you can make two threats at once { $within ->
        [one] with your next move.
       *[other] within { $within } moves.
    }
right-safe-threat = You threaten { $line }: { $other } must block, and that block does not make two threats.
right-stops-fork = { $other } was about to make two threats at once. Now no cell allows that.
right-holds = { $deed } { $other } has no sure way to win.
right-leaves = After your move, { $shape }.

help-puzzles =
    Find the right move, and play it on the board.
    If it wins, finish the game against Owl.
    If it is wrong, you see what happens, and you try again.
    The 12 puzzles of a chapter are the same for everyone. The + gives new ones.
help-puzzles-keys = Keyboard: the arrows choose a move, Enter plays it, Escape goes back.
puzzle-new-rule = Careful: the rule has changed!
puzzle-first-try = At the first try: a star!
puzzle-understood = You have understood this chapter!
puzzle-run = In a row at the first try: { $run } of { $needed }.
puzzle-number-first = Puzzle { $number }, solved at the first try
puzzle-lost = You lost this game
puzzle-lost-why = One of your moves was not the right one. Which?
puzzle-aim = Aim: { $stars } stars
