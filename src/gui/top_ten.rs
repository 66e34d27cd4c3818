//! The top 10, at the end of a game and on the Scores screen.

use eframe::egui::{Rect, Ui, vec2};

use super::theme::{BODY, GAP, LARGE, PANEL_RADIUS, RADIUS, SMALL};
use super::view::View;
use super::widgets::{Cut, Text, bidi};
use crate::play::Scores;
use crate::rules::{PlayerName, Seat};
use crate::text::say;

pub fn show(
    ui: &Ui,
    view: &View,
    rect: Rect,
    scores: &Scores,
    winner: Option<(&PlayerName, Seat)>,
) {
    let (words, colors) = (view.words, view.colors);
    ui.painter().rect_filled(rect, PANEL_RADIUS, colors.card);
    let mut inside = rect.shrink(1.25 * GAP);
    let mut header = inside.cut_top(52.0).shrink2(vec2(1.25 * GAP, 4.0));
    Text::new(say!(words, "top-ten"), LARGE, colors.ink).bold().left().show(
        ui,
        "top ten",
        header.cut_top(26.0),
    );
    Text::new(say!(words, "scores-unit"), SMALL, colors.muted).left().show(ui, "unit", header);
    inside.cut_top(GAP / 2.0);
    let top = if scores.unread { &[][..] } else { &scores.top };
    if top.is_empty() {
        let why = if scores.unread { "scores-unread" } else { "no-winner-yet" };
        Text::new(say!(words, why), BODY, colors.muted).show(ui, "no winner", inside.shrink(GAP));
    }
    let pitch = inside.height() / 10.0;
    for (player, rank) in top.iter().zip(1_u8..) {
        let (row, name, best) =
            (inside.cut_top(pitch), bidi::name(player.name()), player.best().moves());
        Text::describe(ui, ("top row", rank), row, || {
            say!(
                words,
                "scores-top-row",
                rank = rank,
                name = &name,
                score = say!(words, "score-moves", moves = best)
            )
        });
        let mut text = Text::new(name, BODY, colors.ink).left();
        if let Some((_, seat)) = winner.filter(|(name, _)| *name == player.name()) {
            ui.painter().rect_filled(row, RADIUS - 2.0, colors.tint(colors.player(seat)));
            text = text.bold();
        }
        let mut row = Rect::from_center_size(row.center(), vec2(row.width() - 2.0 * GAP, LARGE));
        Text::new(rank.to_string(), BODY, colors.muted).right().paint(ui, row.cut_left(20.0));
        Text::new(best.to_string(), BODY, colors.ink).bold().right().paint(ui, row.cut_right(30.0));
        row.cut_left(1.5 * GAP);
        text.paint(ui, row);
    }
    // The places still to be won.
    for rank in (top.len() + 1..=10).filter(|_| !top.is_empty()) {
        let mut row = inside.cut_top(pitch).shrink2(vec2(GAP, 0.0));
        Text::new(rank.to_string(), BODY, colors.muted).right().paint(ui, row.cut_left(20.0));
        row.cut_left(1.5 * GAP);
        ui.painter().hline(row.x_range(), row.center().y, (1.0, colors.well));
    }
}
