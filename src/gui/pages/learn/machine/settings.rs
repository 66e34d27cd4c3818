//! The dialog for whom a machine trains against and, for Nim, its table, its seat and its rule.

use eframe::egui::{Align, Id, Rect, Ui, vec2};

use super::Command;
use crate::gui::kit::theme::{GAP, MARGIN, SMALL, SMALL_CONTROL, SMALL_TEXT_LINE};
use crate::gui::kit::{
    AnyAction, Button, Cut, Sheet, Text, View, button, form_label, row, segments,
};
use crate::gui::shell::{CutDialog, Frame, Request};
use crate::learn::machine::{Learner, Rule};
use crate::rules::Seat;
use crate::rules::nim::{LastStone, Nim};
use crate::strategy::Level;
use crate::text::say;

const WIDTH: f32 = 560.0;
const ABOUT_HEIGHT: f32 = 36.0;

/// What makes one Nim machine differ from another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct NimSetUp {
    pub start: Nim,
    pub seat: Seat,
    pub rule: Rule,
}

impl NimSetUp {
    pub fn of(learner: &Learner<Nim>) -> Self {
        Self { start: learner.start(), seat: learner.seat(), rule: learner.rule() }
    }

    fn classroom() -> Self {
        Self { start: Nim::up_to_three(8, LastStone::Wins), seat: Seat::Second, rule: Rule::Cups }
    }

    /// Says whether another table was asked for.
    fn show(&mut self, ui: &Ui, view: &View, mut body: Rect) -> bool {
        let words = view.words;
        let (sticks, rule) = (self.start.heaps()[0], words.nim_rule(self.start.variant()));
        let table = say!(words, "machine-table", sticks = sticks, rule = rule);
        Text::describe(ui, "table", body.with_max_y(body.top() + SMALL_TEXT_LINE), || {
            table.clone()
        });
        let place = labelled(ui, view, body.cut_top(pitch(ui)), table);
        let classroom = button!(words, "machine-classroom");
        let buttons = vec![(button!(words, "machine-other-table"), true), (classroom, false)];
        let wants_other = row(ui, view, place, Align::Min, buttons).pop();
        if wants_other == Some(false) {
            *self = Self::classroom();
        }

        let mut line = body.cut_top(pitch(ui) - GAP);
        let half = line.width() / 2.0 - GAP;
        let seats = [
            (button!(words, "machine-first"), Seat::First),
            (button!(words, "machine-second"), Seat::Second),
        ];
        let place = labelled(ui, view, line.cut_left(half), say!(words, "machine-seat"));
        choose(ui, view, place, seats, &mut self.seat);
        let rules = [
            (button!(words, "machine-rule-cups"), Rule::Cups),
            (button!(words, "machine-rule-rewards"), Rule::Rewards),
        ];
        let place = labelled(ui, view, line.cut_right(half), say!(words, "machine-rule"));
        choose(ui, view, place, rules, &mut self.rule);
        let about = match self.rule {
            Rule::Cups => say!(words, "machine-about-cups"),
            _ => say!(words, "machine-about-rewards"),
        };
        Text::new(about, SMALL, view.colors.muted).left().show(
            ui,
            "about the rule",
            body.cut_top(ABOUT_HEIGHT),
        );
        wants_other == Some(true)
    }
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub level: Level,
    /// `None` for the X-O machine.
    pub nim: Option<NimSetUp>,
}

pub struct SettingsDialog(pub Settings);

fn level_id(level: Level) -> Id {
    Id::unique(("partner", level.code()))
}

impl CutDialog for SettingsDialog {
    fn first_focus(&self) -> Id {
        level_id(self.0.level)
    }

    fn show(&mut self, ui: &mut Ui, frame: Frame) {
        let (view, settings) = (frame.view, &mut self.0);
        let words = view.words;
        let for_nim = if settings.nim.is_some() { 2.0 * pitch(ui) + ABOUT_HEIGHT } else { GAP };
        let size = vec2(WIDTH, pitch(ui) + for_nim);
        let mut sheet = Sheet::new(ui, view, &say!(words, "machine-settings"), size);
        let ui = &sheet.ui;
        let levels =
            Level::ALL.map(|level| (Button::with_id(level_id(level), words.level(level)), level));
        let place = labelled(ui, view, sheet.body.cut_top(pitch(ui)), say!(words, "machine-level"));
        choose(ui, view, place, levels, &mut settings.level);
        if settings.nim.as_mut().is_some_and(|set_up| set_up.show(ui, view, sheet.body)) {
            frame.send(Command::AskTable(*settings));
        }
        let cancel =
            (button!(words, "cancel").id(Sheet::leave_id()), AnyAction::new(Request::CloseDialog));
        let apply = (button!(words, "machine-apply"), AnyAction::new(Command::Set(*settings)));
        for action in sheet.buttons(view, vec![cancel], apply) {
            frame.send(action);
        }
    }
}

/// The height of a label, its control and the gap under them.
fn pitch(ui: &Ui) -> f32 {
    SMALL_TEXT_LINE + SMALL_CONTROL.size(ui) + MARGIN
}

fn choose<T: Copy + PartialEq>(
    ui: &Ui,
    view: &View,
    rect: Rect,
    options: impl IntoIterator<Item = (Button, T)>,
    chosen: &mut T,
) {
    let options =
        options.into_iter().map(|(button, value)| (button.segment(value == *chosen), value));
    if let Some(value) = segments(ui, view, rect, options.collect()).pop() {
        *chosen = value;
    }
}

/// Paints a label at the top of `rect`, and gives the place for its control.
fn labelled(ui: &Ui, view: &View, mut rect: Rect, label: String) -> Rect {
    form_label(ui, view, rect.cut_top(SMALL_TEXT_LINE), label);
    rect.cut_top(SMALL_CONTROL.size(ui))
}
