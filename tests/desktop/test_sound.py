"""What comes out of a PulseAudio server of the test's own, whose only sink is a null one."""

import array
import os
import signal
import subprocess
import time
from pathlib import Path

from case import Case
from desktop import Window, wait_for

# The middle of the mute, in a window of 900×640.
MENU = (862, 30)
# In the open menu of X-O.
MUTE = (640, 394)
RATE = 48_000
BYTES_PER_SECOND = 2 * RATE
# Out of 32,767. A mark peaks at about 4,500.
AUDIBLE = 2_000


class Sound(Case):
    def setUp(self) -> None:
        super().setUp()
        self.socket = self.data / "native"
        self.recording = self.data / "recording"
        self.environment = os.environ | {"PULSE_SERVER": f"unix:{self.socket}"}

    def start_game(self) -> Window:
        self.game = self.start(env=self.environment, stderr=subprocess.PIPE)
        return Window()

    def quit_game(self, window: Window) -> None:
        window.keys("ctrl+q")
        self.assertEqual(self.game.communicate(timeout=60)[1], b"")
        self.assertEqual(self.game.returncode, 0)

    def start_server(self) -> None:
        self.socket.unlink(missing_ok=True)
        self.server = self.spawn(
            *("pulseaudio", "-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1"),
            f"--load=module-null-sink sink_name=silent rate={RATE} norewinds=1",
            f"--load=module-native-protocol-unix socket={self.socket}",
            stderr=subprocess.DEVNULL,
        )
        wait_for("the sound server", self.socket.exists)
        with self.recording.open("wb") as file:
            self.recorder = self.spawn(
                *("parec", "--device=silent.monitor", "--latency-msec=20"),
                *("--format=s16le", "--channels=1", f"--rate={RATE}"),
                env=self.environment,
                stdout=file,
                stderr=subprocess.DEVNULL,
            )
        self.listened_to = 0
        wait_for("the recording", lambda: self.recording.stat().st_size)

    def stop_server(self) -> None:
        for process in (self.recorder, self.server):
            process.kill()
            process.wait()

    def loudest(self) -> int:
        """The peak of all that was recorded since the last call, and of one second more."""
        end = self.recording.stat().st_size // 2 * 2 + BYTES_PER_SECOND
        wait_for("a second of recording", lambda: self.recording.stat().st_size >= end)
        samples = array.array("h", self.recording.read_bytes()[self.listened_to : end])
        self.listened_to = end
        return max(map(abs, samples))

    def sound_threads(self) -> int:
        names = Path(f"/proc/{self.game.pid}/task").glob("*/comm")
        try:
            return sum(name.read_text() == "sound\n" for name in names)
        except OSError:  # A thread ended meanwhile.
            return self.sound_threads()

    def clients(self) -> str:
        return subprocess.check_output(
            ["pactl", "list", "clients"], env=self.environment, text=True
        )

    def test_a_move_is_heard_and_the_server_is_then_let_go(self) -> None:
        self.start_server()
        window = self.start_game()
        self.assertEqual(self.loudest(), 0)
        self.assertNotIn("X-O & Nim", self.clients())
        window.mark("11")
        self.assertIn(self.loudest(), range(AUDIBLE, 8_192))
        wait_for("the server to be let go", lambda: "X-O & Nim" not in self.clients())
        window.mark("00")
        self.assertGreater(self.loudest(), AUDIBLE)
        self.assertEqual(self.sound_threads(), 1, "the first sound's thread plays the second")

    def test_the_server_is_found_where_pactl_finds_it(self) -> None:
        self.start_server()
        usual = {name: value for name, value in os.environ.items() if name != "PULSE_SERVER"}
        for cell, name, value in (
            ("00", "PULSE_SERVER", self.socket),
            ("11", "PULSE_RUNTIME_PATH", self.socket.parent),
        ):
            with self.subTest(name):
                self.environment = usual | {name: str(value)}
                window = self.start_game()
                self.assertEqual(self.loudest(), 0)
                window.mark(cell)
                self.assertGreater(self.loudest(), AUDIBLE)
                self.quit_game(window)

    def test_the_mute_is_silent_and_remembered(self) -> None:
        self.start_server()
        window = self.start_game()
        window.click(*MENU)
        window.click(*MUTE)
        window.keys("Escape")
        window.mark("11")
        self.assert_stored("games.ron", "[(1, 1)]")
        self.quit_game(window)

        window = self.start_game()
        window.mark("00")
        self.assert_stored("games.ron", "[(1, 1), (0, 0)]")
        self.assertEqual(self.loudest(), 0)
        window.click(*MENU)
        window.click(*MUTE)
        window.keys("Escape")
        self.assertGreater(self.loudest(), AUDIBLE)

    def test_a_server_that_comes_late_or_restarts_is_found_and_nothing_is_said(self) -> None:
        window = self.start_game()
        for unheard, heard in (("00", "01"), ("10", "11")):
            window.mark(unheard)
            self.assert_stored("games.ron", f"({unheard[0]}, {unheard[1]})]")
            self.start_server()
            self.assertEqual(self.loudest(), 0)
            window.mark(heard)
            self.assertGreater(self.loudest(), AUDIBLE)
            self.stop_server()
        self.quit_game(window)

    def test_a_hung_server_holds_nothing_up_and_plays_nothing_late(self) -> None:
        self.start_server()
        window = self.start_game()
        self.server.send_signal(signal.SIGSTOP)
        window.mark("00 11 22 01 21 20")
        self.assert_stored("games.ron", "(2, 1), (2, 0)]")
        self.assertLessEqual(self.sound_threads(), 4)
        # Long enough for every sound to be late.
        time.sleep(0.5)
        self.server.send_signal(signal.SIGCONT)
        self.assertEqual(self.loudest(), 0)
        window.mark("02")
        self.assertGreater(self.loudest(), AUDIBLE)

        self.server.send_signal(signal.SIGSTOP)
        window.mark("12")
        self.quit_game(window)
