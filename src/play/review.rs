//! A finished game, stepped through: what each move did, and at a mistake, why it was one.

use super::task::Task;
use super::{Match, Runner};
use crate::rules::{Outcome, Seat};
use crate::strategy::{Advice, Demonstration, Explained, Judged, Step, StopFlag, Value};

/// What a person can ask of a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    /// Shows this move of the game, counted from 0.
    GoTo(usize),
    /// The previous move of the game or, during a demonstration, its previous step.
    Back,
    Forward,
    ShowWhy,
    /// Shows this step of the demonstration, counted from 0.
    ShowStep(usize),
    ShowBetter,
    /// Leaves the demonstration or the better move, for the move that was played.
    ShowPlayed,
}

/// What a review has on the board: the move played, why it is a mistake, or a better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    Played,
    Why,
    Better,
}

/// Why a move has something to teach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The move turned a win or a draw into a loss.
    Loses { had: Value },
    /// The move turned a win into a draw.
    MissesWin,
    /// The move is a player's first move, and their game was lost from its first position.
    LostFromTheStart,
}

struct Explanation<G: Explained> {
    /// The move that should have been played. There is none in a game lost from the start.
    better: Option<Advice<G>>,
    demonstration: Demonstration<G>,
}

pub struct Review<G: Explained> {
    /// Each move, with the position that it was played in. There is one at least.
    history: Vec<(G, G::Move)>,
    /// The seat whose mistake matters most: a person who lost, or else a person who played alone.
    main_seat: Option<Seat>,
    judged: Task<Option<Vec<Judged<G>>>>,
    /// The move that the user went to. Until they do, the main seat's mistake is on show.
    chosen: Option<usize>,
    /// Why the move on show is a mistake, once it is known to have a verdict.
    explanation: Option<Task<Option<Explanation<G>>>>,
    showing: Showing,
    /// The step that the user went to. Until they do, the key step is on show.
    chosen_step: Option<usize>,
    was_asked_why: bool,
    runner: Runner,
}

impl<G: Explained> Review<G> {
    /// `None` unless the game is over and has a move to look at. `people` are the seats that the
    /// computer does not have.
    pub(super) fn open(game: &Match<G>, people: &[Seat], runner: &Runner) -> Option<Self> {
        let main_seat = match (game.outcome()?, people) {
            (_, &[alone]) => Some(alone),
            (Outcome::Won(winner), _) => Some(winner.other()),
            (Outcome::Draw, _) => None,
        };
        let history: Vec<_> = game.history().iter().collect();
        if history.is_empty() {
            return None;
        }
        let to_judge = history.clone();
        let judge_all = move |stop: &StopFlag| {
            to_judge.into_iter().map(|(before, played)| Judged::new(before, played, stop)).collect()
        };
        let mut review = Self {
            history,
            main_seat,
            judged: Task::start(runner, judge_all),
            chosen: None,
            explanation: None,
            showing: Showing::Played,
            chosen_step: None,
            was_asked_why: false,
            runner: runner.clone(),
        };
        review.start_explanation();
        Some(review)
    }

    /// Every move, judged; `None` while that is being worked out.
    pub fn judged(&self) -> Option<&[Judged<G>]> {
        self.judged.value()?.as_deref()
    }

    pub fn move_count(&self) -> usize {
        self.history.len()
    }

    /// The move on show, counted from 0.
    pub fn at(&self) -> usize {
        self.chosen.or_else(|| self.turning_point()).unwrap_or(0)
    }

    /// The move on show, with the position that it was played in.
    pub fn shown(&self) -> (G, G::Move) {
        self.history[self.at()]
    }

    pub fn showing(&self) -> Showing {
        self.showing
    }

