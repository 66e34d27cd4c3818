//! Hosts the pages, with the dialogs and the menu over them, and carries out what they ask for.

use eframe::egui::{Context, Event, Id, Ui, ViewportCommand};

use super::help::HelpDialog;
use super::page::Queued;
use super::quit::QuitDialog;
use super::{
    Choice, Moment, Outline, Page, Request, Shell, Window, dialogs, menu, preferences, top_bar,
};
use crate::gui::kit::{AnyAction, FieldRequest};
use crate::play::Bookmark;
use crate::store::SaveStatus;
use crate::text::say;

pub struct Host {
    /// One for each tab.
    pub pages: Vec<Box<dyn Page>>,
    /// The last is on top.
    pub dialogs: Vec<OpenDialog>,
    /// With the button that it hangs from.
    pub menu: Option<(Id, Menu)>,
    /// The type of the last action that no page took.
    pub unhandled: Option<&'static str>,
}

pub struct OpenDialog {
    pub page: Box<dyn Page>,
    /// What had the focus before it opened.
    opener: Option<Id>,
}

pub enum Menu {
    Main,
    Choices(Vec<Choice>),
}

/// The pages that a call is for.
#[derive(Clone, Copy)]
enum Reach {
    /// The tab's page, and those inside it.
    Tab,
    TopDialog,
    /// Every dialog from the top, then the tab's pages.
    All,
}

impl Host {
    pub fn new(pages: Vec<Box<dyn Page>>) -> Self {
        Self { pages, dialogs: Vec::new(), menu: None, unhandled: None }
    }

    /// The tab's pages from this depth inwards have come into view.
    pub fn enter(&mut self, ctx: &Context, window: &mut Window, depth: usize) {
        self.focus_home(ctx, window);
        self.call(ctx, window, Reach::Tab, |page, shell| {
            if shell.depth >= depth {
                page.handle_moment(Moment::Entered, shell);
            }
        });
    }

