//! Custom Nim: the heaps and the rules, set with sliders.

use eframe::egui::{Id, Rect, Ui, vec2};

use super::{Sheet, cancel};
use crate::gui::command::Command;
use crate::gui::theme::{BODY, GAP, SMALL};
use crate::gui::view::View;
use crate::gui::widgets::{Button, Cut, Text, column, segments, slider};
use crate::rules::nim::{BadTable, LastStone, MOST_HEAPS, MOST_STONES, Nim, Variant};
use crate::store::Table;
use crate::text::say;

const LINE: f32 = 38.0;
const LABEL: f32 = 150.0;

pub struct CustomForm {
    heights: [u8; MOST_HEAPS],
    heaps: u8,
    last_stone: LastStone,
    /// 0 for no limit.
    most: u8,
}

pub fn first_id() -> Id {
    Id::unique("custom-heaps")
}

impl CustomForm {
    pub fn new(from: Nim) -> Self {
        let (variant, heaps) = (from.variant(), from.heaps());
        let heights = std::array::from_fn(|at| heaps.get(at).copied().unwrap_or(2 * at as u8 + 1));
        Self {
            heights,
            heaps: heaps.len() as u8,
            last_stone: variant.last_stone(),
            most: variant.most().unwrap_or(0),
        }
    }

    fn table(&self) -> Result<Nim, BadTable> {
        let variant = Variant::new(self.last_stone, (self.most > 0).then_some(self.most))?;
        Nim::start(&self.heights[..self.heaps.into()], variant)
    }

    pub fn show(&mut self, ui: &mut Ui, view: &View) {
        let (words, colors) = (view.words, view.colors);
        let sheet = Sheet::new(ui, view, &say!(words, "table-custom"), 440.0, 340.0);
        let (ui, mut body) = (&sheet.ui, sheet.body);
        let labelled = |message: &'static str, mut line: Rect| {
            Text::new(say!(words, message), BODY - 1.0, colors.muted)
                .semibold()
                .left()
                .paint(ui, line.cut_left(LABEL));
            line
        };
        let setting = |message, line, value: &mut u8, range| {
            let mut line = labelled(message, line);
            let figure = line.cut_right(54.0);
            slider::show(
                ui,
                view,
                (Id::unique(message), &say!(words, message)),
                line,
                value,
                range,
            );
            let text = if *value == 0 { say!(words, "custom-no-most") } else { value.to_string() };
            Text::new(text, BODY, colors.ink).bold().right().paint(ui, figure);
        };
        setting("custom-heaps", body.cut_top(LINE), &mut self.heaps, 1..=MOST_HEAPS as u8);
        let (refusal, rule, most) =
            (body.cut_bottom(22.0), body.cut_bottom(LINE), body.cut_bottom(LINE));

        let count = usize::from(self.heaps);
        let table = Rect::from_center_size(
            body.center(),
            vec2(body.width().min(72.0 * count as f32), body.height() - GAP),
        );
        for (at, height) in self.heights[..count].iter_mut().enumerate() {
            let mut place = column(table, at, count);
            let (figure, name) = (place.cut_top(22.0), place.cut_bottom(20.0));
            let spoken = say!(words, "custom-height", heap = at + 1);
            slider::show(
                ui,
                view,
                (Id::unique(("height", at)), &spoken),
                place,
                height,
                1..=MOST_STONES,
            );
            Text::new(height.to_string(), BODY, colors.ink).bold().paint(ui, figure);
            Text::new(say!(words, "nim-heap", heap = at + 1), SMALL, colors.muted).paint(ui, name);
        }

        setting("custom-most", most, &mut self.most, 0..=MOST_STONES);
        let rules = [("custom-loses", "nim-rule-loses"), ("custom-wins", "nim-rule-wins")];
        let buttons = rules.map(|(label, name)| Button::says(view, label).named(say!(words, name)));
        let track = labelled("custom-last-stone", rule).shrink2(vec2(0.0, 2.0));
        if let Some(at) = segments(ui, view, track, self.last_stone as usize, buttons.into()) {
            self.last_stone = [LastStone::Loses, LastStone::Wins][at];
        }
        let play = Button::says(view, "custom-play");
        let play = match self.table() {
            Ok(table) => play.asks(Command::Table(Table::Custom(table))),
            Err(why) => {
                Text::new(words.bad_table(why), SMALL, colors.caution)
                    .semibold()
                    .left()
                    .show(ui, "refusal", refusal);
                play.enabled(false)
            }
        };
        sheet.buttons(view, vec![cancel(view, "cancel")], play);
    }
}
