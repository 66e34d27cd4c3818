//! The teacher's tools: every player, to add, rename, remove or export; who has solved what; and
//! worksheets.

mod class;
mod import;
mod players;
mod preview;
mod rename;
mod sorting;
mod worksheet;

use class::ClassPage;
use eframe::egui::Ui;
use import::{ImportDialog, Offer};
use players::PlayerList;
use rename::RenameForm;
use worksheet::ChapterChooser;

use super::player;
use crate::gui::kit::theme::Shape;
use crate::gui::kit::{AnyAction, Block, Icon, Kind, bidi, button, form, plain_page, row, stack};
use crate::gui::shell::{
    Answer, FileToSave, Frame, Moment, Outline, Page, Question, Request, Shell,
};
use crate::play::Session;
use crate::print::scores_csv;
use crate::rules::PlayerName;
use crate::store::Edit;
use crate::text::{Words, say};

/// Outside a wide window, the list of players scrolls with the buttons.
const PLAYERS_HEIGHT: f32 = 330.0;
const WIDEST_CHOICE: f32 = 420.0;

#[derive(Default)]
pub struct TeacherPage {
    shows_class: bool,
    players: PlayerList,
    class: ClassPage,
}

#[derive(Clone)]
pub enum TeacherAction {
    /// Who has solved what, or else the list of players.
    ShowClass(bool),
    ChooseClass(Option<PlayerName>),
    AskWhichWorksheet,
    AskToRename(PlayerName),
    AskToRemove(PlayerName),
    AskToArchive,
    Import(Option<Offer>),
    Export,
    Edit(Edit),
}

impl Page for TeacherPage {
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        // One line pasted into the search field is a search.
        let is_searching = ui.memory(|memory| memory.has_focus(players::search_id()));
        let is_a_list = |text: &str| !is_searching || text.trim().contains('\n');
        if ui.is_enabled()
            && let Some(offer) = Offer::take(ui, is_a_list)
        {
            frame.send(TeacherAction::Import(Some(offer)));
        }

        let (view, words) = (frame.view, frame.view.words);
        let parts =
            [(button!(words, "teacher-players"), false), (button!(words, "learn-class"), true)];
        let choice = form::choice(parts, &self.shows_class, TeacherAction::ShowClass);
        let body = if self.shows_class {
            self.class.show(ui, frame)
        } else if view.shape == Shape::Wide {
            stack![self.players.card(frame).grow(), tools(frame), file(ui, frame)]
        } else {
            let players = self.players.card(frame).height(PLAYERS_HEIGHT);
            stack![tools(frame), stack![players], file(ui, frame)].scrolling("teacher")
        };
        plain_page(choice.widest(WIDEST_CHOICE), body, Block::nothing())
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        self.players.apply(action, shell);
        let Some(action) = action.get() else { return };
        let words = shell.words;
        let answer = |label, edit| Answer::new(label, TeacherAction::Edit(edit));
        match action {
            TeacherAction::ShowClass(shows) => shell.turn(self, |page| page.shows_class = shows),
            TeacherAction::ChooseClass(_) => {}
            TeacherAction::AskWhichWorksheet => shell.open(ChapterChooser),
            TeacherAction::AskToRename(name) => shell.open(RenameForm::new(shell.ctx, name)),
            TeacherAction::AskToRemove(name) => shell.open(Question {
                title: say!(words, "ask-remove", name = bidi::name(&name)),
                why: say!(words, "ask-remove-why"),
                yes: answer(say!(words, "ask-remove-yes"), Edit::Remove(name)),
                otherwise: None,
                no: say!(words, "cancel"),
            }),
            TeacherAction::AskToArchive => shell.open(Question {
                title: say!(words, "ask-archive"),
                why: say!(words, "ask-archive-why"),
                yes: answer(say!(words, "ask-archive-yes"), Edit::Archive),
                otherwise: None,
                no: say!(words, "cancel"),
            }),
            TeacherAction::Import(offer) => shell.open(ImportDialog::new(offer, String::new())),
            TeacherAction::Export => {
                let Some(scores) = shell.session.scores().ready().cloned() else { return };
                let csv = move |words: &Words| scores_csv(words, &scores.board);
                let title = say!(words, "export-title");
                shell.send(Request::Save(FileToSave::spreadsheet(title, "scores.csv".into(), csv)));
            }
            TeacherAction::Edit(edit) => {
                shell.session.edit_scores(edit);
                shell.send(Request::CloseAllDialogs);
            }
        }
    }

    fn follow(&mut self, moment: Moment, shell: &mut Shell) {
        if moment == Moment::Entered {
            player::refresh(shell.session);
            shell.session.read_removals();
        }
    }

    fn describe(&self, outline: &mut Outline, session: &Session) {
        if let Some(removal) = session.latest_removal() {
            let name = say!(outline.words, "bring-back", who = outline.words.removed(removal));
            let button = button!(outline.words, "bring-back-short").named(name).kind(Kind::Chip);
            outline.bar.push(button.on(TeacherAction::Edit(Edit::Restore(removal.clone()))));
        }
        outline.back = Some(AnyAction::new(Request::ShowPreviousTab));
        outline.help(Words::teacher_help);
    }

    fn inner(&mut self) -> Option<&mut dyn Page> {
        self.shows_class.then_some(&mut self.class)
    }
}

fn tools(frame: Frame) -> Block<'static> {
    let words = frame.view.words;
    let has_players =
        frame.session.scores().ready().is_some_and(|it| !it.board.players().is_empty());
    let tools = [
        button!(words, "list-open").primary().on(TeacherAction::Import(None)),
        button!(words, "worksheet-open").on(TeacherAction::AskWhichWorksheet),
        button!(words, "export").enabled(has_players).on(TeacherAction::Export),
        button!(words, "scores-archive").enabled(has_players).on(TeacherAction::AskToArchive),
    ];
    Block::row(tools.map(Block::stretch)).wrapping()
}

/// The path of the scores' file.
fn file<'a>(ui: &Ui, frame: Frame<'a>) -> Option<Block<'a>> {
    let (view, words, ctx) = (frame.view, frame.view.words, ui.ctx().clone());
    let location = frame.session.scores_location()?;
    let copy = button!(words, "scores-copy-path").kind(Kind::Quiet).icon(Icon::Copy);
    let path = view.aside(say!(words, "scores-file", path = words.location(location)));
    Some(row![
        copy.then(move |_| ctx.copy_text(location.0.clone())),
        path.lines(2).height(view.control()).grow()
    ])
}
