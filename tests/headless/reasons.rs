//! Each reason that a hint gives is checked against the position, by the rules alone.

use proptest::prelude::*;
use xo_nim::rules::nim::{LastStone, Nim, Variant};
use xo_nim::rules::xo::{Board, Cell, Line, Mark, Size};
use xo_nim::rules::{Game, Outcome, Seat};
use xo_nim::strategy::{Advice, Analysis, Value, mistakes, nim, xo};
use xo_nim::text::{Describe, Language, Words};

use crate::support::{any_nim, random_game, reachable_boards, seeded};

/// How many empty cells would give `seat` a line if it also held `extra`.
fn threats(board: Board, seat: Seat, extra: Cell) -> usize {
    let side = i16::from(board.size().side());
    let run = i16::from(board.size().run());
    let completes = |gap: &Cell| {
        let held = |row: i16, column: i16| {
            let cell = Cell::new(row as u8, column as u8);
            (0..side).contains(&row)
                && (0..side).contains(&column)
                && (cell == extra || board.mark(cell) == Some(seat.into()))
        };
        let row = i16::from(gap.row());
        let column = i16::from(gap.column());
        let stretch = |dr: i16, dc: i16| {
            (1..).take_while(|n| held(row + n * dr, column + n * dc)).count() as i16
        };
        [(0, 1), (1, 0), (1, 1), (1, -1)]
            .iter()
            .any(|&(dr, dc)| stretch(dr, dc) + stretch(-dr, -dc) + 1 >= run)
    };
    board
        .size()
        .cells()
        .filter(|&cell| cell != extra && board.mark(cell).is_none())
        .filter(completes)
        .count()
}

fn check_xo(board: Board) {
    let Some(analysis) = Analysis::of(board) else { return };
    let Advice { best, reason } = analysis.advice().unwrap();
    let me = board.turn();
    let you = board.turn().other();
    let next = board.play(best).unwrap();
    let value = analysis.value;
    let lacks = |line: Line, seat: Seat, count| {
        let others: Vec<Cell> =
            line.cells().filter(|&cell| board.mark(cell) != Some(Mark::from(seat))).collect();
        others.len() == count
            && others.contains(&best)
            && others.iter().all(|&cell| board.mark(cell).is_none())
    };
    let holds = match reason {
        xo::Reason::Completes(line) => next.winning_lines().any(|won| won == line),
        xo::Reason::Blocks(line) => lacks(line, you, 1) && value != Value::Loss,
        xo::Reason::TwoThreats => threats(board, me, best) > 1 && value == Value::Win,
        xo::Reason::ForcesWin(line) => lacks(line, me, 2) && value == Value::Win,
        xo::Reason::PreparesWin => threats(board, me, best) == 0 && value == Value::Win,
        xo::Reason::StopsTwoThreats => threats(board, you, best) > 1 && value == Value::Draw,
        xo::Reason::Threatens(line) => lacks(line, me, 2) && value == Value::Draw,
        xo::Reason::HoldsDraw => value == Value::Draw,
        xo::Reason::Lost => value == Value::Loss,
    };
    assert!(holds && analysis.value_of(best) == Some(value), "{board}: {best} {reason:?}");
}

