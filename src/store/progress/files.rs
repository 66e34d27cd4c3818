//! The progress and its changes, to and from the records of `progress.ron` and `earned/`.

use super::{Earned, Entry, Marks, PlayerRecord, Progress, ProgressChange, Rival, Rivalry, Tally};
use crate::store::records::{self, LINE_DEPTH, Name, v3};
use crate::store::{ContentError, Format, MOST_PLAYERS, syntax};

impl Format for Progress {
    const STEM: &'static str = "progress";

    fn decode(bytes: &[u8]) -> Result<Self, ContentError> {
        let v3::ProgressFile { players, tallies, renamed, changes, .. } =
            records::parse_progress(bytes)?;
        let progress = Self {
            earned: v3::Earned { players, tallies }.into(),
            renamed: renamed.into_iter().map(|(old, new)| (old.0, new.0)).collect(),
            changes,
        };
        progress.check_size()?;
        Ok(progress)
    }

    fn encode(&self) -> Result<String, ContentError> {
        self.check_size()?;
        let v3::Earned { players, tallies } = self.earned.clone().into();
        let renamed = self.renamed.iter().map(|(old, new)| (Name(old.clone()), Name(new.clone())));
        let (renamed, changes) = (renamed.collect(), self.changes.clone());
        let file = v3::ProgressFile { version: v3::VERSION, players, tallies, renamed, changes };
        syntax::print(&file, LINE_DEPTH)
    }
}

impl Progress {
    fn check_size(&self) -> Result<(), ContentError> {
        let named = self.players().flatten().count();
        if named > MOST_PLAYERS { Err(ContentError::TooManyPlayers) } else { Ok(()) }
    }
}

impl Format for ProgressChange {
    const STEM: &'static str = "earned";

    fn decode(bytes: &[u8]) -> Result<Self, ContentError> {
        let v3::ChangeFile { id, entry, .. } = syntax::parse(bytes, v3::VERSION)?;
        let entry = match entry {
            v3::Entry::Join(earned) => Entry::Join(earned.into()),
            v3::Entry::Add(earned) => Entry::Add(earned.into()),
            v3::Entry::Merge(earned) => Entry::Merge(earned.into()),
            v3::Entry::ResetTally(table, between) => {
                Entry::ResetTally(Rivalry { table, between: between.map(Into::into) })
            }
            v3::Entry::Marks(player, table, marks) => {
                Entry::Marks { player: player.map(|it| it.0), table, marks: marks.into() }
            }
            v3::Entry::Rename(Name(from), Name(to)) => Entry::Rename { from, to },
            v3::Entry::Move(pupils, class) => Entry::Move {
                pupils: pupils.into_iter().map(|it| it.0).collect(),
                class: class.map(|it| it.0),
            },
            v3::Entry::ClearChapter(Name(player), chapter) => {
                Entry::ClearChapter { player, chapter }
            }
            v3::Entry::Remove(names) => Entry::Remove(names.into_iter().map(|it| it.0).collect()),
            v3::Entry::Archive => Entry::Archive,
        };
        Ok(Self { id, entry })
    }

    fn encode(&self) -> Result<String, ContentError> {
        let entry = match self.entry.clone() {
            Entry::Join(earned) => v3::Entry::Join(earned.into()),
            Entry::Add(earned) => v3::Entry::Add(earned.into()),
            Entry::Merge(earned) => v3::Entry::Merge(earned.into()),
            Entry::ResetTally(Rivalry { table, between }) => {
                v3::Entry::ResetTally(table, between.map(Into::into))
            }
            Entry::Marks { player, table, marks } => {
                v3::Entry::Marks(player.map(Name), table, marks.into())
            }
            Entry::Rename { from, to } => v3::Entry::Rename(Name(from), Name(to)),
            Entry::Move { pupils, class } => {
                v3::Entry::Move(pupils.into_iter().map(Name).collect(), class.map(Name))
            }
            Entry::ClearChapter { player, chapter } => {
                v3::Entry::ClearChapter(Name(player), chapter)
            }
            Entry::Remove(names) => v3::Entry::Remove(names.into_iter().map(Name).collect()),
            Entry::Archive => v3::Entry::Archive,
        };
        syntax::print(&v3::ChangeFile { version: v3::VERSION, id: self.id, entry }, LINE_DEPTH)
    }
}

/// A player or a tally that is listed twice is merged.
impl From<v3::Earned> for Earned {
    fn from(record: v3::Earned) -> Self {
        let mut earned = Self::default();
        for listed in record.players {
            let record = PlayerRecord {
                first_name: listed.first_name.map(|it| it.0),
                class: listed.class.map(|it| it.0),
                number: listed.number,
                codes: listed.codes,
                solved: listed.solved,
                watched: listed.watched,
                missed: listed.missed,
                hinted: listed.hinted,
                runs: listed.runs,
                beaten: listed.beaten,
                steps: listed.steps,
                strips: listed.strips.into_iter().map(|(table, it)| (table, it.into())).collect(),
            };
            earned = earned.with_record(listed.player.map(|it| it.0), &record);
        }
        for v3::Tally { table, between, wins, draws } in record.tallies {
            let rivalry = Rivalry { table, between: between.map(Into::into) };
            earned = earned.with_tally(rivalry, Tally { wins, draws });
        }
        earned
    }
}

impl From<Earned> for v3::Earned {
    fn from(earned: Earned) -> Self {
        let players = earned.players.into_iter().map(|(player, record)| v3::Player {
            player: player.map(Name),
            first_name: record.first_name.map(Name),
            class: record.class.map(Name),
            number: record.number,
            codes: record.codes,
            solved: record.solved,
            watched: record.watched,
            missed: record.missed,
            hinted: record.hinted,
            runs: record.runs,
            beaten: record.beaten,
            steps: record.steps,
            strips: record.strips.into_iter().map(|(table, it)| (table, it.into())).collect(),
        });
        let tallies = earned.tallies.into_iter().map(|(rivalry, tally)| v3::Tally {
            table: rivalry.table,
            between: rivalry.between.map(Into::into),
            wins: tally.wins,
            draws: tally.draws,
        });
        Self { players: players.collect(), tallies: tallies.collect() }
    }
}

impl From<v3::Rival> for Rival {
    fn from(record: v3::Rival) -> Self {
        match record {
            v3::Rival::Person(Name(name)) => Self::Person(name),
            v3::Rival::Guest => Self::Guest,
            v3::Rival::Computer(level) => Self::Computer(level),
        }
    }
}

impl From<Rival> for v3::Rival {
    fn from(rival: Rival) -> Self {
        match rival {
            Rival::Person(name) => Self::Person(Name(name)),
            Rival::Guest => Self::Guest,
            Rival::Computer(level) => Self::Computer(level),
        }
    }
}

impl From<v3::Marks> for Marks {
    fn from(v3::Marks { winning, losing, wins }: v3::Marks) -> Self {
        Self { winning, losing, wins }
    }
}

impl From<Marks> for v3::Marks {
    fn from(Marks { winning, losing, wins }: Marks) -> Self {
        Self { winning, losing, wins }
    }
}
