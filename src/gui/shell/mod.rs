//! The window around the pages: tabs, dialogs, menus, focus and announcements. It knows no game.
//! [`page`] has what a page provides, and [`App::frame`] the course of one frame.

mod announcer;
mod celebration;
mod choice;
pub mod dialogs;
mod draw;
mod files;
mod hand_over;
mod help;
mod host;
mod input;
mod main_menu;
pub mod menu;
mod notices;
mod page;
mod preferences;
mod quit;
mod saving;
mod scale;
pub mod shortcuts;
mod top_bar;

use std::cell::Cell;

use announcer::Announcer;
pub use celebration::Celebration;
use celebration::Celebrations;
pub use choice::{Choice, Picture};
pub use dialogs::{Answer, Question};
use eframe::egui::{self, Color32, Context, Event, ThemePreference, Ui, ViewportCommand};
pub use files::FileOpened;
use files::Files;
use hand_over::HandOvers;
use host::Host;
pub use page::{Frame, Moment, Outline, Page, Request, Shell};
use preferences::Preference;
pub use saving::FileToSave;

use super::kit::{AnyAction, fonts};
use super::platform::Platform;
use super::sound::Sound;
use crate::cli::{Flags, WrongValue};
use crate::play::{Bookmark, Notice, Session};
use crate::text::{Language, Words, say};

/// Ample for the glyphs of a 4K window.
const WIDEST_TEXTURE: usize = 4096;

pub struct App {
    window: Window,
    host: Host,
}

/// What all the pages share.
struct Window {
    session: Session,
    words: Words,
    tabs: Vec<Tab>,
    /// Places in `tabs`: the one in view, and the one before it.
    current: usize,
    previous: usize,
    /// Whether the keyboard was used last, so that its focus should show.
    keyboard: bool,
    /// The theme in force, and whether in high contrast. `None` until the first is applied.
    theme: Option<(ThemePreference, bool)>,
    /// The colour that the renderer clears each frame to, once it has asked for one.
    cleared_to: Cell<Option<Color32>>,
    announcer: Announcer,
    announced_notices: Vec<Notice>,
    platform: Box<dyn Platform>,
    files: Files,
    hand_overs: HandOvers,
    /// Until it is dismissed, a banner says where the browser will not keep the data.
    warns_of_storage: bool,
    celebrations: Celebrations,
    /// The window is closing, and anything that had to be asked first was asked.
    quitting: bool,
}

pub struct Tab {
    /// The tab's name in the settings, and in `--game` if `cli` lists it.
    pub name: &'static str,
    pub title: fn(&Words) -> String,
    /// The tab is opened from the ••• menu, and is never where a launch or `Back` leads.
    pub is_in_menu: bool,
    pub make: fn(&Flags, &mut Session) -> Box<dyn Page>,
}