fn check_nim(table: Nim) {
    let Some(analysis) = Analysis::of(table) else { return };
    let Advice { best, reason } = analysis.advice().unwrap();
    let pairing = nim::Pairing::of(&table);
    let odd: u8 = (1..=9).map(|heap| pairing.odd_groups(&table, heap)).sum();
    assert_eq!(odd, pairing.unpaired, "one group of each unpaired size stands out");
    let next = table.play(best).unwrap();
    let won = next.outcome() == Some(Outcome::Won(table.turn()));
    let over = |bundle: Option<u8>| -> Vec<u8> {
        assert!(bundle.is_none() || bundle == table.variant().most().map(|most| most + 1));
        next.heaps()
            .iter()
            .map(|stones| stones % bundle.unwrap_or(32))
            .filter(|&over| over > 0)
            .collect()
    };
    let holds = match reason {
        nim::Reason::TakesLastStone => won && over(None).is_empty(),
        nim::Reason::LeavesLastStone => won && over(None) == [1],
        nim::Reason::OnlyBundles { bundle } => over(Some(bundle)).is_empty(),
        nim::Reason::OddSingles { singles, bundle } => {
            singles % 2 == 1
                && over(bundle) == vec![1; singles.into()]
                && table.variant().last_stone() == LastStone::Loses
        }
        nim::Reason::Paired { largest, bundle } => {
            let groups =
                |size: u8| over(bundle).iter().filter(|&&stones| stones & size != 0).count();
            groups(largest) > 0
                && nim::GROUPS
                    .iter()
                    .all(|&size| groups(size) % 2 == 0 && (size <= largest || groups(size) == 0))
        }
        nim::Reason::Lost => true,
    };
    assert!(
        holds && analysis.value_of(best) == Some(analysis.value),
        "{table:?}: {best} {reason:?}"
    );
    assert_eq!(reason == nim::Reason::Lost, analysis.value == Value::Loss);
}

#[test]
fn every_reason_on_3x3_is_true() {
    reachable_boards().into_iter().for_each(check_xo);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn reasons_on_larger_grids_are_true(seed: u64) {
        random_game(Board::empty(Size::Four), seed).into_iter().for_each(check_xo);
        random_game(Board::empty(Size::Five), seed).into_iter().skip(7).for_each(check_xo);
    }

    #[test]
    fn reasons_in_nim_are_true(start in any_nim(), seed: u64) {
        random_game(start, seed).into_iter().for_each(check_nim);
    }
}

#[test]
fn hints_read_as_sentences() {
    fn hint<G: Describe>(position: G, language: Language) -> String {
        position.explain(&Words::new(language), Analysis::of(position).unwrap().advice().unwrap())
    }
    let board: Board = "XX-/-O-/---".parse().unwrap();
    assert_eq!(hint(board, Language::English), "Block the top row.");
    assert_eq!(hint(board, Language::French), "Bloque la ligne du haut.");
    assert_eq!(
        hint(Nim::new(&[3, 8, 7, 11], Variant::STANDARD).unwrap(), Language::English),
        "Take 7 from heap 3: every group of 1, 2, 4 and 8 then has a partner."
    );
}

#[test]
fn a_heap_is_split_into_bundles_and_groups_and_a_lone_one_keeps_its_rest_whole() {
    let split = |heaps: &[u8], last, most| -> Vec<(u8, bool)> {
        let table = Nim::new(heaps, Variant::new(last, most).unwrap()).unwrap();
        nim::groups(&table, 1).iter().map(|group| (group.size, group.unpaired)).collect()
    };
    assert_eq!(split(&[13, 9], LastStone::Loses, None), [(8, false), (4, true), (1, false)]);
    assert_eq!(split(&[7, 1], LastStone::Wins, Some(3)), [(4, false), (2, true), (1, false)]);
    assert_eq!(split(&[7], LastStone::Wins, Some(3)), [(4, false), (3, true)]);
    assert_eq!(split(&[5], LastStone::Loses, Some(3)), [(4, false), (1, false)]);
    assert_eq!(split(&[20], LastStone::Wins, Some(31)), [(20, true)]);
}

#[test]
fn a_review_marks_the_moves_that_threw_something_away() {
    let mut board = Board::empty(Size::Three);
    let game = [(1, 1), (0, 1), (2, 1), (0, 0), (0, 2)].map(|(row, column)| {
        let before = board;
        let cell = Cell::new(row, column);
        board = board.play(cell).unwrap();
        (before, cell)
    });
    let thrown: Vec<_> = mistakes(&game).iter().map(|it| it.map(|mistake| mistake.had)).collect();
    assert_eq!(thrown, [None, Some(Value::Draw), Some(Value::Win), None, None]);
}
