//! Seating a known player without typing: from the few suggested, or from the whole list.

use std::cmp::Reverse;
use std::sync::Arc;

use super::{PlayersAction, PlayersForm, field_id};
use crate::gui::kit::theme::Shape;
use crate::gui::kit::{Block, Button, Field, Kind, bidi};
use crate::gui::parts::picker::Picker;
use crate::gui::shell::{Frame, Request, Shell};
use crate::rules::{PlayerName, Seat};
use crate::store::{Person, Player};
use crate::text::say;

impl PlayersForm {
    /// For the seat that is being filled: the known players whose names start as typed, latest
    /// first, and the way to the others. The line keeps its height while they come and go.
    pub(super) fn suggestions(&mut self, frame: Frame) -> Option<Block<'static>> {
        let (view, session, seat) = (frame.view, frame.session, self.filling);
        let roster = session.whole_roster().ok().filter(|roster| roster.count() > 0)?;
        let latest_first = |found: &mut Vec<Arc<Player>>| {
            let latest: Vec<_> = session.ledger().latest_players().map(|it| it.id).collect();
            found.sort_by_cached_key(|player| {
                let place = latest.iter().position(|&id| id == player.id);
                (place.unwrap_or(usize::MAX), Reverse(player.record.scores.last_at))
            });
        };
        let given: Vec<PlayerName> =
            self.draft.people().iter().filter_map(|&seat| self.draft.name(seat).ok()).collect();
        // A name that is whole can be replaced by any other.
        let is_whole = self.draft.name(seat).is_ok_and(|it| roster.named(&it).is_some());
        let typed = if is_whole { "" } else { &self.draft.typed[seat.index()] };
        let found = self.search.find(typed, roster, latest_first);
        let players = found.iter().filter(|player| !given.contains(&player.name));

        let (number, most) = (seat.index() + 1, if view.shape == Shape::Upright { 2 } else { 3 });
        let chips = players.take(most).map(|player| {
            let label = bidi::name(&player.name);
            let spoken = say!(view.words, "players-suggestion", name = &label, number = number);
            let chip = Button::new(("suggestion", player.id), label).named(spoken).kind(Kind::Chip);
            chip.on(PlayersAction::Pick(seat, player.person()))
        });
        let others = (roster.count() > most).then(|| {
            let others = Button::new("open list", say!(view.words, "picker-open")).kind(Kind::Chip);
            let others = others.named(say!(view.words, "picker-open-for", number = number));
            others.on(PlayersAction::Browse(seat)).rigid()
        });
        Some(Block::row(chips.chain(others)).height(view.control()).tabbed_last())
    }

    pub(super) fn browse(&self, seat: Seat, shell: &mut Shell) {
        let title = say!(shell.words, "picker-title", number = seat.index() + 1);
        let pick = move |person| PlayersAction::Pick(seat, person);
        let opponent = self.draft.name(seat.other()).ok().filter(|_| self.draft.computer.is_none());
        shell.open(Picker::new(title, pick).without(opponent));
    }

    /// Gives a seat to a player, and moves on to the name still missing.
    pub(super) fn pick(&mut self, seat: Seat, person: Person, shell: &mut Shell) {
        let Some(player) = shell.session.player_of(person) else { return };
        self.draft.typed[seat.index()] = player.name.to_string();
        Field::put_cursor_at_end(shell.ctx, field_id(seat), player.name.as_str());
        shell.send(Request::Focus(field_id(self.draft.first_without_a_name().unwrap_or(seat))));
    }
}
