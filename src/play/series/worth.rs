//! What the games of a series are played for, the scores or the tally, and which actions would
//! cost the players that.

use super::{Action, Series};
use crate::play::{Occupant, Playable, Victory};
use crate::rules::{Outcome, Seat};
use crate::store::{Gain, Person, TableId, Tally};
use crate::strategy::Level;

impl<G: Playable> Series<G> {
    /// Whether a game that has scores keeps none here, because of the table's rules or of a guest.
    /// Its games are all practice, and are played for the tally.
    pub fn is_unscored(&self) -> bool {
        let has_guest = self.seats.0.contains(&Occupant::GUEST);
        G::SCORED && (has_guest || !self.game.start().counts_as_a_start())
    }

    /// Whether the game is practice, on a table where it could have had a score.
    pub fn misses_a_score(&self) -> bool {
        G::SCORED && self.game.start().counts_as_a_start() && self.game.is_practice()
    }

    /// Whether the game on show earns a point in the tally, the first time that it ends.
    pub fn counts_in_tally(&self) -> bool {
        !self.game.helped && (G::SCORED || !self.game.is_practice())
    }

    /// What its tallies and the opponents beaten on it are kept under.
    pub fn table_id(&self) -> TableId {
        G::table_id(self.preset, &self.game.start())
    }

    /// The level that the person has beaten in the game on show, or held to a draw where that
    /// is the best there is.
    pub fn level_matched(&self) -> Option<Level> {
        let computer = self.seats.computer()?;
        let has_matched = match self.game.outcome()? {
            Outcome::Won(winner) => winner != computer.seat,
            Outcome::Draw => G::cannot_be_beaten(self.preset, computer.level),
        };
        has_matched.then_some(computer.level)
    }

    /// Each player's score for the game that has just ended.
    pub(super) fn scores(&self) -> Vec<(Person, Gain)> {
        let counts = G::SCORED && !self.game.is_practice();
        let Some(victory) = Victory::of(&self.game).filter(|_| counts) else { return Vec::new() };
        let score = |(seat, id)| (Person::Player(id), Gain::Score(victory.score_of(seat).moves()));
        self.seats.players().map(score).collect()
    }

    /// The point in the tally, and the opponent beaten, of the game that has just ended.
    pub(super) fn points(&self, outcome: Outcome) -> Vec<(Person, Gain)> {
        if !self.counts_in_tally() {
            return Vec::new();
        }
        let point = Tally {
            won: (outcome == Outcome::Won(Seat::First)).into(),
            lost: (outcome == Outcome::Won(Seat::Second)).into(),
            drawn: (outcome == Outcome::Draw).into(),
        };
        let mut gains = Vec::new();
        for (person, rival, point) in point.sides(self.seats.rivals()) {
            gains.push((person, Gain::Point(self.table_id(), rival, point)));
        }
        if let Some(level) = self.level_matched() {
            gains.push((self.seats.person(), Gain::Beaten(self.table_id(), level.into())));
        }
        gains
    }
}

/// What an action would take from the players, so that a front end can ask first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// A game that still counts would become practice.
    BecomesPractice,
    /// A game that counts, and in which a person has moved, would be thrown away.
    AbandonsGame,
}

impl<G: Playable> Series<G> {
    /// Whether the game's outcome would no longer show how well its players play.
    pub(super) fn is_help(&self, action: &Action<G>) -> bool {
        match action {
            Action::Hint => self.person_to_move(),
            Action::Coach(true) => self.seated && !self.game.is_over(),
            Action::Reseat(seats) => self.is_under_way() && *seats != self.seats,
            _ => false,
        }
    }

    pub fn cost_of(&self, action: &Action<G>) -> Option<Cost> {
        let counts = self.seated && !self.game.is_practice() && !self.game.is_over();
        let has_stake = counts && self.is_under_way();
        match action {
            Action::Undo if counts && self.can_undo() => Some(Cost::BecomesPractice),
            _ if counts && self.is_help(action) => Some(Cost::BecomesPractice),
            Action::NewGame | Action::StartFrom(..) | Action::Start { .. } if has_stake => {
                Some(Cost::AbandonsGame)
            }
            Action::ChoosePreset(preset) if has_stake && *preset != self.preset => {
                Some(Cost::AbandonsGame)
            }
            _ => None,
        }
    }
}
