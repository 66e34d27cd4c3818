"""Launch time, memory, rest and response, for the game and its peers. Started by ./run."""

import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from desktop import COLUMNS, PROGRAM, ROWS, Window, wait_for, xdotool
from Xlib import X, display, error
from Xlib.ext import damage, xtest

LAUNCHES = 21
GAMES = 3
REST_SECONDS = 10
SCREEN = display.Display()
SCREEN.damage_query_version()
DATA = Path(tempfile.gettempdir(), f"xo-nim-bench-{time.time_ns()}")
# Where those two buttons are, in the default window.
THE_MACHINE, TRAIN = (66, 609), (710, 609)


@dataclass
class Peer:
    name: str
    command: list[str]
    # A short game, as clicks at fractions of the window.
    clicks: list[tuple[float, float]]


def top_window() -> int:
    listed = SCREEN.screen().root.get_full_property(
        SCREEN.intern_atom("_NET_CLIENT_LIST"), X.AnyPropertyType
    )
    return int(listed.value[-1]) if listed and len(listed.value) else 0


def size_of(window: int) -> tuple[int, int]:
    geometry = SCREEN.create_resource_object("window", window).get_geometry()
    return geometry.width, geometry.height


def pixels(window: int, heights: tuple[float, ...] = (0.3, 0.45, 0.6, 0.75)) -> list[int]:
    """A few rows of the window; none while it is not on screen."""
    try:
        width, height = size_of(window)
        surface = SCREEN.create_resource_object("window", window)
        rows = [
            surface.get_image(0, int(height * at), width, 1, X.ZPixmap, 0xFFFFFF) for at in heights
        ]
    except error.XError:
        return []
    return [pixel for row in rows for pixel in memoryview(row.data).cast("I")]


@contextmanager
def running(command: list[str]) -> Iterator[int]:
    shutil.rmtree(DATA, ignore_errors=True)
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield process.pid
        finally:
            process.kill()
    wait_for("the window to close", lambda: not top_window())
    shutil.rmtree(DATA, ignore_errors=True)


def settled() -> int:
    wait_for("a window", top_window)
    time.sleep(2)
    return top_window()


def board_of(peer: Peer) -> dict[int, int]:
    """The pixels that tell the painted board from a blank window, by their place."""
    with running(peer.command):
        picture = pixels(settled())
    [(ground, _)] = Counter(picture).most_common(1)
    return {at: it for at, it in enumerate(picture) if it != ground} or dict(enumerate(picture))


def launch(peer: Peer, board: dict[int, int]) -> float:
    began = time.perf_counter()
    with running(peer.command):
        while (elapsed := time.perf_counter() - began) < 30:
            seen = pixels(window) if (window := top_window()) else []
            if len(seen) > max(board) and sum(
                seen[at] == it for at, it in board.items()
            ) > 0.9 * len(board):
                return elapsed * 1000
            time.sleep(0.002)
    raise TimeoutError(f"{peer.name} never painted its board")


def rest(pid: int, window: int) -> tuple[int, float]:
    """The times that the window is drawn to, and the milliseconds of CPU, while left alone."""

    def cpu() -> int:
        return sum(
            int(it.read_text().split()[0]) for it in Path(f"/proc/{pid}/task").glob("*/schedstat")
        )

    time.sleep(2)
    watch = SCREEN.create_resource_object("window", window).damage_create(
        damage.DamageReportRawRectangles
    )
    drawings()
    before = cpu()
    time.sleep(REST_SECONDS)
    used, drawn = max(cpu() - before, 0), drawings()
    SCREEN.damage_destroy(watch)
    SCREEN.sync()
    return drawn, used / 1e6


