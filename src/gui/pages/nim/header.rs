//! The two players' cards, with the turn and the rule between them.

use eframe::egui::accesskit::Role;
use eframe::egui::{CursorIcon, Id, Rect, Sense, Ui, WidgetInfo, vec2};

use super::{Command, status, who};
use crate::gui::kit::theme::{CARD_RADIUS, GAP, LARGE, MARGIN};
use crate::gui::kit::{Card, Cut, Text, bidi, pointer};
use crate::gui::pages::game::page::{self, Strips};
use crate::gui::pages::game::review;
use crate::gui::shell::Frame;
use crate::play::{Occupant, Scores, Table};
use crate::rules::nim::Nim;
use crate::rules::{Score, Seat};
use crate::text::{Words, say};

const NARROWEST_CARD: f32 = 168.0;
const WIDEST_CARD: f32 = 220.0;
/// The smallest heading that can be read from afar.
const SMALLEST_HEADING: f32 = LARGE + 2.0;

/// The width of a player's card, and of the panels under it.
pub fn card_width(page: Rect) -> f32 {
    (page.width() * 0.24).clamp(NARROWEST_CARD, WIDEST_CARD)
}

/// It takes a line from the page's body when a name is too long to fit between the cards.
pub fn show(ui: &Ui, page: &mut Strips, frame: Frame, turn: Seat) {
    let view = frame.view;
    let words = view.words;
    let table = frame.session.table::<Nim>();
    let mut header = page.header;
    let width = card_width(header);
    let room_between = header.width() - 2.0 * width - MARGIN;
    let fits_between = |seat| {
        let text = Text::new(status(words, table, seat), SMALLEST_HEADING, view.colors.ink);
        text.bold().measure(ui, f32::INFINITY).x <= room_between
    };
    let mut own_line = None;
    if !Seat::BOTH.into_iter().all(fits_between) {
        header = header.union(page.body.cut_top(page.heading_size));
        own_line = Some(header.cut_top(page.heading_size + 0.5 * GAP));
    }
    show_card(ui, header.cut_left(width), frame, Seat::First, turn);
    show_card(ui, header.cut_right(width), frame, Seat::Second, turn);

    let heading = match table.review() {
        Some(review) => review::heading(words, review),
        None => status(words, table, turn),
    };
    let mut between = header.shrink2(vec2(MARGIN / 2.0, 0.0));
    let above = own_line.unwrap_or_else(|| between.cut_top(page.heading_height()));
    page::show_heading(ui, above, Text::new(heading, page.heading_size, view.colors.player(turn)));
    page::show_rule(ui, view, between, words.nim_rule(table.game().start().variant()));
}

/// A card is also the button that changes the players.
fn show_card(ui: &Ui, rect: Rect, frame: Frame, seat: Seat, turn: Seat) {
    let view = frame.view;
    let table = frame.session.table::<Nim>();
    let card = Card {
        seat,
        name: who(view.words, table, seat),
        detail: detail(view.words, table, seat, frame.session.scores()),
        active: seat == turn,
    };
    let rect = rect.shrink2(vec2(0.0, 0.25 * GAP));
    card.paint(ui, view, rect);

    let name = say!(view.words, "nim-card-button", name = card.name, detail = card.detail);
    let response = ui.interact(rect, Id::unique(("card", seat)), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, bidi::spoken(&name)));
    view.focus_ring(ui, &response, rect, CARD_RADIUS);
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    if pointer::clicked(ui, &response.on_hover_text(bidi::visual(&name))) {
        frame.send(Command::OpenPlayersForm);
    }
}

/// The line under an occupant's name.
fn detail(words: &Words, table: &Table<Nim>, seat: Seat, scores: &Scores) -> String {
    let wins = || say!(words, "xo-wins", wins = table.tally().wins[seat.index()]);
    match (&table.seats()[seat], scores) {
        (Occupant::Computer(level), _) if table.is_unscored() => {
            say!(words, "nim-card-machine", level = words.level(*level), wins = wins())
        }
        (Occupant::Computer(level), _) => words.level(*level),
        (Occupant::Guest, _) => wins(),
        (Occupant::Person(_), _) if table.is_unscored() => wins(),
        (Occupant::Person(_), Scores::Loading) => say!(words, "nim-card-loading"),
        (Occupant::Person(_), Scores::Unreadable) => say!(words, "nim-card-unknown"),
        (Occupant::Person(name), Scores::Ready(table)) => {
            let [last, best] = table.board.last_and_best(name).map(Score::moves);
            say!(words, "nim-card", last = last, best = best)
        }
    }
}
