//! An opponent to beat with what was just learnt. The pupil sees the table, then chooses who starts.

use std::time::Duration;

use crate::play::{
    History, NimPreset, Opponent, Pace, Playable, Runner, SavedDuel, Task, Tick, USUAL_PAUSE,
};
use crate::rules::{Outcome, Seat};
use crate::store::{Person, TableId};
use crate::strategy::{Judged, Level, StopFlag};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Challenge {
    Chick,
    Rabbit,
    OwlAtXo,
    OwlAtTokens,
    OwlAtClassic,
}

impl Challenge {
    const ALL: [Self; 5] =
        [Self::Chick, Self::Rabbit, Self::OwlAtXo, Self::OwlAtTokens, Self::OwlAtClassic];

    pub fn of(saved: &SavedDuel) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|it| (it.table(), it.level().into()) == (saved.table, saved.opponent))
    }

    pub fn level(self) -> Level {
        match self {
            Self::Chick => Level::Easy,
            Self::Rabbit => Level::Medium,
            Self::OwlAtXo | Self::OwlAtTokens | Self::OwlAtClassic => Level::Perfect,
        }
    }

    /// `None` for X-O, which is played on 3×3.
    pub fn nim_preset(self) -> Option<NimPreset> {
        match self {
            Self::Chick | Self::Rabbit | Self::OwlAtXo => None,
            Self::OwlAtTokens => Some(NimPreset::Tokens),
            Self::OwlAtClassic => Some(NimPreset::Classic),
        }
    }

    /// A win at its table counts for the path too, and the other way round.
    pub fn table(self) -> TableId {
        self.nim_preset().map_or(TableId::Xo3, NimPreset::id)
    }
}

pub struct Duel<G: Playable> {
    preset: G::Preset,
    level: Level,
    history: History<G>,
    /// `None` until they have chosen. The first seat starts.
    pupil: Option<Seat>,
    opponent: Opponent<G::Move>,
    seed: u64,
}

impl<G: Playable> Duel<G> {
    pub fn new(preset: G::Preset, level: Level, seed: u64) -> Self {
        let history = History::new(G::first_position(preset, seed, Seat::First));
        Self { preset, level, history, pupil: None, opponent: Opponent::default(), seed }
    }

    /// `None` if its moves break the rules.
    pub fn resume(preset: G::Preset, level: Level, saved: &SavedDuel) -> Option<Self> {
        let mut duel = Self::new(preset, level, saved.seed);
        duel.sit(if saved.player_starts { Seat::First } else { Seat::Second });
        for &numbers in &saved.moves {
            duel.history.play(G::from_numbers(numbers)).ok()?;
        }
        duel.position().outcome().is_none().then_some(duel)
    }

    /// `None` unless it is under way.
    pub fn to_saved(&self, challenge: Challenge, player: Person) -> Option<SavedDuel> {
        let pupil = self.pupil.filter(|_| self.position().outcome().is_none())?;
        Some(SavedDuel {
            player,
            table: challenge.table(),
            opponent: self.level.into(),
            seed: self.seed,
            player_starts: pupil == Seat::First,
            moves: self.history.iter().map(|(_, played)| G::to_numbers(played)).collect(),
        })
    }

    pub fn history(&self) -> &History<G> {
        &self.history
    }

    pub fn position(&self) -> G {
        self.history.position()
    }

    pub fn pupil(&self) -> Option<Seat> {
        self.pupil
    }

    pub fn sit(&mut self, seat: Seat) {
        self.pupil.get_or_insert(seat);
    }

    pub fn is_pupils_turn(&self) -> bool {
        self.is_turn_of(self.pupil)
    }

    pub fn is_opponents_turn(&self) -> bool {
        self.is_turn_of(self.pupil.map(Seat::other))
    }

    fn is_turn_of(&self, seat: Option<Seat>) -> bool {
        self.position().outcome().is_none() && seat == Some(self.position().turn())
    }

    /// Whether the pupil has won, or has drawn where that is the best there is.
    pub fn is_passed(&self) -> bool {
        match self.position().outcome() {
            Some(Outcome::Won(winner)) => Some(winner) == self.pupil,
            Some(Outcome::Draw) => G::cannot_be_beaten(self.preset, self.level),
            None => false,
        }
    }

    /// The pupil's last move that gave a win or a draw away. With none, a lost game was lost by the
    /// choice of who starts.
    pub fn mistake(&self) -> Option<Judged<G>> {
        let own = self.history.iter().rev().filter(|(before, _)| Some(before.turn()) == self.pupil);
        own.filter_map(|(before, played)| Judged::new(before, played, &StopFlag::never()))
            .find(Judged::is_mistake)
    }

    /// Says whether the move was taken. A move made before any choice is the choice to start.
    ///
    /// # Errors
    /// Why the move is refused.
    pub fn play(&mut self, played: G::Move) -> Result<bool, G::Illegal> {
        if self.pupil.is_some() && !self.is_pupils_turn() {
            return Ok(false);
        }
        self.history.play(played)?;
        self.sit(Seat::First);
        Ok(true)
    }

    /// Plays the opponent's move when it is due.
    pub fn tick(&mut self, now: Duration, pace: Pace, runner: &Runner) -> Tick<G::Move> {
        if !self.is_opponents_turn() {
            return Tick::IDLE;
        }
        let (position, played) = (self.position(), self.history.len());
        let (level, seed) = (self.level, self.seed);
        let choose = move |stop: &StopFlag| level.choose(position, played, seed, stop);
        let tick = self.opponent.tick(now, pace.pause(USUAL_PAUSE), || Task::start(runner, choose));
        Tick { done: tick.done.filter(|&reply| self.history.play(reply).is_ok()), ..tick }
    }
}
