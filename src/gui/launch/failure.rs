//! From an error or a panic to a log entry, and to words that say what to do.

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use crate::store::Folder;
use crate::text::{Words, say};

/// A word of a failure's text, and the Debian package that it points to.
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
pub fn guard(folder: &Folder, work: impl FnOnce() -> Result<(), String>) -> Result<(), Failure> {
    let logged = {
        let folder = folder.clone();
        move |detail: String| Failure { log: folder.log_crash(&detail), detail }
    };
    let last_panic = Arc::new(Mutex::new(None));
    let (slot, log_panic, usual_hook) = (last_panic.clone(), logged.clone(), panic::take_hook());
    panic::set_hook(Box::new(move |info| {
        *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(log_panic(info.to_string()));
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(usual_hook);
    let last_panic = || last_panic.lock().unwrap_or_else(PoisonError::into_inner).take();
    match outcome {
        Ok(result) => result.map_err(logged),
        Err(_) => Err(last_panic().unwrap_or_else(|| logged(String::new()))),
    }
}

impl Failure {
    pub fn explain(&self, words: &Words, started: bool) -> String {
        let mut lines = if started {
            vec![say!(words, "crashed")]
        } else {
            vec![say!(words, "start-failed"), self.remedy(words), say!(words, "start-use-terminal")]
        };
        lines.extend(self.log.as_ref().map(|log| say!(words, "crash-log", path = words.path(log))));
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
            guard(&Folder::new(Some(data.path())), || panic!("out of stones")).unwrap_err();
        let (told, log) =
            (failure.explain(&Words::new(Language::English), true), data.path().join("crash.log"));
        assert!(std::fs::read_to_string(&log).unwrap().contains("out of stones"));
        assert!(
            told.contains("has stopped")
                && told.contains(log.to_str().unwrap())
                && !told.contains("stones")
        );
    }
}
