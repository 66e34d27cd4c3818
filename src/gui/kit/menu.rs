//! A menu that hangs from a button. Each line carries a value, which is given back when chosen.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Id, Rect, Sense, Ui, Vec2, pos2, vec2};

use super::{Button, Cut, Kind, Text, View, pointer, segments, sheet};
use crate::gui::kit::theme::{BAR_CONTROL, BODY, CARD_RADIUS, GAP, HAIRLINE, SMALL, TEXT_INSET};
use crate::text::say;

const CHOICES_WIDTH: f32 = 230.0;
/// For a menu that has a label and its controls on one line.
const SETTINGS_WIDTH: f32 = 456.0;
const SEGMENTS_WIDTH: f32 = 348.0;
const PICTURED_LINE: Vec2 = vec2(560.0, 62.0);
const PICTURE: Vec2 = vec2(66.0, 46.0);
const PADDING: f32 = 0.75 * GAP;

/// The button that opened a menu.
#[derive(Clone, Copy)]
pub struct Anchor {
    pub button: Id,
    rect: Rect,
}

/// Paints a small picture in a rectangle.
pub type Picture = fn(&Ui, &View, Rect);

/// What tells a choice from the others, besides its label.
#[derive(Clone)]
pub struct About {
    pub text: String,
    pub picture: Picture,
}

pub enum Line<T> {
    /// One of several choices, with its picture and a sentence. Choosing it closes the menu.
    Pictured {
        label: String,
        about: About,
        chosen: bool,
        value: T,
    },
    /// Choosing it closes the menu.
    Closing(Button, T),
    /// The menu stays open, since the effect shows behind it. So it does for the next two.
    Setting(Button, T),
    /// A label, and one choice among a few.
    Segments(String, Vec<(Button, T)>),
    /// A label, and small buttons that step a value.
    Steps(String, Vec<(Button, T)>),
    Rule,
}

impl<T> Line<T> {
    pub fn action(button: Button, value: T) -> Self {
        Self::Closing(button.kind(Kind::Item), value)
    }

    pub fn choice(label: &str, chosen: bool, value: T) -> Self {
        Self::Closing(Button::new(("choice", label), label).kind(Kind::Choice(chosen)), value)
    }

    fn height(&self, ui: &Ui) -> f32 {
        match self {
            Self::Rule => GAP + HAIRLINE,
            Self::Pictured { .. } => PICTURED_LINE.y,
            _ => BAR_CONTROL.size(ui),
        }
    }

    fn width(&self) -> f32 {
        match self {
            Self::Segments(..) => SETTINGS_WIDTH,
            Self::Pictured { .. } => PICTURED_LINE.x,
            _ => CHOICES_WIDTH,
        }
    }
}

/// What the user did in a menu this frame.
pub struct Outcome<T> {
    pub closes: bool,
    pub chosen: Vec<T>,
}

/// The control that should have the focus when a menu opens.
pub fn first_id() -> Id {
    Id::unique("first in menu")
}

/// Shows the button of a menu in `rect`, and gives its place if it was clicked.
pub fn opener(ui: &Ui, view: &View, rect: Rect, button: Button) -> Option<Anchor> {
    let anchor = Anchor { button: button.own_id(), rect };
    button.kind(Kind::Dropdown).show(ui, view, rect).then_some(anchor)
}

/// As [`opener`], at the button's own width within `room`.
pub fn opener_within(
    ui: &Ui,
    view: &View,
    room: Rect,
    align: Align,
    button: Button,
) -> Option<Anchor> {
    let button = button.kind(Kind::Dropdown);
    let width = button.width(ui, room.height()).min(room.width());
    let across = align.align_size_within_range(width, room.x_range());
    opener(ui, view, Rect::from_x_y_ranges(across, room.y_range()), button)
}

