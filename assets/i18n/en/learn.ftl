# The Learn panel: its first page, and who has solved what.

tab-learn = Learn
learn-title = Learn to win
learn-back = Back
learn-who = Who is learning?
learn-player = Player: { $name }
learn-puzzles = Puzzles
learn-solved = { $solved } of { $all } solved
learn-trick = Find the trick
learn-trick-about = Play, guess, check
help-learn =
    Puzzles: find the right move. Each chapter has one idea, and none is locked.
    Find the trick: play on one row, guess which numbers win, then test your idea.
    Nothing here changes a score or a game in progress.
help-learn-keys = Keyboard: Tab moves, Enter chooses, Escape goes back.

chapter-xo-win = Complete a line
chapter-xo-block = Block a line
chapter-xo-fork = Make two threats
chapter-xo-defend = See the trap coming
chapter-xo-big = Win on a big grid
chapter-nim-one-heap = One heap
chapter-nim-two-heaps = Two heaps
chapter-nim-pairs = Pair the groups
chapter-nim-ending = The ending
