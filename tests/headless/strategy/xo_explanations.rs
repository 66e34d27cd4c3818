//! Each reason, effect and step that X-O gives is checked against its position. The checks look at
//! the grid cell by cell, and share no code with what they check.

use std::collections::HashSet;

use xo_nim::rules::xo::{Board, Cell, Line, Size};
use xo_nim::rules::{Game, Outcome, Seat};
use xo_nim::strategy::xo::{Effect, Point, Reason, Solver};
use xo_nim::strategy::{Advice, Analysis, Explained, Judged, Step, StopFlag, Value};
use xo_nim::text::{Describe, Language, Words};

use crate::support::{children, random_game, reachable_boards};

/// Every run of cells that wins.
fn runs(size: Size) -> Vec<Vec<Cell>> {
    let side = i16::from(size.side());
    let mut runs = Vec::new();
    for start in size.cells() {
        for (down, across) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            let places = (0..i16::from(size.run())).map(|n| {
                (i16::from(start.row()) + n * down, i16::from(start.column()) + n * across)
            });
            if places.clone().all(|(row, column)| row < side && (0..side).contains(&column)) {
                runs.push(places.map(|(row, column)| Cell::new(row as u8, column as u8)).collect());
            }
        }
    }
    runs
}

fn owner(board: Board, cell: Cell) -> Option<Seat> {
    board.mark(cell).map(Seat::from)
}

fn is_open(board: Board, run: &[Cell], seat: Seat) -> bool {
    run.iter().all(|&cell| owner(board, cell) != Some(seat.other()))
}

/// The empty cells that would complete a run for `seat`, if it also held `extra`.
pub fn threat_cells(board: Board, seat: Seat, extra: Option<Cell>) -> HashSet<Cell> {
    let mut cells = HashSet::new();
    for run in runs(board.size()).into_iter().filter(|run| is_open(board, run, seat)) {
        let gaps: Vec<Cell> = run
            .into_iter()
            .filter(|&cell| board.mark(cell).is_none() && Some(cell) != extra)
            .collect();
        if let [gap] = gaps[..] {
            cells.insert(gap);
        }
    }
    cells
}

/// The empty cells that would give `seat` two threats.
pub fn fork_cells(board: Board, seat: Seat) -> Vec<Cell> {
    let empty = board.size().cells().filter(|&cell| board.mark(cell).is_none());
    empty.filter(|&cell| threat_cells(board, seat, Some(cell)).len() > 1).collect()
}

fn threat_count(board: Board, seat: Seat) -> usize {
    threat_cells(board, seat, None).len()
}

/// The one empty cell of a line whose other cells are all `seat`'s.
fn gap(board: Board, line: Line, seat: Seat) -> Option<Cell> {
    let others: Vec<Cell> = line.cells().filter(|&cell| owner(board, cell) != Some(seat)).collect();
    (others.len() == 1 && board.mark(others[0]).is_none()).then(|| others[0])
}

fn runs_through(board: Board, cell: Cell, counts: impl Fn(&[Cell]) -> bool) -> usize {
    runs(board.size()).iter().filter(|run| run.contains(&cell) && counts(run)).count()
}

fn live_runs(board: Board, cell: Cell) -> usize {
    runs_through(board, cell, |run| Seat::BOTH.iter().any(|&seat| is_open(board, run, seat)))
}

/// The opponent's threats once they have blocked the one threat that `next` has against them.
fn threats_after_block(next: Board) -> Option<usize> {
    let made = Vec::from_iter(threat_cells(next, next.turn().other(), None));
    let &[block] = &made[..] else { return None };
    Some(threat_count(next.play(block).ok()?, next.turn()))
}

/// Whether the side that has just moved makes two unstoppable threats within this many moves,
/// whatever the other does.
fn forks_within(next: Board, moves: u8) -> bool {
    let me = next.turn().other();
    let wins = |board: Board| board.outcome() == Some(Outcome::Won(me));
    let forks = |board: Board| threat_count(board, me) > 1 && threat_count(board, me.other()) == 0;
    next.outcome().is_none()
        && children(next).all(|answered| {
            children(answered).any(|mine| {
                wins(mine) || forks(mine) || (moves > 1 && forks_within(mine, moves - 1))
            })
        })
}

