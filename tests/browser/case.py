"""Plays the built site in Chromium, by roles and names."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from playwright.sync_api import expect, sync_playwright
from site_server import PROJECT, Site

TERMINAL = os.environ.get("XO_NIM_TERM", PROJECT / "target/debug/xo-nim-term")
CHROMIUM = {"executable_path": shutil.which("chromium"), "args": ["--enable-unsafe-swiftshader"]}
LAPTOP = {"viewport": {"width": 900, "height": 640}, "reduced_motion": "reduce"}
PHONE = {
    "viewport": {"width": 360, "height": 640},
    "device_scale_factor": 2,
    # Emulation alone would give the canvas one pixel for each of the page's.
    "args": [*CHROMIUM["args"], "--force-device-scale-factor=2"],
    "has_touch": True,
    "is_mobile": True,
    "reduced_motion": "reduce",
}
CLIPBOARD = ["clipboard-read", "clipboard-write"]
SHORT_GAME = "?game=nim&heaps=5,8,13"
FRAMES = "async count => { while (count--) await new Promise(requestAnimationFrame) }"
PATIENCE = 1000 * int(os.environ.get("PATIENCE_SECONDS", "30"))
expect.set_options(timeout=PATIENCE)


class Tab:
    def __init__(self, page, by_touch, game=None):
        """`game` is the frame that holds the game, where that is not the page itself."""
        self.page, self.by_touch, self.game = page, by_touch, game or page
        self.screen = page.context.new_cdp_session(page)

    def open(self, address):
        self.page.goto(address)
        return self.started()

    def started(self):
        expect(self.game.locator("body")).to_have_class("playing")
        return self

    def reload(self):
        self.page.reload()
        return self.started()

    def back(self):
        self.page.evaluate("history.back()")
        return self.settle(10)

    def paste(self, text):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.page.keyboard.press("Control+v")
        return self.settle()

    def control(self, name, role=None):
        """The control whose name starts so, and that no dialog covers."""
        start = re.compile("^" + re.escape(name).replace("/", r"\/"))
        roles = [role] if role else ["button", "tab", "radio", "checkbox"]
        found = self.game.get_by_role(roles[0], name=start, disabled=False)
        for other in roles[1:]:
            found = found.or_(self.game.get_by_role(other, name=start, disabled=False))
        return found.first

    def press(self, *names):
        for name in names:
            self.touch(self.control(name))
        return self

    def touch(self, element):
        """As a person does it: the game draws frames between the press and the release."""
        # Each waits until the element stands still. So would a trial tap, but Chromium counts it:
        # the real tap is then half of a double one, and an empty field loses its first letter.
        element.scroll_into_view_if_needed() if self.by_touch else element.hover()
        box = element.bounding_box()
        self.hold(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2).release()

    def hold(self, x, y):
        if self.by_touch:
            self.finger("touchStart", {"x": x, "y": y})
        else:
            self.page.mouse.move(x, y)
            self.page.mouse.down()
        self.game.evaluate(FRAMES, 2)
        return self

    def drag(self, x, y, down):
        self.hold(x, y)
        for step in (1, 2, 3):
            self.finger("touchMove", {"x": x, "y": y + down * step / 3})
            self.game.evaluate(FRAMES, 2)
        return self.release()

    def release(self):
        self.finger("touchEnd") if self.by_touch else self.page.mouse.up()
        return self.settle()

    def finger(self, kind, *points):
        self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    def settle(self, acts=1):
        """The game takes one act a frame, and a click must not aim at where a control was."""
        self.game.evaluate(FRAMES, acts + 5)
        return self

    def enter(self, name, text):
        field = self.control(name, "textbox")
        self.touch(field)
        expect(field).to_be_focused()
        self.page.keyboard.type(text)
        self.settle(len(text))
        expect(field).to_have_value(text)
        self.page.keyboard.press("Enter")
        return self.settle()

    def shows(self, text):
        named = self.game.get_by_label(text)
        expect(self.game.locator("#controls").get_by_text(text).or_(named).first).to_be_attached()
        return self

    def mark(self, cells):
        return self.press(*(f"Row {cell[0]}, column {cell[1]}: empty" for cell in cells.split()))

    def begin_nim(self, first, second):
        self.enter("Player 1", first).enter("Player 2", second)
        return self

    def take(self, moves):
        for move in moves.split():
            self.enter("Move", move)
        return self

    def win_nim(self, winner, loser):
        """On the table of SHORT_GAME."""
        return self.begin_nim(winner, loser).take("1-5 2-8 3-12").shows(f"{winner} wins!")

    def download(self, name):
        with self.page.expect_download() as download:
            self.press(name)
        self.shows("Look in your downloads").press("Close")
        return Path(download.value.path()).read_bytes()

    def stored(self, name):
        """A file's text, as IndexedDB has it once every transaction before has ended."""
        return self.page.evaluate(
            """name => new Promise(resolve => {
                indexedDB.open("xo-nim").onsuccess = ({target: {result: database}}) => {
                    const request = database.transaction("files").objectStore("files").get(name);
                    request.onsuccess = () => resolve(new TextDecoder().decode(request.result));
                    database.close();
                };
            })""",
            name,
        )

    def store(self, name, text):
        self.page.evaluate(
            """([name, text]) => new Promise(resolve => {
                indexedDB.open("xo-nim").onsuccess = ({target: {result: database}}) => {
                    const transaction = database.transaction("files", "readwrite");
                    transaction.objectStore("files").put(new TextEncoder().encode(text), name);
                    transaction.oncomplete = () => resolve();
                    database.close();
                };
            })""",
            [name, text],
        )


class Case(unittest.TestCase):
    """Every test also fails on a script's error, and on a request to any other address."""

    def setUp(self):
        self.playwright = self.enterContext(sync_playwright())
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.site = Site()
        self.addCleanup(self.site.stop)
        self.requests, self.errors = [], []
        self.own_addresses = [self.site.address, "data:", "blob:", "file:"]

    def tearDown(self):
        own = tuple(self.own_addresses)
        self.assertEqual([it for it in self.requests if not it.startswith(own)], [])
        self.assertEqual(self.errors, [])

    def browser(self, profile="profile", **options):
        """A browser that keeps its data on disk, in `profile`."""
        options = CHROMIUM | LAPTOP | {"locale": "en-GB"} | options
        context = self.playwright.chromium.launch_persistent_context(
            self.scratch / profile, **options
        )
        self.addCleanup(context.close)
        context.set_default_timeout(PATIENCE)
        context.on("request", lambda request: self.requests.append(request.url))
        context.on("weberror", lambda error: self.errors.append(error.error.message))
        context.has_touch = options.get("has_touch", False)
        return context

    def tab(self, browser=None, query=""):
        browser = browser or self.browser()
        return Tab(browser.new_page(), browser.has_touch).open(self.site.address + query)

    def terminal(self, *arguments):
        command = [TERMINAL, "--lang", "en", "--data-dir", self.scratch / "data", *arguments]
        return subprocess.check_output(command, text=True)
