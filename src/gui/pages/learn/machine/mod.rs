//! The machine: Nim's cups and X-O's boxes, which learn in front of the class.

mod beads;
mod boxes;
mod browser;
mod cups;
mod nim;
mod orders;
mod page;
mod results;
mod settings;
mod workshop;

pub use cups::paint_picture;
use eframe::egui::{Id, Rect, Ui};
use orders::Order;
use settings::{NimSetUp, Settings, SettingsDialog};
use workshop::Workshop;

use super::Activity;
use super::one_heap::{OneHeap, OtherTable};
use crate::gui::kit::menu::Line;
use crate::gui::kit::{Cut, Kind, button};
use crate::gui::pages::learn;
use crate::gui::shell::{Answer, Frame, Question, Request, Shell};
use crate::learn::machine::{Learner, Rule};
use crate::play::{Pieces, Session};
use crate::rules::nim::{Nim, Take};
use crate::rules::xo::{Board, Cell};
use crate::strategy::Level;
use crate::text::{Help, Words, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Which {
    Nim,
    Xo,
}

pub struct Machine {
    which: Which,
    nim: Workshop<Nim>,
    xo: Workshop<Board>,
    /// What the settings' dialog held when it asked for another table.
    draft: Option<Settings>,
}

#[derive(Clone)]
pub enum Command {
    Show(Which),
    /// For the machine in view.
    Order(Order),
    Take(u8),
    Mark(Cell),
    AskSettings,
    AskTable(Settings),
    ChooseTable(Nim),
    /// Asks first, if the machine would forget games.
    Set(Settings),
    Replace(NimSetUp, Level),
}

impl From<Command> for learn::Command {
    fn from(command: Command) -> Self {
        Self::Machine(command)
    }
}

impl From<Order> for learn::Command {
    fn from(order: Order) -> Self {
        Command::Order(order).into()
    }
}

impl Default for Machine {
    fn default() -> Self {
        let (nim, xo) = (Workshop::new(Level::Perfect), Workshop::new(Level::Easy));
        Self { which: Which::Nim, nim, xo, draft: None }
    }
}

impl Machine {
    pub fn apply(&mut self, command: Command, shell: &mut Shell<learn::Command>) {
        match command {
            Command::Show(which) if which == self.which => {}
            Command::Show(which) => {
                self.leave(shell);
                self.which = which;
                self.workshop_mut().enter(shell);
            }
            Command::Order(order) if self.which == Which::Nim => self.nim.obey(order, shell),
            Command::Order(order) => self.xo.obey(order, shell),
            Command::Take(count) => self.nim.play(Take::new(1, count), shell),
            Command::Mark(cell) => self.xo.play(cell, shell),
            Command::AskSettings => {
                self.workshop_mut().leave(shell);
                shell.open(SettingsDialog(self.settings()));
            }
            Command::AskTable(draft) => {
                let Some(set_up) = draft.nim else { return };
                self.draft = Some(draft);
                let table = OneHeap { nim: set_up.start, pieces: Pieces::Sticks };
                let dialog = OtherTable::new(table, |table| Command::ChooseTable(table.nim).into());
                shell.open(dialog.only_choosing());
            }
            Command::ChooseTable(start) => {
                let Some(draft) = self.draft.take() else { return };
                let nim = draft.nim.map(|set_up| NimSetUp { start, ..set_up });
                shell.request(Request::CloseAllDialogs);
                shell.open(SettingsDialog(Settings { nim, ..draft }));
            }
            Command::Set(settings) => self.set(settings, shell),
            Command::Replace(NimSetUp { start, seat, rule }, level) => {
                self.nim.replace(move || Learner::new(start, seat, rule), level, shell);
            }
        }
    }

    fn settings(&self) -> Settings {
        match self.which {
            Which::Nim => {
                let nim = self.nim.trainer.as_ref().map(|it| NimSetUp::of(it.learner()));
                Settings { level: self.nim.level, nim }
            }
            Which::Xo => Settings { level: self.xo.level, nim: None },
        }
    }

    fn set(&mut self, settings: Settings, shell: &mut Shell<learn::Command>) {
        let Some(set_up) = settings.nim.filter(|_| settings.nim != self.settings().nim) else {
            shell.request(Request::CloseAllDialogs);
            return self.apply(Command::Order(Order::Oppose(settings.level)), shell);
        };
        let (words, replace) = (shell.words, Command::Replace(set_up, settings.level));
        match self.nim.games() {
            0 => {
                shell.request(Request::CloseAllDialogs);
                self.apply(replace, shell);
            }
            games => shell.open(Question {
                title: say!(words, "machine-change-title"),
                why: say!(words, "machine-change-why", games = words.games_played(games)),
                yes: Answer { label: say!(words, "machine-change-yes"), command: replace.into() },
                otherwise: None,
                no: say!(words, "cancel"),
            }),
        }
    }

    fn workshop(&self) -> &dyn Activity {
        match self.which {
            Which::Nim => &self.nim,
            Which::Xo => &self.xo,
        }
    }

    fn workshop_mut(&mut self) -> &mut dyn Activity {
        match self.which {
            Which::Nim => &mut self.nim,
            Which::Xo => &mut self.xo,
        }
    }
}

impl Activity for Machine {
    fn pieces(&self) -> Pieces {
        Pieces::Sticks
    }

    fn enter(&mut self, shell: &mut Shell<learn::Command>) {
        shell.session.read_machines();
        shell.session.poll();
        self.workshop_mut().enter(shell);
    }

    fn leave(&mut self, shell: &mut Shell<learn::Command>) {
        self.workshop_mut().leave(shell);
    }

    fn update(&mut self, shell: &mut Shell<learn::Command>) {
        self.workshop_mut().update(shell);
    }

    fn show_bar(&self, ui: &Ui, mut rect: Rect, frame: &mut Frame<learn::Command>) {
        let settings = button!(frame.view.words, "machine-settings").kind(Kind::Quiet);
        let place = rect.cut_right(settings.width(ui, rect.height()));
        if settings.show(ui, frame.view, place) {
            frame.command(Command::AskSettings);
        }
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, frame: &mut Frame<learn::Command>) {
        self.workshop_mut().show(ui, rect, frame);
    }

    fn go_back(&mut self, shell: &mut Shell<learn::Command>) -> bool {
        self.workshop_mut().go_back(shell)
    }

    fn menu(&self, words: &Words, session: &Session) -> Vec<Line<Request<learn::Command>>> {
        self.workshop().menu(words, session)
    }

    fn help(&self, words: &Words) -> Help {
        words.machine_help(match self.which {
            Which::Nim => self.nim.trainer.as_ref().map_or(Rule::Cups, |it| it.learner().rule()),
            Which::Xo => Rule::Menace,
        })
    }

    fn home(&self) -> Option<Id> {
        self.workshop().home()
    }
}
