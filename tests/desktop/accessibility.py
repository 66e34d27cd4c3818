"""The desktop's side of AT-SPI."""

import subprocess

import pyatspi
from desktop import wait_for
from gi.repository import GLib


def set_status(on: str) -> None:
    for name in ("IsEnabled", "ScreenReaderEnabled"):
        bus = "dbus-send --session --print-reply --dest=org.a11y.Bus /org/a11y/bus"
        call = f"org.freedesktop.DBus.Properties.Set string:org.a11y.Status string:{name}"
        subprocess.run(
            f"{bus} {call} variant:boolean:{on}".split(), check=True, stdout=subprocess.DEVNULL
        )


def deliver_events() -> None:
    while GLib.MainContext.default().iteration(False):
        pass


def control(name: str) -> pyatspi.Accessible:
    """Waits for a control that can be worked, and whose name starts so."""

    def matches(it: pyatspi.Accessible) -> bool:
        states = (pyatspi.STATE_FOCUSABLE, pyatspi.STATE_SENSITIVE)
        return it.name.startswith(name) and all(map(it.getState().contains, states))

    def find() -> list[pyatspi.Accessible]:
        deliver_events()
        try:
            return list(pyatspi.findAllDescendants(pyatspi.Registry.getDesktop(0), matches))
        except (GLib.Error, TypeError, IndexError):  # A control went away during the search.
            return []

    return wait_for(name, find)[0]
