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

/// What is remembered of one player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerScores {
    pub(crate) name: PlayerName,
    pub(crate) last: Score,
    pub(crate) best: Score,
    pub(crate) wins: u32,
    /// When `last` and `best` were made, as places in the order of all the scores recorded.
    pub(crate) last_at: u64,
    pub(crate) best_at: u64,
}

impl PlayerScores {
    /// The player's name, as it was first spelled.
    pub const fn name(&self) -> &PlayerName {
        &self.name
    }

    /// The score of their last game.
    pub const fn last(&self) -> Score {
        self.last
    }

    /// Their smallest winning score.
    pub const fn best(&self) -> Score {
        self.best
    }

    /// How many games they have won.
    pub const fn wins(&self) -> u32 {
        self.wins
    }

    /// What winners are ranked by, smallest first.
    pub(crate) const fn standing(&self) -> (u32, Reverse<u32>, u64) {
        (self.best.0, Reverse(self.wins), self.best_at)
    }

    /// Adds another history of the same person to this one.
    fn absorb(&mut self, other: &Self) {
        if other.last_at >= self.last_at {
            self.last = other.last;
            self.last_at = other.last_at;
        }
        let same_but_earlier = other.best == self.best && other.best_at < self.best_at;
        if other.best.beats(self.best) || same_but_earlier {
            self.best = other.best;
            self.best_at = other.best_at;
        }
        self.wins = self.wins.saturating_add(other.wins);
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
        let latest = self.players.iter().map(|player| player.last_at.max(player.best_at)).max();
        let now = latest.unwrap_or(0).saturating_add(1);
        let won = score != Score::NONE;
        self.add(PlayerScores {
            name: name.clone(),
            last: score,
            best: score,
            wins: if won { 1 } else { 0 },
            last_at: now,
            best_at: if won { now } else { 0 },
        });
    }

    /// The ten best winners: smallest best score, then more wins, then who reached it first.
    pub fn top_ten(&self) -> Vec<&PlayerScores> {
        let mut top: Vec<&PlayerScores> = Vec::new();
        for player in self.players.iter().filter(|player| player.best != Score::NONE) {
            let place = top.partition_point(|ahead| ahead.standing() <= player.standing());
            top.insert(place, player);
            top.truncate(10);
        }
        top
    }

    /// A name as it was first spelled.
    pub(crate) fn spelling<'a>(&'a self, name: &'a PlayerName) -> &'a PlayerName {
        self.player(name).map_or(name, PlayerScores::name)
    }

    /// A player's last and best scores. A new player has neither.
    pub(crate) fn last_and_best(&self, name: &PlayerName) -> [Score; 2] {
        self.player(name).map_or([Score::NONE; 2], |player| [player.last, player.best])
    }

    /// A table from entries as a person may have edited them. A player listed twice is merged,
    /// and a winning last score counts towards the best score and the wins.
    pub(crate) fn from_entries(mut players: Vec<PlayerScores>) -> Self {
        for player in &mut players {
            if player.last.beats(player.best) {
                player.best = player.last;
                player.best_at = player.last_at;
            }
            if player.best != Score::NONE {
                player.wins = player.wins.max(1);
            }
        }
        players.sort_by(|a, b| a.name.cmp(&b.name));
        players.dedup_by(|later, first| {
            let same = later.name == first.name;
            if same {
                first.absorb(later);
            }
            same
        });
        Self { players }
    }

    /// Adds the players who are not known yet, with no score.
    pub(crate) fn enrol(&mut self, names: &[PlayerName]) {
        self.players.extend(names.iter().map(|name| PlayerScores {
            name: name.clone(),
            last: Score::NONE,
            best: Score::NONE,
            wins: 0,
            last_at: 0,
            best_at: 0,
        }));
        // The sort is stable, so of two entries for one player the older is kept.
        self.players.sort_by(|a, b| a.name.cmp(&b.name));
        self.players.dedup_by(|later, first| later.name == first.name);
    }

    /// Adds another table, and can be repeated: of two best scores the smaller stands, of two counts
    /// of wins the larger, and the last score is that of a player who has played here.
    pub(crate) fn merge(&mut self, other: &Self) {
        self.players.extend_from_slice(&other.players);
        // The sort is stable, so of two entries for one player this table's comes first.
        self.players.sort_by(|a, b| a.name.cmp(&b.name));
        self.players.dedup_by(|other, own| {
            let same = other.name == own.name;
            if same {
                let before = own.clone();
                own.absorb(other);
                own.wins = before.wins.max(other.wins);
                if before.last_at > 0 || before.wins > 0 {
                    (own.last, own.last_at) = (before.last, before.last_at);
                }
            }
            same
        });
    }

    /// Renames a player. Onto a known name, it merges the two.
    pub(crate) fn rename(&mut self, from: &PlayerName, to: &PlayerName) {
        if let Some(player) = self.remove(from) {
            self.add(PlayerScores { name: to.clone(), ..player });
        }
    }

    pub(crate) fn remove(&mut self, name: &PlayerName) -> Option<PlayerScores> {
        let at = self.place(name).ok()?;
        Some(self.players.remove(at))
    }

    fn add(&mut self, player: PlayerScores) {
        match self.place(&player.name) {
            Ok(at) => self.players[at].absorb(&player),
            Err(at) => self.players.insert(at, player),
        }
    }

    /// The player's index, or else the index at which to insert them.
    fn place(&self, name: &PlayerName) -> Result<usize, usize> {
        self.players.binary_search_by(|player| player.name.cmp(name))
    }
}
