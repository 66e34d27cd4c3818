"""The real Orca speaks both games and Learn. It has no voice here: its log tells what it says."""

import os
import re
import signal
import subprocess
import time

from accessibility import control, set_status
from case import Case
from desktop import Window, wait_for

SILENT_SPEECH = """AudioOutputMethod "libao"
AddModule "dummy" "sd_dummy" ""
DefaultModule dummy
"""
# Orca runs this as it starts. Its own --debug-file is buffered, and slows it down.
# It reads no description with a newly focused control: on a busy machine it could come late
# enough to find an announcement there.
CUSTOMIZATIONS = """import logging, os, orca.settings
orca.settings.speakDescription = False
log = logging.FileHandler(os.path.expanduser("~/orca.log"), encoding="utf-8")
logging.getLogger("speech").addHandler(log)
"""


class Orca(Case):
    def setUp(self) -> None:
        super().setUp()
        home = self.data / "home"
        for name, text in (
            (".config/speech-dispatcher/speechd.conf", SILENT_SPEECH),
            (".libao", "default_driver=null\n"),
            (".local/share/orca/orca-customizations.py", CUSTOMIZATIONS),
        ):
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_text(text)
        socket = home / "speech"
        env = {**os.environ, "HOME": str(home), "SPEECHD_ADDRESS": f"unix_socket:{socket}"}
        server = [
            "--run-single",
            "--timeout=0",
            f"--pid-file={home}/pid",
            f"--socket-path={socket}",
        ]
        self.spawn("speech-dispatcher", *server, env=env, stderr=subprocess.DEVNULL)
        wait_for("the speech server", socket.exists)
        set_status("true")
        self.addCleanup(set_status, "false")
        self.log = home / "orca.log"
        self.orca = self.spawn("orca", env=env)
        self.expected: list[str] = []
        self.hear("Screen reader on")

    def speech(self) -> str:
        log = self.log.read_text("utf-8", "replace") if self.log.exists() else ""
        # A speech may have several lines. Its voice's settings follow it.
        return "\n".join(re.findall(r"(?ms)SPEECH OUTPUT: '(.*?)' *(?:voice=|\{|$)", log))

    def hear(self, *sentences: str) -> None:
        """Waits until Orca has said each of them once more."""
        for sentence in sentences:
            self.expected.append(sentence)
            try:
                wait_for(sentence, self.has_said_enough)
            except TimeoutError:
                self.fail(f"Orca did not say {sentence!r}. It said:\n{self.speech()}")

    def has_said_enough(self) -> bool:
        sentence = self.expected[-1]
        return self.speech().count(sentence) >= self.expected.count(sentence)

    def assert_nothing_was_repeated(self, other_control: str = "Menu") -> None:
        """Orca works in order, so it has said all else by the time it reads another control."""
        self.focus(other_control)
        speech = self.speech()
        for sentence in self.expected:
            self.assertEqual(
                speech.count(sentence), self.expected.count(sentence), f"{sentence!r} in:\n{speech}"
            )

    def open(self, *flags: str) -> None:
        """On a busy machine Orca can miss a window as it opens, so the game gets three launches."""
        for _ in range(3):
            game = self.start(*flags)
            self.window = Window()
            try:
                wait_for("the window's name", lambda: "X-O & Nim" in self.speech(), 20)
                return
            except TimeoutError:
                self.window.close()
                game.wait(60)
        self.fail(f"Orca did not name the window. It said:\n{self.speech()}")

    def focus(self, name: str) -> None:
        before = self.speech().count(name)
        control(name).queryComponent().grabFocus()
        wait_for(f"Orca to read {name}", lambda: self.speech().count(name) > before)

    def press(self, name: str) -> None:
        control(name).queryAction().doAction(0)

    def test_xo_with_its_review(self) -> None:
        self.open("--game", "xo")
        self.window.keys("7")
        self.hear("Player X plays top left.", "Player O to move")
        for _ in range(2):
            self.window.keys("7")
            self.hear("Position 0 0 is taken")
        self.window.keys("4")
        self.hear("Player O plays middle left.", "Player X to move")
        self.window.keys("8")
        self.hear("Player X plays top middle.", "Player O to move")
        self.window.keys("5")
        self.hear("Player O plays in the centre.", "Player X to move")
        self.window.keys("9")
        self.hear("Player X plays top right.", "Player X wins!")
        pressed = time.monotonic()
        self.press("Review")
        self.hear("Move 2 of 5")
        self.assertGreater(time.monotonic() - pressed, 0.75, "no time to read the new focus")
        self.window.keys("Right")
        self.hear("Move 3 of 5")
        self.assert_nothing_was_repeated()

    def test_nim_against_the_computer(self) -> None:
        self.open("--heaps", "5,8,13", "--computer", "perfect")
        self.window.enter("Alice")
        self.hear("Heaps: 5, 8, 13.", "Your turn, Alice")
        self.focus("Heap 1")
        self.window.keys("End Return")
        self.hear("Alice takes 5 stones from heap 1.")
        self.hear("Owl takes 5 stones from heap 3.", "Your turn, Alice")
        self.focus("Move")
        self.window.keys("Return")
        self.hear("Type the heap")
        # Orca lags until the game is over and the move field has gone.
        self.orca.send_signal(signal.SIGSTOP)
        self.window.enter("2,8")
        self.assert_stored("scores.ron", "Alice")
        self.orca.send_signal(signal.SIGCONT)
        self.hear("Alice takes 8 stones from heap 2.")
        self.hear("Owl takes 7 stones from heap 3.", "Owl wins!", "Score saved")
        self.assert_nothing_was_repeated()
        # The heap's own description, which must not follow each announcement.
        self.assertNotIn("Down takes more", self.speech())

    def test_a_guest_against_a_player_from_the_list(self) -> None:
        (self.data / "scores.ron").write_text(
            '(version: 1, players: [(name: "Zoe", last: 0, best: 0),'
            ' (name: "Alice", last: 0, best: 0), (name: "Zyad", last: 0, best: 0),'
            ' (name: "Zyta", last: 0, best: 0)])'
        )
        self.open("--heaps", "5,8,13")
        self.focus("Player 2")
        self.press("Choose player 2")
        self.hear("Who is player 2?")
        self.window.keys("Down")
        self.hear("Alice push button")
        self.window.keys("Right")
        self.hear("Zoe push button")
        self.window.keys("Return")
        self.focus("Play as guest")
        self.press("Play as guest")
        self.hear("Heaps: 5, 8, 13.", "Your turn, Player 1")
        self.window.enter("1,5")
        self.hear("Your turn, Zoe")

    def test_a_puzzle(self) -> None:
        self.open("--game", "learn")
        self.press("Step 1 of X-O")
        self.press("Guest")
        self.hear("Look for a line that lacks only one of your marks")
        self.press("Puzzle 1")
        self.hear("win in one move")
        self.press("Hint")
        self.hear("Look at")
        self.press("Row 2, column 0")
        self.hear("Solved!")

    def test_find_the_trick(self) -> None:
        self.open("--game", "learn")
        self.press("Step 1 of Nim")
        self.press("Guest")
        self.press("Menu")
        self.press("Show the numbers")
        self.focus("0: not marked")
        for number in range(1, 5):
            self.window.keys("Right")
            self.hear(f"{number}: not marked")
        self.window.keys("space")
        self.hear("4: marked winning")
        self.press("Test my idea")
        self.hear("You say that 4 is winning")
        self.window.keys("1")
        self.hear("The computer wins")
        self.press("Reveal a step")
        self.hear("0 is losing")

    def test_the_machine_is_heard_step_by_step_and_trains_quietly(self) -> None:
        self.open("--game", "learn", "--seed", "1")
        self.press("The machine")
        self.press("Take 1")
        self.hear("You take 1, which leaves 7", "from cup 7")
        self.press("Stop playing")
        self.press("Speed")
        self.press("Flat out")
        self.press("Train")
        self.hear("The machine is training")
        said_before = len(self.speech().splitlines())
        time.sleep(2)
        self.press("Stop")
        self.hear("has learnt to win")
        self.assertLess(len(self.speech().splitlines()) - said_before, 8, self.speech())

    def test_a_refusal_in_set_up(self) -> None:
        self.open("--game", "xo")
        self.press("Table")
        self.press("Set up")
        self.hear("Set up a position")
        self.window.keys("Return")
        self.hear("O to move")
        self.window.keys("Return")
        self.hear("Impossible position: X moves first")
        self.assert_nothing_was_repeated("Cancel")
