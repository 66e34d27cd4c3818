"""A test with a data folder, whose processes end with it."""

import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from desktop import PROGRAM, text_of, wait_for


class Case(unittest.TestCase):
    def setUp(self) -> None:
        self.data = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def spawn(self, *command: str | Path, **options: Any) -> subprocess.Popen[Any]:
        process = self.enterContext(subprocess.Popen(command, **options))
        self.addCleanup(process.kill)
        return process

    def start(self, *flags: str | Path, **options: Any) -> subprocess.Popen[Any]:
        return self.spawn(PROGRAM, "--lang", "en", "--data-dir", self.data, *flags, **options)

    def assert_stored(self, file: str, text: str) -> None:
        try:
            wait_for(text, lambda: text in text_of(self.data / file), 20)
        except TimeoutError:
            self.assertIn(text, text_of(self.data / file))
