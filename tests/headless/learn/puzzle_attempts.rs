//! Every move of every puzzle, tried: a right one is accepted and played out, and a wrong one is
//! punished and taken back.

use std::time::Duration;

use xo_nim::learn::puzzles::{
    Attempt, AttemptEvent, Chapter, Hint, Punishment, Puzzle, PuzzleSet, Stage,
};
use xo_nim::play::{Pace, Runner};
use xo_nim::rules::nim::{LastStone, Nim, Take, Variant};
use xo_nim::rules::xo::{Board, Cell};
use xo_nim::rules::{Game, Outcome};
use xo_nim::strategy::xo::{Reason, Solver, line_to_look_at, spoilt_fork};
use xo_nim::strategy::{Advice, Analysis, StopFlag, Value};
use xo_nim::text::{Language, PuzzleWords, Words};

use crate::strategy::xo_explanations::{fork_cells, threat_cells};

fn puzzles(chapter: Chapter) -> Vec<Puzzle> {
    PuzzleSet::of(chapter, None, &StopFlag::never()).unwrap().puzzles
}

fn begin<G: PuzzleWords>(start: G) -> Attempt<G> {
    Attempt::new(start, 1, &Runner::Inline)
}

fn play<G: PuzzleWords>(attempt: &mut Attempt<G>, played: G::Move) {
    assert!(attempt.play(played).unwrap());
    attempt.tick(Duration::ZERO, Pace::Human);
    match attempt.stage() {
        Stage::Replying => assert_eq!(attempt.take_events(), []),
        _ => assert_eq!(attempt.take_events(), [AttemptEvent::Judged]),
    }
}

/// Plays the opponent's reply, if it has one.
fn reply<G: PuzzleWords>(attempt: &mut Attempt<G>) {
    assert_eq!(attempt.tick(Duration::ZERO, Pace::Instant), None);
    attempt.take_events();
}

/// `check_reason` is given each right move's reason, with the position that it was played in.
fn try_every_move<G: PuzzleWords>(start: G, check_reason: fn(G, Advice<G>)) {
    let analysis = Analysis::of(start).unwrap();
    for &(played, value) in &analysis.moves {
        let mut attempt = begin(start);
        play(&mut attempt, played);
        if value < analysis.value {
            check_punishment(&attempt, value);
            attempt.try_again();
            assert_eq!((attempt.position(), attempt.stage()), (start, &Stage::Choosing));
            continue;
        }
        let mut last_played = played;
        loop {
            let (before, why) = attempt.praise().unwrap();
            assert_eq!(why.best, last_played, "{before:?}");
            check_reason(before, why);
            reply(&mut attempt);
            if *attempt.stage() == Stage::Solved {
                break;
            }
            // The last right move, which is often not the fastest.
            last_played = Analysis::of(attempt.position()).unwrap().keeping().last().unwrap();
            play(&mut attempt, last_played);
        }
        match value {
            Value::Win => {
                assert_eq!(attempt.position().outcome(), Some(Outcome::Won(start.turn())))
            }
            _ => assert_eq!(attempt.history().len(), 1),
        }
    }
}

fn check_punishment<G: PuzzleWords>(attempt: &Attempt<G>, got: Value) {
    let after = attempt.position();
    let Stage::Punished(punishment) = attempt.stage() else { panic!("{after:?} is not punished") };
    let (reply, value) = match punishment {
        Punishment::Loss { steps, shown } => {
            assert_eq!(got, Value::Loss);
            assert!(steps.iter().all(|step| step.root == after), "{after:?} gives the answer");
            assert!(*shown < steps.len().max(1));
            (steps.first().map(|step| step.path[0]), Value::Win)
        }
        Punishment::Draw(reply) => {
            assert_eq!(got, Value::Draw);
            (*reply, Value::Draw)
        }
    };
    match Analysis::of(after) {
        Some(analysis) => assert_eq!(analysis.value_of(reply.unwrap()), Some(value), "{after:?}"),
        None => assert_eq!(reply, None),
    }
}

