//! One puzzle in the window, whichever its game: what is done to it, and what is heard of it.

use std::time::Duration;

use eframe::egui::{Id, Key, Rect, Ui};

use super::chapter::Page;
use super::panel;
use crate::gui::Sound;
use crate::gui::kit::theme::MARGIN;
use crate::gui::kit::{Cut, keys};
use crate::gui::pages::game::{OnScreen, Refusal, review};
use crate::gui::pages::learn::Command;
use crate::gui::shell::{Celebration, Frame, Request, Shell};
use crate::learn::puzzles::{Attempt, AttemptEvent, Chapter, Hint, Punishment, Puzzle, Stage};
use crate::rules::nim::Take;
use crate::rules::xo::Cell;
use crate::text::PuzzleWords;

/// What the learner does to a puzzle.
#[derive(Clone, Copy)]
pub enum Deed {
    Mark(Cell),
    Take(Take),
    AskForHint,
    ShowStep(usize),
    TryAgain,
}

impl From<Deed> for Command {
    fn from(deed: Deed) -> Self {
        super::Command::Do(deed).into()
    }
}

/// Which puzzle this is.
#[derive(Clone, Copy)]
pub struct Heading {
    pub chapter: Chapter,
    pub page: Page,
    /// Its number among the extra puzzles, if it is one.
    pub extra: usize,
    pub puzzle: Puzzle,
}

/// A game whose puzzles can be shown.
pub trait PuzzleBoard: OnScreen + PuzzleWords {
    /// The move, if the deed is one of this game's.
    fn move_of(deed: Deed) -> Option<Self::Move>;

    fn show(ui: &Ui, rect: Rect, frame: &mut Frame<Command>, solving: &mut Solving<Self>);

    /// The control on which a move is chosen here. `wanted` is the move of a hint.
    fn home(&self, wanted: Option<Self::Move>) -> Id;

    /// Whether this control is of no more use here, and is no longer drawn.
    fn is_spent(&self, _control: Id) -> bool {
        false
    }
}

/// A [`Solving`] of either game.
pub trait Exercise {
    fn act(&mut self, deed: Deed, shell: &mut Shell<Command>);
    fn update(&mut self, shell: &mut Shell<Command>);
    fn show(&mut self, ui: &mut Ui, rect: Rect, frame: &mut Frame<Command>);
    fn home(&self) -> Id;
}

pub fn begin(heading: Heading, seed: u64, shell: &mut Shell<Command>) -> Box<dyn Exercise> {
    match heading.puzzle {
        Puzzle::Xo(board) => Box::new(Solving::new(heading, board, seed, shell)),
        Puzzle::Nim(nim) => Box::new(Solving::new(heading, nim, seed, shell)),
    }
}

/// Times are the window's, in seconds.
pub struct Solving<G: PuzzleBoard> {
    pub heading: Heading,
    pub attempt: Attempt<G>,
    /// A move that is chosen, and not played yet.
    pub chosen: Option<G::Move>,
    pub moved_at: Option<f64>,
    pub refusal: Option<Refusal<G>>,
}

impl<G: PuzzleBoard> Solving<G> {
    fn new(heading: Heading, start: G, seed: u64, shell: &mut Shell<Command>) -> Self {
        let attempt = Attempt::new(start, seed, shell.session.runner());
        let mut solving = Self { heading, attempt, chosen: None, moved_at: None, refusal: None };
        if solving.is_example() {
            // The example is a puzzle whose whole hint is given.
            solving.attempt.ask_for_hint();
            solving.attempt.ask_for_hint();
        } else {
            solving.announce(shell);
        }
        solving
    }

    pub fn is_example(&self) -> bool {
        self.heading.page == Page::Idea
    }

    pub fn is_playable(&self) -> bool {
        self.attempt.is_choosing() && !self.is_example()
    }

    fn announce(&self, shell: &mut Shell<Command>) {
        shell.announce(panel::spoken(shell.words, shell.session, self));
    }

    fn play(&mut self, played: G::Move, shell: &mut Shell<Command>) {
        match self.attempt.play(played) {
            Ok(false) => {}
            Ok(true) => self.note_move(shell),
            Err(why) => {
                self.refusal = Some(Refusal { at: shell.ctx.time(), why });
                shell.announce(self.attempt.position().refusal_here(shell.words, why));
                shell.request(Request::Play(Sound::Refusal));
            }
        }
    }

