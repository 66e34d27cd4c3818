"""A plain file server on this machine, with no special headers, as a school's host would be."""

import functools
import os
import shutil
import tempfile
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
DIST = PROJECT / "dist"
# Deep and with a space, since the site must work from any folder.
FOLDER = "classes/nos jeux"


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


class Site:
    """Serves a copy of `source`, which a test may change."""

    def __init__(self, source: Path = DIST / "web") -> None:
        self.root = tempfile.TemporaryDirectory()
        self.folder = Path(self.root.name) / FOLDER
        shutil.copytree(source, self.folder)
        handler = functools.partial(QuietHandler, directory=self.root.name)
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
        threading.Thread(target=self.server.serve_forever, daemon=True).start()
        self.origin = f"http://127.0.0.1:{self.server.server_port}"
        self.address = f"{self.origin}/{FOLDER.replace(' ', '%20')}/"

    def change(self, name: str, replacements: dict[str, str]) -> None:
        """Replaces texts in a file, at one stroke."""
        file, draft = self.folder / name, self.folder / "draft"
        text = file.read_text("utf-8")
        for old, new in replacements.items():
            text = text.replace(old, new)
        draft.write_text(text, "utf-8")
        # The server tells time in whole seconds, and would call the file unchanged.
        later = file.stat().st_mtime + 1
        os.utime(draft, (later, later))
        draft.replace(file)

    def stop(self) -> None:
        self.server.shutdown()
        self.server.server_close()
        self.root.cleanup()
