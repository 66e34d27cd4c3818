//! The Nim screen. The text of the move field is the only record of the chosen move: the sliders
//! and the stones read it and write it, so the three always agree.

mod binary;
pub mod board;
mod coach;
mod ending;
mod entry;
mod geometry;
mod growth;
mod header;
pub mod heap;
pub mod key_steps;
mod marks;
mod one_tap;
mod page;
mod pattern;
mod pile;
mod players;
mod questions;
mod row;
pub mod scene;
pub mod set_up;
mod stone;
pub mod table_menu;
mod tally;
mod track;

use eframe::egui::{Rect, Ui};
use entry::MoveField;
use growth::Growth;
use one_tap::OneTap;
use players::{PlayersForm, SmallGame};
use set_up::SetUpForm;

use super::game::{self, Feedback, OnScreen, buttons};
use crate::cli::Flags;
use crate::gui::Sound;
use crate::gui::kit::fonts;
use crate::gui::kit::{AnyAction, Block};
use crate::gui::kit::{Kind, View, bidi, button};
use crate::gui::shell::menu;
use crate::gui::shell::{Frame, Request, Shell};
use crate::gui::shell::{Moment, Outline, Page};
use crate::play::{Action, ComputerSeat, Event, NimPreset, Occupant, Session, Table, Victory};
use crate::rules::nim::Nim;
use crate::rules::{Game, Seat};
use crate::store::ResultStatus;
use crate::text::{Words, say};

pub struct NimPage {
    field: MoveField,
    one_tap: OneTap,
    growth: Growth,
    feedback: Feedback<Nim>,
    /// Whether the coach writes the heaps out in binary.
    shows_binary: bool,
    is_typing: bool,
    /// What `--computer` asked for, until a game has been started with it or without it.
    offered_computer: Option<ComputerSeat>,
    /// Where the result stood in the last frame, so that its saving is announced once.
    last_status: Option<ResultStatus>,
}

#[derive(Clone)]
pub enum Command {
    /// Asks first, if the action would cost the players their game or its score.
    Act(Action<Nim>),
    ActWithoutAsking(Action<Nim>),
    /// Plays what is in the move field.
    TakeTyped,
    OpenPlayersForm,
    StartSmallGame(SmallGame),
    OpenCustomForm,
    OpenSetUpForm,
    ShowBinary(bool),
}

impl OnScreen for Nim {
    const MOVE_SOUND: Sound = Sound::Take;

    fn who(words: &Words, table: &Table<Self>, seat: Seat) -> String {
        who(words, table, seat)
    }

    fn subject(words: &Words, table: &Table<Self>, seat: Seat) -> String {
        match table.seats()[seat] {
            Occupant::Computer(_) => say!(words, "computer-subject"),
            _ => who(words, table, seat),
        }
    }
}

/// A seat's occupant, for a card or a list.
fn who(words: &Words, table: &Table<Nim>, seat: Seat) -> String {
    match &table.seats()[seat] {
        Occupant::Person(name) => bidi::name(name),
        Occupant::Guest => say!(words, "nim-player", number = seat.index() + 1),
        Occupant::Computer(_) => say!(words, "computer"),
    }
}

/// The turn is kept where it belongs to the position: in a review, or at a person's move in
/// mid-game. Otherwise it is only the alternation of starts, which a new table does not inherit.
fn position_to_set_up(table: &Table<Nim>) -> Nim {
    let position = game::position_to_set_up(table);
    if table.review().is_some() || (table.game().in_progress() && table.person_to_move()) {
        position
    } else {
        position.with_turn(table.seats().first_person())
    }
}

/// That it is this seat's turn.
fn status(words: &Words, table: &Table<Nim>, seat: Seat) -> String {
    match table.seats()[seat] {
        Occupant::Computer(_) if table.computer_waits() => say!(words, "nim-computer-waits"),
        Occupant::Computer(_) => say!(words, "nim-computer-turn"),
        _ => say!(words, "nim-turn", name = who(words, table, seat)),
    }
}

