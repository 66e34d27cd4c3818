//! The dialog for whom a machine trains against and, for Nim, its table, its seat and its rule.

use eframe::egui::{Id, Ui};

use super::MachineAction;
use crate::gui::kit::theme::{PICTURE, Shape, Space, WIDE_DIALOG};
use crate::gui::kit::{
    AnyAction, Block, Button, Dialog, Handled, View, button, columns, form, row, stack,
};
use crate::gui::pages::learn::one_heap::{OneHeap, OtherTable};
use crate::gui::shell::{Frame, Outline, Page, Shell, dialogs};
use crate::learn::machine::{Learner, Rule};
use crate::play::{Pieces, Session};
use crate::rules::Seat;
use crate::rules::nim::{LastStone, Nim};
use crate::strategy::Level;
use crate::text::{Words, say};

/// What makes one Nim machine differ from another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct NimSetUp {
    pub start: Nim,
    pub seat: Seat,
    pub rule: Rule,
}

impl Handled for NimSetUp {}

impl NimSetUp {
    pub fn of(learner: &Learner<Nim>) -> Self {
        Self { start: learner.start(), seat: learner.seat(), rule: learner.rule() }
    }

    fn classroom() -> Self {
        Self { start: Nim::up_to_three(8, LastStone::Wins), seat: Seat::Second, rule: Rule::Cups }
    }

    /// Each control sends the set-up that it changes this one into.
    fn form(self, view: &View) -> Block<'static> {
        let words = &view.words.about(Pieces::of(&self.start));
        let (sticks, rule) = (self.start.heaps()[0], words.nim_rule(self.start.variant()));
        let table = say!(words, "machine-table", sticks = sticks, rule = rule);
        let tables = row![
            button!(words, "machine-other-table").wrapping().on(AskOtherTable),
            button!(words, "machine-classroom").wrapping().on(Self::classroom()),
        ];
        let seats = [
            (button!(words, "machine-first"), Seat::First),
            (button!(words, "machine-second"), Seat::Second),
        ];
        let seat = form::choice(seats, &self.seat, |seat| Self { seat, ..self });
        let rules = [
            (button!(words, "machine-rule-cups"), Rule::Cups),
            (button!(words, "machine-rule-rewards"), Rule::Rewards),
        ];
        let rule = form::choice(rules, &self.rule, |rule| Self { rule, ..self });
        let seat = form::labelled(view, say!(words, "machine-seat"), seat);
        let rule = form::labelled(view, say!(words, "machine-rule"), rule);
        let about = match self.rule {
            Rule::Cups => say!(words, "machine-about-cups"),
            _ => say!(words, "machine-about-rewards"),
        };
        let about = view.aside(about).lines(if view.shape == Shape::Upright { 3 } else { 2 });
        stack![
            form::labelled(view, table.clone(), tables).spoken("table", table),
            stack![columns(view, [(seat, 1.0), (rule, 1.0)]), about].gap(Space::Tight),
        ]
        .gap(Space::Wide)
    }
}

#[derive(Clone, Copy)]
pub struct MachineSettings {
    pub level: Level,
    /// `None` for the X-O machine.
    pub nim: Option<NimSetUp>,
}

pub struct SettingsDialog(pub MachineSettings);

#[derive(Clone)]
struct AskOtherTable;

impl Handled for AskOtherTable {}

#[derive(Clone)]
struct SetLevel(Level);

impl Handled for SetLevel {}

fn level_id(level: Level) -> Id {
    Id::unique(("partner", level.code()))
}

impl Page for SettingsDialog {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words, settings) = (frame.view, frame.view.words, self.0);
        let levels = Level::ALL.map(|level| {
            let button = Button::with_id(level_id(level), words.level(level));
            button.segment(level == settings.level).on(SetLevel(level))
        });
        let levels = form::track(Block::tiles(PICTURE, levels));
        let body = stack![
            form::labelled(view, say!(words, "machine-level"), levels),
            settings.nim.map(|set_up| set_up.form(view)),
        ];
        let apply = button!(words, "apply").primary().on(MachineAction::Set(settings));
        Dialog::new(say!(words, "machine-settings"), body.gap(Space::Wide))
            .width(WIDE_DIALOG)
            .button(dialogs::cancel(words))
            .with_main(view, apply)
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(SetLevel(level)) = action.get() {
            self.0.level = level;
        }
        let Some(set_up) = &mut self.0.nim else { return };
        if let Some(changed) = action.get() {
            *set_up = changed;
        } else if let Some(OneHeap { nim, .. }) = action.get() {
            set_up.start = nim;
        } else if let Some(AskOtherTable) = action.get() {
            let choose = |words: &Words| button!(words, "machine-choose-table");
            shell.open(OtherTable::new(OneHeap::new(set_up.start), choose));
        }
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        outline.home = Some(level_id(self.0.level));
    }
}
