"""From a class list to the pupils' results, and paper."""

import re
import subprocess

from case import CLIPBOARD, PHONE, Case, Tab
from playwright.sync_api import expect
from site_server import DIST


def drop(tab, name, text):
    files = tab.page.evaluate_handle(
        """([name, text]) => {
            const files = new DataTransfer();
            files.items.add(new File([text], name));
            return files;
        }""",
        [name, text],
    )
    tab.page.locator("#controls").dispatch_event("drop", {"dataTransfer": files})
    return tab


class Teacher(Case):
    def one_heap(self, tab):
        return tab.press("Give and collect", "Chapter", "One heap")

    def test_work_is_given_by_qr_code_done_on_a_phone_and_collected(self):
        teacher = self.tab(self.browser(permissions=CLIPBOARD)).press("Menu", "Teacher")
        self.one_heap(teacher.paste("Léa Martin\nNoé Petit").press("Add 2"))
        teacher.press("Give work", "With hints", "Copy the link")
        teacher.page.screenshot(path=self.scratch / "projector.png")
        scan = ["zbarimg", "--quiet", "--raw", "--nodbus", self.scratch / "projector.png"]
        link = subprocess.check_output(scan, text=True).strip()
        self.assertEqual(link, self.site.address + "?chapter=nim-one-heap&no-coach&lang=en")
        self.assertEqual(teacher.page.evaluate("navigator.clipboard.readText()"), link)

        pupil = Tab(self.browser("pupil", **PHONE).new_page(), True).open(link)
        pupil.enter("Your name", "Léa")
        position = self.terminal("puzzles", "nim-one-heap").splitlines()[0].split()
        stones = int(position[1])
        while stones > 0:
            take = int(self.terminal("solve", "nim", str(stones), *position[2:]).split("-")[1])
            pupil.press(f"Take {take}")
            if stones - take <= int("--last-wins" not in position):
                break
            heap = pupil.page.get_by_label(re.compile(r"^Heap 1: \d+"))
            expect(heap).not_to_have_accessible_name(re.compile(f": ({stones}|{stones - take}) "))
            stones = int(heap.get_attribute("aria-label").split()[2])
        pupil.press("Hand in").shows("1 at the first try")
        code = pupil.page.get_by_role("dialog").get_by_text(re.compile(r"^\w{4}-\w{4}-\w{4}$"))
        self.assertEqual(pupil.page.url, link)

        teacher.press("Close", "Collect").enter("Code of Léa Martin", code.text_content())
        teacher.press("Close", "Who needs help").shows("Léa Martin: 1 star")
        self.assertIn("Léa Martin", teacher.download("Export").decode())

    def test_a_list_is_dropped(self):
        tab = self.tab().press("Menu", "Teacher")
        drop(tab, "5B.csv", "Nom;Prénom\nRoy;Inès\nPetit;Noé").press("Add 2").shows("Inès Roy")

    def test_a_seed_gives_the_paper_that_the_desktop_gives(self):
        tab = self.one_heap(self.tab(query="?seed=7").press("Menu", "Teacher"))
        for button, flags in [
            ("Its 12 puzzles", []),
            ("1 new sheet", None),
            ("A test", ["--quiz"]),
        ]:
            pdf = tab.press("Worksheet").download(button)
            text = subprocess.check_output(["pdftotext", "-", "-"], input=pdf).decode()
            seed = ["--seed", re.search(r"Set (\d+)", text)[1]] if flags != [] else []
            out = self.scratch / "desktop.pdf"
            self.terminal("worksheet", "nim-one-heap", "--out", out, *seed, *(flags or []))
            self.assertEqual(pdf, out.read_bytes(), button)

    def test_a_pile_of_codes_is_dropped(self):
        tab = self.tab(self.browser(permissions=CLIPBOARD)).press("Menu", "Teacher")
        self.one_heap(tab.paste("Léa Martin\nNoé Petit").press("Add 2")).press("Collect")
        drop(tab, "codes.csv", "Léa Martin;4QVF-L9RW-RLCT").shows("1 code was found")

    def test_the_single_file_gives_a_copy_of_itself_that_opens_on_the_work(self):
        teacher = Tab(self.browser(permissions=CLIPBOARD).new_page(), False)
        teacher.open((DIST / "xo-nim.html").as_uri()).press("Menu", "Teacher")
        drop(teacher, "5B.txt", "Zéphyrine Martin\nNoé Petit").press("Add 2")
        work = self.one_heap(teacher).press("Give work", "With hints").download("Save a file")
        self.assertNotIn("Zéphyrine", work.decode())
        (self.scratch / "work.html").write_bytes(work)

        pupil = Tab(self.browser("pupil", locale="fr-FR").new_page(), False)
        pupil.open((self.scratch / "work.html").as_uri()).enter("Your name", "Léa")
        expect(pupil.control("Hand in")).to_be_visible()
        expect(pupil.shows("Puzzle 1").page.get_by_label("Hint")).to_have_count(0)
