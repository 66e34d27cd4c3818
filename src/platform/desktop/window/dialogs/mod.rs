//! The system's dialogs for choosing a file, each in front of the window that it belongs to.

mod question;
#[cfg(target_os = "linux")]
mod zenity;

use std::path::PathBuf;

use eframe::CreationContext;
pub use question::FileQuestion;

use crate::gui::FileAnswer;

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
