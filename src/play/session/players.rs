//! Who is playing in this window. It is the same player on every page, but a game that is under way
//! or over keeps the players who played it.

use std::sync::Arc;

use super::{InSession, Session};
use crate::play::{Action, ComputerSeat, Occupant, Seats};
use crate::rules::nim::Nim;
use crate::rules::xo::Board;
use crate::rules::{PlayerName, Seat};
use crate::store::{ChangeId, Gain, Person, Player, PlayerId};

#[derive(Default)]
pub struct WindowPlayers {
    /// Player 1 in both games, and the learner.
    player: Person,
    /// Player 2, where that is not the computer.
    friend: Person,
    /// Whether the friend has X, and so starts at X-O. Two people take that in turn.
    friend_has_x: bool,
    /// Whether anyone has said who is playing, be it the guest.
    are_known: bool,
    /// The player was removed while playing here, and nobody has been asked who plays now.
    has_lost_player: bool,
    /// Names that were typed and that nobody has. They become players once they sit down.
    newcomers: Vec<Arc<Player>>,
    /// What the guest has earned here, and nobody has been asked about.
    pub(super) guests_gains: Vec<Gain>,
}

impl Session {
    pub fn player(&self) -> Person {
        self.players.player
    }

    pub fn friend(&self) -> Person {
        self.players.friend
    }

    pub fn knows_who_plays(&self) -> bool {
        self.players.are_known
    }

    /// `None` for the guest, and for a player who is not read yet or was erased.
    pub fn player_of(&self, person: Person) -> Option<&Arc<Player>> {
        let is_them = |player: &&Arc<Player>| player.person() == person;
        self.roster().player_of(person).or_else(|| self.players.newcomers.iter().find(is_them))
    }

    /// Whoever has this name, or else a newcomer, of whom nothing is stored until they sit down.
    pub fn person_named(&mut self, name: &PlayerName) -> Person {
        let has_it = |player: &&Arc<Player>| player.name == *name;
        if let Some(known) =
            self.roster().named(name).or(self.players.newcomers.iter().find(has_it))
        {
            return known.person();
        }
        let newcomer = Player::new(PlayerId((self.entropy)()), name.clone());
        let person = newcomer.person();
        self.players.newcomers.push(Arc::new(newcomer));
        person
    }

    /// Makes this person the window's player. If they were the friend, the two change places.
    pub fn set_player(&mut self, player: Person) {
        self.players.are_known = true;
        self.players.friend_has_x &= player == self.player();
        self.set_players(player, self.friend_of(player));
    }

    /// Those who played here last, and then the others in the order of their names.
    pub fn likely_players(&self, most: usize) -> Vec<&Player> {
        let mut players: Vec<&Player> = Vec::new();
        for player in self.ledger().latest_players().chain(self.roster().pupils_of(None)) {
            if players.len() == most {
                break;
            }
            if players.iter().all(|listed| listed.id != player.id) {
                players.push(player);
            }
        }
        players
    }

    /// Takes up who was playing before a reload. Both series have their seats already.
    pub(super) fn recall_people(&mut self, player: Person, friend: Person) {
        let players = &mut self.players;
        (players.player, players.friend, players.are_known) = (player, friend, true);
        players.friend_has_x =
            player != friend && self.both_series.xo.seats()[Seat::First].person() == Some(friend);
    }

    /// The seats for this `player`, against the computer or else the window's other person.
    pub fn seats_for(&self, player: Person, computer: Option<ComputerSeat>) -> Seats {
        let mut seats = Seats::of([player, self.friend_of(player)]);
        if computer.is_some_and(|computer| computer.seat == Seat::First) {
            seats.0.reverse();
        }
        seats.with_computer(computer)
    }

    /// The seats of the game under way, or else those of the next game.
    pub fn next_seats<G: InSession>(&self) -> Seats {
        let series = self.series::<G>();
        if series.is_seated() && series.has_moves_to_keep() {
            return *series.seats();
        }
        self.usual_seats::<G>()
    }

    /// The window's players in a game's series, with the computer that is there.
    fn usual_seats<G: InSession>(&self) -> Seats {
        let mut seats = self.seats_for(self.player(), self.series::<G>().seats().computer());
        if G::FIRST_SEAT_STARTS && self.players.friend_has_x && seats.computer().is_none() {
            seats.0.reverse();
        }
        seats
    }

    /// Says once that the window's player was removed.
    pub fn take_lost_player(&mut self) -> bool {
        std::mem::take(&mut self.players.has_lost_player)
    }

    /// What the guest had earned, once, when someone has since given a name.
    pub fn take_guests_gains(&mut self) -> Vec<Gain> {
        if self.player() == Person::Guest || !self.knows_who_plays() {
            return Vec::new();
        }
        std::mem::take(&mut self.players.guests_gains)
    }

    pub(super) fn note_guests_gain(&mut self, person: Person, gain: &Gain) {
        let gains = &mut self.players.guests_gains;
        let is_new = match gain {
            Gain::Puzzle(..) | Gain::Beaten(..) | Gain::Step(_) => !gains.contains(gain),
            Gain::ExtraPuzzle { stars, .. } => *stars > 0,
            _ => false,
        };
        if person == Person::Guest && is_new {
            gains.push(gain.clone());
        }
    }

