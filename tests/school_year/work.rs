//! What a child has earned, and how the specification says that it adds up.

use std::collections::{BTreeMap, BTreeSet};

use xo_nim::store::{Chapter, Fact, PlayerId, Record, Rival, TableId};

/// A real child, whatever the devices call them.
pub type Child = usize;
/// Whom each id was made for.
pub type Owners = BTreeMap<PlayerId, Child>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Work {
    pub chapters: BTreeMap<Chapter, Puzzles>,
    pub counts: BTreeMap<Count, u32>,
    pub best: Option<u32>,
    pub rivals: BTreeSet<(TableId, Ending, Child)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Count {
    ScoredWins,
    AgainstGuest(TableId, Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ending {
    Won,
    Lost,
    Drawn,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Puzzles {
    pub solved: BTreeSet<u8>,
    pub missed: BTreeSet<u8>,
    pub hinted: BTreeSet<u8>,
    pub stars: u8,
}

impl Work {
    pub fn of(record: &Record, owners: &Owners) -> Self {
        let best = Some(record.scores.best).filter(|&best| best > 0);
        let mut work = Self { best, ..Self::default() };
        for (&chapter, it) in &record.chapters {
            let [solved, missed, hinted] =
                [it.solved, it.missed, it.hinted].map(|it| Vec::from(it).into_iter().collect());
            work.chapters.insert(chapter, Puzzles { solved, missed, hinted, stars: it.stars });
        }
        work.counts.insert(Count::ScoredWins, record.scores.wins);
        for (&(table, rival), tally) in &record.tallies {
            let endings = [Ending::Won, Ending::Lost, Ending::Drawn];
            for (ending, games) in endings.into_iter().zip([tally.won, tally.lost, tally.drawn]) {
                match rival {
                    Rival::Player(id) => {
                        work.rivals.extend((games > 0).then_some((table, ending, owners[&id])));
                    }
                    _ => drop(work.counts.insert(Count::AgainstGuest(table, ending), games)),
                }
            }
        }
        work.counts.retain(|_, count| *count > 0);
        work.chapters.retain(|_, puzzles| *puzzles != Puzzles::default());
        work
    }

    /// Other games of the same child.
    pub fn add(&mut self, other: &Self) {
        self.combine(other, |own, theirs| own + theirs);
    }

    /// Games that may be counted here already.
    pub fn merge(&mut self, other: &Self) {
        self.combine(other, u32::max);
    }

    fn combine(&mut self, other: &Self, counts: fn(u32, u32) -> u32) {
        for (&count, &theirs) in &other.counts {
            let own = self.counts.entry(count).or_default();
            *own = counts(*own, theirs);
        }
        for (&chapter, theirs) in &other.chapters {
            self.chapters.entry(chapter).or_default().merge(theirs);
        }
        self.best = self.best.into_iter().chain(other.best).min();
        self.rivals.extend(&other.rivals);
    }
}

impl Puzzles {
    pub fn note(&mut self, number: u8, fact: Fact) {
        if !self.solved.contains(&number) {
            match fact {
                Fact::WrongMove => self.missed.insert(number),
                Fact::Hint => self.hinted.insert(number),
                Fact::Solved => self.solved.insert(number),
            };
            self.win_stars(self.first_tries().contains(&number).into());
        }
    }

    pub fn win_stars(&mut self, count: u8) {
        self.stars = (self.stars + count).min(12);
    }

    pub fn merge(&mut self, other: &Self) {
        self.solved.extend(&other.solved);
        self.missed.extend(&other.missed);
        self.hinted.extend(&other.hinted);
        self.stars = self.stars.max(other.stars).max(self.first_tries().len() as u8);
    }

    /// A code has one result for each puzzle and, of the stars won back, only whether they are enough.
    pub fn in_a_code(&self) -> Self {
        let hinted = &self.hinted & &self.solved;
        let missed = &(&self.missed | &self.hinted) - &hinted;
        let stars = (self.first_tries().len() as u8).max(if self.stars >= 10 { 10 } else { 0 });
        Self { solved: self.solved.clone(), missed, hinted, stars }
    }

    fn first_tries(&self) -> BTreeSet<u8> {
        &(&self.solved - &self.missed) - &self.hinted
    }
}
