//! The system's dialogs for choosing a file. They wait on a thread of their own, which also reads
//! or writes the file, so the window stays alive and draws nothing meanwhile.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{Context, Id};

use crate::play::{Runner, Task};

/// What to ask for.
#[derive(Clone, Debug)]
pub struct FileQuestion {
    pub title: String,
    /// The kinds of file on offer: a label and its extensions.
    pub kinds: Vec<(String, &'static [&'static str])>,
    /// The name to suggest for a file to save. With `None`, a file is to be opened.
    pub save_as: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileAnswer<T = PathBuf> {
    Chosen(T),
    Cancelled,
    /// The desktop has no such dialog.
    NoDialog,
}

type StandIn = Arc<dyn Fn(&FileQuestion) -> FileAnswer + Send + Sync>;

/// Has `answer` reply in place of the system's dialogs, for tests.
pub fn stand_in_for_file_dialogs(
    ctx: &Context,
    answer: impl Fn(&FileQuestion) -> FileAnswer + Send + Sync + 'static,
) {
    ctx.data_mut(|data| data.insert_temp::<StandIn>(stand_in_id(), Arc::new(answer)));
}

fn stand_in_id() -> Id {
    Id::unique("file dialogs")
}

impl FileQuestion {
    /// Opens the dialog, then gives the chosen path to `work`. The task wakes the window when done.
    pub fn ask<T: Send + 'static>(
        self,
        ctx: &Context,
        runner: &Runner,
        work: impl FnOnce(PathBuf) -> T + Send + 'static,
    ) -> Task<FileAnswer<T>> {
        let stand_in = ctx.data(|data| data.get_temp::<StandIn>(stand_in_id()));
        Task::start(runner, move |_| {
            match stand_in.map_or_else(|| self.ask_the_system(), |answer| answer(&self)) {
                FileAnswer::Chosen(path) => FileAnswer::Chosen(work(self.with_extension(path))),
                FileAnswer::Cancelled => FileAnswer::Cancelled,
                FileAnswer::NoDialog => FileAnswer::NoDialog,
            }
        })
    }

    fn ask_the_system(&self) -> FileAnswer {
        let mut dialog = rfd::FileDialog::new().set_title(&self.title);
        for (label, extensions) in &self.kinds {
            dialog = dialog.add_filter(label, extensions);
        }
        let path = match &self.save_as {
            Some(name) => dialog.set_file_name(name).save_file(),
            None => dialog.pick_file(),
        };
        match path {
            Some(path) => FileAnswer::Chosen(path),
            // rfd answers alike when the user cancels and when it had nothing to show.
            None if has_dialogs() => FileAnswer::Cancelled,
            None => FileAnswer::NoDialog,
        }
    }

    /// Linux's dialogs add no extension to a typed name. It is added here, unless that would
    /// replace a file which the user was not asked about.
    fn with_extension(&self, path: PathBuf) -> PathBuf {
        let wanted = self.save_as.as_ref().and_then(|name| Path::new(name).extension());
        match wanted {
            Some(extension) if path.extension().is_none() => {
                let longer = path.with_extension(extension);
                if longer.exists() { path } else { longer }
            }
            _ => path,
        }
    }
}

#[cfg(target_os = "linux")]
fn has_dialogs() -> bool {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    let portal_version = || {
        zbus::blocking::Connection::session()?.call_method(
            Some("org.freedesktop.portal.Desktop"),
            "/org/freedesktop/portal/desktop",
            Some("org.freedesktop.DBus.Properties"),
            "Get",
            &("org.freedesktop.portal.FileChooser", "version"),
        )
    };
    std::env::split_paths(&folders).any(|folder| folder.join("zenity").is_file())
        || portal_version().is_ok()
}

#[cfg(not(target_os = "linux"))]
fn has_dialogs() -> bool {
    true
}