impl Page for NimPage {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        Block::painted(move |ui, _, rect| self.show_in(ui, rect, frame))
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(command) = action.get() {
            self.carry_out(command, shell);
        } else if let Some(action) = action.get() {
            self.carry_out(Command::Act(action), shell);
        } else if let Some(game::SetUp) = action.get() {
            self.carry_out(Command::OpenSetUpForm, shell);
        } else if let Some(game::ListMoves(on)) = action.get() {
            shell.session.lists_moves = on;
        }
    }

    fn follow(&mut self, moment: Moment, shell: &mut Shell) {
        match moment {
            Moment::Entered => self.enter(shell),
            Moment::WindowReturned => self.window_returned(shell),
            Moment::Tick => self.update(shell),
            _ => {}
        }
    }

    fn describe(&self, outline: &mut Outline, session: &Session) {
        let table = session.table::<Nim>();
        let current = table.preset();
        outline.words = outline.words.about(current.pieces());
        let tables = move |view: &View| table_menu::choices(view.words, current);
        game::describe::<Nim>(outline, session, outline.words.nim_preset(current), tables);

        let words = &outline.words;
        if table.coach().is_on() {
            let binary = button!(words, "menu-binary").kind(Kind::Switch(self.shows_binary));
            outline.menu.push(menu::closing(binary, Command::ShowBinary(!self.shows_binary)));
        }
        if table.is_unscored() {
            outline
                .menu
                .push(menu::item(button!(words, "menu-reset-tally"), Action::<Nim>::ResetTally));
        }
        outline.menu.push(menu::item(button!(words, "menu-players"), Command::OpenPlayersForm));

        game::bind_shortcuts::<Nim>(outline, self.is_typing);
        let start = table.game().start();
        outline.help(move |words| words.nim_help(&start));
        outline.home = Some(MoveField::id());
    }
}

impl NimPage {
    pub fn new(flags: &Flags, _: &mut Session) -> Self {
        Self {
            field: MoveField::default(),
            one_tap: OneTap::default(),
            growth: Growth::default(),
            feedback: Feedback::NONE,
            shows_binary: false,
            is_typing: false,
            offered_computer: flags.start.computer,
            last_status: None,
        }
    }

    fn enter(&mut self, shell: &mut Shell) {
        fonts::expect_names();
        shell.session.refresh_scores();
        let table = shell.session.table::<Nim>();
        let offer = self.offered_computer;
        if table.is_seated() {
            self.offered_computer = None;
        }
        // Where a stored game has other seats than the flag, the form offers the change.
        if !table.is_seated() || (offer.is_some() && offer != table.seats().computer()) {
            shell.open(PlayersForm::new(shell.ctx, table, offer));
        }
    }

    fn window_returned(&mut self, shell: &mut Shell) {
        shell.session.refresh_scores();
    }

    fn update(&mut self, shell: &mut Shell) {
        if !shell.session.table::<Nim>().is_seated() {
            // The names were asked for, and the user left the form without giving them.
            return shell.send(Request::ShowPreviousTab);
        }
        self.is_typing = self.field.is_being_edited(shell.ctx);
        let events = self.feedback.update(shell);
        self.follow_events(&events, shell);
        self.announce_saving(shell);
    }

    fn show_in(&mut self, ui: &mut Ui, rect: Rect, frame: Frame) {
        let typed_before = self.field.text().to_owned();
        self.show_page(ui, rect, frame);
        if self.field.text() != typed_before {
            self.feedback.refusal = None;
            ui.request_discard("the heaps follow the move field");
        }
    }

