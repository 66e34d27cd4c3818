//! The solvers against the listed answers, and against a plain search that knows no trick.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use xo_nim::rules::nim::{LastStone, Nim, Variant};
use xo_nim::rules::xo::{Board, Cell, Size};
use xo_nim::rules::{Game, Outcome, Seat};
use xo_nim::strategy::nim::Pairing;
use xo_nim::strategy::xo::Solver;
use xo_nim::strategy::{Analysis, Solved, StopFlag, Value};

use crate::support::{Data, cases, children, random_game, reachable_boards};

/// For the player to move: above 0 a win, below 0 a loss, and further from 0 the sooner it comes.
fn plain<G: Game + Hash>(position: G, known: &mut HashMap<G, i32>) -> i32 {
    match position.outcome() {
        Some(Outcome::Draw) => return 0,
        Some(Outcome::Won(seat)) => return if seat == position.turn() { 1000 } else { -1000 },
        None if known.contains_key(&position) => return known[&position],
        None => {}
    }
    let best = children(position).map(|child| -plain(child, known)).max().unwrap();
    known.insert(position, best - best.signum());
    best - best.signum()
}

fn value(score: i32) -> Value {
    [Value::Loss, Value::Draw, Value::Win][(score.signum() + 1) as usize]
}

fn assert_exact<G: Solved + Hash>(position: G, known: &mut HashMap<G, i32>) {
    let values = children(position).map(|child| value(-plain(child, known)));
    let expected: Vec<_> = position.moves().into_iter().zip(values).collect();
    assert_eq!(position.valued_moves(&StopFlag::never()), expected, "{position:?}");
}

#[test]
fn nim_in_closed_form_agrees_with_exhaustive_search() {
    let mut tables: Vec<Vec<u8>> = Vec::new();
    tables.extend((0..8_u16.pow(4)).map(|n| (0..4).map(|at| (n >> (3 * at) & 7) as u8).collect()));
    tables.extend((0..1024_u16).map(|n| vec![(n / 32) as u8, (n % 32) as u8]));
    tables.extend(
        (0..1024_u16)
            .map(|n| (0..9).map(|at| (n >> at & if at == 8 { 3 } else { 1 }) as u8).collect()),
    );
    for last_stone in [LastStone::Loses, LastStone::Wins] {
        for most in [None, Some(1), Some(2), Some(3), Some(4), Some(5), Some(6), Some(17), Some(31)]
        {
            let mut known = HashMap::new();
            for heaps in &tables {
                let nim = Nim::new(heaps, Variant::new(last_stone, most).unwrap()).unwrap();
                assert_exact(nim, &mut known);
                assert_eq!(Pairing::of(&nim).value(), value(plain(nim, &mut known)), "{nim:?}");
            }
        }
    }
}

/// Checks a board's length, and the moves that best play allows, against the plain search.
fn assert_exact_length(solver: &Solver, board: Board, known: &mut HashMap<Board, i32>) {
    let score = plain(board, known);
    let length = if score == 0 { None } else { Some((1000 - score.abs()) as u8) };
    assert_eq!(solver.moves_left(&board), length, "{board}");
    let mut best = Vec::new();
    for cell in board.moves() {
        let after = -plain(board.play(cell).unwrap(), known);
        let is_best = after - after.signum() == score;
        assert_eq!(solver.first_best(&board, &[cell]).is_some(), is_best, "{board} {cell}");
        if is_best {
            best.push(cell);
        }
    }
    let Some(analysis) = Analysis::of(board) else { return };
    let chosen = analysis.best();
    if analysis.value == Value::Loss {
        assert!(!chosen.is_empty() && chosen.iter().all(|cell| best.contains(cell)), "{board}");
    } else {
        assert_eq!(chosen, best, "{board}");
    }
}

#[test]
fn every_position_of_3x3_has_its_exact_values_and_length() {
    let mut known = HashMap::new();
    let solver = Solver::new(Size::Three, &StopFlag::never());
    for board in reachable_boards() {
        assert_exact(board, &mut known);
        assert_exact_length(&solver, board, &mut known);
    }
}

#[test]
fn larger_grids_agree_with_exhaustive_search_once_half_full() {
    for (size, marks) in [(Size::Four, 7), (Size::Five, 15)] {
        let solver = Solver::new(size, &StopFlag::never());
        for seed in 0..40 {
            let mut known = HashMap::new();
            for board in random_game(Board::empty(size), seed).into_iter().skip(marks) {
                assert_exact(board, &mut known);
                assert_exact_length(&solver, board, &mut known);
            }
        }
    }
}

/// How many empty cells would complete a line for `seat` on 3×3.
fn threat_count(board: Board, seat: Seat) -> i32 {
    let rows_and_columns = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8]];
    let diagonals = [[0, 4, 8], [2, 4, 6]];
    let mut threats = HashSet::new();
    for line in rows_and_columns.into_iter().chain(diagonals) {
        let mut lacking = line.map(|at| Cell::new(at / 3, at % 3)).to_vec();
        lacking.retain(|&cell| board.mark(cell) != Some(seat.into()));
        if let [cell] = lacking[..]
            && board.mark(cell).is_none()
        {
            threats.insert(cell);
        }
    }
    threats.len() as i32
}

