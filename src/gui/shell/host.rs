//! Hosts one screen, with its dialogs and its menu: draws them, and carries out their requests.

use eframe::egui::{Context, Event, Id, Key, Rect, Ui, UiBuilder, ViewportCommand};

use super::help::HelpDialog;
use super::quit::QuitDialog;
use super::{
    Choice, Dialog, Frame, Request, Screen, Shell, Tab, Window, main_menu, notices, preferences,
    shortcuts, top_bar,
};
use crate::cli::Flags;
use crate::gui::kit::menu::{self, Anchor, Line};
use crate::gui::kit::theme::{BAR, HAIRLINE, SMALLEST_WINDOW};
use crate::gui::kit::{Cut, View, keys};
use crate::play::Session;
use crate::text::Words;

/// A hosted screen, whatever its type of command.
pub trait Panel {
    fn tab(&self) -> Tab;
    fn enter(&mut self, ctx: &Context, window: &mut Window);
    fn leave(&mut self, ctx: &Context, window: &mut Window);
    fn update(&mut self, ctx: &Context, window: &mut Window);
    fn draw_and_respond(&mut self, ui: &mut Ui, window: &mut Window);
    fn quit(&mut self, ctx: &Context, window: &mut Window);
}

pub fn panel<S: Screen>(flags: &Flags, session: &mut Session) -> Box<dyn Panel> {
    Box::new(Host { screen: S::new(flags, session), dialogs: Vec::new(), menu: None })
}

struct Host<S: Screen> {
    screen: S,
    /// The last is on top.
    dialogs: Vec<OpenDialog<S::Command>>,
    menu: Option<(Anchor, Menu<S::Command>)>,
}

struct OpenDialog<C> {
    dialog: Box<dyn Dialog<C>>,
    /// What had the focus before it opened.
    opener: Option<Id>,
}

enum Menu<C> {
    Main,
    Choices(Vec<Choice<C>>),
}

impl<S: Screen> Panel for Host<S> {
    fn tab(&self) -> Tab {
        Tab { name: S::NAME, title: S::title }
    }

    fn enter(&mut self, ctx: &Context, window: &mut Window) {
        self.focus_home(ctx, window);
        self.call_screen(ctx, window, S::enter);
    }

    fn leave(&mut self, ctx: &Context, window: &mut Window) {
        self.call_screen(ctx, window, S::leave);
    }

    fn update(&mut self, ctx: &Context, window: &mut Window) {
        if ctx.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.call_screen(ctx, window, S::window_returned);
        }
        if self.dialogs.is_empty() {
            self.call_screen(ctx, window, S::update);
        }
    }

    fn draw_and_respond(&mut self, ui: &mut Ui, window: &mut Window) {
        let ctx = &ui.ctx().clone();
        let view = View {
            words: &self.words(window),
            colors: preferences::colors(ctx.theme(), window),
            motion: preferences::has_motion(ctx, &window.session.settings),
            keyboard: window.keyboard,
        };
        let mut frame = Frame { view: &view, session: &window.session, requests: Vec::new() };
        self.read_shortcuts(ctx, &mut frame);
        self.draw(ui, window, &mut frame);
        self.read_escape(ui, &mut frame);

        let requests = frame.requests;
        if !requests.is_empty() {
            // Drawn again at once, so that a click shows in the very frame that received it.
            ctx.request_discard("a request changed the state");
            ctx.request_repaint();
        }
        for request in requests {
            self.carry_out(ctx, window, request);
        }
    }

    fn quit(&mut self, ctx: &Context, window: &mut Window) {
        self.carry_out(ctx, window, Request::Quit);
    }
}

impl<S: Screen> Host<S> {
    fn words(&self, window: &Window) -> Words {
        window.words.about(self.screen.pieces(&window.session))
    }

    fn is_covered(&self) -> bool {
        !self.dialogs.is_empty() || self.menu.is_some()
    }

