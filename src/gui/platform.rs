//! What the window needs of the system that it runs on. No call may make the window wait.

use std::sync::Arc;

use eframe::egui::DroppedFileHandle;

use super::sound::Sound;
use crate::play::Task;
use crate::store::{Location, NotOpened, NotSaved};

pub trait Platform {
    fn abilities(&self) -> Abilities;

    /// The languages that the user asks of every program, best first.
    fn locales(&self) -> Vec<String>;

    /// Whatever fails, it is silent and says nothing: many computers have no sound.
    fn play(&self, sound: Sound);

    /// Asks where to save a file. `name` is the one to suggest, with its extension.
    fn choose_destination(&self, title: &str, name: &str)
    -> Task<FileAnswer<Arc<dyn Destination>>>;

    /// Asks for a file, and reads it.
    fn open_file(&self, wanted: &FileToOpen) -> Task<FileAnswer<FileStart>>;

    fn read_dropped(&self, file: DroppedFileHandle, most_bytes: usize) -> Task<FileStart>;

    /// The address that the game was loaded from, if others can open it there too.
    fn site(&self) -> Option<String> {
        None
    }

    /// Whether the screen reader that runs now speaks live regions. `None` where they all do.
    fn hears_live_regions(&self) -> Option<Task<bool>> {
        None
    }
}

/// What cannot be done is not offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abilities {
    /// A file that is dropped on the window reaches it.
    pub drop_files: bool,
    pub quit: bool,
    pub full_screen: bool,
    /// What is saved is in a folder that the user can open, and that nothing clears unasked.
    pub data_folder: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileAnswer<T> {
    Chosen(T),
    Cancelled,
    /// The system has no dialog for choosing a file.
    NoDialog,
    /// It has one, which ended with an error.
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
