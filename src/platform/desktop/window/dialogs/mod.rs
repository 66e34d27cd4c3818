//! The system's dialogs for choosing a file, each in front of the window that it belongs to.

#[cfg(target_os = "linux")]
mod zenity;

use std::path::{Path, PathBuf};

use eframe::CreationContext;

use crate::gui::{FileAnswer, FileToOpen};

#[derive(Clone)]
pub struct FileDialogs {
    /// An empty dialog that knows its parent.
    blank: rfd::FileDialog,
    #[cfg(target_os = "linux")]
    zenity: zenity::Zenity,
}

impl FileDialogs {
    pub fn new(window: &CreationContext<'_>) -> Self {
        Self {
            blank: rfd::FileDialog::new().set_parent(window),
            #[cfg(target_os = "linux")]
            zenity: zenity::Zenity::new(super::system::x11::window_of(window)),
        }
    }

    /// Waits for the user's answer.
    pub fn ask(&self, question: &FileQuestion) -> FileAnswer<PathBuf> {
        #[cfg(target_os = "linux")]
        if portal_version().is_err() {
            return self.zenity.ask(question);
        }
        let mut dialog = self.blank.clone().set_title(&question.title);
        for (label, endings) in &question.kinds {
            dialog = dialog.add_filter(label, endings);
        }
        let path = match &question.save_as {
            Some(name) => dialog.set_file_name(name).save_file(),
            None => dialog.pick_file(),
        };
        path.map_or(FileAnswer::Cancelled, FileAnswer::Chosen)
    }

    /// Closes a dialog that would outlive this process. The system closes the others.
    pub fn close(&self) {
        #[cfg(target_os = "linux")]
        self.zenity.close();
    }
}

#[cfg(target_os = "linux")]
fn portal_version() -> zbus::Result<zbus::Message> {
    zbus::blocking::Connection::session()?.call_method(
        Some("org.freedesktop.portal.Desktop"),
        "/org/freedesktop/portal/desktop",
        Some("org.freedesktop.DBus.Properties"),
        "Get",
        &("org.freedesktop.portal.FileChooser", "version"),
    )
}

#[derive(Clone)]
pub struct FileQuestion {
    pub title: String,
    /// The kinds of file on offer: a label, and the endings that follow `*.` in its patterns.
    pub kinds: Vec<(String, Vec<String>)>,
    /// The name to suggest for a file to save. With `None`, a file is to be opened.
    pub save_as: Option<String>,
}

/// The ending that stands for every file.
pub const ANY: &str = "*";

impl FileQuestion {
    pub fn to_save(title: &str, name: &str) -> Self {
        let extension = Path::new(name).extension().unwrap_or_default().to_string_lossy();
        Self {
            title: title.to_owned(),
            kinds: vec![(extension.to_uppercase(), vec![in_any_case(&extension)])],
            save_as: Some(name.to_owned()),
        }
    }

    pub fn to_open(wanted: &FileToOpen) -> Self {
        let (label, extensions) = &wanted.kind;
        let usual = (label.clone(), extensions.iter().map(|it| in_any_case(it)).collect());
        let any = (wanted.any_kind.clone(), vec![ANY.to_owned()]);
        // macOS joins all the kinds into one list, in which `*` stands for nothing.
        let kinds = if cfg!(target_os = "macos") { Vec::new() } else { vec![usual, any] };
        Self { title: wanted.title.clone(), kinds, save_as: None }
    }
}

/// Windows and macOS ignore case by themselves. Linux takes a pattern: `[cC][sS][vV]`.
fn in_any_case(extension: &str) -> String {
    if cfg!(any(windows, target_os = "macos")) {
        return extension.to_owned();
    }
    extension.chars().map(|letter| format!("[{letter}{}]", letter.to_ascii_uppercase())).collect()
}
