"""Both games by finger, keyboard and screen reader."""

import os
from pathlib import Path

from case import PHONE, SHORT_GAME, Case, Tab
from playwright.sync_api import expect
from site_server import DIST


class Play(Case):
    def test_both_games_on_a_phone_both_ways_up(self):
        tab = self.tab(self.browser(**PHONE), "?heaps=5,8,13&game=xo")
        self.assertEqual(tab.page.locator("canvas").get_attribute("width"), "720")
        last_tab = tab.control("Scores").bounding_box()
        self.assertAlmostEqual(last_tab["x"] + last_tab["width"], 360, delta=20)
        self.assertAlmostEqual(last_tab["y"] + last_tab["height"], 640, delta=20)
        tab.mark("00 10 01 11 02").shows("Player X wins!")
        expect(tab.page.get_by_role("status")).to_contain_text("Player X wins!")
        tab.press("Nim").begin_nim("Léa", "Karim")
        # No keyboard covers the game until its field is tapped.
        expect(tab.control("Move", "textbox")).not_to_be_focused()
        tab.take("1-5")
        tab.page.set_viewport_size({"width": 720, "height": 360})
        tab.settle().take("2-8 3-12").shows("Léa wins!")
        self.assertEqual(tab.page.evaluate("[scrollX, scrollY, visualViewport.scale]"), [0, 0, 1])

    def test_a_finger_drags_a_slider_and_scrolls_without_pressing(self):
        tab = self.tab(self.browser(**PHONE), SHORT_GAME)
        expect(tab.control("Player 1", "textbox")).to_have_attribute("placeholder", "Player 1")
        heap = tab.press("Play as guest").control("Heap 3", "slider").bounding_box()
        tab.drag(heap["x"] + heap["width"] / 2, heap["y"] + 5, heap["height"] / 2)
        expect(tab.control("Move", "textbox")).to_have_value("3-7")
        step = tab.press("Learn").page.get_by_role("button", name="Block a line")
        before = step.bounding_box()
        tab.drag(before["x"] + 20, before["y"] + 20, -90)
        self.assertLess(step.bounding_box()["y"], before["y"] - 20)

    def test_a_long_touch_on_a_field_is_left_to_the_browser(self):
        tab = self.tab(self.browser(**PHONE), SHORT_GAME)
        box = tab.control("Player 2", "textbox").bounding_box()
        tab.hold(box["x"] + 20, box["y"] + 20).page.wait_for_timeout(1500)
        tab.release()
        expect(tab.page.get_by_label("Paste")).to_have_count(0, timeout=1000)
        tab.begin_nim("Léa", "Karim").shows("Your turn, Léa")

    def test_a_slider_is_let_go_when_the_button_is(self):
        tab = self.tab(query=SHORT_GAME).press("Play as guest")
        box = tab.control("Heap 3", "slider").bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        tab.hold(x, y).release()
        chosen = tab.control("Move", "textbox").input_value()
        self.assertRegex(chosen, r"3-\d")
        tab.page.mouse.move(x - box["width"] / 3, y - box["height"] / 3)
        expect(tab.settle().control("Move", "textbox")).to_have_value(chosen)

    def test_the_keyboard_alone_plays_and_the_focus_follows(self):
        tab = self.tab()
        tab.page.keyboard.press("5")
        tab.shows("Row 1, column 1: X")
        tab.page.keyboard.press("Control+z")
        tab.shows("Row 1, column 1: empty")
        tab.page.keyboard.press("Tab")
        expect(tab.page.locator("#controls [role]:focus")).to_have_count(1)

    def test_a_screen_reader_works_buttons_sliders_and_fields(self):
        tab = self.tab(query=SHORT_GAME)
        tab.control("Play as guest").dispatch_event("click")
        tab.control("Heap 3", "slider").fill("4")
        expect(tab.control("Move", "textbox")).to_have_value("3-4")
        tab.control("Take").dispatch_event("click")
        tab.shows("Heap 3: 9 stones")
        tab.control("Move", "textbox").fill("9-1")
        tab.page.keyboard.press("Enter")
        expect(tab.page.get_by_role("status")).to_contain_text("No such heap")

    def test_the_computer_thinks_in_turns_and_a_win_is_heard(self):
        browser = self.browser()
        browser.add_init_script(
            "sounds = 0; AudioBufferSourceNode.prototype.start = () => { sounds += 1 }"
        )
        tab = self.tab(browser, "?board=X----/--O--/-----/-----/-----&computer=perfect")
        tab.mark("44").press("Hint")
        expect(tab.page.get_by_role("button", name=": O")).to_have_count(2)
        self.assertGreater(tab.page.evaluate("sounds"), 0)

    def test_it_follows_the_system_and_the_address(self):
        browser = self.browser(locale="fr-FR", color_scheme="dark")
        tab = self.tab(browser, "?utm_source=mail&no-coach&heaps=5,x")
        tab.shows("Valeur incorrecte pour heaps").press("Fermer").shows("Au tour du joueur X")
        expect(tab.page.locator("html")).to_have_attribute("lang", "fr")
        tab.press("Menu").shows("Plein écran")
        expect(tab.control("Animations")).not_to_be_checked()
        for absent in ("Quitter", "Enseignant", "Indice"):
            expect(tab.page.get_by_label(absent)).to_have_count(0)

    def test_the_single_file_plays_and_remembers_with_no_server(self):
        browser = self.browser(offline=True)
        # As in Safari before 16.4.
        browser.add_init_script("delete window.DecompressionStream")
        address = (DIST / "xo-nim.html").as_uri()
        tab = Tab(browser.new_page(), False).open(address + SHORT_GAME).win_nim("Léa", "Karim")
        tab.shows("Score saved").open(address + "?game=xo").press("Scores").shows("Léa")
        self.assertEqual([it for it in self.requests if it.startswith("http")], [])

    def test_a_name_in_any_script_is_drawn_by_the_trimmed_module(self):
        tab = self.tab(query=SHORT_GAME)
        names = ["Σοφία Иван Nguyễn ليلى דנה", "अर्जुन น้ำ 민준 美 🦊 e\u0327\u0301"]
        for number, name in enumerate(names, 1):
            tab.control(f"Player {number}", "textbox").fill(name)
        tab.settle().press("Start").take("1-5 2-8 3-12").shows("Score saved")

    def test_axe_finds_nothing(self):
        axe = Path(os.environ["AXE_CORE"]).read_text("utf-8")
        tab = self.tab()
        tours = [[], ["Menu"], ["Teacher"], ["Learn"], ["Scores"], ["Nim"], ["Play as guest"]]
        for names in tours:
            tab.press(*names).page.evaluate(axe)
            # The mirror is transparent. The window's own tests check the painted colours.
            options = {"rules": {"color-contrast": {"enabled": False}}}
            found = tab.page.evaluate("options => axe.run(options)", options)["violations"]
            self.assertEqual([(it["id"], it["nodes"][0]["html"]) for it in found], [], names)
