//! The bundled font. The platform finds others for the scripts that it lacks.

use std::sync::{Arc, LazyLock, OnceLock};

use eframe::egui::{Context, FontData, FontDefinitions, FontFamily, FontId};

use crate::print::inter;

static FIND_OTHERS: OnceLock<fn()> = OnceLock::new();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Semibold,
    Bold,
}

impl Weight {
    pub fn font(self, size: f32) -> FontId {
        static SEMIBOLD: LazyLock<FontFamily> =
            LazyLock::new(|| FontFamily::Name("semibold".into()));
        static BOLD: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));
        let family = match self {
            Self::Regular => FontFamily::Proportional,
            Self::Semibold => SEMIBOLD.clone(),
            Self::Bold => BOLD.clone(),
        };
        FontId::new(size, family)
    }
}

fn bundled() -> FontDefinitions {
    let faces: [(Weight, &[u8]); 3] = [
        (Weight::Regular, inter::REGULAR),
        (Weight::Semibold, inter::SEMIBOLD),
        (Weight::Bold, inter::BOLD),
    ];
    let mut fonts = FontDefinitions::empty();
    for (weight, bytes) in faces {
        let name = format!("Inter {weight:?}");
        fonts.font_data.insert(name.clone(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(weight.font(1.0).family, vec![name]);
    }
    fonts
}

pub fn install(ctx: &Context) {
    ctx.set_fonts(bundled());
}

/// Has `find` called whenever names are about to show, which may need other fonts.
pub fn before_names(find: fn()) {
    FIND_OTHERS.get_or_init(|| find);
}

pub fn expect_names() {
    FIND_OTHERS.get().inspect(|find| find());
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn the_bundled_font_has_every_glyph_of_the_interface() {
        let ctx = Context::default();
        ctx.set_fonts(bundled());
        let mut output = ctx.run_ui(Default::default(), |ui| {
            let text = Language::ALL.map(Language::source).concat().replace('\n', "")
                + "ŁukaszNguyễnОльга→";
            for weight in [Weight::Regular, Weight::Semibold, Weight::Bold] {
                let has = |c| ui.fonts_mut(|fonts| fonts.has_glyph(&weight.font(12.0), c));
                assert_eq!(
                    text.chars().chain(['李']).filter(|&c| !has(c)).collect::<String>(),
                    "李"
                );
            }
        });
        output.textures_delta.clear();
    }
}
