//! The adaptive level against simulated players, and its memory.

use std::time::Duration;

use xo_nim::platform::desktop::{open_session, random_number};
use xo_nim::play::{
    Action, ComputerSeat, Dice, NimPreset, Pace, Playable, Runner, Seats, Series, Session, Start,
};
use xo_nim::rules::nim::Nim;
use xo_nim::rules::xo::{Board, Size};
use xo_nim::rules::{Outcome, Seat};
use xo_nim::store::{Edit, GameKind, Person};
use xo_nim::strategy::{Ladder, LadderStep, Level, StopFlag};

use crate::play::session::{edit, start, tally};
use crate::support::{Data, children, name, random_game, reachable_boards};

const ADAPTIVE: Option<ComputerSeat> =
    Some(ComputerSeat { seat: Seat::Second, level: Level::ADAPTIVE });
const ONE_UP: LadderStep = LadderStep(LadderStep::FIRST.0 + 1);
const ONE_DOWN: LadderStep = LadderStep(LadderStep::FIRST.0 - 1);
const WARM_UP: usize = 20;

/// Of 100 games after the warm-up, how many the player won, drew and lost. `plays_as` gives the
/// level that the player has in each position.
fn results<G: Playable>(preset: G::Preset, seed: u64, plays_as: impl Fn(G) -> Level) -> [u32; 3] {
    let seats = Seats::GUESTS.with_computer(ADAPTIVE);
    let mut series: Series<G> =
        Series::new(preset, seats, Dice::new(Some(seed), random_number), Runner::Inline);
    series.arrange(Action::Start { seats, starter: Seat::First });
    let mut results = [0; 3];
    for game in 0..WARM_UP + 100 {
        while !series.game().is_over() {
            if series.person_to_move() {
                let position = series.game().position();
                let luck = seed * 1000 + game as u64;
                let level = plays_as(position);
                let chosen =
                    level.choose(position, series.game().played(), luck, &StopFlag::never());
                series.act(Action::Play(chosen.unwrap())).unwrap();
            } else {
                let _ = series.tick(Duration::ZERO, Pace::Instant);
            }
        }
        let column = match series.game().outcome().unwrap() {
            Outcome::Won(Seat::First) => 0,
            Outcome::Draw => 1,
            Outcome::Won(Seat::Second) => 2,
        };
        if game >= WARM_UP {
            results[column] += 1;
        }
        series.arrange(Action::NewGame);
    }
    results
}

#[test]
fn weak_middling_and_strong_players_each_win_about_half_their_games_of_nim() {
    for horizon in [4, 12, 40, 200] {
        for otherwise in [Level::Easy, Level::Medium] {
            let plays_as = |nim: Nim| {
                let stones: u8 = nim.heaps().iter().sum();
                if stones <= horizon { Level::Perfect } else { otherwise }
            };
            let wins = [1, 2, 3].map(|seed| results(NimPreset::Classic, seed, plays_as)[0]);
            println!("within {horizon} stones, otherwise {otherwise:?}: {wins:?}");
            assert!(wins.iter().all(|wins| (35..=65).contains(wins)), "{horizon}: {wins:?}");
        }
    }
}

#[test]
fn at_xo_a_weak_player_wins_often_and_a_strong_one_is_held_to_draws() {
    for seed in [1, 2, 3] {
        let weak = results::<Board>(Size::Three, seed, |_| Level::Easy);
        let careful = results::<Board>(Size::Three, seed, |_| Level::Medium);
        let strong = results::<Board>(Size::Three, seed, |_| Level::Perfect);
        println!("weak {weak:?}, careful {careful:?}, strong {strong:?}");
        assert!(weak[0] >= 30, "{weak:?}");
        assert!(strong[1] >= 97, "{strong:?}");
    }
}

