//! The Scores screen: the top 10, and every player, to add, rename, remove or export.

mod import;
mod order;
mod players;
mod preview;
mod rename;

use eframe::egui::{Rect, Ui, vec2};
use import::{ImportDialog, Offer};
use players::PlayerList;
use rename::RenameForm;

use super::top_ten;
use crate::cli::Flags;
use crate::gui::kit::fonts;
use crate::gui::kit::theme::{BAR_CONTROL, GAP, MARGIN, SMALL};
use crate::gui::kit::{AnyAction, Block};
use crate::gui::kit::{Cut, Icon, Kind, Text, bidi, button};
use crate::gui::shell::{Answer, FileToSave, Frame, Question, Request, Shell};
use crate::gui::shell::{Moment, Outline, Page};
use crate::play::Session;
use crate::print::scores_csv;
use crate::rules::PlayerName;
use crate::rules::nim::Nim;
use crate::store::Edit;
use crate::text::{Words, say};

const WIDEST_PAGE: f32 = 1000.0;
const TOP_TEN_SHARE: f32 = 0.36;

pub struct ScoresPage {
    players: PlayerList,
}

#[derive(Clone)]
pub enum Command {
    AskToRename(PlayerName),
    AskToRemove(PlayerName),
    AskToArchive,
    Import(Option<Offer>),
    Export,
    Edit(Edit),
}

impl Page for ScoresPage {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        Block::painted(move |ui, _, rect| self.show_in(ui, rect, frame))
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(command) = action.get() {
            self.carry_out(command, shell);
        }
    }

    fn follow(&mut self, moment: Moment, shell: &mut Shell) {
        match moment {
            Moment::Entered => self.enter(shell),
            Moment::WindowReturned => self.window_returned(shell),
            _ => {}
        }
    }

    fn describe(&self, outline: &mut Outline, session: &Session) {
        let words = &outline.words;
        let has_players = session.scores().ready().is_some_and(|it| !it.board.players().is_empty());
        outline.bar.push(button!(words, "list-open").kind(Kind::Chip).on(Command::Import(None)));
        outline.bar.push(
            button!(words, "export").kind(Kind::Chip).enabled(has_players).on(Command::Export),
        );
        // The scores are Nim's, and its rules say how they are made.
        let start = session.table::<Nim>().game().start();
        outline.help(move |words| words.nim_help(&start));
    }
}

impl ScoresPage {
    pub fn new(_: &Flags, _: &mut Session) -> Self {
        Self { players: PlayerList::default() }
    }

    fn enter(&mut self, shell: &mut Shell) {
        fonts::expect_names();
        shell.session.refresh_scores();
    }

    fn window_returned(&mut self, shell: &mut Shell) {
        shell.session.refresh_scores();
    }

    fn show_in(&mut self, ui: &mut Ui, rect: Rect, frame: Frame) {
        // One line pasted into the search field is a search.
        let is_searching = ui.memory(|memory| memory.has_focus(players::search_id()));
        let is_a_list = |text: &str| !is_searching || text.trim().contains('\n');
        if ui.is_enabled()
            && let Some(offer) = Offer::take(ui, is_a_list)
        {
            frame.send(Command::Import(Some(offer)));
        }
        let width = (rect.width() - 2.0 * MARGIN).min(WIDEST_PAGE);
        let mut rect = Rect::from_center_size(rect.center(), vec2(width, rect.height()));
        let footer =
            rect.cut_bottom(BAR_CONTROL.size(ui) + 3.0 * GAP).shrink2(vec2(0.0, 1.5 * GAP));
        let left = rect.cut_left(width * TOP_TEN_SHARE);
        top_ten::card(frame.view, frame.session.scores(), None).show(ui, frame.view, left);
        rect.cut_left(1.5 * GAP);
        self.players.show(ui, rect, frame);
        show_footer(ui, footer, frame);
    }

    fn carry_out(&mut self, command: Command, shell: &mut Shell) {
        let words = shell.words;
        let answer = |label, edit| Answer::new(label, Command::Edit(edit));
        match command {
            Command::AskToRename(name) => {
                shell.open(crate::gui::shell::Cutting(RenameForm::new(shell.ctx, name)))
            }
            Command::AskToRemove(name) => shell.open(Question {
                title: say!(words, "ask-remove", name = bidi::name(&name)),
                why: say!(words, "ask-remove-why"),
                yes: answer(say!(words, "ask-remove-yes"), Edit::Remove(name)),
                otherwise: None,
                no: say!(words, "cancel"),
            }),
            Command::AskToArchive => shell.open(Question {
                title: say!(words, "ask-archive"),
                why: say!(words, "ask-archive-why"),
                yes: answer(say!(words, "ask-archive-yes"), Edit::Archive),
                otherwise: None,
                no: say!(words, "cancel"),
            }),
            Command::Import(offer) => {
                shell.open(crate::gui::shell::Cutting(ImportDialog::new(offer)))
            }
            Command::Export => {
                let Some(scores) = shell.session.scores().ready().cloned() else { return };
                let csv = move |words: &Words| scores_csv(words, &scores.board);
                let title = say!(words, "export-title");
                shell.send(Request::Save(FileToSave::spreadsheet(title, "scores.csv".into(), csv)));
            }
            Command::Edit(edit) => {
                shell.session.edit_scores(edit);
                shell.send(Request::CloseAllDialogs);
            }
        }
    }
}

fn has_players(frame: Frame) -> bool {
    frame.session.scores().ready().is_some_and(|table| !table.board.players().is_empty())
}

/// The file's path, and the button that starts the table again.
fn show_footer(ui: &Ui, mut footer: Rect, frame: Frame) {
    let view = frame.view;
    let words = view.words;
    let archive = button!(words, "scores-archive").enabled(has_players(frame));
    let place = footer.cut_right(archive.width(ui, footer.height()));
    if archive.show(ui, view, place) {
        frame.send(Command::AskToArchive);
    }
    if let Some(path) = frame.session.scores_location() {
        let copy = button!(words, "scores-copy-path").kind(Kind::Quiet).icon(Icon::Copy);
        if copy.show(ui, view, footer.cut_left(footer.height())) {
            ui.copy_text(path.0.clone());
        }
        let text = Text::new(
            say!(words, "scores-file", path = words.location(path)),
            SMALL,
            view.colors.muted,
        );
        text.left().show(ui, "file", footer.shrink2(vec2(GAP / 2.0, 0.0)));
    }
}
