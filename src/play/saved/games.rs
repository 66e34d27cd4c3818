//! `games.ron`. A game is stored as its start and its moves, and replayed through the rules as it
//! is read. The functions that read give `None` for a record that breaks them.

use serde::{Deserialize, Serialize};

use crate::play::{Match, NimPreset, Playable, Seats};
use crate::rules::nim::Nim;
use crate::rules::xo::Board;
use crate::rules::{Game, PlayerName, Seat};
use crate::store::records::{self, v2, v3};
use crate::store::syntax::{self, Document, FIRST_WITH_IDS, LINE_DEPTH, VERSION};
use crate::store::{ContentError, Format, Gain, GameId, LevelId, Person, TableId, conversion};

/// What is stored of a series.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedSeries<G: Playable> {
    pub preset: G::Preset,
    pub seats: Seats,
    /// Who starts the next game.
    pub starter: Seat,
    /// Without a game, the series comes back unseated and only proposes its seats.
    pub game: Option<Match<G>>,
    /// Whether the computer is to move, and waits to be told to.
    pub computer_waits: bool,
}

/// An unfinished game against an opponent of the path. Its moves are checked as it is taken up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedDuel {
    pub player: Person,
    pub table: TableId,
    pub opponent: LevelId,
    pub seed: u64,
    pub player_starts: bool,
    /// A row and a column, or a heap and a count.
    pub moves: Vec<(u8, u8)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedGames {
    pub xo: Option<SavedSeries<Board>>,
    pub nim: Option<SavedSeries<Nim>>,
    pub duel: Option<SavedDuel>,
    /// What the guest has earned in this window, and nobody has been asked about.
    pub guests_gains: Vec<Gain>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GamesFile {
    version: u64,
    /// The game starts from these rows: `X--/-O-/---`.
    xo: Option<v2::Game<String>>,
    /// Who plays X, then O. The computer's seat has the guest here.
    xo_people: [Person; 2],
    nim: Option<NimRecord>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    duel: Option<SavedDuel>,
    #[serde(default)]
    guests_gains: Vec<Gain>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct NimRecord {
    table: v2::NimTable,
    people: [Person; 2],
    /// Who starts the next game.
    starter: v2::Seat,
    game: Option<v2::Game<v2::Heaps>>,
}

impl From<v3::GamesFile> for GamesFile {
    fn from(old: v3::GamesFile) -> Self {
        let people = |game: Option<GameId>, names: [Option<PlayerName>; 2]| {
            names.map(|name| match game.zip(name) {
                Some((game, name)) => Person::Player(conversion::id_in_game(game, &name)),
                None => Person::Guest,
            })
        };
        let nim = |v3::Nim { table, names, starter, game }| {
            let people = people(game.as_ref().map(|game| game.id), names);
            NimRecord { table, people, starter, game }
        };
        Self {
            version: VERSION,
            xo_people: people(old.xo.as_ref().map(|game| game.id), old.xo_names),
            xo: old.xo,
            nim: old.nim.map(nim),
            duel: None,
            guests_gains: Vec::new(),
        }
    }
}

impl Format for SavedGames {
    const STEM: &'static str = "games";

    fn decode(bytes: &[u8]) -> Result<Self, ContentError> {
        let document = Document::read(bytes, VERSION)?;
        let file: GamesFile = match document.version {
            FIRST_WITH_IDS.. => document.parse()?,
            _ => records::old_games(&document)?.into(),
        };
        let mut games =
            Self { duel: file.duel, guests_gains: file.guests_gains, ..Self::default() };
        if let Some(record) = file.xo {
            let series = xo_from_record(&record, file.xo_people);
            games.xo = Some(series.ok_or_else(|| document.impossible_game("xo"))?);
        }
        if let Some(record) = file.nim {
            let series = nim_from_record(record);
            games.nim = Some(series.ok_or_else(|| document.impossible_game("nim"))?);
        }
        Ok(games)
    }

    fn encode(&self) -> Result<String, ContentError> {
        let file = GamesFile {
            version: VERSION,
            xo: self.xo.as_ref().and_then(xo_to_record),
            xo_people: self.xo.as_ref().map(|xo| xo.seats.people()).unwrap_or_default(),
            nim: self.nim.as_ref().map(nim_to_record),
            duel: self.duel.clone(),
            guests_gains: self.guests_gains.clone(),
        };
        syntax::print(&file, LINE_DEPTH)
    }
}

fn seats_from_record(people: [Person; 2]) -> Option<Seats> {
    let is_twice = people[0] != Person::Guest && people[0] == people[1];
    (!is_twice).then(|| Seats::of(people))
}

fn xo_from_record(record: &v2::Game<String>, people: [Person; 2]) -> Option<SavedSeries<Board>> {
    let start: Board = record.start.parse().ok()?;
    if start.outcome().is_some() {
        return None;
    }
    Some(SavedSeries {
        preset: start.size(),
        seats: seats_from_record(people)?.with_computer(record.computer.map(Into::into)),
        starter: Seat::First,
        game: Some(game_from_record(record, start)?),
        computer_waits: record.computer_waits,
    })
}

fn xo_to_record(series: &SavedSeries<Board>) -> Option<v2::Game<String>> {
    let game = series.game.as_ref()?;
    let rows = game.start().to_string();
    Some(game_to_record(game, series, rows))
}

fn nim_from_record(record: NimRecord) -> Option<SavedSeries<Nim>> {
    let mut preset = match &record.table {
        v2::NimTable::Classic => NimPreset::Classic,
        v2::NimTable::Marienbad => NimPreset::Marienbad,
        v2::NimTable::Sticks => NimPreset::Sticks,
        v2::NimTable::Tokens => NimPreset::Tokens,
        v2::NimTable::Race => NimPreset::Race,
        v2::NimTable::Custom(heaps) => NimPreset::Custom(heaps.to_nim()?),
    };
    let mut seats = seats_from_record(record.people)?;
    let mut game = None;
    if let Some(record) = &record.game {
        seats = seats.with_computer(record.computer.map(Into::into));
        let start = record.start.to_nim()?;
        if !preset.can_show(&start) {
            preset = start.own_preset();
        }
        game = Some(game_from_record(record, start)?);
    }
    let starter = record.starter.into();
    let computer_waits = record.game.is_some_and(|game| game.computer_waits);
    Some(SavedSeries { preset, seats, starter, game, computer_waits })
}

fn nim_to_record(series: &SavedSeries<Nim>) -> NimRecord {
    NimRecord {
        table: match series.preset {
            NimPreset::Classic => v2::NimTable::Classic,
            NimPreset::Marienbad => v2::NimTable::Marienbad,
            NimPreset::Sticks => v2::NimTable::Sticks,
            NimPreset::Tokens => v2::NimTable::Tokens,
            NimPreset::Race => v2::NimTable::Race,
            NimPreset::Custom(nim) => v2::NimTable::Custom(nim.into()),
        },
        people: series.seats.people(),
        starter: series.starter.into(),
        game: series.game.as_ref().map(|game| {
            let start = game.start().into();
            game_to_record(game, series, start)
        }),
    }
}

fn game_from_record<G: Playable, Start>(record: &v2::Game<Start>, start: G) -> Option<Match<G>> {
    let mut game = Match::new(record.id, start, record.seed);
    for &numbers in &record.moves {
        game.history.play(G::from_numbers(numbers)).ok()?;
    }
    // Only an undo takes a game back from its end, and an undo makes it practice.
    let was_undone = record.undone > 0 || (record.concluded && !game.is_over());
    game.history.go_to(record.moves.len().checked_sub(record.undone)?);
    game.practice = record.practice || was_undone;
    game.helped = record.helped || was_undone;
    game.concluded = record.concluded;
    Some(game)
}

fn game_to_record<G: Playable, Start>(
    game: &Match<G>,
    series: &SavedSeries<G>,
    start: Start,
) -> v2::Game<Start> {
    v2::Game {
        id: game.id,
        seed: game.seed,
        start,
        moves: game.history.all_moves().iter().copied().map(G::to_numbers).collect(),
        undone: game.history.all_moves().len() - game.played(),
        computer: series.seats.computer().map(Into::into),
        computer_waits: series.computer_waits,
        practice: game.practice,
        helped: game.helped,
        concluded: game.concluded,
    }
}
