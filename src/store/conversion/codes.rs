//! The words that formats 2 and 3 had for tables, levels and steps. No release wrote any other, so
//! an unknown word gives `None`.

use crate::store::records::{v2, v3};
use crate::store::{LevelId, StepId, StripTable, TableId};
use crate::strategy::Level;

pub fn table(code: &str) -> Option<TableId> {
    Some(match code {
        "xo-3" => TableId::Xo3,
        "xo-4" => TableId::Xo4,
        "xo-5" => TableId::Xo5,
        "nim-classic" => TableId::NimClassic,
        "nim-marienbad" => TableId::Marienbad,
        "nim-sticks" => TableId::Sticks,
        "nim-tokens" => TableId::Tokens,
        "nim-race" => TableId::Race,
        "nim-custom" => TableId::NimCustom,
        _ => return None,
    })
}

pub fn level(code: &str) -> Option<LevelId> {
    Level::ALL.into_iter().find(|level| level.code() == code).map(LevelId::from)
}

pub fn step(code: &str) -> Option<StepId> {
    match code {
        "trick" => Some(StepId::Trick),
        "proof" => Some(StepId::Proof),
        _ => None,
    }
}

/// `20 wins 1,2,3`.
pub fn strip_table(code: &str) -> Option<StripTable> {
    let (heap, rest) = code.split_once(' ')?;
    let (ending, takes) = rest.split_once(' ')?;
    let takes = takes.split(',').map(|take| take.parse().ok()).collect::<Option<_>>()?;
    Some(StripTable { heap: heap.parse().ok()?, last_wins: ending == "wins", takes })
}

/// Custom heaps that the classic table could have dealt count as that table.
pub fn nim_table(nim: &v3::Nim) -> TableId {
    match &nim.table {
        v2::NimTable::Classic => TableId::NimClassic,
        v2::NimTable::Marienbad => TableId::Marienbad,
        v2::NimTable::Sticks => TableId::Sticks,
        v2::NimTable::Tokens => TableId::Tokens,
        v2::NimTable::Race => TableId::Race,
        v2::NimTable::Custom(heaps) => {
            let start = nim.game.as_ref().map_or(heaps, |game| &game.start).to_nim();
            let is_standard = start.is_some_and(|start| start.is_standard_start());
            if is_standard { TableId::NimClassic } else { TableId::NimCustom }
        }
    }
}
