//! The painted grid, played with the pointer, the arrows or the digits.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    CursorIcon, Event, Id, Key, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use crate::gui::command::Command;
use crate::gui::keys;
use crate::gui::theme::SMALL;
use crate::gui::view::{Feedback, View};
use crate::gui::widgets::{Icon, Text, mark, meant, round_line};
use crate::play::{Action, Sitting};
use crate::rules::xo::{Board, Cell, IllegalMark, Size};
use crate::rules::{Game, Seat};
use crate::strategy::Value;
use crate::text::say;

/// The room for the numbers along the top and left edges.
pub const RULER: f32 = 20.0;

/// The digits as on a number pad, row by row.
const PAD: [Key; 9] = [
    Key::Num7,
    Key::Num8,
    Key::Num9,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num1,
    Key::Num2,
    Key::Num3,
];

pub fn cell_id(cell: Cell) -> Id {
    Id::unique(("cell", cell))
}

fn place(square: Rect, size: Size, cell: Cell) -> Rect {
    let (side, gap) = (f32::from(size.side()), square.width() * 0.02);
    let pitch = (square.width() + gap) / side;
    let corner = square.min + vec2(cell.column().into(), cell.row().into()) * pitch;
    Rect::from_min_size(corner, vec2(pitch - gap, pitch - gap))
}

pub fn show(
    ui: &Ui,
    view: &View,
    square: Rect,
    sitting: &Sitting<Board>,
    feedback: &Feedback<Board>,
) {
    let (colors, painter, game) = (view.colors, ui.painter(), sitting.game());
    let last = sitting.reviewed().or_else(|| game.history().last());
    let board = last.and_then(|(before, cell)| before.play(cell).ok()).unwrap_or(game.position());
    let mistake = sitting.review().and_then(|review| review.mistake());
    // The cell to look at, and whose mark would go there.
    let advised = match mistake {
        Some(mistake) => Some((mistake.better.best, board.turn().other())),
        None => sitting.hint().map(|advice| (advice.best, board.turn())),
    };
    let (size, drawn) = (board.size(), view.progress(ui, feedback.moved_at));
    if sitting.review().is_none() {
        keyboard(ui, view, size);
    }

    for cell in size.cells() {
        let (rect, owner) = (place(square, size, cell), board.mark(cell).map(Seat::from));
        let value = sitting.coaching().and_then(|analysis| analysis.value_of(cell));
        let response = ui.interact(rect, cell_id(cell), Sense::click());
        response.widget_info(|| {
            let content =
                owner.map_or_else(|| say!(view.words, "xo-empty"), |seat| view.words.mark(seat));
            let name = say!(
                view.words,
                "xo-cell",
                row = cell.row(),
                column = cell.column(),
                content = content
            );
            WidgetInfo::labeled(Role::Button, true, name)
        });
        if let Some(value) = value {
            ui.ctx().accesskit_node_builder(response.id, |node| {
                node.set_description(view.words.value(value))
            });
        }
        if meant(ui, &response) {
            view.ask(Action::Play(cell));
        }

        let refused = feedback.refusal.filter(|&(_, why)| why == IllegalMark::Taken(cell));
        let rect = rect.translate(vec2(view.nudge(ui, refused.map(|(at, _)| at)), 0.0));
        let (center, radius, corner) = (rect.center(), rect.width() * 0.3, rect.width() * 0.15);
        let is_last = last.is_some_and(|(_, played)| played == cell);
        let wins = board.winning_lines().any(|line| line.cells().any(|other| other == cell));
        let advised = advised.filter(|&(best, _)| best == cell).map(|(_, seat)| seat);
        let (fill, outline) = match owner.map(|seat| colors.player(seat)) {
            Some(color) if wins => {
                (colors.tint(color), Stroke::new(if is_last { 2.0 } else { 0.0 }, color))
            }
            Some(color) if is_last => {
                (colors.card, Stroke::new(2.0, colors.card.lerp_to_gamma(color, 0.7)))
            }
            _ if advised.is_some() => (colors.tint(colors.advice), Stroke::new(2.5, colors.advice)),
            _ => (colors.card, Stroke::NONE),
        };
        painter.rect(rect, corner, fill, outline, StrokeKind::Inside);
        view.focus_ring(ui, &response, rect, corner);

        let pointed = if view.keyboard { response.has_focus() } else { response.hovered() };
        let ghost = advised.or((pointed && game.person_to_move()).then(|| board.turn()));
        if let Some(seat) = owner {
            mark(
                painter,
                seat,
                center,
                radius,
                colors.player(seat),
                if is_last { drawn } else { 1.0 },
            );
        } else if let Some(seat) = ghost {
            mark(painter, seat, center, radius, fill.lerp_to_gamma(colors.player(seat), 0.26), 1.0);
            response.on_hover_cursor(CursorIcon::PointingHand);
        }
        if let Some(value) = value.or((is_last && mistake.is_some()).then_some(Value::Loss)) {
            let aside = owner.is_some() || ghost.is_some();
            let (at, radius) = if aside {
                (rect.lerp_inside([0.86, 0.14]), radius * 0.24)
            } else {
                (center, radius * 0.42)
            };
            Icon::Value(value).paint(painter, at, radius, colors.value(value));
        }
    }

    for line in board.winning_lines() {
        let [from, to] = line.ends().map(|cell| place(square, size, cell));
        let overshoot = (to.center() - from.center()).normalized() * from.width() * 0.36;
        let (start, end) = (from.center() - overshoot, to.center() + overshoot);
        round_line(
            painter,
            [start, start.lerp(end, drawn)],
            Stroke::new(from.width() * 0.055, colors.ink),
        );
    }
    for at in 0..size.side() {
        let center = place(square, size, Cell::new(at, at)).center();
        for spot in [
            pos2(center.x, square.top() - RULER / 2.0),
            pos2(square.left() - RULER * 0.6, center.y),
        ] {
            Text::new(at.to_string(), SMALL, colors.muted)
                .paint(ui, Rect::from_center_size(spot, vec2(RULER, RULER)));
        }
    }
}

