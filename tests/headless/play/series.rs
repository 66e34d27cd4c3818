//! Tables: history, practice, seats, the computer and what counts.

use std::sync::mpsc;
use std::time::Duration;

use proptest::prelude::*;
use xo_nim::platform::desktop::{random_number, threads};
use xo_nim::play::{
    Action, Dice, FinishedGame, NimPreset, Occupant, Opening, Pace, Playable, Runner, Seats,
    Series, USUAL_PAUSE, Victory,
};
use xo_nim::rules::nim::{Nim, Variant};
use xo_nim::rules::xo::{Board, Cell, Size};
use xo_nim::rules::{Game, Outcome, Score, ScoreHistory, Seat};
use xo_nim::store::{Gain, Person, PlayerId};
use xo_nim::strategy::Level;

use crate::support::{any_nim, seeded};

const AGAINST_PERFECT: Seats = Seats([Occupant::GUEST, Occupant::Computer(Level::Perfect)]);
pub const X_WINS: [(u8, u8); 5] = [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)];

const ALICE: Person = Person::Player(PlayerId(1));
const KARIM: Person = Person::Player(PlayerId(2));
const ZOE: Person = Person::Player(PlayerId(3));

pub fn heaps(heaps: &[u8]) -> NimPreset {
    NimPreset::Custom(Nim::start(heaps, Variant::STANDARD).unwrap())
}

fn seated<G: Playable>(preset: G::Preset, seats: Seats, runner: Runner) -> Series<G> {
    let mut series = Series::new(preset, seats, Dice::new(Some(1), random_number), runner);
    series.arrange(Action::Start { seats, starter: Seat::First });
    series
}

fn nim(preset: NimPreset) -> Series<Nim> {
    seated(preset, Seats::of([ALICE, KARIM]), Runner::Inline)
}

fn xo() -> Series<Board> {
    seated(Size::Three, Seats::GUESTS, Runner::Inline)
}

/// Plays the moves, and gives what the last of them gave back.
fn take(series: &mut Series<Nim>, moves: &str) -> Option<FinishedGame<Nim>> {
    let mut finished = None;
    for typed in moves.split_whitespace() {
        finished = series.act(Action::Play(typed.parse().unwrap())).unwrap();
    }
    finished
}

fn mark(series: &mut Series<Board>, cells: &[(u8, u8)]) {
    for &(row, column) in cells {
        series.act(Action::Play(Cell::new(row, column))).unwrap();
    }
}

fn undo_and_redo_retrace<G: Playable>(preset: G::Preset, choices: &[prop::sample::Index]) {
    let mut series: Series<G> = seated(preset, Seats::GUESTS, Runner::Inline);
    let mut positions = vec![series.game().position()];
    for choice in choices {
        if !series.game().is_over() {
            let chosen = *choice.get(&series.game().position().moves());
            series.act(Action::Play(chosen)).unwrap();
            positions.push(series.game().position());
        }
    }
    for &position in positions.iter().rev() {
        assert_eq!(series.game().position(), position);
        series.arrange(Action::Undo);
    }
    for &position in &positions {
        assert_eq!(series.game().position(), position);
        series.arrange(Action::Redo);
    }
    assert!(!series.can_redo());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn undo_and_redo_retrace_any_game(start in any_nim(), choices in prop::collection::vec(any::<prop::sample::Index>(), 0..30)) {
        undo_and_redo_retrace::<Nim>(NimPreset::Custom(start), &choices);
        for size in [Size::Three, Size::Four, Size::Five] {
            undo_and_redo_retrace::<Board>(size, &choices);
        }
    }
}

#[test]
fn the_last_move_gives_the_game_back_once_and_the_start_then_alternates() {
    let mut nim = nim(heaps(&[5, 8, 13]));
    assert!(take(&mut nim, "1-5").is_none());
    nim.arrange(Action::NewGame);
    assert_eq!(nim.game().start().turn(), Seat::First, "an abandoned game changes nothing");

    let scores = take(&mut nim, "1-5 2-8 3-12").unwrap().scores;
    assert_eq!(scores, [(ALICE, Gain::Score(2)), (KARIM, Gain::Score(0))]);
    nim.arrange(Action::Undo);
    assert!(take(&mut nim, "3-12").is_none() && nim.game().is_practice());
    nim.arrange(Action::NewGame);
    assert_eq!(nim.game().start().turn(), Seat::Second);
}

#[test]
fn a_best_score_is_new_only_the_first_time() {
    let victory = Victory { winner: Seat::First, score: Score::new(2) };
    let mut known = ScoreHistory::default();
    for (at, is_new) in [(1, true), (2, false)] {
        known.record(Score::new(2), at);
        assert_eq!(victory.is_new_best(known), is_new);
    }
}

#[test]
fn help_or_a_change_of_seat_makes_practice_and_the_next_game_counts_again() {
    for spoilers in [
        vec![Action::Hint],
        vec![Action::Coach(true)],
        vec![Action::Undo, Action::Redo],
        vec![Action::Reseat(Seats::of([ZOE, KARIM]))],
    ] {
        let mut nim = nim(heaps(&[5, 8, 13]));
        take(&mut nim, "1-5");
        for action in spoilers {
            nim.arrange(action);
        }
        assert_eq!(take(&mut nim, "2-8 3-12").unwrap().scores, []);
        nim.arrange(Action::NewGame);
        assert!(!nim.game().is_practice() && !nim.coach().is_on());
    }
}

