//! Opens the window, or says why it cannot. `docs/troubleshooting.md` lists the cases.

mod desktop;
mod failure;
mod fit;
mod native;

use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use eframe::egui::{Context, Vec2, ViewportBuilder, vec2};
use eframe::{NativeOptions, Renderer};
use failure::Failure;

use super::theme::SMALLEST_WINDOW;
use crate::cli::{Flags, Program};
use crate::play::{Runner, Session};
use crate::text::say;

/// Also the name of the menu entry and of its icon, which desktops match with the window.
const APP_ID: &str = "xo-nim";
const LARGEST_WINDOW: Vec2 = vec2(7680.0, 4320.0);
const ICON: &[u8] = include_bytes!("../../../assets/icon/128.png");
/// On Windows, `wgpu` selects the second renderer, and `none` only reports that both failed.
#[cfg(windows)]
const RENDERER: &str = "XO_NIM_RENDERER";

static HAS_PAINTED: AtomicBool = AtomicBool::new(false);

/// Tells a failure to start from a later one: a second frame means that the first was painted.
pub(super) fn note_frame(ctx: &Context) {
    HAS_PAINTED.store(ctx.cumulative_frame_nr() > 0, Ordering::Relaxed);
}

pub fn main() -> ExitCode {
    let flags = match Flags::parse(Program::Window, std::env::args_os().skip(1)) {
        Ok(flags) => flags,
        Err(exit) => {
            if !native::print(&exit) {
                native::message_box(APP_ID, &exit.text);
            }
            return exit.code.into();
        }
    };
    let Err(failure) = failure::guard(&flags.folder(), || run(&flags)) else {
        return ExitCode::SUCCESS;
    };
    let started = HAS_PAINTED.load(Ordering::Relaxed);
    #[cfg(windows)]
    if !started && let Some(code) = start_again() {
        return code;
    }
    report(&flags, &failure, started)
}

fn report(flags: &Flags, failure: &Failure, started: bool) -> ExitCode {
    let words = flags.words();
    let exit = crate::cli::Exit { text: failure.explain(&words, started), code: 1 };
    native::print(&exit);
    native::message_box(&say!(words, "app-title"), &exit.text);
    exit.code.into()
}

/// Tries the second renderer, in a new process: after a failure in a graphics driver, this one
/// may be unable to open even a message box. If that process crashes, a third tells the user.
#[cfg(windows)]
fn start_again() -> Option<ExitCode> {
    if std::env::var_os(RENDERER).is_some() {
        return None;
    }
    let program = std::env::current_exe().ok()?;
    for renderer in ["wgpu", "none"] {
        let mut again = std::process::Command::new(&program);
        again.args(std::env::args_os().skip(1)).env(RENDERER, renderer);
        let Ok(status) = again.status() else { continue };
        // Any other code means that the process crashed.
        if let Some(code @ (0 | 1)) = status.code() {
            return Some(ExitCode::from(code as u8));
        }
    }
    None
}

fn renderer() -> Result<Renderer, String> {
    #[cfg(windows)]
    match std::env::var(RENDERER).as_deref() {
        Ok("wgpu") => return Ok(Renderer::Wgpu),
        Ok("none") => return Err("the wgpu renderer crashed".into()),
        _ => {}
    }
    Ok(Renderer::Glow)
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

fn run(flags: &Flags) -> Result<(), String> {
    let renderer = renderer()?;
    let ctx = Context::default();
    ctx.options_mut(|options| options.fallback_theme = eframe::egui::Theme::Light);
    desktop::follow(&ctx);
    let waker = ctx.clone();
    let runner = Runner::Threads(Arc::new(move || waker.request_repaint()));
    let session = Session::open(&flags.folder(), flags.start, &runner);
    let (width, height) = session.settings.window;
    let size = vec2(width.into(), height.into());
    let viewport = viewport(size);
    let options = NativeOptions { viewport, renderer, dithering: false, ..Default::default() };
    let create = Box::new(|creation: &eframe::CreationContext<'_>| {
        fit::to_screen(creation, size);
        Ok(Box::new(super::app(&creation.egui_ctx, session, flags)) as Box<dyn eframe::App>)
    });
    eframe::run_native_ext(&say!(flags.words(), "app-title"), options, Some(ctx), create)
        .map_err(|error| error.to_string())
}
