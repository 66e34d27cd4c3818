//! What a page provides, and what it can ask of the shell. A tab, a page inside another and a dialog
//! are all a [`Page`].
//!
//! ```text
//! struct Counter(u32);
//!
//! #[derive(Clone)]
//! struct AddOne;
//!
//! impl Handled for AddOne {}
//!
//! impl Page for Counter {
//!     fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
//!         stack![frame.view.title(self.0.to_string()), Button::new("add", "+").on(AddOne)]
//!     }
//!
//!     fn apply(&mut self, action: &AnyAction, _: &mut Shell) {
//!         if let Some(AddOne) = action.get() {
//!             self.0 += 1;
//!         }
//!     }
//! }
//! ```

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{Context, DroppedFileHandle, Id, KeyboardShortcut, Ui};

use super::dialogs::Message;
use super::saving::{FileToSave, FinishedFile};
use super::{Celebration, Choice, Preference};
use crate::gui::Sound;
use crate::gui::kit::{AnyAction, Block, Handled, View};
use crate::gui::platform::{Abilities, Destination, FileToOpen, Platform};
use crate::play::{Bookmark, Notice, Session};
use crate::text::{Help, Words};

/// A page draws what it is given and sends actions. It changes the session only in [`Page::apply`]
/// and [`Page::handle_moment`]. The shell calls those, and [`Page::describe`], on a tab's inner pages too.
pub trait Page {
    /// What it holds. `ui` is for reading keys.
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a>;

    /// Every action comes here, those of other pages too: see [`AnyAction::get`].
    fn apply(&mut self, _action: &AnyAction, _shell: &mut Shell) {}

    fn handle_moment(&mut self, _moment: Moment, _shell: &mut Shell) {}

    /// Says what the shell shows and does for it. An inner page has the last word.
    fn describe(&self, _outline: &mut Outline, _session: &Session) {}

    /// Notes where the user is. After a reload, the bookmark comes back as an action.
    fn bookmark(&self, _bookmark: &mut Bookmark, _session: &Session) {}

    /// The page that is open inside it. Change it with [`Shell::turn`].
    fn inner(&mut self) -> Option<&mut dyn Page> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// The page has come into view.
    Entered,
    /// Another has taken its place, or the window may close. A dialog that closes is only dropped.
    Left,
    /// The window has come back to the front.
    WindowReturned,
    /// A frame is about to be drawn. Under a dialog, time stands still.
    Tick,
}

type MakeHelp = Box<dyn Fn(&Words) -> Help>;

/// What the shell shows and does for the page in view.
pub struct Outline {
    /// What the page and its dialogs are given. A page may change what they speak of.
    pub words: Words,
    /// Whether the keyboard was used last.
    pub keyboard: bool,
    /// The control that has the focus.
    pub focus: Option<Id>,
    /// The control that gets the focus when nothing else claims it. With none, a keyboard user is
    /// left on the page's tab.
    pub home: Option<Id>,
    /// Whether a keyboard user goes home when their control has gone, or is greyed.
    pub recovers_focus: bool,
    /// What `Back` and Escape send.
    pub back: Option<AnyAction>,
    /// How many times Escape goes back before the top of the tab. A page that reads that key itself
    /// adds its own step.
    pub steps_back: usize,
    /// The page's controls in the top bar.
    pub bar: Vec<Block<'static>>,
    /// What stands beside the ••• menu's button.
    pub corner: Option<Block<'static>>,
    /// The page's own lines in the ••• menu.
    pub menu: Vec<Block<'static>>,
    pub(super) shortcuts: Vec<(KeyboardShortcut, AnyAction)>,
    pub(super) help: Option<MakeHelp>,
}

impl Outline {
    pub(super) fn new(ctx: &Context, words: Words, keyboard: bool) -> Self {
        Self {
            words,
            keyboard,
            focus: ctx.memory(|memory| memory.focused()),
            home: None,
            recovers_focus: false,
            back: None,
            steps_back: 0,
            bar: Vec::new(),
            corner: None,
            menu: Vec::new(),
            shortcuts: Vec::new(),
            help: None,
        }
    }

    /// Of two shortcuts that match one key press, the first is taken.
    pub fn shortcut(&mut self, keys: KeyboardShortcut, action: impl Handled) {
        self.shortcuts.push((keys, AnyAction::new(action)));
    }

    /// What "How to play" says.
    pub fn help(&mut self, help: impl Fn(&Words) -> Help + 'static) {
        self.help = Some(Box::new(help));
    }
}

