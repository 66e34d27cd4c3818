//! Puzzles on lines and forks. They are on 3×3, which has few enough positions to look at them all,
//! until those run out.

use std::collections::HashSet;

use rand::RngExt;

use super::Chapter;
use super::random_games::quiet_boards_of_a_game;
use super::selection::right_moves;
use crate::rules::Game;
use crate::rules::xo::{Board, Cell, Direction, Size};
use crate::strategy::xo::{Effect, Symmetry, can_fork, threats};
use crate::strategy::{Generator, StopFlag, Value};

/// With fewer empty cells, a guess would do.
const FEWEST_CHOICES: usize = 3;
const MOST_MARKS_ON_FOUR_BY_FOUR: usize = 10;

/// Every puzzle of the chapter on 3×3, up to symmetry, from the easiest.
pub fn candidates(chapter: Chapter) -> Vec<Board> {
    let stop = StopFlag::never();
    easiest_first(distinct_boards().into_iter().filter_map(|it| rate(chapter, it, &stop)).collect())
}

/// More puzzles for the two chapters on forks, of which 3×3 has only about twenty.
/// `None` if it is stopped.
pub fn on_four_by_four(
    chapter: Chapter,
    count: usize,
    random: &mut Generator,
    stop: &StopFlag,
) -> Option<Vec<Board>> {
    let mut rated = Vec::new();
    let mut seen = HashSet::new();
    while rated.len() < count {
        if stop.is_raised() {
            return None;
        }
        let boards = quiet_boards_of_a_game(Size::Four, MOST_MARKS_ON_FOUR_BY_FOUR, random);
        let found = boards.into_iter().find_map(|board| rate(chapter, board, stop));
        rated.extend(found.filter(|(_, board)| seen.insert(Symmetry::standard_form(board))));
    }
    Some(easiest_first(rated))
}

/// The board with its difficulty, if it is a puzzle of the chapter.
fn rate(chapter: Chapter, board: Board, stop: &StopFlag) -> Option<(usize, Board)> {
    if !shows_the_setting(chapter, &board) {
        return None;
    }
    let (value, right) = right_moves(board, stop)?;
    Some((difficulty(chapter, &board, value, &right)?, board))
}

fn easiest_first(mut rated: Vec<(usize, Board)>) -> Vec<Board> {
    rated.sort_by_key(|&(difficulty, _)| difficulty);
    rated.into_iter().map(|(_, board)| board).collect()
}

/// Whether someone who takes the centre, or else a corner, might play this cell.
pub fn is_favourite(board: &Board, cell: Cell) -> bool {
    let last = board.size().side() - 1;
    let liking = |cell: Cell| match [cell.row(), cell.column()] {
        both if both.iter().all(|&at| (2 * at).abs_diff(last) <= 1) => 2,
        both if both.iter().all(|&at| at == 0 || at == last) => 1,
        _ => 0,
    };
    board.moves().into_iter().all(|other| liking(other) <= liking(cell))
}

pub fn turned(board: Board, random: &mut Generator) -> Board {
    let symmetry = Symmetry::all().nth(random.random_range(0..8_u8).into());
    symmetry.map_or(board, |symmetry| symmetry.board(&board))
}

/// One form of each unfinished position, from those with the fewest marks.
fn distinct_boards() -> Vec<Board> {
    let mut boards = vec![Board::empty(Size::Three)];
    let mut seen = HashSet::new();
    let mut at = 0;
    while let Some(&board) = boards.get(at) {
        for next in board.moves().into_iter().filter_map(|cell| board.play(cell).ok()) {
            let form = Symmetry::standard_form(&next);
            if form.moves().len() >= FEWEST_CHOICES && seen.insert(form) {
                boards.push(form);
            }
        }
        at += 1;
    }
    boards
}

/// What can be told without a search: whose threats are on the grid.
fn shows_the_setting(chapter: Chapter, board: &Board) -> bool {
    let (me, opponent) = (board.turn(), board.turn().other());
    let (mine, theirs) = (threats(board, me).len(), threats(board, opponent).len());
    match chapter {
        Chapter::XoWin => mine == 1,
        Chapter::XoBlock => (mine, theirs) == (0, 1),
        Chapter::XoFork => (mine, theirs) == (0, 0) && can_fork(board, me),
        _ => (mine, theirs) == (0, 0) && can_fork(board, opponent),
    }
}

/// `None` unless every right move uses the chapter's idea.
fn difficulty(chapter: Chapter, board: &Board, value: Value, right: &[Cell]) -> Option<usize> {
    let marks = board.size().cells().filter(|&cell| board.mark(cell).is_some()).count();
    let wrong = board.moves().len() - right.len();
    let effects: Vec<Effect> = right.iter().map(|&cell| Effect::of(board, cell)).collect();
    let threatens = |effect: &Effect| matches!(effect, Effect::Threatens { .. });
    match (chapter, &effects[..]) {
        (Chapter::XoWin, [Effect::Completes(_)]) => {
            let tempting_blocks = threats(board, board.turn().other()).len();
            Some(line_difficulty(board, true)? + 2 * tempting_blocks + marks)
        }
        // After a block that wins, there would be a fork to find, a chapter too soon.
        (Chapter::XoBlock, _) if value == Value::Draw => {
            Some(line_difficulty(board, false)? + marks)
        }
        (Chapter::XoFork, _) => {
            let all_fork = effects.iter().all(|effect| matches!(effect, Effect::TwoThreats { .. }));
            all_fork.then_some(4 * wrong / right.len() + 2 * marks)
        }
        // A defence by a threat of one's own is harder to think of than taking the fork's cell.
        (Chapter::XoDefend, _) if value == Value::Draw => {
            Some(4 * wrong / right.len() + 8 * usize::from(effects.iter().all(threatens)))
        }
        _ => None,
    }
}

/// A diagonal is harder to see than a row or a column, and a gap between two marks than an end.
fn line_difficulty(board: &Board, is_own: bool) -> Option<usize> {
    let seat = if is_own { board.turn() } else { board.turn().other() };
    let threat = *threats(board, seat).first()?;
    let is_diagonal = matches!(threat.line.direction(), Direction::Falling | Direction::Rising);
    let is_gap = !threat.line.ends().contains(&threat.cell);
    Some(2 * usize::from(is_diagonal) + 3 * usize::from(is_gap))
}
