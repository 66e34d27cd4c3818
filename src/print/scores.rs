//! The table of scores, for a spreadsheet.

use super::{Csv, CsvCell};
use crate::store::Roster;
use crate::text::{Words, say};

/// Every player: the winners in the top 10's order, then the others by name, with no rank.
pub fn scores_csv(words: &Words, roster: &Roster) -> String {
    let headings = [
        say!(words, "column-rank"),
        say!(words, "column-name"),
        say!(words, "scores-best"),
        say!(words, "scores-last"),
        say!(words, "scores-wins"),
    ];
    let mut csv = Csv::new(words.language(), &headings);
    let (mut winners, others): (Vec<_>, Vec<_>) =
        roster.players().partition(|player| player.record.scores.standing().is_some());
    winners.sort_by_key(|player| player.record.scores.standing());
    let ranked = winners.into_iter().zip((1..).map(CsvCell::Number));
    for (player, rank) in ranked.chain(others.into_iter().map(|player| (player, CsvCell::Empty))) {
        let scores = player.record.scores;
        let figures = [scores.best, scores.last, scores.wins];
        let figures = figures.map(|figure| CsvCell::Number(figure.into()));
        csv.row([rank, CsvCell::Text(player.name.as_str())].into_iter().chain(figures));
    }
    csv.finish()
}
