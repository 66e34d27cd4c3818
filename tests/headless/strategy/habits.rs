//! Ways of playing without thinking, and that they do not beat Perfect.

use rand::seq::IndexedRandom;
use xo_nim::play::{NimPreset, Playable};
use xo_nim::rules::nim::{Nim, Take};
use xo_nim::rules::xo::{Board, Cell};
use xo_nim::rules::{Game, Outcome, Seat};
use xo_nim::strategy::{Analysis, Generator, Level, StopFlag, Value};

use crate::support::dice;

/// It is given the position, and the opponent's last move.
pub type Habit<G> = fn(G, Option<<G as Game>::Move>, &mut Generator) -> <G as Game>::Move;

pub fn at_random<G: Game>(position: G, _: Option<G::Move>, dice: &mut Generator) -> G::Move {
    *position.moves().choose(dice).unwrap()
}

/// The take that is nearest to this many, from any heap.
fn nearest(nim: Nim, count: u8, dice: &mut Generator) -> Take {
    let mut moves = nim.moves();
    let least = moves.iter().map(|take| take.count().abs_diff(count)).min().unwrap();
    moves.retain(|take| take.count().abs_diff(count) == least);
    *moves.choose(dice).unwrap()
}

pub const NIM_HABITS: [(&str, Habit<Nim>); 6] = [
    ("at random", at_random),
    ("always the most", |nim, _, dice| nearest(nim, u8::MAX, dice)),
    ("always 1", |nim, _, dice| nearest(nim, 1, dice)),
    ("always 2", |nim, _, dice| nearest(nim, 2, dice)),
    ("always 3", |nim, _, dice| nearest(nim, 3, dice)),
    ("copying", |nim, last, dice| match last {
        Some(last) => nearest(nim, last.count(), dice),
        None => at_random(nim, None, dice),
    }),
];

pub const XO_HABITS: [(&str, Habit<Board>); 2] = [
    ("at random", at_random),
    ("the centre, else a corner", |board, _, dice| {
        let last = board.size().side() - 1;
        let rank = |cell: &Cell| match [cell.row(), cell.column()] {
            both if both.iter().all(|&at| (2 * at).abs_diff(last) <= 1) => 0,
            both if both.iter().all(|&at| at == 0 || at == last) => 1,
            _ => 2,
        };
        let mut cells = board.moves();
        let best = cells.iter().map(rank).min();
        cells.retain(|cell| Some(rank(cell)) == best);
        *cells.choose(dice).unwrap()
    }),
];

fn beats_perfect(start: Nim, habit: Habit<Nim>, seed: u64) -> bool {
    let starter_wins = Analysis::of(start).unwrap().value == Value::Win;
    let child = if starter_wins { Seat::First } else { Seat::Second };
    let (mut nim, mut last, mut played, mut dice) = (start, None, 0, dice(seed));
    while nim.outcome().is_none() {
        let take = match nim.turn() == child {
            true => habit(nim, last, &mut dice),
            false => Level::Perfect.choose(nim, played, seed, &StopFlag::never()).unwrap(),
        };
        (nim, last, played) = (nim.play(take).unwrap(), Some(take), played + 1);
    }
    nim.outcome() == Some(Outcome::Won(child))
}

#[test]
fn from_the_side_that_can_win_no_habit_beats_perfect_1_time_in_20() {
    for table in [NimPreset::Sticks, NimPreset::Tokens, NimPreset::Race] {
        let start = Nim::first_position(table, 0, Seat::First);
        for (name, habit) in NIM_HABITS {
            let wins = (0..2000).filter(|&seed| beats_perfect(start, habit, seed)).count();
            println!("{table:?}, {name}: {wins} of 2000");
            assert!(wins < 100, "{name} wins {wins} of 2000 on {start:?}");
        }
        let thinking: Habit<Nim> = |nim, _, _| Analysis::of(nim).unwrap().best()[0];
        assert!((0..50).all(|seed| beats_perfect(start, thinking, seed)));
    }
}
