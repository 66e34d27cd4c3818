"""A real AT-SPI client plays both games, by names and announcements alone."""

import time

import pyatspi
from accessibility import deliver_events, set_status
from case import Case
from desktop import Window, wait_for


class ScreenReader(Case):
    def setUp(self):
        super().setUp()
        set_status("true")
        self.addCleanup(set_status, "false")
        self.heard = []
        pyatspi.Registry.registerEventListener(self.listen, "object:announcement")
        self.addCleanup(
            pyatspi.Registry.deregisterEventListener, self.listen, "object:announcement"
        )

    def listen(self, event):
        self.heard.append(event.any_data)

    def control(self, name, role="push button"):
        def find():
            deliver_events()
            return pyatspi.findDescendant(
                pyatspi.Registry.getDesktop(0),
                lambda it: it.name.startswith(name) and it.getRoleName() == role,
            )

        # A control with no children is falsy, hence the list.
        return wait_for(name, lambda: None if (found := find()) is None else [found])[0]

    def press(self, name, role="push button"):
        self.control(name, role).queryAction().doAction(0)

    def hear(self, text):
        def spoken():
            deliver_events()
            return any(text in announcement for announcement in self.heard)

        wait_for(f"the announcement {text!r}", spoken)
        self.heard.clear()

    def test_xo_from_start_to_end(self):
        self.start()
        self.press("Row 0, column 0: empty")
        self.hear("Player X plays top left. Player O to move")
        for _ in range(2):
            self.press("Row 0, column 0: X")
            self.hear("Position 0 0 is taken")
        for row, column, place in ((1, 0, "middle left"), (0, 1, "top middle"), (1, 1, "centre")):
            self.press(f"Row {row}, column {column}: empty")
            self.hear(place)
        self.press("Row 0, column 2: empty")
        self.hear("Player X wins!")

    def test_a_listener_to_live_regions_is_told_nothing_through_descriptions(self):
        """Orca 45 and later speak both, and would say everything twice."""
        described = []

        def listen(event):
            described.append(event.any_data)

        event = "object:property-change:accessible-description"
        pyatspi.Registry.registerEventListener(listen, event)
        self.addCleanup(pyatspi.Registry.deregisterEventListener, listen, event)
        self.start()
        Window()
        self.press("Row 1, column 1: empty")
        self.hear("Player X plays")
        # For longer than an announcement ever waits to become a description.
        end = time.monotonic() + 3
        while time.monotonic() < end:
            self.press("Row 1, column 1: X")
            self.hear("Position 1 1 is taken")
        self.assertNotIn("Position 1 1 is taken", " ".join(described))

    def test_nim_against_the_computer_from_start_to_end(self):
        self.start("--heaps", "5,8,13", "--computer", "perfect", "--game", "xo")
        self.press("Nim", "page tab")
        field = self.control("Player 1", "entry")
        # Behind the dialog, this does nothing.
        self.press("X-O", "page tab")
        field.queryEditableText().setTextContents("Éloïse")
        self.control("First game", "label")
        self.press("Start")
        self.hear("Heaps: 5, 8, 13. Your turn, Éloïse")
        self.press("Take")
        self.hear("Type the heap")
        for heap, stones, reply in (
            (1, 5, "Owl takes 5 stones from heap 3. Heaps: 0, 8, 8. Your turn"),
            (2, 8, "Owl wins! Éloïse: 0 (lost)."),
        ):
            slider = self.control(f"Heap {heap}: {stones} stones", "slider").queryValue()
            self.assertEqual((slider.minimumValue, slider.maximumValue), (0, stones))
            slider.currentValue = stones
            wait_for("the slider", lambda: slider.currentValue == stones)  # noqa: B023
            self.press("Take")
            self.hear(reply)
        self.assert_stored("scores.ron", "Éloïse")
