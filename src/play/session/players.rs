//! Who is playing in this window. A name given anywhere holds everywhere, but a game under way keeps
//! the players who began it.

use super::{InSession, Session};
use crate::play::{Action, ComputerSeat, Occupant, Seats};
use crate::rules::nim::Nim;
use crate::rules::xo::Board;
use crate::rules::{PlayerName, Seat};
use crate::store::{Earned, Edit, Entry, PlayerRecord};

/// A name of `None` is a guest. Every launch starts with two.
#[derive(Default)]
pub struct WindowPlayers {
    /// Player 1 in both games, and the learner.
    player: Option<PlayerName>,
    /// Player 2, where that is not the computer.
    friend: Option<PlayerName>,
    /// Whether anyone has said who is playing, be it the guest.
    are_known: bool,
    /// What the guest has earned since the launch, and has not been asked about.
    guests_gains: PlayerRecord,
}

impl Session {
    pub fn player(&self) -> Option<&PlayerName> {
        self.players.player.as_ref()
    }

    pub fn friend(&self) -> Option<&PlayerName> {
        self.players.friend.as_ref()
    }

    pub fn knows_who_plays(&self) -> bool {
        self.players.are_known
    }

    /// The player at a game's table, who is another than the window's only in a game begun earlier.
    pub fn player_at<G: InSession>(&self) -> Option<&PlayerName> {
        let (table, seats) = (self.table::<G>(), self.table::<G>().seats());
        seats[seats.first_person()].name().filter(|_| table.is_seated()).or(self.player())
    }

    /// If it is the friend, the two change places.
    pub fn set_player(&mut self, player: Option<PlayerName>) {
        let friend = self.friend_of(player.as_ref());
        self.players.are_known = true;
        self.set_players(player, friend);
    }

    /// The seats for this `player`, against the computer or else the window's other person.
    pub fn seats_for(&self, player: Option<&PlayerName>, computer: Option<ComputerSeat>) -> Seats {
        let mut seats = Seats([player.cloned().into(), self.friend_of(player).into()]);
        if computer.is_some_and(|computer| computer.seat == Seat::First) {
            seats.0.reverse();
        }
        seats.with_computer(computer)
    }

    /// What the guest had just earned, once, when someone has since given a name.
    pub fn take_guests_gains(&mut self) -> Option<(PlayerName, PlayerRecord)> {
        let player = self.players.player.clone()?;
        let gains = std::mem::take(&mut self.players.guests_gains);
        let is_worth_keeping =
            !(gains.solved.is_empty() && gains.beaten.is_empty() && gains.steps.is_empty());
        is_worth_keeping.then_some((player, gains))
    }

    pub(super) fn note_gain(&mut self, player: Option<&PlayerName>, gain: &PlayerRecord) {
        if player.is_none() {
            let mut gain = gain.clone();
            gain.leave_out_solved_in(&self.players.guests_gains);
            self.players.guests_gains.absorb(&gain);
        }
    }

    /// Called before an action at a table. A new game goes to the window's players if they are
    /// known, and otherwise whoever plays on there becomes them.
    pub(super) fn follow_action<G: InSession>(&mut self, action: &Action<G>) {
        let table = self.table::<G>();
        let is_new_game =
            matches!(action, Action::NewGame | Action::ChoosePreset(_) | Action::StartFrom(..));
        if !table.is_seated() || matches!(action, Action::Start { .. } | Action::Reseat(_)) {
            return;
        }
        if is_new_game && self.knows_who_plays() {
            let seats = self.seats_for(self.player(), table.seats().computer());
            G::table_mut(&mut self.tables).replace_people(seats);
        } else if table.seats().named().next().is_some() {
            self.take_players_of::<G>();
        }
    }

    /// The people at a game's table become the window's.
    pub(super) fn take_players_of<G: InSession>(&mut self) {
        let seats = self.table::<G>().seats();
        let player = seats[seats.first_person()].name().cloned();
        let friend = match seats.computer() {
            Some(_) => self.friend_of(player.as_ref()),
            None => seats[Seat::Second].name().cloned(),
        };
        self.players.are_known |= player.is_some();
        self.set_players(player, friend);
    }

    /// Follows an edit that this window made.
    pub(super) fn follow_edit(&mut self, edit: &Edit) {
        let kept = |name: &Option<PlayerName>| name.clone().filter(|name| !edit.removes(name));
        if let Edit::Rename { from, to } = edit {
            self.rename(from, &self.spelled(to));
        }
        let (player, friend) = (kept(&self.players.player), kept(&self.players.friend));
        self.players.are_known &= player == self.players.player;
        self.set_players(player, friend);
    }

    /// Follows the renamings that other windows have made.
    pub(super) fn follow_renamings(&mut self) {
        let seated = self.tables.xo.seats().named().chain(self.tables.nim.seats().named());
        let names = seated.map(|(_, name)| name).chain(self.player()).chain(self.friend());
        let renaming = |old| Some((PlayerName::clone(old), self.progress().renamed(old)?.clone()));
        for (from, to) in Vec::from_iter(names.filter_map(renaming)) {
            self.rename(&from, &to);
        }
    }

    fn rename(&mut self, from: &PlayerName, to: &PlayerName) {
        let WindowPlayers { player, friend, .. } = &mut self.players;
        for name in [&mut *player, &mut *friend].into_iter().flatten().filter(|it| *it == from) {
            name.clone_from(to);
        }
        friend.take_if(|friend| Some(&*friend) == player.as_ref());
        self.tables.xo.rename(from, to);
        self.tables.nim.rename(from, to);
    }

    /// A known name as it was first spelled.
    pub fn spelled(&self, name: &PlayerName) -> PlayerName {
        self.scores().ready().map_or(name, |scores| scores.board.spelling(name)).clone()
    }

    fn friend_of(&self, player: Option<&PlayerName>) -> Option<PlayerName> {
        let is_the_friend = player.is_some() && player == self.friend();
        if is_the_friend { self.player() } else { self.friend() }.cloned()
    }

    fn set_players(&mut self, player: Option<PlayerName>, friend: Option<PlayerName>) {
        if (&player, &friend) == (&self.players.player, &self.players.friend) {
            return;
        }
        let [player, friend] = [player, friend].map(|name| name.map(|name| self.spelled(&name)));
        let is_new = |name: &&PlayerName| self.progress().record(Some(name)).is_none();
        let mut newcomers = Earned::default();
        for name in player.iter().chain(&friend).filter(is_new) {
            newcomers = newcomers.with_record(Some(name.clone()), &PlayerRecord::default());
        }
        if newcomers != Earned::default() {
            self.change_progress(Entry::Join(newcomers));
        }
        if player.is_some() {
            self.settings.last_player.clone_from(&player);
        }
        (self.players.player, self.players.friend) = (player, friend);
        self.seat_players::<Board>();
        self.seat_players::<Nim>();
    }

    /// A guest who gives a name goes on with the same game. Anyone else's is left to them while it
    /// is under way, and gives way to a new one if it is over.
    fn seat_players<G: InSession>(&mut self) {
        let seats = self.seats_for(self.player(), self.table::<G>().seats().computer());
        let table = G::table_mut(&mut self.tables);
        let stays = |seat: Seat| [&Occupant::Guest, &seats[seat]].contains(&&table.seats()[seat]);
        let are_the_same = Seat::BOTH.into_iter().all(stays);
        if table.is_seated() && (are_the_same || !table.is_under_way()) {
            table.replace_people(seats);
            if !are_the_same && table.game().is_over() {
                table.arrange(Action::NewGame);
            }
        }
    }
}
