//! The written secrets, followed to the letter.

use std::collections::HashSet;

use xo_nim::learn::trick::{TrickSearch, TrickStage};
use xo_nim::play::{NimPreset, Pieces, Playable};
use xo_nim::rules::nim::{LastStone, Nim, Variant};
use xo_nim::rules::xo::{Board, Cell, Size};
use xo_nim::rules::{Game, Outcome, Seat};
use xo_nim::strategy::nim::{GROUPS, Pattern};
use xo_nim::strategy::{Analysis, Value};
use xo_nim::text::{Language, Words};

use crate::rules::takes::every_set_of_takes;
use crate::strategy::xo_explanations::{fork_cells, threat_cells};
use crate::support::assert_has;

/// A sentence of X-O's secret, and every cell that it allows. None means that it does not apply.
pub type Rule = (&'static str, fn(Board) -> Vec<Cell>);

pub const RULES: [Rule; 5] = [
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

/// A written rule of Nim, as a test of the table that a move leaves.
pub type Aim = fn(&Nim) -> bool;

fn count_groups(nim: &Nim, size: u8) -> usize {
    nim.heaps().iter().filter(|&&stones| stones & size != 0).count()
}

pub fn is_even_in_each_size(nim: &Nim) -> bool {
    GROUPS.into_iter().all(|size| count_groups(nim, size).is_multiple_of(2))
}

pub fn big_heaps(nim: &Nim) -> usize {
    nim.heaps().iter().filter(|&&stones| stones > 1).count()
}

fn has_equal_heaps(nim: &Nim) -> bool {
    nim.heaps()[0] == nim.heaps()[1]
}

pub fn has_odd_lone_stones(nim: &Nim) -> bool {
    big_heaps(nim) == 0 && count_groups(nim, 1) % 2 == 1
}

/// Whether the moves that meet `aim` are exactly the winning ones, on each of these tables.
fn is_exact(aim: Aim, tables: &[Nim]) -> bool {
    tables.iter().filter_map(|&nim| Analysis::of(nim)).all(|analysis| {
        let leaves = |take| aim(&analysis.position.play(take).unwrap());
        analysis.moves.iter().all(|&(take, value)| leaves(take) == (value == Value::Win))
    })
}

/// Every table of `count` heaps of up to 9.
pub fn tables(count: u32, last_stone: LastStone, most: Option<u8>) -> Vec<Nim> {
    let heaps = |code: u32| Vec::from_iter((0..count).map(|at| (code / 10_u32.pow(at) % 10) as u8));
    let variant = Variant::new(last_stone, most).unwrap();
    (0..10_u32.pow(count)).map(|code| Nim::new(&heaps(code), variant).unwrap()).collect()
}

#[test]
fn each_written_rule_of_nim_allows_the_winning_moves_and_no_other() {
    use LastStone::{Loses, Wins};
    let rules: [(&str, [&str; 2], Aim, Vec<Nim>); 7] = [
        (
            "idea-nim-one-heap",
            ["Leave only whole bundles", "paquets"],
            |it| it.heaps()[0] % 4 == 0,
            tables(1, Wins, Some(3)),
        ),
        (
            "idea-nim-one-heap",
            ["leave one extra", "en plus"],
            |it| it.heaps()[0] % 4 == 1,
            tables(1, Loses, Some(3)),
        ),
        (
            "idea-nim-two-heaps",
            ["two heaps equal", "égaux"],
            has_equal_heaps,
            tables(2, Wins, None),
        ),
        (
            "idea-nim-pairs",
            ["even number of groups of each size", "nombre pair de groupes"],
            is_even_in_each_size,
            tables(4, Wins, None),
        ),
        (
            "idea-nim-ending",
            ["odd number of lone stones", "nombre impair"],
            has_odd_lone_stones,
            tables(4, Loses, None).into_iter().filter(|it| big_heaps(it) == 1).collect(),
        ),
        (
            "shape-equal-heaps",
            ["until one big heap is left", "dernier gros tas"],
            has_equal_heaps,
            tables(2, Loses, None).into_iter().filter(|it| big_heaps(it) == 2).collect(),
        ),
        (
            "help-nim-groups",
            ["even number of groups of each size", "nombre pair de groupes"],
            |it| {
                if big_heaps(it) == 0 { has_odd_lone_stones(it) } else { is_even_in_each_size(it) }
            },
            tables(4, Loses, None),
        ),
    ];
    let values = ["pairs", "stops", "sizes", "example", "groups"].map(|name| (name, 1.into()));
    for (message, phrases, aim, tables) in rules {
        for (language, phrase) in [Language::English, Language::French].into_iter().zip(phrases) {
            assert_has(&Words::new(language).format(message, &values), phrase);
        }
        assert!(is_exact(aim, &tables), "{message}");
    }
    let has_a_partner: Aim = |nim| GROUPS.into_iter().all(|size| count_groups(nim, size) != 1);
    assert!(!is_exact(has_a_partner, &tables(3, Wins, None)), "7, 3, 7 has three groups of 2");
}

/// The numbers in the last part of a sentence, from its last colon or verb on.
fn numbers_after(sentence: &str, mark: &[&str]) -> Vec<u8> {
    let start = mark.iter().filter_map(|mark| sentence.rfind(mark)).max().expect(sentence);
    sentence[start..]
        .split(|c: char| !c.is_ascii_digit())
        .filter_map(|it| it.parse().ok())
        .collect()
}

/// Whether exactly the moves that leave one of `aims` win, from each number up to the table's.
fn are_the_aims(table: Nim, aims: impl Fn(u8) -> bool) -> bool {
    let lower = (0..=table.heaps()[0]).map(|stones| Nim::new(&[stones], table.variant()).unwrap());
    lower.filter_map(Analysis::of).all(|analysis| {
        let stones = analysis.position.heaps()[0];
        analysis
            .moves
            .iter()
            .all(|&(take, value)| aims(stones - take.count()) == (value == Value::Win))
    })
}

#[test]
fn the_numbers_that_a_rule_of_one_heap_gives_are_those_that_win() {
    let limits = (2..=9).flat_map(|most| {
        [LastStone::Wins, LastStone::Loses].map(|it| Variant::new(it, Some(most)))
    });
    let variants: Vec<Variant> = limits.map(Result::unwrap).chain(every_set_of_takes()).collect();
    for words in Language::ALL.map(Words::new) {
        for &variant in &variants {
            let table = Nim::start(&[31], variant).unwrap();
            let mut search = TrickSearch::new(table);
            while search.stage() != TrickStage::Rule {
                search.reveal_step();
            }
            let rule = words.trick_note(&search).unwrap();
            let listed = numbers_after(rule.lines().next().unwrap(), &[":"]);
            assert!(are_the_aims(table, |left| listed.contains(&left)), "{rule}");
            let secret = words.nim_help(&table).secret;
            if Pattern::needed_for(&table).is_some() {
                let line = secret.lines().nth(2).unwrap().split('.').next().unwrap();
                assert_eq!(numbers_after(line, &["are", "sont"]), listed);
                continue;
            }
            let coach = words.aim(&table);
            for (sentence, mark) in [
                (&*secret, "multiple"),
                (rule.split(':').next().unwrap(), "multiple"),
                (&coach, ""),
            ] {
                let rule =
                    &sentence[sentence.rfind(mark).filter(|_| !mark.is_empty()).unwrap_or(0)..];
                let bundle = numbers_after(&format!(":{rule}"), &[":"])[0];
                let over = u8::from(rule.contains("plus") || rule.contains("more"));
                assert!(are_the_aims(table, |left| left % bundle == over), "{sentence}");
            }
        }
        let start = Nim::first_position(NimPreset::Race, 0, Seat::First);
        let race = words.about(Pieces::Track);
        for rule in [race.nim_help(&start).secret, race.aim(&start)] {
            let said = numbers_after(&rule, &["say", "dis "]);
            assert!(are_the_aims(start, |left| said.contains(&(20 - left))), "{rule}");
        }
    }
}

/// A test of the heaps that a move leaves, without the empty ones.
type AimOfHeaps = fn(&[u8]) -> bool;

#[test]
fn the_coachs_aim_on_several_heaps_is_met_by_winning_moves_alone() {
    let aims: [([&str; 2], AimOfHeaps); 5] = [
        (["an odd number", "en nombre impair"], |over| {
            over.iter().all(|&it| it == 1) && over.len() % 2 == 1
        }),
        (["even number of lone", "pair de pierres seules"], |over| {
            over.iter().all(|&it| it == 1) && over.len() % 2 == 0
        }),
        (["take all", "prends tout"], <[u8]>::is_empty),
        (["as many in each", "autant dans"], |over| over.len() != 1 && over.first() == over.last()),
        (["even number of groups", "pair de groupes"], |over| {
            over.iter().fold(0, |all, it| all ^ it) == 0
        }),
    ];
    let words = [Language::English, Language::French].map(Words::new);
    for last_stone in [LastStone::Wins, LastStone::Loses] {
        for analysis in tables(3, last_stone, None).into_iter().filter_map(Analysis::of) {
            let nim = analysis.position;
            let said = words.each_ref().map(|words| words.aim(&nim));
            let Some((phrases, aim)) =
                aims.iter().find(|([english, _], _)| said[0].contains(english))
            else {
                assert!(said[0].contains("equal") && analysis.value == Value::Loss, "{said:?}");
                continue;
            };
            assert_has(&said[1], phrases[1]);
            for &(take, value) in &analysis.moves {
                let mut left = nim.play(take).unwrap().heaps().to_vec();
                left.retain(|&stones| stones > 0);
                assert_eq!(aim(&left), value == Value::Win, "{nim:?} {take}: {said:?}");
            }
        }
    }
}
