//! The floor for start-up time and memory: an eframe window of the game's size, with nothing in it.

use eframe::egui::{Color32, Ui};

fn paint(ui: &mut Ui) {
    ui.painter().rect_filled(ui.content_rect(), 0.0, Color32::LIGHT_GRAY);
}

#[cfg(not(target_family = "wasm"))]
fn main() -> eframe::Result {
    let viewport = eframe::egui::ViewportBuilder::default().with_inner_size([900.0, 640.0]);
    let options =
        eframe::NativeOptions { viewport, renderer: eframe::Renderer::Glow, ..Default::default() };
    eframe::run_ui_native("Empty window", options, |ui, _| paint(ui))
}

/// It tells its page of its first frame, as the game does.
#[cfg(target_family = "wasm")]
fn main() {
    use wasm_bindgen::prelude::{JsCast, wasm_bindgen};

    #[wasm_bindgen(js_namespace = xoNim)]
    extern "C" {
        fn reveal();
    }

    struct Empty;

    impl eframe::App for Empty {
        fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
            paint(ui);
            reveal();
        }
    }

    wasm_bindgen_futures::spawn_local(async {
        let document = web_sys::window().and_then(|window| window.document()).unwrap();
        let canvas = document.query_selector("canvas").unwrap().unwrap().unchecked_into();
        let create: eframe::AppCreator = Box::new(|_| Ok(Box::new(Empty)));
        eframe::WebRunner::new().start(canvas, Default::default(), create).await.unwrap();
    });
}
