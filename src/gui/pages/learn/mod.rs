//! The Learn panel: a first page, and the activities that it leads to. Each keeps its state while
//! another is in view, and none touches a score or a game in progress.

mod card;
mod front;
mod machine;
mod one_heap;
pub mod pictures;
mod puzzles;
mod trick;

use std::collections::BTreeMap;

use eframe::egui::Ui;
use front::FrontPage;
use machine::MachinePage;
use puzzles::Puzzles;
use trick::TrickPage;

use super::player;
use crate::gui::kit::{AnyAction, Block};
use crate::gui::shell::{Frame, Moment, Outline, Page, Shell};
use crate::play::{Pieces, Session};
use crate::rules::PlayerName;
use crate::rules::nim::Nim;
use crate::text::Words;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Activity {
    #[default]
    Front,
    Puzzles,
    Trick,
    Machine,
}

#[derive(Default)]
pub struct LearnPage {
    activity: Activity,
    front: FrontPage,
    puzzles: Puzzles,
    /// Each player has their own. `None` is the guest.
    tricks: BTreeMap<Option<PlayerName>, TrickPage>,
    learner: Option<PlayerName>,
    machine: MachinePage,
}

#[derive(Clone)]
pub enum LearnAction {
    Go(Activity),
    /// Goes to Find the trick, on this table of one heap.
    FindTrickOf(Nim),
}

impl Page for LearnPage {
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        self.open_page().show(ui, frame)
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        self.learner = shell.session.player().cloned();
        let Some(action) = action.get() else { return };
        match action {
            LearnAction::Go(Activity::Puzzles | Activity::Trick) | LearnAction::FindTrickOf(_)
                if !shell.session.knows_who_plays() =>
            {
                player::ask(shell, action)
            }
            LearnAction::Go(activity) => self.go(activity, shell),
            LearnAction::FindTrickOf(nim) => {
                self.trick().open(nim, Pieces::of(&nim));
                self.go(Activity::Trick, shell);
            }
        }
    }

    fn follow(&mut self, moment: Moment, shell: &mut Shell) {
        self.learner = shell.session.player().cloned();
        if moment == Moment::Entered {
            player::refresh(shell.session);
        }
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        outline.help(Words::learn_help);
        if self.activity != Activity::Front {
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
            Activity::Puzzles => &mut self.puzzles,
            Activity::Trick => self.trick(),
            Activity::Machine => &mut self.machine,
        }
    }

    fn trick(&mut self) -> &mut TrickPage {
        self.tricks.entry(self.learner.clone()).or_default()
    }

    fn go(&mut self, activity: Activity, shell: &mut Shell) {
        self.front.came_from = Some(self.activity).filter(|&from| from != Activity::Front);
        shell.turn(self, |learn| learn.activity = activity);
    }
}
