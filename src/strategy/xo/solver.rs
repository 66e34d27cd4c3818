//! Values, lengths and best play, each built from the search's yes-or-no answers.

use super::search::{NO_LIMIT, Search, map_on_two_threads};
use crate::rules::xo::{Board, Cell, Size};
use crate::rules::{Game, Outcome, Seat};
use crate::strategy::{StopFlag, Value};

/// With at most this many empty cells, a search is too short to be worth starting a thread.
const ONE_THREAD_CELLS: usize = 16;

/// How a game ends under best play: the winner as fast, and the loser as slow, as can be.
#[derive(Clone, Copy)]
enum Ending {
    Draw,
    /// The winner places this many more marks.
    Won {
        winner: Seat,
        marks: u8,
    },
}

/// Solves boards of one size. It keeps what it has proved, so later questions about the same game
/// cost little. Once its flag is raised it gives no answer.
pub struct Solver {
    search: Search,
}

impl Solver {
    pub fn new(size: Size, stop: &StopFlag) -> Self {
        Self { search: Search::new(size, stop) }
    }

    /// Every legal move in ascending order, with what it gives the player who makes it.
    pub fn valued_moves(&self, board: &Board) -> Vec<(Cell, Value)> {
        let valued = self.ask_of_each(board, &board.moves(), |cell| self.value_of(board, cell));
        self.unless_stopped(valued).unwrap_or_default()
    }

    /// The moves of both sides to the end of the game under best play; `None` if it is drawn.
    pub fn moves_left(&self, board: &Board) -> Option<u8> {
        let Ending::Won { winner, marks } = self.ending(board) else { return None };
        let replies = if winner == board.turn() { marks.saturating_sub(1) } else { marks };
        self.unless_stopped(marks + replies)
    }

    /// Whether the player to move wins with at most this many more marks, whatever the other does.
    pub fn wins_within(&self, board: &Board, marks: u8) -> bool {
        self.search.wins_within(board, board.turn(), marks) && !self.search.is_stopped()
    }

    /// The first cell of `order` that is a fastest win, a longest defence, or keeps a draw.
    pub fn first_best(&self, board: &Board, order: &[Cell]) -> Option<Cell> {
        let ending = self.ending(board);
        let first = order.iter().copied().find(|&cell| self.leads_to(ending, board, cell))?;
        self.unless_stopped(first)
    }

    /// The moves of best play to the end of the game, taking the first cell where several are best.
    pub fn line(&self, board: &Board) -> Vec<Cell> {
        let mut line = Vec::new();
        let mut board = *board;
        while let Some(cell) = self.first_best(&board, &board.moves())
            && let Ok(next) = board.play(cell)
        {
            line.push(cell);
            board = next;
        }
        self.unless_stopped(line).unwrap_or_default()
    }

    /// Every one of `cells` that is a fastest win, a longest defence, or keeps a draw.
    pub(super) fn all_best(&self, board: &Board, cells: &[Cell]) -> Vec<Cell> {
        let ending = self.ending(board);
        let answers = self.ask_of_each(board, cells, |cell| self.leads_to(ending, board, cell));
        let best: Vec<Cell> =
            answers.into_iter().filter_map(|(cell, is_best)| is_best.then_some(cell)).collect();
        self.unless_stopped(best).unwrap_or_default()
    }

    /// What playing `cell` gives the player who does so. An illegal move counts as a loss.
    pub(super) fn value_of(&self, board: &Board, cell: Cell) -> Value {
        let Ok(next) = board.play(cell) else { return Value::Loss };
        match self.winner(&next) {
            None => Value::Draw,
            Some(seat) if seat == board.turn() => Value::Win,
            Some(_) => Value::Loss,
        }
    }

    /// Each of `cells`, with the answer to `question` about it.
    fn ask_of_each<T: Send + Sync>(
        &self,
        board: &Board,
        cells: &[Cell],
        question: impl Fn(Cell) -> T + Sync,
    ) -> Vec<(Cell, T)> {
        let answer = |&cell: &Cell| (cell, question(cell));
        if board.moves().len() > ONE_THREAD_CELLS {
            map_on_two_threads(cells, answer)
        } else {
            cells.iter().map(answer).collect()
        }
    }

    /// Whether playing `cell` keeps `ending`, which is that of `board`.
    fn leads_to(&self, ending: Ending, board: &Board, cell: Cell) -> bool {
        let Ok(next) = board.play(cell) else { return false };
        match ending {
            Ending::Draw => !self.search.wins_within(&next, next.turn(), NO_LIMIT),
            Ending::Won { winner, marks } if winner == board.turn() => {
                self.search.wins_within(&next, winner, marks - 1)
            }
            Ending::Won { winner, marks } => !self.search.wins_within(&next, winner, marks - 1),
        }
    }

    fn ending(&self, board: &Board) -> Ending {
        if let Some(Outcome::Won(winner)) = board.outcome() {
            return Ending::Won { winner, marks: 0 };
        }
        let Some(winner) = self.winner(board) else { return Ending::Draw };
        let mut marks = 1;
        while marks < NO_LIMIT && !self.search.wins_within(board, winner, marks) {
            marks += 1;
        }
        Ending::Won { winner, marks }
    }

    fn winner(&self, board: &Board) -> Option<Seat> {
        let seats = [board.turn(), board.turn().other()];
        seats.into_iter().find(|&seat| self.search.wins_within(board, seat, NO_LIMIT))
    }

    fn unless_stopped<T>(&self, answer: T) -> Option<T> {
        if self.search.is_stopped() { None } else { Some(answer) }
    }
}
