//! Seating a known player without typing: from the few suggested, or from the whole list.

use std::cmp::Reverse;

use super::{PlayersAction, PlayersForm, field_id};
use crate::gui::kit::theme::Shape;
use crate::gui::kit::{Block, Button, Field, Kind, bidi};
use crate::gui::pages::picker::Picker;
use crate::gui::shell::{Frame, Request, Shell};
use crate::rules::{PlayerName, Seat};
use crate::text::say;

/// There is none while nobody is known.
pub fn list_button(frame: Frame, seat: Seat) -> Option<Block<'static>> {
    frame.session.scores().ready().filter(|scores| !scores.board.players().is_empty())?;
    let words = frame.view.words;
    let button = Button::new(("open list", seat), say!(words, "picker-open"));
    let button = button.named(say!(words, "picker-open-for", number = seat.index() + 1));
    Some(button.on(PlayersAction::Browse(seat)).tabbed_last())
}

impl PlayersForm {
    /// The known players whose names start as typed, latest first. The line keeps its height while
    /// they come and go.
    pub(super) fn suggestions(&mut self, frame: Frame, seat: Seat) -> Option<Block<'static>> {
        let view = frame.view;
        let scores = frame.session.scores().ready().filter(|it| !it.board.players().is_empty())?;
        let players = scores.board.players();
        let latest_first =
            |found: &mut Vec<usize>| found.sort_by_key(|&at| Reverse(players[at].last_at));
        let found =
            self.searches[seat.index()].find(&self.draft.typed[seat.index()], scores, latest_first);
        let already_typed: Vec<PlayerName> =
            self.draft.typed.iter().filter_map(|text| text.parse().ok()).collect();
        let names =
            found.iter().map(|&at| players[at].name()).filter(|it| !already_typed.contains(it));

        let most = if view.shape == Shape::Upright { 3 } else { 4 };
        let chips = names.take(most).map(|name| {
            let label = bidi::name(name);
            let spoken =
                say!(view.words, "players-suggestion", name = &label, number = seat.index() + 1);
            let chip =
                Button::new(("suggestion", seat, name), label).named(spoken).kind(Kind::Chip);
            chip.on(PlayersAction::Pick(seat, Some(name.clone())))
        });
        Some(Block::row(chips).height(view.control()).tabbed_last())
    }

    pub(super) fn browse(&self, seat: Seat, shell: &mut Shell) {
        let title = say!(shell.words, "picker-title", number = seat.index() + 1);
        let picker = Picker::new(title, move |player| PlayersAction::Pick(seat, player));
        let opponent = self.draft.shown_text(seat.other()).parse().ok();
        shell.open(picker.with_guest().without(opponent));
    }

    /// Gives a seat to a player, or with `None` to a guest, and moves on to the name still missing.
    pub(super) fn pick(&mut self, seat: Seat, player: Option<PlayerName>, shell: &mut Shell) {
        self.draft.choose(seat, player.as_ref());
        Field::put_cursor_at_end(shell.ctx, field_id(seat), &self.draft.typed[seat.index()]);
        let next = if self.draft.needs_a_name(seat.other()) { seat.other() } else { seat };
        shell.send(Request::Focus(field_id(next)));
    }
}
