//! The solvers against the listed answers, and against a plain search that knows no trick.

use std::collections::HashMap;
use std::hash::Hash;

use xo_nim::rules::nim::{LastStone, Nim, Variant};
use xo_nim::rules::xo::{Board, Size};
use xo_nim::rules::{Game, Outcome};
use xo_nim::strategy::nim::Pairing;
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

#[test]
fn every_move_of_3x3_is_valued_exactly_and_wins_come_as_fast_as_they_can() {
    let mut known = HashMap::new();
    for board in reachable_boards() {
        assert_exact(board, &mut known);
        if let Some(analysis) = Analysis::of(board).filter(|it| it.value == Value::Win) {
            for cell in analysis.best() {
                let after = -plain(board.play(cell).unwrap(), &mut known);
                assert_eq!(after - 1, plain(board, &mut known), "{board} {cell}");
            }
        }
    }
}

#[test]
fn larger_grids_agree_with_exhaustive_search_once_half_full() {
    for (size, marks) in [(Size::Four, 7), (Size::Five, 15)] {
        for seed in 0..40 {
            let mut known = HashMap::new();
            for board in random_game(Board::empty(size), seed).into_iter().skip(marks) {
                assert_exact(board, &mut known);
            }
        }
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
