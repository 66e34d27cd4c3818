//! The teacher's desk: classes and their pupils, work to give, collect and print, and who needs help.

mod class_name;
mod collect;
mod give;
mod import;
mod page;
mod pile;
mod players;
mod preview;
mod questions;
mod rename;
mod results;
mod signs;
mod sorting;
mod worksheet;

use class_name::ClassNameForm;
use collect::CollectDialog;
use eframe::egui::Ui;
use give::GiveDialog;
use import::{ImportDialog, Offer};
use players::PlayerList;
use rename::RenameForm;
use results::{ResultsTable, Subject};
use worksheet::PrintDialog;

use super::backup;
use super::learn::Puzzles;
use super::picker::Picker;
use super::player;
use crate::gui::kit::{AnyAction, Block, Kind, button};
use crate::gui::shell::{FileToSave, Frame, Moment, Outline, Page, Request, Shell, menu};
use crate::learn::puzzles::Chapter;
use crate::play::Session;
use crate::print::scores_csv;
use crate::rules::PlayerName;
use crate::store::{Edit, Entry};
use crate::text::{Words, say};

pub struct TeacherPage {
    /// Who has solved what, or else the list of players.
    shows_results: bool,
    /// `None` is everybody.
    class: Option<PlayerName>,
    /// `class`, if it has a pupil.
    shown_class: Option<PlayerName>,
    subject: Subject,
    players: PlayerList,
    results: ResultsTable,
    /// A puzzle for the whole class, in the page's place.
    projected: Option<Puzzles>,
}

impl Default for TeacherPage {
    fn default() -> Self {
        Self {
            shows_results: false,
            class: None,
            shown_class: None,
            subject: Some(Chapter::NimOneHeap),
            players: PlayerList::default(),
            results: ResultsTable::default(),
            projected: None,
        }
    }
}

#[derive(Clone)]
pub enum TeacherAction {
    ShowResults(bool),
    ChooseClass(Option<PlayerName>),
    ChooseSubject(Subject),

    Import(Option<Offer>),
    AskForAPupil,
    /// To this class, or out of any. A new name becomes a player.
    Move(Vec<PlayerName>, Option<PlayerName>),
    AskForAClassOf(Vec<PlayerName>),
    AskToRenameClass,
    AskToRename(PlayerName),
    AskToRemove(PlayerName),
    AskToArchive,
    Edit(Edit),
    Export,

    Give(Chapter),
    Print(Chapter),
    Collect,
    Project(Chapter, u8),
    StopProjecting,
    AskWhoseToClear(Chapter),
    AskToClear(Option<PlayerName>, Chapter),
    Clear(PlayerName, Chapter),
}

