//! The ways to start in one tap, beside the names: the small game, and playing as a guest.

use eframe::egui::{Id, Rect, Ui, pos2, vec2};

use super::{NimAction, PlayersForm, refuse};
use crate::gui::kit::theme::{
    BAR_CONTROL, BODY, CARD_RADIUS, GAP, HAIRLINE, MARGIN, RADIUS, SMALL, TEXT_LINE,
};
use crate::gui::kit::{Button, Cut, Field, Text, View, button, column};
use crate::gui::pages::nim::questions;
use crate::gui::shell::{Frame, Question};
use crate::play::{Action, ComputerSeat, NimPreset, Seats, Session, Table};
use crate::rules::Seat;
use crate::rules::nim::Nim;
use crate::strategy::Level;
use crate::text::{Words, say};

const GUEST_NOTE_HEIGHT: f32 = 40.0;
/// The picture's row of tokens, and how many of them are being taken.
const TOKENS: usize = 6;
const TOKENS_TAKEN: usize = 2;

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
        question.yes.action = crate::gui::kit::AnyAction::new(NimAction::StartSmallGame(confirmed));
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
    pub(super) fn show_quick_starts(&self, ui: &Ui, mut rect: Rect, frame: Frame) {
        let view = frame.view;
        rect.cut_bottom(GAP);
        let about = say!(view.words, "guest-about");
        let note = rect.cut_bottom(GUEST_NOTE_HEIGHT);
        Text::new(&about, SMALL, view.colors.muted).paint(ui, note);
        let id = Id::unique("play as guest");
        let guest = button!(view.words, "play-as-guest").id(id);
        if guest.show(ui, view, rect.cut_bottom(BAR_CONTROL.size(ui))) {
            let seats = self.draft.guest_seats(frame.session.scores());
            frame.send(Action::<Nim>::Start { seats, starter: self.starter });
        }
        Field::describe(ui, id, &about);
        rect.cut_bottom(MARGIN);
        self.show_small_game(ui, rect, frame);
    }

    /// A child may be alone or with a parent, and nothing in an empty form tells which. So there is
    /// a button for each.
    fn show_small_game(&self, ui: &Ui, rect: Rect, frame: Frame) {
        let view = frame.view;
        let (words, colors) = (view.words, view.colors);
        view.surface(ui, rect, CARD_RADIUS, colors.tint(colors.advice));
        let mut inside = rect.shrink(GAP);
        let title = Text::new(say!(words, "small-game-title"), BODY + 1.0, colors.ink);
        title.bold().show(ui, "small game", inside.cut_top(TEXT_LINE));
        let height = BAR_CONTROL.size(ui);
        let mut buttons = inside.cut_bottom(2.0 * height + 0.75 * GAP);
        inside.cut_bottom(0.5 * GAP);
        paint_tokens(ui, view, inside.cut_top(0.4 * inside.height()));
        let rule = say!(words, "small-game-about");
        let about = Text::new(&rule, SMALL, colors.ink);
        about.show(ui, "about the small game", inside.shrink2(vec2(0.0, 0.25 * GAP)));

        let adaptive = ComputerSeat { seat: Seat::Second, level: Level::ADAPTIVE };
        let computer = self.draft.seats.computer().unwrap_or(adaptive);
        for (place, label, computer) in [
            (buttons.cut_top(height), say!(words, "small-game-two"), None),
            (buttons.cut_bottom(height), say!(words, "small-game-computer"), Some(computer)),
        ] {
            let table = words.nim_preset(NimPreset::Tokens);
            let name = say!(words, "small-game-button", table = table, who = &label);
            let id = Id::unique(("small game", computer.is_some()));
            let button = Button::with_id(id, label).named(name);
            ui.painter().rect_filled(place, RADIUS, colors.card);
            if button.show(ui, view, place) {
                self.start_small_game(frame, computer);
            }
            Field::describe(ui, id, &rule);
        }
    }

    fn start_small_game(&self, frame: Frame, computer: Option<ComputerSeat>) {
        // A newcomer should see the whole row before any token leaves it.
        let starter = computer.map_or(self.starter, |computer| computer.seat.other());
        match self.draft.accept_with_guests(computer, frame.session.scores()) {
            Ok(seats) => {
                let game = SmallGame { seats, starter, is_confirmed: false };
                frame.send(NimAction::StartSmallGame(game));
            }
            Err((seat, why)) => refuse(frame, seat, why),
        }
    }
}

/// A picture of the game, for a child who cannot read yet.
fn paint_tokens(ui: &Ui, view: &View, rect: Rect) {
    let row = rect.shrink2(vec2(0.5 * GAP, 0.0));
    let radius = (0.42 * row.width() / TOKENS as f32).min(rect.height() / 3.0);
    for at in 0..TOKENS {
        let is_taken = at >= TOKENS - TOKENS_TAKEN;
        let (color, lift) = if is_taken {
            (view.colors.player(Seat::First), 0.4 * radius)
        } else {
            (view.colors.muted, -0.4 * radius)
        };
        let center = pos2(column(row, at, TOKENS).center().x, row.center().y - lift);
        ui.painter().circle_filled(center, radius, color);
        ui.painter().circle_stroke(center, 0.6 * radius, (HAIRLINE, view.colors.card));
    }
}
