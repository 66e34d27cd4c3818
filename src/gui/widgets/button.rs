//! Buttons, alone, in a row or as segments of one choice.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align, Color32, CursorIcon, Id, KeyboardShortcut, Rect, Response, Sense, Stroke, StrokeKind,
    Ui, WidgetInfo, vec2,
};

use super::{Cut, Icon, Text, View, bidi, column, keys, meant};
use crate::gui::theme::{BODY, GAP, RADIUS, SMALL};
use crate::text::say;

const PADDING: f32 = 20.0;
const ICON: f32 = 20.0;

/// A button labelled with a message, whose id is also the button's: `button!(words, "hint")`.
macro_rules! button {
    ($words:expr, $message:literal) => {
        $crate::gui::widgets::Button::new($message, $crate::text::say!($words, $message))
    };
}
pub(crate) use button;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Filled(Color32),
    Outlined,
    /// No frame until the pointer is over it.
    Quiet,
    /// As quiet, with the arrow of a menu.
    Dropdown,
    Chip,
    Segment(bool),
    /// Lines of a menu: an action, one of several choices, a switch.
    Item,
    Choice(bool),
    Switch(bool),
}

pub struct Button {
    id: Id,
    label: String,
    /// The name for screen readers and tooltips, where it is not the label.
    name: Option<String>,
    kind: Kind,
    role: Role,
    icon: Option<Icon>,
    shortcut: Option<KeyboardShortcut>,
    enabled: bool,
}

impl Button {
    /// `key` tells it from every other control on screen.
    pub fn new(key: impl std::hash::Hash + std::fmt::Debug, label: impl Into<String>) -> Self {
        Self::with_id(Id::unique(key), label)
    }

    pub fn with_id(id: Id, label: impl Into<String>) -> Self {
        Self {
            id,
            label: label.into(),
            name: None,
            kind: Kind::Outlined,
            role: Role::Button,
            icon: None,
            shortcut: None,
            enabled: true,
        }
    }

    pub fn id(self, id: Id) -> Self {
        Self { id, ..self }
    }

    pub(super) fn own_id(&self) -> Id {
        self.id
    }

    pub fn kind(self, kind: Kind) -> Self {
        let role = match kind {
            Kind::Segment(_) | Kind::Choice(_) => Role::RadioButton,
            Kind::Switch(_) => Role::CheckBox,
            _ => Role::Button,
        };
        Self { kind, role, ..self }
    }

    /// One of the options of [`segments`].
    pub fn segment(self, chosen: bool) -> Self {
        self.kind(Kind::Segment(chosen))
    }

    pub fn tab(self, chosen: bool) -> Self {
        Self { role: Role::Tab, ..self.segment(chosen) }
    }

    pub fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    /// Shows an icon in place of the label.
    pub fn icon(mut self, icon: Icon) -> Self {
        let label = std::mem::take(&mut self.label);
        Self { icon: Some(icon), name: self.name.or(Some(label)), ..self }
    }

