# Nim's rows of pieces, its track, and the buttons that play a whole move.

take-at-once = Take { $count }
count-at-once = Take { $count } (+{ $count })
track-first-move = Count on from 0: press +1 or +2.
rows-first-move = Click a match: you take it and those to its right. Then press Take.
row-first-move = Click a stone: you take it and those after it. Then press Take. Or type how many.
row-keys = How many to take. Left takes more, right takes fewer, Enter plays.
rows-keys = How many to take. Left takes more, right takes fewer, up and down change rows, Enter plays.
track-keys = How far to count. Right goes further, left goes back, Enter plays.
about-custom-table = Custom Nim: choose your own heaps and rules
take-chosen = Press Take to play this move.
take-nothing-chosen = First click a { piece }, or type a move such as { $example }.
take-typed = { $count }: press Enter to play it.
take-press-button = Now press “{ $button }”.
