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