    /// What the move on show has to teach, if anything.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict_at(self.at())
    }

    /// Whether the user has asked for an explanation. Until then, Nim's trick is not given away.
    pub fn was_asked_why(&self) -> bool {
        self.was_asked_why
    }

    /// The better move, while it is on show and once it is worked out.
    pub fn better(&self) -> Option<Advice<G>> {
        self.finished_explanation()?.better.filter(|_| self.showing == Showing::Better)
    }

    /// The opponent's answer to the move on show, if that move loses.
    pub fn punishment(&self) -> Option<&Step<G>> {
        let first = self.finished_explanation()?.demonstration.steps.first();
        first.filter(|_| self.verdict() != Some(Verdict::MissesWin))
    }

    /// The demonstration's steps, while it is on show and once it is worked out.
    pub fn steps(&self) -> Option<&[Step<G>]> {
        let steps = &self.finished_explanation()?.demonstration.steps;
        (self.showing == Showing::Why).then_some(steps)
    }

    /// The step on show, counted from 0.
    pub fn step_at(&self) -> usize {
        let key_step =
            self.finished_explanation().map(|explanation| explanation.demonstration.key_step);
        self.chosen_step.or(key_step).unwrap_or(0)
    }

    /// Whether the user has gone to a step, rather than just opened the demonstration.
    pub fn is_at_chosen_step(&self) -> bool {
        self.chosen_step.is_some()
    }

    pub fn step(&self) -> Option<&Step<G>> {
        self.steps()?.get(self.step_at())
    }

    pub fn can(&self, action: ReviewAction) -> bool {
        match self.resolve(action) {
            Some(ReviewAction::GoTo(at)) => at < self.history.len(),
            Some(ReviewAction::ShowStep(at)) => self.steps().is_some_and(|steps| at < steps.len()),
            Some(ReviewAction::ShowWhy) => self.verdict().is_some(),
            Some(ReviewAction::ShowBetter) => {
                self.verdict().is_some_and(|verdict| verdict != Verdict::LostFromTheStart)
            }
            Some(ReviewAction::ShowPlayed) => self.showing != Showing::Played,
            _ => false,
        }
    }

    /// Does what a person asks, and says whether it could be done.
    pub(super) fn act(&mut self, action: ReviewAction) -> bool {
        if !self.can(action) {
            return false;
        }
        match self.resolve(action) {
            Some(ReviewAction::GoTo(at)) => {
                self.chosen = Some(at);
                self.showing = Showing::Played;
                self.chosen_step = None;
                self.explanation = None;
                self.start_explanation();
            }
            Some(ReviewAction::ShowStep(at)) => self.chosen_step = Some(at),
            Some(ReviewAction::ShowWhy) => self.showing = Showing::Why,
            Some(ReviewAction::ShowBetter) => self.showing = Showing::Better,
            _ => self.showing = Showing::Played,
        }
        self.was_asked_why |= self.showing != Showing::Played;
        true
    }

    /// Collects background work. Says whether what is on show has just changed.
    pub(super) fn poll(&mut self) -> bool {
        if self.judged.poll() {
            self.start_explanation();
            return true;
        }
        let has_come = self.explanation.as_mut().is_some_and(Task::poll);
        has_come && self.showing != Showing::Played
    }

    /// Turns `Back` and `Forward` into the move or the step that they lead to.
    fn resolve(&self, action: ReviewAction) -> Option<ReviewAction> {
        let in_steps = self.showing == Showing::Why;
        Some(match action {
            ReviewAction::Back if in_steps => {
                ReviewAction::ShowStep(self.step_at().checked_sub(1)?)
            }
            ReviewAction::Forward if in_steps => ReviewAction::ShowStep(self.step_at() + 1),
            ReviewAction::Back => ReviewAction::GoTo(self.at().checked_sub(1)?),
            ReviewAction::Forward => ReviewAction::GoTo(self.at() + 1),
            other => other,
        })
    }

    fn verdict_at(&self, at: usize) -> Option<Verdict> {
        let all = self.judged()?;
        let had = all[at].analysis.value;
        match all[at].got {
            Value::Loss if had == Value::Loss => {
                let is_first_move = at == 0 || (at == 1 && !all[0].is_mistake());
                is_first_move.then_some(Verdict::LostFromTheStart)
            }
            Value::Loss => Some(Verdict::Loses { had }),
            Value::Draw if had == Value::Win => Some(Verdict::MissesWin),
            Value::Draw | Value::Win => None,
        }
    }

    /// The main seat's last move with a verdict, which is the one that cost it the game; or else
    /// anybody's first mistake.
    fn turning_point(&self) -> Option<usize> {
        let is_main_seats = |at: usize| Some(self.history[at].0.turn()) == self.main_seat;
        let mut moves = 0..self.history.len();
        let main_seats_last = moves.rfind(|&at| is_main_seats(at) && self.verdict_at(at).is_some());
        main_seats_last.or(self.judged()?.iter().position(Judged::is_mistake))
    }

    /// The explanation is worked out before it is asked for, so that it is usually ready by then.
    fn start_explanation(&mut self) {
        let Some(all) = self.judged().filter(|_| self.verdict().is_some()) else { return };
        let judged = all[self.at()].clone();
        let work_out = move |stop: &StopFlag| {
            let demonstration = G::demonstrate(&judged, stop)?;
            let mut better = None;
            if judged.is_mistake() {
                better = G::advise(&judged.analysis, Some(judged.played), stop);
            }
            Some(Explanation { better, demonstration })
        };
        self.explanation = Some(Task::start(&self.runner, work_out));
    }

    fn finished_explanation(&self) -> Option<&Explanation<G>> {
        self.explanation.as_ref()?.value()?.as_ref()
    }
}
