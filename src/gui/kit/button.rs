//! A button, in each of its looks.

use std::any::Any;

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Color32, CursorIcon, Id, KeyboardShortcut, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::pointer::{self, Repeats};
use super::{AnyAction, Block, Cut, Icon, Text, View, bidi, keys};
use crate::gui::kit::theme::{
    BODY, GAP, HAIRLINE, PANEL_RADIUS, RADIUS, SMALL, STRONG_OUTLINE, TEXT_INSET,
};
use crate::text::say;

const PADDING: f32 = 20.0;
const LABEL_INSET: f32 = 0.75 * GAP;
const ICON_RADIUS: f32 = 8.0;
const CHECK_WIDTH: f32 = 20.0;
const ARROW_WIDTH: f32 = 18.0;
/// What its arrow adds to a dropdown's width. The arrow also uses some of the padding.
const DROPDOWN_EXTRA: f32 = 16.0;
const SWITCH: Vec2 = vec2(34.0, 20.0);
const SWITCH_KNOB: f32 = 7.5;
/// From the middle of a switch to the middle of its knob.
const SWITCH_TRAVEL: f32 = 7.0;
/// Between segments and the edge of their track.
const TRACK_INSET: f32 = 3.0;
/// Between a track and the edge of its place.
pub(super) const TRACK_MARGIN: f32 = 1.5;
/// The most that a chip or a quiet button is painted.
const SLIM_HEIGHT: f32 = 34.0;

/// A button labelled with a message, whose id is also the button's: `button!(words, "hint")`.
macro_rules! button {
    ($words:expr, $message:literal) => {
        $crate::gui::kit::Button::new($message, $crate::text::say!($words, $message))
    };
}
pub(crate) use button;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Filled with ink: the likeliest thing to do next.
    Primary,
    Filled(Color32),
    Outlined,
    /// No frame until the pointer is over it.
    Quiet,
    /// As quiet, with the arrow of a menu.
    Dropdown,
    /// As quiet, with an arrow to the left before its label.
    Back,
    Chip,
    /// A card, on which the caller then paints. Give it a name and no label.
    Tile,
    /// Outlined, and tinted while what it shows is on show.
    Toggle(bool),
    /// One of several that can be on together: filled when on, outlined when off.
    Ticked(bool),
    Segment(bool),
    /// Lines of a menu: an action, one of several choices, a switch.
    Item,
    Choice(bool),
    Switch(bool),
}

impl Kind {
    fn is_menu_line(self) -> bool {
        matches!(self, Self::Item | Self::Choice(_) | Self::Switch(_))
    }
}

