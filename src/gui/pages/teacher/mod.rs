//! The teacher's page. It has three jobs: her classes, work to give and collect, and who needs help.

mod class_name;
mod classes;
mod collect;
mod give;
mod help;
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
mod work;
mod worksheet;

use std::sync::Arc;

use class_name::{ClassNameForm, Naming};
use collect::CollectDialog;
use eframe::egui::Ui;
use give::GiveDialog;
use import::ImportDialog;
use players::PlayerList;
use rename::RenameForm;
use results::{ResultsGrid, Subject};
use worksheet::PrintDialog;

use super::learn::ChapterPage;
use crate::gui::kit::{AnyAction, Block, Handled, button};
use crate::gui::parts::arrivals::ArrivalsDialog;
use crate::gui::parts::paste::Incoming;
use crate::gui::parts::picker::Picker;
use crate::gui::parts::{backup, player};
use crate::gui::shell::{FileToSave, Frame, Moment, Outline, Page, Request, Shell, menu};
use crate::learn::path::PathStep;
use crate::learn::progress::Understanding;
use crate::learn::puzzles::Chapter;
use crate::play::{Bookmark, Session, TeachersJob, TeachersPlace};
use crate::print::scores_csv;
use crate::rules::PlayerName;
use crate::store::{ArrivalPair, Arrivals, Edit, ListDraft, Person, Player, PlayerId, Source};
use crate::text::{Words, say};

pub struct TeacherPage {
    job: TeachersJob,
    /// `None` is everybody.
    class: Option<PlayerName>,
    /// `class`, if it has a pupil.
    shown_class: Option<PlayerName>,
    chapter: Chapter,
    /// The pupils who are listed under "Who needs help".
    listed: Understanding,
    /// The full grid, while it takes the place of that list.
    grid: Option<GridOf>,
    players: PlayerList,
    results: ResultsGrid,
    /// A puzzle for the whole class, in the page's place.
    projected: Option<ChapterPage>,
    /// A list that was being corrected when its dialog was left by a step back.
    kept_list: Option<ListDraft>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum GridOf {
    Chapter,
    Path,
}

impl Default for TeacherPage {
    fn default() -> Self {
        Self {
            job: TeachersJob::default(),
            class: None,
            shown_class: None,
            chapter: Chapter::NimOneHeap,
            listed: Understanding::NotYet,
            grid: None,
            players: PlayerList::default(),
            results: ResultsGrid::default(),
            projected: None,
            kept_list: None,
        }
    }
}

#[derive(Clone)]
pub enum TeacherAction {
    ChooseJob(TeachersJob),
    ChooseClass(Option<PlayerName>),
    ChooseChapter(Chapter),
    List(Understanding),
    ShowGrid(Option<GridOf>),

    Import(Option<Incoming>),
    KeepList(Option<ListDraft>),
    AskForAPupil,
    AddPupil(Person),
    AskForAClassOf(PlayerId),
    AskToRenameClass,
    AskToRename(Arc<Player>),
    AskToRemove(Arc<Player>),
    AskToArchive,
    AskToBringBack,
    AskToErase,
    Edit(Edit),
    /// Renames a class, and goes on showing it.
    RenameClass(PlayerName, PlayerName),
    Export,

    Give(Chapter),
    Print(Chapter),
    Collect,
    Project(Chapter, u8),
    StopProjecting,
    AskWhoseToClear(Chapter),
    AskToClear(Person, Chapter),
}

impl Handled for TeacherAction {}

impl TeacherPage {
    fn act(&mut self, action: TeacherAction, shell: &mut Shell) {
        let words = shell.words;
        match action {
            TeacherAction::ChooseJob(job) => {
                (self.job, self.listed, self.grid) = (job, Understanding::NotYet, None);
            }
            TeacherAction::ChooseClass(class) => self.class = class,
            TeacherAction::ChooseChapter(chapter) => {
                self.chapter = chapter;
                self.grid = self.grid.map(|_| GridOf::Chapter);
            }
            TeacherAction::List(pupils) => self.listed = pupils,
            TeacherAction::ShowGrid(grid) => {
                self.grid = grid;
                shell.send(Request::FocusHome);
            }

            TeacherAction::Import(incoming) => match (self.kept_list.take(), incoming) {
                (Some(draft), None) => shell.open(ImportDialog::resuming(draft, shell.session)),
                (_, incoming) => shell.open(ImportDialog::new(incoming)),
            },
            TeacherAction::KeepList(draft) => self.kept_list = draft,
            TeacherAction::AskForAPupil => {
                let picker =
                    Picker::new(say!(words, "class-add-pupil-title"), TeacherAction::AddPupil);
                shell.open(picker.with_new_names().for_another());
            }
            TeacherAction::AddPupil(person) => self.add_pupil(person, shell),
            TeacherAction::AskForAClassOf(pupil) => {
                shell.open(ClassNameForm::new(Naming::ClassOf(pupil)))
            }
            TeacherAction::AskToRenameClass => {
                if let Some(class) = self.shown_class.clone() {
                    shell.open(ClassNameForm::new(Naming::Again(class)));
                }
            }
            TeacherAction::RenameClass(from, to) => {
                shell.send(TeacherAction::Edit(Edit::RenameClass(from, to.clone())));
                self.class = Some(to);
            }
            TeacherAction::AskToRename(player) => shell.open(RenameForm::new(shell.ctx, player)),
            TeacherAction::AskToRemove(player) => {
                shell.open(questions::before_removing(words, &player))
            }
            TeacherAction::AskToArchive => {
                let class = self.shown_class.clone();
                shell.open(questions::before_archiving(words, shell.session.roster(), class));
            }
            TeacherAction::AskToBringBack => {
                if let Some(latest) = shell.session.roster().removals().into_iter().next() {
                    shell.open(ArrivalsDialog::new(
                        Arrivals::of_removal(latest),
                        words,
                        shell.session,
                    ));
                }
            }
            TeacherAction::AskToErase => {
                shell.open(questions::before_erasing(words, shell.session.roster()))
            }
            TeacherAction::Edit(edit) => {
                shell.session.edit(edit);
                shell.send(Request::CloseAllDialogs);
            }
            TeacherAction::Export => self.export(shell),

            TeacherAction::Give(chapter) => shell.open(GiveDialog::new(chapter, shell)),
            TeacherAction::Print(chapter) => shell.open(PrintDialog::new(chapter)),
            TeacherAction::Collect => shell.open(CollectDialog::new(self.results.named_pupils())),
            TeacherAction::Project(chapter, number) => {
                let puzzles = ChapterPage::projected(chapter, number, shell);
                shell.turn(self, |page| page.projected = Some(puzzles));
            }
            TeacherAction::StopProjecting => shell.turn(self, |page| page.projected = None),
            TeacherAction::AskWhoseToClear(chapter) => {
                let ask = move |pupil| TeacherAction::AskToClear(pupil, chapter);
                shell.open(Picker::new(say!(words, "class-clear-title"), ask));
            }
            TeacherAction::AskToClear(pupil, chapter) => {
                if let Some(pupil) = shell.session.player_of(pupil) {
                    shell.open(questions::before_clearing(words, pupil, chapter));
                }
            }
        }
    }

