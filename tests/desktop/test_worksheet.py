"""The worksheets, as qpdf and Poppler read them."""

import re
import subprocess
from pathlib import Path

from case import Case
from desktop import PROGRAM

PUZZLES = Path(__file__).parents[1] / "cases" / "puzzles.tsv"
A4 = (595.28, 841.89)
# Printers leave about 5 mm blank. This is 10 mm, in points.
MARGIN = 28


def output(*command):
    """What a command prints. It must succeed without a warning."""
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode or done.stderr:
        raise AssertionError(done)
    return done.stdout


class Worksheet(Case):
    def make(self, chapter, language):
        pdf = self.data / f"{chapter}-{language}.pdf"
        flags = ["--lang", language, "--data-dir", self.data, "--out", pdf]
        output(f"{PROGRAM}-term", "worksheet", chapter, *flags)
        return pdf

    def test_each_is_two_sound_pages_with_its_fonts_and_within_the_margins(self):
        chapters = re.findall(r"^(\S+)\t1\t", PUZZLES.read_text("utf-8"), re.MULTILINE)
        self.assertEqual(len(chapters), 9)
        for pdf in (self.make(it, language) for it in chapters for language in ("fr", "en")):
            with self.subTest(pdf.name):
                output("qpdf", "--check", pdf)
                self.assertRegex(output("pdfinfo", pdf), r"(?s)Pages: +2\n.*\(A4\)")
                fonts = output("pdffonts", pdf).splitlines()[2:]
                self.assertEqual(len(fonts), 2)
                for font in fonts:
                    self.assertRegex(font, r"^[A-Z]{6}\+Inter-.* yes yes yes ")
                boxes = output("pdftotext", "-bbox", pdf, "-")
                for axis, length in zip("xy", A4, strict=True):
                    edges = [float(it) for it in re.findall(axis + r'M..="(.*?)"', boxes)]
                    self.assertGreater(min(edges), MARGIN)
                    self.assertLess(max(edges), length - MARGIN)
                output("pdftoppm", "-mono", "-r", "50", pdf, self.data / "page")

    def test_its_text_can_be_copied_and_the_answers_are_on_the_second_page(self):
        pdf = self.make("nim-one-heap", "fr")
        puzzles, answers, _ = output("pdftotext", pdf, "-").split("\f")
        self.assertEqual(puzzles.count("J’en prends"), 12)
        self.assertNotIn("Tu laisses", puzzles)
        self.assertIn("Corrigé : Un seul tas", answers)
        self.assertIn("Tu laisses 4 = 1 × 4.", answers)
