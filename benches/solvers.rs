//! The solvers' worst cases, each from cold: `cargo bench --bench solvers`.

mod measure;

use std::hint::black_box;

use measure::{median, report};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use xo_nim::rules::Game;
use xo_nim::rules::nim::{LastStone, Nim, Variant};
use xo_nim::rules::xo::{Board, Size};
use xo_nim::strategy::{Level, Solved};

fn main() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(313);
    let tallest = Nim::new(&[31; 9], Variant::STANDARD).unwrap();
    let tables = (0..1000).map(|_| {
        let heaps: Vec<u8> =
            (0..dice.random_range(1..=9)).map(|_| dice.random_range(0..=31)).collect();
        let last_stone = if dice.random() { LastStone::Wins } else { LastStone::Loses };
        let most = dice.random_bool(0.5).then(|| dice.random_range(1..=31));
        Nim::new(&heaps, Variant::new(last_stone, most).unwrap()).unwrap()
    });
    let thousand = |nim: Nim| {
        median(5, || (0..1000).for_each(|_| drop(black_box(black_box(nim).valued_moves()))))
    };
    let worst = tables.chain([tallest]).map(thousand).max().unwrap();
    report("Nim, every move valued", worst / 1000);

    for size in [Size::Three, Size::Four, Size::Five] {
        let empty = Board::empty(size);
        let mut boards = vec![empty];
        boards.extend(empty.moves().into_iter().map(|cell| empty.play(cell).unwrap()));
        boards.extend((0..1000).map(|_| {
            (0..dice.random_range(2..=8)).fold(empty, |board, _| {
                board.moves().choose(&mut dice).map_or(board, |&cell| board.play(cell).unwrap())
            })
        }));
        let worst = |what: &str, work: fn(Board)| {
            let timed = boards.iter().map(|&board| (median(3, || work(board)), board));
            let (time, board) = timed.max_by_key(|&(time, _)| time).unwrap();
            report(&format!("X-O, {what}, worst at {board}"), time);
        };
        worst("every move valued", |board| drop(black_box(board.valued_moves())));
        worst("Perfect's move", |board| _ = black_box(Level::Perfect.choose(board, 0, 0)));
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status
        .lines()
        .filter_map(|line| line.strip_prefix("VmHWM:"))
        .for_each(|peak| println!("peak memory: {}", peak.trim()));
}
