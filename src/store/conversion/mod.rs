//! Formats 1 to 3 knew a player by name, and spread them over several files. This takes all that
//! those files say into a [`Ledger`], each file once. It gives the same ids wherever it is done.
//!
//! The conversion runs again whenever an older copy of the game has left new files in the same folder.

mod codes;
mod players;
mod progress;

use std::collections::BTreeMap;
use std::sync::Arc;

use progress::OldProgress;

use super::records::{self, v1, v2, v3};
use super::syntax::{self, Document, FIRST_WITH_IDS, LINE_DEPTH, VERSION};
use super::{
    Change, ChangeId, ContentError, Format, Gain, GameId, GameKind, Ledger, Named, Person,
    PlayerId, Rival, Roster, TableId, Tally,
};
use crate::rules::{PlayerName, ScoreHistory, Seat};

/// A file's contents, with an id that comes from its bytes.
pub struct OldFile<C> {
    id: ChangeId,
    contents: C,
}

pub type ProgressFile = OldFile<v3::ProgressFile>;
pub type RemovedFile = OldFile<v3::RemovedFile>;

/// What a data folder holds besides its scores and their waiting results.
#[derive(Default)]
pub struct OldFiles {
    pub progress: Option<ProgressFile>,
    /// From `earned/`, oldest first.
    pub changes: Vec<v3::ChangeFile>,
    pub removed: Option<RemovedFile>,
    pub settings: Option<OldFile<v3::SettingsFile>>,
    pub games: Option<OldFile<v3::GamesFile>>,
}

impl OldFiles {
    pub fn is_empty(&self) -> bool {
        self.progress.is_none()
            && self.changes.is_empty()
            && self.removed.is_none()
            && self.settings.is_none()
            && self.games.is_none()
    }

    pub fn ids(&self) -> Vec<ChangeId> {
        let progress = self.progress.as_ref().map(|file| file.id);
        let removed = self.removed.as_ref().map(|file| file.id);
        let settings = self.settings.as_ref().map(|file| file.id);
        let games = self.games.as_ref().map(|file| file.id);
        [progress, removed, settings, games].into_iter().flatten().collect()
    }
}

impl<C> OldFile<C> {
    fn new(bytes: &[u8], contents: C) -> Self {
        Self { id: ChangeId(fingerprint(bytes)), contents }
    }

    /// `None` for a file of today's format, and for one that cannot be read.
    fn if_old(bytes: &[u8], parse: fn(&Document) -> Result<C, ContentError>) -> Option<Self> {
        let document =
            Document::read(bytes, VERSION).ok().filter(|it| it.version < FIRST_WITH_IDS)?;
        Some(Self::new(bytes, parse(&document).ok()?))
    }
}

pub fn old_settings(bytes: &[u8]) -> Option<OldFile<v3::SettingsFile>> {
    OldFile::if_old(bytes, records::old_settings)
}

pub fn old_games(bytes: &[u8]) -> Option<OldFile<v3::GamesFile>> {
    OldFile::if_old(bytes, records::old_games)
}

/// What takes the place of a damaged file that has no good copy.
impl Default for ProgressFile {
    fn default() -> Self {
        Self::new(&[], v3::ProgressFile { version: v3::VERSION, ..Default::default() })
    }
}

impl Default for RemovedFile {
    fn default() -> Self {
        Self::new(&[], v3::RemovedFile { version: v3::VERSION, removals: Vec::new() })
    }
}

impl Format for ProgressFile {
    const STEM: &'static str = "progress";

    fn decode(bytes: &[u8]) -> Result<Self, ContentError> {
        let document = Document::read(bytes, v3::VERSION)?;
        if document.version < v3::VERSION {
            return Ok(Self::new(bytes, document.parse::<v2::ProgressFile>()?.into()));
        }
        Ok(Self::new(bytes, document.parse()?))
    }

