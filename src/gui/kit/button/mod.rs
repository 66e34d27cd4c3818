//! A button: its kinds, its size and its clicks.
//!
//! ```text
//! button!(words, "new-game").primary().on(Action::NewGame)  // a message as its label
//! Button::new("player", name).enabled(is_free).on(Pick(id))  // any other label
//! ```

mod paint;

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Color32, CursorIcon, Id, KeyboardShortcut, Rect, Response, Sense, Ui, WidgetInfo, vec2,
};

use super::pointer::{self, Repeats};
use super::{AnyAction, Block, Icon, Text, View, bidi, keys};
use crate::gui::kit::Handled;
use crate::gui::kit::theme::{BODY, GAP};
use crate::text::say;

const PADDING: f32 = 20.0;
const LABEL_INSET: f32 = 0.75 * GAP;
/// What its arrow adds to a dropdown's width. The arrow also uses some of the padding.
const DROPDOWN_EXTRA: f32 = 16.0;
/// Between a track and the edge of its place.
pub(super) const TRACK_MARGIN: f32 = 1.5;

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
    /// This icon takes the place of a label that has no room.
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

    /// A square that has a tick while `is_ticked`. A screen reader calls it `name`.
    pub fn tick(id: Id, name: String, is_ticked: bool) -> Self {
        let square = Self::with_id(id, "").named(name).kind(Kind::Ticked(is_ticked));
        if is_ticked { square.icon(Icon::Check) } else { square }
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

    /// The label grows with its height, to be read from afar.
    pub fn large(self) -> Self {
        Self { is_large: true, ..self }
    }

    pub fn repeats(self, repeats: Repeats) -> Self {
        Self { repeats, ..self }
    }

    /// As a block, which sends `action` when it is clicked.
    pub fn on<'a>(self, action: impl Handled) -> Block<'a> {
        self.sending(AnyAction::new(action))
    }

    /// Not generic, so that it is compiled once.
    fn sending<'a>(self, action: AnyAction) -> Block<'a> {
        self.then(|view| view.send(action))
    }

    /// As [`Button::on`], to send several actions, or one that takes work to make.
    pub fn then<'a>(self, clicked: impl FnOnce(&View) + 'a) -> Block<'a> {
        self.block(Box::new(clicked))
    }

    /// Not generic, so that it is compiled once.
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
}
