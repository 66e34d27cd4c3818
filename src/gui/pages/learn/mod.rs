//! The Learn panel: a first page, and the activities that it leads to. Each keeps its state while
//! another is in view, and none touches a score or a game in progress.

mod activity;
mod class;
mod front;
mod machine;
mod one_heap;
mod puzzles;
mod trick;
mod worksheet;

use activity::Activity;
use class::ClassPage;
use eframe::egui::{Id, Key, Rect, Ui};
use front::FrontPage;
use machine::Machine;
use puzzles::Puzzles;
use trick::Trick;
use worksheet::{ChapterChooser, Printing};

use super::picker::Picker;
use crate::cli::Flags;
use crate::gui::kit::fonts;
use crate::gui::kit::menu::Line;
use crate::gui::kit::{Button, Cut, Kind, bidi, button, keys};
use crate::gui::shell::{BarSides, Frame, Request, Screen, Shell};
use crate::learn::puzzles::Chapter;
use crate::play::{Notice, Pieces, Session};
use crate::rules::PlayerName;
use crate::rules::nim::Nim;
use crate::store::Edit;
use crate::text::{Help, Words, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Front,
    Class,
    Puzzles,
    Trick,
    Machine,
}

pub struct LearnScreen {
    place: Place,
    front: FrontPage,
    class: ClassPage,
    puzzles: Puzzles,
    trick: Trick,
    printing: Printing,
    machine: Machine,
}

#[derive(Clone)]
pub enum Command {
    Go(Place),
    /// The page just gone to comes into view.
    Enter,
    Back,
    AskWhoLearns,
    ExportProgress,
    /// `None` is the guest.
    ChooseLearner(Option<PlayerName>),
    AskWhichWorksheet,
    /// A chapter's own puzzles or, with a seed, others.
    Worksheet(Chapter, Option<u64>),
    Puzzles(puzzles::Command),
    Trick(trick::Command),
    Machine(machine::Command),
    /// Goes to Find the trick, on this row of sticks.
    FindTrickOf(Nim),
}

impl Screen for LearnScreen {
    type Command = Command;

    const NAME: &'static str = "learn";

    fn new(_: &Flags, _: &mut Session) -> Self {
        Self {
            place: Place::Front,
            front: FrontPage::default(),
            class: ClassPage::default(),
            puzzles: Puzzles::default(),
            trick: Trick::default(),
            printing: Printing::default(),
            machine: Machine::default(),
        }
    }

    fn title(words: &Words) -> String {
        say!(words, "tab-learn")
    }

    fn pieces(&self, _: &Session) -> Pieces {
        self.activity().pieces()
    }

    fn enter(&mut self, shell: &mut Shell<Command>) {
        fonts::expect_names();
        self.window_returned(shell);
        self.activity_mut().enter(shell);
    }

    fn leave(&mut self, shell: &mut Shell<Command>) {
        self.activity_mut().leave(shell);
    }

    fn window_returned(&mut self, shell: &mut Shell<Command>) {
        shell.session.refresh_scores();
        shell.session.refresh_progress();
    }

    fn update(&mut self, shell: &mut Shell<Command>) {
        self.printing.follow(shell);
        // A newcomer's name is in the top bar, which is news enough.
        for notice in shell.session.notices() {
            if matches!(notice, Notice::Edited { edit: Edit::Add(_), .. }) {
                shell.session.dismiss(&notice);
            }
        }
        self.activity_mut().update(shell);
    }

    fn show_bar(&self, ui: &Ui, mut sides: BarSides, frame: &mut Frame<Command>) {
        if self.place == Place::Front {
            show_learner(ui, sides.left, frame);
        } else {
            let back = button!(frame.view.words, "learn-back").kind(Kind::Back);
            let place = sides.left.cut_left(back.width(ui, sides.left.height()));
            if back.show(ui, frame.view, place) {
                frame.command(Command::Back);
            }
        }
        self.activity().show_bar(ui, sides.right, frame);
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, frame: &mut Frame<Command>) {
        self.activity_mut().show(ui, rect, frame);
        if self.place != Place::Front && ui.is_enabled() && keys::pressed(ui, Key::Escape) {
            frame.command(Command::Back);
        }
    }

