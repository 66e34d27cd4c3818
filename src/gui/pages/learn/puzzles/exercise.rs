//! One puzzle in the window, whichever its game: what is done to it, and what is heard of it.

use std::time::Duration;

use eframe::egui::{Id, Key, Rect, Ui};

use super::chapter::Leaf;
use super::panel;
use crate::gui::Sound;
use crate::gui::boards::{OnBoard, Refusal};
use crate::gui::kit::theme::MARGIN;
use crate::gui::kit::{AnyAction, Block};
use crate::gui::kit::{Cut, keys};
use crate::gui::pages::learn::strips;
use crate::gui::shell::{Celebration, Frame, Request, Shell};
use crate::gui::shell::{Moment, Outline, Page};
use crate::learn::puzzles::{Attempt, AttemptEvent, Chapter, Hint, Punishment, Puzzle, Stage};
use crate::play::Session;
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

/// Which puzzle this is.
#[derive(Clone, Copy)]
pub struct Heading {
    pub chapter: Chapter,
    pub page: Leaf,
    /// Its number among the extra puzzles, if it is one.
    pub extra: usize,
    pub puzzle: Puzzle,
}

/// A game whose puzzles can be shown.
pub trait PuzzleBoard: OnBoard + PuzzleWords {
    /// The move, if the deed is one of this game's.
    fn move_of(deed: Deed) -> Option<Self::Move>;

    fn show(ui: &Ui, rect: Rect, frame: Frame, solving: &mut Solving<Self>);

    /// The control on which a move is chosen here. `wanted` is the move of a hint.
    fn home(&self, wanted: Option<Self::Move>) -> Id;

    /// Whether this control is of no more use here, and is no longer drawn.
    fn is_spent(&self, _control: Id) -> bool {
        false
    }
}

pub fn begin(heading: Heading, seed: u64, shell: &mut Shell) -> Box<dyn Page> {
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
    fn new(heading: Heading, start: G, seed: u64, shell: &mut Shell) -> Self {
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
        self.heading.page == Leaf::Idea
    }

    pub fn is_playable(&self) -> bool {
        self.attempt.is_choosing() && !self.is_example()
    }

    fn announce(&self, shell: &mut Shell) {
        shell.announce(panel::spoken(shell.words, shell.session, self));
    }

    fn play(&mut self, played: G::Move, shell: &mut Shell) {
        match self.attempt.play(played) {
            Ok(false) => {}
            Ok(true) => self.note_move(shell),
            Err(why) => {
                self.refusal = Some(Refusal { at: shell.ctx.time(), why });
                shell.announce(self.attempt.position().refusal_here(shell.words, why));
                shell.send(Request::Play(Sound::Refusal));
            }
        }
    }

    fn note_move(&mut self, shell: &mut Shell) {
        (self.chosen, self.refusal) = (None, None);
        self.moved_at = Some(shell.ctx.time());
        if self.attempt.position().outcome().is_none() {
            shell.send(Request::Play(G::MOVE_SOUND));
        }
    }

    fn give_hint(&mut self, shell: &mut Shell) {
        let Some((hint, advice)) = self.attempt.hint() else { return };
        if self.is_example() {
            self.announce(shell);
        } else {
            shell.announce(panel::hint(shell.words, &self.attempt).unwrap_or_default());
        }
        if hint == Hint::TheMove {
            self.chosen = Some(advice.best);
            shell.send(Request::FocusHome);
        }
    }

    /// Tells of the stage that a move has just led to.
    fn follow_stage(&mut self, shell: &mut Shell) {
        let focus = shell.ctx.memory(|memory| memory.focused());
        match self.attempt.stage() {
            Stage::Solved => {
                if let Leaf::Numbered(number) = self.heading.page {
                    shell.session.record_solved(self.heading.chapter.code(), number);
                }
                shell.send(Request::Play(Sound::Solved));
                shell.send(Request::Celebrate(Celebration::Win));
                shell.send(Request::FocusHome);
            }
            Stage::Punished(_) => {
                self.moved_at = None;
                shell.send(Request::FocusHome);
            }
            // A button that plays a move loses the focus while it is the opponent's turn.
            Stage::Choosing if focus.is_none_or(|it| self.attempt.position().is_spent(it)) => {
                shell.send(Request::FocusHome);
            }
            Stage::Choosing | Stage::Judging | Stage::Replying => {}
        }
        self.announce(shell);
    }

    /// Up and down go through a punishment's steps.
    fn read_step_keys(&self, ui: &Ui, frame: Frame) {
        let Stage::Punished(Punishment::Loss { shown, .. }) = *self.attempt.stage() else { return };
        match keys::take(ui, &[Key::ArrowUp, Key::ArrowDown]).last() {
            Some(Key::ArrowUp) => frame.send(Deed::ShowStep(shown.saturating_sub(1))),
            Some(_) => frame.send(Deed::ShowStep(shown + 1)),
            None => {}
        }
    }
}

impl<G: PuzzleBoard> Page for Solving<G> {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        Block::painted(move |ui, _, rect| self.show_in(ui, rect, frame))
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(deed) = action.get() {
            self.act(deed, shell);
        } else if let Some(cell) = action.get() {
            self.act(Deed::Mark(cell), shell);
        }
    }

    fn follow(&mut self, moment: Moment, shell: &mut Shell) {
        match moment {
            Moment::Tick => self.update(shell),
            _ => {}
        }
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        outline.home = Some(match self.attempt.stage() {
            _ if self.is_example() => panel::next_id(),
            Stage::Solved => panel::next_id(),
            Stage::Punished(_) => panel::try_again_id(),
            _ => self.attempt.position().home(self.chosen),
        });
    }
}

impl<G: PuzzleBoard> Solving<G> {
    fn act(&mut self, deed: Deed, shell: &mut Shell) {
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
                shell.send(Request::FocusHome);
            }
        }
        self.update(shell);
    }

    fn update(&mut self, shell: &mut Shell) {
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

    fn show_in(&mut self, ui: &mut Ui, mut rect: Rect, frame: Frame) {
        let beside = rect.cut_right(strips::panel_width(rect.width()));
        rect.cut_right(MARGIN);
        self.read_step_keys(ui, frame);
        G::show(ui, rect, frame, self);
        panel::show(ui, beside, frame, self);
    }
}
