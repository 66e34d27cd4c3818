//! What the games' screens share: the course of a game, the page, its buttons and its moves.

pub mod buttons;
pub mod moves;
pub mod page;
pub mod review;
pub mod set_up;
pub mod steps;

use std::time::Duration;

use eframe::egui::{Key, KeyboardShortcut, Modifiers, Rect, Ui, vec2};

use crate::gui::Sound;
use crate::gui::kit::keys::with_command;
use crate::gui::kit::menu::{self, Line};
use crate::gui::kit::theme::{GAP, SMALL};
use crate::gui::kit::{Button, Cut, Icon, Kind, Text, View, button, pointer};
use crate::gui::shell::{BarSides, Celebration, Choice, Frame, Request, Shell};
use crate::play::{Action, Event, InSession, ReviewAction, Session, Table};
use crate::rules::{Game, Outcome, Seat};
use crate::text::{Describe, Words, say};

const NEW_GAME: KeyboardShortcut = with_command(Key::N);
const UNDO: KeyboardShortcut = with_command(Key::Z);
const REDO: KeyboardShortcut =
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z);

/// A game that has a screen.
pub trait OnScreen: InSession + Describe {
    /// Its screen's command.
    type Command: From<Action<Self>> + Clone + 'static;

    const MOVE_SOUND: Sound;

    /// How the occupant of a seat is called on a card or in a list.
    fn who(words: &Words, table: &Table<Self>, seat: Seat) -> String;

    /// How they are called at the start of a sentence.
    fn subject(words: &Words, table: &Table<Self>, seat: Seat) -> String {
        Self::who(words, table, seat)
    }
}

/// The request that passes an action to the game's screen.
pub fn request<G: OnScreen>(action: Action<G>) -> Request<G::Command> {
    Request::Command(action.into())
}

/// What just happened in a game, for its screen to show. Times are the window's, in seconds.
pub struct Feedback<G: Game> {
    pub moved_at: Option<f64>,
    pub refusal: Option<Refusal<G>>,
    /// A person has just won, and the scores may yet show that it was their best.
    may_be_best: bool,
}

#[derive(Clone, Copy)]
pub struct Refusal<G: Game> {
    pub at: f64,
    pub why: G::Illegal,
}

impl<G: OnScreen> Feedback<G> {
    pub const NONE: Self = Self { moved_at: None, refusal: None, may_be_best: false };

    /// Passes an action to the game's table.
    pub fn act(&mut self, action: Action<G>, shell: &mut Shell<G::Command>) {
        // The button that opens the review gives way to the one that closes it, and back.
        match action {
            Action::Review => shell.request(Request::Focus(buttons::close_review_id())),
            Action::CloseReview => shell.request(Request::Focus(buttons::review_id())),
            Action::InReview(ReviewAction::ShowPlayed) => {
                shell.request(Request::Focus(review::show_why_id()));
            }
            Action::StartFrom(..) => shell.request(Request::CloseAllDialogs),
            Action::NewGame | Action::TryAgain | Action::LetComputerMove => {
                shell.request(Request::FocusHome)
            }
            _ => {}
        }
        self.refusal = None;
        if let Err(why) = shell.session.act(action) {
            self.refuse(why, shell);
        }
    }

    pub fn refuse(&mut self, why: G::Illegal, shell: &mut Shell<G::Command>) {
        self.refusal = Some(Refusal { at: shell.ctx.time(), why });
        let position = shell.session.table::<G>().game().position();
        shell.announce(position.refusal_here(shell.words, why));
        shell.request(Request::Play(Sound::Refusal));
    }

    /// Lets the machine and the coach work, then announces what has happened since the last
    /// frame. Gives those events.
    pub fn update(&mut self, shell: &mut Shell<G::Command>) -> Vec<Event<G>> {
        let now = shell.ctx.time();
        let clock = Duration::try_from_secs_f64(now).unwrap_or_default();
        if let Some(wait) = shell.session.tick::<G>(clock) {
            shell.ctx.request_repaint_after(wait);
        }
        let events = shell.session.take_events::<G>();
        for &event in &events {
            self.moved_at = matches!(event, Event::Moved { .. }).then_some(now);
            self.refusal = None;
            if let Some(sentence) = sentence(shell.words, shell.session.table(), event) {
                shell.announce(sentence);
            }
        }
        self.play_and_celebrate(&events, shell);
        events
    }

    /// Only a move that has just been made is heard: not one undone, redone, resumed or reviewed.
    fn play_and_celebrate(&mut self, events: &[Event<G>], shell: &mut Shell<G::Command>) {
        for event in events.iter().filter(|event| event.changes_position()) {
            self.may_be_best = false;
            let Event::Moved { before, played } = *event else { continue };
            let sound = sound_of_move(shell.session.table(), before, played);
            shell.request(Request::Play(sound));
            if sound == Sound::Win {
                shell.request(Request::Celebrate(Celebration::Win));
                self.may_be_best = G::SCORED;
            }
        }
        if self.may_be_best && shell.session.is_new_best() {
            self.may_be_best = false;
            shell.request(Request::Celebrate(Celebration::Best));
        }
    }
}

