//! How to find Nim's winning move, then why it works: the two halves of Bouton's argument, as things
//! to try. The last stone wins throughout.

use crate::play::History;
use crate::rules::nim::{LastStone, Nim, Take, Variant};
use crate::strategy::nim::{Method, Pairing};

/// The 8s and the 2s are odd, and the heap to rebuild gains a group as well as losing one.
const UNPAIRED: [u8; 3] = [5, 12, 3];
const PAIRED: [u8; 3] = [3, 5, 6];
/// This table has groups of 16, as nearly every deal of classic Nim does.
const PAIRED_AND_TALLER: [u8; 3] = [6, 19, 21];

/// What the pupil is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProofTask {
    FindSize,
    FindHeap,
    Rebuild,
    /// Keep every size even, with any move.
    KeepPairs,
    /// Leave sizes that the opponent cannot make even.
    BreakPairs,
}

/// What came of their last answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// This size was chosen, and is not the largest odd one.
    WrongSize(u8),
    /// This heap was chosen, and has no group of that size.
    WrongHeap(u8),
    /// The move on the table leaves these sizes odd, as bits.
    Odd(u8),
    Paired,
    /// The opponent answers the move on the table like this.
    Mended(Method),
    /// The pupil has given up trying, and is told why it cannot be done.
    Impossible,
}

pub struct Proof {
    task: ProofTask,
    history: History<Nim>,
    finding: Option<Finding>,
}

impl Default for Proof {
    fn default() -> Self {
        Self::at(ProofTask::FindSize)
    }
}

impl Proof {
    fn at(task: ProofTask) -> Self {
        let heaps = match task {
            ProofTask::FindSize | ProofTask::FindHeap | ProofTask::Rebuild => UNPAIRED,
            ProofTask::KeepPairs => PAIRED,
            ProofTask::BreakPairs => PAIRED_AND_TALLER,
        };
        let table = Variant::new(LastStone::Wins, None).and_then(|rule| Nim::new(&heaps, rule));
        Self { task, history: History::new(table.expect("three short heaps")), finding: None }
    }

    pub fn task(&self) -> ProofTask {
        self.task
    }

    pub fn finding(&self) -> Option<Finding> {
        self.finding
    }

    pub fn history(&self) -> &History<Nim> {
        &self.history
    }

    /// For the first three tasks.
    pub fn method(&self) -> Option<Method> {
        Method::of(&self.history.start())
    }

    pub fn wants_a_move(&self) -> bool {
        !matches!(self.task, ProofTask::FindSize | ProofTask::FindHeap) && self.finding.is_none()
    }

    /// A size or a heap's number, whichever is asked for.
    pub fn answer(&mut self, number: u8) {
        let Some(method) = self.method() else { return };
        match self.task {
            ProofTask::FindSize if number == method.size => *self = Self::at(ProofTask::FindHeap),
            ProofTask::FindSize => self.finding = Some(Finding::WrongSize(number)),
            ProofTask::FindHeap if number == method.take.heap() => {
                *self = Self::at(ProofTask::Rebuild)
            }
            ProofTask::FindHeap => self.finding = Some(Finding::WrongHeap(number)),
            ProofTask::Rebuild | ProofTask::KeepPairs | ProofTask::BreakPairs => {}
        }
    }

    /// Says whether the move was taken.
    pub fn play(&mut self, take: Take) -> bool {
        if !self.wants_a_move() || self.history.play(take).is_err() {
            return false;
        }
        let left = self.history.position();
        self.finding = Some(match Method::of(&left) {
            None => Finding::Paired,
            Some(method) if self.task == ProofTask::BreakPairs => Finding::Mended(method),
            Some(_) => Finding::Odd(Pairing::of(&left).unpaired),
        });
        true
    }

    pub fn try_again(&mut self) {
        *self = Self::at(self.task);
    }

    /// Whether something that cannot be done has just been tried.
    pub fn may_give_up(&self) -> bool {
        matches!(self.task, ProofTask::KeepPairs | ProofTask::BreakPairs)
            && matches!(self.finding, Some(Finding::Odd(_) | Finding::Mended(_)))
    }

    pub fn give_up(&mut self) {
        if self.may_give_up() {
            self.finding = Some(Finding::Impossible);
        }
    }

    pub fn is_task_done(&self) -> bool {
        matches!(self.finding, Some(Finding::Paired | Finding::Impossible))
    }

    /// Goes on from a task that is done. Says whether it was the last, and then starts over.
    pub fn go_on(&mut self) -> bool {
        if !self.is_task_done() {
            return false;
        }
        *self = match self.task {
            ProofTask::KeepPairs => Self::at(ProofTask::BreakPairs),
            ProofTask::BreakPairs => Self::default(),
            ProofTask::FindSize | ProofTask::FindHeap | ProofTask::Rebuild => {
                Self::at(ProofTask::KeepPairs)
            }
        };
        self.task == ProofTask::FindSize
    }
}