def resident(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


def drawings() -> int:
    SCREEN.sync()
    return len([SCREEN.next_event() for _ in range(SCREEN.pending_events())])


def after_a_game(peer: Peer) -> tuple[float, int, float]:
    with running(peer.command) as pid:
        window = settled()
        width, height = size_of(window)
        for x, y in peer.clicks:
            xdotool(
                "mousemove",
                "--window",
                window,
                int(x * width),
                int(y * height),
                "sleep",
                0.1,
                "click",
                1,
                "sleep",
                0.6,
            )
        drawn, cpu = rest(pid, window)
        return resident(pid), drawn, cpu


def response(window: Window, row: int, column: int) -> tuple[float, int]:
    """From the release of a click to a changed heading: milliseconds, and frames drawn."""
    xdotool(
        "mousemove", "--window", window.id, COLUMNS[column], ROWS[row], "mousedown", 1, "sleep", 0.3
    )
    before = pixels(int(window.id), (0.13,))
    watch = SCREEN.create_resource_object("window", int(window.id)).damage_create(
        damage.DamageReportRawRectangles
    )
    drawings()
    began = time.perf_counter()
    xtest.fake_input(SCREEN, X.ButtonRelease, 1)
    while pixels(int(window.id), (0.13,)) == before and time.perf_counter() - began < 5:
        time.sleep(0.0005)
    measured = (time.perf_counter() - began) * 1000, drawings()
    SCREEN.damage_destroy(watch)
    time.sleep(0.4)
    return measured


def our_screens(ours: Peer) -> None:
    with running([*ours.command, "--heaps", "5,8,13", "--game", "xo"]) as pid:
        window = Window()
        clicks = [response(window, *divmod(cell, 3)) for cell in (0, 1, 2, 4, 3, 5, 7, 6, 8)]
        delays, frames = zip(*clicks, strict=True)
        print(f"\nclick to changed pixels: {median(delays):.1f} ms, drawings each: {frames}")
        screens: list[tuple[str, Callable[[], None]]] = [
            ("name dialog, field focused", lambda: window.click(397, 28)),
            ("Nim, move field focused", lambda: window.enter("Alice Karim 1-5")),
            ("end of Nim", lambda: window.enter("2-8 3-12")),
            ("Scores", lambda: window.click(590, 28)),
            ("menu", lambda: window.click(868, 28)),
        ]
        rest_on_each(screens, pid, window)
        print(f"resident after both games: {resident(pid):.1f} MiB")
        window.keys("Escape")
        screens = [
            ("Learn", lambda: window.click(495, 28)),
            ("the machine, stopped", lambda: train_and_stop(window)),
        ]
        rest_on_each(screens, pid, window)
        print(f"resident after training the machine: {resident(pid):.1f} MiB")


def rest_on_each(screens: list[tuple[str, Callable[[], None]]], pid: int, window: Window) -> None:
    for screen, reach in screens:
        reach()
        drawn, cpu = rest(pid, int(window.id))
        print(f"at rest, {screen}: {drawn} drawings, {cpu:.1f} ms of CPU")


def train_and_stop(window: Window) -> None:
    """From Learn's first page."""
    for place in (THE_MACHINE, TRAIN, TRAIN):
        window.click(*place)
        time.sleep(2)
    wait_for("a trained machine", (DATA / "machines.ron").exists)


def main(floor: str) -> None:
    win = [
        (COLUMNS[column] / 900, ROWS[row] / 640)
        for row, column in ((0, 0), (1, 0), (0, 1), (1, 1), (0, 2))
    ]
    across = [(x, 0.6) for x in (0.3, 0.4, 0.5, 0.6, 0.7)]
    peers = [
        Peer("xo-nim", [PROGRAM, "--data-dir", str(DATA)], win),
        Peer("empty window", [floor], win),
        Peer("bovo", ["bovo"], across),
        Peer("four-in-a-row", ["four-in-a-row"], across),
        Peer("sgt-fifteen", ["sgt-fifteen", "4x4#1"], across),
    ]
    xdotool("mousemove", 0, 0)
    boards = [board_of(peer) for peer in peers]
    # In turns, so that a slow spell of the machine falls on all alike.
    rounds = [[launch(*pair) for pair in zip(peers, boards, strict=True)] for _ in range(LAUNCHES)]
    print(f"{'':14} {'launch ms':>10} {'resident MiB':>13} {'drawings':>9} {'CPU ms':>7}")
    for peer, launches in zip(peers, zip(*rounds, strict=True), strict=True):
        games = [after_a_game(peer) for _ in range(GAMES)]
        memory, drawn, cpu = (median(figures) for figures in zip(*games, strict=True))
        print(f"{peer.name:14} {median(launches):10.0f} {memory:13.1f} {drawn:9.0f} {cpu:7.1f}")
    our_screens(peers[0])
    for program in (PROGRAM, floor):
        print(f"{Path(program).name}: {Path(program).stat().st_size / 2**20:.2f} MiB")


if __name__ == "__main__":
    main(sys.argv[1])
