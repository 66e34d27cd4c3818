"""WebKitGTK, worked by a real pointer.

A script that WebDriver runs counts as the user's gesture, and would hide what WebKit refuses
outside one. So the page itself tells the test where its controls are.
"""

import glob
import json
import os
import queue
import subprocess
import tempfile
import threading
import time
import unittest
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from case import PATIENCE, TERMINAL
from site_server import Site

REPORTER = """<script>
let corner;
addEventListener("pointermove", it => corner = [it.screenX - it.clientX, it.screenY - it.clientY]);
setInterval(() => {
    const all = [...document.querySelectorAll("#controls :not([role=dialog])")];
    const places = all.filter(it => corner && !it.closest("[inert]")).map(it => {
        const {x, y, width, height} = it.getBoundingClientRect();
        const name = it.ariaLabel ?? (it.children.length ? "" : it.textContent);
        return [name, corner[0] + x + width / 2, corner[1] + y + height / 2];
    });
    fetch("ADDRESS", {method: "POST", mode: "no-cors", body: JSON.stringify(places)});
}, 200);
</script></body>"""


def xdotool(*arguments):
    return subprocess.check_output(["xdotool", *map(str, arguments)], text=True, timeout=60)


def active_window():
    """Empty for a moment, as one window gives way to another."""
    return subprocess.run(["xdotool", "getactivewindow"], capture_output=True, check=False).stdout


def wait_for(what, find):
    deadline = time.monotonic() + 2 * PATIENCE / 1000
    while not (found := find()):
        if time.monotonic() > deadline:
            raise AssertionError(f"{what} never came")
        time.sleep(0.1)
    return found


class WebKit(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.reports = reports = queue.Queue()

        class Listener(BaseHTTPRequestHandler):
            def do_POST(self):
                reports.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
                self.send_response(204)
                self.end_headers()

            def log_message(self, *_):
                pass

        listener = HTTPServer(("127.0.0.1", 0), Listener)
        threading.Thread(target=listener.serve_forever, daemon=True).start()
        self.addCleanup(listener.server_close)
        self.addCleanup(listener.shutdown)
        self.site = Site()
        self.addCleanup(self.site.stop)
        reporter = REPORTER.replace("ADDRESS", f"http://127.0.0.1:{listener.server_port}/")
        self.site.change("index.html", {"</body>": reporter})

    def start(self, *command):
        home = {name: str(self.scratch) for name in ("HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")}
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        process = subprocess.Popen(command, env=os.environ | home | {"LANG": "C.UTF-8"}, **quiet)
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)

    def open(self, query):
        self.start("openbox")
        [browser] = glob.glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")[:1]
        self.start(browser, "--geometry=1000x800", self.site.address + query)

    def find(self, start):
        """The text and the place of what starts so, once it stands still."""

        def look():
            while not self.reports.empty():
                self.reports.get()
            seen = [self.reports.get(timeout=60) for _ in range(2)]
            if not seen[0]:
                # The page learns where it is on the screen from a move over it.
                xdotool("mousemove", 690, 500, "mousemove", 700, 500)
            return next((it for it in seen[0] if it[0].startswith(start) and it in seen[1]), None)

        return wait_for(start, look)

    def press(self, *names):
        for name in names:
            _, x, y = self.find(name)
            xdotool("mousemove", round(x), round(y), "sleep", 0.7, "mousedown", 1)
            xdotool("sleep", 0.1, "mouseup", 1)

    def answer_file_dialog(self, page_window, path):
        wait_for("a file dialog", lambda: active_window() not in (b"", page_window))

        def answer():
            """A dialog that is still filling its list loses what is typed, and stays open."""
            xdotool("sleep", 1, "key", "ctrl+a", "type", "--delay", 40, path)
            xdotool("sleep", 1, "key", "Return", "sleep", 1)
            return wait_for("a window", active_window) == page_window

        wait_for("the end of the file dialog", answer)

    def test_a_code_reaches_the_clipboard(self):
        self.open("?lang=en&chapter=xo-win")
        self.press("Guest", "Hand in", "Copy")
        paste = ["xclip", "-out", "-selection", "clipboard"]
        copied = wait_for(
            "a copy", lambda: subprocess.run(paste, capture_output=True, check=False).stdout
        )
        self.assertRegex(copied.decode(), r"^\w{4}-\w{4}-\w{4}$")
        self.find(copied.decode())

    def test_a_backup_is_picked_merged_and_saved_again(self):
        names, backup = self.scratch / "class.txt", self.scratch / "in.ron"
        names.write_text("Ines Roy\nNoe Petit\n", "utf-8")
        terminal = [TERMINAL, "--data-dir", self.scratch / "data"]
        subprocess.check_output([*terminal, "players", "import", names])
        subprocess.check_output([*terminal, "backup", "save", backup])

        self.open("?lang=en")
        self.press("Scores", "Merge a backup")
        page_window = active_window()
        self.press("Choose a file")
        self.answer_file_dialog(page_window, backup)
        self.find("Ines Roy")
        self.press("Merge", "Save a backup")
        # This browser downloads to the home folder, and asks nothing.
        saved = self.scratch / "xo-nim-backup.ron"
        wait_for("the file", lambda: saved.exists() and "Noe Petit" in saved.read_text("utf-8"))
