use std::collections::HashSet;

use xo_nim::rules::nim::Nim;
use xo_nim::rules::xo::{Board, Cell, Size};
use xo_nim::rules::{Game, Outcome, Seat};
use xo_nim::strategy::{Analysis, Level, Solved, StopFlag};

use crate::support::{children, reachable_boards};

/// The wins of each level over 400 games, changing seats every game.
fn tournament<G: Solved>(levels: [Level; 2], start: impl Fn(u64) -> G) -> [u32; 2] {
    let mut wins = [0; 2];
    for seed in 0..400 {
        let entrant = |seat: Seat| (seat.index() + seed as usize) % 2;
        let mut position = start(seed);
        let mut played = 0;
        while let Some(chosen) =
            levels[entrant(position.turn())].choose(position, played, seed, &StopFlag::never())
        {
            position = position.play(chosen).unwrap();
            played += 1;
        }
        if let Some(Outcome::Won(seat)) = position.outcome() {
            wins[entrant(seat)] += 1;
        }
    }
    wins
}

#[test]
fn each_level_beats_the_one_below() {
    for &pair in Level::FIXED.array_windows() {
        let xo = tournament(pair, |_| Board::empty(Size::Three));
        let nim = tournament(pair, Nim::deal);
        println!("{pair:?}: X-O {xo:?}, Nim {nim:?}");
        for [below, above] in [xo, nim] {
            assert!(above >= below + 20, "{pair:?}: {below} to {above}");
        }
    }
}

#[test]
fn perfect_never_loses_on_3x3_as_x_or_as_o() {
    fn explore(board: Board, perfect: Seat, seen: &mut HashSet<Board>) {
        assert_ne!(board.outcome(), Some(Outcome::Won(perfect.other())), "{board}");
        let Some(analysis) = Analysis::of(board).filter(|_| seen.insert(board)) else { return };
        let moves = if board.turn() == perfect { analysis.best() } else { board.moves() };
        assert!(moves.contains(
            &Level::Perfect.choose(board, 0, seen.len() as u64, &StopFlag::never()).unwrap()
        ));
        moves.into_iter().for_each(|cell| explore(board.play(cell).unwrap(), perfect, seen));
    }
    for seat in Seat::BOTH {
        explore(Board::empty(Size::Three), seat, &mut HashSet::new());
    }
}

#[test]
fn medium_takes_a_win_and_blocks_a_loss() {
    let wins_at_once =
        |board: Board| children(board).any(|it| it.outcome() == Some(Outcome::Won(board.turn())));
    for board in reachable_boards() {
        let Some(cell) = Level::Medium.choose(board, 0, 1, &StopFlag::never()) else { continue };
        let next = board.play(cell).unwrap();
        if wins_at_once(board) {
            assert_eq!(next.outcome(), Some(Outcome::Won(board.turn())), "{board}");
        } else if !children(board).all(wins_at_once) {
            assert!(!wins_at_once(next), "{board}");
        }
    }
}

#[test]
fn hard_errs_rarely_and_only_early() {
    let errors = |played| {
        let errs = |&seed: &u64| {
            let analysis = Analysis::of(Nim::deal(seed)).unwrap();
            let chosen =
                Level::Hard.choose(analysis.position, played, seed, &StopFlag::never()).unwrap();
            analysis.value_of(chosen) != Some(analysis.value)
        };
        (0..1000).filter(errs).count()
    };
    assert!((100..250).contains(&errors(0)), "{}", errors(0));
    assert_eq!(errors(4), 0);
}

#[test]
fn perfect_varies_its_equal_moves_and_plays_on_when_lost() {
    let choices = |board: &str| -> HashSet<Cell> {
        (0..200)
            .filter_map(|seed| {
                Level::Perfect.choose(board.parse::<Board>().unwrap(), 0, seed, &StopFlag::never())
            })
            .collect()
    };
    assert_eq!(choices("---/---/---").len(), 9);
    assert_eq!(choices("---/OX-/--X"), [Cell::new(0, 0)].into());
}
