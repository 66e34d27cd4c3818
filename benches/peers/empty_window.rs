//! The floor for start-up time and memory: an eframe window of the game's size, with nothing in it.

use eframe::egui::{Color32, ViewportBuilder};

fn main() -> eframe::Result {
    let viewport = ViewportBuilder::default().with_inner_size([900.0, 640.0]);
    let options =
        eframe::NativeOptions { viewport, renderer: eframe::Renderer::Glow, ..Default::default() };
    eframe::run_ui_native("Empty window", options, |ui, _| {
        ui.painter().rect_filled(ui.content_rect(), 0.0, Color32::LIGHT_GRAY);
    })
}
