//! The one place where a command changes anything.

use eframe::egui::{Context, Id, ViewportCommand};

use super::{App, set_theme};
use crate::gui::command::{Command, Open, Zoom};
use crate::gui::dialogs::{CustomForm, Dialog, Help, PlayersForm, Question, RenameForm};
use crate::gui::{fonts, menus, nim, scale, top_bar, xo};
use crate::play::{Action, Notice};
use crate::rules::nim::{IllegalTake, Nim, Take};
use crate::rules::xo::{Board, Cell};
use crate::store::{Edit, Panel, Table, Tally};
use crate::strategy::Computer;
use crate::text::{Describe, Words, say};

impl App {
    pub(super) fn apply(&mut self, ctx: &Context, command: Command) {
        let Some(question) = self.question(&command) else { return self.carry_out(ctx, command) };
        self.announcer.say(question.wording(&self.words).join(" "));
        self.menu = None;
        self.open(ctx, Dialog::Confirm(question, command));
    }

    /// The system's ways of closing the window ask what `Quit` asks, from a minimised one too.
    pub(super) fn follow_close_request(&mut self, ctx: &Context) {
        if self.quitting || !ctx.input(|input| input.viewport().close_requested()) {
            return;
        }
        self.session.keep();
        if self.question(&Command::Quit).is_some() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            ctx.send_viewport_cmd(ViewportCommand::Focus);
            self.apply(ctx, Command::Quit);
        }
    }

    /// What must be asked before a command, if anything would be lost by it.
    fn question(&self, command: &Command) -> Option<Question> {
        let nim = &self.session.nim;
        match command {
            Command::Nim(action) => {
                nim.sitting.as_ref()?.would_spoil(*action).then_some(Question::Practice)
            }
            Command::EditScores(Edit::Remove(name)) => Some(Question::Remove(name.clone())),
            Command::EditScores(Edit::Archive) => Some(Question::Archive),
            Command::Quit => self.session.result_at_risk().then_some(Question::Quit),
            _ if self.session.settings.panel != Panel::Nim || !nim.in_progress() => None,
            Command::Start(seating) if seating.players != nim.seating().players => {
                Some(Question::Substitute(seating.players.clone()))
            }
            Command::Table(table)
                if *table == nim.table() && !matches!(table, Table::Custom(_)) =>
            {
                None
            }
            Command::NewGame | Command::Start(_) | Command::Table(_) => Some(Question::Abandon),
            _ => None,
        }
    }

    fn carry_out(&mut self, ctx: &Context, command: Command) {
        let (panel, session) = (self.session.settings.panel, &mut self.session);
        match command {
            Command::Show(next) => self.show_panel(ctx, next),
            Command::Xo(action) => self.act_in_xo(ctx, action),
            Command::Nim(action) => self.act_in_nim(ctx, Ok(action)),
            Command::TakeTyped => {
                if let Some(game) = session.nim.game().filter(|game| game.person_to_move()) {
                    let take = game.position().read(&self.nim.typed);
                    self.act_in_nim(ctx, take.map(Action::Play));
                }
            }
            Command::NewGame => {
                match panel {
                    Panel::Xo => session.xo.new_game(),
                    Panel::Nim => session.nim.new_game(),
                    Panel::Scores => return,
                }
                self.focus_game(ctx);
            }
            Command::Grid(size) => session.xo.set_size(size),
            Command::Table(table) => {
                if table != session.nim.table() || matches!(table, Table::Custom(_)) {
                    session.nim.set_table(table);
                }
                self.back_to_game(ctx);
            }
            Command::Seat(seat, level) => match &mut self.dialog {
                Some(Dialog::Players(form)) => {
                    form.computer = Computer::reseated(form.computer, seat, level);
                    focus(ctx, form.first_id());
                }
                _ => session.xo.seat(Computer::reseated(
                    session.xo.sitting.game().computer(),
                    seat,
                    level,
                )),
            },
            Command::Start(seating) => {
                session.nim.start(seating);
                self.back_to_game(ctx);
            }
            Command::Substitute(players) => {
                session.nim.substitute(players);
                self.back_to_game(ctx);
            }
            Command::ResetTally => session.xo.tally = Tally::default(),
            Command::EditScores(edit) => {
                session.edit_scores(edit);
                self.back_to_game(ctx);
            }
            Command::Confirmed(command) => {
                self.back_to_game(ctx);
                self.carry_out(ctx, *command);
            }

            Command::Open(which) => self.open_form(ctx, which),
            Command::Menu(menu, button, rect) => {
                self.menu = Some((menu, button, rect));
                focus(ctx, menus::first_id());
            }
            Command::Close => self.close(ctx),
            Command::Focus(id) => focus(ctx, id),
            Command::Announce(text) => self.announcer.say(text),
            Command::DismissNotice => session.dismiss_notice(),

            Command::ShowMoves(on) => self.list_moves = on,
            Command::Language(language) => {
                session.settings.language = Some(language.code().into());
                self.words = Words::new(language).into();
            }
            Command::Theme(theme) => {
                session.settings.theme = theme;
                set_theme(ctx, theme);
            }
            Command::Motion(on) => session.settings.motion = on,
            Command::Zoom(Zoom::Reset) => session.settings.zoom = 100,
            Command::Zoom(step) => {
                session.settings.zoom = scale::stepped(
                    scale::window_size(ctx),
                    session.settings.zoom,
                    step == Zoom::In,
                );
            }
            Command::FullScreen => {
                let full = ctx.input(|input| input.viewport().fullscreen == Some(true));
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!full));
            }
            Command::Quit => {
                self.quitting = true;
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    fn act_in_xo(&mut self, ctx: &Context, action: Action<Cell>) {
        let counted = !self.session.xo.sitting.game().is_practice();
        self.xo.refusal = None;
        if let Err(why) = self.session.xo.sitting.act(action) {
            self.xo.refusal = Some((ctx.time(), why));
            self.announcer.say(Board::refusal(&self.words, why));
        }
        if counted && self.session.xo.sitting.game().is_practice() {
            self.announcer.say(say!(self.words, "practice-long"));
        }
        follow_review(ctx, action);
    }

    fn act_in_nim(&mut self, ctx: &Context, action: Result<Action<Take>, IllegalTake>) {
        let Some(sitting) = &mut self.session.nim.sitting else { return };
        self.nim.feedback.refusal = None;
        let ended = sitting.game().outcome().is_some();
        match action.and_then(|action| sitting.act(action).map(|()| action)) {
            Ok(Action::Undo) if ended => self.focus_game(ctx),
            Ok(action) => follow_review(ctx, action),
            Err(why) => {
                self.nim.feedback.refusal = Some((ctx.time(), why));
                self.announcer.say(Nim::refusal(&self.words, why));
            }
        }
    }

    fn show_panel(&mut self, ctx: &Context, next: Panel) {
        let previous = std::mem::replace(&mut self.session.settings.panel, next);
        if previous != Panel::Nim {
            self.previous_panel = previous;
        }
        if matches!(self.session.notices().last(), Some(Notice::Edited { .. })) && next != previous
        {
            self.session.dismiss_notice();
        }
        if next != Panel::Xo {
            fonts::expect_names();
            self.session.refresh_scores();
        }
        self.focus_game(ctx);
        if next == Panel::Nim && self.session.nim.sitting.is_none() {
            self.open_form(ctx, Open::Players);
        }
    }

    fn open_form(&mut self, ctx: &Context, which: Open) {
        let nim = &self.session.nim;
        let dialog = match which {
            Open::Players => Dialog::Players(PlayersForm::new(ctx, nim.seating())),
            Open::Custom => Dialog::Custom(CustomForm::new(
                nim.game().map_or(nim.next_start(), |game| game.start()),
            )),
            Open::Rename(name) => Dialog::Rename(RenameForm::new(ctx, name)),
            Open::Help => {
                let help = Help::new(self.session.settings.panel, nim.next_start());
                self.announcer.say(help.text(&self.words));
                Dialog::Help(help, self.dialog.take().map(Box::new))
            }
        };
        self.open(ctx, dialog);
    }

    fn open(&mut self, ctx: &Context, dialog: Dialog) {
        if self.dialog.is_none() && !matches!(dialog, Dialog::Help(_, Some(_))) {
            self.dialog_opener = ctx.memory(|memory| memory.focused());
        }
        focus(ctx, dialog.first_id());
        self.dialog = Some(dialog);
    }

    fn close(&mut self, ctx: &Context) {
        if let Some((_, button, _)) = self.menu.take() {
            return match &self.dialog {
                _ if self.keyboard => focus(ctx, button),
                Some(dialog) => focus(ctx, dialog.first_id()),
                None => self.focus_game(ctx),
            };
        }
        if let Some(Dialog::Help(_, Some(form))) = self.dialog.take() {
            focus(ctx, form.first_id());
            self.dialog = Some(*form);
        } else if self.session.settings.panel == Panel::Nim && self.session.nim.sitting.is_none() {
            self.show_panel(ctx, self.previous_panel);
        } else if let Some(opener) = self.dialog_opener.filter(|_| self.keyboard) {
            focus(ctx, opener);
        } else {
            self.focus_game(ctx);
        }
    }

    fn back_to_game(&mut self, ctx: &Context) {
        self.dialog = None;
        self.focus_game(ctx);
    }

    /// Gives the keyboard to the panel in view.
    fn focus_game(&self, ctx: &Context) {
        match self.session.settings.panel {
            Panel::Nim => focus(ctx, nim::field_id()),
            Panel::Xo if self.keyboard => focus(ctx, xo::cell_id(Cell::new(1, 1))),
            Panel::Scores if self.keyboard => focus(ctx, top_bar::tab_id(Panel::Scores)),
            _ => ctx.memory_mut(|memory| memory.stop_text_input()),
        }
    }
}

fn focus(ctx: &Context, id: Id) {
    ctx.memory_mut(|memory| memory.request_focus(id));
}

/// The button that opens the review gives way to the one that closes it, and back.
fn follow_review<Move>(ctx: &Context, action: Action<Move>) {
    match action {
        Action::Review => focus(ctx, Id::unique("close-review")),
        Action::CloseReview => focus(ctx, Id::unique("review")),
        _ => {}
    }
}
