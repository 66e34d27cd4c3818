"""Back, reloads and zoom: what any page does."""

from case import CLIPBOARD, PHONE, SHORT_GAME, Case
from playwright.sync_api import expect

LOSE_CONTEXT = """it => WebGL2RenderingContext.prototype.getExtension
    .call(it.getContext("webgl2"), "WEBGL_lose_context").loseContext()"""
CAN_SHARE = """
    globalThis.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({files: [file]}) => {
        // As in Safari, it works only inside the user's own event.
        if (!window.event) throw new DOMException("", "NotAllowedError");
        shared.push([file.name, await file.text()]);
    };
"""


class Page(Case):
    def correct_a_list(self):
        tab = self.tab(self.browser(permissions=CLIPBOARD)).press("Menu", "Teacher")
        tab.paste("Léa Martin\nNoé Petit\nInès Roy").press("Noé Petit")
        tab.control("Name on line 3", "textbox").fill("Inès Leroy")
        return tab.settle()

    def check_the_list(self, tab):
        expect(tab.control("Name on line 3", "textbox")).to_have_value("Inès Leroy")
        tab.press("Add 2").shows("Inès Leroy")

    def test_back_goes_one_step_at_a_time_and_leaves_only_from_the_top(self):
        tab = self.correct_a_list().back()
        expect(tab.page.get_by_role("dialog")).to_have_count(0)
        self.check_the_list(tab.press("Add a class"))
        tab.press("Menu").back().shows("Inès Leroy").back().shows("Row 0, column 0")
        # A dialog that was closed by its button leaves no step behind.
        tab.press("Menu", "How to play", "Close").settle(10)
        tab.page.go_back()
        self.assertEqual(tab.page.url, "about:blank")

    def test_a_reload_keeps_the_list_that_is_being_corrected(self):
        self.check_the_list(self.correct_a_list().reload())

    def test_a_reload_keeps_a_review_and_back_closes_it(self):
        tab = self.tab().mark("00 10 01 11 02").press("Review").shows("Move 2 of 5")
        tab.page.keyboard.press("ArrowLeft")
        tab.shows("Move 1 of 5").reload().shows("Move 1 of 5")
        tab.settle(10).back().shows("Player X wins!").shows("Player X: 1 win")

    def test_a_reload_keeps_the_names_and_the_deal_before_the_first_move(self):
        tab = self.tab(query="?game=nim").begin_nim("Léa", "Karim")
        heaps = tab.page.get_by_role("slider")
        deal = "all => all.map(it => it.ariaLabel)"
        before = heaps.evaluate_all(deal)
        self.assertGreater(len(before), 2)
        tab.reload().shows("Your turn, Léa").shows("Karim")
        self.assertEqual(heaps.evaluate_all(deal), before)

    def test_each_tab_comes_back_to_its_own_game(self):
        browser = self.browser()
        first = self.tab(browser).mark("00")
        second = self.tab(browser).mark("22 11")
        first.page.close()
        second.reload().shows("Row 1, column 1: O").shows("Row 0, column 0: empty")

    def test_a_result_is_not_counted_again_after_a_reload(self):
        tab = self.tab(query=SHORT_GAME).win_nim("Léa", "Karim").shows("Score saved")
        before = tab.stored("scores.ron")
        tab.reload().shows("Léa wins!").settle()
        self.assertEqual(tab.stored("scores.ron"), before)

    def test_after_a_lost_context_it_comes_back_by_itself_but_not_for_ever(self):
        tab = self.tab(query="?chapter=xo-win").enter("Your name", "Léa").press("Puzzle 3")
        board = "all => all.map(it => it.ariaLabel)"
        cells = tab.page.get_by_role("button", name="Row ")
        before = cells.evaluate_all(board)
        with tab.page.expect_navigation():
            tab.page.locator("canvas").evaluate(LOSE_CONTEXT)
        tab.started().shows("Player: Léa").shows(before[0]).settle(10)
        self.assertEqual(cells.evaluate_all(board), before)
        tab.page.evaluate("sessionStorage['xo-nim restarted at'] = Date.now()")
        tab.page.locator("canvas").evaluate(LOSE_CONTEXT)
        expect(tab.page.get_by_text("The game has stopped")).to_be_visible()

    def test_two_fingers_zoom_and_a_tap_still_lands(self):
        tab = self.tab(self.browser(**PHONE))
        cell = tab.control("Row 1, column 1").bounding_box()
        x, y = cell["x"] + cell["width"] / 2, cell["y"] + cell["height"] / 2
        for kind, apart in [("touchStart", 20), *(("touchMove", it) for it in range(30, 90, 5))]:
            tab.finger(kind, {"x": x - apart, "y": y, "id": 1}, {"x": x + apart, "y": y, "id": 2})
            tab.settle(-3)
        tab.release()
        self.assertGreater(tab.page.evaluate("visualViewport.scale"), 2)
        tab.shows("Player X to move")
        left, top = tab.page.evaluate("[visualViewport.offsetLeft, visualViewport.offsetTop]")
        self.assertGreater(top, 0)
        tab.hold(x - left, y - top).release().shows("Row 1, column 1: X")

    def test_the_menu_zooms_a_phone_to_200_percent(self):
        tab = self.tab(self.browser(**PHONE))
        width = tab.control("Scores").bounding_box()["width"]
        tab.press("Menu", *["Zoom in"] * 10).shows("200%").page.keyboard.press("Escape")
        self.assertGreater(tab.settle().control("Scores").bounding_box()["width"], 1.9 * width)
        tab.mark("22").shows("Row 2, column 2: X")

    def test_a_phone_shares_a_backup_in_the_tap_and_a_slow_worksheet_in_the_next(self):
        browser = self.browser(**PHONE)
        browser.add_init_script(CAN_SHARE)
        tab = self.tab(browser, SHORT_GAME).win_nim("Léa", "Karim").press("Scores", "Save a backup")
        [(name, text)] = tab.page.evaluate("shared")
        self.assertEqual(name, "xo-nim-backup.ron")
        self.assertIn("Léa", text)
        tab.press("Menu", "Teacher", "Give and collect", "Worksheet", "Its 12 puzzles")
        tab.shows("The file is ready").press("Save")
        self.assertTrue(tab.page.evaluate("shared")[1][1].startswith("%PDF"))

    def test_an_ipad_is_told_that_its_home_screen_has_another_storage(self):
        for standalone, sentence in [("false", "starts empty"), ("true", "are still there")]:
            browser = self.browser(standalone, **PHONE)
            browser.add_init_script(f"Navigator.prototype.standalone = {standalone}")
            self.tab(browser).press("Scores").shows(sentence)
