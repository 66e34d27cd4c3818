//! A match with what goes on around it: the computer thinking, hints, the coach and the review.

use std::time::Duration;

use super::task::Task;
use super::{Match, Runner};
use crate::rules::Game;
use crate::strategy::{Advice, Analysis, Computer, Mistake, Solved, mistakes};

/// Long enough to see one's own move land before the computer answers.
pub const COMPUTER_PAUSE: Duration = Duration::from_millis(550);

/// What a person can ask of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action<Move> {
    Play(Move),
    Undo,
    Redo,
    Hint,
    Coach(bool),
    /// Opens the review, at the first mistake.
    Review,
    /// Shows this move of the review, counted from 0.
    ReviewMove(usize),
    CloseReview,
}

/// What happened, for a front end to announce or animate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event<G: Game> {
    Started,
    Moved { before: G, played: G::Move },
    Undone,
    Redone,
    HintReady,
    ReviewMoved,
}

impl<G: Game> Event<G> {
    pub fn changes_position(&self) -> bool {
        !matches!(self, Self::HintReady | Self::ReviewMoved)
    }
}

/// A finished game, stepped through.
pub struct Review<G: Solved> {
    chosen: Option<usize>,
    mistakes: Task<Vec<Option<Mistake<G>>>>,
}

impl<G: Solved> Review<G> {
    /// For each move, the mistake that it was; `None` while that is being worked out.
    pub fn mistakes(&self) -> Option<&[Option<Mistake<G>>]> {
        self.mistakes.value().map(Vec::as_slice)
    }

    /// The move on show, counted from 0.
    pub fn at(&self) -> usize {
        self.chosen.or_else(|| self.mistakes()?.iter().position(Option::is_some)).unwrap_or(0)
    }

    pub fn mistake(&self) -> Option<Mistake<G>> {
        *self.mistakes()?.get(self.at())?
    }
}

type Analysed<G> = (Analysis<G>, Advice<G>);

/// All that is worked out for the position on the board, and dropped when it changes.
struct Turn<G: Solved> {
    began: Option<Duration>,
    thought: Option<Task<Option<G::Move>>>,
    analysis: Option<Task<Option<Analysed<G>>>>,
    hint: Hint,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Hint {
    Unasked,
    Asked,
    Shown,
}

impl<G: Solved> Default for Turn<G> {
    fn default() -> Self {
        Self { began: None, thought: None, analysis: None, hint: Hint::Unasked }
    }
}

pub struct Sitting<G: Solved> {
    pub(super) game: Match<G>,
    coach: bool,
    turn: Turn<G>,
    review: Option<Review<G>>,
    events: Vec<Event<G>>,
    runner: Runner,
}

impl<G: Solved> Sitting<G> {
    pub fn new(game: Match<G>, runner: Runner) -> Self {
        let events = vec![Event::Started];
        Self { game, coach: false, turn: Turn::default(), review: None, events, runner }
    }

    pub fn game(&self) -> &Match<G> {
        &self.game
    }

    pub fn coach(&self) -> bool {
        self.coach
    }

    /// The value of each move, when the coach is on and a person is to move.
    pub fn coaching(&self) -> Option<&Analysis<G>> {
        self.analysed().filter(|_| self.coach).map(|(analysis, _)| analysis)
    }

    pub fn hint(&self) -> Option<Advice<G>> {
        self.analysed().filter(|_| self.turn.hint != Hint::Unasked).map(|&(_, advice)| advice)
    }

    pub fn review(&self) -> Option<&Review<G>> {
        self.review.as_ref()
    }

    /// The move under review, with the position that it was played in.
    pub fn reviewed(&self) -> Option<(G, G::Move)> {
        self.game.history().nth(self.review.as_ref()?.at())
    }

    /// Whether `action` would turn a game that still counts into practice.
    pub fn would_spoil(&self, action: Action<G::Move>) -> bool {
        let helps = match action {
            Action::Undo => self.game.can_undo(),
            Action::Hint => self.game.person_to_move(),
            Action::Coach(on) => on,
            _ => false,
        };
        helps && !self.game.is_practice() && self.game.outcome().is_none()
    }

