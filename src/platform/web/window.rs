//! Starts the game on the page's canvas, and carries each frame's input and output.

use std::cell::RefCell;
use std::process::ExitCode;
use std::rc::Rc;
use std::time::Duration;

use eframe::egui::{Context, FullOutput, RawInput, Theme, Ui, ViewportCommand, Visuals};
use eframe::{CreationContext, WebOptions, WebRunner};
use wasm_bindgen::prelude::{Closure, JsValue};
use web_sys::UrlSearchParams;

use super::input::Input;
use super::mirror::Tree;
use super::services::Browser;
use super::tab::{BrowserTab, Return};
use super::{page, storage, turns};
use crate::cli::Flags;
use crate::gui::{self, App};
use crate::play::Session;
use crate::print::inter;

struct PageApp {
    app: App,
    tab: BrowserTab,
    input: Rc<RefCell<Input>>,
    /// The accessibility tree, as the page has it.
    shown: String,
}

/// Returns at once, and the browser calls the game from then on.
pub fn run_window() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| {
        page::log_error(&panic.to_string());
        page::fail("stopped");
    }));
    wasm_bindgen_futures::spawn_local(async {
        if let Err(error) = start().await {
            page::log_error(&format!("{error:?}"));
            page::fail("no-graphics");
        }
    });
    ExitCode::SUCCESS
}

async fn start() -> Result<(), JsValue> {
    let window = web_sys::window().ok_or("no window")?;
    let canvas = page::canvas().ok_or("no canvas")?;
    let (flags, wrong_values) = Flags::from_address(parameters()?);
    let input = Rc::<RefCell<Input>>::default();

    // The toolkit makes its context only once it starts, and the storage must be read before that.
    let waker = turns::Waker::default();
    let (stored, shared) = storage::open(&waker, flags.start.resumes_games()).await;
    let (app_input, app_waker) = (input.clone(), waker.clone());
    let create = move |creation: &CreationContext<'_>| {
        let ctx = &creation.egui_ctx;
        app_waker.attach(ctx);
        ctx.options_mut(|options| {
            options.fallback_theme = Theme::Light;
            // No long touch is a right click: on a field, the browser has its own menu.
            options.input_options.max_click_duration = f64::INFINITY;
        });
        let mut session =
            Session::open(stored, flags.start, &turns::runner(&app_waker), page::random_number);
        let (tab, platform) = (BrowserTab::new(), Box::new(Browser::new(ctx.clone(), window)));
        let app = match tab.earlier_visit() {
            Some(Return::SamePlace(bookmark)) => {
                gui::reopened_app(ctx, session, &flags, platform, bookmark)
            }
            earlier => {
                if let Some(Return::OtherLink(bookmark)) = earlier {
                    bookmark.seat_player(&mut session);
                }
                let mut app = gui::app(ctx, session, &flags, platform);
                app.tell_of(ctx, &wrong_values);
                app
            }
        };
        Ok(Box::new(PageApp { app, tab, input: app_input, shown: String::new() })
            as Box<dyn eframe::App>)
    };
    let runner = WebRunner::new();
    let options = WebOptions { dithering: false, ..Default::default() };
    runner.start(canvas, options, Box::new(create)).await?;

    let ctx = waker.context().ok_or("the game has not started")?;
    let (input_ctx, queue_ctx) = (ctx.clone(), ctx.clone());
    let receive = move |message: String| input.borrow_mut().receive(&input_ctx, &message);
    let is_behind = move || App::is_behind(&queue_ctx);
    let leave = move || {
        let is_unsaved = runner.app_mut::<PageApp>().is_some_and(|mut it| it.leave(&ctx));
        is_unsaved || shared.is_busy()
    };
    page::connect(
        &Closure::<dyn Fn(String)>::new(receive).into_js_value(),
        &Closure::<dyn Fn() -> bool>::new(is_behind).into_js_value(),
        &Closure::<dyn Fn() -> bool>::new(leave).into_js_value(),
    );
    Ok(())
}

/// The name and the value of each parameter.
fn parameters() -> Result<Vec<(String, String)>, JsValue> {
    let all = UrlSearchParams::new_with_str(&page::parameters())?;
    let texts =
        |texts: js_sys::Iterator| texts.into_iter().flatten().filter_map(|it| it.as_string());
    Ok(texts(all.keys()).zip(texts(all.values())).collect())
}

impl PageApp {
    /// Says whether ending now could lose something.
    fn leave(&mut self, ctx: &Context) -> bool {
        self.tab.keep(&self.app.bookmark());
        self.app.prepare_to_leave(ctx)
    }
}

/// The first frame is only painted. The mirror starts with the next, so this runs once.
fn show_first_frame(ctx: &Context) {
    page::reveal();
    ctx.enable_accesskit();
    ctx.request_repaint();
    // Only the mirror's inputs need it.
    page::later(Duration::ZERO, || page::add_font(inter::REGULAR.to_vec()));
}

impl eframe::App for PageApp {
    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        self.app.clear_color(visuals)
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.input.borrow_mut().replace_events_of(input);
        self.app.raw_input_hook(ctx, input);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.app.frame(ui);
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        for command in output.viewport_output.values_mut().flat_map(|it| it.commands.drain(..)) {
            if let ViewportCommand::Fullscreen(_) = command {
                page::toggle_full_screen();
            }
        }
        let output = &mut output.platform_output;
        // The page's own inputs take what is typed.
        output.ime = None;
        let Some(update) = output.accesskit_update.take() else { return show_first_frame(ctx) };
        let mut tree = Tree::new(&update, page::scale(ctx), output.cursor_icon);
        tree.has_caught_up = !ctx.has_requested_repaint();
        tree.language = self.app.language().code();
        tree.steps_back = self.app.steps_back(ctx);
        tree.magnification = self.app.magnification(ctx);
        if let Ok(tree) = serde_json::to_string(&tree)
            && tree != self.shown
        {
            page::show(&tree);
            self.shown = tree;
            self.tab.keep(&self.app.bookmark());
        }
    }
}
