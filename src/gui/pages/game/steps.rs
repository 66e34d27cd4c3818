//! The steps of a demonstration, each a button, over what they come to.

use eframe::egui::accesskit::Role;
use eframe::egui::{Id, Rect, Sense, Ui, WidgetInfo, vec2};

use crate::gui::kit::theme::{BADGE, BODY, GAP, SMALL, SMALL_CONTROL};
use crate::gui::kit::{Cut, List, Text, View, badge, bidi, pointer};
use crate::text::Told;

pub struct StepList<'a> {
    pub lines: &'a [Told],
    pub conclusion: Option<String>,
    pub current: usize,
    /// Of the text, where there is room for it.
    pub size: f32,
}

impl StepList<'_> {
    /// Gives the step that was clicked.
    pub fn show(&self, ui: &mut Ui, view: &View, mut rect: Rect) -> Option<usize> {
        let Self { lines, ref conclusion, current, size } = *self;
        let conclusion_at = |size: f32| {
            let text =
                Text::new(conclusion.as_ref()?, size - 1.0, view.colors.ink).semibold().left();
            let height = text.measure(ui, rect.width() - 1.5 * GAP).y + GAP;
            Some((text, height))
        };
        let row_height_at = |size| {
            let width = rect.width() - 2.0 * BADGE - 3.0 * GAP;
            let height_of =
                |line: &Told| Text::new(&line.text, size, view.colors.ink).measure(ui, width).y;
            let tallest = lines.iter().map(height_of).fold(2.0 * BADGE, f32::max);
            (tallest + 1.25 * GAP).max(SMALL_CONTROL.size(ui))
        };
        // Smaller text is better than a step that is cut in half.
        let fits = |&size: &f32| {
            let under = conclusion_at(size).map_or(0.0, |(_, height)| height + GAP);
            lines.len() as f32 * row_height_at(size) + under <= rect.height()
        };
        let size = [size, size.min(BODY)].into_iter().find(fits).unwrap_or(SMALL);
        let row_height = row_height_at(size);

        if let Some((conclusion, height)) = conclusion_at(size) {
            // It follows the last step, or stays in sight under a list that scrolls.
            rect.set_height(rect.height().min(lines.len() as f32 * row_height + height + GAP));
            conclusion.show(
                ui,
                "conclusion",
                rect.cut_bottom(height).shrink2(vec2(0.75 * GAP, 0.0)),
            );
            rect.cut_bottom(GAP);
        }
        let mut clicked = None;
        let list = List { name: "steps", rows: lines.len(), row_height, follow: Some(current) };
        list.show(ui, rect, |ui, at, row| {
            if self.show_line(ui, view, row, at, size) {
                clicked = Some(at);
            }
        });
        clicked
    }

    /// Steps that follow one another are numbered, and alternatives are lettered.
    fn mark(&self, at: usize) -> String {
        let alternatives_before =
            self.lines[..at].iter().filter(|line| line.is_alternative).count();
        match ('A'..='Z').nth(alternatives_before) {
            Some(letter) if self.lines[at].is_alternative => letter.to_string(),
            _ => (at + 1).to_string(),
        }
    }

    /// Says whether it was clicked.
    fn show_line(&self, ui: &Ui, view: &View, mut rect: Rect, at: usize, size: f32) -> bool {
        let colors = view.colors;
        let (line, mark) = (&self.lines[at], self.mark(at));
        let response = ui.interact(rect, Id::unique(("step", at)), Sense::CLICK);
        let name = bidi::spoken(&format!("{mark}. {}", line.text));
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        let color = colors.player(line.seat);
        if at == self.current {
            ui.painter().rect_filled(rect, GAP, colors.tint(color));
        } else if response.hovered() {
            ui.painter().rect_filled(rect, GAP, colors.well);
        }
        let disc = rect.cut_left(2.0 * BADGE + 2.0 * GAP).center();
        badge(ui, view, disc, BADGE, mark, color);
        rect.cut_right(GAP);
        Text::new(&line.text, size, colors.ink).left().paint(ui, rect);
        pointer::clicked(ui, &response)
    }
}
