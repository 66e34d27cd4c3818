//! Where a game was thrown away.

use super::{Advice, Analysis, Solved, Value};

/// A move that gave away a win or a draw.
#[derive(Clone, Copy, Debug)]
pub struct Mistake<G: Solved> {
    /// What the player could have had.
    pub had: Value,
    pub better: Advice<G>,
}

/// For each move and the position that it was played in, the mistake that it was, if any.
pub fn mistakes<G: Solved>(game: &[(G, G::Move)]) -> Vec<Option<Mistake<G>>> {
    game.iter().map(|&(position, played)| mistake(position, played)).collect()
}

fn mistake<G: Solved>(position: G, played: G::Move) -> Option<Mistake<G>> {
    let analysis = Analysis::of(position)?;
    if analysis.value_of(played)? == analysis.value {
        return None;
    }
    Some(Mistake { had: analysis.value, better: analysis.advice()? })
}
