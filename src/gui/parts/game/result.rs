//! What the end of a game against the computer says and offers.

use eframe::egui::vec2;

use super::{OnScreen, page, seating};
use crate::gui::boards::faces::{Mood, Portrait};
use crate::gui::kit::pointer::Repeats;
use crate::gui::kit::theme::GAP;
use crate::gui::kit::{Block, Button};
use crate::gui::shell::Frame;
use crate::play::{Action, ComputerSeat, Session};
use crate::rules::Outcome;
use crate::strategy::{LadderStep, Level};
use crate::text::{Words, say};

/// `None` between two people, and for a draw that is no feat.
pub fn heading<G: OnScreen>(words: &Words, session: &Session) -> Option<String> {
    let series = session.series::<G>();
    let opponent = words.opponent(series.seats().computer()?.level);
    match (series.game().outcome()?, series.level_matched()) {
        (Outcome::Won(_), Some(_)) if !series.counts_in_tally() => {
            Some(say!(words, "practice-won"))
        }
        (Outcome::Draw, Some(_)) if !series.counts_in_tally() => Some(say!(words, "practice-held")),
        (Outcome::Won(_), Some(_)) => Some(say!(words, "you-beat", opponent = opponent)),
        (Outcome::Won(_), None) => Some(words.nim_won(Some(&opponent))),
        (Outcome::Draw, Some(_)) => Some(say!(words, "you-held", opponent = opponent)),
        (Outcome::Draw, None) => None,
    }
}

/// The one line under the headline, after a game against the computer.
pub fn line<G: OnScreen>(words: &Words, session: &Session) -> Option<String> {
    let series = session.series::<G>();
    match series.seats().computer()?.level {
        _ if !series.counts_in_tally() => Some(say!(words, "practice-not-counted")),
        Level::Adaptive(step) if series.level_matched().is_some() => {
            Some(say!(words, "frog-grows", steps = steps::<G>(words, step)))
        }
        _ => page::invitation::<G>(words, session),
    }
}

pub fn steps<G: OnScreen>(words: &Words, step: LadderStep) -> String {
    say!(words, "climbed", step = step.min(G::TOP).0 + 1, top = G::TOP.0 + 1)
}

/// The button that shows and seats the next opponent, just after one has been beaten. After a win
/// in practice, it offers the same opponent for real.
pub fn challenge<G: OnScreen>(frame: Frame) -> Option<Block<'static>> {
    let (words, session) = (frame.view.words, frame.session);
    let series = session.series::<G>();
    let button = |level| {
        let label = say!(words, "challenge", opponent = words.opponent(level));
        Button::new("challenge", label).primary().repeats(Repeats::Distrusted)
    };
    let matched = series.level_matched()?;
    if !series.counts_in_tally() {
        return Some(button(matched).then(|view| {
            view.send(Action::<G>::Coach(false));
            view.send(Action::<G>::NewGame);
        }));
    }
    let level = seating::beaten::<G>(session).next_after(matched)?;
    let seat = series.seats().computer()?.seat;
    let action = seating::seat_computer::<G>(session, Some(ComputerSeat { seat, level }));
    Some(button(level).on(action).under(move |ui, view, rect| {
        let radius = rect.height() / 2.0;
        let center = rect.left_center() + vec2(0.5 * GAP + radius / 2.0, 0.0);
        Portrait::of(level, Mood::Waits).paint(ui.painter(), view.colors, center, radius);
    }))
}
