//! Light or dark, as a Linux desktop prefers. The toolkit asks Windows and macOS, but not Linux.

use eframe::egui::{Context, Theme};
use zbus::blocking::{Connection, MessageIterator};
use zbus::zvariant::{OwnedValue, Value};

const PORTAL: &str = "org.freedesktop.portal.Desktop";
const PATH: &str = "/org/freedesktop/portal/desktop";
const SETTINGS: &str = "org.freedesktop.portal.Settings";
const NAMESPACE: &str = "org.freedesktop.appearance";
const KEY: &str = "color-scheme";

/// Follows the preference for as long as the program runs. With no portal to ask, it stays light.
pub fn follow(ctx: &Context) {
    let ctx = ctx.clone();
    std::thread::spawn(move || listen(&ctx));
}

fn listen(ctx: &Context) -> zbus::Result<()> {
    let set = |scheme: &Value| {
        let theme = if prefers_dark(scheme) { Theme::Dark } else { Theme::Light };
        ctx.options_mut(|options| options.fallback_theme = theme);
        ctx.request_repaint();
    };
    let bus = Connection::session()?;
    let rule = format!("type='signal',interface='{SETTINGS}',member='SettingChanged',arg1='{KEY}'");
    let changes = MessageIterator::for_match_rule(rule.as_str(), &bus, None)?;
    let reply = bus.call_method(Some(PORTAL), PATH, Some(SETTINGS), "Read", &(NAMESPACE, KEY))?;
    let scheme: OwnedValue = reply.body().deserialize()?;
    set(&scheme);
    for change in changes {
        let (namespace, _, scheme): (String, String, OwnedValue) = change?.body().deserialize()?;
        if namespace == NAMESPACE {
            set(&scheme);
        }
    }
    Ok(())
}

/// The portal's value for dark is 1. It comes nested in D-Bus variants: one more from the `Read`
/// method than from the `SettingChanged` signal.
fn prefers_dark(scheme: &Value) -> bool {
    match scheme {
        Value::Value(inner) => prefers_dark(inner),
        other => *other == Value::U32(1),
    }
}
