//! The system's fonts, for the scripts that the bundled one lacks.

use std::sync::{Arc, LazyLock};

use eframe::egui::Context;
use eframe::egui::epaint::text::{FallbackRequest, FontProvider};
use egui_system_font_provider::SystemFontProvider;

use crate::gui;

/// Listing them, in the background, costs time and memory. So it waits until names are about to show.
static SYSTEM: LazyLock<SystemFontProvider> = LazyLock::new(SystemFontProvider::new);

pub fn add_system_fonts(ctx: &Context) {
    ctx.add_font_provider(Arc::new(|request: &FallbackRequest<'_>| SYSTEM.font_for(request)));
    gui::before_names(|| {
        LazyLock::force(&SYSTEM);
    });
}