    fn apply(&mut self, command: Command, shell: &mut Shell<Command>) {
        match command {
            Command::Go(place) => self.go(place, shell),
            Command::Enter => {
                shell.request(Request::FocusHome);
                self.activity_mut().enter(shell);
            }
            Command::Back => {
                if !self.activity_mut().go_back(shell) {
                    self.front.came_from = Some(self.place);
                    self.go(Place::Front, shell);
                }
            }
            Command::AskWhoLearns => {
                let choose = |player| Request::Command(Command::ChooseLearner(player));
                shell.open(
                    Picker::new(say!(shell.words, "learn-who"), choose)
                        .with_guest()
                        .with_new_names(),
                );
            }
            Command::ExportProgress => self.class.export(shell),
            Command::ChooseLearner(player) => choose_learner(player, shell),
            Command::AskWhichWorksheet => shell.open(ChapterChooser),
            Command::Worksheet(chapter, seed) => self.printing.start(shell, chapter, seed),
            Command::Puzzles(command) => self.puzzles.apply(command, shell),
            Command::Trick(command) => self.trick.apply(command, shell),
            Command::Machine(command) => self.machine.apply(command, shell),
            Command::FindTrickOf(nim) => {
                self.trick.open(nim, Pieces::Sticks);
                self.go(Place::Trick, shell);
            }
        }
    }

    fn menu(&self, words: &Words, session: &Session) -> Vec<Line<Request<Command>>> {
        self.activity().menu(words, session)
    }

    fn help(&self, words: &Words, _: &Session) -> Help {
        self.activity().help(words)
    }

    /// With a control focused at launch, Orca would not name the window.
    fn home(&self, keyboard: bool) -> Option<Id> {
        self.activity().home().filter(|_| keyboard || self.place != Place::Front)
    }
}

impl LearnScreen {
    fn activity(&self) -> &dyn Activity {
        match self.place {
            Place::Front => &self.front,
            Place::Class => &self.class,
            Place::Puzzles => &self.puzzles,
            Place::Trick => &self.trick,
            Place::Machine => &self.machine,
        }
    }

    fn activity_mut(&mut self) -> &mut dyn Activity {
        match self.place {
            Place::Front => &mut self.front,
            Place::Class => &mut self.class,
            Place::Puzzles => &mut self.puzzles,
            Place::Trick => &mut self.trick,
            Place::Machine => &mut self.machine,
        }
    }

    fn go(&mut self, place: Place, shell: &mut Shell<Command>) {
        self.activity_mut().leave(shell);
        self.place = place;
        // As a command of its own, so that the new page is given its own words.
        shell.request(Request::Command(Command::Enter));
    }
}

/// A newcomer joins the players, with no score, so that they can be picked, renamed or removed.
fn choose_learner(player: Option<PlayerName>, shell: &mut Shell<Command>) {
    if let (Some(name), Some(scores)) = (&player, shell.session.scores().ready())
        && scores.board.player(name).is_none()
    {
        shell.session.edit_scores(Edit::Add(vec![name.clone()]));
    }
    shell.session.settings.learner = player;
}

/// The name of the player whose progress is shown, which opens the list of players.
fn show_learner(ui: &Ui, mut room: Rect, frame: &mut Frame<Command>) {
    let words = frame.view.words;
    let name = frame.session.settings.learner.as_ref().map_or(say!(words, "guest"), bidi::name);
    let button = Button::new("learner", &name).named(say!(words, "learn-player", name = &name));
    let button = button.kind(Kind::Dropdown);
    let place = room.cut_left(button.width(ui, room.height()));
    if button.show(ui, frame.view, place) {
        frame.command(Command::AskWhoLearns);
    }
}