/// The actions that the shell itself applies.
#[derive(Clone)]
pub enum Request {
    /// Goes back to the dialog under the top one, or to the page.
    CloseDialog,
    CloseAllDialogs,
    /// A menu hangs from the button with this id.
    OpenMainMenu(Id),
    OpenChoices(Id, Vec<Choice>),
    CloseMenu,
    Focus(Id),
    /// Gives the focus to [`Outline::home`].
    FocusHome,
    /// Pastes into the field with this id.
    Paste(Id),
    /// Puts a text on the clipboard, or else shows it to be copied by hand.
    Copy(String),
    Announce(String),
    /// Plays a sound, unless the user has muted them.
    Play(Sound),
    /// Silent, and shown only where motion is on.
    Celebrate(Celebration),
    /// Asks where to save a file, saves it, and tells how that went.
    Save(FileToSave),
    /// The second half of `Save`.
    SaveTo(FileToSave, Arc<dyn Destination>),
    /// The second half of `Save`, in a browser.
    HandOver(FinishedFile),
    /// From a frame, opens the game in a tab of its own.
    OpenOwnTab,
    /// Asks for a file. Its bytes come back as the action `FileOpened`.
    OpenFile(FileToOpen),
    /// As `OpenFile`, for a file that was dropped, and no more of it than so many bytes.
    ReadDropped(DroppedFileHandle, usize),
    Help,
    /// Shows the tab of this name. The actions that follow go to its page.
    ShowTab(&'static str),
    ShowPreviousTab,
    Dismiss(Notice),
    /// Closes the banner that says where data will not last.
    DismissWarning,
    Set(Preference),
    /// Closes the window, after asking or waiting if a result could be lost.
    Quit,
    QuitNow,
}

impl Handled for Request {}
impl Handled for Bookmark {}

/// What drawing is given: the look, and the session to read.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub view: &'a View<'a>,
    pub session: &'a Session,
    pub abilities: Abilities,
}

impl Frame<'_> {
    pub fn send(self, action: impl Handled) {
        self.view.send(action);
    }
}

/// What a page is given to act: the session to change, and the shell to ask.
pub struct Shell<'a> {
    pub ctx: &'a Context,
    pub words: &'a Words,
    pub session: &'a mut Session,
    pub platform: &'a dyn Platform,
    /// How many pages lie around the one that is being called.
    pub(super) depth: usize,
    pub(super) queue: Vec<Queued>,
}

/// What the shell does once the page has returned.
pub(super) enum Queued {
    Action(AnyAction),
    Dialog(Box<dyn Page>),
    /// The pages from this depth inwards have come into view.
    Entrance(usize),
}

impl Queued {
    pub fn action(action: impl Handled) -> Self {
        Self::Action(AnyAction::new(action))
    }

    pub fn message(title: String, text: String) -> Self {
        Self::Dialog(Box::new(Message { title, text }))
    }
}

impl Shell<'_> {
    pub fn send(&mut self, action: impl Handled) {
        self.queue.push(Queued::action(action));
    }

    /// The window's clock, for a game's `tick`.
    pub fn now(&self) -> Duration {
        Duration::try_from_secs_f64(self.ctx.time()).unwrap_or_default()
    }

    /// Has another [`Moment::Tick`] come after `wait`, if there is anything to wait for.
    pub fn wake_after(&self, wait: Option<Duration>) {
        if let Some(wait) = wait {
            self.ctx.request_repaint_after(wait);
        }
    }

    pub fn announce(&mut self, text: String) {
        self.send(Request::Announce(text));
    }

    pub fn open(&mut self, dialog: impl Page + 'static) {
        self.queue.push(Queued::Dialog(Box::new(dialog)));
    }

    /// Lets `change` give `page` another inner page. Both are told, and the focus goes home.
    pub fn turn<P: Page>(&mut self, page: &mut P, change: impl FnOnce(&mut P)) {
        let depth = self.depth;
        if let Some(inner) = page.inner() {
            self.visit(inner, depth + 1, &mut |page, shell| {
                page.handle_moment(Moment::Left, shell)
            });
        }
        self.depth = depth;
        change(page);
        self.queue.push(Queued::Entrance(depth + 1));
    }

    /// Calls `page` and the pages inside it, the innermost first.
    pub(super) fn visit(
        &mut self,
        page: &mut dyn Page,
        depth: usize,
        call: &mut dyn FnMut(&mut dyn Page, &mut Self),
    ) {
        if let Some(inner) = page.inner() {
            self.visit(inner, depth + 1, call);
        }
        self.depth = depth;
        call(page, self);
    }
}
