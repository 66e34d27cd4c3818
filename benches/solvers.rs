//! The solvers' worst cases, each from cold: `cargo bench --bench solvers`.

mod measure;

use std::collections::HashSet;
use std::hint::black_box;
use std::time::Duration;

use measure::{median, report};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use xo_nim::rules::Game;
use xo_nim::rules::nim::{LastStone, Nim, Variant};
use xo_nim::rules::xo::{Board, Size};
use xo_nim::strategy::xo::Solver;
use xo_nim::strategy::{Level, Solved, StopFlag};

fn main() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(313);
    time_nim(&mut dice);
    for size in [Size::Three, Size::Four, Size::Five] {
        time_xo(size, &mut dice);
    }
    print_peak_memory();
}

fn time_nim(dice: &mut Xoshiro256PlusPlus) {
    let mut tables: Vec<Nim> = (0..1000).map(|_| random_table(dice)).collect();
    tables.push(Nim::new(&[31; 9], Variant::STANDARD).unwrap());
    let mut worst = Duration::ZERO;
    for nim in tables {
        // One call is too short for the clock.
        let thousand_calls = median(5, || {
            for _ in 0..1000 {
                black_box(black_box(nim).valued_moves(&StopFlag::never()));
            }
        });
        worst = worst.max(thousand_calls);
    }
    report("Nim, every move valued", worst / 1000);
}

fn random_table(dice: &mut Xoshiro256PlusPlus) -> Nim {
    let heap_count = dice.random_range(1..=9);
    let heaps: Vec<u8> = (0..heap_count).map(|_| dice.random_range(0..=31)).collect();
    let last_stone = if dice.random() { LastStone::Wins } else { LastStone::Loses };
    let most = if dice.random_bool(0.5) { Some(dice.random_range(1..=31)) } else { None };
    Nim::new(&heaps, Variant::new(last_stone, most).unwrap()).unwrap()
}

fn time_xo(size: Size, dice: &mut Xoshiro256PlusPlus) {
    let empty = Board::empty(size);
    let mut boards = vec![empty];
    for marks in 1..=3 {
        boards.extend(openings(size, marks));
    }
    for _ in 0..1000 {
        boards.push(random_opening(size, dice));
    }
    report_worst("every move valued", &boards, |board| {
        black_box(board.valued_moves(&StopFlag::never()));
    });
    report_worst("Perfect's move", &boards, |board| {
        black_box(Level::Perfect.choose(board, 0, 0, &StopFlag::never()));
    });
    report_worst("every move valued, then the line", &boards, |board| {
        let solver = Solver::new(board.size(), &StopFlag::never());
        black_box(solver.valued_moves(&board));
        black_box(solver.line(&board));
    });
}

/// Every position with this many marks, leaving out mirror images.
fn openings(size: Size, marks: u8) -> Vec<Board> {
    if marks == 0 {
        return vec![Board::empty(size)];
    }
    let mut seen = HashSet::new();
    let mut boards = Vec::new();
    for parent in openings(size, marks - 1) {
        for cell in parent.moves() {
            let board = parent.play(cell).unwrap();
            if seen.insert(first_image(board)) {
                boards.push(board);
            }
        }
    }
    boards
}

/// Of a board's eight mirror images, the one whose rows come first in alphabetical order.
fn first_image(board: Board) -> Vec<Vec<char>> {
    let text = board.to_string();
    let mut rows: Vec<Vec<char>> = text.split('/').map(|row| row.chars().collect()).collect();
    let mut first = rows.clone();
    // Turning the rows upside down, then swapping them with the columns, is a quarter turn.
    for _ in 0..4 {
        rows.reverse();
        first = first.min(rows.clone());
        rows = (0..rows.len()).map(|at| rows.iter().map(|row| row[at]).collect()).collect();
        first = first.min(rows.clone());
    }
    first
}

fn random_opening(size: Size, dice: &mut Xoshiro256PlusPlus) -> Board {
    let mut board = Board::empty(size);
    for _ in 0..dice.random_range(4..=8) {
        if let Some(&cell) = board.moves().choose(dice) {
            board = board.play(cell).unwrap();
        }
    }
    board
}

fn report_worst(what: &str, boards: &[Board], work: fn(Board)) {
    let timed = boards.iter().map(|&board| (median(3, || work(board)), board));
    let (time, board) = timed.max_by_key(|&(time, _)| time).unwrap();
    report(&format!("X-O, {what}, worst at {board}"), time);
}

/// Prints nothing outside Linux.
fn print_peak_memory() {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    for line in status.lines() {
        if let Some(peak) = line.strip_prefix("VmHWM:") {
            println!("peak memory: {}", peak.trim());
        }
    }
}
