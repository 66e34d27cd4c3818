## Messages that several pages say. Before changing one, look at each place that says it.

apply = Apply
backup-merge = Merge a backup…
backup-save = Save a backup…
cancel = Cancel
choose-file = Choose a file…
class-add-pupil-title = Add a pupil
clear-yes = Clear
close = Close
export-failed = Nothing was exported
files-all = All files
guest = Guest
hint = Hint
hint-thinking = Looking for a good move…
keep-steps = { $count ->
        [one] { $count } step passed
       *[other] { $count } steps passed
    }
menu-reset-tally = Reset the tally
merge-yes = Merge
new-game = New game
no-single-file = To give a file, download xo-nim.html from the game’s releases, open it, and press “Give work” there.
no-such-name = Nobody has that name.
one-tap-first-move = How many will you take? Press a button.
opponent-thinks = { $opponent } is thinking…
paste-text = Paste
path-lesson = Lesson: { $name }
play-as-guest = Play as guest
play-computer = Play the computer
play-this = Play
practice-not-counted = Practice does not count
quit = Quit
score-of = { $name }: { $score }
search-names = Search
seat-menu = Seat of { $player }: { $who }
set-up = Set up
stars = { $count ->
        [one] 1 star
       *[other] { $count } stars
    }
starts = { $who } starts
table-menu = Table: { $table }
try-again = Try again
who-is-playing = Who is playing?
wins-count = { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
xo-rule = { $run ->
        [3] Three in a row wins
       *[other] Four in a row wins
    }
you = You
you-beat = You beat { $opponent }!
you-held = You held { $opponent }: a draw!
your-turn = Your turn
i-start = I start