/// How version 1.0 ranks a move on 3×3: by value; then a line before two threats when winning, and
/// the fewest open threats before the fewest winning replies when losing.
fn released_rank(board: Board, cell: Cell, known: &mut HashMap<Board, i32>) -> (Value, i32) {
    let next = board.play(cell).unwrap();
    let result = value(-plain(next, known));
    let open_threats = threat_count(next, next.turn());
    let rank = match result {
        Value::Win if next.outcome().is_some() => 2,
        Value::Win if threat_count(next, board.turn()) > 1 => 1,
        Value::Win | Value::Draw => 0,
        Value::Loss if open_threats > 0 => -100 * open_threats,
        Value::Loss => -(children(next).filter(|&after| plain(after, known) < 0).count() as i32),
    };
    (result, rank)
}

#[test]
fn the_best_moves_of_3x3_are_those_of_version_1_so_its_seeds_give_the_same_games() {
    let mut known = HashMap::new();
    for board in reachable_boards() {
        let Some(analysis) = Analysis::of(board) else { continue };
        let mut released = board.moves();
        let top = released.iter().map(|&cell| released_rank(board, cell, &mut known)).max();
        released.retain(|&cell| Some(released_rank(board, cell, &mut known)) == top);
        assert_eq!(analysis.best(), released, "{board}");
    }
}

#[test]
fn a_lost_game_of_5x5_is_defended_in_the_row_that_is_attacked() {
    let board: Board = "X---X/-----/-----/-O-O-/-----".parse().unwrap();
    let analysis = Analysis::of(board).unwrap();
    assert_eq!(analysis.value, Value::Loss);
    let best = analysis.best();
    assert!(!best.is_empty() && best.iter().all(|cell| cell.row() == 3), "{best:?}");
}

#[test]
fn an_early_line_of_5x5_ends_as_valued_and_is_one_shorter_after_each_move() {
    let solver = Solver::new(Size::Five, &StopFlag::never());
    for seed in 0..40 {
        let mut board = random_game(Board::empty(Size::Five), seed)[3 + seed as usize % 4];
        let outcome = match Analysis::of(board).unwrap().value {
            Value::Win => Outcome::Won(board.turn()),
            Value::Draw => Outcome::Draw,
            Value::Loss => Outcome::Won(board.turn().other()),
        };
        let line = solver.line(&board);
        for (played, &cell) in line.iter().enumerate() {
            let left = (outcome != Outcome::Draw).then_some((line.len() - played) as u8);
            assert_eq!(solver.moves_left(&board), left, "{board}");
            board = board.play(cell).unwrap();
        }
        assert_eq!(board.outcome(), Some(outcome), "{board}");
    }
}

#[test]
fn a_stopped_solver_gives_no_answer_even_one_that_it_knows() {
    let board: Board = "X---X/-----/-----/-O-O-/-----".parse().unwrap();
    let analysis = Analysis::of(board).unwrap();
    let stop = StopFlag::default();
    let solver = Solver::new(Size::Five, &stop);
    assert!(solver.moves_left(&board).is_some());
    stop.raise();
    assert_eq!(solver.valued_moves(&board), []);
    assert_eq!(solver.moves_left(&board), None);
    assert_eq!(solver.first_best(&board, &board.moves()), None);
    assert_eq!(solver.line(&board), []);
    assert_eq!(Board::best_moves(&analysis, &stop), []);
}

#[test]
fn solve_xo_prints_lines_of_the_listed_lengths() {
    let rows = cases("xo-lines.tsv");
    let boards: String = rows.iter().map(|row| format!("{}\n", row[0])).collect();
    let output = Data::new().run("solve xo - --line", boards).out;
    let lines: Vec<&str> = output.lines().collect();
    assert_eq!(lines.len(), 2 * rows.len());
    for (row, answer) in rows.iter().zip(lines.chunks(2)) {
        assert!(answer[0].starts_with(&row[1]), "{row:?}");
        assert_eq!(answer[1].split(' ').count().to_string(), row[2], "{row:?}");
    }
}

#[test]
fn solve_xo_prints_the_listed_answers() {
    let rows = cases("xo-values.tsv");
    let column = |at: usize| rows.iter().map(|row| format!("{}\n", row[at])).collect::<String>();
    assert_eq!(Data::new().run("solve xo - --lang fr", column(0)).out, column(1));
}

#[test]
fn solve_nim_prints_the_listed_answers() {
    let data = Data::new();
    for row in cases("nim-values.tsv") {
        let output = data.run(&format!("solve nim {} {}", row[0], row[1]), "");
        assert_eq!((output.out.trim_end(), output.code), (row[2].as_str(), 0), "{row:?}");
    }
}
