//! The Learn tab: the path, and the activities that it threads. None touches a score or a game in
//! progress. Any page can open a step here, by sending its [`PathStep`].

mod duel;
mod front;
mod hand_in;
mod machine;
mod next_step;
mod one_heap;
mod proof;
mod puzzles;
mod road;
mod trick;
mod who_plays;

use eframe::egui::Ui;
use front::FrontPage;
use hand_in::HandInDialog;
use machine::MachinePage;
use next_step::StepEnd;
use proof::ProofPage;
pub use puzzles::ChapterPage;
use puzzles::{PuzzlesAction, Section};
use trick::TrickPage;

use crate::cli::Flags;
use crate::gui::kit::{AnyAction, Block, Handled};
use crate::gui::parts::player;
use crate::gui::shell::{Frame, Moment, Outline, Page, Shell};
use crate::learn::path::{Lesson, PathStep};
use crate::learn::puzzles::Chapter;
use crate::play::{Bookmark, Pieces, Session};
use crate::rules::nim::Nim;
use crate::store::Person;
use crate::text::Words;

/// Each of these keeps its state while another is in view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Activity {
    #[default]
    Front,
    Trick,
    Machine,
}

#[derive(Default)]
pub struct LearnPage {
    activity: Activity,
    /// A chapter, an opponent, the proof or a step's end. It is in view instead of the activity, and
    /// is dropped when it is left.
    step_page: Option<Box<dyn Page>>,
    front: FrontPage,
    trick: TrickPage,
    machine: MachinePage,
    /// What `--chapter` asked for, until the page has come into view.
    given: Option<Chapter>,
    /// Whose pages these are.
    learner: Person,
}

#[derive(Clone)]
pub enum LearnAction {
    Go(Activity),
    /// Goes to Find the trick, on this table of one heap.
    FindTrickOf(Nim),
    End(PathStep),
}

impl Handled for LearnAction {}
impl Handled for PathStep {}
impl Handled for Lesson {}

impl Page for LearnPage {
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        self.page_in_view().show(ui, frame)
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        self.leave_if_player_changed(shell);
        let (step, own) = (action.get::<PathStep>(), action.get());
        let lesson = action.get::<Lesson>();
        let earns =
            step.is_some() || lesson.is_some() || matches!(own, Some(LearnAction::FindTrickOf(_)));
        if earns && !shell.session.knows_who_plays() {
            player::ask(shell, Some(action.clone()));
        } else if let Some(step) = step {
            self.open_step(step, shell);
        } else if let Some(lesson) = lesson {
            self.show_step(Box::new(ChapterPage::as_a_lesson(lesson, shell)), shell);
        } else if let Some(action) = own {
            self.act(action, shell);
        } else if let Some(dialog) = action.get::<HandInDialog>() {
            shell.open(dialog);
        } else if let Some(bookmark) = action.get() {
            self.return_to(&bookmark, shell);
        }
    }

    fn handle_moment(&mut self, moment: Moment, shell: &mut Shell) {
        self.leave_if_player_changed(shell);
        if moment == Moment::Entered {
            player::refresh(shell.session);
            if let Some(chapter) = self.given.take() {
                shell.session.given_chapter = Some(chapter);
                shell.send(PathStep::Chapter(chapter));
            }
        }
    }

    fn bookmark(&self, bookmark: &mut Bookmark, _: &Session) {
        bookmark.is_at_the_machine = self.activity == Activity::Machine && self.step_page.is_none();
        let step = match self.activity {
            _ if self.step_page.is_some() => self.front.last_step,
            Activity::Trick => Some(PathStep::Trick),
            Activity::Front | Activity::Machine => None,
        };
        bookmark.step = step.and_then(PathStep::place);
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        outline.help(Words::learn_help);
        if self.activity != Activity::Front || self.step_page.is_some() {
            outline.back = Some(AnyAction::new(LearnAction::Go(Activity::Front)));
        }
    }

    fn inner(&mut self) -> Option<&mut dyn Page> {
        Some(self.page_in_view())
    }
}

impl LearnPage {
    pub fn new(flags: &Flags) -> Self {
        Self { given: flags.chapter, ..Self::default() }
    }

    fn page_in_view(&mut self) -> &mut dyn Page {
        if let Some(page) = &mut self.step_page {
            return page.as_mut();
        }
        match self.activity {
            Activity::Front => &mut self.front,
            Activity::Trick => &mut self.trick,
            Activity::Machine => &mut self.machine,
        }
    }

    /// One player's half-played game must not count for another. A guest who gives a name goes on.
    fn leave_if_player_changed(&mut self, shell: &mut Shell) {
        let learner = shell.session.player();
        let before = std::mem::replace(&mut self.learner, learner);
        if before != Person::Guest && before != self.learner {
            let given = shell.session.given_chapter.map(PathStep::Chapter);
            self.front.last_step = given;
            if self.step_page.is_some() {
                // Pupils who take turns on one device have all been given the same work.
                match given {
                    Some(step) => self.open_step(step, shell),
                    None => self.go(Activity::Front, shell),
                }
            }
        }
    }

    fn act(&mut self, action: LearnAction, shell: &mut Shell) {
        match action {
            LearnAction::Go(activity) => self.go(activity, shell),
            LearnAction::FindTrickOf(nim) => {
                self.trick.open(nim, Pieces::of(&nim), shell.session);
                self.go(Activity::Trick, shell);
            }
            LearnAction::End(step) => {
                self.front.last_step = Some(step);
                self.show_step(Box::new(StepEnd(step)), shell);
            }
        }
    }

    fn return_to(&mut self, bookmark: &Bookmark, shell: &mut Shell) {
        match bookmark.step.and_then(PathStep::at) {
            Some(step) => shell.send(step),
            None if bookmark.is_at_the_machine => shell.send(LearnAction::Go(Activity::Machine)),
            None => shell.send(LearnAction::Go(Activity::Front)),
        }
        if let Some(number) = bookmark.puzzle {
            shell.send(PuzzlesAction::Turn(Section::Numbered(number)));
        }
    }

    fn open_step(&mut self, step: PathStep, shell: &mut Shell) {
        self.front.last_step = Some(step);
        match step {
            PathStep::Chapter(chapter) => {
                self.show_step(Box::new(ChapterPage::as_a_step(chapter, shell)), shell);
            }
            PathStep::Trick => self.go(Activity::Trick, shell),
            PathStep::Challenge(challenge) => {
                self.show_step(duel::begin(challenge, shell.session), shell)
            }
            PathStep::Proof => self.show_step(Box::<ProofPage>::default(), shell),
        }
    }

    fn go(&mut self, activity: Activity, shell: &mut Shell) {
        shell.turn(self, |learn| (learn.activity, learn.step_page) = (activity, None));
    }

    fn show_step(&mut self, page: Box<dyn Page>, shell: &mut Shell) {
        shell.turn(self, |learn| learn.step_page = Some(page));
    }
}
