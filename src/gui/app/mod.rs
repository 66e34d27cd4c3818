//! The window's state, and one frame: let the games move on, draw, then do what was asked.

mod apply;
mod events;

use std::cell::RefCell;

use eframe::egui::{self, Context, Event, Id, Rect, ThemePreference, Ui, UiBuilder};

use super::announcer::Announcer;
use super::command::{Command, Menu, Open};
use super::dialogs::Dialog;
use super::theme::{self, BAR, Palette};
use super::view::{Feedback, View};
use super::widgets::Cut;
use super::{fonts, keys, menus, nim, scale, scores, top_bar, xo};
use crate::cli::Flags;
use crate::play::{Notice, Saving, Session};
use crate::rules::xo::Board;
use crate::store::{Panel, Theme};
use crate::text::{Language, Words};

pub struct App {
    session: Session,
    words: std::rc::Rc<Words>,
    xo: Feedback<Board>,
    nim: nim::Screen,
    scores: scores::Screen,
    list_moves: bool,
    /// Where leaving the name dialog goes when there is no game of Nim yet.
    previous_panel: Panel,
    dialog: Option<Dialog>,
    /// What had the focus before the dialog.
    dialog_opener: Option<Id>,
    /// The open menu, with its button.
    menu: Option<(Menu, Id, Rect)>,
    keyboard: bool,
    /// The window is closing, and anything that had to be asked first was asked.
    quitting: bool,
    announcer: Announcer,
    /// What screen readers were last told about files.
    told: (Vec<Notice>, Option<Saving>),
}

