## Starting Nim without typing

field-clear = Clear { $field }

## The list of players

picker-open = Others…
picker-open-for = Choose player { $number } from the list
picker-title = Who is player { $number }?
picker-found = { $count ->
        [one] { $count } name
       *[other] { $count } names
    }
picker-keys = Type the start of a name, or press Down to go through the list with the arrows.
picker-your-name = Your name
picker-add = Add { $name }
picker-write-name = Write your name above to keep your own progress, or go on as a guest.
picker-nobody = Nobody is on the list yet.

## What a guest has just earned

keep-title = Was that you, { $name }?
keep-why = Here, as a guest: { $gains }.
keep-puzzles = { $count ->
        [one] { $count } puzzle solved
       *[other] { $count } puzzles solved
    }
keep-opponents = { $count ->
        [one] { $count } opponent beaten
       *[other] { $count } opponents beaten
    }
keep-yes = Keep it under my name
keep-no = Not me
play-friend = Two players

## A player’s card

card-classic = Classic Nim
card-scores = Classic Nim: last { $last } · best { $best }
card-tally = { $friend } ({ $table }): { $won } won, { $lost } lost{ $drawn ->
        [0] {""}
       *[other] , { $drawn } drawn
    }
card-chapters = Chapters understood: { $chapters }
