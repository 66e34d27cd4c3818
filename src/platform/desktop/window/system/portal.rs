//! A Linux desktop's settings portal. It is also asked for light or dark, which the toolkit asks
//! of Windows and macOS itself.

use std::sync::Arc;

use eframe::egui::mutex::Mutex;
use eframe::egui::{Context, Theme, Ui};
use zbus::blocking::{Connection, MessageIterator};
use zbus::zvariant::{OwnedValue, Value};

use crate::gui::Wishes;

const PORTAL: &str = "org.freedesktop.portal.Desktop";
const PATH: &str = "/org/freedesktop/portal/desktop";
const SETTINGS: &str = "org.freedesktop.portal.Settings";

/// A setting's namespace and name.
type Key<'a> = (&'a str, &'a str);

const SCHEME: Key = ("org.freedesktop.appearance", "color-scheme");
const CONTRAST: Key = ("org.freedesktop.appearance", "contrast");
const REDUCED_MOTION: Key = ("org.freedesktop.appearance", "reduced-motion");
// Older portals, such as Debian 12's, have these wishes under GNOME's names alone.
const GNOME_CONTRAST: Key = ("org.gnome.desktop.a11y.interface", "high-contrast");
const GNOME_ANIMATIONS: Key = ("org.gnome.desktop.interface", "enable-animations");
const TEXT_SCALE: Key = ("org.gnome.desktop.interface", "text-scaling-factor");
const KEYS: [Key; 6] =
    [SCHEME, CONTRAST, REDUCED_MOTION, GNOME_CONTRAST, GNOME_ANIMATIONS, TEXT_SCALE];

/// What the portal has said so far.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Answers {
    dark: bool,
    contrast: bool,
    reduced_motion: bool,
    gnome_contrast: bool,
    gnome_reduced_motion: bool,
    text_scale: Option<f32>,
}

impl Answers {
    /// Ignores other settings, and values of the wrong type.
    fn note(&mut self, key: Key, value: &Value) {
        match (key, value) {
            // `Read` nests its value in one more variant than `SettingChanged` does.
            (_, Value::Value(inner)) => self.note(key, inner),
            (SCHEME, &Value::U32(choice)) => self.dark = choice == 1,
            (CONTRAST, &Value::U32(choice)) => self.contrast = choice == 1,
            (REDUCED_MOTION, &Value::U32(choice)) => self.reduced_motion = choice == 1,
            (GNOME_CONTRAST, &Value::Bool(on)) => self.gnome_contrast = on,
            (GNOME_ANIMATIONS, &Value::Bool(on)) => self.gnome_reduced_motion = !on,
            (TEXT_SCALE, &Value::F64(scale)) => {
                self.text_scale = super::checked_text_scale(scale).or(self.text_scale);
            }
            _ => {}
        }
    }

    /// `x11_scale` is the window's scale factor, if it is on X11.
    fn wishes(self, x11_scale: Option<f32>) -> Wishes {
        let text_scale =
            self.text_scale.filter(|&text| !x11_scale.is_some_and(|scale| includes(scale, text)));
        Wishes {
            reduced_motion: self.reduced_motion || self.gnome_reduced_motion,
            high_contrast: self.contrast || self.gnome_contrast,
            text_scale: text_scale.unwrap_or(1.0),
        }
    }
}

/// On X11, GNOME sets the font DPI to a whole scale times the text scale, and the toolkit takes its
/// scale factor from that DPI. The text is then as large as was asked already.
fn includes(x11_scale: f32, text_scale: f32) -> bool {
    let rest = x11_scale / text_scale;
    (rest - rest.round()).abs() < 0.02
}

