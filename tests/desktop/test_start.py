"""The window opens, or says why not."""

import os
import subprocess
from pathlib import Path

from case import Case
from desktop import PROGRAM, Window, text_of, wait_for, xdotool


def without(*names, **added):
    return {name: value for name, value in os.environ.items() if name not in names} | added


class Start(Case):
    def hiding(self, *libraries):
        """An environment where these libraries fail to load."""
        for library in libraries:
            (self.data / library).touch()
        return without(LD_LIBRARY_PATH=str(self.data))

    def assert_fails(self, environment, advice, box=True):
        game = self.start(env=environment, stderr=subprocess.PIPE, text=True)
        if box:
            wait_for(
                "a box", lambda: xdotool("search", "--onlyvisible", "--class", "zenity|xmessage")
            )
            wait_for("the end", lambda: xdotool("key", "Return") or game.poll())
        told = game.communicate(timeout=60)[1]
        self.assertEqual(game.returncode, 1)
        for part in ("cannot open its window", advice, "xo-nim-term", "crash.log"):
            self.assertIn(part, told)
        self.assertNotIn("panic", told)
        self.assertTrue(text_of(self.data / "crash.log"))

    def test_no_display(self):
        self.assert_fails(without("DISPLAY"), "No graphical desktop", box=False)

    def test_no_wayland_compositor(self):
        environment = without("DISPLAY", WAYLAND_DISPLAY="absent")
        self.assert_fails(environment, "No graphical desktop", box=False)

    def test_no_opengl(self):
        self.assert_fails(
            self.hiding("libGL.so.1", "libGL.so", "libEGL.so.1", "libEGL.so"), "libgl1"
        )

    def test_no_xkbcommon_x11(self):
        environment = self.hiding("libxkbcommon-x11.so.0", "libxkbcommon-x11.so")
        self.assert_fails(environment, "libxkbcommon-x11-0")

    def test_no_session_bus(self):
        self.start(env=without("DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR"))
        Window().mark("11")
        self.assert_stored("games.ron", "[(1, 1)]")

    def test_a_home_folder_that_cannot_be(self):
        game = self.spawn(PROGRAM, env=without(HOME="/dev/null/home"))
        window = Window()
        window.mark("11")
        window.keys("ctrl+q")
        self.assertEqual(game.wait(60), 0)

    def test_wayland_with_the_app_id_of_the_menu_entry(self):
        weston = ["weston", "--backend=headless-backend.so", "--socket=xo", "--no-config"]
        compositor = self.spawn(*weston, stderr=subprocess.DEVNULL)
        self.addCleanup(compositor.wait)
        self.addCleanup(compositor.terminate)
        wait_for("weston", Path(os.environ["XDG_RUNTIME_DIR"], "xo").exists)
        log = self.data / "protocol.log"
        environment = without("DISPLAY", WAYLAND_DISPLAY="xo", WAYLAND_DEBUG="client")
        game = self.start(env=environment, stderr=self.enterContext(log.open("w")))
        self.assert_stored("games.ron", "moves: []")
        self.assert_stored("protocol.log", 'set_app_id("xo-nim")')
        self.assert_stored("protocol.log", ".attach(wl_buffer")
        self.assertIsNone(game.poll())