    fn read_shortcuts(&self, ctx: &Context, frame: &mut Frame<S::Command>) {
        let mut bound = shortcuts::always(ctx);
        if !self.is_covered() {
            bound.push((shortcuts::HELP, Request::Help));
            for (keys, command) in self.screen.shortcuts(ctx) {
                bound.push((keys, Request::Command(command)));
            }
        }
        for (keys, request) in bound {
            if ctx.input_mut(|input| input.consume_shortcut(&keys)) {
                frame.request(request);
            }
        }
    }

    /// Read after drawing, so that a menu inside a dialog can take the key first.
    fn read_escape(&self, ui: &Ui, frame: &mut Frame<S::Command>) {
        if self.is_covered() && keys::pressed(ui, Key::Escape) {
            let close = if self.menu.is_some() { Request::CloseMenu } else { Request::CloseDialog };
            frame.request(close);
        }
    }

    /// What lies under a dialog or a menu is disabled, because a screen reader's click would
    /// otherwise pass through to it.
    fn draw(&mut self, ui: &mut Ui, window: &Window, frame: &mut Frame<S::Command>) {
        // In a window too small for any scale to fit, the screens keep their size and are cut.
        let content = ui.content_rect();
        let whole = Rect::from_min_size(content.min, content.size().max(SMALLEST_WINDOW));
        if window.cleared_to.get() != Some(frame.view.colors.page) {
            ui.painter().rect_filled(content, 0.0, frame.view.colors.page);
        }
        window.celebrations.paint(ui, frame.view, content);
        let mut layer = |name: &str, covered: bool| {
            let builder = UiBuilder::new().id_salt(name).max_rect(whole);
            ui.new_child(if covered { builder.disabled() } else { builder })
        };

        let page = &mut layer("page", self.is_covered());
        let mut rect = whole;
        let bar = rect.cut_top(BAR);
        self.screen.show_bar(page, top_bar::sides(page, bar, window), frame);
        top_bar::show(page, bar, window, frame);
        let below_bar = rect.top();
        // Several notices move up over the bar, which is out of use, to leave a dialog its room.
        let is_crowded = !self.dialogs.is_empty() && frame.session.notices().len() > 1;
        if is_crowded {
            rect.set_top(whole.top() + HAIRLINE);
        }
        notices::show(page, &mut rect, frame);
        self.screen.show(page, rect, frame);

        if let Some(top) = self.dialogs.last_mut() {
            let ui = &mut layer("dialog", false);
            ui.painter().rect_filled(whole, 0.0, frame.view.colors.veil);
            if rect.top() > below_bar {
                // A dialog keeps below the cursor where it can, which leaves the notices in sight.
                ui.add_space(rect.top() - whole.top());
            }
            top.dialog.show(ui, frame);
        }
        if let Some((anchor, menu)) = &self.menu {
            let ui = &mut layer("menu", false);
            let lines = match menu {
                Menu::Main => {
                    let own = self.screen.menu(frame.view.words, frame.session);
                    main_menu::lines(ui, frame.view.words, &frame.session.settings, own)
                }
                Menu::Choices(choices) => choices.iter().map(choice_line).collect(),
            };
            let outcome = menu::show(ui, frame.view, *anchor, lines);
            if outcome.closes {
                frame.request(Request::CloseMenu);
            }
            frame.requests.extend(outcome.chosen);
        }
    }

