//! The page of Nim.

mod binary;
mod coach;
mod ending;
mod page;
mod pattern;
mod players;
mod questions;
mod scene;
mod seats;
mod set_up;

use eframe::egui::Ui;
use players::PlayersForm;
use set_up::HeapsForm;

use crate::cli::Flags;
use crate::gui::boards::nim::{field_id, slider_id, takes_with_a_button};
use crate::gui::kit::{AnyAction, Block, Handled, Kind, View, button};
use crate::gui::parts::game::seating::SeatingAction;
use crate::gui::parts::game::{self, LiveGame, OnScreen, buttons};
use crate::gui::parts::{groups, player, table_menu};
use crate::gui::shell::{Frame, Moment, Outline, Page, Request, Shell, menu};
use crate::play::{Action, Bookmark, ComputerSeat, Event, NimPreset, Review, Session, Victory};
use crate::rules::nim::{LastStone, Nim};
use crate::rules::{Game, Seat};
use crate::store::SaveStatus;
use crate::strategy::nim::TableShape;
use crate::text::{Words, say};

pub struct NimPage {
    game: LiveGame<Nim>,
    /// Whether the coach writes the heaps out in binary.
    shows_binary: bool,
    /// What `--computer` asked for, until a game has been started with it or without it.
    offered_computer: Option<ComputerSeat>,
    /// Where the result stood in the last frame, so that its saving is announced once.
    last_status: Option<SaveStatus>,
    /// The ending of the last game that was started, and whether the one before had the other.
    ending: Option<LastStone>,
    has_new_rule: bool,
}

#[derive(Clone)]
enum NimAction {
    /// An action whose cost the players have agreed to.
    Confirmed(Action<Nim>),
    OpenPlayersForm,
    /// Opens it with the focus on this seat's name.
    AskWhoSits(Seat),
    /// Opens it with a second name in the computer's place.
    AskForFriend,
    ShowBinary(bool),
}

impl Handled for NimAction {}

impl OnScreen for Nim {
    fn guest(words: &Words, seat: Seat) -> String {
        say!(words, "nim-player", number = seat.index() + 1)
    }

    fn let_start(_: &Session, seat: Seat) -> Option<Action<Self>> {
        Some(Action::ChooseStarter(seat))
    }

    fn introduction(frame: Frame, shape: TableShape) -> Option<Block<'static>> {
        groups::introduction(frame, shape)
    }
}

/// The position in play or under review, or else the last custom table. The turn is kept only where
/// it belongs to the position: a new table does not inherit the alternation of starts.
fn position_to_set_up(session: &Session) -> Nim {
    let series = session.series::<Nim>();
    let position = game::position_to_set_up(series);
    if series.review().is_some() || (series.game().in_progress() && series.person_to_move()) {
        return position;
    }
    let is_in_use = series.game().in_progress() || matches!(series.preset(), NimPreset::Custom(_));
    let last = session.settings.last_custom_nim.filter(|_| !is_in_use);
    last.unwrap_or(position).with_turn(series.seats().first_person())
}

fn open_form(computer: Option<ComputerSeat>, shell: &mut Shell) {
    let level = computer.map(|computer| computer.level);
    shell.open(PlayersForm::new(shell.ctx, shell.session, level));
}

impl Page for NimPage {
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        self.page(ui, frame)
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(action) = self.game.read(action, shell) {
            return self.ask_or_act(action, shell);
        }
        let series = shell.session.series::<Nim>();
        if let Some(game::SetUp) = action.get() {
            return shell.open(HeapsForm::new(position_to_set_up(shell.session)));
        }
        let Some(action) = action.get() else { return };
        match action {
            NimAction::Confirmed(action) => self.act(action, shell),
            NimAction::OpenPlayersForm => open_form(series.seats().computer(), shell),
            NimAction::AskWhoSits(seat) => {
                let has_two_fields = series.seats().computer().is_none();
                open_form(series.seats().computer(), shell);
                if has_two_fields {
                    shell.send(Request::Focus(players::field_id(seat)));
                }
            }
            NimAction::AskForFriend => open_form(None, shell),
            NimAction::ShowBinary(on) => self.shows_binary = on,
        }
    }

    fn handle_moment(&mut self, moment: Moment, shell: &mut Shell) {
        match moment {
            Moment::Entered => self.enter(shell),
            // The names were asked for, and the user left the form without giving them.
            Moment::Tick if !shell.session.series::<Nim>().is_seated() => {
                shell.send(Request::ShowPreviousTab);
            }
            Moment::Tick => {
                let events = self.game.tick(shell);
                self.announce_events(&events, shell);
                self.announce_saving(shell);
            }
            Moment::Left | Moment::WindowReturned => {}
        }
    }

    fn bookmark(&self, bookmark: &mut Bookmark, session: &Session) {
        bookmark.review = session.series::<Nim>().review().map(Review::at);
    }

    fn describe(&self, outline: &mut Outline, session: &Session) {
        let series = session.series::<Nim>();
        let current = series.preset();
        outline.words = outline.words.about(current.pieces());
        let tables = move |view: &View| table_menu::choices(view.words, current);
        game::describe::<Nim>(outline, session, outline.words.nim_preset(current), tables);

        let words = &outline.words;
        if series.coach().is_on() {
            let binary = button!(words, "menu-binary").kind(Kind::Switch(self.shows_binary));
            outline.menu.push(menu::closing(binary, NimAction::ShowBinary(!self.shows_binary)));
        }
        if series.is_unscored() {
            outline.menu.push(menu::item(
                button!(words, "menu-reset-tally"),
                SeatingAction::AskToResetTally,
            ));
        }
        outline.menu.push(menu::item(button!(words, "menu-players"), NimAction::OpenPlayersForm));

        game::bind_shortcuts::<Nim>(outline, self.game.board.is_being_edited(outline.focus));
        let start = series.game().start();
        outline.help(move |words| words.nim_help(&start));
        let has_field = takes_with_a_button(&start).is_empty();
        outline.home = Some(if has_field { field_id() } else { slider_id(1) });
    }
}

