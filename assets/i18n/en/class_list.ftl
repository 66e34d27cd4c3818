# Class lists, the table of scores as a file, and choosing files.

list-open = Add a class…
list-title = Add a class
list-how = Copy the names from a spreadsheet or a document, then paste them. You can also choose a CSV file, a text file or a workbook.
list-how-or-drop = Copy the names from a spreadsheet or a document, then paste them. You can also choose a CSV file, a text file or a workbook, or drop it here.
list-privacy = Only the names and the class are kept. You can correct them before they are added.
list-paste = Paste the names
list-another = Another list
list-nothing-copied = There is nothing to paste. Select the names and copy them first.
list-one-file = Drop one file at a time.
list-which-columns = Which columns make the name?
list-column = Column { $number }: { $sample }
list-summary = To add: { $added } · Already here: { $known } · Left out: { $omitted }
list-new = new
list-known = already here
list-row = { $text }, { $status }
list-no-room = The table holds at most 100,000 players. Remove some, or archive it first.
list-add = { $count ->
    [0] Nobody to add
    [one] Add 1 pupil
   *[other] Add { $count } pupils
}
list-added = { $count ->
    [one] 1 pupil was added.
   *[other] { $count } pupils were added.
}
list-imported = Added: { $added }. Already known: { $known }.
list-left-out = Line { $line } left out (“{ $text }”): { $cause }
list-refused = { $file }: { $cause }
list-ambiguous =
    It is not clear which columns hold the names, so nobody was added:
      { $columns }
    Say which make a name, in their order, as in “--columns { $example }”. Where each column has pupils of its own, import once for each.
list-no-file = A file is missing, as in “players import class.csv”.

list-missing = There is no such file.
list-folder = This is a folder. Choose the file that holds the list.
list-unreadable = The file cannot be read: { $fault }.
list-too-big = This list is over 1 MiB. Keep only the names, or split it.
list-too-many-rows = This list has over 10,000 rows. Split it.
list-not-text = This file is not plain text. Save the list as CSV, or copy the names from it.
list-empty = There is no name in this list.

omitted-caption = a heading or a total, not a name
omitted-too-long = over 32 characters
omitted-control = has a hidden control character
omitted-blank = no name on this line
omitted-lost-letter = has an unreadable letter
omitted-same = same name as line { $line }

column-rank = rank
column-name = name
sort-by = Sort by { $column }
sorted-up = Sort by { $column }: now ascending
sorted-down = Sort by { $column }: now descending
export = Export…
export-title = Export the scores
export-done = Export finished
export-where = This file opens in a spreadsheet: { $path }

files-lists = Lists (CSV, text, workbooks)
no-file-dialog = This desktop has no window for choosing files. Install the package zenity or xdg-desktop-portal-gtk.
file-choosing = Choose the file in the window that has opened. It may be behind this one.
file-not-opened = No file was opened
file-dialog-failed = The window for choosing files stopped with an error. Try again.
ask-replace = Replace this file?
ask-replace-why = A file of that name is already there: { $path }
ask-replace-yes = Replace
save-failed = The file could not be saved: { $fault }. File: { $path }
save-no-folder = its folder does not exist
save-denied = it is read-only, or open in another program; close it, or choose another place
list-document = This document cannot be read as a list. Open it and save it as CSV, or copy the names from it.
list-too-big-unpacked = This workbook unpacks to over 32 MiB, or 2 million cells. Copy the names from it.
remark-figures = has digits: is it a name?
remark-lone-word = one word among full names
remark-unlike = unlike the other lines
remark-shortened = shortened to 32 characters
remark-namesake = another pupil than line { $line }?
remark-in-class = another pupil than the one in { $class }?
list-renamed = Line { $line } (“{ $text }”) is taken as “{ $name }”: { $cause }
list-looks-known = looks like “{ $name }”, who is here already; rename that player, or use the window
list-other-sheets = Only the sheet “{ $sheet }” was read. The window lets you choose another.
list-too-doubtful = Some lines may or may not be pupils, so nobody was added. “--columns { $columns }” adds the others; the window lets you decide for each line.
list-no-such-column = There is nothing in column { $number }.
list-class = Class
list-class-example = Class, such as 6B
list-apart = One pupil in each cell
list-sheet = Sheet: { $name }
list-columns-before = Earlier columns
list-columns-after = Later columns
list-name-of = Name on line { $line }
list-column-short = Column { $number }
list-all-doubtful = No line looks like a name alone, so nobody was added. The window lets you correct each line.
list-numbered = another child: { $name }
list-new-in = new, in { $class }
list-own-classes = Classes of the list
list-password = This workbook has a password. Open it, and copy the names from it.
list-web-page = This file is a web page, whatever its name says. Open it in a spreadsheet or a browser, and copy the names from it.
omitted-hidden = hidden in the sheet
