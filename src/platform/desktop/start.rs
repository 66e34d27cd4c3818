//! What both programs do before they show anything.

use super::files::{self, Folder};
use super::locale;
use super::random::random_number;
use crate::cli::{Exit, Flags, Program};
use crate::play::{Runner, Session, Settings, Start};
use crate::text::{Language, Words};

/// The flags that this process was started with.
///
/// # Errors
/// What to print instead of starting.
pub fn read_flags(program: Program) -> Result<Flags, Exit> {
    Flags::parse(program, std::env::args_os().skip(1), words)
}

/// The words of `--lang`, else of the saved choice, else of the system.
pub fn words(flags: &Flags) -> Words {
    if let Some(language) = flags.language {
        return Words::new(language);
    }
    let saved = Folder::new(flags.data_dir.as_deref()).read::<Settings>().unwrap_or_default();
    Words::new(Language::preferred(saved.language.as_deref(), &locale::wanted()))
}

/// A window's state, kept in `folder`.
pub fn open_session(folder: &Folder, start: Start, runner: &Runner) -> Session {
    let storage = files::open_storage(folder, start.resumes_games(), runner);
    Session::open(storage, start, runner, random_number)
}