    fn carry_out(&mut self, ctx: &Context, window: &mut Window, request: Request<S::Command>) {
        match request {
            Request::Command(command) => {
                // A panel that a flag opened is remembered only once it is used.
                window.session.settings.panel = S::NAME.to_owned();
                self.call_screen(ctx, window, |screen, shell| screen.apply(command, shell));
            }
            Request::OpenDialog(dialog) => self.open_dialog(ctx, window, dialog),
            Request::CloseDialog => {
                if let Some(closed) = self.dialogs.pop() {
                    self.give_focus_back(ctx, window, closed.opener);
                }
            }
            Request::CloseAllDialogs => {
                self.dialogs.clear();
                self.focus_home(ctx, window);
            }
            Request::OpenMainMenu(anchor) => self.open_menu(ctx, anchor, Menu::Main),
            Request::OpenChoices(anchor, choices) => {
                self.open_menu(ctx, anchor, Menu::Choices(choices));
            }
            Request::CloseMenu => {
                if let Some((anchor, _)) = self.menu.take() {
                    self.give_focus_back(ctx, window, Some(anchor.button));
                }
            }
            Request::Focus(id) => focus(ctx, id),
            Request::FocusHome => self.focus_home(ctx, window),
            Request::Announce(text) => window.announcer.say(text),
            Request::Play(sound) => window.play(sound),
            Request::Celebrate(kind) => window.celebrations.begin(kind, ctx.time()),
            Request::Help => {
                let help = self.screen.help(&self.words(window), &window.session);
                self.open_dialog(ctx, window, Box::new(HelpDialog::new(help)));
            }
            Request::ShowPanel(next) if next == window.current => self.focus_home(ctx, window),
            Request::ShowPanel(next) => window.show_panel(next),
            Request::ShowPreviousPanel => window.show_panel(window.previous),
            Request::Dismiss(notice) => window.session.dismiss(&notice),
            Request::Set(preference) => preferences::set(ctx, window, preference),
            Request::Quit => match window.session.unsafe_result() {
                Some(_) if self.is_asking_to_quit() => {}
                Some(status) => self.open_dialog(ctx, window, Box::new(QuitDialog::new(status))),
                None => self.carry_out(ctx, window, Request::QuitNow),
            },
            Request::QuitNow => {
                window.quitting = true;
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    /// Lets the screen change the session, then carries out what it asked for meanwhile.
    fn call_screen(
        &mut self,
        ctx: &Context,
        window: &mut Window,
        call: impl FnOnce(&mut S, &mut Shell<S::Command>),
    ) {
        let words = &self.words(window);
        let mut shell = Shell { ctx, words, session: &mut window.session, requests: Vec::new() };
        call(&mut self.screen, &mut shell);
        for request in shell.requests {
            self.carry_out(ctx, window, request);
        }
    }

    fn open_dialog(
        &mut self,
        ctx: &Context,
        window: &mut Window,
        dialog: Box<dyn Dialog<S::Command>>,
    ) {
        self.carry_out(ctx, window, Request::CloseMenu);
        if let Some(text) = dialog.announcement(&self.words(window)) {
            window.announcer.say(text);
        }
        let opener = ctx.memory(|memory| memory.focused());
        focus(ctx, dialog.first_focus());
        self.dialogs.push(OpenDialog { dialog, opener });
    }

    fn open_menu(&mut self, ctx: &Context, anchor: Anchor, menu: Menu<S::Command>) {
        if self.dialogs.is_empty() {
            self.menu = Some((anchor, menu));
            focus(ctx, menu::first_id());
        }
    }

    fn is_asking_to_quit(&self) -> bool {
        self.top_focus() == Some(QuitDialog::stay_id())
    }

    /// The first control of the top dialog.
    fn top_focus(&self) -> Option<Id> {
        self.dialogs.last().map(|top| top.dialog.first_focus())
    }

    /// A keyboard user goes back to where they were. Anyone else gets the control that is most
    /// useful, which is often a text field.
    fn give_focus_back(&self, ctx: &Context, window: &Window, opener: Option<Id>) {
        match opener.filter(|_| window.keyboard).or(self.top_focus()) {
            Some(id) => focus(ctx, id),
            None => self.focus_home(ctx, window),
        }
    }

    fn focus_home(&self, ctx: &Context, window: &Window) {
        match self.screen.home(window.keyboard) {
            Some(id) => focus(ctx, id),
            None if window.keyboard => focus(ctx, top_bar::tab_id(S::NAME)),
            None => ctx.memory_mut(|memory| memory.stop_text_input()),
        }
    }
}

fn choice_line<C: Clone>(choice: &Choice<C>) -> Line<Request<C>> {
    let (label, chosen) = (choice.label.clone(), choice.chosen);
    let value = Request::Command(choice.command.clone());
    match choice.about.clone() {
        Some(about) => Line::Pictured { label, about, chosen, value },
        None => Line::choice(&label, chosen, value),
    }
}

fn focus(ctx: &Context, id: Id) {
    ctx.memory_mut(|memory| memory.request_focus(id));
}