fn check_xo_reason(before: Board, why: Advice<Board>) {
    let (me, opponent) = (before.turn(), before.turn().other());
    let after = before.play(why.best).unwrap();
    let made = threat_cells(after, me, None);
    let is_true = match why.reason {
        Reason::Completes(line) => after.winning_lines().any(|won| won == line),
        Reason::TwoThreats => made.len() > 1,
        Reason::Blocks(_) => threat_cells(before, opponent, None).contains(&why.best),
        Reason::ForkFollows { within, .. } => {
            // The two threats come one move before the line.
            let solver = Solver::new(before.size(), &StopFlag::never());
            let mut replies = after.moves().into_iter().map(|cell| after.play(cell).unwrap());
            replies.all(|next| solver.wins_within(&next, within + 1))
        }
        Reason::StopsFork => {
            let (cell, _) = spoilt_fork(&before, why.best).unwrap();
            fork_cells(before, opponent).contains(&cell) && fork_cells(after, opponent).is_empty()
        }
        Reason::SafeThreat(_) | Reason::HarmlessThreat(_) => {
            let blocked = after.play(*made.iter().next().unwrap()).unwrap();
            made.len() == 1 && threat_cells(blocked, opponent, None).len() < 2
        }
        // Their praise says only that the opponent cannot force a win.
        _ => Analysis::of(after).is_none_or(|it| it.value != Value::Win),
    };
    assert!(is_true, "{before}: {why:?}");
    assert!(line_to_look_at(&before, why).unwrap().cells().any(|cell| cell == why.best));
}

fn check_nim_reason(before: Nim, why: Advice<Nim>) {
    let after = before.play(why.best).unwrap();
    let mut heaps: Vec<u8> = after.heaps().iter().copied().filter(|&stones| stones > 0).collect();
    heaps.sort_unstable();
    let are_twins = heaps.last() > Some(&1)
        && heaps.chunks(2).all(|pair| matches!(pair, [one, other] if one == other));
    let expected =
        match (after.heaps(), after.heaps().iter().sum::<u8>(), after.variant().last_stone()) {
            (_, 0, _) => "the last stone is taken, which wins".to_owned(),
            (_, 1, _) => "only the last stone is left".to_owned(),
            ([_], ..) => format!("bundles of {}", after.variant().most().unwrap() + 1),
            ([1, 1], ..) => "2 lone stones are left, an even number".to_owned(),
            _ if are_twins && heaps.len() == 2 => "the heaps are equal".to_owned(),
            _ if are_twins => "the heaps make equal pairs".to_owned(),
            (_, _, LastStone::Wins) => "an even number".to_owned(),
            (_, stones, LastStone::Loses) => {
                format!("{stones} lone stones are left, an odd number")
            }
        };
    let praise = before.praise(&Words::new(Language::English), why);
    assert!(praise.contains(&expected), "{after:?}: {praise}");
}

fn try_chapters(chapters: &[Chapter]) {
    for puzzle in chapters.iter().copied().flat_map(puzzles) {
        match puzzle {
            Puzzle::Xo(board) => try_every_move(board, check_xo_reason),
            Puzzle::Nim(nim) => try_every_move(nim, check_nim_reason),
        }
    }
}

#[test]
fn every_move_on_the_small_grid_is_accepted_or_punished() {
    try_chapters(&Chapter::ALL[..4]);
}

#[test]
fn every_move_on_the_big_grids_is_accepted_or_punished() {
    try_chapters(&Chapter::ALL[4..5]);
}

#[test]
fn every_move_of_nim_is_accepted_or_punished() {
    try_chapters(&Chapter::ALL[5..]);
}

#[test]
fn every_move_of_the_extra_puzzles_on_forks_is_accepted_or_punished() {
    for chapter in [Chapter::XoFork, Chapter::XoDefend] {
        for puzzle in PuzzleSet::of(chapter, Some(7), &StopFlag::never()).unwrap().puzzles {
            let Puzzle::Xo(board) = puzzle else { panic!("{puzzle:?}") };
            try_every_move(board, check_xo_reason);
        }
    }
}

fn nine_stones() -> Nim {
    Nim::start(&[9], Variant::new(LastStone::Wins, Some(3)).unwrap()).unwrap()
}