impl NimPage {
    pub fn new(flags: &Flags) -> Self {
        Self {
            game: LiveGame::default(),
            shows_binary: false,
            offered_computer: flags.start.computer,
            last_status: None,
            ending: None,
            has_new_rule: false,
        }
    }

    fn enter(&mut self, shell: &mut Shell) {
        player::refresh(shell.session);
        let series = shell.session.series::<Nim>();
        let offer = self.offered_computer;
        if series.is_seated() {
            self.offered_computer = None;
        }
        // Where a stored game has other seats than the flag, the form offers the change.
        if !series.is_seated() || (offer.is_some() && offer != series.seats().computer()) {
            open_form(offer.or(series.seats().computer()), shell);
        }
    }

    /// Asks first, if the action would cost the players their game or its score.
    fn ask_or_act(&mut self, action: Action<Nim>, shell: &mut Shell) {
        let series = shell.session.series::<Nim>();
        match action {
            // The name dialog is open, and has done it.
            Action::ChoosePreset(_) if !series.is_seated() => {}
            // A change of seat raises the same questions as the name dialog's players do.
            Action::Reseat(seats) => {
                let starter =
                    if series.game().is_over() { seats.first_person() } else { series.starter() };
                self.ask_or_act(Action::Start { seats, starter }, shell);
            }
            // New players take a practice game over as it stands, since no score depends on it.
            Action::Start { seats, .. }
                if series.game().is_practice()
                    && series.is_under_way()
                    && seats != *series.seats() =>
            {
                shell.send(Request::CloseAllDialogs);
                self.act(Action::Reseat(seats), shell);
            }
            action => match questions::before(shell.words, series, &action) {
                Some(question) => shell.open(question),
                None => self.act(action, shell),
            },
        }
    }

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
            Action::Undo if shell.session.series::<Nim>().game().is_over() => {
                shell.send(Request::FocusHome);
            }
            _ => {}
        }
        let gives_names = matches!(action, Action::Start { .. });
        self.game.act(action, shell);
        if gives_names {
            // `Play as guest` says who is playing too.
            shell.session.set_player(shell.session.player());
        }
    }

    /// Keeps the move field and the focus in step with the game, and says how it now stands.
    fn announce_events(&mut self, events: &[Event<Nim>], shell: &mut Shell) {
        let words = shell.words;
        let series = shell.session.series::<Nim>();
        let mut requests = Vec::new();
        for event in events {
            match event {
                // What was typed while the computer thought is kept.
                Event::Moved { before, .. } if series.seats()[before.turn()].is_computer() => {}
                Event::Started => {
                    self.game.board.clear_selection();
                    let variant = series.game().start().variant();
                    let before = self.ending.replace(variant.last_stone());
                    self.has_new_rule = before.is_some() && before != self.ending;
                    if self.has_new_rule {
                        requests.push(Request::Announce(words.new_rule(variant)));
                    }
                }
                Event::HintReady => {
                    if let Some(advice) = series.coach().hint() {
                        self.game.board.choose(shell.ctx, &series.game().position(), advice.best);
                        requests.push(Request::FocusHome);
                    }
                }
                _ if event.changes_position() => self.game.board.unchoose(),
                _ => {}
            }
        }
        if events.iter().any(Event::changes_position) {
            let position = series.game().position();
            if let Some(victory) = Victory::of(series.game()) {
                requests.push(Request::Announce(ending::summary(words, shell.session, victory)));
                // Not on New game: one Enter too many would clear the result.
                if shell.session.has_coach() {
                    requests.push(Request::Focus(buttons::review_id()));
                }
            } else {
                requests.push(Request::Announce(words.stones_left(&position)));
                requests.push(Request::Announce(game::turn::<Nim>(
                    words,
                    shell.session,
                    position.turn(),
                )));
            }
        }
        for request in requests {
            shell.send(request);
        }
    }

    fn announce_saving(&mut self, shell: &mut Shell) {
        let status = shell.session.result_status();
        if status == Some(SaveStatus::Recorded) && status != self.last_status {
            if shell.session.is_new_best() {
                shell.announce(say!(shell.words, "new-best"));
            }
            shell.announce(shell.words.result_status(status));
        }
        self.last_status = status;
    }
}
