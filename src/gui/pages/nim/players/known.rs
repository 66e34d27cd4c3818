//! Seating a known player without typing: from the few suggested, or from the whole list.

use std::cmp::Reverse;

use super::{PlayersAction, PlayersForm, field_id};
use crate::gui::kit::theme::Shape;
use crate::gui::kit::{Block, Button, Field, Kind, bidi};
use crate::gui::pages::picker::Picker;
use crate::gui::shell::{Frame, Request, Shell};
use crate::rules::nim::Nim;
use crate::rules::{PlayerName, Seat};
use crate::text::say;

impl PlayersForm {
    /// For the seat that is being filled: the known players whose names start as typed, latest
    /// first, and the way to the others. The line keeps its height while they come and go.
    pub(super) fn suggestions(&mut self, frame: Frame) -> Option<Block<'static>> {
        let (view, session, seat) = (frame.view, frame.session, self.filling);
        let scores = session.scores().ready().filter(|it| !it.board.players().is_empty())?;
        let players = scores.board.players();
        let was_here = |name| {
            session.settings.last_player.as_ref() == Some(name)
                || session.table::<Nim>().seats().named().any(|(_, seated)| seated == name)
        };
        let latest_first = |found: &mut Vec<usize>| {
            found.sort_by_key(|&at| Reverse((was_here(players[at].name()), players[at].last_at)));
        };
        let given: Vec<PlayerName> =
            self.draft.people().iter().filter_map(|&seat| self.draft.name(seat).ok()).collect();
        // A name that is whole can be replaced by any other.
        let is_whole = self.draft.name(seat).is_ok_and(|it| scores.board.player(&it).is_some());
        let typed = if is_whole { "" } else { &self.draft.typed[seat.index()] };
        let found = self.search.find(typed, scores, latest_first);
        let names = found.iter().map(|&at| players[at].name()).filter(|it| !given.contains(it));

        let (number, most) = (seat.index() + 1, if view.shape == Shape::Upright { 2 } else { 3 });
        let chips = names.take(most).map(|name| {
            let label = bidi::name(name);
            let spoken = say!(view.words, "players-suggestion", name = &label, number = number);
            let chip = Button::new(("suggestion", name), label).named(spoken).kind(Kind::Chip);
            chip.on(PlayersAction::Pick(seat, name.clone()))
        });
        let others = (players.len() > most).then(|| {
            let others = Button::new("open list", say!(view.words, "picker-open")).kind(Kind::Chip);
            let others = others.named(say!(view.words, "picker-open-for", number = number));
            others.on(PlayersAction::Browse(seat)).rigid()
        });
        Some(Block::row(chips.chain(others)).height(view.control()).tabbed_last())
    }

    pub(super) fn browse(&self, seat: Seat, shell: &mut Shell) {
        let title = say!(shell.words, "picker-title", number = seat.index() + 1);
        let pick = move |player: Option<PlayerName>| match player {
            Some(name) => PlayersAction::Pick(seat, name),
            None => PlayersAction::PlayAsGuest,
        };
        let opponent = self.draft.name(seat.other()).ok().filter(|_| self.draft.computer.is_none());
        shell.open(Picker::new(title, pick).without(opponent));
    }

    /// Gives a seat to a player, and moves on to the name still missing.
    pub(super) fn pick(&mut self, seat: Seat, player: &PlayerName, shell: &mut Shell) {
        self.draft.typed[seat.index()] = player.to_string();
        Field::put_cursor_at_end(shell.ctx, field_id(seat), player.as_str());
        shell.send(Request::Focus(field_id(self.draft.first_without_a_name().unwrap_or(seat))));
    }
}
