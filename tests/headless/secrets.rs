//! The written secrets, followed to the letter.

use std::collections::HashSet;

use xo_nim::rules::nim::{LastStone, Nim, Variant};
use xo_nim::rules::xo::{Board, Cell, Size};
use xo_nim::rules::{Game, Outcome, Seat};
use xo_nim::text::{Language, Words};

use crate::support::assert_has;
use crate::xo_explanations::{fork_cells, threat_cells};

/// A sentence of X-O's secret, and every cell that it allows. None means that it does not apply.
type Rule = (&'static str, fn(Board) -> Vec<Cell>);

const RULES: [Rule; 5] = [
    ("If you can complete a line, do it.", |board| {
        Vec::from_iter(threat_cells(board, board.turn(), None))
    }),
    ("If your opponent threatens a line, block it.", |board| {
        Vec::from_iter(threat_cells(board, board.turn().other(), None))
    }),
    ("If a cell gives you two threats at once, take it.", |board| fork_cells(board, board.turn())),
    (
        "If your opponent could make two threats at once, make a threat whose block does not give \
         them two. If you can’t, take the cell where they would.",
        against_a_fork,
    ),
    ("Take the centre. If it is taken, take a corner; if they all are, any cell.", best_placed),
];

fn against_a_fork(board: Board) -> Vec<Cell> {
    let opponent = board.turn().other();
    let forks = fork_cells(board, opponent);
    let mut safe_threats = board.moves();
    safe_threats.retain(|&cell| {
        let next = board.play(cell).unwrap();
        let blocks = threat_cells(next, board.turn(), None);
        blocks.iter().any(|&block| threat_cells(next, opponent, Some(block)).len() < 2)
    });
    if forks.is_empty() || safe_threats.is_empty() { forks } else { safe_threats }
}

fn best_placed(board: Board) -> Vec<Cell> {
    let rank = |cell: &Cell| match (cell.row(), cell.column()) {
        (1, 1) => 0,
        (0 | 2, 0 | 2) => 1,
        _ => 2,
    };
    let mut cells = board.moves();
    let best = cells.iter().map(rank).min();
    cells.retain(|cell| Some(rank(cell)) == best);
    cells
}

/// Whether the rules can lose from `board`, for any choice that they leave and any opponent.
fn can_lose(rules: &[Rule], board: Board, seat: Seat, seen: &mut HashSet<Board>) -> bool {
    if board.outcome().is_some() || !seen.insert(board) {
        return board.outcome() == Some(Outcome::Won(seat.other()));
    }
    let mut moves = board.moves();
    if board.turn() == seat {
        moves = rules
            .iter()
            .map(|(_, allowed)| allowed(board))
            .find(|cells| !cells.is_empty())
            .unwrap();
    }
    moves.into_iter().any(|cell| can_lose(rules, board.play(cell).unwrap(), seat, seen))
}

#[test]
fn the_secret_of_xo_never_loses_on_3x3() {
    let secret = Words::new(Language::English).xo_help().secret;
    assert_eq!(secret.lines().collect::<Vec<_>>(), RULES.map(|(sentence, _)| sentence));
    for words in Language::ALL.map(Words::new) {
        assert_eq!(words.xo_help().secret.lines().count(), RULES.len());
    }
    for seat in Seat::BOTH {
        assert!(!can_lose(&RULES, Board::empty(Size::Three), seat, &mut HashSet::new()));
    }
    let without_the_fourth = [RULES[0], RULES[1], RULES[2], RULES[4]];
    assert!(can_lose(
        &without_the_fourth,
        Board::empty(Size::Three),
        Seat::Second,
        &mut HashSet::new()
    ));
}

#[test]
fn the_secret_of_nim_is_that_of_the_table_in_force() {
    let secret = |heaps: &[u8], last_stone, most| {
        let start = Nim::start(heaps, Variant::new(last_stone, most).unwrap()).unwrap();
        Words::new(Language::English).nim_help(&start).secret
    };
    let limited = secret(&[5, 7, 9], LastStone::Wins, Some(2));
    assert_has(&limited, "at most 2, so first set aside the bundles of 3");
    assert_has(&limited, "groups of 2 and 1,");
    assert!(limited.ends_with("the last stone will be yours.") && !limited.contains("flips"));

    let classic = secret(&[5, 8, 23], LastStone::Loses, None);
    assert_has(&classic, "groups of 16, 8, 4, 2 and 1, largest first: 13 is 8, 4 and 1.");
    assert_has(&classic, "flips when one heap alone has more than one stone:");
    assert!(!classic.contains("bundles"));

    assert_has(&secret(&[20], LastStone::Loses, Some(5)), "a multiple of 6, plus one stone.");
    assert_has(&secret(&[20], LastStone::Loses, Some(31)), "all the stones but one");
    assert_has(&secret(&[20], LastStone::Wins, None), "the whole heap");
}
