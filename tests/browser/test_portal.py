"""The game inside another site's page, and over plain HTTP. The clipboard and the files are what is
checked, and not the game's word for them."""

import re
import shutil
from pathlib import Path

from case import CHROMIUM, CLIPBOARD, PHONE, SHORT_GAME, Case, Tab
from playwright.sync_api import expect
from site_server import DIST, PROJECT, Site

PORTAL = """<!doctype html>
<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<body style="margin: 0">
<input id="before" autofocus><br>
{frame}
<br><textarea id="after"></textarea><div style="height: 3000px"></div>"""
FRAME = '<iframe src="ADDRESS" style="width: 100%; height: 560px; border: 0" {}></iframe>'
NO_DOWNLOADS = 'sandbox="allow-scripts allow-same-origin"'
NO_ORIGIN = 'sandbox="allow-scripts"'
CODE = re.compile(r"^\w{4}-\w{4}-\w{4}$")
WORK = "?chapter=xo-win"


class Portal(Case):
    def embed(self, *arguments, **options):
        return self.open_portal(*arguments, **options).started()

    def open_portal(self, query="", attributes="", browser=None, frame=FRAME):
        """The portal is on `localhost`, which for a browser is another site than the game's."""
        folder = self.scratch / "portal"
        folder.mkdir(exist_ok=True)
        frame = frame.format(attributes).replace("ADDRESS", self.site.address + query)
        (folder / "index.html").write_text(PORTAL.format(frame=frame), "utf-8")
        portal = Site(folder)
        self.addCleanup(portal.stop)
        address = portal.address.replace("127.0.0.1", "localhost")
        self.own_addresses.append(address)
        browser = browser or self.browser()
        page = browser.new_page()
        page.goto(address)
        game = page.locator("iframe").element_handle().content_frame()
        return Tab(page, browser.has_touch, game)

    def single_file(self):
        return Path(shutil.copy(DIST / "xo-nim.html", self.site.folder)).name

    def clipboard(self, tab):
        """As the user would see it, by pasting into another page."""
        page = tab.page.context.new_page()
        page.set_content("<textarea></textarea>")
        page.locator("textarea").press("Control+v")
        text = page.locator("textarea").input_value()
        page.close()
        return text

    def copy_the_code(self, tab):
        tab.enter("Your name", "Léa").press("Hand in", "Copy")
        return tab.game.get_by_text(CODE).text_content()

    def test_a_code_is_copied_in_each_kind_of_frame(self):
        for number, attributes in enumerate(["", NO_DOWNLOADS, NO_ORIGIN]):
            tab = self.embed(
                self.single_file() + WORK, attributes, self.browser(f"profile {number}")
            )
            self.assertEqual(self.copy_the_code(tab), self.clipboard(tab), attributes)

    def test_over_plain_http_a_code_is_copied_and_a_list_is_pasted(self):
        rule = "--host-resolver-rules=MAP school.test 127.0.0.1"
        address = self.site.address.replace("127.0.0.1", "school.test")
        self.own_addresses.append(address)
        tab = Tab(self.browser(args=[*CHROMIUM["args"], rule]).new_page(), False).open(
            address + WORK
        )
        self.assertFalse(tab.page.evaluate("isSecureContext"))
        self.assertEqual(self.copy_the_code(tab), self.clipboard(tab))

        other = tab.page.context.new_page()
        other.set_content("<textarea>Inès Roy</textarea>")
        other.locator("textarea").select_text()
        other.keyboard.press("Control+c")
        other.close()
        tab.press("Close", "Menu", "Teacher", "Add a class")
        tab.control("Paste the names", "textbox").press("Control+v")
        tab.press("Add 1").shows("Inès Roy")

    def test_a_copy_that_is_refused_is_not_claimed_and_the_text_is_selected(self):
        browser = self.browser()
        browser.add_init_script("document.execCommand = () => false")
        tab = self.embed(WORK, browser=browser)
        tab.enter("Your name", "Léa").press("Hand in")
        code = tab.game.get_by_text(CODE).text_content()
        expect(tab.press("Copy").control("Not copied", "textbox")).to_be_focused()
        expect(tab.game.get_by_role("status")).not_to_contain_text("Copied")
        tab.page.keyboard.press("Control+c")
        self.assertEqual(self.clipboard(tab), code)

    def test_a_backup_gets_out_of_a_frame_that_blocks_downloads(self):
        tab = self.embed(SHORT_GAME, NO_DOWNLOADS, self.browser(permissions=CLIPBOARD))
        tab.shows("In this page, stars and scores").press("Dismiss").win_nim("Léa", "Karim")
        tab.press("Scores", "Save a backup").shows("this page blocks downloads")
        expect(tab.game.get_by_text("Backup saved")).to_have_count(0)
        tab.press("Copy its text", "Menu", "Open in its own tab")
        address = tab.control("No tab was opened", "textbox").input_value()

        own = Tab(tab.page.context.new_page(), False).open(address)
        own.press("Play as guest", "Scores", "Merge a backup")
        own.control("Paste the text of a backup", "textbox").press("Control+v")
        own.shows("Karim").press("Merge").shows("the backup is merged").shows("Léa")

    def test_a_frame_that_has_no_storage_says_so_and_opens_a_tab(self):
        sandbox = 'sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox"'
        tab = (
            self.embed(self.single_file(), sandbox)
            .mark("11")
            .shows("stars and scores are not kept")
        )
        with tab.page.context.expect_page() as opened:
            tab.press("Open in its own tab")
        own = Tab(opened.value, False).started().mark("00")
        self.assertIn("moves: [(0, 0)]", own.stored("games.ron"))

    def test_a_frame_that_may_not_fetch_the_site_gives_its_address(self):
        link = self.open_portal(attributes=NO_ORIGIN).game.get_by_role("link")
        expect(link).to_have_text(self.site.address)

    def test_the_lines_of_the_teachers_guide_embed_it(self):
        for name in ("teacher.md", "teacher.fr.md"):
            guide = (PROJECT / "docs" / name).read_text("utf-8")
            frame = re.search(r"<iframe.*</iframe>", guide, re.DOTALL)[0]
            frame = re.sub(r'src="[^"]*"', 'src="ADDRESS"', frame)
            tab = self.embed(browser=self.browser(name), frame=frame).press("Dismiss", "Scores")
            with tab.page.expect_download() as download:
                tab.press("Save a backup")
            self.assertIn("version: 4", Path(download.value.path()).read_text("utf-8"))

    def test_the_host_keeps_the_focus_until_the_game_is_touched_and_gets_it_back(self):
        tab = self.embed("?game=nim&computer=perfect")
        field = tab.page.locator("#before")
        tab.settle(20).page.keyboard.type("un")
        expect(field).to_have_value("un")
        tab.press("Play as guest", "X-O").mark("11")
        field.click()
        for letter in " deux":
            tab.settle(10).page.keyboard.type(letter)
        expect(field).to_have_value("un deux")

    def test_tab_goes_through_every_control_and_leaves_at_both_ends(self):
        tab = self.embed()
        stops = tab.game.locator("#controls [tabindex]:not([aria-disabled])")
        tab.press("Scores").shows("Top 10")
        names = stops.evaluate_all("all => all.map(it => it.ariaLabel)")
        tab.page.locator("#before").click()
        tab.page.keyboard.press("Tab")
        for name in names:
            tab.page.keyboard.press("Tab")
            expect(tab.settle().game.locator(":focus")).to_have_attribute("aria-label", name)
        tab.page.keyboard.press("Tab")
        expect(tab.page.locator("#after")).to_be_focused()
        for _ in range(2):
            tab.settle().page.keyboard.press("Shift+Tab")
        expect(tab.page.locator("#before")).to_be_focused()

    def test_the_wheel_and_a_swipe_scroll_the_host_where_the_game_has_nothing_to_scroll(self):
        tab = self.embed()
        tab.control("Row 1, column 1").hover()
        tab.page.mouse.wheel(0, 120)
        tab.page.wait_for_function("scrollY > 100")

        tall = FRAME.replace("560px", "640px")
        tab = self.embed(SHORT_GAME, browser=self.browser("phone", **PHONE), frame=tall)
        heap = tab.press("Play as guest", "Dismiss").control("Heap 3", "slider").bounding_box()
        before = tab.page.evaluate("scrollY")
        tab.drag(
            heap["x"] + heap["width"] / 2, heap["y"] + heap["height"] - 10, -heap["height"] / 2
        )
        expect(tab.control("Move", "textbox")).to_have_value(re.compile(r"3-\d"))
        self.assertEqual(tab.page.evaluate("scrollY"), before)
        cell = tab.press("X-O").control("Row 2, column 2").bounding_box()
        tab.drag(cell["x"] + 20, cell["y"] + 20, -150).shows("Row 2, column 2: empty")
        self.assertGreater(tab.page.evaluate("scrollY"), before + 50)
