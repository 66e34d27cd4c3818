"""The window follows the desktop's wishes: light or dark, contrast, motion and text size."""

import os
import subprocess
import sys
from pathlib import Path

import pyatspi
from case import Case
from desktop import Window, wait_for, xdotool
from test_screen_reader import deliver_events, set_status
from Xlib import X, display

SCHEME = "org.freedesktop.appearance color-scheme uint32"
CONTRAST = "org.freedesktop.appearance contrast uint32"
REDUCED_MOTION = "org.freedesktop.appearance reduced-motion uint32"
GNOME_CONTRAST = "org.gnome.desktop.a11y.interface high-contrast"
GNOME_ANIMATIONS = "org.gnome.desktop.interface enable-animations"
TEXT_SCALE = "org.gnome.desktop.interface text-scaling-factor"

LIGHT, DARK, LIGHT_CONTRAST, DARK_CONTRAST = 0xF5F1E8, 0x181A1E, 0xF2F2F2, 0x000000


class Look(Case):
    def setUp(self) -> None:
        super().setUp()
        set_status("true")
        self.addCleanup(set_status, "false")

    def start_with(self, *settings: str, **environment: str) -> None:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
        script = Path(__file__).with_name("portal.py")
        self.portal = self.spawn(sys.executable, script, *settings, **pipes)
        self.assertEqual(self.portal.stdout.readline(), "ready\n")
        self.start(env=os.environ | environment)
        screen = display.Display()
        self.addCleanup(screen.close)
        self.window = screen.create_resource_object("window", int(Window().id))

    def change(self, setting: str) -> None:
        self.portal.stdin.write(f"{setting}\n")

    def control(self, name: str) -> pyatspi.Accessible:
        def find() -> list[pyatspi.Accessible]:
            deliver_events()
            desktop = pyatspi.Registry.getDesktop(0)
            return pyatspi.findAllDescendants(desktop, lambda it: it.name == name)

        return wait_for(name, find)[0]

    def assert_page(self, color: int) -> None:
        def corner() -> int:
            pixel = self.window.get_image(4, 630, 1, 1, X.ZPixmap, 0xFFFFFF)
            return memoryview(pixel.data).cast("I")[0]

        wait_for(f"a page of {color:06x}", lambda: corner() == color, 20)

    def assert_animations(self, on: bool) -> None:
        def is_on() -> bool:
            return self.control("Animations").getState().contains(pyatspi.STATE_CHECKED)

        wait_for(f"animations to be {on}", lambda: is_on() == on, 20)

    def button_height(self) -> int:
        return self.control("Menu").queryComponent().getExtents(pyatspi.WINDOW_COORDS).height

    def plain_button_height(self) -> int:
        """The height in a run of its own, with nothing wished."""
        game = self.start()
        window = Window()
        height = self.button_height()
        window.close()
        game.wait(60)
        return height

    def assert_button_height(self, height: float) -> None:
        wait_for(f"a height of {height}", lambda: abs(self.button_height() - height) < 2, 20)

    def test_light_or_dark(self) -> None:
        self.start_with(f"{SCHEME} 1")
        self.assert_page(DARK)
        self.change(f"{SCHEME} 2")
        self.assert_page(LIGHT)

    def test_high_contrast(self) -> None:
        self.start_with(f"{CONTRAST} 1")
        self.assert_page(LIGHT_CONTRAST)
        self.change(f"{CONTRAST} 0")
        self.assert_page(LIGHT)
        self.change(f"{GNOME_CONTRAST} true")
        self.assert_page(LIGHT_CONTRAST)
        self.change(f"{SCHEME} 1")
        self.assert_page(DARK_CONTRAST)

    def test_reduced_motion(self) -> None:
        self.start_with(f"{GNOME_ANIMATIONS} false")
        self.control("Menu").queryAction().doAction(0)
        self.assert_animations(False)
        self.change(f"{GNOME_ANIMATIONS} true")
        self.assert_animations(True)
        self.change(f"{REDUCED_MOTION} 1")
        self.assert_animations(False)

    def test_text_size(self) -> None:
        plain = self.plain_button_height()
        self.start_with(f"{TEXT_SCALE} 1.25")
        self.assert_button_height(1.25 * plain)
        self.change(f"{TEXT_SCALE} 1.0")
        self.assert_button_height(plain)
        # The screens stop growing where they would no longer fit the window.
        self.change(f"{TEXT_SCALE} 1.5")
        self.assert_button_height(1.3 * plain)
        xdotool("windowsize", self.window.id, 1000, 750)
        self.assert_button_height(1.5 * plain)

    def test_a_text_size_that_is_in_the_scale_factor_counts_once(self) -> None:
        plain = self.plain_button_height()
        self.start_with(f"{TEXT_SCALE} 1.25", f"{SCHEME} 1", WINIT_X11_SCALE_FACTOR="1.25")
        self.assert_page(DARK)
        self.assert_button_height(1.25 * plain)

    def test_absurd_values_do_not_stop_the_listening(self) -> None:
        plain = self.plain_button_height()
        self.start_with(f"{TEXT_SCALE} nan", f"{GNOME_CONTRAST} 'yes'")
        for setting in (f"{TEXT_SCALE} 0.0", f"{TEXT_SCALE} 2", f"{CONTRAST} 7", f"{SCHEME} 1"):
            self.change(setting)
        self.assert_page(DARK)
        self.assert_button_height(plain)