    fn return_to(&mut self, bookmark: Bookmark, shell: &mut Shell) {
        let Some(place) = bookmark.teacher.clone() else { return };
        self.class = place.class.and_then(|class| class.parse().ok());
        (self.job, self.chapter) = (place.job, place.chapter);
        if let (Some(PathStep::Chapter(chapter)), Some(number)) =
            (bookmark.step.and_then(PathStep::at), bookmark.puzzle)
        {
            shell.send(TeacherAction::Project(chapter, number));
        }
        self.kept_list = bookmark.list;
        if bookmark.shows_list {
            shell.send(TeacherAction::Import(None));
        }
    }

    /// A pupil of another class may be a namesake, so that is a question.
    fn add_pupil(&self, person: Person, shell: &mut Shell) {
        let Some(named) = shell.session.player_of(person) else { return };
        let mut pupil = Player::new(PlayerId(shell.session.entropy()()), named.name.clone());
        pupil.class.clone_from(&self.shown_class);
        let arrivals = Arrivals::new(Source::List, vec![Arc::new(pupil)]);
        let is_plain = |pairing: &ArrivalPair| {
            pairing.in_doubt().is_none_or(|here| pairing.is_same && here.person() == person)
        };
        if !arrivals.pairings(shell.session.roster()).iter().all(is_plain) {
            shell.open(ArrivalsDialog::new(arrivals, shell.words, shell.session));
        } else {
            shell.session.edit(Edit::Admit(Arc::new(arrivals)));
        }
    }

    /// What the results are of.
    fn subject(&self) -> Subject {
        (self.grid != Some(GridOf::Path)).then_some(self.chapter)
    }

    fn export(&self, shell: &mut Shell) {
        if self.job == TeachersJob::Help {
            return shell.send(Request::Save(self.results.file(
                shell.words,
                shell.session,
                self.subject(),
            )));
        }
        let Ok(roster) = shell.session.whole_roster().cloned() else { return };
        let csv = move |words: &Words| scores_csv(words, &roster);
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
        } else if let Some(bookmark) = action.get() {
            self.return_to(bookmark, shell);
        }
    }

    fn handle_moment(&mut self, moment: Moment, shell: &mut Shell) {
        if moment == Moment::Entered {
            player::refresh(shell.session);
        }
    }

    fn bookmark(&self, bookmark: &mut Bookmark, _: &Session) {
        bookmark.teacher = Some(TeachersPlace {
            class: self.class.as_ref().map(PlayerName::to_string),
            job: self.job,
            chapter: self.chapter,
        });
        bookmark.list.clone_from(&self.kept_list);
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        if self.projected.is_some() {
            outline.corner = None;
            outline.back = Some(AnyAction::new(TeacherAction::StopProjecting));
            // The second step leaves the teacher's page.
            outline.steps_back += 1;
            return;
        }
        let words = &outline.words;
        if let Some(chapter) = self.subject().filter(|_| self.job == TeachersJob::Help) {
            outline.menu.push(menu::item(
                button!(words, "class-clear"),
                TeacherAction::AskWhoseToClear(chapter),
            ));
        }
        outline.back = Some(AnyAction::new(Request::ShowPreviousTab));
        if self.grid.is_some() {
            outline.back = Some(AnyAction::new(TeacherAction::ShowGrid(None)));
            outline.steps_back += 1;
        }
        outline.help(Words::teacher_help);
    }

    fn inner(&mut self) -> Option<&mut dyn Page> {
        Some(self.projected.as_mut()?)
    }
}
