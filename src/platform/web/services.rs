//! The [`Platform`] that the window is given in a browser.

use std::sync::Arc;

use eframe::egui::{Context, DroppedFileHandle};
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{File, Window};

use super::page;
use crate::gui::{Abilities, Destination, FileAnswer, FileStart, FileToOpen, Platform, Sound};
use crate::play::Task;
use crate::store::{DiskError, Location, NotOpened, NotSaved};

const SAMPLE_RATE: u32 = 44_100;

pub struct Browser {
    pub ctx: Context,
    pub window: Window,
}

impl Browser {
    fn task<T: Send + 'static>(&self, value: impl Future<Output = T> + 'static) -> Task<T> {
        let (task, deliver) = Task::awaited();
        let ctx = self.ctx.clone();
        wasm_bindgen_futures::spawn_local(async move {
            deliver(value.await);
            ctx.request_repaint();
        });
        task
    }
}

impl Platform for Browser {
    fn abilities(&self) -> Abilities {
        // An iPhone has no full screen.
        let full_screen = self.window.document().is_some_and(|page| page.fullscreen_enabled());
        Abilities { drop_files: true, quit: false, full_screen, data_folder: false }
    }

    fn locales(&self) -> Vec<String> {
        self.window.navigator().languages().iter().filter_map(|it| it.as_string()).collect()
    }

    fn play(&self, sound: Sound) {
        let _ = page::play(&sound.samples(SAMPLE_RATE), SAMPLE_RATE, Sound::MOST_AT_ONCE);
    }

    fn choose_destination(&self, _: &str, name: &str) -> Task<FileAnswer<Arc<dyn Destination>>> {
        let download = Arc::new(Download(name.to_owned()));
        self.task(async { FileAnswer::Chosen(download as Arc<dyn Destination>) })
    }

    fn open_file(&self, wanted: &FileToOpen) -> Task<FileAnswer<FileStart>> {
        let most_bytes = wanted.most_bytes;
        self.task(async move {
            match page::choose().await.dyn_into::<File>() {
                Ok(file) => FileAnswer::Chosen(read_start(&file, most_bytes).await),
                Err(_) => FileAnswer::Cancelled,
            }
        })
    }

    fn read_dropped(&self, file: DroppedFileHandle, most_bytes: usize) -> Task<FileStart> {
        self.task(async move {
            read_start(file.web_file().ok_or(NotOpened::Missing)?, most_bytes).await
        })
    }

    fn site(&self) -> Option<String> {
        let address = self.window.location();
        let is_served = address.protocol().ok()?.starts_with("http");
        is_served.then_some(address.origin().ok()? + &address.pathname().ok()?)
    }
}

async fn read_start(file: &File, most_bytes: usize) -> FileStart {
    match page::read_start(file, most_bytes).await {
        Ok(bytes) => Ok(Uint8Array::new(&bytes).to_vec()),
        // This is also what a dropped folder gives.
        Err(error) if page::name_of(&error) == "NotFoundError" => Err(NotOpened::Missing),
        Err(_) => Err(NotOpened::Disk(DiskError::Denied)),
    }
}

/// A file's name. The browser chooses its folder, and offers to open it.
struct Download(String);

impl Destination for Download {
    fn location(&self) -> Location {
        Location(self.0.clone())
    }

    fn needs_consent(&self) -> bool {
        false
    }

    fn write(&self, bytes: &[u8]) -> Result<(), NotSaved> {
        page::download(&self.0, bytes.into()).map_err(|_| NotSaved::Disk(DiskError::Denied))
    }

    fn view(&self) -> bool {
        true
    }
}
