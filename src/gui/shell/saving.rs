//! A file that a page asks to have saved, with `Request::Save`.

use std::sync::Arc;

use crate::strategy::StopFlag;
use crate::text::{Words, say};

/// Makes the file's bytes, once the user has chosen a place.
type MakeBytes = Arc<dyn Fn(&Words, &StopFlag) -> Option<Vec<u8>> + Send + Sync>;

#[derive(Clone)]
pub struct FileToSave {
    pub(super) kind: FileKind,
    /// Of the system's dialog.
    pub(super) title: String,
    /// The name to suggest, with its extension.
    pub(super) name: String,
    pub(super) make: MakeBytes,
}

#[derive(Clone)]
pub struct FinishedFile {
    pub(super) kind: FileKind,
    pub(super) name: String,
    pub(super) bytes: Arc<[u8]>,
}

/// The kind decides what the user is told of the outcome.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    Spreadsheet,
    Backup,
    /// Once saved, it is opened to be printed.
    Worksheet,
    /// The single file, opening on a chapter.
    Work,
}

impl FileKind {
    /// A title, and what to do with the file that is now at `path`.
    pub(super) fn where_it_is(self, words: &Words, path: String) -> [String; 2] {
        match self {
            Self::Spreadsheet => {
                [say!(words, "export-done"), say!(words, "export-where", path = path)]
            }
            Self::Backup => [say!(words, "backup-saved"), say!(words, "backup-where", path = path)],
            Self::Work => {
                [say!(words, "give-file-saved"), say!(words, "give-file-where", path = path)]
            }
            Self::Worksheet => {
                [say!(words, "worksheet-saved"), say!(words, "worksheet-where", path = path)]
            }
        }
    }

    pub(super) fn failure_title(self, words: &Words) -> String {
        match self {
            Self::Spreadsheet | Self::Backup | Self::Work => say!(words, "export-failed"),
            Self::Worksheet => say!(words, "worksheet-failed"),
        }
    }
}

impl FileToSave {
    pub fn spreadsheet(
        title: String,
        name: String,
        csv: impl Fn(&Words) -> String + Send + Sync + 'static,
    ) -> Self {
        let make = Arc::new(move |words: &Words, _: &StopFlag| Some(csv(words).into_bytes()));
        Self { kind: FileKind::Spreadsheet, title, name, make }
    }

    /// `text` is that of a whole backup.
    pub fn backup(words: &Words, text: String) -> Self {
        let make = Arc::new(move |_: &Words, _: &StopFlag| Some(text.clone().into_bytes()));
        Self {
            kind: FileKind::Backup,
            title: say!(words, "backup-save-title"),
            name: say!(words, "backup-file"),
            make,
        }
    }

    pub fn work(
        title: String,
        name: String,
        page: impl Fn() -> Option<String> + Send + Sync + 'static,
    ) -> Self {
        let make = Arc::new(move |_: &Words, _: &StopFlag| Some(page()?.into_bytes()));
        Self { kind: FileKind::Work, title, name, make }
    }

    pub fn worksheet(
        title: String,
        name: String,
        pdf: impl Fn(&Words, &StopFlag) -> Option<Vec<u8>> + Send + Sync + 'static,
    ) -> Self {
        Self { kind: FileKind::Worksheet, title, name, make: Arc::new(pdf) }
    }
}
