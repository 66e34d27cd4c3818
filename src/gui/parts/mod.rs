//! What several pages share: dialogs, and pieces of a page. Nothing here knows of a page.

pub mod arrivals;
pub mod backup;
pub mod game;
pub mod groups;
pub mod opponents;
pub mod paste;
pub mod picker;
pub mod pictures;
pub mod player;
pub mod rules_form;
pub mod search;
pub mod stars;
pub mod steps;
pub mod table_menu;
pub mod top_ten;

/// The name of the tab that a review sends a player to, for a lesson.
pub const LEARN_TAB: &str = "learn";
