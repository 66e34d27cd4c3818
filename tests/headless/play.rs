//! Matches: history, practice, seats and what counts.

use std::sync::{Arc, mpsc};
use std::time::Duration;

use proptest::prelude::*;
use xo_nim::play::{
    Action, COMPUTER_PAUSE, Dice, Match, NimSeries, Players, Runner, Seating, XoSeries,
};
use xo_nim::rules::nim::{Nim, Take, Variant};
use xo_nim::rules::xo::{Board, Cell, Size};
use xo_nim::rules::{Game, Score, Scoreboard, Seat};
use xo_nim::store::{Table, Tally};
use xo_nim::strategy::{Computer, Level};

use crate::support::{any_nim, name, seeded};

const PERFECT_O: Option<Computer> = Some(Computer { seat: Seat::Second, level: Level::Perfect });

pub fn alice_and_karim() -> Seating {
    let players = Players { names: [Some(name("Alice")), Some(name("Karim"))], computer: None };
    Seating { players, starter: Seat::First }
}

pub fn table(heaps: &[u8]) -> Table {
    Table::Custom(Nim::start(heaps, Variant::STANDARD).unwrap())
}

pub fn act(nim: &mut NimSeries, action: Action<Take>) {
    nim.sitting.as_mut().unwrap().act(action).unwrap();
}

pub fn take(nim: &mut NimSeries, moves: &str) {
    moves.split_whitespace().for_each(|typed| act(nim, Action::Play(typed.parse().unwrap())));
}

pub fn mark(xo: &mut XoSeries, cells: &[(u8, u8)]) {
    for &(row, column) in cells {
        xo.sitting.act(Action::Play(Cell::new(row, column))).unwrap();
        xo.settle();
    }
}

fn nim(table: Table) -> NimSeries {
    let mut nim = NimSeries::new(table, None, Dice::new(Some(1)), Runner::Inline);
    nim.start(alice_and_karim());
    nim
}

fn undo_and_redo_retrace<G: Game>(start: G, choices: &[prop::sample::Index]) {
    let (mut game, mut positions) = (Match::new(start, None, 0), vec![start]);
    for choice in choices {
        if game.outcome().is_none() {
            game.play(*choice.get(&game.position().moves())).unwrap();
            positions.push(game.position());
        }
    }
    for &position in positions.iter().rev() {
        assert_eq!(Match::resume(game.saved().clone()).position(), position);
        game.undo();
    }
    for &position in &positions {
        assert_eq!(game.position(), position);
        game.redo();
    }
    assert!(!game.can_redo());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn undo_and_redo_retrace_any_game(start in any_nim(), choices in prop::collection::vec(any::<prop::sample::Index>(), 0..30)) {
        undo_and_redo_retrace(start, &choices);
        for size in [Size::Three, Size::Four, Size::Five] {
            undo_and_redo_retrace(Board::empty(size), &choices);
        }
    }
}

#[test]
fn a_result_is_given_once_and_the_start_then_alternates() {
    let (mut nim, mut known) = (nim(table(&[5, 8, 13])), Scoreboard::default());
    nim.new_game();
    assert_eq!(
        nim.game().unwrap().start().turn(),
        Seat::First,
        "an abandoned game changes nothing"
    );
    take(&mut nim, "1-5 2-8 3-12");
    let scores = nim.settle().unwrap().scores;
    assert_eq!(scores, [(name("Alice"), Score::new(2)), (name("Karim"), Score::NONE)]);
    known.record(&name("Alice"), Score::new(2));
    assert!(nim.new_best(&known) && nim.settle().is_none());
    let mut equalled = known.clone();
    equalled.record(&name("Alice"), Score::new(2));
    assert!(!nim.new_best(&equalled));
    act(&mut nim, Action::Undo);
    take(&mut nim, "3-12");
    assert!(!nim.new_best(&known));
    assert!(nim.settle().is_none() && nim.game().unwrap().is_practice());
    nim.new_game();
    assert_eq!(nim.game().unwrap().start().turn(), Seat::Second);
}

#[test]
fn help_or_a_change_of_seat_makes_practice_and_the_next_game_counts_again() {
    let spoilers: [fn(&mut NimSeries); 4] = [
        |nim| act(nim, Action::Hint),
        |nim| act(nim, Action::Coach(true)),
        |nim| [Action::Undo, Action::Redo].into_iter().for_each(|action| act(nim, action)),
        |nim| {
            nim.substitute(Players {
                names: [Some(name("Zoé")), Some(name("Karim"))],
                computer: None,
            })
        },
    ];
    for spoil in spoilers {
        let mut nim = nim(table(&[5, 8, 13]));
        take(&mut nim, "1-5");
        spoil(&mut nim);
        take(&mut nim, "2-8 3-12");
        assert_eq!(nim.settle(), None);
        nim.new_game();
        assert!(!nim.game().unwrap().is_practice() && !nim.sitting.as_ref().unwrap().coach());
    }
}

#[test]
fn only_standard_tables_count() {
    let practice = |table| nim(table).game().unwrap().is_practice();
    assert!(![Table::Classic, table(&[5, 5, 23])].into_iter().any(practice));
    let others = [
        Table::Marienbad,
        Table::Sticks,
        Table::Tokens,
        table(&[5, 8]),
        table(&[4, 8, 13]),
        table(&[5, 8, 24]),
    ];
    assert!(others.into_iter().all(practice));
}

#[test]
fn a_point_in_the_tally_is_final_until_the_table_or_a_seat_changes() {
    let changes: [fn(&mut XoSeries); 2] = [|xo| xo.set_size(Size::Four), |xo| xo.seat(PERFECT_O)];
    for change in changes {
        let mut xo = XoSeries::new(None, Dice::new(None), Runner::Inline);
        mark(&mut xo, &[(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)]);
        xo.sitting.act(Action::Undo).unwrap();
        mark(&mut xo, &[(2, 2), (1, 2)]);
        xo.new_game();
        assert_eq!(xo.tally, Tally { wins: [1, 0], draws: 0 });
        change(&mut xo);
        assert_eq!(xo.tally, Tally::default());
    }
}

#[test]
fn the_computer_pauses_ignores_clicks_and_is_cancelled_by_an_undo() {
    let (wake, woken) = mpsc::channel();
    let runner = Runner::Threads(Arc::new(move || wake.send(()).unwrap_or(())));
    let mut xo = XoSeries::new(PERFECT_O, Dice::new(Some(1)), runner);
    let think = |xo: &mut XoSeries| {
        assert_eq!(xo.sitting.tick(Duration::ZERO), Some(COMPUTER_PAUSE));
        woken.recv().unwrap();
    };
    mark(&mut xo, &[(1, 1), (0, 1)]);
    think(&mut xo);
    assert_eq!(xo.sitting.game().played(), 1);
    xo.sitting.act(Action::Undo).unwrap();
    xo.sitting.tick(COMPUTER_PAUSE);
    assert_eq!(xo.sitting.game().played(), 0);

    mark(&mut xo, &[(0, 0)]);
    think(&mut xo);
    xo.sitting.tick(COMPUTER_PAUSE);
    assert_eq!(xo.sitting.game().position().to_string(), "X--/-O-/---");
    for (action, played) in [(Action::Undo, 0), (Action::Redo, 2)] {
        xo.sitting.act(action).unwrap();
        assert_eq!(xo.sitting.game().played(), played);
    }
}
