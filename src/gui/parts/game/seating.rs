//! Who sits where, as it is changed at the table: the players, the opponent, and who starts.

use eframe::egui::Id;

use super::card::Card;
use super::{OnScreen, is_a_lone_guest, who, who_among};
use crate::gui::kit::{AnyAction, Block, Handled, View, button};
use crate::gui::parts::opponents::{self, Beaten};
use crate::gui::parts::picker::Picker;
use crate::gui::parts::player;
use crate::gui::shell::{Answer, Choice, Frame, Question, Request, Shell};
use crate::play::{Action, ComputerSeat, Occupant, Session};
use crate::rules::Seat;
use crate::store::Person;
use crate::strategy::Level;
use crate::text::say;

#[derive(Clone)]
pub enum SeatingAction {
    /// The button in the top bar, and its answer.
    AskWhoPlays,
    Play(Person),
    /// A seat's card, and its answer.
    AskWhoSits(Seat),
    Sit(Seat, Person),
    AskToResetTally,
}

impl Handled for SeatingAction {}

/// What it asks of the series, if anything. Nothing changes until the series has agreed to that.
pub fn read<G: OnScreen>(action: SeatingAction, shell: &mut Shell) -> Option<Action<G>> {
    let (words, mut seats) = (shell.words, shell.session.next_seats::<G>());
    match action {
        SeatingAction::AskWhoPlays => player::ask_only(shell, SeatingAction::Play),
        SeatingAction::Play(person) => {
            let is_anothers_game = shell.session.series::<G>().is_under_way()
                && ![person, Person::Guest].contains(&seats.person());
            if is_anothers_game {
                return Some(Action::Reseat(shell.session.seats_for(person, seats.computer())));
            }
            shell.session.set_player(person);
        }
        SeatingAction::AskWhoSits(seat) => {
            player::refresh(shell.session);
            let title = say!(words, "seat-title", player = G::guest(words, seat));
            let picker = Picker::new(title, move |person| SeatingAction::Sit(seat, person));
            shell.open(picker.with_guest().with_new_names());
        }
        SeatingAction::Sit(seat, person) => {
            let other = seats[seat.other()].person().unwrap_or_default();
            if shell.session.roster().is_one_player(person, other) {
                seats.0.reverse();
            }
            return Some(Action::Reseat(seats.with(seat, Occupant::Person(person))));
        }
        SeatingAction::AskToResetTally => {
            let [first, second] = Seat::BOTH.map(|seat| who::<G>(words, shell.session, seat));
            shell.open(Question::new(
                words,
                say!(words, "ask-reset-tally"),
                say!(words, "ask-reset-tally-why", first = first, second = second),
                Answer::new(say!(words, "ask-reset-tally-yes"), Action::<G>::ResetTally),
            ));
        }
    }
    None
}

/// Whom the person at a game's table has beaten there.
pub fn beaten<G: OnScreen>(session: &Session) -> Beaten<'_> {
    let series = session.series::<G>();
    Beaten { record: session.roster().record(series.seats().person()), table: series.table_id() }
}

/// Gives the series this computer, or none, and keeps its player.
pub fn seat_computer<G: OnScreen>(session: &Session, computer: Option<ComputerSeat>) -> Action<G> {
    let seats = session.next_seats::<G>();
    let is_seated = seats.0.contains(&Occupant::Person(session.player()));
    Action::Reseat(
        session.seats_for(if is_seated { session.player() } else { seats.person() }, computer),
    )
}

/// Opens the menu of a seat's card: who sits there, then each level. `instead_of_computer` gives the
/// computer's seat to a person.
pub fn open_menu<G: OnScreen>(
    view: &View,
    session: &Session,
    seat: Seat,
    instead_of_computer: AnyAction,
) {
    let (words, current) = (view.words, session.series::<G>().seats()[seat].level());
    let person = match current {
        Some(_) => Choice::new(words.seat(None), false, instead_of_computer),
        None => Choice::new(say!(words, "seat-choose"), false, SeatingAction::AskWhoSits(seat)),
    };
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

/// The button that chooses who starts. It is there until a person has moved, and once the game is over.
pub fn who_starts<G: OnScreen>(frame: Frame) -> Option<Block<'static>> {
    let (words, session) = (frame.view.words, frame.session);
    let series = session.series::<G>();
    let is_over = series.game().is_over();
    if !is_over && (series.can_undo() || series.can_redo()) {
        return None;
    }
    let seats = session.next_seats::<G>();
    let choice = |seat: Seat| {
        let label = if is_a_lone_guest(&seats, seat) {
            say!(words, "i-start")
        } else {
            say!(words, "starts", who = who_among::<G>(words, session, &seats, seat))
        };
        let is_chosen = !is_over && series.game().start().turn() == seat;
        let choice = Choice::new(label, is_chosen, G::let_start(session, seat)?);
        Some(choice.named(say!(words, "players-starts", number = seat.index() + 1)))
    };
    let choices = Seat::BOTH.map(choice).into_iter().collect::<Option<Vec<_>>>()?;
    let id = Id::unique("who starts");
    let button = button!(words, "players-starter").id(id).wrapping();
    Some(button.on(Request::OpenChoices(id, choices)))
}
