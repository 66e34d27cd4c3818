//! The page from top to bottom: where things stand, the strip, a sentence, and the buttons.

use eframe::egui::{Color32, Rect, Ui, vec2};

use super::Trick;
use super::layout::Layout;
use crate::gui::kit::theme::{GAP, MARGIN};
use crate::gui::kit::{Cut, Text, View};
use crate::gui::pages::learn::strips::{self as page, Strips};
use crate::gui::shell::Frame;
use crate::learn::trick::TrickStage;
use crate::rules::Game;
use crate::text::say;

/// Of the heading's size.
const NOTE_SHARE: f32 = 0.63;
const KEY_SHARE: f32 = 0.55;

impl Trick {
    pub(super) fn show_page(&mut self, ui: &Ui, rect: Rect, frame: Frame) {
        let view = frame.view;
        let words = view.words;
        let page = Strips::new(ui, rect, false);
        let mut header = page.header;
        let heading = words.trick_heading(&self.inquiry);
        let heading = Text::new(heading, page.heading_size, self.heading_color(view));
        page::show_heading(ui, header.cut_top(page.heading_height()), heading);
        page::show_rule(ui, view, header, self.table.rule(words));

        let note_size = (page.heading_size * NOTE_SHARE).round();
        let note_height = 2.0 * Text::line_height(note_size) + 1.5 * GAP;
        let mut body = page.tall_body();
        body.cut_top(GAP / 2.0);
        let key_size = (page.heading_size * KEY_SHARE).round();
        self.show_key(ui, view, body.cut_top(Text::line_height(key_size) + GAP), key_size);
        body.cut_top(GAP / 2.0);
        let mut rows_room = body;
        let note_under_rows = rows_room.cut_bottom(note_height);
        let moves = body.cut_bottom(self.moves_height(ui));
        let mut note = body.cut_bottom(note_height);

        // The strip needs all the width that it can get.
        let wider = vec2(MARGIN - GAP / 2.0, 0.0);
        let strip = self.inquiry.strip();
        let lines = Layout::in_lines(body.expand2(wider), strip, self.table.pieces);
        if self.inquiry.stage() == TrickStage::Folded {
            let rows = Layout::folded(rows_room.expand2(wider), strip, self.table.pieces);
            let progress = view.progress(ui, self.changed_at);
            let place = |number| lines.cell(number).lerp_towards(&rows.cell(number), progress);
            self.show_cells(ui, frame, &rows, place);
            note = note_under_rows;
        } else {
            self.show_cells(ui, frame, &lines, |number| lines.cell(number));
            let previewed = self.show_moves(ui, moves, frame);
            self.paint_above(ui, view, &lines, previewed);
        }
        match words.trick_note(&self.inquiry) {
            Some(text) => {
                Text::new(text, note_size, view.colors.ink).semibold().show(ui, "note", note)
            }
            None => {
                let how = Text::new(say!(words, "trick-how"), note_size, view.colors.muted);
                how.show(ui, "note", note);
            }
        }
        self.show_buttons(ui, page.buttons, frame);
    }

    fn heading_color(&self, view: &View) -> Color32 {
        let game = self.inquiry.game();
        match self.inquiry.stage() {
            TrickStage::Game(_) => {
                view.colors.player(game.winner().unwrap_or(game.position().turn()))
            }
            TrickStage::Step(number) => {
                view.colors.value(view.words.reading().value(self.inquiry.strip().value(number)))
            }
            TrickStage::Question(_) | TrickStage::Folded => view.colors.ink,
        }
    }
}
