//! Setting a position of X-O up: a click on a cell goes from empty to X, to O, and back.

use eframe::egui::{Id, Ui};

use crate::cli::positions::without_command;
use crate::gui::boards::xo::{Grid, grid};
use crate::gui::kit::theme::WIDE_DIALOG;
use crate::gui::kit::{
    AnyAction, Block, Dialog, Handled, Icon, button, columns, pointer, row, stack,
};
use crate::gui::parts::game::set_up::{DraftPosition, Pasted};
use crate::gui::shell::{Frame, Outline, Page, Shell};
use crate::play::Session;
use crate::rules::xo::{BadBoard, Board, Cell, Size};
use crate::rules::{Game, Seat};
use crate::text::{Words, say};

/// In heights of a button: enough for a finger on each cell of the largest grid.
const GRID_HEIGHT: f32 = 5.9;

#[derive(Clone)]
enum BoardEdit {
    Turn(Cell),
    Clear,
}

impl Handled for BoardEdit {}

pub struct BoardForm {
    size: Size,
    /// `X`, `O` or `-` for each cell, row by row. They need not make a possible position.
    symbols: Vec<char>,
    paste_error: Option<BadBoard>,
}

fn cell_id(cell: Cell) -> Id {
    Id::unique(("cell to set up", cell))
}

impl BoardForm {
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

    fn symbol_at(&self, cell: Cell) -> usize {
        usize::from(cell.row() * self.size.side() + cell.column())
    }

    fn owner(&self, cell: Cell) -> Option<Seat> {
        match self.symbols[self.symbol_at(cell)] {
            'X' => Some(Seat::First),
            'O' => Some(Seat::Second),
            _ => None,
        }
    }

    fn grid(&self) -> Block<'_> {
        Block::painted(|ui, view, rect| {
            let grid = Grid::within(rect, self.size);
            grid.paint(ui, view, view.colors.page, |cell| self.owner(cell));
            grid.paint_rulers(ui, view);
            for cell in self.size.cells() {
                let place = grid.place(cell);
                let response =
                    grid::interact(ui, view.words, place, cell_id(cell), cell, self.owner(cell));
                view.focus_ring(ui, &response, place, grid::corner_radius(place));
                if pointer::clicked(ui, &response) {
                    view.send(BoardEdit::Turn(cell));
                }
            }
        })
    }
}

fn symbols(rows: &str) -> Vec<char> {
    rows.to_ascii_uppercase().chars().filter(|&symbol| symbol != '/').collect()
}

impl Page for BoardForm {
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words) = (frame.view, frame.view.words);
        let draft = DraftPosition {
            text: self.text(),
            position: self.position(words),
            note: format!("{} {}", self.status(words), say!(words, "set-up-xo-how")),
            paste_error: self.paste_error.map(|why| words.bad_board(why)),
        };
        let clear = button!(words, "set-up-clear").icon(Icon::Bin).on(BoardEdit::Clear);
        let beside = stack![row![clear], draft.foot(ui, frame)].centred();
        let body =
            columns(view, [(self.grid().height(GRID_HEIGHT * view.control()), 1.0), (beside, 1.0)]);
        draft.finish(frame, Dialog::new(say!(words, "set-up-title"), body).width(WIDE_DIALOG))
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(Pasted(text)) = action.get() {
            return shell.announce(self.paste(&text, shell.words));
        }
        match action.get() {
            Some(BoardEdit::Turn(cell)) => {
                let at = self.symbol_at(cell);
                self.symbols[at] = match self.owner(cell) {
                    None => 'X',
                    Some(Seat::First) => 'O',
                    Some(Seat::Second) => '-',
                };
            }
            Some(BoardEdit::Clear) => self.symbols.fill('-'),
            None => return,
        }
        self.paste_error = None;
        shell.announce(self.status(shell.words));
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        outline.home = Some(cell_id(Cell::new(0, 0)));
    }
}
