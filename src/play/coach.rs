//! Help for the person to move: the value of every move, and a hint.

use super::Runner;
use super::task::Task;
use crate::strategy::{Advice, Analysis, Solved, StopFlag};

pub struct Coach<G: Solved> {
    pub(super) on: bool,
    hint: Hint,
    /// Of the position on the board. It is only begun once somebody wants it.
    study: Option<Task<Option<Study<G>>>>,
}

struct Study<G: Solved> {
    analysis: Analysis<G>,
    advice: Advice<G>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Hint {
    NotAsked,
    Asked,
    Given,
}

impl<G: Solved> Coach<G> {
    pub(super) fn new() -> Self {
        Self { on: false, hint: Hint::NotAsked, study: None }
    }

    pub fn is_on(&self) -> bool {
        self.on
    }

    /// The value of each move, when the coach is on and a person is to move.
    pub fn values(&self) -> Option<&Analysis<G>> {
        let study = self.finished_study()?;
        self.on.then_some(&study.analysis)
    }

    pub fn hint(&self) -> Option<Advice<G>> {
        let study = self.finished_study()?;
        (self.hint != Hint::NotAsked).then_some(study.advice)
    }

    pub(super) fn ask_for_hint(&mut self) {
        self.hint = Hint::Asked;
    }

    pub(super) fn forget_position(&mut self) {
        self.hint = Hint::NotAsked;
        self.study = None;
    }

    /// Starts or collects the study of `position`. Says whether a hint has just become ready.
    pub(super) fn work_on(&mut self, position: G, runner: &Runner) -> bool {
        if !self.on && self.hint == Hint::NotAsked {
            return false;
        }
        let study = move |stop: &StopFlag| {
            let analysis = Analysis::search(position, stop)?;
            let advice = analysis.advice()?;
            Some(Study { analysis, advice })
        };
        self.study.get_or_insert_with(|| Task::start(runner, study)).poll();
        let ready = self.hint == Hint::Asked && self.finished_study().is_some();
        if ready {
            self.hint = Hint::Given;
        }
        ready
    }

    fn finished_study(&self) -> Option<&Study<G>> {
        self.study.as_ref()?.value()?.as_ref()
    }
}