    /// Makes the people of a resumed game the window's, though nobody has yet said who is playing.
    pub(super) fn resume_players(&mut self, guests_gains: Vec<Gain>) {
        self.players.guests_gains = guests_gains;
        let (nim, xo) = (&self.both_series.nim, &self.both_series.xo);
        let seatings =
            [(nim.has_moves_to_keep(), *nim.seats()), (xo.has_moves_to_keep(), *xo.seats())];
        let is_named = |(is_under_way, seats): &(bool, Seats)| {
            *is_under_way && seats.players().next().is_some()
        };
        if let Some((_, seats)) = seatings.into_iter().find(is_named) {
            self.players.player = seats.person();
            self.players.friend = self.friend_in(seats);
        }
    }

    /// Called before an action on a series. A new game goes to the window's players, and a guest who
    /// gives a name goes on with the same game.
    pub(super) fn seat_players_before<G: InSession>(&mut self, action: &Action<G>) {
        let series = self.series::<G>();
        let is_new_game = match action {
            Action::NewGame | Action::StartFrom(..) => true,
            Action::ChooseStarter(_) => series.game().is_over(),
            Action::ChoosePreset(preset) => *preset != series.preset(),
            _ => false,
        };
        let seats = *series.seats();
        if is_new_game && series.is_seated() {
            let were_two_people = seats.computer().is_none() && seats == self.usual_seats::<G>();
            let has_ended = matches!(action, Action::NewGame) && series.game().is_over();
            if G::FIRST_SEAT_STARTS && were_two_people && has_ended && seats != Seats::GUESTS {
                self.players.friend_has_x ^= true;
            }
            let seats = self.usual_seats::<G>();
            G::series_mut(&mut self.both_series).replace_people(seats);
        } else if let Action::Reseat(named) = action
            && !series.game().is_over()
            && series.is_seated()
            && only_guests_differ(seats, *named)
        {
            G::series_mut(&mut self.both_series).replace_people(*named);
        } else if matches!(action, Action::Play(_)) && seats.person() != Person::Guest {
            // Playing on under her name is a way of saying that it is her.
            self.players.are_known |= seats.person() == self.player();
        }
    }

    /// The people in a game's series become the window's.
    pub(super) fn take_players_of<G: InSession>(&mut self) {
        let mut seats = *self.series::<G>().seats();
        if G::FIRST_SEAT_STARTS {
            // The window's player stays the same while they sit at O.
            let has_o = self.player() != Person::Guest
                && seats[Seat::Second].person() == Some(self.player());
            self.players.friend_has_x = has_o && seats.computer().is_none();
            if self.players.friend_has_x {
                seats.0.reverse();
            }
        }
        self.players.are_known |= seats.person() != self.player();
        self.set_players(seats.person(), self.friend_in(seats));
    }

    /// Whoever was removed, here or in another window, is no longer playing.
    pub(super) fn drop_removed_players(&mut self) {
        if self.whole_roster().is_err() {
            return;
        }
        let if_here = |person| match self.player_of(person) {
            Some(player) if player.is_here() => person,
            _ => Person::Guest,
        };
        let (player, friend) = (if_here(self.player()), if_here(self.friend()));
        if player != self.player() {
            self.players.has_lost_player = self.players.are_known;
            self.players.are_known = false;
        }
        if (player, friend) != (self.player(), self.friend()) {
            (self.players.player, self.players.friend) = (player, friend);
            self.seat_players::<Board>();
            self.seat_players::<Nim>();
        }
    }

    fn friend_in(&self, seats: Seats) -> Person {
        match seats[Seat::Second].person().filter(|_| seats.computer().is_none()) {
            Some(second) => second,
            None => self.friend_of(seats.person()),
        }
    }

    fn friend_of(&self, player: Person) -> Person {
        let is_the_friend = self.roster().is_one_player(player, self.friend());
        match is_the_friend {
            true if self.roster().is_one_player(player, self.player()) => Person::Guest,
            true => self.player(),
            false => self.friend(),
        }
    }

    fn set_players(&mut self, player: Person, friend: Person) {
        if (player, friend) == (self.player(), self.friend()) {
            return;
        }
        self.players.has_lost_player = false;
        (self.players.player, self.players.friend) = (player, friend);
        if [player, friend] != [Person::Guest; 2] {
            self.send_change(ChangeId((self.entropy)()), &[player, friend], Vec::new());
        }
        let roster = self.roster().clone();
        self.players.newcomers.retain(|newcomer| roster.player(newcomer.id).is_none());
        self.seat_players::<Board>();
        self.seat_players::<Nim>();
    }

    /// A player's game is left to them while it is under way, and one that is over keeps even its
    /// guests.
    pub(super) fn seat_players<G: InSession>(&mut self) {
        let seats = self.usual_seats::<G>();
        let series = G::series_mut(&mut self.both_series);
        let is_free = !series.has_moves_to_keep() || only_guests_differ(*series.seats(), seats);
        if series.is_seated() && !series.game().is_over() && is_free {
            series.replace_people(seats);
        }
    }
}

fn only_guests_differ(before: Seats, after: Seats) -> bool {
    let stays = |seat: Seat| [Occupant::GUEST, after[seat]].contains(&before[seat]);
    before.computer() == after.computer() && Seat::BOTH.into_iter().all(stays)
}
