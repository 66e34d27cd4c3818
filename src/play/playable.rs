//! The little that a series must know of each game, besides its rules and its solver.

use std::fmt::Debug;

use crate::rules::Seat;
use crate::rules::nim::{LastStone, Nim, Take};
use crate::rules::xo::{Board, Cell, Size};
use crate::store::{GameKind, TableId};
use crate::strategy::{Explained, Level};

pub trait Playable: Explained {
    /// One entry of the game's "Table" menu: which rules are played, and from where.
    type Preset: Copy + Eq + Debug + Default;

    const KIND: GameKind;

    /// Whether people's scores are kept. Such a game asks before an action costs a score.
    const SCORED: bool;

    /// The position that a game on `preset` starts from. A game in which the same side always
    /// starts ignores `starter`.
    fn first_position(preset: Self::Preset, seed: u64, starter: Seat) -> Self;

    /// This first position with `starter` to move, in a game where either side may start.
    #[must_use]
    fn started_by(self, _starter: Seat) -> Self {
        self
    }

    /// The preset for playing on from this position's rules.
    fn own_preset(&self) -> Self::Preset;

    /// Whether a game from this position counts. Any other is practice.
    fn counts_as_a_start(&self) -> bool;

    /// The table that is credited when a game on `preset` began from `start`.
    fn table_id(preset: Self::Preset, start: &Self) -> TableId;

    /// Whether a draw is the best that anyone can get from this level.
    fn cannot_be_beaten(_: Self::Preset, _: Level) -> bool {
        false
    }

    /// The two numbers that a move is stored as.
    fn to_numbers(played: Self::Move) -> (u8, u8);
    fn from_numbers(numbers: (u8, u8)) -> Self::Move;
}

impl Playable for Board {
    type Preset = Size;

    const KIND: GameKind = GameKind::Xo;
    const SCORED: bool = false;

    fn first_position(size: Size, _: u64, _: Seat) -> Self {
        Self::empty(size)
    }

    fn own_preset(&self) -> Size {
        self.size()
    }

    fn counts_as_a_start(&self) -> bool {
        *self == Self::empty(self.size())
    }

    fn table_id(size: Size, _: &Self) -> TableId {
        match size {
            Size::Three => TableId::Xo3,
            Size::Four => TableId::Xo4,
            Size::Five => TableId::Xo5,
        }
    }

    /// Hard slips only in the first four moves, and on 4×4 none of those can lose.
    fn cannot_be_beaten(size: Size, level: Level) -> bool {
        level == Level::Perfect || (level == Level::Hard && size == Size::Four)
    }

    fn to_numbers(cell: Cell) -> (u8, u8) {
        (cell.row(), cell.column())
    }

    fn from_numbers((row, column): (u8, u8)) -> Cell {
        Cell::new(row, column)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NimPreset {
    #[default]
    Classic,
    Marienbad,
    Sticks,
    Tokens,
    Race,
    Custom(Nim),
}

impl NimPreset {
    /// All but [`NimPreset::Custom`], in the menu's order.
    pub const NAMED: [Self; 5] =
        [Self::Classic, Self::Marienbad, Self::Sticks, Self::Tokens, Self::Race];

    /// Whether its pieces and words suit a position. Stones suit any; the others have room only
    /// for their own table's.
    pub fn can_show(self, position: &Nim) -> bool {
        let own = Nim::first_position(self, 0, Seat::First);
        let fits = own.variant() == position.variant()
            && own.heaps().len() == position.heaps().len()
            && own.heaps().iter().zip(position.heaps()).all(|(most, stones)| stones <= most);
        fits || self.pieces() == Pieces::Stones
    }

    pub fn id(self) -> TableId {
        match self {
            Self::Classic => TableId::NimClassic,
            Self::Marienbad => TableId::Marienbad,
            Self::Sticks => TableId::Sticks,
            Self::Tokens => TableId::Tokens,
            Self::Race => TableId::Race,
            Self::Custom(_) => TableId::NimCustom,
        }
    }

    pub fn pieces(self) -> Pieces {
        match self {
            Self::Classic | Self::Custom(_) => Pieces::Stones,
            Self::Marienbad => Pieces::Matches,
            Self::Sticks => Pieces::Sticks,
            Self::Tokens => Pieces::Tokens,
            Self::Race => Pieces::Track,
        }
    }
}

/// What a table of Nim is played with, which decides its look and its words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pieces {
    #[default]
    Stones,
    Matches,
    Sticks,
    Tokens,
    /// Numbers said in turn. The heap is what remains to be counted.
    Track,
}

impl Pieces {
    /// What a lesson plays this table with, so that one game has one name everywhere: a lone heap is
    /// Tokens if its last piece wins, and Sticks if it loses.
    pub fn of(nim: &Nim) -> Self {
        match (nim.heaps(), nim.variant().last_stone()) {
            ([_], LastStone::Wins) => Self::Tokens,
            ([_], LastStone::Loses) => Self::Sticks,
            _ => Self::Stones,
        }
    }
}

impl Playable for Nim {
    type Preset = NimPreset;

    const KIND: GameKind = GameKind::Nim;
    const SCORED: bool = true;

    fn first_position(preset: NimPreset, seed: u64, starter: Seat) -> Self {
        let heaps = match preset {
            NimPreset::Classic => Self::deal(seed),
            NimPreset::Marienbad => Self::marienbad(),
            NimPreset::Sticks => Self::twenty(LastStone::Loses),
            NimPreset::Tokens => Self::twenty(LastStone::Wins),
            NimPreset::Race => Self::race(),
            NimPreset::Custom(heaps) => heaps,
        };
        heaps.with_turn(starter)
    }

    fn started_by(self, starter: Seat) -> Self {
        self.with_turn(starter)
    }

    fn own_preset(&self) -> NimPreset {
        NimPreset::Custom(self.with_turn(Seat::First))
    }

    fn counts_as_a_start(&self) -> bool {
        self.is_standard_start()
    }

    /// Custom heaps that the classic table could have dealt count as that table.
    fn table_id(preset: NimPreset, start: &Self) -> TableId {
        if start.is_standard_start() { TableId::NimClassic } else { preset.id() }
    }

    fn to_numbers(take: Take) -> (u8, u8) {
        (take.heap(), take.count())
    }

    fn from_numbers((heap, count): (u8, u8)) -> Take {
        Take::new(heap, count)
    }
}
