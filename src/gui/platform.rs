//! What the window needs of the system that it runs on. No call may make the window wait.

use std::sync::Arc;

use eframe::egui::{Context, DroppedFileHandle};

use super::sound::Sound;
use crate::play::Task;
use crate::store::{Location, NotOpened, NotSaved};

pub trait Platform {
    fn abilities(&self) -> Abilities;

    /// The languages that the user asks of every program, best first.
    fn locales(&self) -> Vec<String>;

    /// Whatever fails, it is silent and says nothing: many computers have no sound.
    fn play(&self, sound: Sound);

    fn copy(&self, ctx: &Context, text: &str) -> Task<Reply> {
        ctx.copy_text(text.to_owned());
        Task::Done(Reply::Done)
    }

    /// Asks where to save a file. `name` is the one to suggest, with its extension. `None` where
    /// the finished file goes to [`Platform::hand_over`] instead.
    fn choose_destination(&self, title: &str, name: &str) -> Option<DestinationAnswer>;

    /// Gives a browser a file to share or to download.
    fn hand_over(&self, _name: &str, _bytes: &[u8]) -> Task<Reply> {
        Task::Done(Reply::Refused)
    }

    /// Asks for a file, and reads it.
    fn open_file(&self, wanted: &FileToOpen) -> Task<FileAnswer<FileStart>>;

    fn read_dropped(&self, file: DroppedFileHandle, most_bytes: usize) -> Task<FileStart>;

    /// The address that the game was loaded from, if others can open it there too.
    fn site(&self) -> Option<String> {
        None
    }

    /// Opens the game's page in a new tab of the browser.
    ///
    /// # Errors
    /// The page's address, for the user to open by hand.
    fn open_own_tab(&self) -> Result<(), String> {
        Ok(())
    }

    /// The whole game as one web page, where the platform has that.
    fn single_file(&self) -> Option<SingleFile> {
        None
    }

    /// Whether the screen reader that runs now speaks live regions. `None` where they all do.
    fn hears_live_regions(&self) -> Option<Task<bool>> {
        None
    }
}

pub type DestinationAnswer = Task<FileAnswer<Arc<dyn Destination>>>;

/// Reads the text of `xo-nim.html`.
pub type SingleFile = Arc<dyn Fn() -> Option<String> + Send + Sync>;

/// What the platform knows of a copy or a file that it was asked to hand over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Done,
    /// By the user.
    Cancelled,
    /// By the browser.
    Refused,
    /// No browser says whether a download was kept.
    Unknown,
}

/// What cannot be done is not offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abilities {
    /// A file that is dropped on the window reaches it.
    pub drop_files: bool,
    pub quit: bool,
    pub full_screen: bool,
    pub surroundings: Surroundings,
}

impl Abilities {
    pub fn is_in_a_browser(self) -> bool {
        self.surroundings != Surroundings::Desktop
    }

    pub fn is_in_a_frame(self) -> bool {
        matches!(self.surroundings, Surroundings::Frame | Surroundings::ForeignFrame)
    }
}

/// Where the game runs, which decides how long its data lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surroundings {
    Desktop,
    Tab,
    /// Inside another page of the same site, which may block downloads.
    Frame,
    /// Inside a page of another site, where a browser keeps the game's data apart, or not at all.
    ForeignFrame,
    /// Safari on an iPad or an iPhone, whose data the app on the home screen cannot see.
    IosTab,
    IosHomeScreen,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileAnswer<T> {
    Chosen(T),
    Cancelled,
    /// The system has no dialog for choosing a file.
    NoDialog,
    /// The system's dialog ended with an error.
    DialogFailed,
}

impl<T> FileAnswer<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> FileAnswer<U> {
        match self {
            Self::Chosen(chosen) => FileAnswer::Chosen(change(chosen)),
            Self::Cancelled => FileAnswer::Cancelled,
            Self::NoDialog => FileAnswer::NoDialog,
            Self::DialogFailed => FileAnswer::DialogFailed,
        }
    }
}

/// Where the user wants a file. Writing and viewing may be slow, and are done in a [`Task`].
pub trait Destination: Send + Sync {
    fn location(&self) -> Location;

    /// Whether writing would replace a file that the user has not been asked about.
    fn needs_consent(&self) -> bool;

    /// Writes the file whole or not at all.
    fn write(&self, bytes: &[u8]) -> Result<(), NotSaved>;

    /// Opens it in the program that the system has for its kind, and says whether it could.
    fn view(&self) -> bool;
}

#[derive(Clone, Debug)]
pub struct FileToOpen {
    pub title: String,
    /// What to call the files that are shown first, and their extensions in lower case.
    pub kind: (String, &'static [&'static str]),
    /// What to call the choice that shows every file.
    pub any_kind: String,
    pub most_bytes: usize,
}

/// A file's bytes, cut at the most that were asked for.
pub type FileStart = Result<Vec<u8>, NotOpened>;
