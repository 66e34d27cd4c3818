# The teacher’s page.

teacher = Teacher
teacher-players = Players
help-teacher =
    Add a class: paste its names or choose a file. Each pupil then taps their name at the top right.
    Who has solved what: a dot for each puzzle.
    A worksheet has a chapter’s 12 puzzles, then their answers.
    Start the pupils’ machines with --no-coach to hide this page, the hints and the answers.
bring-back = Bring back { $who }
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
