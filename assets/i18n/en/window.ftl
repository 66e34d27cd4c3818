# The window. Control names are interface: screen readers and scripts rely on them.

app-title = X-O & Nim
tab-xo = X-O
tab-nim = Nim
tab-scores = Scores
practice = Practice
undo = Undo
redo = Redo
review = Review
previous = Previous move
next = Next move
close-review = Back to the result
let-machine-move = Let it play
back = Back
dismiss = Dismiss
moves = Moves
moves-none = No move yet
moves-row = { $number }. { $who }: { $played }
with-shortcut = { $label } ({ $shortcut })
key-control = Ctrl
key-command = Cmd
key-shift = Shift
said-undone = Move undone.
said-redone = Move redone.

## Menus

menu = Menu
menu-help = How to play
menu-coach = Coach
menu-moves = List of moves
menu-players = Change players
menu-language = Language
menu-theme = Theme
theme-system = Auto
theme-light = Light
theme-dark = Dark
theme-contrast = Contrast
menu-motion = Animations
menu-zoom = Zoom { $percent }%
zoom-in = Zoom in
zoom-out = Zoom out
menu-full-screen = Full screen
table-grid = { $side } × { $side }
table-classic = Classic
table-marienbad = Marienbad
table-sticks = Sticks
table-tokens = Tokens
table-race = Race to 20
table-custom = Custom Nim
seat-person = Person

## X-O

xo-cell = Row { $row }, column { $column }: { $content }
xo-empty = empty
xo-wins-and-draws = { $wins } · { $draws ->
        [one] 1 draw
       *[other] { $draws } draws
    }

## Nim

nim-turn = Your turn, { $name }
nim-heap = { heap.title } { $heap }
nim-heap-slider = { $pieces ->
        [track] Heap { $heap }: { $stones } left to count
       *[other] Heap { $heap }: { $stones ->
            [one] 1 { piece }
           *[other] { $stones } { piece.many }
        }
    }
nim-heap-keys = { piece.title } to take. Down takes more, up takes fewer, Enter plays.
nim-heaps-left = { heap.titles }: { $heaps }.
nim-move = Move
nim-take = Take
nim-first-move = Touch a { piece }, then press Take. Or type 1-2: { heap } 1, 2 { piece.many }.
nim-card = last { $last } · best { $best }
nim-card-loading = reading the scores…
nim-card-unknown = scores unknown
nim-card-button = { $name }: { $detail }. Change players
score-saving = Saving…
nim-took-last = { $who ->
        [you] You took the last { piece }.
       *[other] { $who } took the last { piece }.
    }
nim-must-take-last = { $who ->
        [you] You are left with the last { piece }.
       *[other] { $who } is left with the last { piece }.
    }

## Dialogs

players-known = Last score { $last } · best score { $best }
players-new = First game: last score 0 · best score 0
players-suggestion = { $name }, as player { $number }
players-starter = Who starts
players-starts = Player { $number } starts
players-start = Start
about-easy = Plays at random
about-medium = Sees one move ahead
about-hard = Rarely makes a mistake
about-perfect = Never makes a mistake
custom-heaps = Heaps
custom-height = Stones in heap { $heap }
custom-most = Most per move
custom-no-most = any
custom-last-stone = The last stone
custom-loses = loses
custom-wins = wins
set-up-title = Set up a position
set-up-xo-turn = { $mark } to move.
set-up-xo-how = Each click on a cell changes it: X, O, empty.
set-up-clear = Empty the grid
set-up-less = One less: { $what }
set-up-more = One more: { $what }
set-up-copy = Copy
set-up-ask = Ask the coach
ask-abandon = Abandon this game?
ask-abandon-why = The game in progress will be lost. No score changes.
ask-abandon-yes = Abandon it
ask-keep-playing = Keep playing
ask-practice = Play for no score?
ask-practice-why = With help, this game becomes practice: it no longer counts for the scores.
ask-help-yes = { $help ->
        [hint] Show the hint
        [undo] Undo the move
        [coach] Turn the coach on
       *[seat] Change opponent
    }
ask-help-no = { $help ->
        [hint] No hint
        [undo] Keep the move
        [coach] No coach
       *[seat] Keep this opponent
    }
ask-practice-yes = Go on as practice
ask-substitute = Change players in mid-game?
ask-substitute-why = They can finish this game as practice, with no score, or start a new one.
ask-substitute-restart = Start a new one
ask-remove = Remove { $name }?
ask-remove-why = Their scores, puzzles, tallies and opponents beaten all go. “Undo” takes this back.
ask-remove-yes = Remove
ask-archive = Archive every player and start again?
ask-archive-why = Every player goes, with their scores, puzzles, tallies and opponents beaten, as for a new school year. “Bring back” undoes this.
ask-archive-yes = Archive
quit-saving = Saving…
quit-saving-why = The window will close by itself as soon as everything is on the disk.
ask-quit = Quit and lose a result?
ask-quit-why = A result could not be saved. If the window stays open, it will be saved as soon as the trouble is over.
ask-quit-yes = Quit anyway
ask-quit-no = Stay
rename-title = Rename { $name }
rename-field = New name
rename-why = Their scores and their stars stay theirs.
rename-merges = { $name } is here already: the two would become one player.
rename-yes = Rename

## Scores

scores-unit = Classic Nim, in moves: fewer is better
scores-top-row = { $rank }. { $name }, { $score }
scores-players = { $count ->
        [one] 1 player
       *[other] { $count } players
    }
scores-loading = Reading the scores…
scores-unread = The scores cannot be read for now.
scores-last = last
scores-best = best
scores-wins = wins
scores-row = { $name }: last score { $last }, best score { $best }, { $wins }
scores-remove = Remove { $name }
scores-archive = Archive and start again
scores-copy-path = Copy the file’s path
address-wrong = This link has a mistake
seat-title = Who is { $player }?
seat-choose = Choose who sits here…
ask-reset-tally = Count from zero again?
ask-reset-tally-why = The wins and draws between { $first } and { $second } on this table go for good.
ask-reset-tally-yes = Reset
