//! The user's choices.

use super::ComputerSeat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `fr` or `en`; `None` follows the system.
    pub language: Option<String>,
    pub theme: Theme,
    pub motion: bool,
    /// In percent.
    pub zoom: u16,
    /// The name of the panel that was used last.
    pub panel: &'static str,
    /// The window's size when it is not maximized.
    pub window: (u16, u16),
    pub maximized: bool,
    pub xo_computer: Option<ComputerSeat>,
    pub nim_computer: Option<ComputerSeat>,
}

impl Settings {
    /// Takes what changed from `before` to `after`, and leaves other windows' choices alone.
    pub fn merge(&mut self, before: &Self, after: &Self) {
        macro_rules! take_changed {
            ($($field:ident),*) => {
                // Naming every field makes a new one a compile error here.
                let Self { $($field),* } = after;
                $(if *$field != before.$field { self.$field.clone_from($field); })*
            };
        }
        take_changed!(
            language,
            theme,
            motion,
            zoom,
            panel,
            window,
            maximized,
            xo_computer,
            nim_computer
        );
    }
}
