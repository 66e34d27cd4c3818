//! How far a player has got. A player of `None` is the guest.

use super::puzzles::{Chapter, IN_A_CHAPTER};
use crate::rules::PlayerName;
use crate::store::Progress;

pub const ALL_PUZZLES: usize = Chapter::ALL.len() * IN_A_CHAPTER;

/// The numbers of a chapter's solved puzzles, from 1, in ascending order.
pub fn solved_in(progress: &Progress, player: Option<&PlayerName>, chapter: Chapter) -> Vec<u8> {
    let exists = |&number: &u8| (1..=IN_A_CHAPTER).contains(&number.into());
    progress.solved(player, chapter.code()).filter(exists).collect()
}

pub fn solved_in_all(progress: &Progress, player: Option<&PlayerName>) -> usize {
    Chapter::ALL.iter().map(|&chapter| solved_in(progress, player, chapter).len()).sum()
}