    pub fn shortcut(self, shortcut: KeyboardShortcut) -> Self {
        Self { shortcut: Some(shortcut), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// The width that it would like, at this height.
    pub fn width(&self, ui: &Ui, height: f32) -> f32 {
        if self.icon.is_some() {
            return height;
        }
        let around = match self.kind {
            Kind::Quiet | Kind::Chip => PADDING,
            Kind::Dropdown => PADDING + ICON - 4.0,
            _ => 2.0 * PADDING,
        };
        self.text(height, Color32::PLACEHOLDER).measure(ui, f32::INFINITY).x.ceil() + around
    }

    /// Says whether it was clicked.
    pub fn show(self, ui: &Ui, view: &View, rect: Rect) -> bool {
        let response =
            ui.interact(rect, self.id, if self.enabled { Sense::click() } else { Sense::hover() });
        let name = self.name.as_ref().unwrap_or(&self.label);
        let selected = match self.kind {
            Kind::Segment(on) | Kind::Choice(on) | Kind::Switch(on) => Some(on),
            _ => None,
        };
        response.widget_info(|| WidgetInfo {
            selected: selected.filter(|_| self.role != Role::Tab),
            ..WidgetInfo::labeled(self.role, self.enabled, bidi::spoken(name))
        });
        if self.role == Role::Tab {
            ui.ctx()
                .accesskit_node_builder(self.id, |node| node.set_selected(selected == Some(true)));
        }
        self.paint(ui, view, rect, &response);
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let clicked = meant(ui, &response);
        if self.enabled && response.hovered() {
            ui.set_cursor_icon(CursorIcon::PointingHand);
            let keys = self.shortcut.map(|shortcut| keys::describe(ui, view.words, shortcut));
            let keys =
                keys.map(|keys| say!(view.words, "with-shortcut", label = name, shortcut = keys));
            if let Some(tip) = keys.or(self.icon.map(|_| bidi::visual(name).into())) {
                response.on_hover_text(tip);
            }
        }
        clicked
    }

    fn text(&self, height: f32, color: Color32) -> Text {
        match self.kind {
            Kind::Item | Kind::Choice(_) | Kind::Switch(_) => {
                Text::new(&self.label, BODY, color).left()
            }
            _ => Text::new(&self.label, if height < 32.0 { SMALL } else { BODY }, color).semibold(),
        }
    }

    fn paint(&self, ui: &Ui, view: &View, rect: Rect, response: &Response) {
        let (colors, painter) = (view.colors, ui.painter());
        let hovered = self.enabled && response.hovered();
        let hover = if hovered { colors.well } else { Color32::TRANSPARENT };
        let (fill, ink) = match self.kind {
            Kind::Filled(_) if !self.enabled => (colors.well, colors.muted),
            _ if !self.enabled => (Color32::TRANSPARENT, colors.muted.gamma_multiply(0.6)),
            Kind::Filled(color) if hovered => (
                color.lerp_to_gamma(colors.ink.lerp_to_gamma(colors.muted, 0.5), 0.25),
                colors.card,
            ),
            Kind::Filled(color) => (color, colors.card),
            Kind::Segment(true) => (colors.card, colors.ink),
            Kind::Segment(false) | Kind::Quiet | Kind::Dropdown => {
                (hover, if hovered { colors.ink } else { colors.muted })
            }
            _ => (hover, colors.ink),
        };
        let radius = if self.kind == Kind::Chip {
            rect.height() / 2.0
        } else {
            RADIUS.min(rect.height() * 0.29)
        };
        let outlined = matches!(self.kind, Kind::Outlined | Kind::Chip | Kind::Segment(true));
        let outline = if outlined { Stroke::new(1.0, colors.line) } else { Stroke::NONE };
        painter.rect(rect, radius, fill, outline, StrokeKind::Inside);
        // A segment's ring stays inside it, or its neighbour would cover a side.
        let inset = if matches!(self.kind, Kind::Segment(_)) { 2.5 } else { 0.0 };
        view.focus_ring(ui, response, rect.shrink(inset), radius - inset);

        if let Some(icon) = self.icon {
            return icon.paint(painter, rect.center(), 8.0, ink);
        }
        let in_menu = matches!(self.kind, Kind::Item | Kind::Choice(_) | Kind::Switch(_));
        let mut inside = rect.shrink2(vec2(if in_menu { 10.0 } else { 6.0 }, 0.0));
        match self.kind {
            Kind::Dropdown => {
                Icon::Down.paint(painter, inside.cut_right(ICON - 2.0).center(), 8.0, ink)
            }
            Kind::Choice(true) => {
                Icon::Check.paint(painter, inside.cut_right(ICON).center(), 8.0, ink)
            }
            Kind::Switch(on) => {
                let track =
                    Rect::from_center_size(inside.cut_right(34.0).center(), vec2(34.0, 20.0));
                painter.rect_filled(track, 10.0, if on { colors.advice } else { colors.line });
                let knob = track.center() + vec2(if on { 7.0 } else { -7.0 }, 0.0);
                painter.circle_filled(knob, 7.5, if on { colors.card } else { colors.muted });
            }
            Kind::Item => {
                let keys = self.shortcut.map(|shortcut| keys::describe(ui, view.words, shortcut));
                Text::new(keys.unwrap_or_default(), SMALL, colors.muted).right().paint(ui, inside);
            }
            _ => {}
        }
        let line = Rect::from_center_size(inside.center(), vec2(inside.width(), BODY));
        self.text(rect.height(), ink).paint(ui, line);
    }
}

/// Buttons side by side, narrowed if they must be. Gives what goes with each one that was clicked.
pub fn row<T>(ui: &Ui, view: &View, rect: Rect, align: Align, buttons: Vec<(Button, T)>) -> Vec<T> {
    let mut widths = Vec::new();
    // Each button's share of any narrowing: none for an icon, and more for a longer label.
    let mut shares = Vec::new();
    for (button, _) in &buttons {
        let width = button.width(ui, rect.height());
        widths.push(width);
        shares.push(if button.icon.is_some() { 0.0 } else { width.sqrt() });
    }
    let wanted = widths.iter().sum::<f32>() + GAP * (buttons.len() as f32 - 1.0);
    let excess = (wanted - rect.width()).max(0.0);
    let excess_per_share = excess / shares.iter().sum::<f32>().max(1.0);
    let across = align.align_size_within_range(wanted - excess, rect.x_range());

    let mut rest = Rect::from_x_y_ranges(across, rect.y_range());
    let mut clicked = Vec::new();
    for (at, (button, value)) in buttons.into_iter().enumerate() {
        let width = (widths[at] - shares[at] * excess_per_share).max(0.0);
        if button.show(ui, view, rest.cut_left(width)) {
            clicked.push(value);
        }
        rest.cut_left(GAP);
    }
    clicked
}

/// One choice among a few, on a track. Gives what goes with each one that was clicked.
pub fn segments<T>(ui: &Ui, view: &View, rect: Rect, options: Vec<(Button, T)>) -> Vec<T> {
    ui.painter().rect_filled(rect, RADIUS.min(rect.height() * 0.33), view.colors.well);
    let count = options.len();
    let mut clicked = Vec::new();
    for (at, (button, value)) in options.into_iter().enumerate() {
        if button.show(ui, view, column(rect.shrink(3.0), at, count)) {
            clicked.push(value);
        }
    }
    clicked
}
