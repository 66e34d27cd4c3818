//! The card of a menu or a dialog. The app disables all that lies behind it.

use eframe::egui::accesskit::{self, Role};
use eframe::egui::{Id, Rect, Sense, Stroke, StrokeKind, Ui, UiBuilder};

use super::theme::SHADOW;
use super::view::View;
use super::widgets::bidi;

/// Paints the card, and gives the `Ui` for what is on it.
pub fn card(ui: &mut Ui, view: &View, rect: Rect, radius: f32, role: Role, title: &str) -> Ui {
    ui.painter().add(SHADOW.as_shape(rect, radius));
    ui.painter().rect(
        rect,
        radius,
        view.colors.card,
        Stroke::new(1.0, view.colors.well),
        StrokeKind::Inside,
    );
    let builder = UiBuilder::new().id_salt(role).max_rect(rect).accessibility_role(role);
    let mut card = ui.new_child(builder.accessibility_label(bidi::spoken(title)));
    card.expand_to_include_rect(rect);
    // egui gives a container no bounds, and a screen magnifier needs them.
    let [x0, y0, x1, y1] = [rect.left(), rect.top(), rect.right(), rect.bottom()].map(f64::from);
    card.ctx().accesskit_node_builder(card.unique_id(), |node| {
        node.set_bounds(accesskit::Rect { x0, y0, x1, y1 })
    });
    // Takes the clicks that miss its controls, which would otherwise count as outside.
    card.interact(rect, Id::unique(("overlay", role)), Sense::CLICK);
    card
}
