//! Custom Nim: the heaps and the rules, set with sliders.

use std::ops::RangeInclusive;

use eframe::egui::{Id, Rect, Ui, Vec2, vec2};

use super::Command;
use crate::gui::shell::{Dialog, Frame, Request};
use crate::gui::theme::{BODY, FORM_LINE, GAP, SMALL, SMALL_TEXT_LINE};
use crate::gui::widgets::{Cut, Sheet, Slider, Text, View, button, column, form_label, segments};
use crate::play::{Action, NimPreset};
use crate::rules::nim::{BadTable, LastStone, MOST_HEAPS, MOST_STONES, Nim, Variant};
use crate::text::say;

const SIZE: Vec2 = vec2(440.0, 340.0);
const LABEL_WIDTH: f32 = 150.0;
const FIGURE_WIDTH: f32 = 54.0;
const WIDEST_HEAP: f32 = 72.0;

pub struct CustomForm {
    /// Those past `heaps` are kept for when the user adds a heap.
    heights: [u8; MOST_HEAPS],
    heaps: u8,
    last_stone: LastStone,
    /// 0 for no limit.
    most: u8,
}

fn heaps_id() -> Id {
    Id::unique("number of heaps")
}

impl Dialog<Command> for CustomForm {
    fn first_focus(&self) -> Id {
        heaps_id()
    }

    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<Command>) {
        let view = frame.view;
        let words = view.words;
        let mut sheet = Sheet::new(ui, view, &say!(words, "table-custom"), SIZE);
        let heaps_line = sheet.body.cut_top(FORM_LINE);
        let refusal_line = sheet.body.cut_bottom(SMALL_TEXT_LINE);
        let ending_line = sheet.body.cut_bottom(FORM_LINE);
        let most_line = sheet.body.cut_bottom(FORM_LINE);
        let ui = &sheet.ui;

        let heaps = Setting { id: heaps_id(), label: say!(words, "custom-heaps") };
        heaps.show(ui, view, heaps_line, &mut self.heaps, 1..=MOST_HEAPS as u8);
        self.show_heights(ui, view, sheet.body);
        let most = Setting { id: Id::unique("most per move"), label: say!(words, "custom-most") };
        most.show(ui, view, most_line, &mut self.most, 0..=MOST_STONES);
        self.show_ending(ui, view, ending_line);

        let start = self.start();
        if let Err(why) = start {
            let refusal = Text::new(words.bad_table(why), SMALL, view.colors.caution);
            refusal.semibold().left().show(ui, "refusal", refusal_line);
        }
        let cancel = (button!(words, "cancel").id(Sheet::leave_id()), None);
        let play = (button!(words, "custom-play").enabled(start.is_ok()), start.ok());
        for answer in sheet.buttons(view, vec![cancel], play) {
            match answer.map(NimPreset::Custom) {
                Some(preset) if preset == frame.session.table::<Nim>().preset() => {
                    frame.command(Action::NewGame);
                }
                Some(preset) => frame.command(Action::ChoosePreset(preset)),
                None => frame.request(Request::CloseDialog),
            }
        }
    }
}

impl CustomForm {
    pub fn new(from: Nim) -> Self {
        // Added heaps go on as Marienbad's do: 1, 3, 5, 7…
        let height = |at: usize| from.heaps().get(at).copied().unwrap_or(2 * at as u8 + 1);
        Self {
            heights: std::array::from_fn(height),
            heaps: from.heaps().len() as u8,
            last_stone: from.variant().last_stone(),
            most: from.variant().most().unwrap_or(0),
        }
    }

    fn start(&self) -> Result<Nim, BadTable> {
        let variant = Variant::new(self.last_stone, (self.most > 0).then_some(self.most))?;
        Nim::start(&self.heights[..self.heaps.into()], variant)
    }

    fn show_heights(&mut self, ui: &Ui, view: &View, room: Rect) {
        let (words, colors) = (view.words, view.colors);
        let count = usize::from(self.heaps);
        let size = vec2(room.width().min(WIDEST_HEAP * count as f32), room.height() - GAP);
        let table = Rect::from_center_size(room.center(), size);
        for (at, height) in self.heights[..count].iter_mut().enumerate() {
            let mut place = column(table, at, count);
            let above = place.cut_top(SMALL_TEXT_LINE);
            let below = place.cut_bottom(SMALL_TEXT_LINE);
            let name = say!(words, "custom-height", heap = at + 1);
            let slider =
                Slider { id: Id::unique(("height", at)), name: &name, range: 1..=MOST_STONES };
            slider.show(ui, view, place, height);
            Text::new(height.to_string(), BODY, colors.ink).bold().paint(ui, above);
            Text::new(say!(words, "nim-heap", heap = at + 1), SMALL, colors.muted).paint(ui, below);
        }
    }

    fn show_ending(&mut self, ui: &Ui, view: &View, mut line: Rect) {
        let words = view.words;
        form_label(ui, view, line.cut_left(LABEL_WIDTH), say!(words, "custom-last-stone"));
        let loses = button!(words, "custom-loses").named(say!(words, "nim-rule-loses"));
        let wins = button!(words, "custom-wins").named(say!(words, "nim-rule-wins"));
        let options = vec![
            (loses.segment(self.last_stone == LastStone::Loses), LastStone::Loses),
            (wins.segment(self.last_stone == LastStone::Wins), LastStone::Wins),
        ];
        if let Some(chosen) = segments(ui, view, line.shrink2(vec2(0.0, 0.25 * GAP)), options).pop()
        {
            self.last_stone = chosen;
        }
    }
}

/// A label, a slider and its value on one line. The value 0 reads as "no limit".
struct Setting {
    id: Id,
    label: String,
}

impl Setting {
    fn show(self, ui: &Ui, view: &View, mut line: Rect, value: &mut u8, range: RangeInclusive<u8>) {
        form_label(ui, view, line.cut_left(LABEL_WIDTH), self.label.clone());
        let figure = line.cut_right(FIGURE_WIDTH);
        Slider { id: self.id, name: &self.label, range }.show(ui, view, line, value);
        let text = if *value == 0 { say!(view.words, "custom-no-most") } else { value.to_string() };
        Text::new(text, BODY, view.colors.ink).bold().right().paint(ui, figure);
    }
}
