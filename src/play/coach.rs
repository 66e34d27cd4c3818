//! Help for the person to move: the value of every move, and a hint.

use super::Runner;
use super::task::Task;
use crate::strategy::{Advice, Analysis, Explained, Forecast, StopFlag};

pub struct Coach<G: Explained> {
    pub(super) on: bool,
    hint: HintState,
    /// The value of each move on the board. The search begins only once somebody wants them.
    values: Option<Task<Option<Analysis<G>>>>,
    /// The best move and its reason. It can take much longer than the values, shown meanwhile.
    advice: Option<Task<Option<Advice<G>>>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum HintState {
    NotAsked,
    Asked,
    Given,
}

impl<G: Explained> Coach<G> {
    pub(super) fn new() -> Self {
        Self { on: false, hint: HintState::NotAsked, values: None, advice: None }
    }

    pub fn is_on(&self) -> bool {
        self.on
    }

    /// The value of each move, when the coach is on and a person is to move.
    pub fn values(&self) -> Option<&Analysis<G>> {
        self.finished_values().filter(|_| self.on)
    }

    /// Who wins from here, and how soon, when the coach is on.
    pub fn forecast(&self) -> Option<Forecast> {
        self.finished_advice()?.forecast.filter(|_| self.on)
    }

    pub fn hint(&self) -> Option<Advice<G>> {
        self.finished_advice().filter(|_| self.hint != HintState::NotAsked)
    }

    /// Whether a hint was asked for and is not ready.
    pub fn is_looking_for_a_hint(&self) -> bool {
        self.hint == HintState::Asked && self.finished_advice().is_none()
    }

    pub(super) fn ask_for_hint(&mut self) {
        self.hint = HintState::Asked;
    }

    pub(super) fn forget_position(&mut self) {
        *self = Self { on: self.on, ..Self::new() };
    }

    /// Starts or collects the study of `position`. Says whether a hint has just become ready.
    pub(super) fn work_on(&mut self, position: G, runner: &Runner) -> bool {
        if !self.on && self.hint == HintState::NotAsked {
            return false;
        }
        let search = move |stop: &StopFlag| Analysis::search(position, stop);
        self.values.get_or_insert_with(|| Task::start(runner, search)).poll();
        if self.advice.is_none()
            && let Some(analysis) = self.finished_values().cloned()
        {
            self.advice = Some(Task::start(runner, move |stop| G::advise(&analysis, None, stop)));
        }
        if let Some(advice) = &mut self.advice {
            advice.poll();
        }
        let ready = self.hint == HintState::Asked && self.finished_advice().is_some();
        if ready {
            self.hint = HintState::Given;
        }
        ready
    }

    fn finished_values(&self) -> Option<&Analysis<G>> {
        self.values.as_ref()?.value()?.as_ref()
    }

    fn finished_advice(&self) -> Option<Advice<G>> {
        *self.advice.as_ref()?.value()?
    }
}
