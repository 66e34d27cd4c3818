"""A stand-in for the desktop's settings portal.

Each argument is a setting at the start, and each line of input changes one. A setting is a
namespace, a name and a value as GVariant writes it: "org.freedesktop.appearance contrast uint32 1".
"""

import sys

from gi.repository import Gio, GLib

PATH, SETTINGS = "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings"
INTERFACE = f"""<node><interface name="{SETTINGS}"><method name="Read">
<arg type="s"/><arg type="s"/><arg type="v" direction="out"/></method></interface></node>"""


def parse(setting: str) -> tuple[tuple[str, str], GLib.Variant]:
    namespace, name, value = setting.split(maxsplit=2)
    return (namespace, name), GLib.Variant.parse(None, value)


def read(*call: GLib.Variant | Gio.DBusMethodInvocation) -> None:
    *_, arguments, invocation = call
    value = settings.get(arguments.unpack())
    if value is None:
        invocation.return_dbus_error("org.freedesktop.portal.Error.NotFound", "no such setting")
    else:
        invocation.return_value(GLib.Variant("(v)", [GLib.Variant("v", value)]))


def change(channel: GLib.IOChannel, _: GLib.IOCondition) -> bool:
    key, value = parse(channel.readline())
    settings[key] = value
    bus.emit_signal(None, PATH, SETTINGS, "SettingChanged", GLib.Variant("(ssv)", [*key, value]))
    return True


settings = dict(map(parse, sys.argv[1:]))
bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object(PATH, Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0], read)
Gio.bus_own_name_on_connection(
    bus,
    "org.freedesktop.portal.Desktop",
    Gio.BusNameOwnerFlags.REPLACE,
    lambda *_: print("ready", flush=True),
    lambda *_: sys.exit(1),
)
GLib.io_add_watch(GLib.IOChannel(sys.stdin.fileno()), GLib.PRIORITY_DEFAULT, GLib.IO_IN, change)
GLib.MainLoop().run()
