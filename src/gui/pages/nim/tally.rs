//! The games that each player has won, on a card like a scoreboard's.

use eframe::egui::{Rect, Ui, vec2};

use super::who;
use crate::gui::kit::theme::{GAP, LARGE, MARGIN, PANEL_RADIUS, SMALL, SMALL_TEXT_LINE};
use crate::gui::kit::{Cut, Text, View};
use crate::play::Table;
use crate::rules::Seat;
use crate::rules::nim::Nim;
use crate::text::{Words, say};

const WIDEST: f32 = 560.0;

pub fn spoken(words: &Words, table: &Table<Nim>) -> String {
    let [first, second] = Seat::BOTH.map(|seat| who(words, table, seat));
    let [first_wins, second_wins] = table.tally().wins;
    say!(
        words,
        "tally-spoken",
        first = first,
        first_wins = first_wins,
        second = second,
        second_wins = second_wins
    )
}

/// The card is as high as `place`, and in its middle.
pub fn show(ui: &Ui, view: &View, place: Rect, table: &Table<Nim>) {
    let (words, colors) = (view.words, view.colors);
    let card =
        Rect::from_center_size(place.center(), place.size().min(vec2(WIDEST, place.height())));
    view.surface(ui, card, PANEL_RADIUS, colors.card);
    Text::describe(ui, "tally", card, || spoken(words, table));
    let mut inside = card.shrink2(vec2(MARGIN, 0.75 * GAP));
    let title = Text::new(say!(words, "tally-title"), SMALL, colors.muted).semibold();
    title.paint(ui, inside.cut_top(SMALL_TEXT_LINE));

    let size = inside.height() * 0.75;
    let texts = |seat: Seat| {
        let wins = table.tally().wins[seat.index()].to_string();
        let name = Text::new(who(words, table, seat), LARGE + 2.0, colors.ink).semibold();
        (Text::new(wins, size, colors.player(seat)).bold(), name)
    };
    let half = (inside.width() - size) / 2.0;
    let (mut left, mut right) = (inside.cut_left(half), inside.cut_right(half));
    Text::new("–", size, colors.muted).paint(ui, inside);

    let width = |wins: &Text| wins.measure(ui, f32::INFINITY).x.min(half / 2.0) + MARGIN;
    let (wins, name) = texts(Seat::First);
    let place = left.cut_right(width(&wins));
    wins.right().paint(ui, place);
    name.right().paint(ui, left);
    let (wins, name) = texts(Seat::Second);
    let place = right.cut_left(width(&wins));
    wins.left().paint(ui, place);
    name.left().paint(ui, right);
}
