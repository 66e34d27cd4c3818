# The Learn panel: its first page, and who has solved what.

tab-learn = Learn
learn-title = Learn to win
learn-back = Back
learn-player = Player: { $name }
learn-puzzles = Puzzles
learn-solved = { $solved } of { $all } puzzles
learn-trick = Find the trick
learn-class = Who has solved what
class-total = Solved
class-file = puzzles.csv
help-learn =
    Continue leads to your next step. You can also open any step: none is locked.
    A chapter is passed with 10 stars. New puzzles win back the missing ones.
    The machine learns Nim or X-O from its own games.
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
hand-in = Hand in
hand-in-title = Your code
hand-in-how = Give this code to your teacher, with your name. You can go on, and hand in another later.
copy = Copy
copied = Copied.
someone-else = Someone else
