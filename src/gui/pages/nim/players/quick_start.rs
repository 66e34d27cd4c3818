//! The ways to start in one tap, beside the names: the small game, and playing as a guest.

use super::{PlayersAction, PlayersForm, refuse};
use crate::gui::kit::theme::{BODY, CARD_RADIUS, RADIUS, SMALL, Space};
use crate::gui::kit::{AnyAction, Block, Button, Text, View, button, stack};
use crate::gui::pages::nim::{NimAction, questions, table_menu};
use crate::gui::shell::{Question, Shell};
use crate::play::{Action, ComputerSeat, NimPreset, Pieces, Seats, Session, Table};
use crate::rules::Seat;
use crate::rules::nim::Nim;
use crate::strategy::Level;
use crate::text::{Words, say};

const PICTURE_HEIGHT: f32 = 44.0;

/// A game of Tokens, about to start.
#[derive(Clone)]
pub struct SmallGame {
    seats: Seats,
    starter: Seat,
    /// The players have agreed to give up the game on the table.
    is_confirmed: bool,
}

impl SmallGame {
    /// What to ask first, if it would put away a game that counts.
    pub fn question(&self, words: &Words, table: &Table<Nim>) -> Option<Question> {
        if self.is_confirmed {
            return None;
        }
        let mut question = questions::before(words, table, &Action::NewGame)?;
        let confirmed = Self { is_confirmed: true, ..self.clone() };
        question.yes.action = AnyAction::new(NimAction::StartSmallGame(confirmed));
        Some(question)
    }

    /// Changes the table, and gives the action that starts the game on it.
    pub fn prepare(self, session: &mut Session) -> Action<Nim> {
        session.arrange::<Nim>(Action::ChoosePreset(NimPreset::Tokens));
        // That dealt a game to the last players, which is not worth announcing.
        session.take_events::<Nim>();
        Action::Start { seats: self.seats, starter: self.starter }
    }
}

impl PlayersForm {
    pub(super) fn quick_starts(&self, view: &View) -> Block<'static> {
        let about = say!(view.words, "guest-about");
        let guest = button!(view.words, "play-as-guest").described(about.clone());
        let about = Text::new(about, SMALL, view.colors.muted).unspoken();
        stack![guest.on(PlayersAction::PlayAsGuest), about, self.small_game(view)]
    }

    /// A child may be alone or with a parent, and nothing in an empty form tells which. So there is
    /// a button for each.
    fn small_game(&self, view: &View) -> Block<'static> {
        let (words, colors) = (view.words, view.colors);
        let rule = say!(words, "small-game-about");
        let start = |label: String, computer: Option<ComputerSeat>| {
            let table = words.nim_preset(NimPreset::Tokens);
            let name = say!(words, "small-game-button", table = table, who = &label);
            let button = Button::new(("small game", computer.is_some()), label).named(name);
            stack![button.described(rule.clone()).on(PlayersAction::SmallGame(computer))]
                .filled(RADIUS, colors.card)
        };
        let adaptive = ComputerSeat { seat: Seat::Second, level: Level::ADAPTIVE };
        let computer = self.draft.seats.computer().unwrap_or(adaptive);
        // For a child who cannot read yet.
        let picture =
            Block::painted(|ui, view, rect| table_menu::picture(Pieces::Tokens)(ui, view, rect));
        stack![
            Text::new(say!(words, "small-game-title"), BODY, colors.ink).bold(),
            picture.height(PICTURE_HEIGHT),
            Text::new(&rule, SMALL, colors.ink),
            start(say!(words, "small-game-two"), None),
            start(say!(words, "small-game-computer"), Some(computer)),
        ]
        .padded(Space::Usual)
        .filled(CARD_RADIUS, colors.tint(colors.advice))
    }

    pub(super) fn start_small_game(&self, computer: Option<ComputerSeat>, shell: &mut Shell) {
        // A newcomer should see the whole row before any token leaves it.
        let starter = computer.map_or(self.starter, |computer| computer.seat.other());
        match self.draft.accept_with_guests(computer, shell.session.scores()) {
            Ok(seats) => shell.send(NimAction::StartSmallGame(SmallGame {
                seats,
                starter,
                is_confirmed: false,
            })),
            Err((seat, why)) => refuse(seat, why, shell),
        }
    }
}
