//! The path: two roads of steps in teaching order, and where a player stands on them. No step is
//! locked.

use super::duel::Challenge;
use super::progress::is_passed;
use super::puzzles::Chapter;
use crate::store::{Record, StepId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PathStep {
    Chapter(Chapter),
    /// Passed by winning without help.
    Challenge(Challenge),
    /// Passed by two wins in a row that owe nothing to luck.
    Trick,
    /// Passed by going through it.
    Proof,
}

pub const XO_ROAD: [PathStep; 8] = [
    PathStep::Chapter(Chapter::XoWin),
    PathStep::Challenge(Challenge::Chick),
    PathStep::Chapter(Chapter::XoBlock),
    PathStep::Chapter(Chapter::XoFork),
    PathStep::Challenge(Challenge::Rabbit),
    PathStep::Chapter(Chapter::XoDefend),
    PathStep::Challenge(Challenge::OwlAtXo),
    PathStep::Chapter(Chapter::XoBig),
];

pub const NIM_ROAD: [PathStep; 8] = [
    PathStep::Trick,
    PathStep::Chapter(Chapter::NimOneHeap),
    PathStep::Challenge(Challenge::OwlAtTokens),
    PathStep::Chapter(Chapter::NimTwoHeaps),
    PathStep::Chapter(Chapter::NimPairs),
    PathStep::Proof,
    PathStep::Chapter(Chapter::NimEnding),
    PathStep::Challenge(Challenge::OwlAtClassic),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Road {
    Xo,
    Nim,
}

impl Road {
    pub const BOTH: [Self; 2] = [Self::Xo, Self::Nim];

    pub fn steps(self) -> [PathStep; 8] {
        match self {
            Self::Xo => XO_ROAD,
            Self::Nim => NIM_ROAD,
        }
    }
}

impl PathStep {
    pub fn road(self) -> Road {
        if XO_ROAD.contains(&self) { Road::Xo } else { Road::Nim }
    }

    /// A step that is only an explanation needs the coach.
    pub fn is_offered(self, has_coach: bool) -> bool {
        has_coach || self != Self::Proof
    }

    /// The step's place in [`PathStep::all`], with the coach.
    pub fn place(self) -> Option<usize> {
        Self::all(true).into_iter().position(|step| step == self)
    }

    pub fn at(place: usize) -> Option<Self> {
        Self::all(true).get(place).copied()
    }

    /// Both roads, one after the other.
    pub fn all(has_coach: bool) -> Vec<Self> {
        XO_ROAD.into_iter().chain(NIM_ROAD).filter(|step| step.is_offered(has_coach)).collect()
    }
}

/// A chapter's idea, offered after a lost game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub chapter: Chapter,
    /// The step to go back to from the idea. With none, the chapter's puzzles follow.
    pub then: Option<PathStep>,
}

/// One person on the path.
#[derive(Clone, Copy)]
pub struct PathProgress<'a> {
    pub record: &'a Record,
    pub has_coach: bool,
}

impl PathProgress<'_> {
    pub fn has_passed(self, step: PathStep) -> bool {
        match step {
            PathStep::Chapter(chapter) => is_passed(self.record, chapter),
            PathStep::Challenge(challenge) => {
                self.record.has_beaten(challenge.table(), challenge.level())
            }
            PathStep::Trick => self.record.steps.contains(&StepId::Trick),
            PathStep::Proof => self.record.steps.contains(&StepId::Proof),
        }
    }

    /// How many steps are passed, of how many. A step that is not offered here counts as any other,
    /// so that a pupil and a teacher read the same.
    pub fn passed_steps(self) -> (usize, usize) {
        let steps = PathStep::all(true);
        (steps.iter().filter(|&&step| self.has_passed(step)).count(), steps.len())
    }

    /// An opponent does not count: it can be beaten at the table, far from the path.
    pub fn has_begun(self, step: PathStep) -> bool {
        match step {
            PathStep::Chapter(chapter) => {
                self.record.chapter(chapter).results().iter().any(Option::is_some)
            }
            PathStep::Challenge(_) => false,
            PathStep::Trick => self.has_passed(step) || !self.record.strips.is_empty(),
            PathStep::Proof => self.has_passed(step),
        }
    }

    /// Whether the groups of Nim need no introduction.
    pub fn has_met_groups(self) -> bool {
        self.has_begun(PathStep::Chapter(Chapter::NimPairs)) || self.has_begun(PathStep::Proof)
    }

    /// The first step to pass, from the one that was opened `last` or else from the furthest begun.
    /// `None` once all are passed.
    pub fn next(self, last: Option<PathStep>) -> Option<PathStep> {
        let mut steps = PathStep::all(self.has_coach);
        let opened = steps.iter().position(|&step| Some(step) == last);
        let from = opened.or_else(|| steps.iter().rposition(|&step| self.has_begun(step)));
        steps.rotate_left(from.unwrap_or(0));
        steps.into_iter().find(|&step| !self.has_passed(step))
    }

    /// The first other step to pass, from this one on.
    pub fn after(self, step: PathStep) -> Option<PathStep> {
        let steps = PathStep::all(self.has_coach);
        let following = steps.into_iter().skip_while(|&other| other != step).nth(1);
        self.next(following.or(Some(XO_ROAD[0]))).filter(|&next| next != step)
    }
}
