//! Nim's page at each stage: waiting for names, in play, ended, and under review.

use eframe::egui::{Rect, Ui};

use super::board::Layout;
use super::{Command, NimPage, coach, ending, entry, header, one_tap};
use crate::gui::kit::pointer::Repeats;
use crate::gui::kit::theme::{BODY, GAP};
use crate::gui::kit::{Cut, Text, View, button};
use crate::gui::pages::game::page::{self, Strips};
use crate::gui::pages::game::{self, OnScreen, moves, review};
use crate::gui::shell::Frame;
use crate::play::{Review, Table, Victory};
use crate::rules::Game;
use crate::rules::nim::Nim;
use crate::text::{Words, say};

/// The coach's share of the side column when the list of moves is there too. It takes more where
/// its rows would touch.
const COACH_SHARE: f32 = 0.62;

fn is_coaching(table: &Table<Nim>) -> bool {
    table.coach().is_on() && !table.game().is_over()
}

/// How to play, for someone who has not yet.
fn first_move(words: &Words, table: &Table<Nim>) -> String {
    let start = table.game().start();
    match Layout::of(table) {
        Layout::Track => say!(words, "track-first-move"),
        _ if !one_tap::takes(&start).is_empty() => say!(words, "one-tap-first-move"),
        Layout::Row(_) => say!(words, "row-first-move"),
        Layout::Rows(_) => say!(words, "rows-first-move"),
        Layout::Piles => say!(words, "nim-first-move"),
    }
}

/// Why `Take` is refused with an empty field, for someone who may have no keyboard.
fn nothing_chosen(words: &Words, position: &Nim) -> String {
    let example = if position.heaps().len() == 1 { "1" } else { "3-13" };
    say!(words, "take-nothing-chosen", example = example)
}

impl NimPage {
    pub(super) fn show_page(&mut self, ui: &mut Ui, rect: Rect, frame: Frame) {
        let table = frame.session.table::<Nim>();
        let page = Strips::new(ui, rect, is_coaching(table));
        self.one_tap.previewed = None;
        if !table.is_seated() {
            self.show_board(ui, frame.view, page.body, table);
        } else if let Some(review) = table.review() {
            self.show_review(ui, page, frame, review);
        } else if let Some(victory) = Victory::of(table.game()) {
            self.show_ending(ui, &page, frame, victory);
        } else {
            self.show_play(ui, page, frame);
        }
    }

    fn show_play(&mut self, ui: &mut Ui, mut page: Strips, frame: Frame) {
        let view = frame.view;
        let table = frame.session.table::<Nim>();
        header::show(ui, &mut page, frame, table.game().position().turn());
        self.field.read_keys(ui, frame);
        page.body.cut_top(GAP);
        self.one_tap.show(ui, &mut page.body, frame);
        if is_coaching(table) || frame.session.lists_moves {
            self.show_heaps_and_side(ui, page.body, frame);
        } else {
            self.show_board(ui, view, page.body, table);
        }
        let note = match self.feedback.refusal {
            Some(_) if self.field.text().trim().is_empty() => {
                let text = nothing_chosen(view.words, &table.game().position());
                Some(Text::new(text, BODY, view.colors.caution).semibold())
            }
            _ => page::note(view, frame.session, &self.feedback),
        };
        note.unwrap_or_else(|| self.usual_note(view, table)).show(ui, "note", page.note);
        self.field.show(ui, page.buttons, frame, &self.feedback);
    }

    fn show_ending(&mut self, ui: &mut Ui, page: &Strips, frame: Frame, victory: Victory) {
        let rest = ending::show(ui, page.header.union(page.note), frame, victory);
        self.show_board(ui, frame.view, rest, frame.session.table());
        let places = entry::places(page.buttons);
        places.show_after_game::<Nim>(ui, frame);
        let others = button!(frame.view.words, "nim-other-players").repeats(Repeats::Distrusted);
        if others.show(ui, frame.view, places.spare) {
            frame.send(Command::OpenPlayersForm);
        }
    }

    fn show_review(&mut self, ui: &mut Ui, mut page: Strips, frame: Frame, review: &Review<Nim>) {
        header::show(ui, &mut page, frame, review.shown().0.turn());
        let mut body = page.tall_body();
        body.cut_top(GAP);
        let panel = body.cut_right(review::width(body.width()));
        body.cut_right(GAP);
        self.show_board(ui, frame.view, body, frame.session.table());
        review::show(ui, panel, frame, review);
        entry::places(page.buttons).show_in_review(ui, frame, review);
    }

    /// The heaps, with a column beside them for the coach and the list of moves.
    fn show_heaps_and_side(&mut self, ui: &mut Ui, mut body: Rect, frame: Frame) {
        let table = frame.session.table::<Nim>();
        let position = table.game().position();
        let binary = self.shows_binary && is_coaching(table);
        let mut side =
            body.cut_right(if binary { coach::BINARY_WIDTH } else { header::card_width(body) });
        body.cut_right(GAP);
        self.show_board(ui, frame.view, body, table);
        if is_coaching(table) {
            let mut room = side.height();
            if frame.session.lists_moves {
                let share = (room * COACH_SHARE).max(coach::tight_height(&position, binary));
                room = share.min(room - GAP - moves::LOWEST_CARD);
            }
            let rect = side.cut_top(coach::height(&position, binary).min(room));
            coach::show(ui, frame.view, rect, &self.scene(table), binary);
            side.cut_top(GAP);
        }
        if frame.session.lists_moves {
            moves::show::<Nim>(ui, side, frame);
        }
    }

    /// What stands under the heaps when nothing is more pressing.
    fn usual_note(&self, view: &View, table: &Table<Nim>) -> Text {
        let words = view.words;
        if is_coaching(table) {
            let preview = self.scene(table).preview();
            let next = Nim::subject(words, table, preview.turn());
            return Text::new(words.pairing(&preview, &next), BODY, view.colors.ink);
        }
        let is_chosen = self.field.chosen(table).is_some() && Layout::of(table) != Layout::Piles;
        let text = match table.game().history().last() {
            _ if is_chosen => say!(words, "take-chosen"),
            Some((before, take)) => game::tell_move(words, table, before, take),
            None => first_move(words, table),
        };
        Text::new(text, BODY, view.colors.muted)
    }
}
