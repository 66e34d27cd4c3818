//! The list of moves. In a review it marks the mistakes, and a click goes to a move.

use eframe::egui::accesskit::Role;
use eframe::egui::{Id, Rect, Sense, Ui, WidgetInfo, vec2};

use super::OnScreen;
use crate::gui::shell::Frame;
use crate::gui::theme::{BODY, GAP, LIST_ROW, PANEL_RADIUS, SMALL, SMALL_ICON};
use crate::gui::widgets::{Cut, Icon, List, Text, View, bidi};
use crate::play::Action;
use crate::rules::Seat;
use crate::strategy::Value;
use crate::text::say;

/// One line of the list.
struct Row<G: OnScreen> {
    /// From 0.
    at: usize,
    seat: Seat,
    played: G::Move,
    is_mistake: bool,
    is_current: bool,
}

/// `who` names the occupant of a seat.
pub fn show<G: OnScreen>(
    ui: &mut Ui,
    rect: Rect,
    frame: &mut Frame<G::Command>,
    who: impl Fn(Seat) -> String,
) {
    let view = frame.view;
    let (words, colors) = (view.words, view.colors);
    let table = frame.session.table::<G>();
    ui.painter().rect_filled(rect, PANEL_RADIUS, colors.card);
    let mut inside = rect.shrink(GAP);
    let title = inside.cut_top(LIST_ROW).shrink2(vec2(GAP, 0.0));
    Text::new(say!(words, "moves"), BODY, colors.ink).bold().left().show(ui, "moves", title);
    let history: Vec<(G, G::Move)> = table.game().history().collect();
    if history.is_empty() {
        Text::new(say!(words, "moves-none"), SMALL, colors.muted).show(ui, "no moves", inside);
        return;
    }

    let review = table.review();
    let mistakes = review.and_then(|review| review.mistakes());
    let current = review.map_or(history.len() - 1, |review| review.at());
    let list =
        List { name: "moves", rows: history.len(), row_height: LIST_ROW, follow: Some(current) };
    list.show(ui, inside, |ui, at, rect| {
        let (before, played) = history[at];
        let is_mistake = mistakes.is_some_and(|mistakes| mistakes[at].is_some());
        let row =
            Row::<G> { at, seat: before.turn(), played, is_mistake, is_current: at == current };
        if row.show(ui, view, rect, &who(row.seat), review.is_some()) {
            frame.command(Action::<G>::ReviewMove(at));
        }
    });
}

impl<G: OnScreen> Row<G> {
    /// Says whether it was clicked.
    fn show(&self, ui: &Ui, view: &View, rect: Rect, who: &str, clickable: bool) -> bool {
        let (words, colors) = (view.words, view.colors);
        let role = if clickable { Role::Button } else { Role::Label };
        let sense = if clickable { Sense::CLICK } else { Sense::hover() };
        let response = ui.interact(rect, Id::unique(("move", self.at)), sense);
        response.widget_info(|| {
            let played = G::name_move(words, self.played);
            let mut name =
                say!(words, "moves-row", number = self.at + 1, who = who, played = played);
            if self.is_mistake {
                name = format!("{name}, {}", say!(words, "review-mistake"));
            }
            WidgetInfo::labeled(role, true, bidi::spoken(&name))
        });

        let painter = ui.painter();
        let color = colors.player(self.seat);
        if self.is_current {
            painter.rect_filled(rect, GAP, colors.tint(color));
        } else if clickable && response.hovered() {
            painter.rect_filled(rect, GAP, colors.well);
        }
        let mut rest = rect.shrink2(vec2(0.5 * GAP, 0.0));
        let number = Text::new((self.at + 1).to_string(), SMALL, colors.muted);
        number.right().paint(ui, rest.cut_left(3.0 * GAP));
        Icon::Mark(self.seat).paint(painter, rest.cut_left(3.5 * GAP).center(), SMALL_ICON, color);
        if self.is_mistake {
            let center = rest.cut_right(2.75 * GAP).center();
            Icon::Value(Value::Loss).paint(painter, center, SMALL_ICON, colors.caution);
        }
        let played = Text::new(G::note_move(words, self.played), SMALL + 1.0, colors.ink);
        played.semibold().left().paint(ui, rest);
        response.clicked()
    }
}