/// Follows the settings for as long as the program runs. With no portal, nothing is wished.
pub fn watch_wishes(ctx: &Context) {
    let answers = Arc::new(Mutex::new(Answers::default()));
    let (heard, waker) = (Arc::clone(&answers), ctx.clone());
    std::thread::spawn(move || listen(&waker, &heard));

    // The scale factor and the text scale change one after the other, in either order.
    let on_x11 = super::x11::is_in_use();
    let each_pass = move |ui: &mut Ui| {
        let x11_scale = ui.ctx().native_pixels_per_point().filter(|_| on_x11);
        let answers = *answers.lock();
        answers.wishes(x11_scale).publish(ui.ctx());
    };
    ctx.on_begin_pass("the desktop's wishes", Arc::new(each_pass));
}

fn listen(ctx: &Context, shared: &Mutex<Answers>) -> zbus::Result<()> {
    let share = |answers: Answers| {
        let before = std::mem::replace(&mut *shared.lock(), answers);
        if answers != before {
            let theme = if answers.dark { Theme::Dark } else { Theme::Light };
            ctx.options_mut(|options| options.fallback_theme = theme);
            ctx.request_repaint();
        }
    };
    let bus = Connection::session()?;
    let rule = format!("type='signal',interface='{SETTINGS}',member='SettingChanged'");
    let changes = MessageIterator::for_match_rule(rule.as_str(), &bus, None)?;
    let mut answers = Answers::default();
    for key in KEYS {
        // A portal answers with an error for a setting that it lacks.
        if let Ok(value) = read(&bus, key) {
            answers.note(key, &value);
        }
    }
    share(answers);
    for change in changes {
        if let Ok((space, name, value)) =
            change?.body().deserialize::<(String, String, OwnedValue)>()
        {
            answers.note((&space, &name), &value);
            share(answers);
        }
    }
    Ok(())
}

fn read(bus: &Connection, key: Key) -> zbus::Result<OwnedValue> {
    bus.call_method(Some(PORTAL), PATH, Some(SETTINGS), "Read", &key)?.body().deserialize()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after<const N: usize>(settings: [(Key, Value); N]) -> Answers {
        let mut answers = Answers::default();
        for (key, value) in settings {
            answers.note(key, &value);
        }
        answers
    }

    #[test]
    fn a_wish_under_either_name_is_enough() {
        let wanted = Wishes { reduced_motion: true, high_contrast: true, text_scale: 1.0 };
        for standard in [true, false] {
            let answers = after([
                (CONTRAST, u32::from(standard).into()),
                (REDUCED_MOTION, u32::from(standard).into()),
                (GNOME_CONTRAST, (!standard).into()),
                (GNOME_ANIMATIONS, standard.into()),
            ]);
            assert_eq!(answers.wishes(None), wanted);
        }
    }

    #[test]
    fn absurd_values_are_ignored_or_clamped() {
        let scale = |value: Value| {
            after([(TEXT_SCALE, 1.5.into()), (TEXT_SCALE, value)]).wishes(None).text_scale
        };
        for ignored in [f64::NAN, f64::INFINITY, 0.0, -2.0] {
            assert_eq!(scale(ignored.into()), 1.5);
        }
        assert_eq!(scale("2".into()), 1.5);
        assert_eq!(scale(1000.0.into()), 3.0);
        assert_eq!(scale(1e-300.into()), 0.5);
        let wrong = [(CONTRAST, 7_u32.into()), (GNOME_ANIMATIONS, 0_u32.into())];
        assert_eq!(after(wrong), Answers::default());
    }

    #[test]
    fn a_text_scale_that_is_in_the_dpi_is_not_counted_twice() {
        let scale = |text: f64, dpi: f32| {
            after([(TEXT_SCALE, text.into())]).wishes(Some(dpi / 96.0)).text_scale
        };
        assert_eq!([scale(1.5, 144.0), scale(1.5, 288.0), scale(1.1, 105.0)], [1.0; 3]);
        assert_eq!([scale(1.5, 96.0), scale(1.5, 120.0), scale(1.5, 192.0)], [1.5; 3]);
    }
}
