//! The machine: Nim's cups and X-O's boxes, which learn in front of the class.

mod action;
mod beads;
mod box_picture;
mod boxes;
mod browser;
mod cups;
mod nim;
mod page;
mod results;
mod screen;
mod settings;
mod shelf;

use action::ScreenAction;
use eframe::egui::Ui;
use screen::MachineScreen;
use settings::{MachineSettings, NimSetUp, SettingsDialog};

use crate::gui::kit::{AnyAction, Block, Handled, Kind, button};
use crate::gui::shell::{Answer, Frame, Moment, Outline, Page, Question, Request, Shell};
use crate::learn::machine::{Learner, Rule};
use crate::play::{Pieces, Session};
use crate::rules::nim::Nim;
use crate::rules::xo::Board;
use crate::strategy::Level;
use crate::text::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Which {
    Nim,
    Xo,
}

pub struct MachinePage {
    which: Which,
    nim: MachineScreen<Nim>,
    xo: MachineScreen<Board>,
}

#[derive(Clone)]
enum MachineAction {
    Show(Which),
    AskSettings,
    /// Asks first, if the machine would forget games.
    Set(MachineSettings),
    Replace(NimSetUp, Level),
}

impl Handled for MachineAction {}

impl Default for MachinePage {
    fn default() -> Self {
        let (nim, xo) = (MachineScreen::new(Level::Perfect), MachineScreen::new(Level::Easy));
        Self { which: Which::Nim, nim, xo }
    }
}

impl MachinePage {
    fn act(&mut self, action: MachineAction, shell: &mut Shell) {
        match action {
            MachineAction::Show(which) if which == self.which => {}
            MachineAction::Show(which) => shell.turn(self, |machine| machine.which = which),
            MachineAction::AskSettings => {
                self.screen_mut().handle_moment(Moment::Left, shell);
                shell.open(SettingsDialog(self.settings()));
            }
            MachineAction::Set(settings) => self.set(settings, shell),
            MachineAction::Replace(NimSetUp { start, seat, rule }, level) => {
                self.nim.replace(move || Learner::new(start, seat, rule), level, shell);
            }
        }
    }

    fn settings(&self) -> MachineSettings {
        match self.which {
            Which::Nim => {
                let nim = self.nim.trainer.as_ref().map(|it| NimSetUp::of(it.learner()));
                MachineSettings { level: self.nim.level, nim }
            }
            Which::Xo => MachineSettings { level: self.xo.level, nim: None },
        }
    }

    fn set(&mut self, settings: MachineSettings, shell: &mut Shell) {
        let Some(set_up) = settings.nim.filter(|_| settings.nim != self.settings().nim) else {
            shell.send(Request::CloseAllDialogs);
            return shell.send(ScreenAction::Oppose(settings.level));
        };
        let (words, replace) = (shell.words, MachineAction::Replace(set_up, settings.level));
        match self.nim.games() {
            0 => {
                shell.send(Request::CloseAllDialogs);
                self.act(replace, shell);
            }
            games => shell.open(Question::new(
                words,
                say!(words, "machine-change-title"),
                say!(words, "machine-change-why", games = words.games_played(games)),
                Answer::new(say!(words, "machine-change-yes"), replace),
            )),
        }
    }

    fn screen_mut(&mut self) -> &mut dyn Page {
        match self.which {
            Which::Nim => &mut self.nim,
            Which::Xo => &mut self.xo,
        }
    }
}

impl Page for MachinePage {
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        self.screen_mut().show(ui, frame)
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(action) = action.get() {
            self.act(action, shell);
        }
    }

    fn handle_moment(&mut self, moment: Moment, shell: &mut Shell) {
        if moment == Moment::Entered {
            shell.session.read_machines();
            shell.session.poll();
        }
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        if let Some(trainer) = &self.nim.trainer {
            outline.words = outline.words.about(Pieces::of(&trainer.learner().start()));
        }
        let settings = button!(outline.words, "machine-settings").kind(Kind::Quiet);
        outline.bar.push(settings.on(MachineAction::AskSettings));
        let rule = match self.which {
            Which::Nim => self.nim.trainer.as_ref().map_or(Rule::Cups, |it| it.learner().rule()),
            Which::Xo => Rule::Menace,
        };
        outline.help(move |words| words.machine_help(rule));
    }

    fn inner(&mut self) -> Option<&mut dyn Page> {
        Some(self.screen_mut())
    }
}
