//! How far a player has got. A player of `None` is the guest.

use super::puzzles::{Chapter, IN_A_CHAPTER};
use crate::rules::{PlayerName, Scoreboard};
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

/// Everyone whom a teacher may ask about: the known players, with or without a solved puzzle, and
/// any others who have one, in alphabetical order. The guest comes last, if they have solved any.
pub fn roll(progress: &Progress, known: &Scoreboard) -> Vec<Option<PlayerName>> {
    let others = progress.players().flatten().filter(|name| known.player(name).is_none());
    let mut names: Vec<&PlayerName> =
        known.players().iter().map(|it| it.name()).chain(others).collect();
    names.sort();
    let guest = progress.players().find(Option::is_none);
    names.into_iter().map(Some).chain(guest).map(Option::<&_>::cloned).collect()
}
