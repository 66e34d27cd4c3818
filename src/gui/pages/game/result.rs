//! What the end of a game against the computer says and offers.

use super::{OnScreen, seating};
use crate::gui::kit::pointer::Repeats;
use crate::gui::kit::{Block, Button};
use crate::gui::shell::Frame;
use crate::play::{Action, ComputerSeat, Session};
use crate::rules::Outcome;
use crate::strategy::{LadderStep, Level};
use crate::text::{Words, say};

const FACE: f32 = 27.0;
/// A page keeps this much room, so that its board stays in place when the ladder comes.
pub const LADDER_HEIGHT: f32 = 50.0;
const WIDEST_LADDER: f32 = 420.0;

/// `None` between two people, and for a draw that is no feat.
pub fn heading<G: OnScreen>(words: &Words, session: &Session) -> Option<String> {
    let table = session.table::<G>();
    let opponent = words.opponent(table.seats().computer()?.level);
    match (table.game().outcome()?, table.level_matched()) {
        (Outcome::Won(_), Some(_)) if !table.counts_in_tally() => Some(say!(words, "practice-won")),
        (Outcome::Draw, Some(_)) if !table.counts_in_tally() => Some(say!(words, "practice-held")),
        (Outcome::Won(_), Some(_)) => Some(say!(words, "you-beat", opponent = opponent)),
        (Outcome::Won(_), None) => Some(words.nim_won(Some(&opponent))),
        (Outcome::Draw, Some(_)) => Some(say!(words, "you-held", opponent = opponent)),
        (Outcome::Draw, None) => None,
    }
}

/// How far the player has climbed against the adaptive level, if that is the opponent.
pub fn climb<G: OnScreen>(words: &Words, session: &Session) -> Option<String> {
    let Level::Adaptive(step) = session.table::<G>().seats().computer()?.level else { return None };
    Some(steps::<G>(words, step))
}

pub fn steps<G: OnScreen>(words: &Words, step: LadderStep) -> String {
    say!(words, "climbed", step = step.min(G::TOP).0 + 1, top = G::TOP.0 + 1)
}

fn level_beaten<G: OnScreen>(session: &Session) -> Option<Level> {
    let table = session.table::<G>();
    table.level_matched().filter(|_| table.counts_in_tally())
}

/// The opponents beaten on this table, just after one has been.
pub fn ladder<G: OnScreen>(frame: Frame) -> Option<Block<'static>> {
    level_beaten::<G>(frame.session)?;
    let ladder = seating::beaten::<G>(frame.session).ladder(frame.view, FACE);
    Some(ladder.height(LADDER_HEIGHT).widest(WIDEST_LADDER))
}

/// The button that seats the next opponent, just after one has been beaten. After a win in practice,
/// it offers the same opponent for real.
pub fn challenge<G: OnScreen>(frame: Frame) -> Option<Block<'static>> {
    let (words, session) = (frame.view.words, frame.session);
    let table = session.table::<G>();
    let button = |level| {
        let label = say!(words, "challenge", opponent = words.opponent(level));
        Button::new("challenge", label).primary().repeats(Repeats::Distrusted)
    };
    let matched = table.level_matched()?;
    if !table.counts_in_tally() {
        return Some(button(matched).then(|view| {
            view.send(Action::<G>::Coach(false));
            view.send(Action::<G>::NewGame);
        }));
    }
    let level = seating::beaten::<G>(session).next_after(matched)?;
    let seat = table.seats().computer()?.seat;
    Some(button(level).on(seating::seat_computer::<G>(session, Some(ComputerSeat { seat, level }))))
}