/// Shows a menu over the whole of `ui`. A click outside it closes it.
pub fn show<T>(ui: &mut Ui, view: &View, anchor: Anchor, lines: Vec<Line<T>>) -> Outcome<T> {
    let window = ui.max_rect();
    let closes =
        pointer::clicked(ui, &ui.interact(window, Id::unique("outside menu"), Sense::CLICK));
    let mut outcome = Outcome { closes, chosen: Vec::new() };
    let rect = place(ui, window, anchor.rect, &lines);
    let ui = &sheet::card(ui, view, rect, CARD_RADIUS, Role::Menu, &say!(view.words, "menu"));

    let mut inside = rect.shrink(PADDING);
    for (at, line) in lines.into_iter().enumerate() {
        let mut row = inside.cut_top(line.height(ui));
        let show_label = |label: String, rect: Rect| {
            let text = Text::new(label, BODY, view.colors.ink).left();
            text.show(ui, ("setting", at), rect.shrink2(vec2(TEXT_INSET, 0.0)));
        };
        match line {
            Line::Closing(button, value) => {
                let button = if at == 0 { button.id(first_id()) } else { button };
                if button.show(ui, view, row) {
                    outcome.closes = true;
                    outcome.chosen.push(value);
                }
            }
            Line::Pictured { label, about, chosen, value } => {
                let id = if at == 0 { first_id() } else { Id::unique(("choice", &label)) };
                let button = Button::with_id(id, "").named(label.clone());
                if button.kind(Kind::Choice(chosen)).show(ui, view, row) {
                    outcome.closes = true;
                    outcome.chosen.push(value);
                }
                ui.ctx()
                    .accesskit_node_builder(id, |node| node.set_description(about.text.as_str()));
                paint_pictured(ui, view, row, label, about);
            }
            Line::Setting(button, value) => {
                if button.show(ui, view, row) {
                    outcome.chosen.push(value);
                }
            }
            Line::Segments(label, options) => {
                let track = row.cut_right(SEGMENTS_WIDTH).shrink2(vec2(0.5 * GAP, 0.0));
                show_label(label, row);
                outcome.chosen.extend(segments(ui, view, track, options));
            }
            Line::Steps(label, steps) => {
                let side = row.height();
                let mut room = row.cut_right(steps.len() as f32 * (side + 0.5 * GAP));
                show_label(label, row);
                for (button, value) in steps {
                    if button.show(ui, view, room.cut_left(side + 0.5 * GAP).cut_left(side)) {
                        outcome.chosen.push(value);
                    }
                }
            }
            Line::Rule => {
                let stroke = (HAIRLINE, view.colors.well);
                ui.painter().hline(row.x_range().shrink(GAP), row.center().y, stroke);
            }
        }
    }
    outcome
}

fn paint_pictured(ui: &Ui, view: &View, row: Rect, label: String, about: About) {
    let mut rest = row.shrink2(vec2(TEXT_INSET, 0.25 * GAP));
    (about.picture)(ui, view, Rect::from_center_size(rest.cut_left(PICTURE.x).center(), PICTURE));
    rest.cut_left(1.5 * GAP);
    // The tick of the chosen line goes here.
    rest.cut_right(3.0 * GAP);
    let text = Text::new(about.text, SMALL, view.colors.muted).left();
    let label_height = Text::line_height(BODY);
    let height = (label_height + text.measure(ui, rest.width()).y + HAIRLINE).min(rest.height());
    let mut rest = Rect::from_center_size(rest.center(), vec2(rest.width(), height));
    Text::new(label, BODY, view.colors.ink).semibold().left().paint(ui, rest.cut_top(label_height));
    text.paint(ui, rest);
}

/// Inside the window, and never over its button, where a second click would choose a line.
fn place<T>(ui: &Ui, window: Rect, button: Rect, lines: &[Line<T>]) -> Rect {
    let width = lines.iter().map(Line::width).fold(CHOICES_WIDTH, f32::max);
    let size = vec2(width, lines.iter().map(|line| line.height(ui)).sum::<f32>() + 2.0 * PADDING);
    let inside = window.shrink(GAP);
    let on_the_right = button.center().x > window.center().x;
    let aligned = if on_the_right { button.right() - width } else { button.left() };
    let beside = if on_the_right { button.left() - width } else { button.right() };
    let below = button.bottom() + 0.5 * GAP;
    let fits_below = below + size.y <= inside.bottom();
    let above = button.top() - 0.5 * GAP - size.y;
    let corner = match (fits_below, above >= inside.top()) {
        (true, _) => pos2(aligned, below),
        (false, true) => pos2(aligned, above),
        (false, false) => pos2(beside, below),
    };
    Rect::from_min_size(corner.min(inside.max - size).max(inside.min), size)
}
