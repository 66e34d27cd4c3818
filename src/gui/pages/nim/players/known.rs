//! Seating a known player without typing: from the few suggested, or from the whole list.

use std::cmp::Reverse;

use eframe::egui::{Rect, Ui};

use super::{PlayersForm, SeatAction, field_id};
use crate::gui::kit::theme::{CHIP, GAP};
use crate::gui::kit::{Button, Cut, Field, Kind, bidi};
use crate::gui::pages::picker::Picker;
use crate::gui::shell::{Cutting, Frame, Request, Shell};
use crate::rules::{PlayerName, Seat};
use crate::text::say;

const MOST_SUGGESTIONS: usize = 4;
const WIDEST_SUGGESTION: f32 = 180.0;
const LIST_BUTTON_WIDTH: f32 = 96.0;

/// Cuts the place of the list's button off a field's line, unless nobody is known.
pub fn list_button_place(line: &mut Rect, frame: Frame) -> Option<Rect> {
    frame.session.scores().ready().filter(|scores| !scores.board.players().is_empty())?;
    let place = line.cut_right(LIST_BUTTON_WIDTH);
    line.cut_right(GAP);
    Some(place)
}

impl PlayersForm {
    /// The known players whose names start as typed, latest first.
    pub(super) fn show_suggestions(&mut self, ui: &Ui, mut rect: Rect, frame: Frame, seat: Seat) {
        let view = frame.view;
        let Some(scores) = frame.session.scores().ready() else { return };
        let players = scores.board.players();
        let latest_first =
            |found: &mut Vec<usize>| found.sort_by_key(|&at| Reverse(players[at].last_at));
        let found =
            self.searches[seat.index()].find(&self.draft.typed[seat.index()], scores, latest_first);
        let already_typed: Vec<PlayerName> =
            self.draft.typed.iter().filter_map(|text| text.parse().ok()).collect();
        let names = found.iter().map(|&at| players[at].name());
        let mut chosen = None;
        for name in names.filter(|name| !already_typed.contains(name)).take(MOST_SUGGESTIONS) {
            let label = bidi::name(name);
            let spoken =
                say!(view.words, "players-suggestion", name = &label, number = seat.index() + 1);
            let chip =
                Button::new(("suggestion", seat, name), label).named(spoken).kind(Kind::Chip);
            let width = chip.width(ui, CHIP.size(ui)).min(WIDEST_SUGGESTION);
            if width > rect.width() {
                break;
            }
            if chip.show(ui, view, rect.cut_left(width)) {
                chosen = Some(name.clone());
            }
            rect.cut_left(0.75 * GAP);
        }
        if chosen.is_some() {
            frame.send(SeatAction::Pick(seat, chosen));
        }
    }

    pub(super) fn show_list_button(&self, ui: &Ui, rect: Rect, frame: Frame, seat: Seat) {
        let words = frame.view.words;
        let number = seat.index() + 1;
        let button = Button::new(("open list", seat), say!(words, "picker-open"));
        if button.named(say!(words, "picker-open-for", number = number)).show(ui, frame.view, rect)
        {
            frame.send(SeatAction::Browse(seat));
        }
    }

    pub(super) fn browse(&self, seat: Seat, shell: &mut Shell) {
        let title = say!(shell.words, "picker-title", number = seat.index() + 1);
        let picker = Picker::new(title, move |player| SeatAction::Pick(seat, player));
        let opponent = self.draft.shown_text(seat.other()).parse().ok();
        shell.open(Cutting(picker.with_guest().without(opponent)));
    }

    /// Gives a seat to a player, or with `None` to a guest, and moves on to the name still missing.
    pub(super) fn seat(&mut self, seat: Seat, player: Option<PlayerName>, shell: &mut Shell) {
        self.draft.choose(seat, player.as_ref());
        Field::put_cursor_at_end(shell.ctx, field_id(seat), &self.draft.typed[seat.index()]);
        let next = if self.draft.needs_a_name(seat.other()) { seat.other() } else { seat };
        shell.send(Request::Focus(field_id(next)));
    }
}
