//! The [`Platform`] that the window is given in a browser.

use std::sync::Arc;

use eframe::egui::{Context, DroppedFileHandle};
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, Window};

use super::page;
use crate::gui::{
    Abilities, DestinationAnswer, FileAnswer, FileStart, FileToOpen, Platform, Reply, SingleFile,
    Sound, Surroundings,
};
use crate::play::Task;
use crate::store::{DiskError, NotOpened};

const SAMPLE_RATE: u32 = 44_100;

pub struct Browser {
    ctx: Context,
    window: Window,
    surroundings: Surroundings,
}

impl Browser {
    pub fn new(ctx: Context, window: Window) -> Self {
        let surroundings = match page::surroundings().as_str() {
            "Frame" => Surroundings::Frame,
            "ForeignFrame" => Surroundings::ForeignFrame,
            "IosTab" => Surroundings::IosTab,
            "IosHomeScreen" => Surroundings::IosHomeScreen,
            _ => Surroundings::Tab,
        };
        Self { ctx, window, surroundings }
    }

    fn reply(&self, promise: Promise) -> Task<Reply> {
        self.task(async {
            match JsFuture::from(promise).await.ok().and_then(|it| it.as_string()).as_deref() {
                Some("done") => Reply::Done,
                Some("cancelled") => Reply::Cancelled,
                Some("unknown") => Reply::Unknown,
                _ => Reply::Refused,
            }
        })
    }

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
        Abilities { drop_files: true, quit: false, full_screen, surroundings: self.surroundings }
    }

    fn locales(&self) -> Vec<String> {
        self.window.navigator().languages().iter().filter_map(|it| it.as_string()).collect()
    }

    fn play(&self, sound: Sound) {
        let _ = page::play(&sound.samples(SAMPLE_RATE), SAMPLE_RATE, Sound::MOST_AT_ONCE);
    }

    fn copy(&self, _: &Context, text: &str) -> Task<Reply> {
        self.reply(page::copy(text))
    }

    fn choose_destination(&self, _: &str, _: &str) -> Option<DestinationAnswer> {
        None
    }

    fn hand_over(&self, name: &str, bytes: &[u8]) -> Task<Reply> {
        self.reply(page::hand_over(name, bytes.into()))
    }

    fn open_file(&self, wanted: &FileToOpen) -> Task<FileAnswer<FileStart>> {
        let (chosen, most_bytes) = (JsFuture::from(page::choose()), wanted.most_bytes);
        self.task(async move {
            match chosen.await.and_then(JsCast::dyn_into::<File>) {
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

    fn open_own_tab(&self) -> Result<(), String> {
        let address = self.window.location().href().unwrap_or_default();
        match self.window.open_with_url_and_target(&address, "_blank") {
            Ok(Some(_)) => Ok(()),
            _ => Err(address),
        }
    }

    fn single_file(&self) -> Option<SingleFile> {
        page::is_the_single_file().then(|| Arc::new(|| Some(page::single_file())) as SingleFile)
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
