//! The list of moves. In a review it marks the mistakes, and a click goes to a move.

use eframe::egui::accesskit::Role;
use eframe::egui::{Id, Rect, Sense, Ui, WidgetInfo, vec2};

use super::OnScreen;
use crate::gui::kit::theme::{BODY, CHIP, GAP, LIST_ROW, PANEL_RADIUS, SMALL, SMALL_ICON, TITLE};
use crate::gui::kit::{Cut, Icon, List, Text, View, bidi, pointer};
use crate::gui::shell::Frame;
use crate::play::{Action, ReviewAction};
use crate::rules::Seat;
use crate::strategy::Value;
use crate::text::{Count, say};

/// In a narrower list, a move takes two lines.
const ONE_LINE_WIDTH: f32 = 290.0;
/// Two lines of text, and a gap that sets them apart from the next move.
const TWO_LINE_ROW: f32 = 42.0;
/// A card that holds one move and no title.
pub const LOWEST_CARD: f32 = TWO_LINE_ROW + GAP;
/// The numbers that the moves lead to stand in a column for each player.
const WIDEST_COUNT_COLUMN: f32 = 56.0;
const COUNT_SIZE: f32 = TITLE - 3.0;

/// One line of the list.
struct Row<G: OnScreen> {
    /// From 0.
    at: usize,
    before: G,
    played: G::Move,
    is_mistake: bool,
    is_current: bool,
}

/// The list on a card of its own, with its title unless that would leave no room for a move.
pub fn show<G: OnScreen>(ui: &mut Ui, rect: Rect, frame: Frame) {
    let (words, colors) = (frame.view.words, frame.view.colors);
    frame.view.surface(ui, rect, PANEL_RADIUS, colors.card);
    if rect.height() < LOWEST_CARD + LIST_ROW {
        return show_list::<G>(ui, rect.shrink2(vec2(GAP, GAP / 2.0)), frame);
    }
    let mut inside = rect.shrink(GAP);
    let title = inside.cut_top(LIST_ROW).shrink2(vec2(GAP, 0.0));
    Text::new(say!(words, "moves"), BODY, colors.ink).bold().left().show(ui, "moves", title);
    if has_counts::<G>(frame) {
        let counted = Text::new(say!(words, "moves-counted"), SMALL, colors.muted);
        counted.right().paint(ui, title);
    }
    show_list::<G>(ui, inside, frame);
}

/// Whether the list has moves, and they are about one number.
fn has_counts<G: OnScreen>(frame: Frame) -> bool {
    let first = frame.session.table::<G>().game().history().iter().next();
    first.is_some_and(|(before, played)| before.count_move(frame.view.words, played).is_some())
}

pub fn show_list<G: OnScreen>(ui: &mut Ui, rect: Rect, frame: Frame) {
    let view = frame.view;
    let table = frame.session.table::<G>();
    let history: Vec<(G, G::Move)> = table.game().history().iter().collect();
    if history.is_empty() {
        let none = Text::new(say!(view.words, "moves-none"), SMALL, view.colors.muted);
        return none.show(ui, "no moves", rect);
    }
    let review = table.review();
    let judged = review.and_then(|review| review.judged());
    let current = review.map_or(history.len() - 1, |review| review.at());
    let row_height = if review.is_some() {
        CHIP.size(ui)
    } else if rect.width() < ONE_LINE_WIDTH && !has_counts::<G>(frame) {
        TWO_LINE_ROW
    } else {
        LIST_ROW
    };
    let list = List { name: "moves", rows: history.len(), row_height, follow: Some(current) };
    list.show(ui, rect, |ui, at, rect| {
        let (before, played) = history[at];
        let is_mistake = judged.is_some_and(|all| all[at].is_mistake());
        let row = Row { at, before, played, is_mistake, is_current: at == current };
        if row.show(ui, view, rect, &G::who(view.words, table, before.turn()), review.is_some()) {
            frame.send(Action::<G>::InReview(ReviewAction::GoTo(at)));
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
            let played = self.before.name_move_here(words, self.played);
            let mut name =
                say!(words, "moves-row", number = self.at + 1, who = who, played = played);
            if self.is_mistake {
                name = format!("{name}, {}", say!(words, "review-mistake"));
            }
            WidgetInfo::labeled(role, true, bidi::spoken(&name))
        });

        let painter = ui.painter();
        let color = colors.player(self.before.turn());
        if self.is_current {
            painter.rect_filled(rect, GAP, colors.tint(color));
        } else if clickable && response.hovered() {
            painter.rect_filled(rect, GAP, colors.well);
        }
        let mut rest = rect.shrink2(vec2(0.5 * GAP, 0.0));
        let number = Text::new((self.at + 1).to_string(), SMALL, colors.muted);
        number.right().paint(ui, rest.cut_left(2.25 * GAP));
        Icon::Mark(self.before.turn()).paint(
            painter,
            rest.cut_left(3.0 * GAP).center(),
            SMALL_ICON,
            color,
        );
        let count = self.before.count_move(words, self.played);
        // The columns of counts keep their place, whether or not a row is marked.
        let has_sign_room = self.is_mistake || (clickable && count.is_some());
        let center = rest.cut_right(if has_sign_room { 2.75 * GAP } else { 0.0 }).center();
        if self.is_mistake {
            Icon::Value(Value::Loss).paint(painter, center, SMALL_ICON, colors.caution);
        }
        if let Some(count) = count {
            paint_count(ui, view, rest, count, self.before.turn());
        } else {
            let played = join_last_words(&self.before.list_move(words, self.played));
            let size = if clickable || rect.height() < TWO_LINE_ROW { SMALL + 1.0 } else { SMALL };
            let height = rest.height().min(2.0 * Text::line_height(size));
            let lines = Rect::from_center_size(rest.center(), vec2(rest.width(), height));
            Text::new(played, size, colors.ink).semibold().left().paint(ui, lines);
        }
        pointer::clicked(ui, &response)
    }
}

/// So that a line never breaks inside `19 left` or `column 2`.
fn join_last_words(text: &str) -> String {
    match text.rsplit_once(' ') {
        Some((start, last)) => format!("{start}\u{a0}{last}"),
        None => text.to_owned(),
    }
}

/// Reading down a winner's column gives the method away: 16, 12, 8, 4.
fn paint_count(ui: &Ui, view: &View, mut rect: Rect, count: Count, seat: Seat) {
    let width = (rect.width() * 0.36).min(WIDEST_COUNT_COLUMN);
    let second = rect.cut_right(width);
    let first = rect.cut_right(width);
    let after = Text::new(count.after.to_string(), COUNT_SIZE, view.colors.player(seat));
    after.bold().paint(ui, [first, second][seat.index()]);
    Text::new(count.change, SMALL + 1.0, view.colors.muted).left().paint(ui, rect);
}
