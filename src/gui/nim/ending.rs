//! The end of a game of Nim: the winner, both scores and the top 10, over the final table.

use eframe::egui::{Rect, Ui};

use super::who;
use crate::gui::theme::{BODY, GAP, HERO, LARGE, MARGIN, SMALL};
use crate::gui::top_ten;
use crate::gui::view::View;
use crate::gui::widgets::{Cut, Text, bidi};
use crate::play::{Ending, Saving, Session};
use crate::text::say;

/// The lines of the result.
fn lines(view: &View, session: &Session, ending: Ending) -> Vec<(String, Style)> {
    let (words, series) = (view.words, &session.nim);
    let score = |seat| words.final_score(&who(words, series, seat), ending, seat);
    let mut lines =
        vec![(words.nim_won(series.name(ending.winner).map(bidi::name).as_deref()), Style::Hero)];
    if series.name(ending.winner).is_some() {
        lines.push((say!(words, "score-with-rule", score = score(ending.winner)), Style::Score));
    }
    if series.name(ending.winner.other()).is_some() {
        lines.push((score(ending.winner.other()), Style::Score));
    }
    if series.new_best() {
        lines.push((say!(words, "new-best"), Style::Record));
    }
    lines
}

#[derive(Clone, Copy)]
enum Style {
    Hero,
    Score,
    Record,
}

/// The result in a sentence or three, for screen readers.
pub fn summary(view: &View, session: &Session, ending: Ending) -> String {
    let sentence = |(line, _): (String, Style)| if line.ends_with('!') { line } else { line + "." };
    lines(view, session, ending).into_iter().map(sentence).collect::<Vec<_>>().join(" ")
}

/// Gives the room that is left for the heaps.
pub fn show(ui: &Ui, view: &View, mut rect: Rect, session: &Session, ending: Ending) -> Rect {
    let (words, colors, series) = (view.words, view.colors, &session.nim);
    rect.cut_bottom(GAP);
    let winner = series.name(ending.winner).filter(|_| session.saving().is_some());
    let panel = rect.cut_right((rect.width() * 0.36).min(330.0));
    top_ten::show(ui, view, panel, &session.scores().top, winner.map(|name| (name, ending.winner)));
    rect.cut_right(MARGIN);

    let (color, roomy) = (colors.player(ending.winner), (rect.height() / 480.0).min(1.0));
    for (at, (line, style)) in lines(view, session, ending).into_iter().enumerate() {
        let (text, height) = match style {
            Style::Hero => (Text::new(line, HERO * roomy, color).bold(), 72.0 * roomy),
            Style::Score => (Text::new(line, LARGE - 1.0, colors.ink), 28.0),
            Style::Record => (Text::new(line, LARGE - 1.0, color).bold(), 28.0),
        };
        text.show(ui, ("result", at), rect.cut_top(height));
    }
    let (saved, color) = match session.saving() {
        None => ("practice-long", colors.muted),
        Some(Saving::Underway) => ("score-saving", colors.muted),
        Some(Saving::Saved) => ("score-saved", colors.muted),
        Some(Saving::Failed) => ("score-not-saved", colors.caution),
    };
    Text::new(say!(words, saved), SMALL, color).show(ui, "saved", rect.cut_top(BODY + GAP));
    let rule = series.game().map(|game| words.nim_rule(game.start().variant())).unwrap_or_default();
    Text::new(rule, SMALL, colors.muted).show(ui, "rule", rect.cut_bottom(BODY + GAP));
    rect
}
