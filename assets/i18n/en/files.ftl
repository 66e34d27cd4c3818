# Trouble with files, and with starting.

trouble-no-folder = Nothing can be saved: this account has no home folder. You can still play. Start with --data-dir to choose a folder.
trouble-busy = Another copy of the game is holding the saved files. Saving will go on when it lets go; if it is frozen, close it.
trouble-newer = This file comes from a newer version of the game (format { $version }) and is left untouched. Update the game to use it: { $path }
trouble-too-big = This file would be over the limit of 32 MiB and is left untouched. Move it out of its folder to start a new one: { $path }
trouble-too-many-players = The limit is 100,000 players, so this file is left untouched. Remove some players, or move it out of its folder: { $path }
trouble-damaged = This file is damaged (line { $line }: { $cause }) and is left untouched, since its folder cannot be written to for now: { $path }
trouble-reading = A file cannot be read: { $fault }. It is left untouched, and you can still play. File: { $path }
trouble-writing = Nothing can be saved for now: { $fault }. You can still play. Folder: { $path }
fault-denied = access is denied or read-only; ask for permission
fault-disk-full = the disk is full; free some space
fault-not-a-file = something else has the file’s name; rename it
fault-not-a-folder = a file stands where the folder should be; rename it
fault-broken-link = it is a link to a file that is out of reach; reconnect its drive
recovered = { $file } was damaged (line { $line }: { $cause }). The last good copy is back in its place. The damaged file is kept as { $kept }
recovered-afresh = { $file } was damaged (line { $line }: { $cause }). There was no good copy, so it starts afresh. The damaged file is kept as { $kept }
cause-empty = the file is empty
cause-truncated = it stops too soon
cause-not-text = this is not text
cause-too-deep = too many brackets inside one another
cause-syntax = a comma, bracket or quotation mark is missing or out of place
cause-field = a word is unknown, missing or there twice
cause-value = a value is not allowed there
cause-name = a player’s name is not allowed
cause-impossible-game = the game breaks the rules
edited = Done. The table as it was is kept as { $copy }
not-edited = Nothing was changed. { $trouble }

start-failed = X-O & Nim cannot open its window.
start-no-display = No graphical desktop was found. Start the game from a desktop session, or connect with “ssh -X”.
start-no-opengl-linux = OpenGL is missing or too old. Install the packages libgl1, libegl1 and libgl1-mesa-dri (on Fedora: mesa-libGL, mesa-libEGL and mesa-dri-drivers).
start-no-opengl = No graphics driver could draw it. Update the graphics driver, or turn on 3D acceleration in the virtual machine.
start-no-library = A system library is missing. Install the package { $package }.
start-use-terminal = You can also play in a terminal, with xo-nim-term.
crashed = X-O & Nim has stopped because of a fault in the program. Your saved scores are safe: start it again to go on.
crash-log = The details are in { $path }