#[test]
fn the_opponent_pauses_before_each_reply_and_longest_after_the_move_that_solves() {
    let mut attempt = begin(nine_stones());
    let mut now = Duration::from_secs(7);
    let moment = Duration::from_millis(1);
    for pause in [1100, 550].map(Duration::from_millis) {
        attempt.play(Take::new(1, attempt.position().heaps()[0] % 4)).unwrap();
        let left_by_pupil = attempt.position();
        assert_eq!(attempt.tick(now, Pace::Human), Some(pause));
        now += pause;
        assert_eq!(attempt.tick(now - moment, Pace::Human), Some(moment));
        assert_eq!((attempt.position(), attempt.take_events()), (left_by_pupil, vec![]));
        assert_eq!(attempt.tick(now, Pace::Human), None);
        assert_eq!(attempt.take_events(), [AttemptEvent::Replied]);
        assert!(attempt.is_choosing() && attempt.position() != left_by_pupil);
    }
}

#[test]
fn a_slip_while_the_win_is_played_out_is_retried_from_there() {
    let mut attempt = begin(nine_stones());
    play(&mut attempt, Take::new(1, 1));
    assert_eq!(attempt.play(Take::new(1, 1)), Ok(false), "it is the opponent's turn");
    reply(&mut attempt);
    let before_slip = attempt.position();
    let right = before_slip.heaps()[0] % 4;
    play(&mut attempt, Take::new(1, right % 3 + 1));
    check_punishment(&attempt, Value::Loss);
    assert_eq!(attempt.praise(), None);
    attempt.try_again();
    attempt.try_again();
    assert_eq!((attempt.position(), attempt.history().len()), (before_slip, 2));
}

#[test]
fn a_hint_comes_in_two_steps_and_lasts_until_a_right_move() {
    let mut attempt = begin(nine_stones());
    let step = |attempt: &Attempt<Nim>| attempt.hint().map(|(hint, advice)| (hint, advice.best));
    attempt.ask_for_hint();
    attempt.tick(Duration::ZERO, Pace::Human);
    assert_eq!(attempt.take_events(), [AttemptEvent::HintReady]);
    assert_eq!(step(&attempt), Some((Hint::WhereToLook, Take::new(1, 1))));
    play(&mut attempt, Take::new(1, 2));
    assert_eq!(step(&attempt), None);
    attempt.try_again();
    attempt.ask_for_hint();
    assert_eq!(step(&attempt), Some((Hint::TheMove, Take::new(1, 1))));
    play(&mut attempt, Take::new(1, 1));
    reply(&mut attempt);
    assert_eq!(step(&attempt), None);
}

#[test]
fn an_illegal_move_changes_nothing() {
    let board: Board = "XX-/OO-/---".parse().unwrap();
    let mut attempt = begin(board);
    assert!(attempt.play(Cell::new(0, 0)).is_err());
    assert_eq!((attempt.position(), attempt.stage()), (board, &Stage::Choosing));
}

/// Plays each first move and then any, with no verdict. Gives how many games were lost.
fn losses_played_out<G: PuzzleWords>(start: G) -> usize {
    let mut lost = 0;
    for first in start.moves() {
        let mut attempt = begin(start).without_verdicts();
        assert!(attempt.play(first).is_ok());
        while !matches!(attempt.stage(), Stage::Solved | Stage::Lost) {
            attempt.tick(Duration::ZERO, Pace::Instant);
            assert!(attempt.praise().is_none() && !matches!(attempt.stage(), Stage::Punished(_)));
            if attempt.is_choosing() {
                assert!(attempt.play(attempt.position().moves()[0]).is_ok());
            }
        }
        let has_slipped = attempt.take_events().contains(&AttemptEvent::Slipped);
        assert_eq!(has_slipped, *attempt.stage() == Stage::Lost);
        if has_slipped {
            assert!(attempt.position().outcome().is_some());
            attempt.try_again();
            assert!(attempt.history().is_empty() && attempt.is_choosing());
            lost += 1;
        }
    }
    lost
}

#[test]
fn without_verdicts_a_wrong_move_is_played_to_the_end_and_never_solves() {
    for chapter in Chapter::ALL.into_iter().filter(|&chapter| chapter != Chapter::XoBig) {
        for puzzle in puzzles(chapter) {
            let lost = match puzzle {
                Puzzle::Xo(board) => losses_played_out(board),
                Puzzle::Nim(nim) => losses_played_out(nim),
            };
            assert!(lost > 0, "{puzzle:?}");
        }
    }
}