impl App {
    pub(super) fn new(
        ctx: &Context,
        mut session: Session,
        flags: &Flags,
        platform: Box<dyn Platform>,
        tabs: Vec<Tab>,
        bookmark: Option<Bookmark>,
    ) -> Self {
        fonts::install(ctx);
        ctx.add_plugin(input::InputQueue::default());
        ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            options.quit_shortcuts.clear();
            // A stray click must not leave the keyboard with nowhere to go.
            options.input_options.surrender_focus_on = egui::SurrenderFocusOn::Never;
        });
        if session.settings.maximized {
            // A command, since X11 ignores the wish of a window that is still hidden.
            ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
        let saved_language = session.settings.language.as_deref();
        let language = flags
            .language
            .unwrap_or_else(|| Language::preferred(saved_language, &platform.locales()));

        let mut host = Host::new(tabs.iter().map(|tab| (tab.make)(flags, &mut session)).collect());
        let wanted = flags.panel().unwrap_or(&session.settings.panel);
        let usual = tabs.iter().position(|tab| tab.name == wanted && !tab.is_in_menu).unwrap_or(0);
        let mut current = usual;
        if let Some(bookmark) = &bookmark {
            session.take_up(&bookmark.games);
            current = tabs.iter().position(|tab| tab.name == bookmark.tab).unwrap_or(usual);
        }
        let mut window = Window {
            session,
            words: Words::new(language),
            tabs,
            current,
            previous: if current == usual { 0 } else { usual },
            keyboard: false,
            theme: None,
            cleared_to: Cell::new(None),
            announcer: Announcer::default(),
            announced_notices: Vec::new(),
            platform,
            files: Files::default(),
            hand_overs: HandOvers::default(),
            warns_of_storage: true,
            celebrations: Celebrations::default(),
            quitting: false,
        };
        preferences::apply_theme(ctx, &mut window);
        host.enter(ctx, &mut window, 0);
        if let Some(bookmark) = bookmark {
            host.dispatch(ctx, &mut window, AnyAction::news(bookmark));
        }
        Self { window, host }
    }

    /// Where the user is, for [`reopened_app`](super::reopened_app).
    pub fn bookmark(&mut self) -> Bookmark {
        self.host.bookmark(&self.window)
    }

    /// The type of an action that no page took. A control that sends one does nothing, so every
    /// test of the window checks this after each frame.
    pub fn unhandled_action(&self) -> Option<&'static str> {
        self.host.unhandled
    }

    /// How many times Escape closes something or goes up a page.
    pub fn steps_back(&mut self, ctx: &Context) -> usize {
        self.host.steps_back(ctx, &self.window)
    }

    /// Whether the user has done more than the frames so far have taken in.
    pub fn is_behind(ctx: &Context) -> bool {
        ctx.with_plugin(|queue: &mut input::InputQueue| queue.has_more()).unwrap_or(false)
    }

    /// How much larger than the window a browser has to show the game, for the user's zoom.
    pub fn magnification(&self, ctx: &Context) -> f32 {
        scale::magnification(ctx, self.window.session.settings.zoom)
    }

    /// The last that the page in view asked for, even if it is over or motion is off.
    pub fn latest_celebration(&self) -> Option<Celebration> {
        self.window.celebrations.latest()
    }

    pub fn session(&self) -> &Session {
        &self.window.session
    }

    pub fn language(&self) -> Language {
        self.window.words.language()
    }

    /// Names what the game has opened without.
    pub fn tell_of(&mut self, ctx: &Context, wrong_values: &[WrongValue]) {
        let words = &self.window.words;
        let lines: Vec<String> = wrong_values.iter().map(|it| it.explain(words)).collect();
        if !lines.is_empty() {
            let message =
                dialogs::Message { title: say!(words, "address-wrong"), text: lines.join("\n") };
            self.host.open_dialog(ctx, &mut self.window, Box::new(message));
        }
    }

    /// Saves what the pages hold, for a window that may end unasked. Says whether ending now could
    /// lose something.
    pub fn prepare_to_leave(&mut self, ctx: &Context) -> bool {
        self.host.prepare_to_quit(ctx, &mut self.window).is_some()
    }

    pub fn frame(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        let window = &mut self.window;
        preferences::fit_to_window(ctx, &mut window.session.settings);
        preferences::apply_theme(ctx, window);
        window.note_input_device(ctx);
        window.session.poll();

        self.host.tick(ctx, window);
        window.announce_new_notices();
        self.host.draw_and_respond(ui, window);
        window.session.save();
        window.announcer.show(ui);
    }

    /// The system's ways of closing the window do as `Quit` does, from a minimised window too.
    pub fn handle_close_request(&mut self, ctx: &Context) {
        let window = &mut self.window;
        if window.quitting || !ctx.input(|input| input.viewport().close_requested()) {
            return;
        }
        if self.host.prepare_to_quit(ctx, window).is_some() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            ctx.send_viewport_cmd(ViewportCommand::Focus);
            self.host.carry_out(ctx, window, Request::Quit);
        }
    }
}

impl Window {
    fn play(&self, sound: Sound) {
        if !self.session.settings.muted {
            self.platform.play(sound);
        }
    }

    fn note_input_device(&mut self, ctx: &Context) {
        ctx.input(|input| {
            for event in &input.events {
                match event {
                    Event::Key { pressed: true, .. } | Event::AccessKitActionRequest(_) => {
                        self.keyboard = true;
                    }
                    Event::PointerButton { .. } => self.keyboard = false,
                    _ => {}
                }
            }
        });
    }

    fn remember_tab(&mut self) {
        let tab = &self.tabs[self.current];
        if !tab.is_in_menu {
            self.session.settings.panel = tab.name.to_owned();
        }
    }

    fn show_tab(&mut self, next: usize) {
        if !self.tabs[self.current].is_in_menu {
            self.previous = self.current;
        }
        self.current = next;
        self.celebrations = Celebrations::default();
        self.remember_tab();
        // The news of an edit belongs to the tab where it was made.
        for notice in self.session.notices() {
            if notice.tells_of_success() {
                self.session.dismiss(&notice);
            }
        }
    }

    fn announce_new_notices(&mut self) {
        let notices = self.session.notices();
        for notice in notices.iter().filter(|notice| !self.announced_notices.contains(notice)) {
            self.announcer.say(self.words.notice(notice));
        }
        self.announced_notices = notices;
    }
}

impl eframe::App for App {
    /// Without a graphics card, clearing is much quicker than painting the whole page.
    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        let page =
            preferences::colors(egui::Theme::from_dark_mode(visuals.dark_mode), &self.window).page;
        self.window.cleared_to.set(Some(page));
        page.to_normalized_gamma_f32()
    }

    /// The glyphs' texture is as wide as the graphics driver allows, up to 16,384 pixels, and
    /// doubles in height as it fills. A narrower one wastes megabytes less.
    fn raw_input_hook(&mut self, _: &Context, input: &mut egui::RawInput) {
        input.max_texture_side = input.max_texture_side.map(|side| side.min(WIDEST_TEXTURE));
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.handle_close_request(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frame(ui);
        let window = &mut self.window;
        window.announcer.show_on_desktop(ui, &window.words, window.platform.as_ref());
    }
}
