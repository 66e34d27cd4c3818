"""The window, with its frame, fits the work area of a small screen."""

import itertools
import os
import re
import subprocess
from pathlib import Path
from unittest import mock

from case import Case
from desktop import Window, text_of, wait_for, xdotool
from Xlib import X, Xatom, display


class Fit(Case):
    def use_screen(self, width: int, height: int, percent: int = 100, panel: int = 0) -> None:
        """Moves the test to a screen of its own, with a panel of so many pixels at the bottom."""
        first = int(os.environ["DISPLAY"].removeprefix(":")) + 1
        number = next(n for n in itertools.count(first) if not os.path.exists(f"/tmp/.X{n}-lock"))
        command = f"Xvfb :{number} -displayfd 1 -noreset -screen 0 {width}x{height}x24"
        server = self.spawn(*command.split(), stdout=subprocess.PIPE, text=True)
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        self.assertEqual(server.stdout.readline(), f"{number}\n")
        self.enterContext(mock.patch.dict(os.environ, DISPLAY=f":{number}"))
        self.x11 = display.Display()
        self.addCleanup(self.x11.close)
        self.root = self.x11.screen().root
        dpi = f"Xft.dpi: {96 * percent // 100}\n".encode()
        self.root.change_property(Xatom.RESOURCE_MANAGER, Xatom.STRING, 8, dpi)
        if panel:
            dock = self.root.create_window(0, height - panel, width, panel, 0, X.CopyFromParent)
            atom = self.x11.get_atom
            kind = [atom("_NET_WM_WINDOW_TYPE_DOCK")]
            dock.change_property(atom("_NET_WM_WINDOW_TYPE"), Xatom.ATOM, 32, kind)
            dock.change_property(atom("_NET_WM_STRUT"), Xatom.CARDINAL, 32, [0, 0, 0, panel])
            dock.map()
        self.x11.sync()
        self.spawn("openbox", stderr=subprocess.DEVNULL)
        self.free = (width, height - panel)
        wait_for("the work area", lambda: self.work_area() == [0, 0, *self.free])

    def work_area(self) -> list[int] | None:
        area = self.root.get_full_property(self.x11.get_atom("_NET_WORKAREA"), Xatom.CARDINAL)
        return list(area.value[:4]) if area else None

    def assert_fits(self) -> tuple[int, int]:
        """Starts the game, and returns the size of its window in pixels."""
        self.start()
        window = self.x11.create_resource_object("window", int(Window().id))
        frame = window.query_tree().parent.get_geometry()
        inside = window.get_geometry()
        self.assertGreater(frame.height, inside.height, "there is no title bar")
        self.assertGreaterEqual(min(frame.x, frame.y), 0)
        self.assertLessEqual(frame.x + frame.width, self.free[0])
        self.assertLessEqual(frame.y + frame.height, self.free[1])
        return inside.width, inside.height

    def test_full_hd_at_200_percent(self) -> None:
        self.use_screen(1920, 1080, 200)
        self.assertEqual(self.assert_fits(), (1800, 984))

    def test_a_laptop_at_125_percent(self) -> None:
        self.use_screen(1366, 768, 125)
        self.assertEqual(self.assert_fits(), (1125, 708))

    def test_a_screen_below_the_smallest_window(self) -> None:
        self.use_screen(1366, 900, 200)
        self.assertEqual(self.assert_fits(), (1334, 804))

    def test_a_netbook(self) -> None:
        self.use_screen(1024, 600)
        self.assertEqual(self.assert_fits(), (900, 552))

    def test_a_tall_panel(self) -> None:
        self.use_screen(1366, 900, 200, panel=200)
        self.assertEqual(self.assert_fits(), (1334, 604))

    def test_a_window_that_fits_keeps_its_size(self) -> None:
        self.use_screen(1366, 768, panel=40)
        self.assertEqual(self.assert_fits(), (900, 640))

    def test_a_saved_size_larger_than_the_screen(self) -> None:
        game = self.start()
        window = Window()
        xdotool("windowsize", window.id, 1300, 900)
        self.assert_stored("settings.ron", "(1300, 900)")
        window.close()
        game.wait(60)
        self.use_screen(1024, 600, panel=40)
        self.assertEqual(self.assert_fits(), (1008, 512))

    def test_a_panel_that_wayland_rotates_to_1024_by_600(self) -> None:
        compositor = self.spawn(
            *("weston", "--backend=headless-backend.so", "--socket=rotated", "--no-config"),
            *("--width=600", "--height=1024", "--transform=rotate-90"),
            stderr=subprocess.DEVNULL,
        )
        self.addCleanup(compositor.wait)
        self.addCleanup(compositor.terminate)
        wait_for("weston", Path(os.environ["XDG_RUNTIME_DIR"], "rotated").exists)
        log = self.data / "protocol.log"
        environment = os.environ | {"WAYLAND_DISPLAY": "rotated", "WAYLAND_DEBUG": "client"}
        self.start(env=environment, stderr=self.enterContext(log.open("w")))
        self.assert_stored("protocol.log", ".attach(wl_buffer")
        frames = r"set_window_geometry\(-?\d+, -?\d+, (\d+), (\d+)\)"
        width, height = wait_for("its size", lambda: re.findall(frames, text_of(log)))[-1]
        self.assertEqual(int(width), 900)
        self.assertIn(int(height), range(472, 600))