#[test]
fn from_one_below_its_first_step_it_never_throws_a_game_away_on_the_last_move() {
    fn check<G: Playable>(position: G) {
        let is_won_by = |at: G, seat| at.outcome() == Some(Outcome::Won(seat));
        let me = position.turn();
        let loses =
            |at: G| is_won_by(at, me.other()) || children(at).any(|it| is_won_by(it, me.other()));
        for step in ONE_DOWN.0..G::TOP.0 {
            for chosen in LadderStep(step).candidates(position, &StopFlag::never()) {
                let next = position.play(chosen).unwrap();
                if children(position).any(|it| is_won_by(it, me)) {
                    assert!(is_won_by(next, me), "step {step} in {position:?}");
                } else if !children(position).all(loses) {
                    assert!(!loses(next), "step {step} in {position:?}");
                }
            }
        }
    }
    for board in reachable_boards() {
        check(board);
    }
    for seed in 0..20 {
        for nim in random_game(Nim::deal(seed), seed) {
            check(nim);
        }
    }
    for size in [Size::Four, Size::Five] {
        for board in random_game(Board::empty(size), 1) {
            check(board);
        }
    }
}

#[test]
fn it_sees_a_fork_coming_only_from_four_moves_ahead() {
    // O must take an edge: after a corner, X blocks and makes two threats.
    let board: Board = "X--/-O-/--X".parse().unwrap();
    let choices = |step| LadderStep(step).candidates(board, &StopFlag::never()).len();
    assert_eq!([3, 4].map(choices), [6, 4]);
}

#[test]
fn a_stopped_look_ahead_gives_no_move() {
    let stop = StopFlag::default();
    stop.raise();
    assert_eq!(LadderStep(5).candidates(Board::empty(Size::Five), &stop), []);
}

fn open(data: &Data, seed: Option<u64>) -> Session {
    open_session(&data.folder(), Start { seed, ..Start::default() }, &Runner::Inline)
        .with_pace(Pace::Instant)
}

fn seat(session: &mut Session, player: &str, preset: NimPreset) {
    session.arrange::<Nim>(Action::ChoosePreset(preset));
    start::<Nim>(session, [player, "Computer"], ADAPTIVE);
}

/// Plays perfectly to the end, and wins.
fn finish(session: &mut Session) {
    assert!(session.series::<Nim>().is_seated());
    while !session.series::<Nim>().game().is_over() {
        let position = session.series::<Nim>().game().position();
        let best = Level::Perfect.choose(position, 0, 0, &StopFlag::never()).unwrap();
        session.act::<Nim>(Action::Play(best)).unwrap();
        session.tick::<Nim>(Duration::ZERO);
    }
    assert_eq!(session.series::<Nim>().game().outcome(), Some(Outcome::Won(Seat::First)));
    session.save();
}

/// The table is one that has no scores.
fn win(session: &mut Session, player: &str) {
    seat(session, player, NimPreset::Sticks);
    finish(session);
}

fn stored_step(data: &Data, player: &str) -> LadderStep {
    let roster = data.roster();
    let step = roster.named(&name(player)).and_then(|it| it.record.ladder.get(&GameKind::Nim));
    step.map_or(LadderStep::FIRST, |&step| LadderStep(step))
}

fn seated_step(session: &mut Session) -> LadderStep {
    session.tick::<Nim>(Duration::ZERO);
    let level = session.series::<Nim>().seats().computer().unwrap().level;
    let Level::Adaptive(step) = level else { panic!("{level:?}") };
    step
}

#[test]
fn each_player_meets_their_own_step_again_whichever_window_they_used() {
    let data = Data::new();
    let mut first = open(&data, None);
    let mut second = open(&data, None);
    win(&mut first, "Alice");
    win(&mut second, "Karim");
    win(&mut first, "Alice");
    drop((first, second));

    let mut again = open(&data, None);
    for (player, wins) in [("ALICE", 2), ("Karim", 1), ("Zoé", 0)] {
        seat(&mut again, player, NimPreset::Classic);
        assert_eq!(seated_step(&mut again), LadderStep(LadderStep::FIRST.0 + wins), "{player}");
    }
    assert!(again.roster().players().all(|it| !it.record.ladder.contains_key(&GameKind::Xo)));
}

