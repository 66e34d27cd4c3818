//! Every chapter's puzzles, the usual ones and others, against what a puzzle must be.

use std::collections::HashSet;

use xo_nim::learn::puzzles::{Chapter, Puzzle, PuzzleSet};
use xo_nim::rules::nim::{LastStone, Nim, Variant};
use xo_nim::rules::xo::{Board, Size};
use xo_nim::rules::{Game, Outcome};
use xo_nim::strategy::xo::{Solver, Symmetry};
use xo_nim::strategy::{Analysis, Solved, StopFlag, Value};

use crate::strategy::xo_explanations::{fork_cells, threat_cells};
use crate::support::children;

fn set(chapter: Chapter, seed: Option<u64>) -> PuzzleSet {
    PuzzleSet::of(chapter, seed, &StopFlag::never()).unwrap()
}

/// The same for all the forms of one puzzle.
fn essence(puzzle: Puzzle) -> Puzzle {
    match puzzle {
        Puzzle::Xo(board) => Puzzle::Xo(Symmetry::standard_form(&board)),
        Puzzle::Nim(nim) => {
            let mut heaps = nim.heaps().to_vec();
            heaps.sort();
            Puzzle::Nim(Nim::new(&heaps, nim.variant()).unwrap())
        }
    }
}

fn right_moves<G: Solved>(position: G) -> Vec<G::Move> {
    let analysis = Analysis::of(position).unwrap();
    let right: Vec<_> = analysis.keeping().collect();
    assert_ne!(analysis.value, Value::Loss, "{position:?}");
    assert!(2 * right.len() <= position.moves().len(), "{position:?}");
    right
}

fn marks_to_win(board: Board) -> u8 {
    Solver::new(board.size(), &StopFlag::never()).moves_left(&board).unwrap().div_ceil(2)
}

fn xo_needs_its_idea(chapter: Chapter, board: Board) -> bool {
    let right = right_moves(board);
    let (me, opponent) = (board.turn(), board.turn().other());
    let mine = Vec::from_iter(threat_cells(board, me, None));
    let theirs = Vec::from_iter(threat_cells(board, opponent, None));
    let is_quiet = mine.is_empty() && theirs.is_empty();
    match chapter {
        Chapter::XoWin => right == mine,
        Chapter::XoBlock => mine.is_empty() && right == theirs,
        Chapter::XoFork => is_quiet && right.iter().all(|it| fork_cells(board, me).contains(it)),
        Chapter::XoDefend => {
            let wrong = board.moves().into_iter().filter(|cell| !right.contains(cell));
            let mut after = wrong.map(|cell| board.play(cell).unwrap());
            is_quiet
                && Analysis::of(board).unwrap().value == Value::Draw
                && after.any(|next| !fork_cells(next, opponent).is_empty())
        }
        Chapter::XoBig => {
            let value = Analysis::of(board).unwrap().value;
            is_quiet && board.size() != Size::Three && value == Value::Win
        }
        _ => false,
    }
}

fn nim_needs_its_idea(chapter: Chapter, nim: Nim) -> bool {
    let right = right_moves(nim);
    let left: Vec<Nim> = right.iter().map(|&take| nim.play(take).unwrap()).collect();
    if children(nim).any(|next| next.outcome() == Some(Outcome::Won(nim.turn()))) {
        return false;
    }
    let last_loses = nim.variant().last_stone() == LastStone::Loses;
    left.iter().all(|left| match (chapter, left.heaps(), nim.variant().most()) {
        (Chapter::NimOneHeap, &[stones], Some(most)) => {
            stones > most && stones % (most + 1) == u8::from(last_loses)
        }
        (Chapter::NimTwoHeaps, [one, other], None) => one == other,
        (Chapter::NimPairs, heaps, None) => {
            let heights: HashSet<u8> = heaps.iter().copied().filter(|&it| it > 0).collect();
            heights.len() >= 3 && heaps.iter().fold(0, |sum, stones| sum ^ stones) == 0
        }
        (Chapter::NimEnding, _, None) => {
            let unflipped = Nim::new(nim.heaps(), Variant::new(LastStone::Wins, None).unwrap());
            last_loses && right_moves(unflipped.unwrap()).iter().all(|it| !right.contains(it))
        }
        _ => false,
    })
}