/// Whether the words of a reason are true of a move. With `same_line` false, a reason that
/// threatens a line also counts as true of a move that does as much on another line.
fn is_true(board: Board, cell: Cell, reason: Reason, same_line: bool) -> bool {
    let me = board.turn();
    let you = me.other();
    let next = board.play(cell).unwrap();
    let threatens = |line| !same_line || gap(next, line, me).is_some();
    let on_open = |line: Line, seat| {
        let run: Vec<Cell> = line.cells().collect();
        run.contains(&cell) && is_open(board, &run, seat)
    };
    match reason {
        Reason::Completes(line) => next.winning_lines().any(|won| !same_line || won == line),
        Reason::TwoThreats => threat_count(next, me) > 1,
        Reason::Blocks(line) => gap(board, line, you) == Some(cell),
        Reason::ForkFollows { threat, within } if within <= 1 || board.size() == Size::Three => {
            threat.is_none_or(threatens) && forks_within(next, within)
        }
        // Too deep for a plain search: the solver, checked against one elsewhere, gives the length.
        Reason::ForkFollows { threat, within } => {
            let left = Solver::new(board.size(), &StopFlag::never()).moves_left(&next);
            threat.is_none_or(threatens) && left == Some(2 * within + 2)
        }
        Reason::StopsFork => !fork_cells(board, you).is_empty() && fork_cells(next, you).is_empty(),
        Reason::SafeThreat(line) => {
            threatens(line) && threats_after_block(next).is_some_and(|n| n < 2)
        }
        Reason::HarmlessThreat(line) => threatens(line) && threats_after_block(next) == Some(0),
        Reason::MostLines(lines) => {
            live_runs(board, cell) == usize::from(lines)
                && board
                    .moves()
                    .into_iter()
                    .all(|other| live_runs(board, other) <= usize::from(lines))
        }
        Reason::Closes(line) => on_open(line, you),
        Reason::Builds(line) => on_open(line, me),
        Reason::NothingAtStake => live_runs(board, cell) == 0,
        Reason::HoldsOutLongest => holds_out_longest(board, cell),
    }
}

fn holds_out_longest(board: Board, cell: Cell) -> bool {
    let solver = Solver::new(board.size(), &StopFlag::never());
    solver.moves_left(&board.play(cell).unwrap()).map(|left| left + 1) == solver.moves_left(&board)
}

fn assert_deed_is_true(board: Board, cell: Cell, effect: Effect) {
    let me = board.turn();
    let you = me.other();
    let next = board.play(cell).unwrap();
    let blocks = threat_cells(board, you, None).contains(&cell);
    let open_runs = |seat| runs_through(board, cell, |run| is_open(board, run, seat));
    let holds = match effect {
        Effect::Completes(line) => next.winning_lines().any(|won| won == line),
        Effect::MissesWin(line) => gap(next, line, me).is_some() && gap(board, line, me).is_some(),
        Effect::LeavesThreat(line) => !blocks && gap(next, line, you).is_some(),
        Effect::BlocksOnlyOne(line) => blocks && gap(next, line, you).is_some(),
        Effect::TwoThreats { also_blocks } => threat_count(next, me) > 1 && blocks == also_blocks,
        Effect::Threatens { line, also_blocks } => {
            gap(next, line, me).is_some() && blocks == also_blocks
        }
        Effect::Blocks(line) => gap(board, line, you) == Some(cell),
        Effect::StopsFork => is_true(board, cell, Reason::StopsFork, true),
        Effect::Builds { lines } => lines > 0 && open_runs(me) == usize::from(lines),
        Effect::Closes { lines } => lines > 0 && open_runs(you) == usize::from(lines),
        Effect::Idle => live_runs(board, cell) == 0,
    };
    assert!(holds, "{board}: {cell} {effect:?}");
}

fn assert_step_is_true(step: &Step<Board>, winner: Seat) {
    let moves: Vec<(Board, Cell)> = step.own_moves().collect();
    let (board, cell) = moves[0];
    let next = board.play(cell).unwrap();
    match step.point {
        Point::Does(effect) => assert_deed_is_true(board, cell, effect),
        Point::Prepares => assert!(board.turn() == winner && threat_count(next, winner) == 0),
        Point::Resists => assert!(board.turn() != winner && holds_out_longest(board, cell)),
        Point::ForcedBlocks { threats } => {
            assert_eq!(moves.len(), 2 * usize::from(threats));
            for &(before, block) in moves.iter().skip(1).step_by(2) {
                assert_eq!(threat_cells(before, board.turn(), None), [block].into());
            }
        }
        Point::WinInstead { moves: own } => {
            let left = Solver::new(board.size(), &StopFlag::never()).moves_left(&board);
            assert_eq!(left, Some(2 * own - 1));
            assert_is_decided(step.end(), board.turn());
        }
    }
}

/// The winner has a line, or two threats against none.
fn assert_is_decided(end: Board, winner: Seat) {
    let forks = threat_count(end, winner) > 1 && threat_count(end, winner.other()) == 0;
    assert!(
        end.outcome() == Some(Outcome::Won(winner)) || (end.outcome().is_none() && forks),
        "{end}"
    );
}

fn advise(analysis: &Analysis<Board>, mistake: Option<Cell>) -> Advice<Board> {
    Board::advise(analysis, mistake, &StopFlag::never()).unwrap()
}

