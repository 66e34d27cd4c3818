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
use crate::gui::kit::theme::{GAP, SMALL};
use crate::gui::kit::{Block, Button, Cut, Icon, Kind, Text, View, button, pointer};
use crate::gui::shell::menu;
use crate::gui::shell::{Celebration, Choice, Outline, Request, Shell};
use crate::play::{Action, Event, InSession, ReviewAction, Session, Table};
use crate::rules::{Game, Outcome, Seat};
use crate::text::{Describe, Words, say};

const NEW_GAME: KeyboardShortcut = with_command(Key::N);
const UNDO: KeyboardShortcut = with_command(Key::Z);
const REDO: KeyboardShortcut =
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z);

/// A game that has a screen.
pub trait OnScreen: InSession + Describe {
    const MOVE_SOUND: Sound;

    /// How the occupant of a seat is called on a card or in a list.
    fn who(words: &Words, table: &Table<Self>, seat: Seat) -> String;

    /// How they are called at the start of a sentence.
    fn subject(words: &Words, table: &Table<Self>, seat: Seat) -> String {
        Self::who(words, table, seat)
    }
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
    pub fn act(&mut self, action: Action<G>, shell: &mut Shell) {
        // The button that opens the review gives way to the one that closes it, and back.
        match action {
            Action::Review => shell.send(Request::Focus(buttons::close_review_id())),
            Action::CloseReview => shell.send(Request::Focus(buttons::review_id())),
            Action::InReview(ReviewAction::ShowPlayed) => {
                shell.send(Request::Focus(review::show_why_id()));
            }
            Action::StartFrom(..) => shell.send(Request::CloseAllDialogs),
            Action::NewGame | Action::TryAgain | Action::LetComputerMove => {
                shell.send(Request::FocusHome)
            }
            _ => {}
        }
        self.refusal = None;
        if let Err(why) = shell.session.act(action) {
            self.refuse(why, shell);
        }
    }

    pub fn refuse(&mut self, why: G::Illegal, shell: &mut Shell) {
        self.refusal = Some(Refusal { at: shell.ctx.time(), why });
        let position = shell.session.table::<G>().game().position();
        shell.announce(position.refusal_here(shell.words, why));
        shell.send(Request::Play(Sound::Refusal));
    }

    /// Lets the machine and the coach work, then announces what has happened since the last
    /// frame. Gives those events.
    pub fn update(&mut self, shell: &mut Shell) -> Vec<Event<G>> {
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
    fn play_and_celebrate(&mut self, events: &[Event<G>], shell: &mut Shell) {
        for event in events.iter().filter(|event| event.changes_position()) {
            self.may_be_best = false;
            let Event::Moved { before, played } = *event else { continue };
            let sound = sound_of_move(shell.session.table(), before, played);
            shell.send(Request::Play(sound));
            if sound == Sound::Win {
                shell.send(Request::Celebrate(Celebration::Win));
                self.may_be_best = G::SCORED;
            }
        }
        if self.may_be_best && shell.session.is_new_best() {
            self.may_be_best = false;
            shell.send(Request::Celebrate(Celebration::Best));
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
pub fn bind_shortcuts<G: OnScreen>(outline: &mut Outline, typing: bool) {
    outline.shortcut(NEW_GAME, Action::<G>::NewGame);
    if !typing {
        // Redo comes first: Ctrl+Z also matches with Shift held.
        outline.shortcut(REDO, Action::<G>::Redo);
        outline.shortcut(with_command(Key::Y), Action::<G>::Redo);
        outline.shortcut(UNDO, Action::<G>::Undo);
    }
}

/// Shows or hides the list of moves.
#[derive(Clone)]
pub struct ListMoves(pub bool);

/// Opens the form for any position.
#[derive(Clone)]
pub struct SetUp;

/// In the bar: the "Table" menu, labelled with the `preset` in force, `Set up`, and the badge of a
/// practice game. In the ••• menu: the switches for the coach and for the list of moves.
pub fn describe<G: OnScreen>(
    outline: &mut Outline,
    session: &Session,
    preset: String,
    tables: impl FnOnce(&View) -> Vec<Choice> + 'static,
) {
    let (words, table) = (&outline.words, session.table::<G>());
    let name = say!(words, "table-menu", table = &preset);
    outline.bar.push(menu::dropdown(Button::new("table", preset).named(name), tables));
    outline.bar.push(button!(words, "set-up").kind(Kind::Quiet).icon(Icon::Pencil).on(SetUp));
    if table.game().is_practice() {
        outline.bar.push(Block::painted(|ui, view, rect| practice_badge(ui, view, rect)).grow());
    }

    if session.has_coach() {
        let is_on = table.coach().is_on();
        let coach = button!(words, "menu-coach").kind(Kind::Switch(is_on));
        outline.menu.push(menu::closing(coach, Action::<G>::Coach(!is_on)));
    }
    let moves = button!(words, "menu-moves").kind(Kind::Switch(session.lists_moves));
    outline.menu.push(menu::closing(moves, ListMoves(!session.lists_moves)));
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