impl App {
    pub fn new(ctx: &Context, mut session: Session, flags: &Flags) -> Self {
        fonts::install(ctx);
        theme::install(ctx);
        ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            options.quit_shortcuts.clear();
            // A stray click must not leave the keyboard with nowhere to go.
            options.input_options.surrender_focus_on = egui::SurrenderFocusOn::Never;
        });
        set_theme(ctx, session.settings.theme);
        if session.settings.maximized {
            // A command, since X11 ignores the wish of a window that is still hidden.
            ctx.send_viewport_cmd(egui::ViewportCommand::Maximized(true));
        }
        let language = flags
            .language
            .unwrap_or_else(|| Language::preferred(session.settings.language.as_deref()));
        let asked = flags.game.or(flags.start.heaps.map(|_| Panel::Nim));
        let panel = asked.unwrap_or(session.settings.panel);
        session.settings.panel = Panel::Xo;
        if flags.computer.is_some() {
            // X-O's game and tally are spared when the flag is plainly meant for Nim.
            if panel == Panel::Xo || (asked.is_none() && !session.xo.sitting.game().in_progress()) {
                session.xo.seat(flags.computer);
            }
            session.nim.prefer(flags.computer);
        }
        let mut app = Self {
            session,
            words: Words::new(language).into(),
            xo: Feedback::default(),
            nim: nim::Screen::default(),
            scores: scores::Screen::default(),
            list_moves: false,
            previous_panel: Panel::Xo,
            dialog: None,
            dialog_opener: None,
            menu: None,
            keyboard: false,
            quitting: false,
            announcer: Announcer::default(),
            told: Default::default(),
        };
        app.apply(ctx, Command::Show(panel));
        if let Some(computer) = flags.computer
            && panel == Panel::Nim
            && app.session.nim.seating().players.computer != Some(computer)
        {
            // A stored game has other seats: the dialog offers the change, and asks before it.
            app.apply(ctx, Command::Open(Open::Players));
            app.apply(ctx, Command::Seat(computer.seat, Some(computer.level)));
        }
        app
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn frame(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        self.follow_window(ctx);
        let words = self.words.clone();
        self.advance(ctx, &self.view(ctx, &words));

        let view = self.view(ctx, &words);
        let panel = self.session.settings.panel;
        let covered = self.dialog.is_some() || self.menu.is_some();
        let typing =
            ctx.memory(|memory| memory.has_focus(nim::field_id())) && !self.nim.typed.is_empty();
        let mut commands = keys::commands(ctx, (!covered).then_some(panel), typing);
        self.draw(ui, &view);
        commands.append(&mut view.commands.take());

        if !commands.is_empty() {
            commands.into_iter().for_each(|command| self.apply(ctx, command));
            // A result is recorded before anything else can happen to its game.
            self.session.keep();
            // Drawn again at once, so that a click shows in the very frame that received it.
            ctx.request_discard("a command changed the state");
            ctx.request_repaint();
        }
        self.announcer.show(ui);
    }

    fn view<'a>(&self, ctx: &Context, words: &'a Words) -> View<'a> {
        let (colors, motion) = (Palette::of(ctx.theme()), self.session.settings.motion);
        View { words, colors, motion, keyboard: self.keyboard, commands: RefCell::default() }
    }

    fn draw(&mut self, ui: &mut Ui, view: &View) {
        // Where a window is too small for any scale to fit, the screens keep their size and are cut.
        let content = ui.content_rect();
        let window = Rect::from_min_size(content.min, content.size().max(theme::SMALLEST_WINDOW));
        let mut rect = window;
        ui.painter().rect_filled(content, 0.0, view.colors.page);
        let mut layer = |name: &str, covered: bool| {
            let builder = UiBuilder::new().id_salt(name).max_rect(window);
            ui.new_child(if covered { builder.disabled() } else { builder })
        };
        let page = &mut layer("page", self.dialog.is_some() || self.menu.is_some());
        top_bar::show(page, view, rect.cut_top(BAR), &self.session);
        let notices = self.session.notices();
        notices.iter().for_each(|notice| top_bar::notice(page, view, &mut rect, notice));
        match self.session.settings.panel {
            Panel::Xo => xo::show(page, view, rect, &self.session.xo, &self.xo, self.list_moves),
            Panel::Nim => self.nim.show(page, view, rect, &self.session, self.list_moves),
            Panel::Scores => self.scores.show(page, view, rect, &self.session),
        }
        if let Some(dialog) = &mut self.dialog {
            let ui = &mut layer("dialog", self.menu.is_some());
            if !notices.is_empty() {
                ui.add_space(rect.top() - window.top());
            }
            dialog.show(ui, view, &self.session);
        }
        if let Some((menu, _, anchor)) = self.menu {
            menus::show(
                &mut layer("menu", false),
                view,
                (menu, anchor),
                &self.session,
                self.list_moves,
            );
        }
    }

    /// Keeps up with the window's size and focus, and with the device in the user's hand.
    fn follow_window(&mut self, ctx: &Context) {
        let (size, settings) = (scale::window_size(ctx), &mut self.session.settings);
        let factor = scale::factor(size, settings.zoom);
        if factor != ctx.zoom_factor() {
            ctx.set_zoom_factor(factor);
            ctx.request_discard("the scale changed");
        }
        let mut regained = false;
        ctx.input(|input| {
            let viewport = input.viewport();
            if viewport.fullscreen != Some(true) && viewport.minimized != Some(true) {
                settings.maximized = viewport.maximized == Some(true);
                if !settings.maximized {
                    settings.window = (size.x as u16, size.y as u16);
                }
            }
            for event in &input.events {
                match event {
                    Event::Key { pressed: true, .. } | Event::AccessKitActionRequest(_) => {
                        self.keyboard = true
                    }
                    Event::PointerButton { .. } => self.keyboard = false,
                    Event::WindowFocused(true) => regained = true,
                    _ => {}
                }
            }
        });
        if regained && settings.panel != Panel::Xo {
            self.session.refresh_scores();
        }
    }
}

fn set_theme(ctx: &Context, theme: Theme) {
    ctx.set_theme(match theme {
        Theme::System => ThemePreference::System,
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    });
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.follow_close_request(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frame(ui);
        super::launch::note_frame(ui);
    }
}
