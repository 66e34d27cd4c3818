# The games, as both programs tell them.

language-name = English
computer = Computer
computer-subject = The computer
computer-at-level = Computer ({ $level })
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-perfect = Perfect
game-over = The game is over
practice-long = Practice game: no score changes.

## X-O

xo-player = Player { $mark }
xo-turn = Player { $mark } to move
xo-won = Player { $mark } wins!
xo-draw = Draw
xo-taken = Position { $row } { $column } is taken
xo-off-grid = That position is outside the grid
xo-move = row { $row }, column { $column }
xo-place = { $place ->
        [0] top left
        [1] top middle
        [2] top right
        [3] middle left
        [4] in the centre
        [5] middle right
        [6] bottom left
        [7] bottom middle
       *[8] bottom right
    }
xo-played-at = { $who } plays { $cell }.
xo-played = { $who } plays row { $row }, column { $column }.

## Nim

nim-player = Player { $number }
nim-won = { $name } wins!
nim-computer-won = The computer wins!
nim-rule-loses = Whoever takes the last { piece } loses
nim-rule-wins = Whoever takes the last { piece } wins
nim-rule-most = { $most ->
        [one] 1 { piece }
        [2] 1 or 2 { piece.many }
       *[other] 1 to { $most } { piece.many }
    } a move
nim-played-one-heap = { $who } takes { $count ->
        [one] 1 { piece }.
       *[other] { $count } { piece.many }.
    }
nim-stones-from = { $count ->
        [one] 1 { piece }
       *[other] { $count } { piece.many }
    }{ $heaps ->
        [one] {""}
       *[other] {" "}from { heap } { $heap }
    }
nim-listed = { $stones }, { $left } left
nim-stones-left = { $stones ->
        [one] 1 { piece } is left.
       *[other] { $stones } { piece.many } are left.
    }
take-form-one-heap = Type how many { piece.many } to take, such as 2
nim-played = { $who } takes { $count ->
        [one] 1 { piece }
       *[other] { $count } { piece.many }
    } from { heap } { $heap }.
take-form = Type the { heap }, a dash, then how many { piece.many }: 3-13
take-no-such-heap = { $heaps ->
        [one] No such { heap }: there is only { heap } 1
       *[other] No such { heap }: choose from 1 to { $heaps }
    }
take-empty-heap = That { heap } is empty
take-none = Take at least one { piece }
take-not-allowed = This table does not allow that take
take-heap-has-only = That { heap } has only { $stones ->
        [one] 1 { piece }
       *[other] { $stones } { piece.many }
    }
take-over-the-most = Take at most { $most ->
        [one] 1 { piece }
       *[other] { $most } { piece.many }
    } a move

## Names and scores

name-blank = Type a name
name-too-long = A name has at most 32 characters
name-control = This name holds a hidden control character: type it again
name-same = The two players need different names
score-moves = { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
score-lost = 0 (lost)
new-best = New personal best!
top-ten = Top 10
no-winner-yet = Nobody has won a game of Nim yet.
top-ten-invites = Win at Nim to be first!
score-saved = Score saved
score-not-saved = Score not saved yet

## Positions and tables that cannot be

table-heap-count = A table has 1 to 9 heaps.
table-heap-too-tall = A heap has at most 31 stones.
table-empty-heap = Each heap starts with at least one stone.
table-too-few-stones = A game needs at least two stones.
table-most = The most per move is a number from 1 to 31.
table-takes = The allowed takes are numbers from 1 to 9 that include 1, such as 1,3,4.
table-takes-one-heap = A set of allowed takes needs a table of one heap.
table-not-numbers = Heaps are whole numbers with commas between them, as in 5,8,13.
board-shape = A board is 3, 4 or 5 rows of as many cells, as in X--/-O-/---.
board-symbol = “{ $symbol }” is not X, O or -.
board-count = Impossible position: X moves first, so it has as many marks as O, or one more.
board-played-on = Impossible position: play went on after a line was made.
position-finished = This game is already over.
