"""The dialog for choosing a file, on a desktop that has zenity and no portal."""

import os
import subprocess
from pathlib import Path

from accessibility import control, set_status
from case import Case
from desktop import Window, text_of, wait_for, xdotool

SCORES = '(version: 1, players: [(name: "Alice", last: 0, best: 5)])'


def press(name: str) -> None:
    control(name).queryAction().doAction(0)


def dialog() -> str:
    return xdotool("search", "--onlyvisible", "--class", "zenity")


class FileDialogs(Case):
    def open_teacher(self, **options: object) -> Window:
        set_status("true")
        self.addCleanup(set_status, "false")
        (self.data / "scores.ron").write_text(SCORES)
        self.game = self.start(cwd=self.data, **options)
        window = Window()
        press("Menu")
        press("Teacher")
        return window

    def test_it_belongs_to_the_window_and_closes_with_it(self) -> None:
        window = self.open_teacher()
        press("More")
        press("Export")
        shown = wait_for("the dialog", dialog)
        ask = ["xprop", "-id", shown, "WM_TRANSIENT_FOR"]
        parent = f"# {int(window.id):#x}\n"
        wait_for("its parent", lambda: subprocess.check_output(ask, text=True).endswith(parent))
        window.click(20, 620)
        stack = ["xprop", "-root", "_NET_CLIENT_LIST_STACKING"]
        self.assertEqual(int(subprocess.check_output(stack).split()[-1], 16), int(shown))
        window.close()
        self.assertEqual(self.game.wait(60), 0)
        wait_for("the end of the dialog", lambda: not dialog())

    def test_a_typed_name_gets_its_extension(self) -> None:
        self.open_teacher()
        press("More")
        press("Export")
        xdotool("windowactivate", "--sync", wait_for("the dialog", dialog))
        xdotool("sleep", 1, "key", "ctrl+a", "type", "--delay", 30, f"{self.data}/CM2 12.03")
        xdotool("key", "Return")
        self.assert_stored("CM2 12.03.csv", "Alice")

    def test_lists_are_asked_for_in_any_case_and_a_failure_is_told(self) -> None:
        zenity = Path(self.data, "zenity")
        zenity.write_text('#!/bin/sh\necho "$@" > arguments\nexit 255\n')
        zenity.chmod(0o755)
        self.open_teacher(env=os.environ | {"PATH": f"{self.data}:{os.environ['PATH']}"})
        press("Add a class")
        press("Choose a file")
        control("Close")
        self.assertIn("*.[tT][xX][tT]", text_of(self.data / "arguments"))