    pub fn tick(&mut self, ctx: &Context, window: &mut Window) {
        if ctx.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.tell(ctx, window, Reach::Tab, Moment::WindowReturned);
        }
        if self.dialogs.is_empty() {
            self.tell(ctx, window, Reach::Tab, Moment::Tick);
        }
    }

    pub fn draw_and_respond(&mut self, ui: &mut Ui, window: &mut Window) {
        let ctx = &ui.ctx().clone();
        let actions = self.draw(ui, window);
        let mut has_changed = !actions.is_empty();
        for action in actions {
            self.dispatch(ctx, window, action);
        }
        // After the user's own answer, which goes before any news of the same frame.
        has_changed |= self.tell(ctx, window, Reach::TopDialog, Moment::Tick);
        has_changed |= self.take_file_news(ctx, window);
        if has_changed {
            // Drawn again at once, so that a click shows in the very frame that received it.
            ctx.request_discard("an action changed the state");
            ctx.request_repaint();
        }
    }

    /// What the tab's pages say of themselves.
    pub fn outline(&mut self, ctx: &Context, window: &Window) -> Outline {
        let mut outline = Outline::new(ctx, window.words.clone(), window.keyboard);
        self.for_each_page(window, |page| {
            let outer_back = outline.back.take();
            page.describe(&mut outline, &window.session);
            outline.steps_back += usize::from(outline.back.is_some());
            outline.back = outline.back.take().or(outer_back);
        });
        outline
    }

    /// How many times Escape closes something or goes up a page.
    pub fn steps_back(&mut self, ctx: &Context, window: &Window) -> usize {
        self.outline(ctx, window).steps_back + self.dialogs.len() + usize::from(self.menu.is_some())
    }

    pub fn bookmark(&mut self, window: &Window) -> Bookmark {
        let mut bookmark = Bookmark::of(&window.session, window.tabs[window.current].name);
        self.for_each_page(window, |page| page.bookmark(&mut bookmark, &window.session));
        for dialog in &self.dialogs {
            dialog.page.bookmark(&mut bookmark, &window.session);
        }
        bookmark
    }

    /// The tab's page, then those inside it.
    fn for_each_page(&mut self, window: &Window, mut visit: impl FnMut(&dyn Page)) {
        let mut next: Option<&mut dyn Page> = Some(self.pages[window.current].as_mut());
        while let Some(page) = next {
            visit(page);
            next = page.inner();
        }
    }

    /// What the top dialog says of itself, or else the tab's pages.
    pub fn top_outline(&mut self, ctx: &Context, window: &Window) -> Outline {
        let under = self.outline(ctx, window);
        let Some(top) = self.dialogs.last() else { return under };
        let mut outline = Outline::new(ctx, under.words, window.keyboard);
        outline.home = Some(dialogs::leave_id());
        outline.back = Some(AnyAction::new(Request::CloseDialog));
        top.page.describe(&mut outline, &window.session);
        outline
    }

    pub fn dispatch(&mut self, ctx: &Context, window: &mut Window, action: AnyAction) {
        if let Some(request) = action.get() {
            self.carry_out(ctx, window, request);
        } else if let Some(request) = action.get() {
            match request {
                FieldRequest::Focus(field) => focus(ctx, field),
                FieldRequest::Menu(field) => {
                    let paste =
                        Choice::new(say!(window.words, "paste-text"), false, Request::Paste(field));
                    self.open_menu(ctx, field, Menu::Choices(vec![paste]));
                }
            }
        } else if let Some(menu::Chosen(action)) = action.get() {
            self.carry_out(ctx, window, Request::CloseMenu);
            self.dispatch(ctx, window, action);
        } else {
            // A tab that a flag opened is remembered only once it is used.
            window.remember_tab();
            self.call(ctx, window, Reach::All, |page, shell| page.apply(&action, shell));
            self.unhandled = action.unhandled().or(self.unhandled);
        }
    }

    pub fn carry_out(&mut self, ctx: &Context, window: &mut Window, request: Request) {
        match request {
            Request::CloseDialog => {
                if let Some(closed) = self.dialogs.pop() {
                    self.give_focus_back(ctx, window, closed.opener);
                }
            }
            Request::CloseAllDialogs => {
                self.dialogs.clear();
                self.focus_home(ctx, window);
            }
            Request::OpenMainMenu(opener) => self.open_menu(ctx, opener, Menu::Main),
            Request::OpenChoices(opener, choices) => {
                self.open_menu(ctx, opener, Menu::Choices(choices));
            }
            Request::CloseMenu => {
                if let Some((opener, _)) = self.menu.take() {
                    self.give_focus_back(ctx, window, Some(opener));
                }
            }
            Request::Focus(id) => focus(ctx, id),
            Request::FocusHome => self.focus_home(ctx, window),
            Request::Paste(field) => {
                focus(ctx, field);
                ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
            }
            Request::Copy(text) => {
                let reply = window.platform.copy(ctx, &text);
                window.hand_overs.await_copy(text, reply);
            }
            Request::Announce(text) => window.announcer.say(text),
            Request::Play(sound) => window.play(sound),
            Request::Celebrate(kind) => window.celebrations.begin(kind, ctx.time()),
            Request::Save(_) if window.files.is_choosing() => {}
            Request::Save(file) => {
                match window.platform.choose_destination(&file.title, &file.name) {
                    Some(answer) => window.files.await_destination(file, answer),
                    None => window.hand_overs.make(window.session.runner(), &window.words, file),
                }
            }
            Request::HandOver(file) => window.hand_overs.give(window.platform.as_ref(), file),
            Request::OpenOwnTab => {
                if let Err(text) = window.platform.open_own_tab() {
                    let title = say!(window.words, "own-tab-refused");
                    let why = say!(window.words, "own-tab-refused-why");
                    self.open_dialog(
                        ctx,
                        window,
                        Box::new(dialogs::TextToCopy { title, why, text }),
                    );
                }
            }
            Request::SaveTo(file, to) => {
                window.files.write(window.session.runner(), &window.words, file, to);
            }
            Request::OpenFile(wanted) => window.files.open(window.platform.as_ref(), &wanted),
            Request::ReadDropped(file, most_bytes) => {
                window.files.read_dropped(window.platform.as_ref(), file, most_bytes);
            }
            Request::Help => {
                let outline = self.outline(ctx, window);
                if let Some(help) = outline.help {
                    self.open_dialog(ctx, window, Box::new(HelpDialog::new(help(&outline.words))));
                }
            }
            Request::ShowTab(name) => {
                if let Some(next) = window.tabs.iter().position(|tab| tab.name == name) {
                    self.show_tab(ctx, window, next);
                }
            }
            Request::ShowPreviousTab => self.show_tab(ctx, window, window.previous),
            Request::Dismiss(notice) => window.session.dismiss(&notice),
            Request::DismissWarning => window.warns_of_storage = false,
            Request::Set(preference) => preferences::set(ctx, window, preference),
            Request::Quit if !window.platform.abilities().quit => {}
            Request::Quit => match self.prepare_to_quit(ctx, window) {
                Some(_) if self.top_outline(ctx, window).home == Some(QuitDialog::stay_id()) => {}
                Some(status) => self.open_dialog(ctx, window, Box::new(QuitDialog::new(status))),
                None => self.carry_out(ctx, window, Request::QuitNow),
            },
            Request::QuitNow => {
                window.quitting = true;
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    /// Lets the pages save what they hold. Says why closing now could lose something.
    pub fn prepare_to_quit(&mut self, ctx: &Context, window: &mut Window) -> Option<SaveStatus> {
        self.tell(ctx, window, Reach::Tab, Moment::Left);
        window.session.poll();
        window.session.unsaved_result()
    }

    fn tell(&mut self, ctx: &Context, window: &mut Window, reach: Reach, moment: Moment) -> bool {
        self.call(ctx, window, reach, |page, shell| page.handle_moment(moment, shell))
    }

    /// Lets pages change the session, then does what they asked for. Says whether they asked.
    fn call(
        &mut self,
        ctx: &Context,
        window: &mut Window,
        reach: Reach,
        mut call: impl FnMut(&mut dyn Page, &mut Shell),
    ) -> bool {
        let dialogs = match reach {
            Reach::Tab => 0,
            Reach::TopDialog if self.dialogs.is_empty() => return false,
            Reach::TopDialog => 1,
            Reach::All => self.dialogs.len(),
        };
        let words = &self.outline(ctx, window).words;
        let (session, platform) = (&mut window.session, window.platform.as_ref());
        let mut shell = Shell { ctx, words, session, platform, depth: 0, queue: Vec::new() };
        for dialog in self.dialogs.iter_mut().rev().take(dialogs) {
            call(dialog.page.as_mut(), &mut shell);
        }
        if !matches!(reach, Reach::TopDialog) {
            shell.visit(self.pages[window.current].as_mut(), 0, &mut call);
        }

        let queue = shell.queue;
        self.do_queued(ctx, window, queue)
    }

    /// Says whether there was any news of a file.
    fn take_file_news(&mut self, ctx: &Context, window: &mut Window) -> bool {
        let was_choosing = window.files.is_choosing();
        let mut news = window.files.take_news(&window.words);
        let is_in_a_frame = window.platform.abilities().is_in_a_frame();
        news.extend(window.hand_overs.take_news(&window.words, is_in_a_frame));
        self.do_queued(ctx, window, news) || was_choosing != window.files.is_choosing()
    }

    /// Says whether there was anything to do.
    fn do_queued(&mut self, ctx: &Context, window: &mut Window, queue: Vec<Queued>) -> bool {
        let has_asked = !queue.is_empty();
        for queued in queue {
            match queued {
                Queued::Action(action) => self.dispatch(ctx, window, action),
                Queued::Dialog(dialog) => self.open_dialog(ctx, window, dialog),
                Queued::Entrance(depth) => self.enter(ctx, window, depth),
            }
        }
        has_asked
    }

    fn show_tab(&mut self, ctx: &Context, window: &mut Window, next: usize) {
        if next == window.current {
            return self.focus_home(ctx, window);
        }
        self.tell(ctx, window, Reach::Tab, Moment::Left);
        window.show_tab(next);
        self.enter(ctx, window, 0);
    }

    pub fn open_dialog(&mut self, ctx: &Context, window: &mut Window, page: Box<dyn Page>) {
        self.carry_out(ctx, window, Request::CloseMenu);
        let opener = ctx.memory(|memory| memory.focused());
        self.dialogs.push(OpenDialog { page, opener });
        self.focus_home(ctx, window);
        self.tell(ctx, window, Reach::TopDialog, Moment::Entered);
    }

    fn open_menu(&mut self, ctx: &Context, opener: Id, menu: Menu) {
        self.menu = Some((opener, menu));
        focus(ctx, menu::first_id());
    }

    /// A keyboard user goes back to where they were. Anyone else gets the control that is most
    /// useful, which is often a text field.
    fn give_focus_back(&mut self, ctx: &Context, window: &Window, opener: Option<Id>) {
        match opener.filter(|_| window.keyboard) {
            Some(id) => focus(ctx, id),
            None => self.focus_home(ctx, window),
        }
    }

    fn focus_home(&mut self, ctx: &Context, window: &Window) {
        match self.top_outline(ctx, window).home {
            Some(id) => focus(ctx, id),
            None if window.keyboard => {
                let tab = &window.tabs[window.current];
                focus(
                    ctx,
                    if tab.is_in_menu { top_bar::back_id() } else { top_bar::tab_id(tab.name) },
                )
            }
            None => ctx.memory_mut(|memory| memory.stop_text_input()),
        }
    }
}

fn focus(ctx: &Context, id: Id) {
    ctx.memory_mut(|memory| memory.request_focus(id));
}
