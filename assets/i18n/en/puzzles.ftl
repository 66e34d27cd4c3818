# Puzzles: each chapter's idea, what a puzzle asks, and what is said of a move.

idea-xo-win = Look for a line that lacks only one of your marks: across, down or diagonal. Complete it, even if your opponent has a threat too.
idea-xo-block = A line that lacks only one mark is a threat. Before you play, look for your opponent’s threat, and take its empty cell.
idea-xo-fork = Find a cell that makes two threats at once. Your opponent can block only one, and you win with the other.
idea-xo-defend = Look for where your opponent could make two threats at once. Spoil that trap, or make a threat that forces them to play elsewhere.
idea-xo-big = Each threat forces your opponent to block. Use that to place your marks, until one of them makes two threats at once.
idea-nim-one-heap = Make bundles of one more than a move may take: bundles of 4 if you may take 3. Leave only whole bundles, plus one stone if the last stone loses.
idea-nim-two-heaps = Make the two heaps equal. Then copy each of your opponent’s moves in the other heap: the last stone will be yours.
idea-nim-pairs = Split each heap into groups of 8, 4, 2 and 1, largest first. Play so that every group has a partner of its size in another heap.
idea-nim-ending = When the last stone loses and only one heap has more than one stone, forget the pairs. Leave an odd number of lone stones.

task-win-at-once = { $who } to play: win in one move.
task-block = { $who } to play: stop { $other } from winning.
task-win = { $who } to play: find a winning move.
task-defend = { $who } to play: find a move that does not lose.
task-nim = Your turn: find a winning move.
