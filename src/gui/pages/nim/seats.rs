//! The cards of the two who sit at Nim's table.

use super::NimAction;
use crate::gui::kit::{AnyAction, Block};
use crate::gui::parts::game::card::{Card, TakenPieces};
use crate::gui::parts::game::{self, OnScreen, seating, who};
use crate::gui::shell::Frame;
use crate::play::{Occupant, Session, Unread};
use crate::rules::Seat;
use crate::rules::nim::Nim;
use crate::text::{Words, say};

/// A person's card opens the name dialog, and the computer's the menu of levels.
pub fn card(frame: Frame, seat: Seat, detail: String, is_tall: bool) -> Block {
    let (words, session) = (frame.view.words, frame.session);
    let (name, series) = (who::<Nim>(words, session, seat), session.series::<Nim>());
    let level = series.seats()[seat].level();
    let spoken = match level {
        Some(_) => {
            say!(words, "seat-menu", player = Nim::guest(words, seat), who = words.seat(level))
        }
        None => say!(words, "nim-card-button", name = &name, detail = &detail),
    };
    let taken = TakenPieces::of(series.game().history(), series.preset().pieces(), seat);
    let taken = taken.filter(|_| series.review().is_none());
    let card = Card { taken, ..game::card::<Nim>(frame, seat, detail, is_tall) };
    card.button(frame.view, spoken, move |view| match level {
        Some(_) => {
            let friend = AnyAction::new(NimAction::AskForFriend);
            seating::open_menu::<Nim>(view, session, seat, friend);
        }
        None => view.send(NimAction::AskWhoSits(seat)),
    })
}

/// The line under an occupant's name.
pub fn detail(words: &Words, session: &Session, seat: Seat) -> String {
    let series = session.series::<Nim>();
    let wins = || say!(words, "wins-count", wins = session.wins_of::<Nim>(seat));
    match (series.seats()[seat], session.whole_roster()) {
        (Occupant::Computer(level), _) => words.side_by_side(&words.level(level), &wins()),
        (Occupant::Person(_), _) if series.is_unscored() => wins(),
        (Occupant::Person(_), Err(Unread::Loading)) => say!(words, "nim-card-loading"),
        (Occupant::Person(_), Err(Unread::Unreadable)) => say!(words, "nim-card-unknown"),
        (Occupant::Person(person), Ok(roster)) => {
            let scores = roster.record(person).scores;
            say!(words, "nim-card", last = scores.last, best = scores.best)
        }
    }
}
