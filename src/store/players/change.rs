//! What playing adds to people's records.

use serde::{Deserialize, Serialize};

use super::{
    Fact, GameKind, LevelId, Marks, Person, Record, Rival, StepId, StripTable, TableId, Tally,
};
use crate::rules::{PlayerName, Score};
use crate::store::{ChangeId, Chapter, PlayerId};

/// A change is made whole or not at all, and once however often it is read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Change {
    pub id: ChangeId,
    /// The players that it is about. One whom the ledger lacks is made, unless they were erased.
    pub players: Vec<Named>,
    pub gains: Vec<(Person, Gain)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Named {
    pub id: PlayerId,
    pub name: PlayerName,
    /// The name was typed, and nobody was known to have it. If somebody does, it means them.
    pub is_typed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Gain {
    /// In moves, for a game of Nim that counts. A loss is 0.
    Score(u32),
    Point(TableId, Rival, Tally),
    ResetTally(TableId, Rival),
    Beaten(TableId, LevelId),
    LadderStep(GameKind, u8),
    Puzzle(Chapter, u8, Fact),
    /// A new puzzle is over: the run that it leaves, and the stars that it wins.
    ExtraPuzzle {
        chapter: Chapter,
        run: u8,
        stars: u8,
    },
    Step(StepId),
    /// These marks replace those that the person has on this table.
    Marks(StripTable, Marks),
    /// For hand-in codes. A person keeps the first that they were given.
    Number(u16),
}

impl Change {
    pub fn has_scores(&self) -> bool {
        self.gains.iter().any(|(_, gain)| matches!(gain, Gain::Score(_)))
    }

    /// Whether anyone would miss it. A name alone can be given again.
    pub fn matters(&self) -> bool {
        self.gains.iter().any(|(_, gain)| !matches!(gain, Gain::ResetTally(..)))
    }
}

impl Record {
    /// `score_place` is the place that a score takes in the order of all scores.
    pub fn apply(&mut self, gain: &Gain, score_place: u64) {
        match *gain {
            Gain::Score(moves) => self.scores.record(Score::new(moves), score_place),
            Gain::Point(table, rival, point) => self.count(table, rival, point),
            Gain::ResetTally(table, rival) => {
                self.tallies.remove(&(table, rival));
            }
            Gain::Beaten(table, level) => {
                self.beaten.insert((table, level));
            }
            Gain::LadderStep(game, step) => {
                self.ladder.insert(game, step);
            }
            Gain::Puzzle(chapter, number, fact) => {
                self.chapters.entry(chapter).or_default().note(number, fact);
            }
            Gain::ExtraPuzzle { chapter, run, stars } => {
                let chapter = self.chapters.entry(chapter).or_default();
                chapter.extras = chapter.extras.saturating_add(1);
                chapter.run = run;
                chapter.win_stars(stars);
            }
            Gain::Step(step) => {
                self.steps.insert(step);
            }
            Gain::Marks(ref table, ref marks) => {
                self.strips.insert(table.clone(), marks.clone());
            }
            Gain::Number(number) => {
                self.number.get_or_insert(number);
            }
        }
    }
}
