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
use eframe::egui::Ui;
use orders::Order;
use settings::{NimSetUp, Settings, SettingsDialog};
use workshop::Workshop;

use super::one_heap::{OneHeap, OtherTable};
use crate::gui::kit::{AnyAction, Block};
use crate::gui::kit::{Kind, button};
use crate::gui::shell::{Answer, Frame, Question, Request, Shell};
use crate::gui::shell::{Moment, Outline, Page};
use crate::learn::machine::{Learner, Rule};
use crate::play::{Pieces, Session};
use crate::rules::nim::{Nim, Take};
use crate::rules::xo::{Board, Cell};
use crate::strategy::Level;
use crate::text::say;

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

impl Default for Machine {
    fn default() -> Self {
        let (nim, xo) = (Workshop::new(Level::Perfect), Workshop::new(Level::Easy));
        Self { which: Which::Nim, nim, xo, draft: None }
    }
}

impl Machine {
    fn carry_out(&mut self, command: Command, shell: &mut Shell) {
        match command {
            Command::Show(which) if which == self.which => {}
            Command::Show(which) => shell.turn(self, |machine| machine.which = which),
            Command::Order(order) if self.which == Which::Nim => self.nim.obey(order, shell),
            Command::Order(order) => self.xo.obey(order, shell),
            Command::Take(count) => self.nim.play(Take::new(1, count), shell),
            Command::Mark(cell) => self.xo.play(cell, shell),
            Command::AskSettings => {
                self.workshop_mut().follow(Moment::Left, shell);
                shell.open(crate::gui::shell::Cutting(SettingsDialog(self.settings())));
            }
            Command::AskTable(draft) => {
                let Some(set_up) = draft.nim else { return };
                self.draft = Some(draft);
                let table = OneHeap { nim: set_up.start, pieces: Pieces::Sticks };
                let dialog =
                    OtherTable::new(table, |table| AnyAction::new(Command::ChooseTable(table.nim)));
                shell.open(crate::gui::shell::Cutting(dialog.only_choosing()));
            }
            Command::ChooseTable(start) => {
                let Some(draft) = self.draft.take() else { return };
                let nim = draft.nim.map(|set_up| NimSetUp { start, ..set_up });
                shell.send(Request::CloseAllDialogs);
                shell.open(crate::gui::shell::Cutting(SettingsDialog(Settings { nim, ..draft })));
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

    fn set(&mut self, settings: Settings, shell: &mut Shell) {
        let Some(set_up) = settings.nim.filter(|_| settings.nim != self.settings().nim) else {
            shell.send(Request::CloseAllDialogs);
            return self.carry_out(Command::Order(Order::Oppose(settings.level)), shell);
        };
        let (words, replace) = (shell.words, Command::Replace(set_up, settings.level));
        match self.nim.games() {
            0 => {
                shell.send(Request::CloseAllDialogs);
                self.carry_out(replace, shell);
            }
            games => shell.open(Question {
                title: say!(words, "machine-change-title"),
                why: say!(words, "machine-change-why", games = words.games_played(games)),
                yes: Answer::new(say!(words, "machine-change-yes"), replace),
                otherwise: None,
                no: say!(words, "cancel"),
            }),
        }
    }

    fn workshop_mut(&mut self) -> &mut dyn Page {
        match self.which {
            Which::Nim => &mut self.nim,
            Which::Xo => &mut self.xo,
        }
    }
}

impl Page for Machine {
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        self.workshop_mut().show(ui, frame)
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(command) = action.get() {
            self.carry_out(command, shell);
        } else if let Some(cell) = action.get() {
            self.carry_out(Command::Mark(cell), shell);
        } else if let Some(order) = action.get() {
            self.carry_out(Command::Order(order), shell);
        }
    }

    fn follow(&mut self, moment: Moment, shell: &mut Shell) {
        if moment == Moment::Entered {
            shell.session.read_machines();
            shell.session.poll();
        }
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        outline.words = outline.words.about(Pieces::Sticks);
        let settings = button!(outline.words, "machine-settings").kind(Kind::Quiet);
        outline.bar.push(settings.on(Command::AskSettings));
        let rule = match self.which {
            Which::Nim => self.nim.trainer.as_ref().map_or(Rule::Cups, |it| it.learner().rule()),
            Which::Xo => Rule::Menace,
        };
        outline.help(move |words| words.machine_help(rule));
    }

    fn inner(&mut self) -> Option<&mut dyn Page> {
        Some(self.workshop_mut())
    }
}
