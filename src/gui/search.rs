//! Finding players by the start of a name, once for each text rather than once a frame.

use std::sync::Arc;

use crate::play::Scores;
use crate::rules::PlayerName;

#[derive(Default)]
pub struct Search {
    asked: Option<(String, Arc<Scores>)>,
    found: Vec<usize>,
}

impl Search {
    /// The places in the table of the players whom `typed` suggests: all, if nothing is typed.
    /// `arrange` may reorder or shorten a fresh result.
    pub fn find(
        &mut self,
        typed: &str,
        scores: &Arc<Scores>,
        arrange: impl FnOnce(&mut Vec<usize>),
    ) -> &[usize] {
        if !self
            .asked
            .as_ref()
            .is_some_and(|(text, table)| text == typed && Arc::ptr_eq(table, scores))
        {
            let (start, blank) = (typed.parse::<PlayerName>().ok(), typed.trim().is_empty());
            let players = scores.board.players();
            let suggested = |&at: &usize| {
                blank || start.as_ref().is_some_and(|it| players[at].name().suggested_by(it))
            };
            self.found = (0..players.len()).filter(suggested).collect();
            arrange(&mut self.found);
            self.asked = Some((typed.to_owned(), scores.clone()));
        }
        &self.found
    }
}
