//! A grid of X-O on paper, with letters over its columns and numbers beside its rows.

use super::letter;
use crate::print::pdf::{Area, PagePoint, PdfPage, PdfText, Pen, TextAnchor};
use crate::rules::Seat;
use crate::rules::xo::{Board, Cell, Line};

const LABEL: f32 = 7.5;
const LABEL_ROOM: f32 = 10.0;

pub struct PrintedGrid {
    cells: Area,
    pitch: f32,
}

/// `B3` is in the second column and the third row.
pub fn cell_name(cell: Cell) -> String {
    format!("{}{}", letter(cell.column()), cell.row() + 1)
}

impl PrintedGrid {
    /// Draws the board as large as fits, in the middle of `room`.
    pub fn draw(page: &mut PdfPage, board: &Board, room: Area) -> Self {
        let length = room.width.min(room.height);
        let mut cells = Area::around(room.center(), length, length);
        let mut letters = cells.cut_top(LABEL_ROOM);
        let mut numbers = cells.cut_left(LABEL_ROOM);
        letters.cut_left(LABEL_ROOM);
        let side = board.size().side();
        let grid = Self { cells, pitch: cells.width / f32::from(side) };
        let label = |text: String| PdfText::new(text, LABEL).at(TextAnchor::Center);
        for at in 0..side {
            page.write(label(letter(at).into()), letters.cut_left(grid.pitch));
        }
        for at in 0..side {
            page.write(label((at + 1).to_string()), numbers.cut_top(grid.pitch));
        }
        page.rounded(cells, 0.0, Pen::Black(0.9));
        for at in 1..side {
            let Area { left, top, .. } = grid.place(Cell::new(at, at));
            page.line([left, cells.top], [left, cells.bottom()], Pen::Black(0.6));
            page.line([cells.left, top], [cells.right(), top], Pen::Black(0.6));
        }
        for seat in Seat::BOTH {
            for cell in board.size().cells().filter(|&it| board.mark(it) == Some(seat.into())) {
                draw_mark(page, seat, grid.place(cell).center(), grid.pitch, Pen::Black);
            }
        }
        grid
    }

    /// Draws a right move's mark, white on black.
    pub fn draw_right_move(&self, page: &mut PdfPage, seat: Seat, cell: Cell) {
        page.rounded(self.place(cell).shrink(0.07 * self.pitch), 0.12 * self.pitch, Pen::Filled);
        draw_mark(page, seat, self.place(cell).center(), 0.9 * self.pitch, Pen::White);
    }

    pub fn draw_line(&self, page: &mut PdfPage, line: Line) {
        let [from, to] = line.ends().map(|cell| self.place(cell).center());
        page.line(from, to, Pen::Dotted(1.3));
    }

    fn place(&self, cell: Cell) -> Area {
        Area {
            left: self.cells.left + self.pitch * f32::from(cell.column()),
            top: self.cells.top + self.pitch * f32::from(cell.row()),
            width: self.pitch,
            height: self.pitch,
        }
    }
}

fn draw_mark(page: &mut PdfPage, seat: Seat, center: PagePoint, pitch: f32, pen: fn(f32) -> Pen) {
    let pen = pen(0.085 * pitch);
    match seat {
        Seat::First => page.cross(center, 0.23 * pitch, pen),
        Seat::Second => page.circle(center, 0.26 * pitch, pen),
    }
}
