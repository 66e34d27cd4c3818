//! `games.ron`: the games in progress. Each is stored as its start and its moves, and replayed
//! through the rules as it is read.

use serde::{Deserialize, Serialize};

use super::settings::{SeatRecord, computer};
use super::syntax::{self, Name};
use super::{ContentError, DamageKind, Format, GameId};
use crate::rules::nim::{LastStone, Nim, Take, Variant};
use crate::rules::xo::{Board, Cell, Size};
use crate::rules::{Game, PlayerName, Seat};
use crate::strategy::Computer;

const VERSION: u64 = 1;

/// A game whose moves are all legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame<G: Game> {
    pub id: GameId,
    pub seed: u64,
    pub start: G,
    pub moves: Vec<G::Move>,
    /// How many of the last moves were taken back, and can be redone.
    pub undone: usize,
    pub computer: Option<Computer>,
    pub practice: bool,
    /// Whether it has reached its end once already.
    pub concluded: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    /// X's, then O's.
    pub wins: [u32; 2],
    pub draws: u32,
}

/// Which Nim is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Table {
    #[default]
    Classic,
    Marienbad,
    Sticks,
    Tokens,
    Custom(Nim),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedNim {
    pub table: Table,
    /// The last person named at each seat. The two differ.
    pub names: [Option<PlayerName>; 2],
    /// Who starts the next game.
    pub starter: Seat,
    pub game: Option<SavedGame<Nim>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedGames {
    pub tally: Tally,
    pub xo: Option<SavedGame<Board>>,
    pub nim: Option<SavedNim>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Games {
    version: u64,
    tally: Tally,
    xo: Option<CheckedXo>,
    nim: Option<CheckedNim>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GameRecord<Start> {
    id: GameId,
    seed: u64,
    start: Start,
    /// Row and column, or heap and count.
    moves: Vec<(u8, u8)>,
    undone: usize,
    #[serde(with = "computer")]
    computer: Option<Computer>,
    practice: bool,
    concluded: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct HeapsRecord {
    heaps: Vec<u8>,
    last_wins: bool,
    most: Option<u8>,
    #[serde(with = "SeatRecord")]
    turn: Seat,
}

#[derive(Serialize, Deserialize)]
enum TableRecord {
    Classic,
    Marienbad,
    Sticks,
    Tokens,
    Custom(HeapsRecord),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct NimRecord {
    table: TableRecord,
    names: [Option<Name>; 2],
    #[serde(with = "SeatRecord")]
    starter: Seat,
    game: Option<GameRecord<HeapsRecord>>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "GameRecord<u8>", into = "GameRecord<u8>")]
struct CheckedXo(SavedGame<Board>);

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "NimRecord", into = "NimRecord")]
struct CheckedNim(SavedNim);

impl<Start> GameRecord<Start> {
    fn new<G: Game>(game: SavedGame<G>, start: Start, pair: fn(G::Move) -> (u8, u8)) -> Self {
        let SavedGame { id, seed, moves, undone, computer, practice, concluded, .. } = game;
        let moves = moves.into_iter().map(pair).collect();
        Self { id, seed, start, moves, undone, computer, practice, concluded }
    }

    fn replay<G: Game>(
        self,
        start: G,
        pair: fn(u8, u8) -> G::Move,
    ) -> Result<SavedGame<G>, DamageKind> {
        let Self { id, seed, moves, undone, computer, practice, concluded, .. } = self;
        let moves: Vec<G::Move> = moves.into_iter().map(|(a, b)| pair(a, b)).collect();
        let end = moves.iter().try_fold(start, |position, &chosen| position.play(chosen));
        let end = end.ok().filter(|_| undone <= moves.len()).ok_or(DamageKind::ImpossibleGame)?;
        // Only an undo takes a game back from its end.
        let practice = practice || undone > 0 || (concluded && end.outcome().is_none());
        Ok(SavedGame { id, seed, start, moves, undone, computer, practice, concluded })
    }
}

impl HeapsRecord {
    fn new(nim: Nim) -> Self {
        let (last_wins, most) =
            (nim.variant().last_stone() == LastStone::Wins, nim.variant().most());
        Self { heaps: nim.heaps().to_vec(), last_wins, most, turn: nim.turn() }
    }

    fn checked(&self) -> Result<Nim, DamageKind> {
        let last_stone = if self.last_wins { LastStone::Wins } else { LastStone::Loses };
        let nim =
            Variant::new(last_stone, self.most).and_then(|rules| Nim::start(&self.heaps, rules));
        nim.map(|nim| nim.with_turn(self.turn)).map_err(|_| DamageKind::ImpossibleGame)
    }
}

impl From<CheckedXo> for GameRecord<u8> {
    fn from(CheckedXo(game): CheckedXo) -> Self {
        let side = game.start.size().side();
        Self::new(game, side, |cell| (cell.row(), cell.column()))
    }
}

impl TryFrom<GameRecord<u8>> for CheckedXo {
    type Error = DamageKind;

    fn try_from(record: GameRecord<u8>) -> Result<Self, DamageKind> {
        let size = Size::with_side(record.start.into()).ok_or(DamageKind::ImpossibleGame)?;
        record.replay(Board::empty(size), Cell::new).map(Self)
    }
}

impl From<CheckedNim> for NimRecord {
    fn from(CheckedNim(SavedNim { table, names, starter, game }): CheckedNim) -> Self {
        let table = match table {
            Table::Classic => TableRecord::Classic,
            Table::Marienbad => TableRecord::Marienbad,
            Table::Sticks => TableRecord::Sticks,
            Table::Tokens => TableRecord::Tokens,
            Table::Custom(nim) => TableRecord::Custom(HeapsRecord::new(nim)),
        };
        let game = game.map(|game| {
            let start = HeapsRecord::new(game.start);
            GameRecord::new(game, start, |take| (take.heap(), take.count()))
        });
        Self { table, names: names.map(|name| name.map(Name)), starter, game }
    }
}

impl TryFrom<NimRecord> for CheckedNim {
    type Error = DamageKind;

    fn try_from(NimRecord { table, names, starter, game }: NimRecord) -> Result<Self, DamageKind> {
        let table = match table {
            TableRecord::Classic => Table::Classic,
            TableRecord::Marienbad => Table::Marienbad,
            TableRecord::Sticks => Table::Sticks,
            TableRecord::Tokens => Table::Tokens,
            TableRecord::Custom(heaps) => Table::Custom(heaps.checked()?),
        };
        let replay = |game: GameRecord<HeapsRecord>| {
            game.start.checked().and_then(|start| game.replay(start, Take::new))
        };
        let game = game.map(replay).transpose()?;
        let names = names.map(|name| name.map(|name| name.0));
        let unnamed = |game: &SavedGame<Nim>| {
            let computer = game.computer.map(|computer| computer.seat);
            Seat::BOTH
                .into_iter()
                .any(|seat| names[seat.index()].is_none() && computer != Some(seat))
        };
        if (names[0].is_some() && names[0] == names[1]) || game.as_ref().is_some_and(unnamed) {
            return Err(DamageKind::ImpossibleGame);
        }
        Ok(Self(SavedNim { table, names, starter, game }))
    }
}

impl Format for SavedGames {
    const STEM: &'static str = "games";

    fn decode(bytes: &[u8]) -> Result<Self, ContentError> {
        let Games { tally, xo, nim, .. } = syntax::parse(bytes, VERSION)?;
        Ok(Self { tally, xo: xo.map(|xo| xo.0), nim: nim.map(|nim| nim.0) })
    }

    fn encode(&self) -> Result<String, ContentError> {
        let Self { tally, xo, nim } = self.clone();
        let (xo, nim) = (xo.map(CheckedXo), nim.map(CheckedNim));
        syntax::print(&Games { version: VERSION, tally, xo, nim }, 2)
    }
}