#[test]
fn a_change_of_step_is_not_a_change_of_seat() {
    let data = Data::new();
    let mut session = open(&data, Some(1));
    seat(&mut session, "Alice", crate::play::series::heaps(&[5, 8, 12]));
    let seats = *session.series::<Nim>().seats();
    finish(&mut session);
    session.arrange::<Nim>(Action::Start { seats, starter: Seat::First });
    assert_eq!(seated_step(&mut session), ONE_UP);
    assert_eq!(session.tally::<Nim>(), tally(1, 0, 0));
}

#[test]
fn a_game_with_help_teaches_it_nothing_even_after_a_restart() {
    for help in [Action::Hint, Action::Coach(true), Action::Undo] {
        let data = Data::new();
        let mut session = open(&data, None);
        seat(&mut session, "Alice", NimPreset::Sticks);
        session.act::<Nim>(Action::Play("1-3".parse().unwrap())).unwrap();
        session.tick::<Nim>(Duration::ZERO);
        session.arrange::<Nim>(help.clone());
        session.save();
        drop(session);
        finish(&mut open(&data, None));
        assert_eq!(stored_step(&data, "Alice"), LadderStep::FIRST, "{help:?}");
    }
}

#[test]
fn a_seeded_run_starts_from_the_first_step_and_saves_none() {
    let data = Data::new();
    win(&mut open(&data, None), "Alice");
    let mut seeded = open(&data, Some(1));
    seat(&mut seeded, "Alice", NimPreset::Sticks);
    assert_eq!(seated_step(&mut seeded), LadderStep::FIRST);
    win(&mut seeded, "Alice");
    win(&mut seeded, "Alice");
    assert_eq!(stored_step(&data, "Alice"), ONE_UP);
}

#[test]
fn a_step_follows_its_player_through_a_renaming_and_a_removal() {
    let data = Data::new();
    data.win("Alise", "Karim");
    let mut session = open(&data, None);
    win(&mut session, "Alise");
    let mut steps_after = |made| {
        edit(&mut session, made);
        ["Alise", "Alice"].map(|player| stored_step(&data, player))
    };
    assert_eq!(
        steps_after(Edit::Rename(data.id("Alise"), name("Alice"))),
        [LadderStep::FIRST, ONE_UP]
    );
    assert_eq!(steps_after(Edit::Remove(data.id("Alice"))), [LadderStep::FIRST; 2]);
}

#[test]
fn a_renaming_also_moves_a_step_that_another_window_stored() {
    let data = Data::new();
    data.win("Alise", "Karim");
    let mut first = open(&data, None);
    win(&mut open(&data, None), "Alise");
    first.edit(Edit::Rename(data.id("Alise"), name("Alice")));
    assert_eq!(
        ["Alise", "Alice"].map(|player| stored_step(&data, player)),
        [LadderStep::FIRST, ONE_UP]
    );
}

#[test]
fn the_terminal_shares_the_memory_unless_it_is_seeded() {
    let data = Data::new();
    win(&mut open(&data, None), "Alice");
    let lose = "Alice\n1-1\n";
    data.run("nim --heaps 2,2 --computer adaptive --seed 1", lose);
    assert_eq!(stored_step(&data, "Alice"), ONE_UP);
    for step in [LadderStep::FIRST, ONE_DOWN] {
        data.run("nim --heaps 2,2 --computer adaptive", lose);
        assert_eq!(stored_step(&data, "Alice"), step);
    }

    // Trying every cell in turn loses to the top step.
    data.write("settings.ron", "(version: 2, settings: (xo_steps: [(player: None, step: 6)]))");
    let cells: String = (0..9).map(|at| format!("{}\n{}\n", at / 3, at % 3)).collect();
    data.run("xo --computer adaptive", format!("y\n{cells}"));
    assert_eq!(data.roster().record(Person::Guest).ladder[&GameKind::Xo], Board::TOP.0 - 1);
}
