"""Drives real programs on an X11 desktop, for the desktop tests and the benchmark."""

import os
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

PROGRAM = os.environ.get("XO_NIM", "xo-nim")
# The middle of each row and column of the 3×3 grid, in a window of 900×640.
ROWS, COLUMNS = (205, 333, 461), (319, 450, 581)

T = TypeVar("T")


def wait_for(what: str, probe: Callable[[], T | None], seconds: float = 60) -> T:
    deadline = time.monotonic() + seconds
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.05)
    return found


def xdotool(*arguments: object) -> str:
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()


def text_of(path: Path) -> str:
    return path.read_text("utf-8") if path.exists() else ""


class Window:
    """The game's window, once it is on screen."""

    def __init__(self) -> None:
        self.id = wait_for("a window", lambda: xdotool("search", "--onlyvisible", "--class", "nim"))
        self.pid = int(xdotool("getwindowpid", self.id))
        xdotool("windowactivate", "--sync", self.id)
        time.sleep(0.5)

    def maximise(self, wanted: bool) -> None:
        change = f"{'add' if wanted else 'remove'},maximized_vert,maximized_horz"
        subprocess.run(["wmctrl", "-i", "-r", self.id, "-b", change], check=True)

    def close(self) -> None:
        """Asks as the title bar's button does."""
        subprocess.run(["wmctrl", "-i", "-c", self.id], check=True)

    def click(self, x: int, y: int) -> None:
        xdotool("mousemove", "--window", self.id, x, y, "sleep", 0.1, "click", 1, "sleep", 0.1)

    def mark(self, cells: str) -> None:
        """Clicks cells given as row and column: "11 00"."""
        for cell in cells.split():
            self.click(COLUMNS[int(cell[1])], ROWS[int(cell[0])])

    def keys(self, keys: str) -> None:
        for key in keys.split():
            xdotool("key", key, "sleep", 0.1)

    def enter(self, lines: str) -> None:
        for line in lines.split():
            xdotool("type", "--delay", 30, line)
            self.keys("Return")
