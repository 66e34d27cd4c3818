//! The adaptive level: a ladder of steps, each of which sees further than the one below.
//!
//! The level never picks a bad move on purpose. Like a person, it errs only on what it cannot see yet.

use std::cmp::Ordering;

use super::levels::{careful_moves, perfect_moves};
use super::{Solved, StopFlag, highest};
use crate::rules::nim::Nim;
use crate::rules::xo::Board;
use crate::rules::{Game, Outcome, Seat};

/// Enough to see its own win, and the opponent's winning reply.
const CAREFUL: u8 = 2;

/// For each step above [`CAREFUL`], the number of stones within which Nim is played perfectly.
/// The gaps widen, so that a strong player meets their match within 20 games.
const NIM_HORIZONS: [u16; 15] = [5, 7, 9, 11, 13, 16, 19, 23, 27, 32, 38, 45, 55, 70, u16::MAX];

/// A place on a game's ladder, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LadderStep(pub u8);

/// How far the computer sees from one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// This many moves of both sides, counting the one that it is choosing.
    Moves(u8),
    ToTheEnd,
}

/// A game that the adaptive level can play.
pub trait Ladder: Game {
    /// The step that plays perfectly.
    const TOP: LadderStep;

    fn sight(&self, step: LadderStep) -> Sight;
}

impl Ladder for Board {
    const TOP: LadderStep = LadderStep(6);

    fn sight(&self, step: LadderStep) -> Sight {
        if step >= Self::TOP { Sight::ToTheEnd } else { Sight::Moves(step.0) }
    }
}

impl Ladder for Nim {
    const TOP: LadderStep = LadderStep(CAREFUL + NIM_HORIZONS.len() as u8);

    fn sight(&self, step: LadderStep) -> Sight {
        let LadderStep(step) = step.min(Self::TOP);
        if step > CAREFUL && self.stones() <= NIM_HORIZONS[usize::from(step - CAREFUL - 1)] {
            Sight::ToTheEnd
        } else {
            Sight::Moves(step.min(CAREFUL))
        }
    }
}

impl LadderStep {
    /// Where a new player meets it. It turns careless once that player has lost twice in a row.
    pub const FIRST: Self = Self(CAREFUL + 1);

    /// One step up when the computer at `seat` has lost, and one down when it has won. In the
    /// long run each side then wins as often as the other.
    #[must_use]
    pub fn after<G: Ladder>(self, outcome: Outcome, seat: Seat) -> Self {
        let Self(step) = self.min(G::TOP);
        match outcome {
            Outcome::Draw => self,
            Outcome::Won(winner) if winner == seat => Self(step.saturating_sub(1)),
            Outcome::Won(_) => Self(step + 1).min(G::TOP),
        }
    }

    /// The moves that look best from this step. There are none once the game is over, or the
    /// search is stopped.
    pub fn candidates<G: Solved>(self, position: G, stop: &StopFlag) -> Vec<G::Move> {
        match position.sight(self) {
            Sight::Moves(ahead) => best_within(position, ahead, stop),
            Sight::ToTheEnd => perfect_moves(position, stop),
        }
    }
}

/// The best moves, as far as looking `ahead` moves can tell.
fn best_within<G: Game>(position: G, ahead: u8, stop: &StopFlag) -> Vec<G::Move> {
    let promising = |moves| highest(moves, |chosen| promise(position, chosen, ahead, stop));
    let best = match ahead.cmp(&CAREFUL) {
        Ordering::Less => promising(position.moves()),
        Ordering::Equal => careful_moves(position),
        // Being careful first, it still blocks one of two threats, as a person would.
        Ordering::Greater => promising(careful_moves(position)),
    };
    if stop.is_raised() { Vec::new() } else { best }
}

/// Above 0 for a move that is seen to win, and below 0 for one that is seen to lose. The sooner
/// the end, the further from 0.
fn promise<G: Game>(position: G, chosen: G::Move, ahead: u8, stop: &StopFlag) -> i32 {
    let me = position.turn();
    let Ok(next) = position.play(chosen) else { return i32::MIN };
    // Even a beginner does not take the stone that loses.
    if next.outcome() == Some(Outcome::Won(me.other())) {
        return i32::MIN;
    }
    for further in 0..ahead {
        if stop.is_raised() {
            break;
        }
        let nearness = i32::from(ahead - further);
        if forces_a_win(next, me, further) {
            return nearness;
        }
        if forces_a_win(next, me.other(), further) {
            return -nearness;
        }
    }
    0
}

/// Whether `seat` wins within this many moves of both sides, whatever the other side does.
fn forces_a_win<G: Game>(position: G, seat: Seat, moves: u8) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome == Outcome::Won(seat);
    }
    if moves == 0 {
        return false;
    }
    let wins = |chosen| position.play(chosen).is_ok_and(|next| forces_a_win(next, seat, moves - 1));
    let mut choices = position.moves().into_iter();
    if position.turn() == seat { choices.any(wins) } else { choices.all(wins) }
}
