//! The small picture of each step of the path.

use eframe::egui::{Align2, Rect, Ui, Vec2, pos2, vec2};

use crate::gui::boards::faces::{Mood, Portrait};
use crate::gui::boards::nim::{Look, Piece};
use crate::gui::boards::xo::Grid;
use crate::gui::kit::{Icon, Text, View};
use crate::learn::duel::Challenge;
use crate::learn::path::PathStep;
use crate::learn::puzzles::Chapter;
use crate::rules::Seat;
use crate::rules::xo::{Cell, Size};
use crate::strategy::Value;

/// The stones that a picture has room for, each way.
const STONES_ACROSS: f32 = 5.0;

/// The picture is painted in the largest square in the middle of `place`.
pub fn paint(ui: &Ui, view: &View, place: Rect, step: PathStep) {
    let square = Rect::from_center_size(place.center(), Vec2::splat(place.size().min_elem()));
    match step {
        PathStep::Chapter(chapter) => paint_chapter(ui, view, square, chapter),
        PathStep::Challenge(challenge) => {
            let radius = square.width() / 2.0;
            let face = Portrait::of(challenge.level(), Mood::Waits);
            face.paint(ui.painter(), view.colors, square.center(), radius);
            paint_table(ui, view, square, challenge);
        }
        PathStep::Trick => paint_strip(ui, view, square),
        PathStep::Proof => paint_pairs(ui, view, square),
    }
}

/// Three of the opponents are Owl, so each has a piece of its table at its foot.
fn paint_table(ui: &Ui, view: &View, square: Rect, challenge: Challenge) {
    let place = Rect::from_center_size(square.lerp_inside([0.08, 0.92]), 0.6 * square.size());
    let piece = |piece: Piece| piece.paint(ui.painter(), view.colors, place, Look::Plain);
    match challenge {
        Challenge::Chick | Challenge::Rabbit => {}
        Challenge::OwlAtTokens => piece(Piece::Token),
        Challenge::OwlAtClassic => piece(Piece::Stone),
        Challenge::OwlAtXo => {
            let (radius, color) = (0.38 * place.width(), view.colors.player(Seat::First));
            ui.painter().circle_filled(place.center(), radius, view.colors.card);
            Icon::Mark(Seat::First).paint(ui.painter(), place.center(), 0.7 * radius, color);
        }
    }
}

fn paint_chapter(ui: &Ui, view: &View, square: Rect, chapter: Chapter) {
    let grid = |rows| paint_grid(ui, view, square, rows);
    let heaps = |heaps| paint_heaps(ui, view, square, heaps);
    match chapter {
        Chapter::XoWin => grid("X-O/OX-/--?"),
        Chapter::XoBlock => grid("OO?/-X-/--X"),
        Chapter::XoFork => grid("XO-/-X-/?-O"),
        Chapter::XoDefend => grid("O--/?X-/--O"),
        Chapter::XoBig => grid("O--X/-X?-/-OX-/O---"),
        Chapter::NimOneHeap => paint_tokens(ui, view, square),
        Chapter::NimTwoHeaps => heaps(&[3, 5]),
        Chapter::NimPairs => heaps(&[2, 5, 1]),
        Chapter::NimEnding => heaps(&[1, 3, 1]),
    }
}

/// `rows` are as `solve` reads them, with `?` for a cell to think about.
fn paint_grid(ui: &Ui, view: &View, square: Rect, rows: &str) {
    let rows: Vec<&[u8]> = rows.split('/').map(str::as_bytes).collect();
    let size = if rows.len() == 3 { Size::Three } else { Size::Four };
    let content = |cell: Cell| rows[usize::from(cell.row())][usize::from(cell.column())];
    let grid = Grid { square, size };
    grid.paint(ui, view, view.colors.page, |cell| match content(cell) {
        b'X' => Some(Seat::First),
        b'O' => Some(Seat::Second),
        _ => None,
    });
    for place in size.cells().filter(|&cell| content(cell) == b'?').map(|cell| grid.place(cell)) {
        Text::new("?", place.height() * 0.6, view.colors.advice).bold().paint(ui, place);
    }
}

/// The top of the tallest heap is chosen.
fn paint_heaps(ui: &Ui, view: &View, square: Rect, heaps: &[u8]) {
    let size = vec2(square.width() * 0.3, square.height() / STONES_ACROSS);
    let tallest = heaps.iter().copied().max().unwrap_or(0);
    for (at, &stones) in heaps.iter().enumerate() {
        let x = square.center().x + (at as f32 + 0.5 - heaps.len() as f32 / 2.0) * size.x;
        for level in 1..=stones {
            let center = pos2(x, square.bottom() - (f32::from(level) - 0.5) * size.y);
            let is_chosen = stones == tallest && level + 2 > stones;
            let look = if is_chosen { Look::Chosen(Seat::First) } else { Look::Plain };
            let place = Rect::from_center_size(center, Vec2::splat(size.y * 1.2));
            Piece::Stone.paint(ui.painter(), view.colors, place, look);
        }
    }
}

/// A bundle of four, and one token over, which is chosen.
fn paint_tokens(ui: &Ui, view: &View, square: Rect) {
    let pitch = square.width() * 0.38;
    for (x, y) in [(-1.0, -0.5), (0.0, -0.5), (-1.0, 0.5), (0.0, 0.5), (1.1, 0.0)] {
        let look = if x > 0.0 { Look::Chosen(Seat::First) } else { Look::Plain };
        let place =
            Rect::from_center_size(square.center() + vec2(x, y) * pitch, Vec2::splat(pitch));
        Piece::Token.paint(ui.painter(), view.colors, place, look);
    }
}

/// Three numbers of a strip with their marks, and one still to guess.
fn paint_strip(ui: &Ui, view: &View, square: Rect) {
    let side = square.width() * 0.47;
    let marks = [Some(Value::Loss), Some(Value::Win), Some(Value::Win), None];
    for (corner, mark) in
        [Align2::LEFT_TOP, Align2::RIGHT_TOP, Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM]
            .into_iter()
            .zip(marks)
    {
        let cell = corner.align_size_within_rect(Vec2::splat(side), square);
        view.surface(ui, cell, side * 0.2, view.colors.page);
        match mark {
            Some(value) => Icon::Value(value).paint(
                ui.painter(),
                cell.center(),
                side * 0.24,
                view.colors.value(value),
            ),
            None => _ = Text::new("?", side * 0.7, view.colors.advice).bold().paint(ui, cell),
        }
    }
}

/// Groups of three sizes, each joined to its partner.
fn paint_pairs(ui: &Ui, view: &View, square: Rect) {
    for (y, size) in [(0.2, 0.19), (0.58, 0.13), (0.86, 0.09)] {
        let ends = [0.2, 0.8].map(|x| square.lerp_inside([x, y]));
        ui.painter().line_segment(ends, (square.width() * 0.05, view.colors.advice));
        for end in ends {
            ui.painter().circle_filled(end, size * square.width(), view.colors.stones[0]);
        }
    }
}
