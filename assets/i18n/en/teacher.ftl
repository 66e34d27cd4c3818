# The teacher’s page.

teacher = Teacher
help-teacher =
    My classes: add a class by pasting its names or choosing a file. Backups are under “More”.
    Give and collect: choose a chapter, give it as work, then collect the pupils’ codes.
    Who needs help: the pupils who have not understood yet, and a puzzle to project, which counts for nobody.
bring-back = Bring back…
bring-back-short = Bring back
column-first-tries = { $chapter }: first tries
column-passed = { $step }: passed
column-understood = understood
class-first-tries = first tries
code-length = A code has 12 letters and digits, not { $count }.
code-character = No code has a “{ $character }”.
code-mistyped = This code has a typo.
code-says = { $chapter }: { $first } at the first try, { $tried } tried
code-shared = { $name } has handed in the same code.
puzzle-result = { $result ->
        [first] first try
        [retried] after a mistake
        [hinted] with a hint
        [failed] not found
        [solved] solved earlier
       *[none] not tried
    }
picker-their-name = Pupil’s name
class-everybody = Everybody
class-menu = Class: { $class }
class-subject = Chapter: { $subject }
class-whole-path = The whole path
class-archive = Archive this class
class-add-pupil = Add a pupil…
class-move = Change the class of { $name }
class-none = No class
class-new = New class…
class-rename = Rename this class…
class-name-title = Name of the class
class-clear = Clear a pupil’s chapter…
class-clear-title = Whose chapter?
ask-clear = Clear “{ $chapter }” for { $name }?
ask-clear-why = Their results and stars in this chapter go, so that they can start it afresh here.
ask-archive-class = Archive { $class }?
ask-archive-class-why = { $count ->
        [one] Its pupil goes
       *[other] Its { $count } pupils go
    }, with all that they have earned. The other classes stay. “Bring back” undoes this.
class-most-missed = { $missed } of { $tried } missed it at the first try.
class-project = Project it
class-passed = step passed
class-begun = begun
class-first-count = { $count } at the first try
give-open = Give work…
give-title = Give “{ $chapter }”
give-coach = With hints and explanations
give-command = On a computer that has the game, put this in the pupils’ shortcut
give-copy-command = Copy the command
give-then = Each pupil gives their name, works, then presses “Hand in” for a code to bring you.
collect-open = Collect…
collect-title = Collect the codes
collect-how = Type each code, then Enter. A code is a convenience and no proof: it does not say who did the work.
collect-code-of = Code of { $name }
collect-paste = Paste names and codes
collect-confirm = { $shared } Enter again records it.
pile-found = { $count ->
        [0] There is no code in the text that was pasted.
        [one] 1 code was found. Check whose it is.
       *[other] { $count } codes were found. Check whose they are.
    }
pile-too-long = This text is over 1 MiB. Paste a part of it.
pile-who = Whose is it?
pile-row = { $code } for { $name }. { $status }
pile-whose = Pupil of { $code }: { $name }
pile-record = { $count ->
        [0] Nothing to record
        [one] Record 1 code
       *[other] Record { $count } codes
    }
print-title = Print “{ $chapter }”
print-usual = Its 12 puzzles, with the answers
print-new = { $count ->
        [one] 1 new sheet
       *[other] { $count } new sheets
    }
print-how-many = New sheets
print-quiz = A test, in versions A and B
print-strip = The strip from 0 to 20, for real tokens
quiz-file = test
backup-save-title = Save a backup
backup-file = xo-nim-backup.ron
backup-saved = Backup saved
backup-where = “Merge a backup” adds it to another copy of the game: { $path }
backup-merge-title = Merge a backup
backup-merge-how = Choose a backup. You will see what it changes for each player before anything happens.
files-backups = Backups
give-site = For a link and a QR code: the address of the game’s site
give-site-wrong = Open the game in a browser, and copy the address that it shows.
give-copy-link = Copy the link
give-qr = QR code of the link
child = { $name } ({ $class }, { $stars ->
        [one] 1 star
       *[other] { $stars } stars
    })