/// Checks the reason for the better move, and every step of the demonstration.
fn check_mistake(judged: &Judged<Board>) -> Vec<Step<Board>> {
    let board = judged.analysis.position;
    let Advice { best, reason, .. } = advise(&judged.analysis, Some(judged.played));
    let case = format!("{board}: {best}, not {}, {reason:?}", judged.played);
    assert_eq!(judged.analysis.value_of(best), Some(judged.analysis.value), "{case}");
    assert!(is_true(board, best, reason, true), "{case}");
    assert!(!is_true(board, judged.played, reason, false), "{case}");

    let shown = Board::demonstrate(judged, &StopFlag::never()).unwrap();
    let loses = judged.got == Value::Loss;
    let winner = if loses { board.turn().other() } else { board.turn() };
    let root = if loses { board.play(judged.played).unwrap() } else { board };
    let mut told = 0;
    for step in &shown.steps[..=shown.key_step] {
        assert_eq!((step.root, step.first), (root, told), "{case}");
        told = step.path.len();
    }
    for step in &shown.steps {
        assert_step_is_true(step, winner);
    }
    assert_is_decided(shown.steps[shown.key_step].end(), winner);
    let shows_missed_win =
        !loses || matches!(shown.steps.last().unwrap().point, Point::WinInstead { .. });
    assert_eq!(shows_missed_win, judged.analysis.value == Value::Win, "{case}");
    shown.steps
}

fn mistakes(analysis: &Analysis<Board>) -> impl Iterator<Item = Judged<Board>> {
    let judged = analysis.moves.iter().map(|&(played, got)| Judged {
        analysis: analysis.clone(),
        played,
        got,
    });
    judged.filter(Judged::is_mistake)
}

fn check_hint_and_deeds(analysis: &Analysis<Board>) -> Advice<Board> {
    let board = analysis.position;
    let hint = advise(analysis, None);
    assert_eq!(analysis.value_of(hint.best), Some(analysis.value), "{board}");
    assert!(is_true(board, hint.best, hint.reason, true), "{board}: {hint:?}");
    for cell in board.moves() {
        assert_deed_is_true(board, cell, Effect::of(&board, cell));
    }
    hint
}

#[test]
fn every_mistake_on_3x3_is_shown_and_told_apart_from_a_better_move() {
    let mut draws_lost = 0;
    let mut more_than_a_missed_block = 0;
    for analysis in reachable_boards().into_iter().filter_map(Analysis::of) {
        let hint = check_hint_and_deeds(&analysis);
        for judged in mistakes(&analysis) {
            assert!(
                !is_true(analysis.position, judged.played, hint.reason, false),
                "{judged:?} {hint:?}"
            );
            let steps = check_mistake(&judged);
            if analysis.value == Value::Draw {
                draws_lost += 1;
                let is_missed_block = matches!(steps[0].point, Point::Does(Effect::Completes(_)));
                more_than_a_missed_block += usize::from(!is_missed_block);
            }
        }
    }
    assert_eq!((draws_lost, more_than_a_missed_block), (2_104, 560));
}

#[test]
fn mistakes_on_the_larger_grids_are_shown_too_and_long_lines_by_their_turning_points() {
    let mut checked = 0;
    let mut shortened = 0;
    for (size, games, marks) in [(Size::Four, 60, 0), (Size::Five, 25, 5)] {
        for seed in 0..games {
            let positions = random_game(Board::empty(size), seed).into_iter().skip(marks);
            for analysis in positions.filter_map(Analysis::of) {
                check_hint_and_deeds(&analysis);
                for judged in mistakes(&analysis).step_by(5) {
                    let steps = check_mistake(&judged);
                    checked += 1;
                    shortened += usize::from(
                        steps.iter().any(|it| matches!(it.point, Point::ForcedBlocks { .. })),
                    );
                }
            }
        }
    }
    assert!(checked > 500 && shortened > 5, "{checked} mistakes, {shortened} long lines");
}

fn hint(board: &str, language: Language) -> (Cell, String) {
    let board: Board = board.parse().unwrap();
    let advice = advise(&Analysis::of(board).unwrap(), None);
    (advice.best, board.explain(&Words::new(language), advice))
}

#[test]
fn hints_read_as_sentences() {
    assert_eq!(hint("XX-/-O-/---", Language::English).1, "Block the top row.");
    assert_eq!(hint("XX-/-O-/---", Language::French).1, "Bloque la ligne du haut.");
    assert!(hint("-O-/-X-/---", Language::English).1.ends_with("X wins in 3 moves at most."));
}

#[test]
fn between_two_corners_the_hint_is_an_edge_whose_block_makes_no_fork() {
    let (cell, why) = hint("X--/-O-/--X", Language::English);
    assert_eq!((cell.row() + cell.column()) % 2, 1);
    assert!(why.ends_with("X must block, and that block does not make two threats."), "{why}");
}

#[test]
fn a_hint_in_a_lost_position_is_the_longest_defence() {
    assert_eq!(hint("X---X/-----/-----/-O-O-/-----", Language::English).0.row(), 3);
}
