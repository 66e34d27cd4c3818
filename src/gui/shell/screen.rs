//! What a panel and a dialog must provide, and what they can ask of the shell.

use eframe::egui::{Context, Id, KeyboardShortcut, Rect, Ui};

use super::{Celebration, Preference};
use crate::cli::Flags;
use crate::gui::Sound;
use crate::gui::kit::View;
use crate::gui::kit::menu::{About, Anchor, Line};
use crate::play::{Notice, Pieces, Session};
use crate::text::{Help, Words};

/// One panel of the window. It draws the session and asks for commands, and changes the session
/// only in [`Screen::apply`] and [`Screen::update`].
pub trait Screen: 'static {
    type Command: Clone + 'static;

    /// Its name in `--game` and in the settings.
    const NAME: &'static str;

    fn new(flags: &Flags, session: &mut Session) -> Self;

    /// The label of its tab.
    fn title(words: &Words) -> String;

    /// What its words speak of, in all that the shell hands to it and to its dialogs.
    fn pieces(&self, _session: &Session) -> Pieces {
        Pieces::Stones
    }

    /// It has come into view.
    fn enter(&mut self, _shell: &mut Shell<Self::Command>) {}

    /// Another panel has taken its place.
    fn leave(&mut self, _shell: &mut Shell<Self::Command>) {}

    /// The window has come back to the front, with this panel in view.
    fn window_returned(&mut self, _shell: &mut Shell<Self::Command>) {}

    /// Lets time pass. It is called before each frame is drawn, unless a dialog is open.
    fn update(&mut self, _shell: &mut Shell<Self::Command>) {}

    /// Draws in the top bar, on either side of the tabs.
    fn show_bar(&self, _ui: &Ui, _sides: BarSides, _frame: &mut Frame<Self::Command>) {}

    fn show(&mut self, ui: &mut Ui, rect: Rect, frame: &mut Frame<Self::Command>);

    fn apply(&mut self, command: Self::Command, shell: &mut Shell<Self::Command>);

    /// Its own lines in the ••• menu.
    fn menu(&self, _words: &Words, _session: &Session) -> Vec<Line<Request<Self::Command>>> {
        Vec::new()
    }

    /// Its keyboard shortcuts. Of two that match one key press, the first is taken.
    fn shortcuts(&self, _ctx: &Context) -> Vec<(KeyboardShortcut, Self::Command)> {
        Vec::new()
    }

    fn help(&self, words: &Words, session: &Session) -> Help;

    /// The control that gets the focus when nothing else claims it. `keyboard` says whether the
    /// keyboard was used last. With `None`, a keyboard user is left on the panel's tab.
    fn home(&self, _keyboard: bool) -> Option<Id> {
        None
    }
}

/// A card over a panel, which asks for that panel's commands. Only the top one is drawn.
pub trait Dialog<C> {
    /// The control that has the focus when it opens.
    fn first_focus(&self) -> Id;

    /// What a screen reader is told when it opens, besides its title and that control.
    fn announcement(&self, _words: &Words) -> Option<String> {
        None
    }

    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<C>);
}

/// All that can be asked of the shell. `C` is the command of the panel in view.
pub enum Request<C> {
    /// Comes back to the panel, in [`Screen::apply`].
    Command(C),
    OpenDialog(Box<dyn Dialog<C>>),
    /// Goes back to the dialog under the top one, or to the panel.
    CloseDialog,
    CloseAllDialogs,
    OpenMainMenu(Anchor),
    OpenChoices(Anchor, Vec<Choice<C>>),
    CloseMenu,
    Focus(Id),
    /// Gives the focus to [`Screen::home`].
    FocusHome,
    Announce(String),
    /// Plays a sound, unless the user has muted them.
    Play(Sound),
    /// Silent, and shown only where motion is on.
    Celebrate(Celebration),
    Help,
    /// Shows the panel at this place among the tabs.
    ShowPanel(usize),
    ShowPreviousPanel,
    Dismiss(Notice),
    Set(Preference),
    /// Closes the window, after asking or waiting if a result could be lost.
    Quit,
    QuitNow,
}

/// One line of a menu of choices.
pub struct Choice<C> {
    pub label: String,
    pub about: Option<About>,
    pub chosen: bool,
    pub command: C,
}

#[derive(Clone, Copy)]
pub struct BarSides {
    pub left: Rect,
    pub right: Rect,
}

/// What drawing is given: the look, the session to read, and a place for what the user asks for.
pub struct Frame<'a, C> {
    pub view: &'a View<'a>,
    pub session: &'a Session,
    pub requests: Vec<Request<C>>,
}

impl<C> Frame<'_, C> {
    pub fn request(&mut self, request: Request<C>) {
        self.requests.push(request);
    }

    pub fn command(&mut self, command: impl Into<C>) {
        self.request(Request::Command(command.into()));
    }
}

/// What a panel is given to carry out a command: the session to change, and the shell to ask.
pub struct Shell<'a, C> {
    pub ctx: &'a Context,
    pub words: &'a Words,
    pub session: &'a mut Session,
    pub(super) requests: Vec<Request<C>>,
}

impl<C> Shell<'_, C> {
    pub fn request(&mut self, request: Request<C>) {
        self.requests.push(request);
    }

    pub fn announce(&mut self, text: String) {
        self.request(Request::Announce(text));
    }

    pub fn open(&mut self, dialog: impl Dialog<C> + 'static) {
        self.request(Request::OpenDialog(Box::new(dialog)));
    }
}
