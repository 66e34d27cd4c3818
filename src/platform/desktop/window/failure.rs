//! From an error or a panic to a log entry, and to words that say what to do.

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use crate::platform::desktop::files::Folder;
use crate::text::{Words, say};

/// A word to look for in an error's text, and the Debian package that is then missing.
const LIBRARIES: [(&str, &str); 7] = [
    ("libxkbcommon-x11", "libxkbcommon-x11-0"),
    ("xkb", "libxkbcommon0"),
    ("libxcursor", "libxcursor1"),
    ("libxi.", "libxi6"),
    ("libx11-xcb", "libx11-xcb1"),
    ("libx11.", "libx11-6"),
    ("wayland library", "libwayland-client0"),
];
const NO_DISPLAY: [&str; 4] = [
    "neither wayland_display",
    "connection to x server",
    "wayland compositor",
    "failed to open connection",
];

pub struct Failure {
    /// In the toolkit's own words: for the log, not the user.
    detail: String,
    log: Option<PathBuf>,
}

/// Runs `work`. Every panic, on any thread, goes to the log rather than to the screen.
pub fn catch_and_log(
    folder: &Folder,
    work: impl FnOnce() -> Result<(), String>,
) -> Result<(), Failure> {
    let last_panic = Arc::new(Mutex::new(None));
    let usual_hook = panic::take_hook();
    log_panics(folder.clone(), last_panic.clone());
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(usual_hook);
    match outcome {
        Ok(Ok(())) => Ok(()),
        Ok(Err(detail)) => Err(Failure::logged(folder, detail)),
        Err(_) => {
            let failure = last_panic.lock().unwrap_or_else(PoisonError::into_inner).take();
            Err(failure.unwrap_or_else(|| Failure::logged(folder, String::new())))
        }
    }
}

/// From now on, each panic is logged in `folder` and left in `last_panic`.
fn log_panics(folder: Folder, last_panic: Arc<Mutex<Option<Failure>>>) {
    panic::set_hook(Box::new(move |info| {
        let failure = Failure::logged(&folder, info.to_string());
        *last_panic.lock().unwrap_or_else(PoisonError::into_inner) = Some(failure);
    }));
}

impl Failure {
    pub fn logged(folder: &Folder, detail: String) -> Self {
        Self { log: folder.log_crash(&detail), detail }
    }

    pub fn explain(&self, words: &Words, started: bool) -> String {
        let mut lines = if started {
            vec![say!(words, "crashed")]
        } else {
            vec![say!(words, "start-failed"), self.remedy(words), say!(words, "start-use-terminal")]
        };
        if let Some(log) = &self.log {
            lines.push(say!(words, "crash-log", path = words.path(log)));
        }
        lines.join("\n")
    }

    fn remedy(&self, words: &Words) -> String {
        if !cfg!(target_os = "linux") {
            return say!(words, "start-no-opengl");
        }
        let detail = self.detail.to_lowercase();
        if let Some(&(_, package)) = LIBRARIES.iter().find(|(word, _)| detail.contains(word)) {
            say!(words, "start-no-library", package = package)
        } else if NO_DISPLAY.iter().any(|sign| detail.contains(sign)) {
            say!(words, "start-no-display")
        } else {
            say!(words, "start-no-opengl-linux")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn a_panic_is_logged_and_told_without_its_text() {
        let data = tempfile::tempdir().unwrap();
        let failure =
            catch_and_log(&Folder::new(Some(data.path())), || panic!("out of stones")).unwrap_err();
        let told = failure.explain(&Words::new(Language::English), true);
        let log = data.path().join("crash.log");
        assert!(std::fs::read_to_string(&log).unwrap().contains("out of stones"));
        assert!(
            told.contains("has stopped")
                && told.contains(log.to_str().unwrap())
                && !told.contains("stones")
        );
    }
}
