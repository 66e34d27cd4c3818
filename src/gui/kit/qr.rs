//! A QR code, for a camera to read off the screen.
//!
//! ```text
//! stack![qr_code(&link), view.aside(&link)]
//! ```

use eframe::egui::{Color32, Mesh, Rect, Vec2, vec2};
use qrcodegen::{QrCode, QrCodeEcc};

use super::Block;

/// The white border that readers need, in squares.
const MARGIN: i32 = 4;

/// Black on white in every theme. `None` for a text that is too long for any code.
pub fn qr_code(text: &str) -> Option<Block<'static>> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    Some(Block::painted(move |ui, _, rect| {
        // A whole number of pixels for each square, or the edges would blur.
        let (squares, scale) = ((code.size() + 2 * MARGIN) as f32, ui.pixels_per_point());
        let side = (rect.size().min_elem() * scale / squares).floor() / scale;
        let corner = ((rect.center() - Vec2::splat(side * squares / 2.0)) * scale).round() / scale;
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(
            Rect::from_min_size(corner, Vec2::splat(side * squares)),
            Color32::WHITE,
        );
        for y in 0..code.size() {
            for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
                let at = corner + vec2((x + MARGIN) as f32, (y + MARGIN) as f32) * side;
                mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(side)), Color32::BLACK);
            }
        }
        ui.painter().add(mesh);
    }))
}
