//! The card of a dialog or a menu. Whoever shows one disables all that lies behind it.

use eframe::egui::accesskit::{self, Role};
use eframe::egui::{
    Align, Color32, Id, Rect, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2, vec2,
};

use super::{Button, Cut, Kind, Text, View, bidi, row};
use crate::gui::kit::theme::{
    BODY, CONTROL, DIALOG_PADDING, DIALOG_RADIUS, GAP, HAIRLINE, SHADOW, TITLE,
};

const TITLE_HEIGHT: f32 = 40.0;
const NARROWEST_MAIN_BUTTON: f32 = 110.0;

/// A dialog's card, with its title painted.
pub struct Sheet {
    pub ui: Ui,
    pub body: Rect,
    pub button_row: Rect,
}

impl Sheet {
    /// The id of the button that leaves a dialog and changes nothing.
    pub fn leave_id() -> Id {
        Id::unique("leave dialog")
    }

    /// A small window may give the body less than `body_size`. The card is centred, but keeps
    /// below `ui`'s cursor as far as the window allows.
    pub fn new(ui: &mut Ui, view: &View, title: &str, body_size: Vec2) -> Self {
        let window = ui.max_rect().shrink(GAP);
        let around = Vec2::splat(2.0 * DIALOG_PADDING) + vec2(0.0, TITLE_HEIGHT + CONTROL);
        let rect = Rect::from_center_size(window.center(), (body_size + around).min(window.size()));
        let down = (ui.cursor().top() - rect.top()).min(window.bottom() - rect.bottom());
        let rect = rect.translate(vec2(0.0, down.max(0.0)));

        let ui = card(ui, view, rect, DIALOG_RADIUS, Role::Dialog, title);
        ui.ctx().accesskit_node_builder(ui.unique_id(), |node| node.set_modal());
        let mut body = rect.shrink(DIALOG_PADDING);
        let heading = body.cut_top(TITLE_HEIGHT).translate(vec2(0.0, -0.75 * GAP));
        Text::new(title, TITLE, view.colors.ink).bold().left().paint(&ui, heading);
        let button_row = body.cut_bottom(CONTROL);
        Self { ui, body, button_row }
    }

    /// A card with a paragraph on it, wide enough for this many buttons.
    pub fn message(ui: &mut Ui, view: &View, title: &str, text: &str, buttons: usize) -> Self {
        let width = if buttons > 2 { 480.0 } else { 420.0 };
        let text = Text::new(text, BODY, view.colors.muted).left();
        let height = text.measure(ui, width).y;
        let mut sheet = Self::new(ui, view, title, vec2(width, height + DIALOG_PADDING));
        text.show(&sheet.ui, "message", sheet.body.cut_top(height));
        sheet
    }

    /// The buttons, on the right, with `main` last and filled. It comes first for the Tab key.
    /// Gives what goes with each one that was clicked.
    pub fn buttons<T>(&self, view: &View, others: Vec<(Button, T)>, main: (Button, T)) -> Vec<T> {
        let mut rect = self.button_row;
        let (main, meaning) = main;
        let main = main.kind(Kind::Filled(view.colors.ink));
        let width = main.width(&self.ui, CONTROL).max(NARROWEST_MAIN_BUTTON);
        let mut clicked = Vec::new();
        if main.show(&self.ui, view, rect.cut_right(width)) {
            clicked.push(meaning);
        }
        rect.cut_right(GAP);
        clicked.extend(row(&self.ui, view, rect, Align::Max, others));
        clicked
    }
}

/// Paints a raised card, and gives the `Ui` for what is on it.
pub(super) fn card(
    ui: &mut Ui,
    view: &View,
    rect: Rect,
    radius: f32,
    role: Role,
    title: &str,
) -> Ui {
    let outline = Stroke::new(HAIRLINE, view.colors.well);
    ui.painter().add(SHADOW.as_shape(rect, radius));
    ui.painter().rect(rect, radius, view.colors.card, outline, StrokeKind::Inside);
    view.surface(ui, rect, radius, Color32::TRANSPARENT);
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
