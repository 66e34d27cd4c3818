"""The real window, with a real mouse and keyboard."""

import subprocess

from case import Case
from desktop import Window, wait_for, xdotool


class Play(Case):
    def test_mouse_clicks_win_a_game_across_a_kill(self):
        game = self.start()
        window = Window()
        window.mark("00 10 01")
        self.assert_stored("games.ron", "[(0, 0), (1, 0), (0, 1)]")
        game.kill()
        game.wait()

        game = self.start()
        window = Window()
        window.mark("11 02")
        self.assert_stored("scores.ron", "(won: 1, lost: 0, drawn: 0)")
        window.keys("ctrl+q")
        self.assertEqual(game.wait(60), 0)

    def test_closing_asks_first_while_a_result_is_unsaved(self):
        (self.data / "folder").write_text("a file in the folder's place")
        game = self.start("--heaps", "5,8,13", "--data-dir", self.data / "folder")
        window = Window()
        window.enter("Alice Karim 1-5 2-8 3-12")
        window.close()
        self.assertRaises(subprocess.TimeoutExpired, game.wait, 1)
        window.keys("Return")

        xdotool("windowminimize", "--sync", window.id)
        window.close()
        window = Window()
        self.assertIsNone(game.poll())
        window.keys("Tab Return")
        self.assertEqual(game.wait(60), 0)

    def test_the_windows_size_comes_back(self):
        game = self.start()
        xdotool("windowsize", Window().id, 1200, 860)
        self.assert_stored("settings.ron", "(1200, 860)")
        game.kill()
        game.wait()
        self.start()
        self.assertIn("1200x860", xdotool("getwindowgeometry", Window().id))

    def test_a_maximised_window_comes_back_and_remembers_its_smaller_size(self):
        game = self.start()
        window = Window()
        window.maximise(True)
        self.assert_stored("settings.ron", "maximized: true")
        game.kill()
        game.wait()
        self.start()
        window = Window()
        wait_for("the screen's width", lambda: "1400x" in xdotool("getwindowgeometry", window.id))
        self.assert_stored("settings.ron", "maximized: true")
        self.assert_stored("settings.ron", "(900, 640)")
        window.maximise(False)
        self.assert_stored("settings.ron", "maximized: false")

    def test_an_azerty_keyboard_with_dead_keys(self):
        subprocess.run(["setxkbmap", "fr"], check=True)
        self.addCleanup(subprocess.run, ["setxkbmap", "us"], check=True)
        self.start()
        window = Window()
        # By X11 key code: the unshifted 4 and 6 of the top row.
        window.keys("13 15")
        self.assert_stored("games.ron", "[(1, 0), (1, 2)]")
        window.click(397, 28)
        window.keys("a dead_circumflex e dead_diaeresis i Return b Return")
        self.assert_stored("scores.ron", '"aêï"')
        # Shift with 1, the key of the dash, Shift with 3.
        window.keys("shift+10 15 shift+12 Return")
        self.assert_stored("games.ron", "moves: [(1, 3)]")
