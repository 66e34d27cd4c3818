//! The path that the user chose for a file to save.

use std::path::{Path, PathBuf};

use super::viewer;
use crate::gui::Destination;
use crate::platform::desktop::files::{locate, save_as};
use crate::store::{Location, NotSaved};

pub struct ChosenPath {
    path: PathBuf,
    needs_consent: bool,
}

impl ChosenPath {
    /// Linux's dialogs add no extension to a typed name, so that of `suggested` is added here.
    pub fn new(typed: PathBuf, suggested: &str) -> Self {
        let wanted = Path::new(suggested).extension().unwrap_or_default();
        if typed.extension().unwrap_or_default().eq_ignore_ascii_case(wanted) {
            return Self { path: typed, needs_consent: false };
        }
        let path = typed.with_added_extension(wanted);
        Self { needs_consent: path.exists(), path }
    }
}

impl Destination for ChosenPath {
    fn location(&self) -> Location {
        locate(&self.path)
    }

    fn needs_consent(&self) -> bool {
        self.needs_consent
    }

    fn write(&self, bytes: &[u8]) -> Result<(), NotSaved> {
        save_as(&self.path, bytes)
    }

    fn view(&self) -> bool {
        viewer::open(&self.path)
    }
}