fn keyboard(ui: &Ui, view: &View, size: Size) {
    if !ui.is_enabled() {
        return;
    }
    let focus = ui.memory(|memory| memory.focused());
    let mut focused = size.cells().find(|&cell| Some(cell_id(cell)) == focus);
    if focused.is_some() || focus.is_none() {
        for key in keys::take(ui, &keys::ARROWS) {
            let middle = Cell::new((size.side() - 1) / 2, (size.side() - 1) / 2);
            let step = |at: u8, back, on| {
                (at + u8::from(key == on))
                    .saturating_sub(u8::from(key == back))
                    .min(size.side() - 1)
            };
            let next = focused.map_or(middle, |cell| {
                Cell::new(
                    step(cell.row(), Key::ArrowUp, Key::ArrowDown),
                    step(cell.column(), Key::ArrowLeft, Key::ArrowRight),
                )
            });
            focused = Some(next);
            view.ask(Command::Focus(cell_id(next)));
        }
    }
    // By the key's place, since an unshifted AZERTY digit is another character. A number pad
    // without Num Lock sends arrows and the like from those same places.
    let digit = |event: &Event| match *event {
        Event::Key { key, physical_key, pressed: true, repeat: false, modifiers }
            if !modifiers.command && !modifiers.alt =>
        {
            let moves = keys::ARROWS.contains(&key)
                || [Key::Home, Key::End, Key::PageUp, Key::PageDown].contains(&key);
            let at = PAD.iter().position(|&pad| pad == physical_key.unwrap_or(key) && !moves)?;
            size.cells().nth(at).filter(|_| size == Size::Three)
        }
        _ => None,
    };
    ui.input(|input| {
        input.events.iter().filter_map(digit).for_each(|cell| view.ask(Action::Play(cell)))
    });
}