    fn carry_out(&mut self, command: Command, shell: &mut Shell) {
        let table = shell.session.table::<Nim>();
        match command {
            // New players take a practice game over as it stands, since no score depends on it.
            Command::Act(Action::Start { seats, .. })
                if table.game().is_practice()
                    && table.game().in_progress()
                    && seats != *table.seats() =>
            {
                shell.send(Request::CloseAllDialogs);
                self.act(Action::Reseat(seats), shell);
            }
            Command::Act(action) => match questions::before(shell.words, table, &action) {
                Some(question) => shell.open(question),
                None => self.act(action, shell),
            },
            Command::ActWithoutAsking(action) => self.act(action, shell),
            Command::TakeTyped if !table.person_to_move() => {}
            Command::TakeTyped => match table.game().position().read(self.field.text()) {
                Ok(take) => self.act(Action::Play(take), shell),
                Err(why) => {
                    self.field.select_all(shell.ctx);
                    self.feedback.refuse(why, shell);
                }
            },
            Command::OpenPlayersForm => shell.open(PlayersForm::new(shell.ctx, table, None)),
            Command::StartSmallGame(game) => match game.question(shell.words, table) {
                Some(question) => shell.open(question),
                None => self.act(game.prepare(shell.session), shell),
            },
            Command::OpenCustomForm => {
                let last = match table.preset() {
                    NimPreset::Custom(in_force) => Some(in_force),
                    _ => shell.session.settings.last_custom_nim,
                };
                let start = last.unwrap_or(table.game().start());
                shell.open(crate::gui::shell::Cutting(SetUpForm::for_table(
                    start.with_turn(table.seats().first_person()),
                )));
            }
            Command::OpenSetUpForm => shell.open(crate::gui::shell::Cutting(
                SetUpForm::for_position(position_to_set_up(table)),
            )),
            Command::ShowBinary(on) => self.shows_binary = on,
        }
    }
}

impl NimPage {
    fn act(&mut self, action: Action<Nim>, shell: &mut Shell) {
        match action {
            // These come from a form or a menu, which has done its job.
            Action::Start { .. } | Action::ChoosePreset(_) | Action::NewGame => {
                self.offered_computer = None;
                shell.send(Request::CloseAllDialogs);
            }
            Action::StartFrom(nim, _) => {
                shell.session.settings.last_custom_nim = Some(nim.with_turn(Seat::First));
            }
            // The move field comes back in the place of the result.
            Action::Undo if shell.session.table::<Nim>().game().is_over() => {
                shell.send(Request::FocusHome);
            }
            _ => {}
        }
        self.feedback.act(action, shell);
    }

    /// Keeps the move field and the focus in step with the game, and says how it now stands.
    fn follow_events(&mut self, events: &[Event<Nim>], shell: &mut Shell) {
        let words = shell.words;
        let table = shell.session.table::<Nim>();
        let mut requests = Vec::new();
        for event in events {
            match event {
                // What was typed while the computer thought is kept.
                Event::Moved { before, .. } if table.seats()[before.turn()].is_computer() => {}
                Event::HintReady => {
                    if let Some(advice) = table.coach().hint() {
                        self.field.choose(shell.ctx, &table.game().position(), advice.best);
                        requests.push(Request::FocusHome);
                    }
                }
                _ if event.changes_position() => self.field.clear(),
                _ => {}
            }
        }
        if events.iter().any(|event| matches!(event, Event::Started)) {
            self.growth.forget();
        }
        if events.iter().any(Event::changes_position) {
            let position = table.game().position();
            if let Some(victory) = Victory::of(table.game()) {
                requests.push(Request::Announce(ending::summary(words, table, victory)));
                // Not on New game: one Enter too many would clear the result.
                if shell.session.has_coach() {
                    requests.push(Request::Focus(buttons::review_id()));
                }
            } else {
                requests.push(Request::Announce(words.stones_left(&position)));
                requests.push(Request::Announce(status(words, table, position.turn())));
            }
        }
        for request in requests {
            shell.send(request);
        }
    }

    fn announce_saving(&mut self, shell: &mut Shell) {
        let status = shell.session.result_status();
        if status == Some(ResultStatus::Recorded) && status != self.last_status {
            if shell.session.is_new_best() {
                shell.announce(say!(shell.words, "new-best"));
            }
            shell.announce(shell.words.result_status(status));
        }
        self.last_status = status;
    }
}