    fn note_move(&mut self, shell: &mut Shell<Command>) {
        (self.chosen, self.refusal) = (None, None);
        self.moved_at = Some(shell.ctx.time());
        if self.attempt.position().outcome().is_none() {
            shell.request(Request::Play(G::MOVE_SOUND));
        }
    }

    fn give_hint(&mut self, shell: &mut Shell<Command>) {
        let Some((hint, advice)) = self.attempt.hint() else { return };
        if self.is_example() {
            self.announce(shell);
        } else {
            shell.announce(panel::hint(shell.words, &self.attempt).unwrap_or_default());
        }
        if hint == Hint::TheMove {
            self.chosen = Some(advice.best);
            shell.request(Request::FocusHome);
        }
    }

    /// Tells of the stage that a move has just led to.
    fn follow_stage(&mut self, shell: &mut Shell<Command>) {
        let focus = shell.ctx.memory(|memory| memory.focused());
        match self.attempt.stage() {
            Stage::Solved => {
                if let Page::Numbered(number) = self.heading.page {
                    shell.session.record_solved(self.heading.chapter.code(), number);
                }
                shell.request(Request::Play(Sound::Solved));
                shell.request(Request::Celebrate(Celebration::Win));
                shell.request(Request::FocusHome);
            }
            Stage::Punished(_) => {
                self.moved_at = None;
                shell.request(Request::FocusHome);
            }
            // A button that plays a move loses the focus while it is the opponent's turn.
            Stage::Choosing if focus.is_none_or(|it| self.attempt.position().is_spent(it)) => {
                shell.request(Request::FocusHome);
            }
            Stage::Choosing | Stage::Judging | Stage::Replying => {}
        }
        self.announce(shell);
    }

    /// Up and down go through a punishment's steps.
    fn read_step_keys(&self, ui: &Ui, frame: &mut Frame<Command>) {
        let Stage::Punished(Punishment::Loss { shown, .. }) = *self.attempt.stage() else { return };
        match keys::take(ui, &[Key::ArrowUp, Key::ArrowDown]).last() {
            Some(Key::ArrowUp) => frame.command(Deed::ShowStep(shown.saturating_sub(1))),
            Some(_) => frame.command(Deed::ShowStep(shown + 1)),
            None => {}
        }
    }
}

impl<G: PuzzleBoard> Exercise for Solving<G> {
    fn act(&mut self, deed: Deed, shell: &mut Shell<Command>) {
        match deed {
            _ if self.is_example() => {}
            Deed::Mark(_) | Deed::Take(_) => {
                if let Some(played) = G::move_of(deed) {
                    self.play(played, shell);
                }
            }
            Deed::AskForHint => {
                self.refusal = None;
                self.attempt.ask_for_hint();
                self.give_hint(shell);
            }
            Deed::ShowStep(at) => {
                let told = panel::punishment(shell.words, shell.session, &self.attempt);
                if let Some(line) = told.and_then(|(lines, _)| lines.into_iter().nth(at))
                    && self.attempt.show_step(at)
                {
                    shell.announce(line.text);
                }
            }
            Deed::TryAgain => {
                self.attempt.try_again();
                if let Some((Hint::TheMove, advice)) = self.attempt.hint() {
                    self.chosen = Some(advice.best);
                }
                self.moved_at = None;
                self.announce(shell);
                shell.request(Request::FocusHome);
            }
        }
        self.update(shell);
    }

    fn update(&mut self, shell: &mut Shell<Command>) {
        let now = Duration::try_from_secs_f64(shell.ctx.time()).unwrap_or_default();
        if let Some(wait) = self.attempt.tick(now, shell.session.pace()) {
            shell.ctx.request_repaint_after(wait);
        }
        for event in self.attempt.take_events() {
            match event {
                AttemptEvent::HintReady => self.give_hint(shell),
                AttemptEvent::Judged => self.follow_stage(shell),
                AttemptEvent::Replied => {
                    self.note_move(shell);
                    self.follow_stage(shell);
                }
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, mut rect: Rect, frame: &mut Frame<Command>) {
        let beside = rect.cut_right(review::width(rect.width()));
        rect.cut_right(MARGIN);
        self.read_step_keys(ui, frame);
        G::show(ui, rect, frame, self);
        panel::show(ui, beside, frame, self);
    }

    fn home(&self) -> Id {
        match self.attempt.stage() {
            _ if self.is_example() => panel::next_id(),
            Stage::Solved => panel::next_id(),
            Stage::Punished(_) => panel::try_again_id(),
            _ => self.attempt.position().home(self.chosen),
        }
    }
}
