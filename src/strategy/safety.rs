//! How safe a move is, looking one move ahead for each side.

use crate::rules::{Game, Outcome};

/// 1 for a move that wins at once, the lowest rank for one that loses at once, and otherwise
/// minus the number of replies that win for the opponent.
pub fn safety<G: Game>(position: G, chosen: G::Move) -> i32 {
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
