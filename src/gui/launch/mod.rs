//! Opens the window, or says why it cannot. `docs/troubleshooting.md` lists the cases.

mod failure;
mod native;
#[cfg(target_os = "linux")]
mod portal;

use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use eframe::egui::{Context, ViewportBuilder, vec2};
use eframe::{NativeOptions, Renderer};
use failure::Failure;

use super::theme::SMALLEST_WINDOW;
use crate::cli::{Flags, Program};
use crate::play::{Runner, Session};
use crate::text::say;

/// Also the name of the menu entry and of its icon, which desktops match with the window.
const APP_ID: &str = "xo-nim";
/// On Windows, `wgpu` selects the second renderer, and `none` only reports that both failed.
#[cfg(windows)]
const RENDERER: &str = "XO_NIM_RENDERER";

static DREW: AtomicBool = AtomicBool::new(false);

/// Tells a failure to start from a later one: a second frame means that the first was painted.
pub(super) fn note_frame(ctx: &Context) {
    DREW.store(ctx.cumulative_frame_nr() > 0, Ordering::Relaxed);
}

pub fn main() -> ExitCode {
    let has_console = native::attach_console();
    let flags = match Flags::parse(Program::Window, std::env::args_os().skip(1)) {
        Ok(flags) => flags,
        Err(exit) => {
            if !has_console {
                native::message_box(APP_ID, &exit.text);
            }
            return exit.print();
        }
    };
    let Err(failure) = failure::guard(&flags.folder(), || run(&flags)) else {
        return ExitCode::SUCCESS;
    };
    let started = DREW.load(Ordering::Relaxed);
    #[cfg(windows)]
    if !started && let Some(code) = start_again() {
        return code;
    }
    report(&flags, &failure, started)
}

fn report(flags: &Flags, failure: &Failure, started: bool) -> ExitCode {
    let words = flags.words();
    let exit = crate::cli::Exit { text: failure.explain(&words, started), code: 1 };
    let code = exit.print();
    native::message_box(&say!(words, "app-title"), &exit.text);
    code
}

/// Tries the second renderer, in a new process: after a failure in a graphics driver, this one
/// may be unable to open even a message box. If that process crashes, a third tells the user.
#[cfg(windows)]
fn start_again() -> Option<ExitCode> {
    let program = std::env::current_exe().ok().filter(|_| std::env::var_os(RENDERER).is_none())?;
    ["wgpu", "none"].into_iter().find_map(|renderer| {
        let mut again = std::process::Command::new(&program);
        let code = again
            .args(std::env::args_os().skip(1))
            .env(RENDERER, renderer)
            .status()
            .ok()?
            .code()?;
        matches!(code, 0 | 1).then_some(ExitCode::from(code as u8))
    })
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

fn run(flags: &Flags) -> Result<(), String> {
    let (renderer, ctx) = (renderer()?, Context::default());
    ctx.options_mut(|options| options.fallback_theme = eframe::egui::Theme::Light);
    #[cfg(target_os = "linux")]
    portal::follow(&ctx);
    let waker = ctx.clone();
    let session = Session::open(
        &flags.folder(),
        flags.start,
        &Runner::Threads(Arc::new(move || waker.request_repaint())),
    );
    let (width, height) = session.settings.window;
    let mut viewport = ViewportBuilder::default()
        .with_app_id(APP_ID)
        .with_inner_size(
            vec2(width.into(), height.into()).clamp(SMALLEST_WINDOW, vec2(7680.0, 4320.0)),
        )
        .with_min_inner_size(SMALLEST_WINDOW);
    if let Ok(icon) =
        eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/icon/128.png"))
    {
        viewport = viewport.with_icon(icon);
    }
    let options = NativeOptions { viewport, renderer, dithering: false, ..Default::default() };
    let create = Box::new(|creation: &eframe::CreationContext<'_>| {
        Ok(Box::new(super::app(&creation.egui_ctx, session, flags)) as Box<dyn eframe::App>)
    });
    eframe::run_native_ext(&say!(flags.words(), "app-title"), options, Some(ctx), create)
        .map_err(|error| error.to_string())
}
