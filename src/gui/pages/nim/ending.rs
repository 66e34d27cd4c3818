//! The end of a game of Nim: the winner, then both scores and the top 10, or the tally where no
//! scores are kept, over the final table.

use eframe::egui::{Rect, Ui};

use super::{header, tally, who};
use crate::gui::kit::theme::{BODY, GAP, HERO, LARGE, MARGIN, SMALL, TEXT_LINE};
use crate::gui::kit::{Cut, Text, View};
use crate::gui::pages::game::{OnScreen, moves, page};
use crate::gui::pages::top_ten;
use crate::gui::shell::Frame;
use crate::play::{Session, Table, Victory};
use crate::rules::Seat;
use crate::rules::nim::Nim;
use crate::store::ResultStatus;
use crate::text::{Words, say};

const WIDEST_TOP_TEN: f32 = 330.0;
const WINNER_HEIGHT: f32 = 72.0;
const TALLY_HEIGHT: f32 = 96.0;
/// On a lower page the winner's line and the tally shrink.
const FULL_HEIGHT: f32 = 480.0;
/// On a lower page they shrink further and the rule is left out, for the final table's sake.
const LOW_HEIGHT: f32 = 400.0;
const LOW_WINNER_HEIGHT: f32 = 40.0;
const LOW_TALLY_HEIGHT: f32 = 60.0;

/// The result in a sentence or three, for screen readers.
pub fn summary(words: &Words, table: &Table<Nim>, victory: Victory) -> String {
    let result = if table.is_unscored() {
        tally::spoken(words, table)
    } else {
        scores(words, table, victory).join(". ")
    };
    format!("{} {result}.", winner(words, table, victory))
}

/// Gives the room that is left for the heaps.
pub fn show(ui: &mut Ui, mut rect: Rect, frame: Frame, victory: Victory) -> Rect {
    let (view, session) = (frame.view, frame.session);
    let (words, colors) = (view.words, view.colors);
    let table = session.table::<Nim>();
    rect.cut_bottom(GAP);
    let has_rule = !is_low(rect);
    if table.is_unscored() {
        if session.lists_moves {
            // The whole game is in it now, for a class to look for the pattern.
            moves::show::<Nim>(ui, rect.cut_right(header::card_width(rect)), frame);
            rect.cut_right(MARGIN);
        }
        show_tally(ui, view, &mut rect, table, victory);
    } else {
        show_scores(ui, view, &mut rect, session, victory);
    }
    if let Some(invitation) = page::invitation::<Nim>(words, session) {
        let invitation = Text::new(invitation, BODY, colors.advice).semibold();
        invitation.show(ui, "invitation", rect.cut_bottom(1.5 * TEXT_LINE));
    }
    if has_rule {
        let rule = words.nim_rule(table.game().start().variant());
        Text::new(rule, SMALL, colors.muted).show(ui, "rule", rect.cut_bottom(BODY + GAP));
    }
    rect
}

fn show_scores(ui: &Ui, view: &View, rect: &mut Rect, session: &Session, victory: Victory) {
    let (words, colors) = (view.words, view.colors);
    let table = session.table::<Nim>();
    let status = session.result_status();
    let scored_winner = table.seats()[victory.winner].name().filter(|_| status.is_some());
    let highlight = scored_winner.map(|name| (name, victory.winner));
    let panel = rect.cut_right((rect.width() * 0.36).min(WIDEST_TOP_TEN));
    top_ten::show(ui, view, panel, session.scores(), highlight);
    rect.cut_right(MARGIN);

    show_winner(ui, view, rect, table, victory);
    for (at, score) in scores(words, table, victory).into_iter().enumerate() {
        Text::new(score, LARGE - 1.0, colors.ink).show(ui, ("result", at), rect.cut_top(TEXT_LINE));
    }
    let why = Text::new(why_it_ended(words, table), BODY, colors.muted);
    why.show(ui, "why it ended", rect.cut_top(TEXT_LINE));

    // The room is kept, so that the heaps do not shift when a new best is confirmed.
    let mut news = rect.cut_top(TEXT_LINE + BODY + GAP);
    if session.is_new_best() {
        let color = colors.player(victory.winner);
        let new_best = Text::new(say!(words, "new-best"), LARGE - 1.0, color).bold();
        new_best.show(ui, "record", news.cut_top(TEXT_LINE));
    }
    let failed = matches!(status, Some(ResultStatus::Waiting | ResultStatus::AtRisk));
    let ink = if failed { colors.caution } else { colors.muted };
    Text::new(words.result_status(status), SMALL, ink).show(ui, "saved", news.cut_top(BODY + GAP));
}

fn show_tally(ui: &Ui, view: &View, rect: &mut Rect, table: &Table<Nim>, victory: Victory) {
    let (words, colors) = (view.words, view.colors);
    let (height, gap) = if is_low(*rect) {
        (LOW_TALLY_HEIGHT, GAP / 4.0)
    } else {
        (TALLY_HEIGHT * shrink(*rect), GAP)
    };
    show_winner(ui, view, rect, table, victory);
    let why = Text::new(why_it_ended(words, table), LARGE - 1.0, colors.ink);
    why.show(ui, "why it ended", rect.cut_top(TEXT_LINE));
    rect.cut_top(gap);
    tally::show(ui, view, rect.cut_top(height), table);
    if !table.counts_in_tally() {
        let helped = Text::new(say!(words, "tally-helped"), SMALL, colors.muted);
        helped.show(ui, "helped", rect.cut_top(TEXT_LINE));
    }
    rect.cut_top(gap);
}

fn is_low(page: Rect) -> bool {
    page.height() < LOW_HEIGHT
}

fn shrink(page: Rect) -> f32 {
    (page.height() / FULL_HEIGHT).min(1.0)
}

fn show_winner(ui: &Ui, view: &View, rect: &mut Rect, table: &Table<Nim>, victory: Victory) {
    let shrink = shrink(*rect);
    let height = if is_low(*rect) { LOW_WINNER_HEIGHT } else { WINNER_HEIGHT * shrink };
    let color = view.colors.player(victory.winner);
    let won = Text::new(winner(view.words, table, victory), HERO * shrink, color).bold();
    won.show(ui, "winner", rect.cut_top(height));
}

fn winner(words: &Words, table: &Table<Nim>, victory: Victory) -> String {
    if table.seats()[victory.winner].is_computer() {
        words.nim_won(None)
    } else {
        words.nim_won(Some(&who(words, table, victory.winner)))
    }
}

/// Each person's score, the winner's first.
fn scores(words: &Words, table: &Table<Nim>, victory: Victory) -> Vec<String> {
    let seats = [victory.winner, victory.winner.other()];
    let people = seats.into_iter().filter(|&seat| !table.seats()[seat].is_computer());
    people.map(|seat| words.final_score(&who(words, table, seat), victory, seat)).collect()
}

fn why_it_ended(words: &Words, table: &Table<Nim>) -> String {
    let who = Seat::BOTH.map(|seat| Nim::subject(words, table, seat));
    words.nim_ending(&table.game().position(), &who)
}
