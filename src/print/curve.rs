//! A learning machine's curve, for a spreadsheet.

use super::{Csv, CsvCell};
use crate::learn::machine::{Curve, CurvePoint};
use crate::text::{Words, say};

/// A row for each point of the curve.
pub fn curve_csv(words: &Words, curve: &Curve) -> String {
    let headings = [
        say!(words, "machine-column-games"),
        say!(words, "machine-column-win-share"),
        say!(words, "machine-column-draw-share"),
        say!(words, "machine-column-recent"),
        say!(words, "machine-column-wins"),
        say!(words, "machine-column-draws"),
        say!(words, "machine-column-losses"),
    ];
    let mut csv = Csv::new(words.language(), &headings);
    for CurvePoint { game, recent } in curve.points() {
        let [wins, draws] = [recent.wins, recent.draws].map(|it| recent.percent(it).round() as u64);
        let row = [game, wins, draws, recent.games(), recent.wins, recent.draws, recent.losses];
        csv.row(row.map(CsvCell::Number));
    }
    csv.finish()
}
