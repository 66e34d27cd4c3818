//! Finding players by the start of a name, once for each text rather than once a frame.

use std::sync::Arc;

use crate::play::is_suggested;
use crate::rules::PlayerName;
use crate::store::{Player, Roster};

#[derive(Default)]
pub struct NameSearch {
    /// The text and the roster that `found` is the answer for.
    typed: String,
    roster: Option<Arc<Roster>>,
    found: Vec<Arc<Player>>,
}

impl NameSearch {
    /// The players whom `typed` suggests, in alphabetical order: all, if nothing is typed. `arrange`
    /// may reorder or shorten a fresh result.
    pub fn find(
        &mut self,
        typed: &str,
        roster: &Arc<Roster>,
        arrange: impl FnOnce(&mut Vec<Arc<Player>>),
    ) -> &[Arc<Player>] {
        let is_same_roster = self.roster.as_ref().is_some_and(|old| Arc::ptr_eq(old, roster));
        if is_same_roster && self.typed == typed {
            return &self.found;
        }
        let all = roster.players();
        self.found = match typed.parse::<PlayerName>() {
            Ok(start) => all.filter(|player| is_suggested(&player.name, &start)).cloned().collect(),
            Err(_) if typed.trim().is_empty() => all.cloned().collect(),
            Err(_) => Vec::new(),
        };
        arrange(&mut self.found);
        self.typed = typed.to_owned();
        self.roster = Some(roster.clone());
        &self.found
    }
}
