//! Each player's card, with their tally, and the menu that seats a person or the computer.

use eframe::egui::{Align, Rect, Ui, vec2};

use super::Command;
use crate::gui::kit::theme::{CARD_HEIGHT, CONTROL, GAP, MARGIN, SMALL_CONTROL};
use crate::gui::kit::{Button, Card, Text, button, menu};
use crate::gui::shell::{Choice, Frame, Request};
use crate::play::{Action, Occupant, Seats};
use crate::rules::Seat;
use crate::rules::xo::Board;
use crate::strategy::Level;
use crate::text::{Words, say};

/// Room for two lines, which the French label needs in a small window.
const OFFER_HEIGHT: f32 = CONTROL + GAP;

/// The two players' places, one above the other in one column.
pub fn stacked(ui: &Ui, column: Rect) -> [Rect; 2] {
    let apart = vec2(0.0, (CARD_HEIGHT + SMALL_CONTROL.size(ui) + MARGIN) / 2.0);
    [column.translate(-apart), column.translate(apart)]
}

/// Each card is in the middle of its place.
pub fn show(ui: &Ui, places: [Rect; 2], frame: &mut Frame<Command>, active: Option<Seat>) {
    for (seat, place) in Seat::BOTH.into_iter().zip(places) {
        let rect = Rect::from_center_size(place.center(), vec2(place.width(), CARD_HEIGHT));
        show_player(ui, rect, frame, seat, active == Some(seat));
    }
}

/// While two people play, a button under O's card gives that seat to the computer in one click.
pub fn offer_computer(ui: &Ui, place: Rect, frame: &mut Frame<Command>) {
    let seats = frame.session.table::<Board>().seats();
    if seats.computer().is_some() {
        return;
    }
    let top = place.center().y + CARD_HEIGHT / 2.0 + SMALL_CONTROL.size(ui) + GAP;
    let rect = Rect::from_x_y_ranges(place.x_range(), top..=top + OFFER_HEIGHT);
    if button!(frame.view.words, "play-computer").wrapping().show(ui, frame.view, rect) {
        let seats = seats.clone().with(Seat::Second, Occupant::Computer(Level::ADAPTIVE));
        frame.command(Action::Reseat(seats));
    }
}

fn show_player(ui: &Ui, rect: Rect, frame: &mut Frame<Command>, seat: Seat, active: bool) {
    let view = frame.view;
    let words = view.words;
    let table = frame.session.table::<Board>();
    let name = words.xo_player(seat);
    let wins = say!(words, "xo-wins", wins = table.tally().wins[seat.index()]);
    let detail = match table.tally().draws {
        0 => wins,
        draws => say!(words, "xo-wins-and-draws", wins = wins, draws = draws),
    };
    Text::describe(ui, ("card", seat), rect, || {
        say!(words, "score-of", name = &name, score = &detail)
    });

    let who = words.seat(table.seats()[seat].level());
    let spoken = say!(words, "seat-menu", player = &name, who = &who);
    let button = Button::new(("seat", seat), who).named(spoken);
    Card { seat, name, detail, active }.paint(ui, view, rect);
    let corner = rect.left_bottom() + vec2(-GAP, 0.5 * GAP);
    let under = Rect::from_min_size(corner, vec2(rect.width() + 2.0 * GAP, SMALL_CONTROL.size(ui)));
    if let Some(anchor) = menu::opener_within(ui, view, under, Align::Center, button) {
        frame.request(Request::OpenChoices(anchor, seat_choices(words, table.seats(), seat)));
    }
}

fn seat_choices(words: &Words, seats: &Seats, seat: Seat) -> Vec<Choice<Command>> {
    let choice = |occupant: Occupant| Choice {
        about: None,
        label: words.seat(occupant.level()),
        chosen: seats[seat] == occupant,
        command: Action::Reseat(seats.clone().with(seat, occupant)).into(),
    };
    Occupant::nameless().into_iter().map(choice).collect()
}
