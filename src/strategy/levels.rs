//! How well the computer plays.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Analysis, Generator, LadderStep, Sight, Solved, StopFlag, highest};
use crate::rules::{Game, Outcome};

/// Hard can slip into playing as Medium during this many of a game's first moves.
const OPENING_MOVES: usize = 4;
/// During the opening, Hard slips once in this many turns.
const SLIP_ODDS: u32 = 5;

#[derive(Clone, Copy, Debug, Eq)]
pub enum Level {
    /// Any legal move.
    Easy,
    /// Looks one move ahead for each side.
    Medium,
    /// Perfect, but for a rare early move played as Medium.
    Hard,
    Perfect,
    /// Sees as far as its step lets it. The step rises when it loses, and falls when it wins.
    Adaptive(LadderStep),
}

/// The adaptive level is one level at every step: a change of step is not a change of opponent.
impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }
}

impl Level {
    /// The adaptive level as a new player meets it.
    pub const ADAPTIVE: Self = Self::Adaptive(LadderStep::FIRST);
    /// The levels that never change, weakest first.
    pub const FIXED: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Perfect];
    pub const ALL: [Self; 5] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Perfect, Self::ADAPTIVE];

    /// The level's name in flags and message ids.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
            Self::Adaptive(_) => "adaptive",
        }
    }

    /// The move played after `played` moves of the game with this seed; `None` once it is over.
    pub fn choose<G: Solved>(
        self,
        position: G,
        played: usize,
        seed: u64,
        stop: &StopFlag,
    ) -> Option<G::Move> {
        let mut random = generator(played, seed);
        let level = self.for_one_move(played, &mut random);
        if level.sees_to_the_end(position)
            && position.invites_a_habit()
            && let Some(&reply) = position.varied_replies().choose(&mut random)
        {
            return Some(reply);
        }
        level.candidates(position, stop).choose(&mut random).copied()
    }

    /// As Perfect's [`Level::choose`], with varied replies on any table.
    pub fn reply_in_a_puzzle<G: Solved>(
        position: G,
        played: usize,
        seed: u64,
        stop: &StopFlag,
    ) -> Option<G::Move> {
        let varied = position.varied_replies().choose(&mut generator(played, seed)).copied();
        varied.or_else(|| Self::Perfect.choose(position, played, seed, stop))
    }

    pub fn sees_to_the_end<G: Solved>(self, position: G) -> bool {
        match self {
            Self::Easy | Self::Medium => false,
            Self::Hard | Self::Perfect => true,
            Self::Adaptive(step) => position.sight(step) == Sight::ToTheEnd,
        }
    }

    /// The level that it plays this move at: Hard is Perfect, or Medium when it slips.
    #[must_use]
    pub fn for_one_move(self, played: usize, random: &mut Generator) -> Self {
        match self {
            Self::Hard if played < OPENING_MOVES && random.random_ratio(1, SLIP_ODDS) => {
                Self::Medium
            }
            Self::Hard => Self::Perfect,
            other => other,
        }
    }

    /// The moves that it chooses among, unless it slips.
    pub fn candidates<G: Solved>(self, position: G, stop: &StopFlag) -> Vec<G::Move> {
        match self {
            Self::Easy => position.moves(),
            Self::Medium => careful_moves(position),
            Self::Hard | Self::Perfect => perfect_moves(position, stop),
            Self::Adaptive(step) => step.candidates(position, stop),
        }
    }
}

/// Multiplying scatters the move numbers, so that games with neighbouring seeds do not draw the same
/// random numbers.
fn generator(played: usize, seed: u64) -> Generator {
    Generator::seed_from_u64(seed ^ (played as u64 + 1).wrapping_mul(0xd1b5_4a32_d192_ed03))
}

/// There are none once the game is over, or the search is stopped.
pub(super) fn perfect_moves<G: Solved>(position: G, stop: &StopFlag) -> Vec<G::Move> {
    Analysis::search(position, stop).map_or(Vec::new(), |analysis| G::best_moves(&analysis, stop))
}

/// The moves that win at once, or else those that leave the fewest ways to lose at once.
pub(super) fn careful_moves<G: Game>(position: G) -> Vec<G::Move> {
    highest(position.moves(), |chosen| safety(position, chosen))
}

/// 1 for a move that wins at once, the lowest rank for one that loses at once, and otherwise
/// minus the number of replies that win for the opponent.
fn safety<G: Game>(position: G, chosen: G::Move) -> i32 {
    let me = position.turn();
    let won = Some(Outcome::Won(me));
    let lost = Some(Outcome::Won(me.other()));
    let Ok(next) = position.play(chosen) else { return i32::MIN };
    if next.outcome() == won {
        return 1;
    }
    if next.outcome() == lost {
        return i32::MIN;
    }
    let mut winning_replies = 0;
    for reply in next.moves() {
        if next.play(reply).is_ok_and(|after| after.outcome() == lost) {
            winning_replies += 1;
        }
    }
    -winning_replies
}