child-no-class = no class
removal-class = { $class } ({ $count } pupils)
edit-rename = rename { $name }
edit-join = merge { $name } with { $other }
edit-move = change the class of { $name }
edit-rename-class = rename the class { $class }
edit-list = add { $count ->
        [one] { $name }
       *[other] { $count } players
    }
edit-backup = merge a backup
edit-bring-back = bring back { $count ->
        [one] { $name }
       *[other] { $count } players
    }
edit-codes = record { $count ->
        [one] a code for { $name }
       *[other] codes for { $count } pupils
    }
edit-clear = clear “{ $chapter }” for { $name }
edit-remove = remove { $name }
edit-archive = archive { $who }
undone = Undone: { $edit }.
erased = Done: their names and their work are erased.
pair-same = the same child as { $here }
pair-other = another child than { $here }
effect-new = new here
effect-archived = archived
effect-back = comes back
effect-still-gone = stays out of the list
effect-renamed = is now called { $name }
effect-class = goes to { $class }
effect-no-class = leaves the class
effect-none = nothing changes
effect-stars = from { $before } to { $after ->
        [one] 1 star
       *[other] { $after } stars
    }
effect-solved = { $count ->
        [one] 1 more puzzle solved
       *[other] { $count } more puzzles solved
    }
effect-best = best score { $best }
effect-wins = { $count ->
        [one] 1 more win
       *[other] { $count } more wins
    }
effect-details = a few more games or tries
effect-results = in “{ $chapter }” { $count ->
        [one] puzzle { $numbers } now reads
       *[other] puzzles { $numbers } now read
    } “{ $result }”
code-number-of = This code seems to be from { $name }.
code-other-number = This code is unlike this pupil’s earlier ones: another child, or another device.
list-taken-as = Line { $line } (“{ $text }”) is taken as { $answer }
pair-question = Is { $child } the same child as { $here }, who is here?
pair-yes = Same child
pair-no = Two children
pair-add = Add
pair-bring-back = Bring them back
pair-page = { $first }–{ $last } of { $all }: more
undo-edit = Undo: { $edit }
erase = Erase for good…
ask-erase = Erase { $count ->
        [one] this player
       *[other] these { $count } players
    } for good?
ask-erase-why =
    { $names }

    Their names and their work leave every file here. This cannot be undone. Backups that you saved elsewhere still have them.
ask-erase-yes = Erase
ask-join = Make these two one player?
ask-join-why = { $first } and { $second } would become { $joined }. Do this only if they are the same child.
ask-join-classes = { $class } exists already. Merge the two classes?
ask-join-classes-why = { $from } would join { $class }, in one class of { $count } pupils.
collect-not-saved = Not recorded: it could not be saved.
pair-change = Line { $line } is { $answer }. Change this
backup-paste = Paste the text of a backup
pile-refused = No code was read
pile-unreadable = This file cannot be read. Open it, copy its text, and paste that here.
give-file = Save a file for the pupils…
give-file-title = Save a file for the pupils
give-file-how = Put it on your portal. It is the whole game, open at this chapter, with no pupil’s name.
give-file-saved = File saved
give-file-where = Put this file on your portal, for the pupils to open in a browser: { $path }
teacher-classes = My classes
teacher-work = Give and collect
teacher-help = Who needs help
teacher-more = More
teacher-first-step = Start by adding your class: paste its names, or choose a file.
work-give = 1. Give
work-collect = 2. Collect
work-give-how = The chapter’s 12 puzzles, on a screen or on paper.
work-needs-a-class = Each pupil brings you a code. To record them, add your class first.
work-handed-in = Each pupil brings you a code. Handed in: { $count } of { $pupils }.
help-nothing-yet = Nobody has handed in “{ $chapter }” yet.
help-not-yet = Not understood yet · { $count }
help-understood = Understood · { $count }
help-nothing = Nothing handed in · { $count }
class-go-over = To go over together: puzzle { $number }
help-obstacle = { $count } { $result ->
        [retried] after a mistake
        [hinted] with a hint
        [failed] not found
        [solved] solved earlier
       *[none] not tried
    }
