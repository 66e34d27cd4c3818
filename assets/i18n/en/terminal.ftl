# The terminal, and both programs’ flags. Scripts rely on this wording.

term-start = Start a game (Y or N):
term-yes = yes
term-xo-ask = Player { $mark }, please give the row and the column from 0 to 2:
term-row = Row:
term-column = Column:
term-name = Name of player { $number }:
term-player = { $name }: last score { $last }, best score { $best }
term-move = { $name }, your move (heap-count):
term-top-ten = Top 10 (moves, fewer is better):
term-result-lost = A result could not be saved, and is lost.
term-not-text = That is not UTF-8 text. Please type it again.
term-too-long = That line is longer than 1 KiB. Please type it again.
input-failed = The input could not be read: { $fault }.
output-failed = The output could not be written: { $fault }.

flag-unknown = Unknown flag: { $flag }
flag-unexpected = Unexpected argument: { $value }
flag-needs-value = { $flag } needs a value.
flag-bad-value = Wrong value for { $flag }: “{ $value }”. { $cause }
flag-choices = Choose from: { $choices }.
flag-seed = A seed is a whole number from 0 to 18446744073709551615.
flag-games = The number of games is a whole number, such as 5000.
flag-no-machine = Choose a machine: “machine nim” or “machine xo”.
flag-only-with = { $flag } goes with “{ $command }” only.
flag-class-only-with = --class goes with “players import” and “progress CHAPTER” only.
flag-ignored = { $flag } has no effect on “{ $command }”.
flag-folder = Give the path of a folder.
flag-file = Give the path of a file.
flag-no-out = Say where to write the worksheet, as in “--out worksheet.pdf”.
flag-no-chapter = A chapter is missing. Choose from: { $choices }.
flag-bad-chapter = There is no chapter “{ $value }”. Choose from: { $choices }.
flag-no-command = A command is missing. Choose from: { $choices }.
flag-no-position = A position is missing, as in “solve nim 3,8,7,11” or “solve xo X--/-O-/---”.
flag-see-help = See { $program } --help.
solve-refused = “{ $position }”: { $cause }
solve-line = Line { $line }: { $cause }

usage-window =
    Play X-O (tic-tac-toe) and Nim in a window.

    Usage: xo-nim [FLAGS]

    Flags:
      --game xo|nim|learn
                         open on this panel
      --board X--/-O-/---
                         open X-O on this position, as practice
      --chapter CHAPTER  open this chapter of puzzles, such as nim-one-heap
      --no-coach         hide every hint, secret and answer
usage-terminal =
    Play X-O (tic-tac-toe) and Nim in a terminal.

    Usage: xo-nim-term [FLAGS] COMMAND

    Commands:
      xo                 play X-O
      nim                play Nim
      scores             show the top 10
      scores --csv       write every player’s scores, for a spreadsheet
      players import FILE [--class NAME] [--columns 2,1]
                         add the names of a class list (text, CSV or workbook)
      progress CHAPTER [--class NAME]
                         write each player’s results in a chapter, as CSV
      progress add NAME CODE
                         record a pupil’s hand-in code
      backup save FILE   write all that players have earned to one file
      backup merge FILE…
                         add such files to what is here
      solve xo X--/-O-/--- [--line]
      solve nim 3,8,7,11 [--last-wins] [--max-take K | --takes 1,3,4]
                         value a position; with -, read one position a line;
                         with --line, add the moves of best play
      puzzles CHAPTER    list a chapter’s 12 positions; with --seed, 12 others
      worksheet CHAPTER --out FILE [--quiz]
                         write the same 12 and their answers as a PDF;
                         with --quiz, a test in two versions instead
      machine nim|xo [--games N] [--opponent LEVEL] [--rule cups|rewards]
                         train a new learning machine, and print each game as CSV

    Chapters: xo-win, xo-block, xo-fork, xo-defend, xo-big,
      nim-one-heap, nim-two-heaps, nim-pairs, nim-ending

    Flags:
usage-flags =
    --lang fr|en       the language
    --data-dir DIR     where scores are kept
    --seed N           the same deals and computer moves again
    --heaps 5,8,13     start Nim from these heaps (1 to 9 heaps of 1 to 31)
    --computer LEVEL   the computer is player 2: easy, medium, hard, perfect or adaptive
    --help             show this help
    --version          show the version
flag-columns = Give the columns’ numbers, from 1, as in 2,1.
flag-no-code = Give a name and a code, as in “progress add Léa 4QVF-L9RW-RLCT”.
flag-no-backup = Write “backup save FILE” or “backup merge FILE…”.
term-no-such-class = There is no class “{ $class }”.{ $count ->
        [0] {""}
       *[other] {" "}Choose from: { $choices }.
    }
term-no-such-player = There is no player “{ $name }”.
