//! Each player's card, with their tally, and the menu that seats a person or the computer.

use eframe::egui::{Rect, Ui, vec2};

use crate::gui::kit::theme::{CARD_HEIGHT, CONTROL, GAP, MARGIN, SMALL_CONTROL};
use crate::gui::kit::{Block, Button, Card, Text, View, button};
use crate::gui::shell::{Choice, Frame, menu};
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
pub fn show(ui: &mut Ui, places: [Rect; 2], frame: Frame, active: Option<Seat>) {
    for (seat, place) in Seat::BOTH.into_iter().zip(places) {
        let rect = Rect::from_center_size(place.center(), vec2(place.width(), CARD_HEIGHT));
        show_player(ui, rect, frame, seat, active == Some(seat));
    }
}

/// While two people play, a button under O's card gives that seat to the computer in one click.
pub fn offer_computer(ui: &Ui, place: Rect, frame: Frame) {
    let seats = frame.session.table::<Board>().seats();
    if seats.computer().is_some() {
        return;
    }
    let top = place.center().y + CARD_HEIGHT / 2.0 + SMALL_CONTROL.size(ui) + GAP;
    let rect = Rect::from_x_y_ranges(place.x_range(), top..=top + OFFER_HEIGHT);
    if button!(frame.view.words, "play-computer").wrapping().show(ui, frame.view, rect) {
        let seats = seats.clone().with(Seat::Second, Occupant::Computer(Level::ADAPTIVE));
        frame.send(Action::<Board>::Reseat(seats));
    }
}

fn show_player(ui: &mut Ui, rect: Rect, frame: Frame, seat: Seat, active: bool) {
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
    let seats = table.seats().clone();
    let choices = move |view: &View| seat_choices(view.words, &seats, seat);
    Block::row([menu::dropdown(button, choices)]).centred().show(ui, view, under);
}

fn seat_choices(words: &Words, seats: &Seats, seat: Seat) -> Vec<Choice> {
    let choice = |occupant: Occupant| {
        let (label, is_chosen) = (words.seat(occupant.level()), seats[seat] == occupant);
        Choice::new(label, is_chosen, Action::<Board>::Reseat(seats.clone().with(seat, occupant)))
    };
    Occupant::nameless().into_iter().map(choice).collect()
}
