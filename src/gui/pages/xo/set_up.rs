//! Setting a position of X-O up: a click on a cell goes from empty to X, to O, and back.

use eframe::egui::{Id, Rect, Ui, Vec2, vec2};

use super::grid::{self, Grid};
use crate::cli::positions::without_command;
use crate::gui::kit::theme::{CONTROL, GAP};
use crate::gui::kit::{Cut, Icon, Kind, Sheet, button, mark, pointer};
use crate::gui::pages::game::set_up::{self, Foot};
use crate::gui::shell::{CutDialog, Frame, Request};
use crate::rules::xo::{BadBoard, Board, Cell, Size};
use crate::rules::{Game, Seat};
use crate::text::{Words, say};

const WIDTH: f32 = 460.0;
const LARGEST_GRID: f32 = 330.0;

pub struct SetUpForm {
    size: Size,
    /// `X`, `O` or `-` for each cell, row by row. They need not make a possible position.
    symbols: Vec<char>,
    paste_error: Option<BadBoard>,
}

fn cell_id(cell: Cell) -> Id {
    Id::unique(("cell to set up", cell))
}

impl SetUpForm {
    pub fn new(board: Board) -> Self {
        Self { size: board.size(), symbols: symbols(&board.to_string()), paste_error: None }
    }

    fn text(&self) -> String {
        let rows: Vec<String> =
            self.symbols.chunks(self.size.side().into()).map(String::from_iter).collect();
        rows.join("/")
    }

    fn position(&self, words: &Words) -> Result<Board, String> {
        let board: Board = self.text().parse().map_err(|why| words.bad_board(why))?;
        if board.outcome().is_some() { Err(say!(words, "position-finished")) } else { Ok(board) }
    }

    /// Whose turn it is, or why the position cannot be played from.
    fn status(&self, words: &Words) -> String {
        match self.position(words) {
            Ok(board) => say!(words, "set-up-xo-turn", mark = words.mark(board.turn())),
            Err(why) => why,
        }
    }

    /// An impossible position is taken as it is, to be mended. Only what is no grid is refused.
    fn paste(&mut self, pasted: &str, words: &Words) -> String {
        let rows = without_command(pasted, "xo");
        if let Err(why @ (BadBoard::Shape | BadBoard::Symbol(_))) = rows.parse::<Board>() {
            self.paste_error = Some(why);
            return words.bad_board(why);
        }
        if let Some(size) = Size::with_side(rows.split('/').count()) {
            *self = Self { size, symbols: symbols(rows), paste_error: None };
        }
        self.status(words)
    }

    /// Says whether a cell was changed.
    fn show_grid(&mut self, ui: &Ui, frame: Frame, square: Rect) -> bool {
        let view = frame.view;
        let grid = Grid { square, size: self.size };
        let mut changed = false;
        for (cell, symbol) in self.size.cells().zip(&mut self.symbols) {
            let rect = grid.place(cell);
            let (owner, next) = match *symbol {
                'X' => (Some(Seat::First), 'O'),
                'O' => (Some(Seat::Second), '-'),
                _ => (None, 'X'),
            };
            let response = grid::interact(ui, view.words, rect, cell_id(cell), cell, owner);
            let fill = if response.hovered() { view.colors.well } else { view.colors.page };
            view.surface(ui, rect, grid::corner_radius(rect), fill);
            view.focus_ring(ui, &response, rect, grid::corner_radius(rect));
            if let Some(seat) = owner {
                let color = view.colors.player(seat);
                mark(ui.painter(), seat, rect.center(), grid::mark_radius(rect), color, 1.0);
            }
            if pointer::clicked(ui, &response) {
                *symbol = next;
                changed = true;
            }
        }
        grid.paint_rulers(ui, view);
        changed
    }
}

fn symbols(rows: &str) -> Vec<char> {
    rows.to_ascii_uppercase().chars().filter(|&symbol| symbol != '/').collect()
}

impl CutDialog for SetUpForm {
    fn first_focus(&self) -> Id {
        cell_id(Cell::new(0, 0))
    }

    fn show(&mut self, ui: &mut Ui, frame: Frame) {
        let view = frame.view;
        let words = view.words;
        let size = vec2(WIDTH, grid::RULER + LARGEST_GRID + set_up::height(ui));
        let mut sheet = Sheet::new(ui, view, &say!(words, "set-up-title"), size);
        let mut above = sheet.body.cut_top(sheet.body.height() - set_up::height(&sheet.ui));
        above.cut_top(grid::RULER);
        let square = Rect::from_center_size(above.center(), Vec2::splat(above.height()));
        let mut changed = self.show_grid(&sheet.ui, frame, square);

        let clear = button!(words, "set-up-clear").kind(Kind::Outlined).icon(Icon::Bin);
        let beside =
            Rect::from_min_size(square.right_top() + vec2(1.5 * GAP, 0.0), Vec2::splat(CONTROL));
        if clear.show(&sheet.ui, view, beside) {
            self.symbols.fill('-');
            changed = true;
        }
        if changed {
            self.paste_error = None;
            frame.send(Request::Announce(self.status(words)));
        }

        let foot = Foot {
            text: self.text(),
            position: self.position(words),
            note: format!("{} {}", self.status(words), say!(words, "set-up-xo-how")),
            paste_error: self.paste_error.map(|why| words.bad_board(why)),
        };
        if let Some(pasted) = foot.show(&mut sheet, frame) {
            frame.send(Request::Announce(self.paste(&pasted, words)));
        }
    }
}
