"""The window follows the desktop's preference for light or dark."""

import subprocess
import sys
from pathlib import Path

from case import Case
from desktop import Window, wait_for
from Xlib import X, display


class Look(Case):
    def test_the_theme_follows_the_desktop(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
        portal = self.spawn(sys.executable, Path(__file__).with_name("portal.py"), **pipes)
        self.assertEqual(portal.stdout.readline(), "ready\n")
        self.start()
        screen = display.Display()
        self.addCleanup(screen.close)
        window = screen.create_resource_object("window", int(Window().id))

        def corner():
            return memoryview(window.get_image(4, 630, 1, 1, X.ZPixmap, 0xFFFFFF).data).cast("I")[0]

        wait_for("the dark page", lambda: corner() == 0x181A1E)
        portal.stdin.write("\n")
        wait_for("the light page", lambda: corner() == 0xF5F1E8)
