# One heap with a set of allowed takes, such as 1, 3, 4.

flag-takes-or-most = --takes and --max-take cannot be used together.
custom-takes = Allowed takes
custom-take = Allow a take of { $count }
custom-takes-how = Tap numbers to choose, for example 1, 3 and 4.
shape-losing-number = { $stones } are left, a losing number like { $below }
shape-winning-number = { $stones } are left, and one move can leave { $next }, a losing number
coach-pattern = To win, leave a losing number: { $numbers }.
pattern-repeats = { $start ->
        [0] The pattern repeats every { $period }.
       *[other] From { $start } on, the pattern repeats every { $period }.
    }
pattern-losing = Losing numbers: { $numbers }
help-pattern-secret =
    Start from the end: if you leave { $goal }, you have won. So { $goal } is a losing number for the other player.
    Count up. A number is winning if one move reaches a losing number, and losing if none does.
    Here the losing numbers are { $numbers }. { $repeats }
    To win, always leave a losing number.
pattern-legend = Leave one of these
