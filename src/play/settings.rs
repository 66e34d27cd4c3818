//! The user's choices.

use super::{ComputerSeat, Memory};
use crate::rules::PlayerName;
use crate::rules::nim::Nim;
use crate::store::Edit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
    HighContrast,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `fr` or `en`; `None` follows the system.
    pub language: Option<String>,
    pub theme: Theme,
    /// Whether things are animated. `None` follows the desktop.
    pub motion: Option<bool>,
    pub muted: bool,
    /// The size of the interface, in percent.
    pub zoom: u16,
    /// The name of the panel that was used last. For an unknown name, the first panel opens.
    pub panel: String,
    /// The window's size when it is not maximized.
    pub window: (u16, u16),
    pub maximized: bool,
    pub xo_computer: Option<ComputerSeat>,
    pub nim_computer: Option<ComputerSeat>,
    pub last_custom_nim: Option<Nim>,
    /// The last person who gave a name, to be offered at the next launch.
    pub last_player: Option<PlayerName>,
    /// The address of the game's site, for the links that a teacher gives.
    pub site: Option<String>,
    /// The step that the adaptive level has reached against each player.
    pub memory: Memory,
}

impl Settings {
    /// Follows an edit of the scores.
    pub fn follow(&mut self, edit: &Edit) {
        self.memory.follow(edit);
        let last_player = self.last_player.as_ref();
        match edit {
            Edit::Rename { from, to } if last_player == Some(from) => {
                self.last_player = Some(to.clone())
            }
            _ if last_player.is_some_and(|name| edit.removes(name)) => self.last_player = None,
            _ => {}
        }
    }

    /// Takes what changed from `before` to `after`, and leaves other windows' choices alone.
    pub fn merge(&mut self, before: &Self, after: &Self) {
        macro_rules! take_changed {
            ($($field:ident),*) => {
                // Naming every field makes a new one a compile error here.
                let Self { $($field,)* memory: _ } = after;
                $(if *$field != before.$field { self.$field.clone_from($field); })*
            };
        }
        take_changed!(
            language,
            theme,
            motion,
            muted,
            zoom,
            panel,
            window,
            maximized,
            xo_computer,
            nim_computer,
            last_custom_nim,
            last_player,
            site
        );
        self.memory.merge(&before.memory, &after.memory);
    }
}
