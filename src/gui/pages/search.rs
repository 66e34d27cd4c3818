//! Finding players by the start of a name, once for each text rather than once a frame.

use std::sync::Arc;

use crate::play::KnownScores;
use crate::play::is_suggested;
use crate::rules::PlayerName;

#[derive(Default)]
pub struct NameSearch {
    /// The text and the table that `found` is the answer for.
    typed: String,
    scores: Option<Arc<KnownScores>>,
    found: Vec<usize>,
}

impl NameSearch {
    /// The places in the table of the players whom `typed` suggests: all, if nothing is typed.
    /// `arrange` may reorder or shorten a fresh result.
    pub fn find(
        &mut self,
        typed: &str,
        scores: &Arc<KnownScores>,
        arrange: impl FnOnce(&mut Vec<usize>),
    ) -> &[usize] {
        let same_table = self.scores.as_ref().is_some_and(|old| Arc::ptr_eq(old, scores));
        if same_table && self.typed == typed {
            return &self.found;
        }
        let players = scores.board.players();
        let all = 0..players.len();
        self.found = match typed.parse::<PlayerName>() {
            Ok(start) => all.filter(|&at| is_suggested(players[at].name(), &start)).collect(),
            Err(_) if typed.trim().is_empty() => all.collect(),
            Err(_) => Vec::new(),
        };
        arrange(&mut self.found);
        self.typed = typed.to_owned();
        self.scores = Some(scores.clone());
        &self.found
    }
}
