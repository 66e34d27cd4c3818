//! `games.ron`. A game is stored as its start and its moves, and replayed through the rules as it
//! is read. The functions that read give `None` for a record that breaks them.

use super::{
    computer_from_record, computer_to_record, heaps_from_record, heaps_to_record, seat_from_record,
    seat_to_record,
};
use crate::play::{Match, NimPreset, Playable, Seats, Tally};
use crate::rules::nim::{Nim, Take};
use crate::rules::xo::{Board, Cell};
use crate::rules::{Game, Seat};
use crate::store::records::{self, GamesFile, Name, v2, v3};
use crate::store::{ContentError, Format};

/// What outlasts a run of one table.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedTable<G: Playable> {
    pub preset: G::Preset,
    pub seats: Seats,
    /// Who starts the next game.
    pub starter: Seat,
    /// Without a game, the table comes back unseated and only proposes its seats.
    pub game: Option<Match<G>>,
    /// Whether the computer is to move, and waits to be told to.
    pub computer_waits: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedGames {
    pub xo: Option<SavedTable<Board>>,
    pub nim: Option<SavedTable<Nim>>,
    /// X-O's and Nim's, if the file is of an older format. They are read, and never written.
    pub old_tallies: Option<[Tally; 2]>,
}

impl Format for SavedGames {
    const STEM: &'static str = "games";

    fn decode(bytes: &[u8]) -> Result<Self, ContentError> {
        let file = records::parse_games(bytes)?;
        let tally = |v2::Tally { wins, draws }| Tally { wins, draws };
        let old_tallies = file.old_tallies.map(|both| both.map(tally));
        let mut games = Self { old_tallies, ..Self::default() };
        if let Some(record) = file.xo {
            let table = xo_from_record(&record, file.xo_names);
            games.xo = Some(table.ok_or_else(|| records::impossible_game(bytes, "xo"))?);
        }
        if let Some(record) = file.nim {
            let table = nim_from_record(record);
            games.nim = Some(table.ok_or_else(|| records::impossible_game(bytes, "nim"))?);
        }
        Ok(games)
    }

    fn encode(&self) -> Result<String, ContentError> {
        records::print_games(&GamesFile {
            version: v3::VERSION,
            old_tallies: None,
            xo_names: self.xo.as_ref().map(|xo| names_to_record(&xo.seats)).unwrap_or_default(),
            xo: self.xo.as_ref().and_then(xo_to_record),
            nim: self.nim.as_ref().map(nim_to_record),
        })
    }
}

fn seats_from_record(names: [Option<Name>; 2]) -> Option<Seats> {
    let seats = Seats(names.map(|name| name.map(|Name(name)| name).into()));
    let is_twice = seats[Seat::First].name().is_some() && seats[Seat::First] == seats[Seat::Second];
    (!is_twice).then_some(seats)
}

fn names_to_record(seats: &Seats) -> [Option<Name>; 2] {
    Seat::BOTH.map(|seat| seats[seat].name().cloned().map(Name))
}

fn xo_from_record(
    record: &v2::Game<String>,
    names: [Option<Name>; 2],
) -> Option<SavedTable<Board>> {
    let start: Board = record.start.parse().ok()?;
    if start.outcome().is_some() {
        return None;
    }
    Some(SavedTable {
        preset: start.size(),
        seats: seats_from_record(names)?.with_computer(record.computer.map(computer_from_record)),
        starter: Seat::First,
        game: Some(game_from_record(record, start, Cell::new)?),
        computer_waits: record.computer_waits,
    })
}

fn xo_to_record(table: &SavedTable<Board>) -> Option<v2::Game<String>> {
    let game = table.game.as_ref()?;
    let rows = game.start().to_string();
    Some(game_to_record(game, table, rows, |cell| (cell.row(), cell.column())))
}

fn nim_from_record(record: v3::Nim) -> Option<SavedTable<Nim>> {
    let mut preset = match &record.table {
        v2::NimTable::Classic => NimPreset::Classic,
        v2::NimTable::Marienbad => NimPreset::Marienbad,
        v2::NimTable::Sticks => NimPreset::Sticks,
        v2::NimTable::Tokens => NimPreset::Tokens,
        v2::NimTable::Race => NimPreset::Race,
        v2::NimTable::Custom(heaps) => NimPreset::Custom(heaps_from_record(heaps)?),
    };
    let mut seats = seats_from_record(record.names)?;
    let mut game = None;
    if let Some(record) = &record.game {
        seats = seats.with_computer(record.computer.map(computer_from_record));
        let start = heaps_from_record(&record.start)?;
        if !preset.can_show(&start) {
            preset = start.own_preset();
        }
        game = Some(game_from_record(record, start, Take::new)?);
    }
    let starter = seat_from_record(record.starter);
    let computer_waits = record.game.is_some_and(|game| game.computer_waits);
    Some(SavedTable { preset, seats, starter, game, computer_waits })
}

fn nim_to_record(table: &SavedTable<Nim>) -> v3::Nim {
    v3::Nim {
        table: match table.preset {
            NimPreset::Classic => v2::NimTable::Classic,
            NimPreset::Marienbad => v2::NimTable::Marienbad,
            NimPreset::Sticks => v2::NimTable::Sticks,
            NimPreset::Tokens => v2::NimTable::Tokens,
            NimPreset::Race => v2::NimTable::Race,
            NimPreset::Custom(nim) => v2::NimTable::Custom(heaps_to_record(nim)),
        },
        names: names_to_record(&table.seats),
        starter: seat_to_record(table.starter),
        game: table.game.as_ref().map(|game| {
            let start = heaps_to_record(game.start());
            game_to_record(game, table, start, |take| (take.heap(), take.count()))
        }),
    }
}

fn game_from_record<G: Game, Start>(
    record: &v2::Game<Start>,
    start: G,
    to_move: fn(u8, u8) -> G::Move,
) -> Option<Match<G>> {
    let mut game = Match::new(record.id, start, record.seed);
    for &(first, second) in &record.moves {
        game.history.play(to_move(first, second)).ok()?;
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
    table: &SavedTable<G>,
    start: Start,
    to_pair: fn(G::Move) -> (u8, u8),
) -> v2::Game<Start> {
    v2::Game {
        id: game.id,
        seed: game.seed,
        start,
        moves: game.history.all_moves().iter().copied().map(to_pair).collect(),
        undone: game.history.all_moves().len() - game.played(),
        computer: table.seats.computer().map(computer_to_record),
        computer_waits: table.computer_waits,
        practice: game.practice,
        helped: game.helped,
        concluded: game.concluded,
    }
}
