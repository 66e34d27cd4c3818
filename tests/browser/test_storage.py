"""Nothing is lost in silence."""

import os
import signal
from pathlib import Path

from case import SHORT_GAME, Case
from playwright.sync_api import expect


class Storage(Case):
    def test_reload_and_back_keep_the_game(self):
        tab = self.tab().mark("00 11")
        tab.page.on("dialog", lambda dialog: dialog.accept())
        tab.stored("games.ron")
        tab.page.reload()
        tab.shows("Row 1, column 1: O").mark("22").stored("games.ron")
        tab.page.goto("about:blank")
        tab.page.go_back()
        tab.shows("Row 2, column 2: X")

    def test_a_save_reads_only_the_files_that_it_needs(self):
        browser = self.browser()
        browser.add_init_script(
            """globalThis.filesRead = [];
            for (const method of ["get", "getAll"]) {
                const read = IDBObjectStore.prototype[method];
                IDBObjectStore.prototype[method] = function (name) {
                    filesRead.push(name ?? "all");
                    return read.call(this, name);
                };
            }"""
        )
        tab = self.tab(browser).mark("00 10 01 11")
        for moves, files in [("22", {"games.ron"}), ("12", {"games.ron", "scores.ron"})]:
            tab.store("scores.ron", tab.stored("scores.ron") or "(version: 4, players: [])")
            tab.page.evaluate("filesRead.length = 0")
            tab.mark(moves).settle().stored("games.ron")
            self.assertEqual(set(tab.page.evaluate("filesRead")), files)
        self.assertIn("lost: 1", tab.stored("scores.ron"))

    def test_what_an_earlier_release_stored_opens_whole(self):
        tab = self.tab(query="?seed=1")
        kept = Path(__file__).parent.parent / "formats" / "3"
        for file in kept.rglob("*.ron"):
            tab.store(file.relative_to(kept).as_posix(), file.read_text("utf-8"))
        tab.open(self.site.address + "?game=xo&lang=en").shows("Léa: 4 wins").shows("Player: Tom")
        self.assertEqual(tab.stored("progress.ron"), "")
        tab.press("Menu", "Teacher", "More", "Erase for good").shows("Zoé").press("Erase").shows(
            "are erased"
        )
        self.assertIn("solved: [1, 2, 3]", tab.stored("scores.ron"))
        for file in ["scores.ron", "scores.backup.ron", "removed.ron"]:
            self.assertNotIn("Zoé", tab.stored(file))

    def test_two_tabs_record_both_results_and_only_the_first_resumes(self):
        browser = self.browser()
        self.tab(browser).mark("00")
        self.tab(browser).shows("Row 0, column 0: empty").page.close()
        tabs = [self.tab(browser, SHORT_GAME) for _ in range(2)]
        for tab, names in zip(tabs, [("Léa", "Karim"), ("Zoé", "Noé")], strict=True):
            tab.begin_nim(*names).take("1-5 2-8")
        for tab in tabs:
            tab.take("3-12").shows("Score saved")
        tabs[0].press("Scores").shows("Léa").shows("Zoé")

    def test_a_reload_keeps_the_player_and_a_new_tab_asks(self):
        browser = self.browser()
        tab = self.tab(browser, SHORT_GAME)
        tab.win_nim("Léa", "Karim").shows("Score saved")
        tab.open(tab.page.url.split("?")[0] + "?game=learn").shows("Player: Léa")
        expect(tab.control("Continue")).to_be_visible()
        self.tab(browser, "?game=learn").shows("Who is playing?")

    def test_what_shows_as_saved_outlives_a_kill(self):
        browser = self.browser()
        tab = self.tab(browser, SHORT_GAME)
        session = browser.browser.new_browser_cdp_session()
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        tab.win_nim("Léa", "Karim").shows("Score saved")
        for process in processes:
            os.kill(process["id"], signal.SIGKILL)
        self.tab(query="?game=xo").press("Scores").shows("Léa")

    def test_a_full_quota_is_told_and_the_result_is_saved_once_there_is_room(self):
        browser = self.browser()
        page = browser.new_page()
        session = browser.new_cdp_session(page)
        session.send("Storage.overrideQuotaForOrigin", {"origin": self.site.origin, "quotaSize": 1})
        tab = self.tab(browser, SHORT_GAME).win_nim("Léa", "Karim").shows("no room left")
        self.assertEqual(tab.stored("scores.ron"), "")
        session.send("Storage.overrideQuotaForOrigin", {"origin": self.site.origin})
        expect(tab.page.locator("#controls")).not_to_contain_text("no room left", timeout=90_000)
        self.assertIn("Léa", tab.stored("scores.ron"))

    def test_blocked_storage_is_told_and_a_backup_still_has_the_result(self):
        browser = self.browser()
        browser.add_init_script(
            "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }"
        )
        tab = self.tab(browser, SHORT_GAME).win_nim("Léa", "Karim").shows("does not let this site")
        self.assertIn("Léa", tab.press("Scores").download("Save a backup").decode())
        with tab.page.expect_event("dialog") as question:
            tab.page.close(run_before_unload=True)
        self.assertEqual(question.value.type, "beforeunload")
        question.value.accept()

    def test_an_older_tab_leaves_a_newer_format_alone_and_its_result_waits(self):
        tab = self.tab(query=SHORT_GAME)
        newer = "(version: 99, players: [])"
        tab.store("scores.ron", newer)
        tab.win_nim("Léa", "Karim").shows("newer version")
        self.assertEqual(tab.stored("scores.ron"), newer)
        tab.store("scores.ron", "(version: 1, players: [])")
        tab.open(self.site.address + "?game=xo").press("Scores").shows("Léa")

    def test_a_backup_goes_from_the_desktop_to_the_browser_and_back(self):
        (self.scratch / "class.txt").write_text("Inès Roy\nNoé Petit\n", "utf-8")
        self.terminal("players", "import", self.scratch / "class.txt", "--class", "5B")
        self.terminal("backup", "save", self.scratch / "desktop.ron")
        tab = self.tab(query=SHORT_GAME).win_nim("Léa", "Karim")
        tab.press("Scores").shows("A browser can forget").press("Merge a backup")
        with tab.page.expect_file_chooser() as chooser:
            tab.press("Choose a file")
        chooser.value.set_files(self.scratch / "desktop.ron")
        tab.shows("Inès Roy").press("Merge").shows("the backup is merged")
        backup = tab.download("Save a backup")
        self.assertIn("Noé Petit", backup.decode())
        (self.scratch / "browser.ron").write_bytes(backup)
        self.terminal("backup", "merge", self.scratch / "browser.ron")
        self.assertIn("Léa", self.terminal("scores"))
