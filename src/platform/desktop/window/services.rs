//! The [`Platform`] that the window is given on a desktop.

use std::sync::Arc;

use eframe::CreationContext;
use eframe::egui::DroppedFileHandle;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};

use super::destination::ChosenPath;
use super::dialogs::{FileDialogs, FileQuestion};
use super::sound::Speaker;
use crate::gui::{
    Abilities, DestinationAnswer, FileAnswer, FileStart, FileToOpen, Platform, SingleFile, Sound,
    Surroundings,
};
use crate::platform::desktop::files::read_start;
use crate::platform::desktop::locale;
use crate::play::{Runner, Task};

/// Where the packages for Windows, Debian and macOS put it, from the program's folder.
const SINGLE_FILE_PLACES: [&str; 3] =
    ["xo-nim.html", "../share/xo-nim/xo-nim.html", "../Resources/xo-nim.html"];

pub struct Desktop {
    runner: Runner,
    dialogs: FileDialogs,
    speaker: Speaker,
    is_wayland: bool,
}

impl Desktop {
    pub fn new(creation: &CreationContext<'_>, runner: Runner) -> Self {
        let window = creation.window_handle().map(|handle| handle.as_raw());
        Self {
            runner,
            dialogs: FileDialogs::new(creation),
            speaker: Speaker::default(),
            is_wayland: matches!(window, Ok(RawWindowHandle::Wayland(_))),
        }
    }
}

impl Platform for Desktop {
    fn abilities(&self) -> Abilities {
        // winit tells of no dropped file under Wayland.
        Abilities {
            drop_files: !self.is_wayland,
            quit: true,
            full_screen: true,
            surroundings: Surroundings::Desktop,
        }
    }

    fn locales(&self) -> Vec<String> {
        locale::wanted()
    }

    fn play(&self, sound: Sound) {
        self.speaker.play(sound);
    }

    fn choose_destination(&self, title: &str, name: &str) -> Option<DestinationAnswer> {
        let dialogs = self.dialogs.clone();
        let question = FileQuestion::to_save(title, name);
        let name = name.to_owned();
        Some(Task::start(&self.runner, move |_| {
            dialogs.ask(&question).map(|path| Arc::new(ChosenPath::new(path, &name)) as _)
        }))
    }

    fn open_file(&self, wanted: &FileToOpen) -> Task<FileAnswer<FileStart>> {
        let dialogs = self.dialogs.clone();
        let question = FileQuestion::to_open(wanted);
        let most_bytes = wanted.most_bytes;
        Task::start(&self.runner, move |_| {
            dialogs.ask(&question).map(|path| read_start(&path, most_bytes))
        })
    }

    fn read_dropped(&self, file: DroppedFileHandle, most_bytes: usize) -> Task<FileStart> {
        Task::start(&self.runner, move |_| read_start(file.path(), most_bytes))
    }

    fn single_file(&self) -> Option<SingleFile> {
        let program = std::env::current_exe().ok()?;
        let paths = SINGLE_FILE_PLACES.map(|place| program.with_file_name(place));
        let path = paths.into_iter().find(|path| path.is_file())?;
        Some(Arc::new(move || std::fs::read_to_string(&path).ok()))
    }

    #[cfg(target_os = "linux")]
    fn hears_live_regions(&self) -> Option<Task<bool>> {
        // With no answer, speaking twice is better than silence.
        let ask = |_: &_| super::system::orca::live_regions_have_a_listener().unwrap_or(false);
        Some(Task::start(&self.runner, ask))
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        self.dialogs.close();
    }
}
