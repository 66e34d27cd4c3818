//! Opens the window, or says why it cannot. `docs/troubleshooting.md` lists the cases.

mod destination;
mod dialogs;
mod failure;
mod fit;
#[cfg(target_os = "macos")]
mod menu_bar;
mod native;
#[cfg(windows)]
mod second_renderer;
mod services;
mod sound;
mod system;
mod viewer;

use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

pub use destination::ChosenPath;
use eframe::egui::epaint::text::{FallbackRequest, FontProvider};
use eframe::egui::{Context, Ui, Vec2, ViewportBuilder, vec2};
use eframe::{NativeOptions, Renderer};
use egui_system_font_provider::SystemFontProvider;
use failure::Failure;
use services::Desktop;

use super::files::Folder;
use super::start::{open_session, read_flags, words};
use super::threads::threads;
use crate::cli::{Flags, Program};
use crate::gui::{self, SMALLEST_WINDOW};
use crate::text::say;

/// Also the name of the menu entry and of its icon, which desktops match with the window.
const APP_ID: &str = "xo-nim";
/// The same in every language, which spares reading the messages twice at launch.
const TITLE: &str = "X-O & Nim";
const LARGEST_WINDOW: Vec2 = vec2(7680.0, 4320.0);
const ICON: &[u8] = include_bytes!("../../../../assets/icon/128.png");

static HAS_PAINTED: AtomicBool = AtomicBool::new(false);

pub fn run_window() -> ExitCode {
    let flags = match read_flags(Program::Window) {
        Ok(flags) => flags,
        Err(exit) => {
            return native::print(&exit).unwrap_or_else(|| {
                native::message_box(APP_ID, &exit.text);
                exit.code.into()
            });
        }
    };
    let folder = Folder::new(flags.data_dir.as_deref());
    #[cfg(windows)]
    if second_renderer::is_watcher() {
        return second_renderer::run_and_watch()
            .unwrap_or_else(|detail| report(&flags, &Failure::logged(&folder, detail), false));
    }
    let Err(failure) = failure::catch_and_log(&folder, || run(&flags, &folder)) else {
        return ExitCode::SUCCESS;
    };
    let started = HAS_PAINTED.load(Ordering::Relaxed);
    #[cfg(windows)]
    if !started && second_renderer::hand_over() {
        return ExitCode::SUCCESS;
    }
    report(&flags, &failure, started)
}

fn report(flags: &Flags, failure: &Failure, started: bool) -> ExitCode {
    let words = words(flags);
    let exit = crate::cli::Exit::failure(&words, failure.explain(&words, started));
    native::print(&exit);
    native::message_box(&say!(words, "app-title"), &exit.text);
    exit.code.into()
}

fn renderer() -> Renderer {
    #[cfg(windows)]
    if second_renderer::is_chosen() {
        return Renderer::Wgpu;
    }
    Renderer::Glow
}

fn viewport(saved_size: Vec2) -> ViewportBuilder {
    let viewport = ViewportBuilder::default()
        .with_app_id(APP_ID)
        .with_inner_size(saved_size.clamp(SMALLEST_WINDOW, LARGEST_WINDOW))
        .with_min_inner_size(SMALLEST_WINDOW);
    match eframe::icon_data::from_png_bytes(ICON) {
        Ok(icon) => viewport.with_icon(icon),
        Err(_) => viewport,
    }
}

/// Tells a failure to start from a later one: a second frame means that the first was painted.
fn note_frame(ui: &mut Ui) {
    HAS_PAINTED.store(ui.cumulative_frame_nr() > 0, Ordering::Relaxed);
}

fn run(flags: &Flags, folder: &Folder) -> Result<(), String> {
    let renderer = renderer();
    let ctx = Context::default();
    ctx.options_mut(|options| options.fallback_theme = eframe::egui::Theme::Light);
    system::watch_wishes(&ctx);
    add_system_fonts(&ctx);
    ctx.on_end_pass("the first frame", Arc::new(note_frame));
    let waker = ctx.clone();
    let runner = threads(move || waker.request_repaint());
    let session = open_session(folder, flags.start, &runner);
    let (width, height) = session.settings.window;
    let size = vec2(width.into(), height.into());
    let viewport = viewport(size);
    let options = NativeOptions { viewport, renderer, dithering: false, ..Default::default() };
    let create = Box::new(|creation: &eframe::CreationContext<'_>| {
        fit::to_screen(creation, size);
        #[cfg(target_os = "macos")]
        menu_bar::make_quit_close_the_window(creation);
        #[cfg(target_os = "linux")]
        system::input_method::install(creation);
        let platform = Box::new(Desktop::new(creation, runner));
        let app = gui::app(&creation.egui_ctx, session, flags, platform);
        Ok(Box::new(app) as Box<dyn eframe::App>)
    });
    eframe::run_native_ext(TITLE, options, Some(ctx), create).map_err(|error| error.to_string())
}

/// Listing the system's fonts costs time and memory, so it waits until names are about to show.
static SYSTEM_FONTS: LazyLock<SystemFontProvider> = LazyLock::new(SystemFontProvider::new);

pub fn add_system_fonts(ctx: &Context) {
    ctx.add_font_provider(Arc::new(|request: &FallbackRequest<'_>| SYSTEM_FONTS.font_for(request)));
    gui::before_names(|| {
        LazyLock::force(&SYSTEM_FONTS);
    });
}
