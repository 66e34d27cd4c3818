//! A menu that hangs from a button, and its lines.

use eframe::egui::accesskit::Role;
use eframe::egui::{Id, Rect, Sense, Ui};

use super::{Choice, Request};
use crate::gui::kit::theme::{BODY, GAP, HAIRLINE, SMALL_CARD_RADIUS, Space};
use crate::gui::kit::{
    AnyAction, Block, Button, Handled, Kind, Text, View, pointer, raised, row, stack,
};
use crate::text::{joined, say};

const PLAIN_WIDTH: f32 = 230.0;
const PICTURED_WIDTH: f32 = 560.0;
const PICTURE_WIDTH: f32 = 66.0;
const PICTURE_HEIGHT: f32 = 46.0;
/// At the end of a pictured line, for the tick of the chosen one.
const TICK_WIDTH: f32 = 20.0;

impl Choice {
    fn line(self, view: &View, id: Id) -> Block<'static> {
        let Self { label, name, action, .. } = self;
        let kind = self.is_chosen.map_or(Kind::Item, Kind::Choice);
        // A name that is not the label is followed by it.
        let own_label = (name != label).then(|| label.clone());
        let Some((about, picture)) = self.about else {
            return closing(
                Button::with_id(id, label)
                    .named(name)
                    .described(own_label.unwrap_or_default())
                    .kind(kind),
                action,
            );
        };
        let description = joined(own_label.iter().chain([&about]), ". ");
        let button = Button::with_id(id, "").named(name).described(description);
        let picture = Block::painted(move |ui, view, rect| picture(ui, view, rect));
        let label = Text::new(label, BODY, view.colors.ink).semibold().left();
        let texts = stack![label.unspoken(), view.aside(about).unspoken()];
        let content = row![
            picture.width(PICTURE_WIDTH).height(PICTURE_HEIGHT).rigid(),
            texts.gap(Space::None).centred().grow(),
            Block::empty().width(TICK_WIDTH).rigid(),
        ];
        let content = content.gap(Space::Inset).padded(Space::Usual);
        button.kind(kind).around(content, |view| view.send(Chosen(action)))
    }
}

/// Closes the menu, then sends its action.
#[derive(Clone)]
pub(super) struct Chosen(pub AnyAction);

impl Handled for Chosen {}

/// A line that does something, and closes the menu.
pub fn item(button: Button, action: impl Handled) -> Block<'static> {
    closing(button.kind(Kind::Item), action)
}

/// A line of the button's own kind that closes the menu.
pub fn closing(button: Button, action: impl Handled) -> Block<'static> {
    button.on(Chosen(AnyAction::new(action)))
}

/// A button that opens a menu of choices, which are made only then.
pub fn dropdown<'a>(button: Button, choices: impl FnOnce(&View) -> Vec<Choice> + 'a) -> Block<'a> {
    let id = button.own_id();
    button.kind(Kind::Dropdown).then(move |view| view.send(Request::OpenChoices(id, choices(view))))
}

pub(super) fn rule() -> Block<'static> {
    let line = Block::painted(|ui, view, rect| {
        let stroke = (HAIRLINE, view.colors.well);
        ui.painter().hline(rect.x_range().shrink(GAP), rect.center().y, stroke);
    });
    line.height(GAP)
}

/// The control that has the focus when a menu opens.
pub(super) fn first_id() -> Id {
    Id::unique("first in menu")
}

pub(super) fn show_choices(ui: &mut Ui, view: &View, opener: Id, choices: &[Choice]) {
    let is_pictured = choices.iter().any(|choice| choice.about.is_some());
    let line = |(at, choice): (usize, &Choice)| {
        let id = if at == 0 { first_id() } else { Id::unique(("choice", at)) };
        choice.clone().line(view, id)
    };
    let lines = choices.iter().enumerate().map(line).collect();
    show(ui, view, opener, if is_pictured { PICTURED_WIDTH } else { PLAIN_WIDTH }, lines);
}

/// Shows a menu over the whole of `ui`. A click outside it closes it. It opens on the side of its
/// button that has more room, and never over it, where a second click would choose a line.
pub(super) fn show(ui: &mut Ui, view: &View, opener: Id, width: f32, lines: Vec<Block>) {
    let window = ui.max_rect();
    if pointer::clicked(ui, &ui.interact(window, Id::unique("outside menu"), Sense::CLICK)) {
        view.send(Request::CloseMenu);
    }
    let button = ui.ctx().read_response(opener).map_or(Rect::ZERO, |response| response.rect);
    let inside = window.shrink(GAP / 2.0);
    let width = width.min(inside.width());
    let is_on_the_right = button.center().x > window.center().x;
    let aligned = if is_on_the_right { button.right() - width } else { button.left() };
    let left = aligned.min(inside.right() - width).max(inside.left());
    let strip = Rect::from_x_y_ranges(left..=left + width, inside.y_range());

    let lines = Block::stack(lines).gap(Space::None).scrolling(("menu", opener));
    let card = stack![lines].padded(Space::Tight);
    let menu = stack![raised(card, SMALL_CARD_RADIUS, Role::Menu, say!(view.words, "menu"))];
    if button.height() > 2.0 * view.control() {
        // A tall card in the middle of the window leaves no room above or below.
        let across = match is_on_the_right {
            true => (button.left() - GAP - width).max(inside.left())..=button.left() - GAP,
            false => button.right() + GAP..=(button.right() + GAP + width).min(inside.right()),
        };
        menu.centred().show(ui, view, Rect::from_x_y_ranges(across, inside.y_range()));
    } else if button.center().y < window.center().y {
        menu.show(ui, view, strip.with_min_y(button.bottom()));
    } else {
        menu.at_the_end().show(ui, view, strip.with_max_y(button.top()));
    }
}
