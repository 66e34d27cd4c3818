//! Finding a known player from the start of a name.

use std::sync::Arc;

use crate::rules::PlayerName;
use crate::store::Player;

/// Whether a word of `name` starts as `typed` does, case and accents aside.
pub fn is_suggested(name: &PlayerName, typed: &PlayerName) -> bool {
    let name = name.unaccented_key();
    let typed = typed.unaccented_key();
    let later_words = name.match_indices([' ', '-']).map(|(at, _)| at + 1);
    std::iter::once(0).chain(later_words).any(|start| name[start..].starts_with(typed))
}

/// The name that someone gives as their own, when it suggests the players `found`. `None` if it is
/// only a part of a known name: it may be that player's or a newcomer's, so they must pick.
pub fn name_meant(typed: &str, found: &[Arc<Player>]) -> Option<PlayerName> {
    let typed: PlayerName = typed.parse().ok()?;
    let whole_words = format!(" {} ", typed.unaccented_key());
    let is_part_of = |name: &PlayerName| {
        // Accents tell two players apart.
        name.unaccented_key() != typed.unaccented_key()
            && format!(" {} ", name.unaccented_key()).contains(&whole_words)
    };
    let names = || found.iter().map(|player| &player.name);
    (names().any(|name| *name == typed) || !names().any(is_part_of)).then_some(typed)
}