#[test]
fn only_standard_tables_count() {
    let is_practice = |preset| nim(preset).game().is_practice();
    assert!(![NimPreset::Classic, heaps(&[5, 5, 23])].into_iter().any(is_practice));
    let others = [
        NimPreset::Marienbad,
        NimPreset::Sticks,
        NimPreset::Tokens,
        heaps(&[5, 8]),
        heaps(&[4, 8, 13]),
        heaps(&[5, 8, 24]),
    ];
    assert!(others.into_iter().all(is_practice));
}

#[test]
fn a_guest_makes_nim_practice_and_changes_nobodys_score() {
    let seats = Seats::of([ALICE, KARIM]).with(Seat::Second, Occupant::GUEST);
    let mut nim = seated(heaps(&[5, 8, 13]), seats, Runner::Inline);
    assert!(nim.game().is_practice());
    assert_eq!(take(&mut nim, "1-5 2-8 3-12").unwrap().scores, []);
}

#[test]
fn nobody_can_play_before_the_table_is_seated() {
    let mut nim = Series::new(
        NimPreset::Classic,
        Seats::of([ALICE, KARIM]),
        Dice::new(Some(7), random_number),
        Runner::Inline,
    );
    let on_show = nim.game().position();
    take(&mut nim, "1-1");
    nim.arrange(Action::NewGame);
    assert_eq!(nim.game().position(), on_show);
    nim.arrange(Action::Start { seats: Seats::of([ALICE, KARIM]), starter: Seat::First });
    assert_eq!(nim.game().position(), on_show, "the deal on show is the one played");
}

#[test]
fn a_game_can_start_from_any_position_and_is_practice() {
    let mut xo = xo();
    xo.arrange(Action::StartFrom("XX-/OO-/---".parse().unwrap(), Opening::Play));
    assert!(!xo.can_undo());
    let finished = xo.act(Action::Play(Cell::new(0, 2))).unwrap().unwrap();
    assert_eq!(finished.outcome, Outcome::Won(Seat::First));
    assert_eq!(finished.points, []);
}

#[test]
fn the_computer_pauses_ignores_clicks_and_is_cancelled_by_an_undo() {
    let (wake, woken) = mpsc::channel();
    let runner = threads(move || wake.send(()).unwrap_or(()));
    let mut xo: Series<Board> = seated(Size::Three, AGAINST_PERFECT, runner);
    let think = |xo: &mut Series<Board>| {
        assert_eq!(xo.tick(Duration::ZERO, Pace::Human).wait, Some(USUAL_PAUSE));
        woken.recv().unwrap();
    };
    mark(&mut xo, &[(1, 1), (0, 1)]);
    think(&mut xo);
    assert_eq!(xo.game().played(), 1);
    xo.arrange(Action::Undo);
    assert_eq!(xo.tick(USUAL_PAUSE, Pace::Human).wait, None);
    assert_eq!(xo.game().played(), 0);

    mark(&mut xo, &[(0, 0)]);
    think(&mut xo);
    assert_eq!(xo.tick(USUAL_PAUSE, Pace::Human).wait, None);
    assert_eq!(xo.game().position().to_string(), "X--/-O-/---");
    for (action, played) in [(Action::Undo, 0), (Action::Redo, 2)] {
        xo.arrange(action);
        assert_eq!(xo.game().played(), played);
    }
}

#[test]
fn a_game_that_the_computer_ends_is_given_back_once() {
    let mut xo: Series<Board> = seated(Size::Three, AGAINST_PERFECT, Runner::Inline);
    xo.arrange(Action::StartFrom("XX-/OO-/--X".parse().unwrap(), Opening::Play));
    let ends = (0..20).filter(|_| xo.tick(Duration::ZERO, Pace::Instant).done.is_some()).count();
    assert_eq!(ends, 1);
    assert_eq!(xo.game().outcome(), Some(Outcome::Won(Seat::Second)));
}

#[test]
fn the_computer_to_move_in_a_position_shown_to_the_coach_waits_until_it_is_told() {
    let mut xo: Series<Board> = seated(Size::Three, AGAINST_PERFECT, Runner::Inline);
    xo.arrange(Action::StartFrom("X--/---/---".parse().unwrap(), Opening::AskCoach));
    assert!(xo.tick(Duration::ZERO, Pace::Instant).done.is_none() && xo.computer_waits());
    assert_eq!((xo.game().played(), xo.coach().hint().unwrap().best), (0, Cell::new(1, 1)));
    xo.arrange(Action::LetComputerMove);
    assert!(xo.tick(Duration::ZERO, Pace::Instant).done.is_none() && !xo.computer_waits());
    assert_eq!(xo.game().position().to_string(), "X--/-O-/---");
}

#[test]
fn a_table_just_chosen_starts_with_the_person() {
    let mut two = nim(heaps(&[5, 8, 13]));
    take(&mut two, "1-5 2-8 3-12");
    assert_eq!(two.starter(), Seat::Second);
    two.arrange(Action::ChoosePreset(NimPreset::Sticks));
    assert_eq!(two.game().start().turn(), Seat::First);

    let seats = Seats([Occupant::Computer(Level::Perfect), Occupant::GUEST]);
    let mut against = seated::<Nim>(NimPreset::Classic, seats, Runner::Inline);
    against.arrange(Action::ChoosePreset(NimPreset::Sticks));
    assert!(against.person_to_move());
}
