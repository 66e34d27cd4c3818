//! The painted grid. Sizes within a cell are fractions of its width, so that it fits any window.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Color32, CursorIcon, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2,
    vec2,
};

use super::{Command, keyboard};
use crate::gui::screens::game::Feedback;
use crate::gui::shell::Frame;
use crate::gui::theme::{OUTLINE, SMALL, STRONG_OUTLINE};
use crate::gui::widgets::{Icon, Text, View, clicked_on_purpose, mark, round_line};
use crate::play::Action;
use crate::rules::xo::{Board, Cell, IllegalMark, Size};
use crate::rules::{Game, Seat};
use crate::strategy::Value;
use crate::text::say;

/// The room for the numbers along the top and left edges.
pub const RULER: f32 = 20.0;

pub fn cell_id(cell: Cell) -> Id {
    Id::unique(("cell", cell))
}

fn place(square: Rect, size: Size, cell: Cell) -> Rect {
    let gap = square.width() * 0.02;
    let pitch = (square.width() + gap) / f32::from(size.side());
    let corner = square.min + vec2(cell.column().into(), cell.row().into()) * pitch;
    Rect::from_min_size(corner, Vec2::splat(pitch - gap))
}

/// All that one cell shows.
struct CellLook {
    owner: Option<Seat>,
    /// How much of the owner's mark is drawn, from 0 to 1.
    drawn: f32,
    is_last_move: bool,
    in_winning_line: bool,
    /// Whose mark a hint, or the review's better move, would put here.
    advised: Option<Seat>,
    /// Whose mark a click would put here.
    pointed: Option<Seat>,
    value: Option<Value>,
}

pub fn show(ui: &Ui, square: Rect, frame: &mut Frame<Command>, feedback: &Feedback<Board>) {
    let view = frame.view;
    let table = frame.session.table::<Board>();
    let review = table.review();
    let last_move = review.map(|review| review.shown()).or(table.game().history().last());
    let after_it = last_move.and_then(|(before, cell)| before.play(cell).ok());
    let board = after_it.unwrap_or(table.game().position());
    let size = board.size();
    let mistake = review.and_then(|review| review.mistake());
    let advice = mistake.map(|mistake| mistake.better).or(table.coach().hint());
    let advised_seat = if mistake.is_some() { board.turn().other() } else { board.turn() };
    let drawn = view.progress(ui, feedback.moved_at);
    if review.is_none() {
        keyboard::read(ui, frame, size);
    }

    for cell in size.cells() {
        let rect = place(square, size, cell);
        let owner = board.mark(cell).map(Seat::from);
        let value = table.coach().values().and_then(|analysis| analysis.value_of(cell));
        let response = interact(ui, view, rect, cell, owner, value);
        if clicked_on_purpose(ui, &response) {
            frame.command(Action::Play(cell));
        }
        let is_last_move = last_move.is_some_and(|(_, played)| played == cell);
        let is_pointed = if view.keyboard { response.has_focus() } else { response.hovered() };
        let look = CellLook {
            owner,
            drawn: if is_last_move { drawn } else { 1.0 },
            is_last_move,
            in_winning_line: board.winning_lines().any(|line| line.cells().any(|it| it == cell)),
            advised: advice.is_some_and(|advice| advice.best == cell).then_some(advised_seat),
            pointed: (is_pointed && table.person_to_move()).then_some(board.turn()),
            value: if is_last_move && mistake.is_some() { Some(Value::Loss) } else { value },
        };
        let refusal = feedback.refusal.filter(|refusal| refusal.why == IllegalMark::Taken(cell));
        let shake = view.nudge(ui, refusal.map(|refusal| refusal.at));
        look.paint(ui, view, rect.translate(vec2(shake, 0.0)), response);
    }
    paint_winning_lines(ui, view, square, board, drawn);
    paint_rulers(ui, view, square, size);
}

