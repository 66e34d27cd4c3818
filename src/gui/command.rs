//! All that the user can ask for. Screens only ask; `app::apply` does.

use eframe::egui::{Id, Rect};

use crate::play::{Action, Players, Seating};
use crate::rules::nim::Take;
use crate::rules::xo::{Cell, Size};
use crate::rules::{PlayerName, Seat};
use crate::store::{Edit, Panel, Table, Theme};
use crate::strategy::Level;
use crate::text::Language;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Show(Panel),
    Xo(Action<Cell>),
    Nim(Action<Take>),
    /// Plays what is in the move field.
    TakeTyped,
    /// A new game on the panel in view.
    NewGame,
    Grid(Size),
    Table(Table),
    /// A person, or the computer at a level: in the name dialog if it is open, else in X-O.
    Seat(Seat, Option<Level>),
    Start(Seating),
    Substitute(Players),
    ResetTally,
    EditScores(Edit),
    /// A command that would ask first, once the user has said yes.
    Confirmed(Box<Self>),

    Open(Open),
    /// A menu, with the button that it hangs from.
    Menu(Menu, Id, Rect),
    /// Closes the menu, or else the dialog.
    Close,
    Focus(Id),
    Announce(String),
    DismissNotice,

    ShowMoves(bool),
    Language(Language),
    Theme(Theme),
    Motion(bool),
    Zoom(Zoom),
    FullScreen,
    Quit,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Open {
    Players,
    Custom,
    Help,
    Rename(PlayerName),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Main,
    Table,
    /// A seat, and who sits there now.
    Seat(Seat, Option<Level>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    In,
    Out,
    Reset,
}

impl Command {
    /// An action that means the same in both games, for the game in view.
    pub fn on(panel: Panel, xo: Action<Cell>, nim: Action<Take>) -> Option<Self> {
        match panel {
            Panel::Xo => Some(Self::Xo(xo)),
            Panel::Nim => Some(Self::Nim(nim)),
            Panel::Scores => None,
        }
    }
}

impl From<Action<Cell>> for Command {
    fn from(action: Action<Cell>) -> Self {
        Self::Xo(action)
    }
}

impl From<Action<Take>> for Command {
    fn from(action: Action<Take>) -> Self {
        Self::Nim(action)
    }
}
