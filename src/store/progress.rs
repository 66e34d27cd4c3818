//! `progress.ron`: the puzzles that each player has solved.

use std::collections::{BTreeMap, BTreeSet};

use super::records::{LINE_DEPTH, Name, v2};
use super::{ContentError, Edit, Format, MOST_PLAYERS, syntax};
use crate::rules::PlayerName;

/// The numbers of the solved puzzles, from 1, under each chapter's code. A chapter that this
/// version does not know is kept as it is.
type Chapters = BTreeMap<String, BTreeSet<u8>>;

/// A player of `None` is the guest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(BTreeMap<Option<PlayerName>, Chapters>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgressChange {
    Solved {
        player: Option<PlayerName>,
        chapter: &'static str,
        number: u8,
    },
    /// Follows an edit of the scores.
    Follow(Edit),
}

impl Progress {
    /// The numbers of the puzzles that a player has solved in a chapter, in ascending order.
    pub fn solved(&self, player: Option<&PlayerName>, chapter: &str) -> impl Iterator<Item = u8> {
        let numbers = self.0.get(&player.cloned()).and_then(|chapters| chapters.get(chapter));
        numbers.into_iter().flatten().copied()
    }

    /// Everyone who has solved a puzzle, the guest first.
    pub fn players(&self) -> impl Iterator<Item = Option<&PlayerName>> {
        self.0.keys().map(Option::as_ref)
    }

    pub fn apply(&mut self, change: &ProgressChange) {
        match change {
            ProgressChange::Solved { player, chapter, number } => {
                self.add(
                    player.clone(),
                    [((*chapter).to_owned(), BTreeSet::from([*number]))].into(),
                );
            }
            ProgressChange::Follow(Edit::Rename { from, to }) => {
                if let Some(chapters) = self.0.remove(&Some(from.clone())) {
                    self.add(Some(to.clone()), chapters);
                }
            }
            ProgressChange::Follow(Edit::Remove(name)) => drop(self.0.remove(&Some(name.clone()))),
            ProgressChange::Follow(Edit::Archive) => self.0.retain(|player, _| player.is_none()),
            ProgressChange::Follow(Edit::Add(_)) => {}
        }
    }

    /// Whether anyone who is here is missing from `later`.
    pub fn loses_a_player_in(&self, later: &Self) -> bool {
        self.0.keys().any(|player| !later.0.contains_key(player))
    }

    #[must_use]
    pub fn after(&self, changes: &[ProgressChange]) -> Self {
        let mut changed = self.clone();
        changes.iter().for_each(|change| changed.apply(change));
        changed
    }

    fn check_size(&self) -> Result<(), ContentError> {
        let named = self.players().flatten().count();
        if named > MOST_PLAYERS { Err(ContentError::TooManyPlayers) } else { Ok(()) }
    }

    fn add(&mut self, player: Option<PlayerName>, chapters: Chapters) {
        let known = self.0.entry(player).or_default();
        for (chapter, numbers) in chapters {
            known.entry(chapter).or_default().extend(numbers);
        }
    }
}

impl Format for Progress {
    const STEM: &'static str = "progress";

    fn decode(bytes: &[u8]) -> Result<Self, ContentError> {
        let file: v2::ProgressFile = syntax::parse(bytes, v2::VERSION)?;
        let mut progress = Self::default();
        for learner in file.players {
            progress.add(learner.player.map(|Name(name)| name), learner.solved);
        }
        progress.check_size()?;
        Ok(progress)
    }

    fn encode(&self) -> Result<String, ContentError> {
        self.check_size()?;
        let learner = |(player, solved): (&Option<PlayerName>, &Chapters)| v2::Learner {
            player: player.clone().map(Name),
            solved: solved.clone(),
        };
        let players = self.0.iter().map(learner).collect();
        syntax::print(&v2::ProgressFile { version: v2::VERSION, players }, LINE_DEPTH)
    }
}
