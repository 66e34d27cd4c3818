//! Which chapter teaches what a mistake has missed.

use super::Chapter;
use crate::rules::Game;
use crate::rules::nim::{LastStone, Nim};
use crate::rules::xo::{Board, Size};
use crate::strategy::xo::{Effect, can_fork};
use crate::strategy::{Judged, Solved, Value};

pub trait Taught: Solved {
    /// `None` on a table whose rule no chapter has.
    fn chapter_for(mistake: &Judged<Self>) -> Option<Chapter>;
}

impl Taught for Board {
    fn chapter_for(mistake: &Judged<Self>) -> Option<Chapter> {
        let board = &mistake.analysis.position;
        let needs_foresight = board.size() != Size::Three && !can_fork(board, board.turn());
        Some(match (Effect::of(board, mistake.played), mistake.analysis.value) {
            (Effect::MissesWin(_), _) => Chapter::XoWin,
            (Effect::LeavesThreat(_), _) => Chapter::XoBlock,
            (_, Value::Win) if needs_foresight => Chapter::XoBig,
            (_, Value::Win) if mistake.got == Value::Draw || can_fork(board, board.turn()) => {
                Chapter::XoFork
            }
            _ => Chapter::XoDefend,
        })
    }
}

impl Taught for Nim {
    fn chapter_for(mistake: &Judged<Self>) -> Option<Chapter> {
        let nim = &mistake.analysis.position;
        let heaps_over = |stones: u8| nim.heaps().iter().filter(|&&heap| heap > stones).count();
        let variant = nim.variant();
        let is_limited = variant.most().is_some_and(|most| heaps_over(most) > 0);
        if variant.has_gaps() || (is_limited && heaps_over(0) > 1) {
            None
        } else if variant.most().is_some() && heaps_over(0) == 1 {
            Some(Chapter::NimOneHeap)
        } else if variant.last_stone() == LastStone::Loses && heaps_over(1) <= 1 {
            Some(Chapter::NimEnding)
        } else if heaps_over(0) <= 2 {
            Some(Chapter::NimTwoHeaps)
        } else {
            Some(Chapter::NimPairs)
        }
    }
}
