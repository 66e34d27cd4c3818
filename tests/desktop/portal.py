"""A stand-in for the desktop's settings portal: dark at first, light after a line of input."""

import sys

from gi.repository import Gio, GLib

PATH, SETTINGS = "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings"
SCHEME = ("org.freedesktop.appearance", "color-scheme")
INTERFACE = f"""<node><interface name="{SETTINGS}"><method name="Read">
<arg type="s"/><arg type="s"/><arg type="v" direction="out"/></method></interface></node>"""


def read(*call):
    assert call[-2].unpack() == SCHEME
    call[-1].return_value(GLib.Variant("(v)", [GLib.Variant("v", GLib.Variant("u", 1))]))


def turn_light(*_):
    change = GLib.Variant("(ssv)", [*SCHEME, GLib.Variant("u", 2)])
    bus.emit_signal(None, PATH, SETTINGS, "SettingChanged", change)


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object(PATH, Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0], read)
Gio.bus_own_name_on_connection(
    bus,
    "org.freedesktop.portal.Desktop",
    Gio.BusNameOwnerFlags.REPLACE,
    lambda *_: print("ready", flush=True),
    lambda *_: sys.exit(1),
)
GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN, turn_light)
GLib.MainLoop().run()
