//! The top 10, at the end of a game and on the Scores screen.

use eframe::egui::{Rect, Ui, vec2};

use crate::gui::kit::theme::{
    BODY, GAP, HAIRLINE, LARGE, LIST_ROW, PANEL_RADIUS, RADIUS, SMALL, TEXT_INSET,
};
use crate::gui::kit::{Cut, Text, View, bidi};
use crate::play::Scores;
use crate::rules::{PlayerName, PlayerScores, Seat};
use crate::text::say;

const PLACES: usize = 10;
const RANK_WIDTH: f32 = 20.0;
const SCORE_WIDTH: f32 = 30.0;

/// The row of `winner`, if it is there, takes the colour of their seat.
pub fn show(
    ui: &Ui,
    view: &View,
    rect: Rect,
    scores: &Scores,
    winner: Option<(&PlayerName, Seat)>,
) {
    let (words, colors) = (view.words, view.colors);
    view.surface(ui, rect, PANEL_RADIUS, colors.card);
    let mut inside = rect.shrink(TEXT_INSET);
    let mut header = inside.cut_top(2.0 * LIST_ROW).shrink2(vec2(TEXT_INSET, GAP / 2.0));
    let title = Text::new(say!(words, "top-ten"), LARGE, colors.ink).bold();
    title.left().show(ui, "top ten", header.cut_top(LIST_ROW));
    Text::new(say!(words, "scores-unit"), SMALL, colors.muted).left().show(ui, "unit", header);
    inside.cut_top(GAP / 2.0);

    let why_empty = match scores {
        Scores::Loading => say!(words, "scores-loading"),
        Scores::Unreadable => say!(words, "scores-unread"),
        Scores::Ready(table) if table.top_ten.is_empty() => say!(words, "no-winner-yet"),
        Scores::Ready(table) => return show_places(ui, view, inside, &table.top_ten, winner),
    };
    Text::new(why_empty, BODY, colors.muted).show(ui, "no winner", inside.shrink(GAP));
}

fn show_places(
    ui: &Ui,
    view: &View,
    mut rect: Rect,
    top: &[PlayerScores],
    winner: Option<(&PlayerName, Seat)>,
) {
    let (words, colors) = (view.words, view.colors);
    let row_height = rect.height() / PLACES as f32;
    for rank in 1..=PLACES {
        let row = rect.cut_top(row_height);
        let player = top.get(rank - 1);
        let highlight = winner.filter(|(name, _)| player.is_some_and(|it| it.name() == *name));
        if let Some((_, seat)) = highlight {
            ui.painter().rect_filled(row, RADIUS - 2.0, colors.tint(colors.player(seat)));
        }
        let mut line = Rect::from_center_size(row.center(), vec2(row.width() - 2.0 * GAP, LARGE));
        Text::new(rank.to_string(), BODY, colors.muted)
            .right()
            .paint(ui, line.cut_left(RANK_WIDTH));
        line.cut_left(1.5 * GAP);
        let Some(player) = player else {
            // A place still to be won.
            ui.painter().hline(line.x_range(), line.center().y, (HAIRLINE, colors.well));
            continue;
        };
        let name = bidi::name(player.name());
        let best = player.best().moves();
        Text::describe(ui, ("top row", rank), row, || {
            let score = say!(words, "score-moves", moves = best);
            say!(words, "scores-top-row", rank = rank, name = &name, score = score)
        });
        let score = Text::new(best.to_string(), BODY, colors.ink).bold();
        score.right().paint(ui, line.cut_right(SCORE_WIDTH));
        let name = Text::new(name, BODY, colors.ink).left();
        if highlight.is_some() { name.bold() } else { name }.paint(ui, line);
    }
}
