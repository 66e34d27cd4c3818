//! The machine's results over time, in a bounded amount of memory.

use crate::strategy::Value;

/// At this many stretches, neighbours are merged two by two.
const MOST_STRETCHES: usize = 256;
/// A point of the curve looks back over at least this many games,
const FEWEST_RECENT_GAMES: u64 = 10;
/// and over about one in this many of all the games.
const RECENT_SHARE: u64 = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameCounts {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

impl GameCounts {
    pub fn games(self) -> u64 {
        self.wins.saturating_add(self.draws).saturating_add(self.losses)
    }

    /// What share of these games `some` of them are, from 0 to 100.
    pub fn percent(self, some: u64) -> f64 {
        100.0 * some as f64 / self.games().max(1) as f64
    }

    fn sum(all: &[Self]) -> Self {
        all.iter().fold(Self::default(), |sum, next| Self {
            wins: sum.wins.saturating_add(next.wins),
            draws: sum.draws.saturating_add(next.draws),
            losses: sum.losses.saturating_add(next.losses),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CurvePoint {
    /// How many games had been played.
    pub game: u64,
    /// The results of the games just before.
    pub recent: GameCounts,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Curve {
    /// Runs of games, oldest first. All but the last are as long as the first.
    stretches: Vec<GameCounts>,
}

impl Curve {
    pub(super) fn from_stretches(stretches: Vec<GameCounts>) -> Self {
        let mut curve = Self { stretches };
        if curve.stretches.len() > MOST_STRETCHES {
            curve.shorten();
        }
        curve
    }

    /// Runs of games, oldest first: single games at the start, and longer ones as they add up.
    pub fn stretches(&self) -> &[GameCounts] {
        &self.stretches
    }

    pub fn total(&self) -> GameCounts {
        GameCounts::sum(&self.stretches)
    }

    /// How many games a point looks back over, where there are that many.
    pub fn recent_games(&self) -> u64 {
        self.stretch_length().saturating_mul(self.recent_stretches() as u64)
    }

    /// A point at the end of each stretch.
    pub fn points(&self) -> Vec<CurvePoint> {
        let mut game = 0_u64;
        let back = self.recent_stretches();
        let point = |(at, stretch): (usize, &GameCounts)| {
            game = game.saturating_add(stretch.games());
            let recent = GameCounts::sum(&self.stretches[(at + 1).saturating_sub(back)..=at]);
            CurvePoint { game, recent }
        };
        self.stretches.iter().enumerate().map(point).collect()
    }

    pub(super) fn add(&mut self, result: Value) {
        if self.stretches.last().is_none_or(|last| last.games() >= self.stretch_length()) {
            self.shorten();
            self.stretches.push(GameCounts::default());
        }
        let Some(last) = self.stretches.last_mut() else { return };
        let count = match result {
            Value::Win => &mut last.wins,
            Value::Draw => &mut last.draws,
            Value::Loss => &mut last.losses,
        };
        *count = count.saturating_add(1);
    }

    fn stretch_length(&self) -> u64 {
        self.stretches.first().map_or(1, |first| first.games().max(1))
    }

    fn recent_stretches(&self) -> usize {
        let fewest = FEWEST_RECENT_GAMES.div_ceil(self.stretch_length());
        fewest.max(self.stretches.len() as u64 / RECENT_SHARE) as usize
    }

    fn shorten(&mut self) {
        while self.stretches.len() >= MOST_STRETCHES {
            self.stretches = self.stretches.chunks(2).map(GameCounts::sum).collect();
        }
    }
}