#[test]
fn every_puzzle_can_be_solved_needs_its_idea_and_is_like_no_other() {
    for chapter in Chapter::ALL {
        let usual: HashSet<_> = set(chapter, None).puzzles.into_iter().map(essence).collect();
        for seed in [None, Some(0), Some(1), Some(0x5eed), Some(u64::MAX)] {
            let PuzzleSet { example, puzzles } = set(chapter, seed);
            let all = || puzzles.iter().copied().chain([example]);
            assert_eq!(puzzles.len(), 12);
            assert_eq!(all().map(essence).collect::<HashSet<_>>().len(), 13, "{chapter:?}");
            for puzzle in all() {
                let is_needed = match puzzle {
                    Puzzle::Xo(board) => xo_needs_its_idea(chapter, board),
                    Puzzle::Nim(nim) => nim_needs_its_idea(chapter, nim),
                };
                assert!(is_needed, "{chapter:?} {seed:?} {puzzle:?}");
            }
            let again = puzzles.iter().filter(|&&it| usual.contains(&essence(it))).count();
            assert_eq!(again, if seed.is_some() { 0 } else { 12 }, "{chapter:?} {seed:?}");
        }
    }
}

#[test]
fn a_seed_gives_its_own_puzzles_again() {
    for chapter in Chapter::ALL {
        assert_eq!(set(chapter, Some(7)), set(chapter, Some(7)));
        assert_ne!(set(chapter, Some(7)).puzzles, set(chapter, Some(8)).puzzles);
    }
}

#[test]
fn a_chapter_ends_harder_than_it_begins() {
    let measure = |chapter, puzzle: &Puzzle| match (chapter, *puzzle) {
        (_, Puzzle::Nim(nim)) => nim.moves().len().max(nim.heaps()[0].into()),
        (Chapter::XoBig, Puzzle::Xo(board)) => marks_to_win(board).into(),
        // More marks to read.
        (Chapter::XoWin | Chapter::XoBlock, Puzzle::Xo(board)) => 9 - board.moves().len(),
        // Longer odds against a guess.
        (_, Puzzle::Xo(board)) => 12 * board.moves().len() / right_moves(board).len(),
    };
    for chapter in Chapter::ALL {
        let puzzles = set(chapter, None).puzzles;
        let total = |four: &[Puzzle]| four.iter().map(|it| measure(chapter, it)).sum::<usize>();
        assert!(total(&puzzles[..4]) < total(&puzzles[8..]), "{chapter:?}");
    }
}

#[test]
fn one_heap_is_met_under_several_limits_and_both_endings() {
    let variants = set(Chapter::NimOneHeap, None).puzzles.into_iter().map(|puzzle| match puzzle {
        Puzzle::Nim(nim) => (nim.variant().most(), nim.variant().last_stone()),
        Puzzle::Xo(board) => panic!("{board}"),
    });
    let (limits, endings): (HashSet<_>, HashSet<_>) = variants.unzip();
    assert!(limits.len() >= 3 && endings.len() == 2);
}

#[test]
fn the_eight_symmetries_differ_and_share_one_standard_form() {
    let board: Board = "XO--/----/----/----".parse().unwrap();
    let forms: HashSet<Board> = Symmetry::all().map(|it| it.board(&board)).collect();
    assert_eq!(forms.len(), 8);
    assert!(forms.contains(&"----/----/---O/---X".parse().unwrap()));
    assert_eq!(forms.iter().map(Symmetry::standard_form).collect::<HashSet<_>>().len(), 1);
}

#[test]
fn no_one_take_answers_half_of_a_chapter_of_nim() {
    for chapter in Chapter::ALL.into_iter().filter(|chapter| !chapter.is_xo()) {
        let mut answered = [0; 32];
        for puzzle in set(chapter, None).puzzles {
            let Puzzle::Nim(nim) = puzzle else { panic!("{puzzle:?}") };
            answered[usize::from(right_moves(nim)[0].count())] += 1;
        }
        assert!(answered.iter().all(|&puzzles| puzzles < 6), "{chapter:?} {answered:?}");
    }
}
