//! The list of moves. In a review it marks the mistakes, and a click goes to a move.

use eframe::egui::accesskit::Role;
use eframe::egui::{Id, Rect, Sense, Ui, WidgetInfo, vec2};

use super::command::Command;
use super::theme::{BODY, GAP, PANEL_RADIUS, SMALL};
use super::view::View;
use super::widgets::{Cut, Icon, Text, bidi, list};
use crate::play::{Action, Sitting};
use crate::rules::Seat;
use crate::strategy::Value;
use crate::text::{Describe, say};

const ROW: f32 = 26.0;

pub fn show<G: Describe>(
    ui: &mut Ui,
    view: &View,
    rect: Rect,
    sitting: &Sitting<G>,
    who: impl Fn(Seat) -> String,
) where
    Command: From<Action<G::Move>>,
{
    let (words, colors) = (view.words, view.colors);
    ui.painter().rect_filled(rect, PANEL_RADIUS, colors.card);
    let mut inside = rect.shrink(GAP);
    let title = inside.cut_top(ROW).shrink2(vec2(GAP, 0.0));
    Text::new(say!(words, "moves"), BODY, colors.ink).bold().left().show(ui, "moves", title);
    let history: Vec<(G, G::Move)> = sitting.game().history().collect();
    if history.is_empty() {
        return Text::new(say!(words, "moves-none"), SMALL, colors.muted)
            .show(ui, "no moves", inside);
    }
    let review = sitting.review();
    let current = review.map_or(history.len() - 1, |review| review.at());
    let shown = Id::unique(("move in view", std::any::type_name::<G>()));
    let moved = ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or(shown, usize::MAX), current) != current
    });
    list(ui, ("moves", inside), (history.len(), ROW), moved.then_some(current), |ui, at, row| {
        let (before, played) = history[at];
        let (seat, mistake) = (before.turn(), review.and_then(|it| *it.mistakes()?.get(at)?));
        let (role, sense) = if review.is_some() {
            (Role::Button, Sense::CLICK)
        } else {
            (Role::Label, Sense::hover())
        };
        let response = ui.interact(row, Id::unique(("move", at)), sense);
        response.widget_info(|| {
            let label = say!(
                words,
                "moves-row",
                number = at + 1,
                who = who(seat),
                played = G::name_move(words, played)
            );
            let flag = mistake.map(|_| format!(", {}", say!(words, "review-mistake")));
            WidgetInfo::labeled(role, true, bidi::spoken(&label) + &flag.unwrap_or_default())
        });
        if response.clicked() {
            view.ask(Action::ReviewMove(at));
        }
        if at == current || (review.is_some() && response.hovered()) {
            ui.painter().rect_filled(
                row,
                GAP,
                if at == current { colors.tint(colors.player(seat)) } else { colors.well },
            );
        }
        let mut row = row.shrink2(vec2(4.0, 0.0));
        Text::new((at + 1).to_string(), SMALL, colors.muted).right().paint(ui, row.cut_left(24.0));
        Icon::Mark(seat).paint(ui.painter(), row.cut_left(28.0).center(), 6.0, colors.player(seat));
        if mistake.is_some() {
            Icon::Value(Value::Loss).paint(
                ui.painter(),
                row.cut_right(22.0).center(),
                6.0,
                colors.caution,
            );
        }
        Text::new(G::note_move(words, played), SMALL + 1.0, colors.ink)
            .semibold()
            .left()
            .paint(ui, row);
    });
}
