"""The real fcitx5 types Korean names, whose last syllable is still being composed at a click."""

import os
import subprocess

import pyatspi
from accessibility import control, deliver_events, set_status
from case import Case
from desktop import Window, wait_for, xdotool

PROFILE = """[Groups/0]
Name=Default
Default Layout=us
DefaultIM=hangul
[Groups/0/Items/0]
Name=keyboard-us
[Groups/0/Items/1]
Name=hangul
[GroupOrder]
0=Default
"""


def click(window: Window, name: str) -> None:
    place = control(name).queryComponent().getExtents(pyatspi.WINDOW_COORDS)
    window.click(place.x + place.width // 2, place.y + place.height // 2)


class InputMethod(Case):
    def type_in_korean(self, name: str, keys: str, finished: str) -> None:
        """Types keys that finish one syllable, and begin another."""
        field = control(name)

        def has_focus() -> bool:
            deliver_events()
            return bool(field.getState().contains(pyatspi.STATE_FOCUSED))

        wait_for(name, has_focus)
        wait_for("Korean", lambda: subprocess.getoutput("fcitx5-remote -n") == "hangul")
        xdotool("type", "--delay", 100, keys)
        wait_for(finished, lambda: field.queryText().getText(0, -1).startswith(finished))

    def test_a_click_keeps_the_last_syllable(self) -> None:
        settings = self.data / "settings" / "fcitx5"
        settings.mkdir(parents=True)
        (settings / "profile").write_text(PROFILE)
        (settings / "config").write_text("[Behavior]\nActiveByDefault=True\n")
        env = {**os.environ, "XDG_CONFIG_HOME": str(settings.parent), "XMODIFIERS": "@im=fcitx"}
        self.spawn("fcitx5", env=env, stderr=subprocess.DEVNULL)
        wait_for("fcitx5", lambda: "fcitx" in subprocess.getoutput("xprop -root XIM_SERVERS"))

        set_status("true")
        self.addCleanup(set_status, "false")
        self.start("--game", "nim", env=env)
        window = Window()
        self.type_in_korean("Player 1", "rlaal", "김")
        self.type_in_korean("Player 1", "stn", "김민")
        click(window, "Player 2")
        self.type_in_korean("Player 2", "qkrwl", "박")
        self.type_in_korean("Player 2", "tjd", "박지")
        click(window, "Start")
        control("Move")
        window.enter("1,1")
        self.assert_stored("scores.ron", "김민수")
        self.assert_stored("scores.ron", "박지성")
