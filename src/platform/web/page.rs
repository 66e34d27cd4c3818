//! What the page's script, and the browser itself, do for the game.

use eframe::egui::Context;
use js_sys::{Map, Uint8Array};
use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};
use web_sys::File;

#[wasm_bindgen(js_namespace = xoNim)]
extern "C" {
    pub fn connect(send: &JsValue, leave: &JsValue);
    pub fn reveal();
    pub fn show(tree: &str);
    pub fn fail(why: &str);
    pub fn paste();
    #[wasm_bindgen(js_name = addFont)]
    pub fn add_font(bytes: Vec<u8>);
    #[wasm_bindgen(js_name = toggleFullScreen)]
    pub fn toggle_full_screen();
}

#[wasm_bindgen(js_namespace = ["xoNim", "storage"])]
extern "C" {
    #[wasm_bindgen(catch)]
    pub async fn begin() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    pub async fn read(names: Vec<String>) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    pub async fn commit(files: &Map) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = giveUp)]
    pub fn give_up() -> Map;
    #[wasm_bindgen(js_name = claimGames)]
    pub async fn claim_games() -> JsValue;
}

#[wasm_bindgen(js_namespace = ["xoNim", "userFiles"])]
extern "C" {
    pub async fn choose() -> JsValue;
    #[wasm_bindgen(catch, js_name = readStart)]
    pub async fn read_start(file: &File, most_bytes: usize) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    pub fn download(name: &str, bytes: Uint8Array) -> Result<(), JsValue>;
}

#[wasm_bindgen(js_namespace = ["xoNim", "speaker"])]
extern "C" {
    #[wasm_bindgen(catch)]
    pub fn play(samples: &[f32], rate: u32, most_at_once: usize) -> Result<(), JsValue>;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(work: JsValue, milliseconds: f64);
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    pub fn log_error(text: &str);
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_at_random(bytes: &mut [u8]);
}

/// The page's pixels in one of the toolkit's points. It is measured, since a browser that emulates
/// a dense screen gives the canvas fewer pixels than it says.
pub fn scale(ctx: &Context) -> f32 {
    let width = web_sys::window().and_then(|window| window.inner_width().ok()?.as_f64());
    width.map_or(ctx.zoom_factor(), |width| width as f32 / ctx.viewport_rect().width())
}

/// Runs `work` after `delay`, once the browser has had its turn.
pub fn later(delay: std::time::Duration, work: impl FnOnce() + 'static) {
    set_timeout(Closure::once_into_js(work), delay.as_secs_f64() * 1000.0);
}

pub fn random_number() -> u64 {
    let mut bytes = [0; 8];
    fill_at_random(&mut bytes);
    u64::from_le_bytes(bytes)
}

/// The name of what a script threw: `QuotaExceededError`.
pub fn name_of(error: &JsValue) -> String {
    let name = js_sys::Reflect::get(error, &"name".into());
    name.ok().and_then(|name| name.as_string()).unwrap_or_default()
}
