"""The installed .deb."""

import os
import signal
import subprocess
from pathlib import Path

from case import Case
from desktop import Window, wait_for, xdotool

ENTRY = "/usr/share/applications/xo-nim.desktop"


class Package(Case):
    def test_its_desktop_files_are_valid(self):
        metainfo = "/usr/share/metainfo/games.xo_nim.XoNim.metainfo.xml"
        self.assertEqual(subprocess.call(["desktop-file-validate", ENTRY]), 0)
        self.assertEqual(subprocess.call(["appstreamcli", "validate", "--no-net", metainfo]), 0)

    def test_it_carries_the_single_file_where_the_game_looks_for_it(self):
        page = Path("/usr/bin/../share/xo-nim/xo-nim.html").read_text("utf-8")
        self.assertIn('<meta name="parameters" content="">', page)

    def test_the_menu_entry_starts_a_game_from_another_folder(self):
        environment = os.environ | {"XDG_DATA_HOME": str(self.data), "PATH": "/usr/bin"}
        subprocess.run(["gio", "launch", ENTRY], cwd="/", env=environment, check=True)
        window = Window()
        self.addCleanup(wait_for, "the end", lambda: not xdotool("search", "--class", "nim"))
        self.addCleanup(os.kill, window.pid, signal.SIGKILL)
        self.assertIn(b'"xo-nim"', subprocess.check_output(["xprop", "-id", window.id, "WM_CLASS"]))
        window.mark("11")
        self.assert_stored("xo-nim/games.ron", "[(1, 1)]")
