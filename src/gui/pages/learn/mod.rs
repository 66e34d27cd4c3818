//! The Learn panel: a first page, and the activities that it leads to. Each keeps its state while
//! another is in view, and none touches a score or a game in progress.

mod card;
mod class;
mod front;
mod machine;
mod one_heap;
mod pictures;
mod puzzles;
mod trick;
mod worksheet;

use class::ClassPage;
use eframe::egui::Ui;
use front::FrontPage;
use machine::MachinePage;
use puzzles::Puzzles;
use trick::TrickPage;
use worksheet::ChapterChooser;

use super::picker::Picker;
use crate::gui::kit::fonts;
use crate::gui::kit::{AnyAction, Block, Button, Kind, bidi};
use crate::gui::shell::{Frame, Moment, Outline, Page, Request, Shell};
use crate::learn::puzzles::Chapter;
use crate::play::{Notice, Pieces, Session};
use crate::rules::PlayerName;
use crate::rules::nim::Nim;
use crate::store::Edit;
use crate::text::{Words, say};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Activity {
    #[default]
    Front,
    Class,
    Puzzles,
    Trick,
    Machine,
}

#[derive(Default)]
pub struct LearnPage {
    activity: Activity,
    front: FrontPage,
    class: ClassPage,
    puzzles: Puzzles,
    trick: TrickPage,
    machine: MachinePage,
}

#[derive(Clone)]
pub enum LearnAction {
    Go(Activity),
    AskWhoLearns,
    /// `None` is the guest.
    ChooseLearner(Option<PlayerName>),
    AskWhichWorksheet,
    /// A chapter's own puzzles or, with a seed, others.
    Worksheet(Chapter, Option<u64>),
    /// Goes to Find the trick, on this row of sticks.
    FindTrickOf(Nim),
}

impl Page for LearnPage {
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        self.open_page().show(ui, frame)
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        let Some(action) = action.get() else { return };
        match action {
            LearnAction::Go(activity) => self.go(activity, shell),
            LearnAction::AskWhoLearns => {
                let picker =
                    Picker::new(say!(shell.words, "learn-who"), LearnAction::ChooseLearner);
                shell.open(picker.with_guest().with_new_names());
            }
            LearnAction::ChooseLearner(player) => choose_learner(player, shell),
            LearnAction::AskWhichWorksheet => shell.open(ChapterChooser),
            LearnAction::Worksheet(chapter, seed) => {
                shell.send(Request::Save(worksheet::file(shell.words, chapter, seed)));
            }
            LearnAction::FindTrickOf(nim) => {
                self.trick.open(nim, Pieces::Sticks);
                self.go(Activity::Trick, shell);
            }
        }
    }

    fn follow(&mut self, moment: Moment, shell: &mut Shell) {
        match moment {
            Moment::Entered | Moment::WindowReturned => {
                fonts::expect_names();
                shell.session.refresh_scores();
                shell.session.refresh_progress();
            }
            Moment::Tick => {
                // A newcomer's name is in the top bar, which is news enough.
                for notice in shell.session.notices() {
                    if matches!(notice, Notice::Edited { edit: Edit::Add(_), .. }) {
                        shell.session.dismiss(&notice);
                    }
                }
            }
            Moment::Left => {}
        }
    }

    fn describe(&self, outline: &mut Outline, session: &Session) {
        outline.help(Words::learn_help);
        if self.activity == Activity::Front {
            outline.bar.push(learner_button(&outline.words, session));
        } else {
            outline.back = Some(AnyAction::new(LearnAction::Go(Activity::Front)));
        }
    }

    fn inner(&mut self) -> Option<&mut dyn Page> {
        Some(self.open_page())
    }
}

impl LearnPage {
    fn open_page(&mut self) -> &mut dyn Page {
        match self.activity {
            Activity::Front => &mut self.front,
            Activity::Class => &mut self.class,
            Activity::Puzzles => &mut self.puzzles,
            Activity::Trick => &mut self.trick,
            Activity::Machine => &mut self.machine,
        }
    }

    fn go(&mut self, activity: Activity, shell: &mut Shell) {
        self.front.came_from = Some(self.activity).filter(|&from| from != Activity::Front);
        shell.turn(self, |learn| learn.activity = activity);
    }
}

/// A newcomer joins the players, with no score, so that they can be picked, renamed or removed.
fn choose_learner(player: Option<PlayerName>, shell: &mut Shell) {
    if let (Some(name), Some(scores)) = (&player, shell.session.scores().ready())
        && scores.board.player(name).is_none()
    {
        shell.session.edit_scores(Edit::Add(vec![name.clone()]));
    }
    shell.session.settings.learner = player;
}

/// The name of the player whose progress is shown, which opens the list of players.
fn learner_button(words: &Words, session: &Session) -> Block<'static> {
    let name = session.settings.learner.as_ref().map_or(say!(words, "guest"), bidi::name);
    let button = Button::new("learner", &name).named(say!(words, "learn-player", name = &name));
    button.kind(Kind::Dropdown).on(LearnAction::AskWhoLearns)
}
