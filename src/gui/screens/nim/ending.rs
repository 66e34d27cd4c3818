//! The end of a game of Nim: the winner, both scores and the top 10, over the final table.

use eframe::egui::{Rect, Ui};

use super::who;
use crate::gui::screens::game::{OnScreen, page};
use crate::gui::screens::top_ten;
use crate::gui::theme::{BODY, GAP, HERO, LARGE, MARGIN, SMALL, TEXT_LINE};
use crate::gui::widgets::{Cut, Text, View};
use crate::play::{Session, Table, Victory};
use crate::rules::Seat;
use crate::rules::nim::Nim;
use crate::store::ResultStatus;
use crate::text::{Words, say};

const WIDEST_TOP_TEN: f32 = 330.0;
const WINNER_HEIGHT: f32 = 72.0;
/// On a lower page the winner's line shrinks.
const FULL_HEIGHT: f32 = 480.0;

/// The result in a sentence or three, for screen readers.
pub fn summary(words: &Words, table: &Table<Nim>, victory: Victory) -> String {
    format!("{} {}.", winner(words, table, victory), scores(words, table, victory).join(". "))
}

/// Gives the room that is left for the heaps.
pub fn show(ui: &Ui, view: &View, mut rect: Rect, session: &Session, victory: Victory) -> Rect {
    let (words, colors) = (view.words, view.colors);
    let table = session.table::<Nim>();
    let status = session.result_status();
    rect.cut_bottom(GAP);
    let scored_winner = table.seats()[victory.winner].name().filter(|_| status.is_some());
    let highlight = scored_winner.map(|name| (name, victory.winner));
    let panel = rect.cut_right((rect.width() * 0.36).min(WIDEST_TOP_TEN));
    top_ten::show(ui, view, panel, session.scores(), highlight);
    rect.cut_right(MARGIN);

    let color = colors.player(victory.winner);
    let shrink = (rect.height() / FULL_HEIGHT).min(1.0);
    let won = Text::new(winner(words, table, victory), HERO * shrink, color).bold();
    won.show(ui, "winner", rect.cut_top(WINNER_HEIGHT * shrink));
    for (at, score) in scores(words, table, victory).into_iter().enumerate() {
        Text::new(score, LARGE - 1.0, colors.ink).show(ui, ("result", at), rect.cut_top(TEXT_LINE));
    }
    let why = Text::new(why_it_ended(words, table), BODY, colors.muted);
    why.show(ui, "why it ended", rect.cut_top(TEXT_LINE));

    // The room is kept, so that the heaps do not shift when a new best is confirmed.
    let mut news = rect.cut_top(TEXT_LINE + BODY + GAP);
    if session.is_new_best() {
        let new_best = Text::new(say!(words, "new-best"), LARGE - 1.0, color).bold();
        new_best.show(ui, "record", news.cut_top(TEXT_LINE));
    }
    let failed = matches!(status, Some(ResultStatus::Waiting | ResultStatus::AtRisk));
    let ink = if failed { colors.caution } else { colors.muted };
    Text::new(words.result_status(status), SMALL, ink).show(ui, "saved", news.cut_top(BODY + GAP));

    if let Some(invitation) = page::invitation(words, table) {
        let invitation = Text::new(invitation, BODY, colors.advice).semibold();
        invitation.show(ui, "invitation", rect.cut_bottom(1.5 * TEXT_LINE));
    }
    let rule = words.nim_rule(table.game().start().variant());
    Text::new(rule, SMALL, colors.muted).show(ui, "rule", rect.cut_bottom(BODY + GAP));
    rect
}

fn winner(words: &Words, table: &Table<Nim>, victory: Victory) -> String {
    if table.seats()[victory.winner].is_machine() {
        words.nim_won(None)
    } else {
        words.nim_won(Some(&who(words, table, victory.winner)))
    }
}

/// Each person's score, the winner's first.
fn scores(words: &Words, table: &Table<Nim>, victory: Victory) -> Vec<String> {
    let seats = [victory.winner, victory.winner.other()];
    let people = seats.into_iter().filter(|&seat| !table.seats()[seat].is_machine());
    people.map(|seat| words.final_score(&who(words, table, seat), victory, seat)).collect()
}

fn why_it_ended(words: &Words, table: &Table<Nim>) -> String {
    let who = Seat::BOTH.map(|seat| Nim::subject(words, table, seat));
    words.nim_ending(&table.game().position(), &who)
}