    /// Does what a person asks. What is not theirs to ask for now does nothing.
    pub fn act(&mut self, action: Action<G::Move>) -> Result<(), G::Illegal> {
        if self.would_spoil(action) {
            self.game.make_practice();
        }
        match action {
            Action::Play(chosen) if self.game.person_to_move() => self.play(chosen)?,
            Action::Undo if self.game.can_undo() => {
                self.game.undo();
                self.changed(Event::Undone);
            }
            Action::Redo if self.game.can_redo() => {
                self.game.redo();
                self.changed(Event::Redone);
            }
            Action::Hint if self.game.person_to_move() => self.turn.hint = Hint::Asked,
            Action::Coach(on) => self.coach = on,
            Action::Review if self.game.outcome().is_some() => {
                let history: Vec<_> = self.game.history().collect();
                let mistakes = Task::start(&self.runner, move || mistakes(&history));
                self.events.extend(mistakes.value().map(|_| Event::ReviewMoved));
                self.review = Some(Review { chosen: None, mistakes });
            }
            Action::ReviewMove(at) if at < self.game.played() => {
                if let Some(review) = &mut self.review {
                    review.chosen = Some(at);
                    self.events.push(Event::ReviewMoved);
                }
            }
            Action::CloseReview => self.review = None,
            _ => {}
        }
        Ok(())
    }

    /// Starts and collects background work, and plays the computer's move when it is due. `now`
    /// is any steady clock. Gives the time after which it must be called again, if it must.
    pub fn tick(&mut self, now: Duration) -> Option<Duration> {
        let wait = self.run_computer(now);
        if self.game.person_to_move() && (self.coach || self.turn.hint != Hint::Unasked) {
            let position = self.game.position();
            let analyse = move || {
                let analysis = Analysis::of(position)?;
                analysis.advice().map(|advice| (analysis, advice))
            };
            self.turn.analysis.get_or_insert_with(|| Task::start(&self.runner, analyse)).poll();
        }
        if self.turn.hint == Hint::Asked && self.analysed().is_some() {
            self.turn.hint = Hint::Shown;
            self.events.push(Event::HintReady);
        }
        if self.review.as_mut().is_some_and(|review| review.mistakes.poll()) {
            self.events.push(Event::ReviewMoved);
        }
        wait
    }

    pub fn take_events(&mut self) -> Vec<Event<G>> {
        std::mem::take(&mut self.events)
    }

    /// Changes the seats, which cancels the computer's move.
    pub(super) fn seat(&mut self, computer: Option<Computer>) {
        self.game.seat(computer);
        self.turn = Turn::default();
    }

    /// Puts another game on the table. A coach left on makes it practice from the start.
    pub(super) fn replace(&mut self, game: Match<G>, coach: bool) {
        (self.game, self.coach) = (game, coach);
        if coach {
            self.game.make_practice();
        }
        self.changed(Event::Started);
    }

    fn run_computer(&mut self, now: Duration) -> Option<Duration> {
        let think = self.game.thought()?;
        let began = *self.turn.began.get_or_insert(now);
        let thought = self.turn.thought.get_or_insert_with(|| Task::start(&self.runner, think));
        thought.poll();
        let wait = (began + COMPUTER_PAUSE).saturating_sub(now);
        if !wait.is_zero() && !matches!(self.runner, Runner::Inline) {
            return Some(wait);
        }
        let chosen = (*thought.value()?)?;
        self.play(chosen).ok().and(None)
    }

    fn play(&mut self, played: G::Move) -> Result<(), G::Illegal> {
        let before = self.game.position();
        self.game.play(played)?;
        self.changed(Event::Moved { before, played });
        Ok(())
    }

    fn changed(&mut self, event: Event<G>) {
        self.turn = Turn::default();
        self.review = None;
        self.events.push(event);
    }

    fn analysed(&self) -> Option<&Analysed<G>> {
        self.turn.analysis.as_ref()?.value()?.as_ref()
    }
}
