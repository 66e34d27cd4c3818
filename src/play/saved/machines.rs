//! `machines.ron`: what the learning machines have learnt. Every bead is checked to be a legal move
//! as it is read.

use crate::rules::nim::{Nim, Take};
use crate::rules::xo::{Board, Cell, Size};
use crate::rules::{Game, Seat};
use crate::store::records::v2;
use crate::store::syntax::{self, Document, LINE_DEPTH};
use crate::store::{ContentError, Format};
use crate::strategy::Level;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedMachines {
    pub nim: Option<SavedNimMachine>,
    pub xo: Option<SavedBoxes<Board>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedNimMachine {
    /// The table that its games start from, which has one heap.
    pub start: Nim,
    pub seat: Seat,
    /// Whether wins add beads. Otherwise it follows the rule of the cups.
    pub rewards: bool,
    pub cups: SavedBoxes<Nim>,
}

/// Each move in a box, with its beads.
type Contents<G> = Vec<(<G as Game>::Move, u32)>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedBoxes<G: Game> {
    pub boxes: Vec<(G, Contents<G>)>,
    /// The level that it trains against.
    pub opponent: Option<Level>,
    /// The wins, draws and losses of each run of games, oldest first.
    pub results: Vec<(u64, u64, u64)>,
}

impl SavedMachines {
    /// Takes the machines that `newer` has, and keeps the others.
    pub fn merge(&mut self, newer: &Self) {
        self.nim = newer.nim.clone().or(self.nim.take());
        self.xo = newer.xo.clone().or(self.xo.take());
    }

    /// These machines of the games that `other` has one for.
    #[must_use]
    pub fn for_same_games_as(&self, other: &Self) -> Self {
        Self {
            nim: self.nim.clone().filter(|_| other.nim.is_some()),
            xo: self.xo.clone().filter(|_| other.xo.is_some()),
        }
    }

    /// How many games its machines have played.
    pub fn games(&self) -> u64 {
        let nim = self.nim.iter().flat_map(|machine| &machine.cups.results);
        let results = nim.chain(self.xo.iter().flat_map(|boxes| &boxes.results));
        results
            .flat_map(|&(wins, draws, losses)| [wins, draws, losses])
            .fold(0, u64::saturating_add)
    }
}

impl<G: Game> SavedBoxes<G> {
    fn is_legal(&self) -> bool {
        self.boxes.iter().all(|(position, contents)| {
            position.outcome().is_none()
                && contents.iter().all(|&(played, _)| position.play(played).is_ok())
        })
    }
}

impl Format for SavedMachines {
    const STEM: &'static str = "machines";

    fn decode(bytes: &[u8]) -> Result<Self, ContentError> {
        let document = Document::read(bytes, v2::VERSION)?;
        let file: v2::MachinesFile = document.parse()?;
        let impossible = |field| document.impossible_game(field);
        let nim = file.nim.map(|record| nim_from_record(record).ok_or_else(|| impossible("nim")));
        let xo = file.xo.map(|record| xo_from_record(record).ok_or_else(|| impossible("xo")));
        Ok(Self { nim: nim.transpose()?, xo: xo.transpose()? })
    }

    fn encode(&self) -> Result<String, ContentError> {
        let file = v2::MachinesFile {
            version: v2::VERSION,
            nim: self.nim.as_ref().map(nim_to_record),
            xo: self.xo.as_ref().map(xo_to_record),
        };
        // Each box has a line of its own.
        syntax::print(&file, LINE_DEPTH + 1)
    }
}

fn nim_from_record(record: v2::NimMachine) -> Option<SavedNimMachine> {
    let start = record.table.to_nim()?;
    let &[size] = start.heaps() else { return None };
    let seat = Seat::from(record.seat);
    let mut boxes = Vec::new();
    for (stones, beads) in record.cups {
        let position = Nim::new(&[stones], start.variant()).ok().filter(|_| stones <= size)?;
        let contents = beads.into_iter().map(|(count, beads)| (Take::new(1, count), beads));
        boxes.push((position.with_turn(seat), contents.collect()));
    }
    let opponent = record.opponent.map(Into::into);
    let cups = Some(SavedBoxes { boxes, opponent, results: record.results })
        .filter(SavedBoxes::is_legal)?;
    let rewards = matches!(record.rule, v2::BeadRule::Rewards);
    Some(SavedNimMachine { start, seat, rewards, cups })
}

fn nim_to_record(machine: &SavedNimMachine) -> v2::NimMachine {
    let cup = |(position, contents): &(Nim, Contents<Nim>)| {
        let beads = contents.iter().map(|&(take, beads)| (take.count(), beads));
        (position.heaps()[0], beads.collect())
    };
    v2::NimMachine {
        table: machine.start.into(),
        // The format has this field, and nothing reads it.
        pieces: v2::Pieces::Sticks,
        seat: machine.seat.into(),
        rule: if machine.rewards { v2::BeadRule::Rewards } else { v2::BeadRule::Cups },
        cups: machine.cups.boxes.iter().map(cup).collect(),
        opponent: machine.cups.opponent.map(Into::into),
        results: machine.cups.results.clone(),
    }
}

fn xo_from_record(record: v2::XoMachine) -> Option<SavedBoxes<Board>> {
    let mut boxes = Vec::new();
    for (rows, beads) in record.boxes {
        let is_the_machines = |it: &Board| it.size() == Size::Three && it.turn() == Seat::First;
        let board = rows.parse().ok().filter(is_the_machines)?;
        let contents =
            beads.into_iter().map(|(row, column, beads)| (Cell::new(row, column), beads));
        boxes.push((board, contents.collect()));
    }
    let opponent = record.opponent.map(Into::into);
    Some(SavedBoxes { boxes, opponent, results: record.results }).filter(SavedBoxes::is_legal)
}

fn xo_to_record(machine: &SavedBoxes<Board>) -> v2::XoMachine {
    let matchbox = |(board, contents): &(Board, Contents<Board>)| {
        let beads = contents.iter().map(|&(cell, beads)| (cell.row(), cell.column(), beads));
        (board.to_string(), beads.collect())
    };
    v2::XoMachine {
        boxes: machine.boxes.iter().map(matchbox).collect(),
        opponent: machine.opponent.map(Into::into),
        results: machine.results.clone(),
    }
}