#[derive(Clone)]
pub struct Button {
    id: Id,
    label: String,
    /// The name for screen readers and tooltips, where it is not the label.
    name: Option<String>,
    /// What a screen reader says after the name.
    description: Option<String>,
    kind: Kind,
    role: Role,
    icon: Option<Icon>,
    /// It takes the place of a label that has no room.
    narrow_icon: Option<Icon>,
    shortcut: Option<KeyboardShortcut>,
    enabled: bool,
    wraps: bool,
    is_large: bool,
    repeats: Repeats,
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
            description: None,
            kind: Kind::Outlined,
            role: Role::Button,
            icon: None,
            narrow_icon: None,
            shortcut: None,
            enabled: true,
            wraps: false,
            is_large: false,
            repeats: Repeats::Allowed,
        }
    }

    /// See [`Kind::Tile`].
    pub fn tile(id: Id, name: String) -> Self {
        Self::with_id(id, "").named(name).kind(Kind::Tile)
    }

    pub fn id(self, id: Id) -> Self {
        Self { id, ..self }
    }

    pub(super) fn is_icon(&self) -> bool {
        self.icon.is_some()
    }

    pub fn own_id(&self) -> Id {
        self.id
    }

    pub fn kind(self, kind: Kind) -> Self {
        let role = match kind {
            Kind::Segment(_) | Kind::Choice(_) => Role::RadioButton,
            Kind::Switch(_) | Kind::Ticked(_) => Role::CheckBox,
            _ => Role::Button,
        };
        Self { kind, role, ..self }
    }

    /// One of the options of [`choice`](super::form::choice).
    pub fn segment(self, chosen: bool) -> Self {
        self.kind(Kind::Segment(chosen))
    }

    pub fn tab(self, chosen: bool) -> Self {
        Self { role: Role::Tab, ..self.segment(chosen) }
    }

    pub fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    pub fn described(self, description: String) -> Self {
        Self { description: Some(description), ..self }
    }

    pub fn primary(self) -> Self {
        self.kind(Kind::Primary)
    }

    /// Shows an icon in place of the label.
    pub fn icon(mut self, icon: Icon) -> Self {
        let label = std::mem::take(&mut self.label);
        Self { icon: Some(icon), name: self.name.or(Some(label)), ..self }
    }

    /// Shows an icon where its place is too narrow for the label.
    pub fn icon_if_narrow(self, icon: Icon) -> Self {
        Self { narrow_icon: Some(icon), ..self }
    }

    pub fn shortcut(self, shortcut: KeyboardShortcut) -> Self {
        Self { shortcut: Some(shortcut), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// A label that is too long takes a second line, where it would otherwise shrink.
    pub fn wrapping(self) -> Self {
        Self { wraps: true, ..self }
    }

    /// Its label grows with its height, to be read from afar.
    pub fn large(self) -> Self {
        Self { is_large: true, ..self }
    }

    pub fn repeats(self, repeats: Repeats) -> Self {
        Self { repeats, ..self }
    }

    /// As a block, which sends `action` when it is clicked.
    pub fn on<'a>(self, action: impl Any) -> Block<'a> {
        self.sending(AnyAction::new(action))
    }

    fn sending<'a>(self, action: AnyAction) -> Block<'a> {
        self.then(|view| view.send(action))
    }

    /// As [`Button::on`], to send several actions, or one that takes work to make.
    pub fn then<'a>(self, clicked: impl FnOnce(&View) + 'a) -> Block<'a> {
        self.block(Box::new(clicked))
    }

    fn block<'a>(self, clicked: Box<dyn FnOnce(&View) + 'a>) -> Block<'a> {
        let same = self.clone();
        let is_icon = self.is_icon();
        let block = Block::control(move |ui, view, rect| {
            if self.show(ui, view, rect) {
                clicked(view);
            }
        });
        let block =
            block.measured(move |ui, view, _| vec2(same.width(ui, view.control()), view.control()));
        if is_icon { block.rigid() } else { block }
    }

    /// A card that is a button, with `content` on it. Its name must say all that the content does.
    pub fn around<'a>(self, content: Block<'a>, clicked: impl FnOnce(&View) + 'a) -> Block<'a> {
        content.under(move |ui, view, rect| {
            if self.show(ui, view, rect) {
                clicked(view);
            }
        })
    }

    /// The width that it would like, at this height.
    pub fn width(&self, ui: &Ui, height: f32) -> f32 {
        if self.icon.is_some() {
            return height;
        }
        let around = match self.kind {
            Kind::Quiet | Kind::Toggle(_) | Kind::Segment(_) => PADDING,
            Kind::Dropdown | Kind::Back => PADDING + DROPDOWN_EXTRA,
            Kind::Chip => 1.2 * PADDING,
            _ => 2.0 * PADDING,
        };
        (self.label_width(ui, height) + around).max(height)
    }

    fn label_width(&self, ui: &Ui, height: f32) -> f32 {
        self.text(height, Color32::PLACEHOLDER).measure(ui, f32::INFINITY).x.ceil()
    }

    /// Says whether it was clicked.
    pub fn show(mut self, ui: &Ui, view: &View, rect: Rect) -> bool {
        if let Some(icon) = self.narrow_icon
            && self.label_width(ui, rect.height()) + 2.0 * LABEL_INSET > rect.width()
        {
            self = self.icon(icon);
        }
        let sense = if self.enabled { Sense::click() } else { Sense::hover() };
        let response = ui.interact(rect, self.id, sense);
        self.describe(ui, &response);
        self.paint(ui, view, rect, &response);
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let clicked = pointer::clicked_with(ui, &response, self.repeats);
        if self.enabled && response.hovered() {
            ui.set_cursor_icon(CursorIcon::PointingHand);
            if let Some(tooltip) = self.tooltip(ui, view) {
                response.on_hover_text(tooltip);
            }
        }
        clicked
    }

    fn name(&self) -> &str {
        self.name.as_ref().unwrap_or(&self.label)
    }

    /// Gives screen readers its role, name and state.
    fn describe(&self, ui: &Ui, response: &Response) {
        if let Some(description) = &self.description {
            let description = bidi::spoken(description);
            ui.ctx().accesskit_node_builder(self.id, |node| node.set_description(description));
        }
        let selected = match self.kind {
            Kind::Segment(on) | Kind::Choice(on) | Kind::Switch(on) | Kind::Ticked(on) => Some(on),
            _ => None,
        };
        let info = || WidgetInfo::labeled(self.role, self.enabled, bidi::spoken(self.name()));
        if self.role == Role::Tab {
            // egui would report a tab as toggled rather than selected.
            response.widget_info(info);
            ui.ctx()
                .accesskit_node_builder(self.id, |node| node.set_selected(selected == Some(true)));
        } else {
            response.widget_info(|| WidgetInfo { selected, ..info() });
        }
    }

    fn tooltip(&self, ui: &Ui, view: &View) -> Option<String> {
        if let Some(shortcut) = self.shortcut {
            let keys = keys::describe(ui, view.words, shortcut);
            Some(say!(view.words, "with-shortcut", label = self.name(), shortcut = keys))
        } else if self.icon.is_some() {
            Some(bidi::visual(self.name()).into())
        } else {
            None
        }
    }

    fn text(&self, height: f32, color: Color32) -> Text {
        if self.kind.is_menu_line() {
            return Text::new(&self.label, BODY, color).left();
        }
        if self.is_large {
            return Text::new(&self.label, 0.42 * height, color).bold();
        }
        Text::new(&self.label, BODY, color).semibold()
    }

    fn paint(&self, ui: &Ui, view: &View, rect: Rect, response: &Response) {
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
            PANEL_RADIUS.min(rect.height() * 0.29)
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
            Kind::Item => {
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
