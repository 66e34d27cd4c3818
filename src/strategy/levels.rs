//! How well the computer plays.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Analysis, Solved, highest};
use crate::rules::{Game, Outcome};

/// Hard may slip during the game's first moves only, once in this many turns.
const OPENING_MOVES: usize = 4;
const SLIP_ODDS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Any legal move.
    Easy,
    /// Looks one move ahead for each side.
    Medium,
    /// Perfect, but for a rare early move played as Medium.
    Hard,
    Perfect,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// The level's name in flags and message ids.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }

    /// The move played after `played` moves of the game with this seed; `None` once it is over.
    pub fn choose<G: Solved>(self, position: G, played: usize, seed: u64) -> Option<G::Move> {
        // Far apart for each move, so that games with neighbouring seeds share no roll.
        let turn = (played as u64 + 1).wrapping_mul(0xd1b5_4a32_d192_ed03);
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed ^ turn);
        let equals = match self {
            Self::Easy => position.moves(),
            Self::Medium => careful_moves(position),
            Self::Hard if played < OPENING_MOVES && dice.random_ratio(1, SLIP_ODDS) => {
                careful_moves(position)
            }
            Self::Hard | Self::Perfect => Analysis::of(position)?.best(),
        };
        equals.choose(&mut dice).copied()
    }
}

/// The moves that win at once, or else those that leave the fewest ways to lose at once.
fn careful_moves<G: Game>(position: G) -> Vec<G::Move> {
    let me = position.turn();
    let lost = Some(Outcome::Won(me.other()));
    highest(position.moves(), |chosen| match position.play(chosen) {
        Ok(next) if next.outcome() == Some(Outcome::Won(me)) => 1,
        Ok(next) if next.outcome() != lost => {
            let replies = next.moves().into_iter().filter_map(|reply| next.play(reply).ok());
            -(replies.filter(|after| after.outcome() == lost).count() as i32)
        }
        _ => i32::MIN,
    })
}
