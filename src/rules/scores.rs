//! Nim's scores: the winner scores the moves they made, and fewer is better.
//! The loser scores 0, which means "no score".

use std::cmp::Reverse;

use super::PlayerName;

/// The moves that a winner made, or [`Score::NONE`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Score(u32);

impl Score {
    /// 0: a loss, or no game yet.
    pub const NONE: Self = Self(0);

    /// A win in this many moves; 0 is [`Score::NONE`].
    pub const fn new(moves: u32) -> Self {
        Self(moves)
    }

    /// The number of moves; 0 for [`Score::NONE`].
    pub const fn moves(self) -> u32 {
        self.0
    }

    /// Whether this score would replace `best` as someone's best.
    pub const fn beats(self, best: Self) -> bool {
        self.0 != 0 && (best.0 == 0 || self.0 < best.0)
    }
}

/// One player's scores without their name, in moves. The programs keep these by a player's id.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ScoreHistory {
    pub last: u32,
    pub best: u32,
    pub wins: u32,
    /// When `last` and `best` were made, as places in the order of all the scores recorded.
    pub last_at: u64,
    pub best_at: u64,
}

impl ScoreHistory {
    /// Records the score of a game that counts, at this place in the order of all scores.
    pub fn record(&mut self, score: Score, at: u64) {
        let won = score != Score::NONE;
        let best_at = if won { at } else { 0 };
        self.add(Self { last: score.0, best: score.0, wins: won.into(), last_at: at, best_at });
    }

    /// Adds other games of the same person.
    pub fn add(&mut self, other: Self) {
        if other != Self::default() && other.last_at >= self.last_at {
            self.last = other.last;
            self.last_at = other.last_at;
        }
        let same_but_earlier = other.best == self.best && other.best_at < self.best_at;
        if Score(other.best).beats(Score(self.best)) || same_but_earlier {
            self.best = other.best;
            self.best_at = other.best_at;
        }
        self.wins = self.wins.saturating_add(other.wins);
    }

    /// Adds games that may be counted here already: the smaller best and the larger count of wins
    /// stand, and so does the last score of someone who has played here.
    pub fn merge(&mut self, other: Self) {
        if self.last_at == 0 && self.wins == 0 {
            self.last = other.last;
            self.last_at = other.last_at;
        }
        if Score(other.best).beats(Score(self.best)) {
            self.best = other.best;
            self.best_at = other.best_at;
        }
        self.wins = self.wins.max(other.wins);
    }

    /// For scores that a person may have edited: a winning last score counts towards the best score
    /// and the wins.
    #[must_use]
    pub fn made_consistent(mut self) -> Self {
        if Score(self.last).beats(Score(self.best)) {
            self.best = self.last;
            self.best_at = self.last_at;
        }
        if self.best != 0 {
            self.wins = self.wins.max(1);
        }
        self
    }

    /// What winners are ranked by, smallest first. `None` with no win.
    pub fn standing(self) -> Option<(u32, Reverse<u32>, u64)> {
        (self.best != 0).then_some((self.best, Reverse(self.wins), self.best_at))
    }

    /// The ten best winners among `players`, whose order settles a full tie.
    pub fn top_ten<P>(players: impl Iterator<Item = P>, scores: impl Fn(&P) -> Self) -> Vec<P> {
        let mut top: Vec<P> = Vec::new();
        for player in players {
            let standing = scores(&player).standing();
            if standing.is_some() {
                let place = top.partition_point(|ahead| scores(ahead).standing() <= standing);
                top.insert(place, player);
                top.truncate(10);
            }
        }
        top
    }
}

/// What is remembered of one player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerScores {
    name: PlayerName,
    history: ScoreHistory,
}

impl PlayerScores {
    /// The player's name, as it was first spelled.
    pub const fn name(&self) -> &PlayerName {
        &self.name
    }

    /// The score of their last game.
    pub const fn last(&self) -> Score {
        Score(self.history.last)
    }

    /// The player's smallest winning score.
    pub const fn best(&self) -> Score {
        Score(self.history.best)
    }

    /// How many games they have won.
    pub const fn wins(&self) -> u32 {
        self.history.wins
    }
}

/// Every known player's scores.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scoreboard {
    /// Sorted by name, each player once.
    players: Vec<PlayerScores>,
}

impl Scoreboard {
    /// One player's scores, if they have played.
    pub fn player(&self, name: &PlayerName) -> Option<&PlayerScores> {
        self.place(name).ok().map(|at| &self.players[at])
    }

    /// Every player, ordered by name.
    pub fn players(&self) -> &[PlayerScores] {
        &self.players
    }

    /// Records one player's score for a game that counts.
    pub fn record(&mut self, name: &PlayerName, score: Score) {
        let latest = self.players.iter().map(|player| player.history.last_at).max();
        let at = self.place(name).unwrap_or_else(|at| {
            let history = ScoreHistory::default();
            self.players.insert(at, PlayerScores { name: name.clone(), history });
            at
        });
        self.players[at].history.record(score, latest.unwrap_or(0) + 1);
    }

    /// The ten best winners: smallest best score, then more wins, then who reached it first.
    pub fn top_ten(&self) -> Vec<&PlayerScores> {
        ScoreHistory::top_ten(self.players.iter(), |player| player.history)
    }

    /// The player's index, or else the index at which to insert them.
    fn place(&self, name: &PlayerName) -> Result<usize, usize> {
        self.players.binary_search_by(|player| player.name.cmp(name))
    }
}
