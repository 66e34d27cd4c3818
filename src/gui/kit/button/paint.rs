//! How each kind of button looks.

use eframe::egui::{Color32, Rect, Response, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::{Button, Kind, LABEL_INSET, TRACK_MARGIN};
use crate::gui::kit::theme::{
    BODY, CARD_RADIUS, GAP, HAIRLINE, RADIUS, SMALL, STRONG_OUTLINE, TEXT_INSET,
};
use crate::gui::kit::{Cut, Icon, Text, View, keys};

const ICON_RADIUS: f32 = 8.0;
const CHECK_WIDTH: f32 = 20.0;
const ARROW_WIDTH: f32 = 18.0;
const SWITCH: Vec2 = vec2(34.0, 20.0);
const SWITCH_KNOB: f32 = 7.5;
/// From the middle of a switch to the middle of its knob.
const SWITCH_TRAVEL: f32 = 7.0;
/// Between segments and the edge of their track.
const TRACK_INSET: f32 = 3.0;
/// The most that a chip or a quiet button is painted.
const SLIM_HEIGHT: f32 = 34.0;

impl Button {
    pub(super) fn paint(&self, ui: &Ui, view: &View, rect: Rect, response: &Response) {
        let rect = rect.shrink2(self.unpainted_margin(rect));
        let (fill, ink) = self.fill_and_ink(view, response.hovered());
        self.paint_frame(ui, view, rect, fill, response);
        match self.icon {
            Some(icon) => icon.paint(ui.painter(), rect.center(), ICON_RADIUS, ink),
            None => self.paint_label(ui, view, rect, ink),
        }
    }

    /// Some kinds look smaller than the place that takes their clicks.
    fn unpainted_margin(&self, rect: Rect) -> Vec2 {
        match self.kind {
            Kind::Segment(_) => Vec2::splat(TRACK_MARGIN + TRACK_INSET),
            Kind::Chip | Kind::Quiet | Kind::Dropdown | Kind::Back => {
                vec2(0.0, (rect.height() - SLIM_HEIGHT).max(0.0) / 2.0)
            }
            _ => Vec2::ZERO,
        }
    }

    fn fill_and_ink(&self, view: &View, hovered: bool) -> (Color32, Color32) {
        let colors = view.colors;
        if !self.enabled {
            return match self.kind {
                Kind::Primary | Kind::Filled(_) => (colors.well, colors.muted),
                _ => (Color32::TRANSPARENT, colors.muted.gamma_multiply(0.6)),
            };
        }
        let kind = if self.kind == Kind::Primary { Kind::Filled(colors.ink) } else { self.kind };
        match kind {
            Kind::Filled(color) if hovered => {
                let shade = colors.ink.lerp_to_gamma(colors.muted, 0.5);
                (color.lerp_to_gamma(shade, 0.25), colors.card)
            }
            Kind::Filled(color) => (color, colors.card),
            Kind::Ticked(true) => (colors.ink, colors.card),
            Kind::Segment(true) => (colors.card, colors.ink),
            Kind::Toggle(true) => (colors.tint(colors.advice), colors.advice),
            Kind::Tile if !hovered => (colors.card, colors.ink),
            _ if hovered => (colors.well, colors.ink),
            Kind::Segment(false) | Kind::Quiet | Kind::Dropdown | Kind::Back => {
                (Color32::TRANSPARENT, colors.muted)
            }
            _ => (Color32::TRANSPARENT, colors.ink),
        }
    }

    fn paint_frame(&self, ui: &Ui, view: &View, rect: Rect, fill: Color32, response: &Response) {
        let radius = if self.kind == Kind::Chip {
            rect.height() / 2.0
        } else if self.kind == Kind::Tile {
            CARD_RADIUS.min(rect.height() * 0.29)
        } else {
            RADIUS.min(rect.height() * 0.29)
        };
        let outlined = matches!(
            self.kind,
            Kind::Outlined
                | Kind::Chip
                | Kind::Toggle(_)
                | Kind::Ticked(false)
                | Kind::Segment(true)
        );
        let outline = if outlined { Stroke::new(HAIRLINE, view.colors.line) } else { Stroke::NONE };
        ui.painter().rect(rect, radius, fill, outline, StrokeKind::Inside);
        if self.kind == Kind::Tile {
            view.surface(ui, rect, radius, Color32::TRANSPARENT);
        }
        // A segment's focus ring stays inside it, or the next segment would cover one side.
        let inset = if matches!(self.kind, Kind::Segment(_)) { STRONG_OUTLINE } else { 0.0 };
        view.focus_ring(ui, response, rect.shrink(inset), radius - inset);
    }

    /// The label, and the arrow, tick, switch or shortcut on its right.
    fn paint_label(&self, ui: &Ui, view: &View, rect: Rect, ink: Color32) {
        let inset = match self.kind {
            Kind::Segment(_) => 0.75 * LABEL_INSET,
            kind if kind.is_menu_line() => TEXT_INSET,
            _ => LABEL_INSET,
        };
        let mut inside = rect.shrink2(vec2(inset, 0.0));
        match self.kind {
            Kind::Dropdown => {
                let center = inside.cut_right(ARROW_WIDTH).center();
                Icon::Down.paint(ui.painter(), center, ICON_RADIUS, ink);
            }
            Kind::Back => {
                let center = inside.cut_left(ARROW_WIDTH).center();
                Icon::Left.paint(ui.painter(), center, ICON_RADIUS, ink);
            }
            Kind::Choice(true) => {
                let center = inside.cut_right(CHECK_WIDTH).center();
                Icon::Check.paint(ui.painter(), center, ICON_RADIUS, ink);
            }
            Kind::Switch(on) => paint_switch(ui, view, inside.cut_right(SWITCH.x), on),
            Kind::Item if view.keyboard || !ui.input(|input| input.has_touch_screen()) => {
                let keys = self.shortcut.map(|shortcut| keys::describe(ui, view.words, shortcut));
                Text::new(keys.unwrap_or_default(), SMALL, view.colors.muted)
                    .right()
                    .paint(ui, inside);
            }
            _ => {}
        }
        let height = if self.wraps { inside.height() - 0.5 * GAP } else { BODY };
        let line = Rect::from_center_size(inside.center(), vec2(inside.width(), height));
        self.text(rect.height(), ink).paint(ui, line);
    }
}

fn paint_switch(ui: &Ui, view: &View, rect: Rect, on: bool) {
    let colors = view.colors;
    let track = Rect::from_center_size(rect.center(), SWITCH);
    let (fill, outline) =
        if on { (colors.advice, colors.advice) } else { (colors.well, colors.line) };
    ui.painter().rect(track, SWITCH.y / 2.0, fill, (HAIRLINE, outline), StrokeKind::Inside);
    let knob = track.center() + vec2(if on { SWITCH_TRAVEL } else { -SWITCH_TRAVEL }, 0.0);
    ui.painter().circle_filled(knob, SWITCH_KNOB, if on { colors.card } else { colors.muted });
}
