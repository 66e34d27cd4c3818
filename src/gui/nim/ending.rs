//! The end of a game of Nim: the winner, both scores and the top 10, over the final table.

use eframe::egui::{Rect, Ui};

use super::{subject, who};
use crate::gui::theme::{BODY, GAP, HERO, LARGE, MARGIN, SMALL};
use crate::gui::top_ten;
use crate::gui::view::View;
use crate::gui::widgets::{Cut, Text, bidi};
use crate::play::{Ending, NimSeries, Saving, Session};
use crate::rules::Game;
use crate::text::say;

/// Who won, then each person's score.
fn lines(view: &View, series: &NimSeries, ending: Ending) -> (String, Vec<String>) {
    let (words, winner) = (view.words, ending.winner);
    let people = [winner, winner.other()].into_iter().filter(|&seat| series.name(seat).is_some());
    let scores = people.map(|seat| words.final_score(&who(words, series, seat), ending, seat));
    (words.nim_won(series.name(winner).map(bidi::name).as_deref()), scores.collect())
}

/// The result in a sentence or three, for screen readers.
pub fn summary(view: &View, series: &NimSeries, ending: Ending) -> String {
    let (won, scores) = lines(view, series, ending);
    format!("{won} {}.", scores.join(". "))
}

/// Gives the room that is left for the heaps.
pub fn show(ui: &Ui, view: &View, mut rect: Rect, session: &Session, ending: Ending) -> Rect {
    let (words, colors, series) = (view.words, view.colors, &session.nim);
    rect.cut_bottom(GAP);
    let winner = series.name(ending.winner).filter(|_| session.saving().is_some());
    let panel = rect.cut_right((rect.width() * 0.36).min(330.0));
    top_ten::show(ui, view, panel, session.scores(), winner.map(|name| (name, ending.winner)));
    rect.cut_right(MARGIN);

    let (color, roomy) = (colors.player(ending.winner), (rect.height() / 480.0).min(1.0));
    let (won, scores) = lines(view, series, ending);
    Text::new(won, HERO * roomy, color).bold().show(ui, "winner", rect.cut_top(72.0 * roomy));
    for (at, score) in scores.into_iter().enumerate() {
        Text::new(score, LARGE - 1.0, colors.ink).show(ui, ("result", at), rect.cut_top(28.0));
    }
    if let Some(end) = series.game().map(|game| game.position()) {
        let (message, seat) = if end.stones() == 0 {
            ("nim-took-last", end.turn().other())
        } else {
            ("nim-must-take-last", end.turn())
        };
        let why = say!(words, message, who = subject(words, series, seat));
        Text::new(why, BODY, colors.muted).show(ui, "why it ended", rect.cut_top(28.0));
    }
    // The heaps do not shift when the record is confirmed, a moment after the win.
    let mut news = rect.cut_top(28.0 + BODY + GAP);
    if session.new_best() {
        Text::new(say!(words, "new-best"), LARGE - 1.0, color).bold().show(
            ui,
            "record",
            news.cut_top(28.0),
        );
    }
    let (saved, color) = match session.saving() {
        None => ("practice-long", colors.muted),
        Some(Saving::Underway) => ("score-saving", colors.muted),
        Some(Saving::Saved) => ("score-saved", colors.muted),
        Some(Saving::Failed) => ("score-not-saved", colors.caution),
    };
    Text::new(say!(words, saved), SMALL, color).show(ui, "saved", news.cut_top(BODY + GAP));
    let rule = series.game().map(|game| words.nim_rule(game.start().variant())).unwrap_or_default();
    Text::new(rule, SMALL, colors.muted).show(ui, "rule", rect.cut_bottom(BODY + GAP));
    rect
}