    fn encode(&self) -> Result<String, ContentError> {
        syntax::print(&self.contents, LINE_DEPTH)
    }
}

impl Format for RemovedFile {
    const STEM: &'static str = "removed";

    fn decode(bytes: &[u8]) -> Result<Self, ContentError> {
        Ok(Self::new(bytes, Document::read(bytes, v3::VERSION)?.parse()?))
    }

    fn encode(&self) -> Result<String, ContentError> {
        syntax::print(&self.contents, LINE_DEPTH)
    }
}

/// FNV-1a. It is written out because ids depend on it, so it can never change.
fn fingerprint(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// The id of whoever had this name in a game of an old format. The conversion makes it one of that
/// player's ids, so the game's file can be read without the players'.
pub fn id_in_game(game: GameId, name: &PlayerName) -> PlayerId {
    PlayerId(fingerprint(format!("{} {}", game.0, name.key()).as_bytes()))
}

pub(super) fn roster_of_backup(backup: v3::Backup) -> Roster {
    let mut ledger = Ledger::default();
    ledger.add_old_players(backup.scores, OldProgress::of(backup.earned), None);
    Arc::unwrap_or_clone(ledger.roster)
}

impl Ledger {
    pub(super) fn of_format_1(file: v1::ScoresFile) -> Self {
        let mut ledger = Self::default();
        ledger.is_of_format_1 = true;
        ledger.games = Arc::new(file.games.into_iter().map(ChangeId::from).collect());
        ledger.add_old_players(file.players, OldProgress::default(), None);
        ledger
    }

    /// Whether its players' ids are only derived, and could still change with the old files.
    pub fn is_unconverted(&self) -> bool {
        self.is_of_format_1
    }

    /// Takes in whichever of these files it does not hold yet.
    pub fn take_in(&mut self, old: OldFiles) {
        let OldFiles { progress, changes, removed, settings, games } = old;
        let mut earned = match self.if_new(progress) {
            Some(file) => self.begin_progress(file),
            None => OldProgress::default(),
        };
        for change in changes {
            if !self.changes.contains(&change.id) {
                self.changes.push(change.id);
                earned.apply(change.entry);
            }
        }
        let scores = self.take_old_scores(&earned);
        self.add_old_players(scores, earned, None);

        let removals = self.if_new(removed).map(|file| file.removals).unwrap_or_default();
        // The latest first, so that an earlier one finds those whom its players had tallies against.
        for (earlier, removal) in removals.into_iter().enumerate().rev() {
            self.add_old_removal(removal, earlier as u64 + 1);
        }
        let computers = settings.as_ref().map(|file| &file.contents.settings);
        let computers = computers.map(|it| [it.xo_computer, it.nim_computer]).unwrap_or_default();
        if let Some(file) = self.if_new(games) {
            self.add_old_games(&file, computers);
        }
        if let Some(file) = self.if_new(settings) {
            self.add_old_settings(file.settings);
        }
        self.is_of_format_1 = false;
        self.find_last_score_place();
    }

    fn if_new<C>(&mut self, file: Option<OldFile<C>>) -> Option<C> {
        let file = file.filter(|file| !self.changes.contains(&file.id))?;
        self.changes.push(file.id);
        Some(file.contents)
    }

    fn begin_progress(&mut self, file: v3::ProgressFile) -> OldProgress {
        let v3::ProgressFile { players, tallies, renamed, mut changes, .. } = file;
        let count = changes.len();
        changes.retain(|id| !self.changes.contains(id));
        let mut earned = OldProgress { players, ..OldProgress::default() };
        earned.renamed = renamed.into_iter().collect();
        // An older copy has added to a file that was taken in, and that could not be deleted.
        if changes.len() < count {
            earned.counted_tallies = tallies;
        } else {
            earned.tallies = tallies;
        }
        self.changes.extend(changes);
        earned
    }

    /// An id depends on a player's class too, so those of format 1 are made again with the progress.
    fn take_old_scores(&mut self, earned: &OldProgress) -> Vec<v1::Player> {
        if !self.is_of_format_1 || earned.players.is_empty() {
            return Vec::new();
        }
        let roster = std::mem::take(&mut self.roster);
        let old = roster.players().map(|player| {
            let ScoreHistory { last, best, wins, last_at, best_at } = player.record.scores;
            v1::Player { name: player.name.clone(), last, best, wins, last_at, best_at }
        });
        old.collect()
    }

    /// A result of format 1, for whoever has its names now.
    pub fn change_of(&self, result: &v1::Waiting) -> Change {
        let mut change = Change { id: result.game.into(), players: Vec::new(), gains: Vec::new() };
        for (name, moves) in &result.scores {
            let known = self.roster.named(name).map(|player| player.id);
            let id = known.unwrap_or(id_in_game(result.game, name));
            change.players.push(Named { id, name: name.clone(), is_typed: true });
            change.gains.push((Person::Player(id), Gain::Score(*moves)));
        }
        change
    }

    fn add_old_settings(&mut self, settings: v2::Settings) {
        for (game, steps) in
            [(GameKind::Xo, settings.xo_steps), (GameKind::Nim, settings.nim_steps)]
        {
            for v2::PlayerStep { player, step } in steps {
                let person = self.old_person(player.as_ref());
                self.add_to_record(person, |record| {
                    record.ladder.entry(game).or_insert(step);
                });
            }
        }
        if let Some(player) = settings.learner.and_then(|name| self.roster.named(&name).cloned()) {
            self.note_latest(player.id);
        }
    }

    /// `computers` are those that the settings seat in X-O and in Nim.
    fn add_old_games(&mut self, file: &v3::GamesFile, computers: [Option<v2::Computer>; 2]) {
        let nim_game = file.nim.as_ref().and_then(|nim| Some((nim.game.as_ref()?.id, &nim.names)));
        let xo_game = file.xo.as_ref().map(|game| (game.id, &file.xo_names));
        for (game, names) in nim_game.into_iter().chain(xo_game) {
            for name in names.iter().flatten() {
                if let Person::Player(known) = self.old_person(Some(name)) {
                    self.add_id(known, id_in_game(game, name));
                }
            }
        }
        // Formats 1 and 2 kept one tally with each game. X-O's was the guests'.
        let Some([xo_tally, nim_tally]) = file.tallies else { return };
        let table = match file.xo.as_ref().map(|game| game.start.split('/').count()) {
            Some(4) => TableId::Xo4,
            Some(5) => TableId::Xo5,
            _ => TableId::Xo3,
        };
        self.add_seats_tally(table, &[None, None], computers[0], xo_tally);
        if let Some(nim) = &file.nim {
            let computer = nim.game.as_ref().map_or(computers[1], |game| game.computer);
            self.add_seats_tally(codes::nim_table(nim), &nim.names, computer, nim_tally);
        }
    }

    fn add_seats_tally(
        &mut self,
        table: TableId,
        names: &[Option<PlayerName>; 2],
        computer: Option<v2::Computer>,
        v2::Tally { wins: [won, lost], draws }: v2::Tally,
    ) {
        let tally = Tally { won, lost, drawn: draws };
        if tally == Tally::default() {
            return;
        }
        let between = Seat::BOTH.map(|seat| match computer {
            Some(computer) if Seat::from(computer.seat) == seat => Rival::Computer(computer.level),
            _ => self.old_person(names[seat.index()].as_ref()).into(),
        });
        self.count_at_least(table, between, tally);
    }

    /// Whoever has the name, or else had it when they were removed, or else a new player.
    fn old_person(&mut self, name: Option<&PlayerName>) -> Person {
        name.map_or(Person::Guest, |name| Person::Player(self.old_id(name, &BTreeMap::new())))
    }
}