/// Makes a cell a button, for the pointer and for screen readers.
fn interact(
    ui: &Ui,
    view: &View,
    rect: Rect,
    cell: Cell,
    owner: Option<Seat>,
    value: Option<Value>,
) -> Response {
    let words = view.words;
    let response = ui.interact(rect, cell_id(cell), Sense::click());
    response.widget_info(|| {
        let content = owner.map_or_else(|| say!(words, "xo-empty"), |seat| words.mark(seat));
        let name =
            say!(words, "xo-cell", row = cell.row(), column = cell.column(), content = content);
        WidgetInfo::labeled(Role::Button, true, name)
    });
    if let Some(value) = value {
        ui.ctx()
            .accesskit_node_builder(response.id, |node| node.set_description(words.value(value)));
    }
    response
}

impl CellLook {
    fn paint(&self, ui: &Ui, view: &View, rect: Rect, response: Response) {
        let colors = view.colors;
        let painter = ui.painter();
        let radius = rect.width() * 0.3;
        let corner = rect.width() * 0.15;
        let (fill, outline) = self.ground(view);
        painter.rect(rect, corner, fill, outline, StrokeKind::Inside);
        view.focus_ring(ui, &response, rect, corner);

        let ghost = self.advised.or(self.pointed);
        if let Some(seat) = self.owner {
            mark(painter, seat, rect.center(), radius, colors.player(seat), self.drawn);
        } else if let Some(seat) = ghost {
            let faint = fill.lerp_to_gamma(colors.player(seat), 0.26);
            mark(painter, seat, rect.center(), radius, faint, 1.0);
            response.on_hover_cursor(CursorIcon::PointingHand);
        }
        if let Some(value) = self.value {
            let icon = Icon::Value(value);
            if self.owner.is_some() || ghost.is_some() {
                icon.paint(
                    painter,
                    rect.lerp_inside([0.86, 0.14]),
                    radius * 0.24,
                    colors.value(value),
                );
            } else {
                icon.paint(painter, rect.center(), radius * 0.42, colors.value(value));
            }
        }
    }

    /// The cell's fill and outline.
    fn ground(&self, view: &View) -> (Color32, Stroke) {
        let colors = view.colors;
        match self.owner.map(|seat| colors.player(seat)) {
            Some(color) if self.in_winning_line && self.is_last_move => {
                (colors.tint(color), Stroke::new(OUTLINE, color))
            }
            Some(color) if self.in_winning_line => (colors.tint(color), Stroke::NONE),
            Some(color) if self.is_last_move => {
                (colors.card, Stroke::new(OUTLINE, colors.card.lerp_to_gamma(color, 0.7)))
            }
            _ if self.advised.is_some() => {
                (colors.tint(colors.advice), Stroke::new(STRONG_OUTLINE, colors.advice))
            }
            _ => (colors.card, Stroke::NONE),
        }
    }
}

fn paint_winning_lines(ui: &Ui, view: &View, square: Rect, board: Board, drawn: f32) {
    for line in board.winning_lines() {
        let [from, to] = line.ends().map(|cell| place(square, board.size(), cell));
        let overshoot = (to.center() - from.center()).normalized() * from.width() * 0.36;
        let start = from.center() - overshoot;
        let end = start.lerp(to.center() + overshoot, drawn);
        round_line(ui.painter(), [start, end], Stroke::new(from.width() * 0.055, view.colors.ink));
    }
}

fn paint_rulers(ui: &Ui, view: &View, square: Rect, size: Size) {
    for number in 0..size.side() {
        let center = place(square, size, Cell::new(number, number)).center();
        let above = pos2(center.x, square.top() - RULER / 2.0);
        let beside = pos2(square.left() - RULER * 0.6, center.y);
        for spot in [above, beside] {
            let rect = Rect::from_center_size(spot, Vec2::splat(RULER));
            Text::new(number.to_string(), SMALL, view.colors.muted).paint(ui, rect);
        }
    }
}
