//! What the page's script, and the browser itself, do for the game.

use eframe::egui::Context;
use js_sys::{Map, Promise, Uint8Array};
use wasm_bindgen::prelude::{Closure, JsCast, JsValue, wasm_bindgen};
use web_sys::{File, HtmlCanvasElement};

#[wasm_bindgen(js_namespace = xoNim)]
extern "C" {
    pub fn connect(receive: &JsValue, is_behind: &JsValue, leave: &JsValue);
    pub fn reveal();
    pub fn show(tree: &str);
    pub fn fail(why: &str);
    pub fn copy(text: &str) -> Promise;
    pub fn parameters() -> String;
    pub fn surroundings() -> String;
    #[wasm_bindgen(js_name = mayBeComingBack)]
    pub fn may_be_coming_back() -> bool;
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
    pub fn choose() -> Promise;
    #[wasm_bindgen(catch, js_name = readStart)]
    pub async fn read_start(file: &File, most_bytes: usize) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = handOver)]
    pub fn hand_over(name: &str, bytes: Uint8Array) -> Promise;
}

#[wasm_bindgen(js_namespace = ["xoNim", "singleFile"])]
extern "C" {
    #[wasm_bindgen(js_name = isHere)]
    pub fn is_the_single_file() -> bool;
    #[wasm_bindgen(js_name = text)]
    pub fn single_file() -> String;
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

pub fn canvas() -> Option<HtmlCanvasElement> {
    web_sys::window()?.document()?.query_selector("canvas").ok()??.dyn_into().ok()
}

/// The page's pixels in one of the toolkit's points. It is measured, since a browser that emulates
/// a dense screen gives the canvas fewer pixels than it says.
pub fn scale(ctx: &Context) -> f32 {
    canvas().map_or(ctx.zoom_factor(), |it| it.client_width() as f32 / ctx.viewport_rect().width())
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