/// The computer's win sounds like any other move.
fn sound_of_move<G: OnScreen>(table: &Table<G>, before: G, played: G::Move) -> Sound {
    match before.play(played).ok().and_then(|after| after.outcome()) {
        Some(Outcome::Won(winner)) if !table.seats()[winner].is_computer() => Sound::Win,
        Some(Outcome::Draw) => Sound::Draw,
        Some(Outcome::Won(_)) | None => G::MOVE_SOUND,
    }
}

/// What a screen reader is told of an event.
fn sentence<G: OnScreen>(words: &Words, table: &Table<G>, event: Event<G>) -> Option<String> {
    match event {
        Event::Started if !table.game().is_practice() => None,
        Event::Started | Event::BecamePractice => Some(say!(words, "practice-long")),
        Event::Moved { before, played } => {
            let told = tell_move(words, table, before, played);
            match table.try_outcome().filter(|_| table.is_first_move_of_try(before)) {
                Some(outcome) => Some(format!("{told} {}", words.try_outcome(outcome))),
                None => Some(told),
            }
        }
        Event::TriedAgain => Some(words.try_outcome(table.try_outcome()?)),
        Event::Undone => Some(say!(words, "said-undone")),
        Event::Redone => Some(say!(words, "said-redone")),
        Event::HintReady => {
            let advice = table.coach().hint()?;
            let position = table.game().position();
            let why = position.explain(words, advice);
            Some(format!("{}. {why}", position.name_move_here(words, advice.best)))
        }
        Event::ReviewMoved => Some(review::spoken(words, table, table.review()?)),
    }
}

/// The position that `Set up` opens on: the one on the board, or a finished game's start.
pub fn position_to_set_up<G: OnScreen>(table: &Table<G>) -> G {
    match table.review() {
        Some(review) => review.shown().0,
        None if table.game().is_over() => table.game().start(),
        None => table.game().position(),
    }
}

pub fn tell_move<G: OnScreen>(
    words: &Words,
    table: &Table<G>,
    before: G,
    played: G::Move,
) -> String {
    before.tell_move_here(words, &G::subject(words, table, before.turn()), played)
}

/// With `typing`, Undo and Redo are left to the text field.
pub fn shortcuts<G: OnScreen>(typing: bool) -> Vec<(KeyboardShortcut, G::Command)> {
    let mut shortcuts = vec![(NEW_GAME, Action::NewGame.into())];
    if !typing {
        // Redo comes first: Ctrl+Z also matches with Shift held.
        shortcuts.push((REDO, Action::Redo.into()));
        shortcuts.push((with_command(Key::Y), Action::Redo.into()));
        shortcuts.push((UNDO, Action::Undo.into()));
    }
    shortcuts
}

/// The switches for the coach and for the list of moves.
pub fn menu_lines<G: OnScreen>(
    words: &Words,
    session: &Session,
    list_moves: fn(bool) -> G::Command,
) -> Vec<Line<Request<G::Command>>> {
    let coach_is_on = session.table::<G>().coach().is_on();
    let coach = button!(words, "menu-coach").kind(Kind::Switch(coach_is_on));
    let moves = button!(words, "menu-moves").kind(Kind::Switch(session.lists_moves));
    let mut lines = Vec::new();
    if session.has_coach() {
        lines.push(Line::Closing(coach, request::<G>(Action::Coach(!coach_is_on))));
    }
    lines.push(Line::Closing(moves, Request::Command(list_moves(!session.lists_moves))));
    lines
}

/// The "Table" menu, labelled with the `preset` in force; `Set up`, which sends its command; and the
/// badge of a practice game.
pub fn show_bar<G: OnScreen>(
    ui: &Ui,
    sides: BarSides,
    frame: &mut Frame<G::Command>,
    preset: String,
    choices: impl FnOnce() -> Vec<Choice<G::Command>>,
    set_up: G::Command,
) {
    let view = frame.view;
    let name = say!(view.words, "table-menu", table = &preset);
    let button = Button::new("table", preset).named(name);
    let mut room = sides.left;
    let button = button.kind(Kind::Dropdown);
    let width = button.width(ui, room.height()).min(room.width() - room.height());
    if let Some(anchor) = menu::opener(ui, view, room.cut_left(width), button) {
        frame.request(Request::OpenChoices(anchor, choices()));
    }
    let mut button = button!(view.words, "set-up").kind(Kind::Quiet);
    if button.width(ui, room.height()) > room.width() {
        button = button.icon(Icon::Pencil);
    }
    let place = room.cut_left(button.width(ui, room.height()));
    if button.show(ui, view, place) {
        frame.request(Request::Command(set_up));
    }
    if frame.session.table::<G>().game().is_practice() {
        practice_badge(ui, view, sides.right);
    }
}

fn practice_badge(ui: &Ui, view: &View, mut room: Rect) {
    let text = Text::new(say!(view.words, "practice"), SMALL, view.colors.advice).semibold();
    let width = (text.measure(ui, f32::INFINITY).x + 3.0 * GAP).min(room.width());
    let pill = room.cut_right(width).shrink2(vec2(0.0, 1.125 * GAP));
    ui.painter().rect_filled(pill, pill.height() / 2.0, view.colors.tint(view.colors.advice));
    text.paint(ui, pill.shrink2(vec2(GAP, 0.0)));
    let why = say!(view.words, "practice-long");
    pointer::tooltip(ui, Text::describe(ui, "practice", pill, || why.clone()), &why);
}
