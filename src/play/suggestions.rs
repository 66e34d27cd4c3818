//! Finding a known player from the start of a name.

use crate::rules::PlayerName;

/// Whether a word of `name` starts as `typed` does, case and accents aside.
pub fn is_suggested(name: &PlayerName, typed: &PlayerName) -> bool {
    let name = name.unaccented_key();
    let typed = typed.unaccented_key();
    let later_words = name.match_indices([' ', '-']).map(|(at, _)| at + 1);
    std::iter::once(0).chain(later_words).any(|start| name[start..].starts_with(typed))
}