impl TeacherPage {
    fn act(&mut self, action: TeacherAction, shell: &mut Shell) {
        let words = shell.words;
        match action {
            TeacherAction::ShowResults(shows) => self.shows_results = shows,
            TeacherAction::ChooseClass(class) => self.class = class,
            TeacherAction::ChooseSubject(subject) => self.subject = subject,

            TeacherAction::Import(offer) => shell.open(ImportDialog::new(offer)),
            TeacherAction::AskForAPupil => {
                let class = self.shown_class.clone();
                let add = move |pupil| TeacherAction::Move(Vec::from_iter(pupil), class.clone());
                shell.open(
                    Picker::new(say!(words, "class-add-pupil-title"), add)
                        .with_new_names()
                        .for_another(),
                );
            }
            TeacherAction::Move(pupils, class) => shell.session.move_pupils(pupils, class),
            TeacherAction::AskForAClassOf(pupils) => shell.open(ClassNameForm::new(pupils)),
            TeacherAction::AskToRenameClass => {
                let pupils =
                    self.shown_class.iter().flat_map(|it| shell.session.progress().pupils_of(it));
                shell.open(ClassNameForm::new(pupils.collect()));
            }
            TeacherAction::AskToRename(name) => shell.open(RenameForm::new(shell.ctx, name)),
            TeacherAction::AskToRemove(name) => shell.open(questions::before_removing(words, name)),
            TeacherAction::AskToArchive => {
                shell.open(questions::before_archiving(
                    words,
                    shell.session.progress(),
                    self.shown_class.clone(),
                ));
            }
            TeacherAction::Edit(edit) => {
                shell.session.edit_scores(edit);
                shell.send(Request::CloseAllDialogs);
            }
            TeacherAction::Export => self.export(shell),

            TeacherAction::Give(chapter) => shell.open(GiveDialog::new(chapter)),
            TeacherAction::Print(chapter) => shell.open(PrintDialog::new(chapter)),
            TeacherAction::Collect => shell.open(CollectDialog::new(self.results.named_pupils())),
            TeacherAction::Project(chapter, number) => {
                let puzzles = Puzzles::projecting(chapter, number, shell);
                shell.turn(self, |page| page.projected = Some(puzzles));
            }
            TeacherAction::StopProjecting => shell.turn(self, |page| page.projected = None),
            TeacherAction::AskWhoseToClear(chapter) => {
                let ask = move |pupil| TeacherAction::AskToClear(pupil, chapter);
                shell.open(Picker::new(say!(words, "class-clear-title"), ask));
            }
            TeacherAction::AskToClear(pupil, chapter) => {
                pupil
                    .into_iter()
                    .for_each(|it| shell.open(questions::before_clearing(words, it, chapter)));
            }
            TeacherAction::Clear(player, chapter) => {
                let chapter = chapter.code().to_owned();
                shell.session.change_progress(Entry::ClearChapter { player, chapter });
            }
        }
    }

    fn export(&self, shell: &mut Shell) {
        if self.shows_results {
            return shell.send(Request::Save(self.results.file(
                shell.words,
                shell.session,
                self.subject,
            )));
        }
        let Some(scores) = shell.session.scores().ready().cloned() else { return };
        let csv = move |words: &Words| scores_csv(words, &scores.board);
        let title = say!(shell.words, "export-title");
        shell.send(Request::Save(FileToSave::spreadsheet(title, "scores.csv".into(), csv)));
    }
}

impl Page for TeacherPage {
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        if self.projected.is_none() {
            return self.page(ui, frame);
        }
        self.projected.as_mut().map(|puzzles| puzzles.show(ui, frame)).into()
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        backup::apply(action, shell);
        self.players.apply(action, shell);
        if let Some(action) = action.get() {
            self.act(action, shell);
        }
    }

    fn follow(&mut self, moment: Moment, shell: &mut Shell) {
        if moment == Moment::Entered {
            player::refresh(shell.session);
            shell.session.read_removals();
        }
    }

    fn describe(&self, outline: &mut Outline, session: &Session) {
        if self.projected.is_some() {
            outline.corner = None;
            outline.back = Some(AnyAction::new(TeacherAction::StopProjecting));
            return;
        }
        let words = &outline.words;
        if let Some(removal) = session.latest_removal() {
            let name = say!(words, "bring-back", who = words.removed(removal));
            let button = button!(words, "bring-back-short").named(name).kind(Kind::Chip);
            outline.bar.push(button.on(TeacherAction::Edit(Edit::Restore(removal.clone()))));
        }
        if self.shown_class.is_some() {
            outline
                .menu
                .push(menu::item(button!(words, "class-rename"), TeacherAction::AskToRenameClass));
        }
        if let Some(chapter) = self.subject.filter(|_| self.shows_results) {
            outline.menu.push(menu::item(
                button!(words, "class-clear"),
                TeacherAction::AskWhoseToClear(chapter),
            ));
        }
        outline.back = Some(AnyAction::new(Request::ShowPreviousTab));
        outline.help(Words::teacher_help);
    }

    fn inner(&mut self) -> Option<&mut dyn Page> {
        Some(self.projected.as_mut()?)
    }
}
