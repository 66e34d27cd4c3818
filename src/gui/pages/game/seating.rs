//! Who sits where, as it is changed at the table: the opponent, and who starts.

use eframe::egui::Id;

use super::card::Card;
use super::{OnScreen, who};
use crate::gui::kit::{AnyAction, Block, View, button};
use crate::gui::pages::opponents::{self, Beaten};
use crate::gui::shell::{Choice, Frame, Request};
use crate::play::{Action, ComputerSeat, Session};
use crate::rules::Seat;
use crate::strategy::Level;
use crate::text::say;

/// Whom the player at a game's table has beaten there.
pub fn beaten<G: OnScreen>(session: &Session) -> Beaten<'_> {
    Beaten { session, player: session.player_at::<G>(), table: session.table::<G>().code() }
}

/// Gives the table this computer, or none, and keeps its player.
pub fn seat_computer<G: OnScreen>(session: &Session, computer: Option<ComputerSeat>) -> Action<G> {
    Action::Reseat(session.seats_for(session.player_at::<G>(), computer))
}

/// Opens the menu of a seat's card: a `person`, then each level.
pub fn open_menu<G: OnScreen>(view: &View, session: &Session, seat: Seat, person: AnyAction) {
    let (words, current) = (view.words, session.table::<G>().seats()[seat].level());
    let person = Choice::new(words.seat(None), current.is_none(), person);
    let opponent = |level| {
        let action = seat_computer::<G>(session, Some(ComputerSeat { seat, level }));
        let choice = Choice::new(words.opponent_in_full(level), current == Some(level), action);
        choice
            .named(words.seat(Some(level)))
            .about(words.about_level(level), opponents::picture(level))
    };
    let choices = [person].into_iter().chain(Level::ALL.map(opponent));
    view.send(Request::OpenChoices(Card::id(seat), choices.collect()));
}

/// The button that chooses who starts. It is there until a person has moved.
pub fn who_starts<G: OnScreen>(frame: Frame) -> Option<Block<'static>> {
    let (words, session) = (frame.view.words, frame.session);
    let table = session.table::<G>();
    if table.can_undo() || table.can_redo() || table.game().is_over() {
        return None;
    }
    let choice = |seat: Seat| {
        let label = say!(words, "starts", who = who::<G>(words, session, seat));
        let is_chosen = table.game().start().turn() == seat;
        let choice = Choice::new(label, is_chosen, G::let_start(session, seat)?);
        Some(choice.named(say!(words, "players-starts", number = seat.index() + 1)))
    };
    let choices = Seat::BOTH.map(choice).into_iter().collect::<Option<Vec<_>>>()?;
    let id = Id::unique("who starts");
    let button = button!(words, "players-starter").id(id).wrapping();
    Some(button.on(Request::OpenChoices(id, choices)))
}
