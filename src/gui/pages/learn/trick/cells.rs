//! The strip's numbers, each a control that carries its mark.

use eframe::egui::accesskit::Role;
use eframe::egui::{CursorIcon, Id, Key, Pos2, Rect, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use super::layout::{StripLayout, StripPlan};
use super::{TrickAction, TrickPage};
use crate::gui::kit::theme::{OUTLINE, RADIUS, STRONG_OUTLINE, THIN_OUTLINE};
use crate::gui::kit::{Block, Icon, Text, View, column, keys, pointer};
use crate::gui::shell::Request;
use crate::learn::trick::TrickStage;
use crate::rules::nim::Take;
use crate::strategy::Value;
use crate::text::say;

/// A folded cell that is this much wider than tall has its mark beside its number.
const WIDE: f32 = 1.45;

fn cell_id(number: u8) -> Id {
    Id::unique(("strip", number))
}

impl TrickPage {
    /// The numbers, under their pieces or folded. `previewed` is the move that is pointed at.
    pub(super) fn strip(&mut self, view: &View, previewed: Option<Take>) -> Block<'_> {
        let plan = StripPlan::new(
            self.search.strip(),
            self.table.pieces,
            view.control(),
            self.search.is_revealing(),
        );
        let is_folded = self.search.is_folded();
        let strip = Block::painted(move |ui, view, room| {
            let lines = plan.in_lines(room);
            if is_folded {
                let rows = plan.folded(room);
                let progress = view.progress(ui, self.changed_at);
                let place = |number| lines.cell(number).lerp_towards(&rows.cell(number), progress);
                return self.show_cells(ui, view, &rows, place);
            }
            self.show_cells(ui, view, &lines, |number| lines.cell(number));
            self.paint_above(ui, view, &lines, previewed.map(Take::count));
            if std::mem::take(&mut self.must_scroll)
                && let Some(number) = self.outlined()
            {
                ui.scroll_to_rect(lines.place(number), None);
            }
        });
        let least_height = if is_folded {
            StripPlan::least_height_folded
        } else {
            StripPlan::least_height_in_lines
        };
        strip.measured(move |_, _, width| vec2(0.0, least_height(plan, width))).scrolling("strip")
    }

    /// `place` gives each number's cell, which may be on its way to where `layout` has it.
    fn show_cells(
        &mut self,
        ui: &Ui,
        view: &View,
        layout: &StripLayout,
        place: impl Fn(u8) -> Rect,
    ) {
        self.read_arrows(ui, view, layout);
        for at in self.search.strip().numbers() {
            let number = view.words.numbering().number(at);
            let sense = if number == self.cursor { Sense::click() } else { Sense::CLICK };
            let response = ui.interact(place(number), cell_id(number), sense);
            let name = || view.words.trick_cell(&self.search, number);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
            if self.search.is_playing() && self.outlined() == Some(number) {
                ui.ctx().accesskit_node_builder(response.id, |node| {
                    node.set_description(say!(view.words, "trick-cell-current"));
                });
            }
            if self.search.number_to_vote_on() == Some(number) {
                ui.ctx().accesskit_node_builder(response.id, |node| {
                    node.set_description(say!(view.words, "trick-cell-next"));
                });
            }
            if response.gained_focus() {
                response.scroll_to_me(None);
            }
            let card = response.rect.shrink(THIN_OUTLINE);
            let radius = RADIUS.min(card.size().min_elem() * 0.24);
            self.paint_cell(ui, view, card, radius, number, response.hovered());
            view.focus_ring(ui, &response, card, radius);
            if pointer::clicked(ui, &response.on_hover_cursor(CursorIcon::PointingHand)) {
                self.cursor = number;
                view.send(Request::Focus(cell_id(number)));
                view.send(TrickAction::Tap(number));
            }
        }
    }

    fn read_arrows(&mut self, ui: &Ui, view: &View, layout: &StripLayout) {
        if !ui.memory(|memory| memory.has_focus(cell_id(self.cursor))) {
            return;
        }
        let numbering = view.words.numbering();
        let last = self.search.strip().last();
        for key in keys::take(ui, &[keys::ARROWS.as_slice(), &[Key::Home, Key::End]].concat()) {
            let at = numbering.number(self.cursor);
            let next = match key {
                Key::ArrowLeft => at.checked_sub(1),
                Key::ArrowRight => Some(at + 1),
                Key::ArrowUp => at.checked_sub(layout.per_line),
                Key::ArrowDown => Some(at + layout.per_line),
                Key::Home => Some(0),
                _ => Some(last),
            };
            self.cursor = numbering.number(next.filter(|&next| next <= last).unwrap_or(at));
            view.send(Request::Focus(cell_id(self.cursor)));
        }
    }

    /// The number that the page is speaking of.
    fn outlined(&self) -> Option<u8> {
        match self.search.stage() {
            TrickStage::Game(_) => Some(self.search.game().number()),
            TrickStage::Step(number) => Some(number),
            TrickStage::Question(question) => question.answer.and(question.alike),
            TrickStage::Folded | TrickStage::Rule => None,
        }
    }

    /// A settled number is tinted, or filled if it is one to aim for. A guess is on a plain card.
    fn paint_cell(&self, ui: &Ui, view: &View, card: Rect, radius: f32, number: u8, hovered: bool) {
        let (colors, numbering) = (view.colors, view.words.numbering());
        let strip = self.search.strip();
        let truth = self.search.is_settled(number).then(|| strip.value(number));
        // The pupil's own mark would sway the vote.
        let is_next = self.search.number_to_vote_on() == Some(number);
        let shown =
            truth.or(strip.mark(number).filter(|_| !is_next)).map(|value| numbering.value(value));
        let color = shown.map_or(colors.muted, |value| colors.value(value));
        let (fill, ink, mark_ink) = match truth {
            Some(Value::Loss) => (color, colors.card, colors.card),
            Some(_) => (colors.tint(color), colors.ink, color),
            None if is_next => (colors.ink, colors.card, colors.card),
            None if hovered => (colors.well, colors.ink, color),
            None => (colors.card, colors.ink, color),
        };
        view.surface(ui, card, radius, fill);
        if self.outlined() == Some(number) {
            let outline = (STRONG_OUTLINE, colors.ink);
            ui.painter().rect_stroke(card, radius, outline, StrokeKind::Middle);
        }

        let is_folded = self.search.is_folded();
        let (label, mark) = if is_folded && card.width() > WIDE * card.height() {
            let inside = card.shrink2(vec2(card.width() * 0.08, card.height() * 0.12));
            (column(inside, 0, 2), column(inside, 1, 2))
        } else {
            card.shrink2(vec2(0.0, card.height() * 0.07)).split_top_bottom_at_fraction(0.55)
        };
        let size = (label.width() * 0.62).min(label.height() * 0.82);
        Text::new(numbering.number(number).to_string(), size, ink).bold().paint(ui, label);
        match shown {
            Some(value) => {
                Icon::Value(value).paint(ui.painter(), mark.center(), size * 0.42, mark_ink);
            }
            None => _ = Text::new("?", size * 0.75, mark_ink).semibold().paint(ui, mark),
        }
        if truth.is_some() && strip.is_marked_wrongly(number) {
            let radius = size * 0.32;
            paint_wrong_badge(ui, view, card.right_bottom() - vec2(radius, radius) * 1.1, radius);
        }
    }
}

/// The sign of a number that the pupil had marked wrongly.
pub(super) fn paint_wrong_badge(ui: &Ui, view: &View, center: Pos2, radius: f32) {
    let colors = view.colors;
    ui.painter().circle(center, radius, colors.players[0], (OUTLINE / 2.0, colors.card));
    Icon::Close.paint(ui.painter(), center, radius * 0.6, colors.card);
}
