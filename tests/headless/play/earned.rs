//! Tallies, opponents beaten and ticks: whose they are, and that none is lost.

use xo_nim::platform::desktop::{Folder, open_session};
use xo_nim::play::{Action, ComputerSeat, Playable, Runner, Seats, Start};
use xo_nim::rules::nim::Nim;
use xo_nim::rules::xo::{Board, Size};
use xo_nim::rules::{Game, Seat};
use xo_nim::store::{Edit, Gain, GameKind, Ledger, Person, Player, PlayerId, SaveStatus, TableId};
use xo_nim::strategy::{Analysis, Level, StopFlag, Value};

use crate::play::series::{X_WINS, heaps};
use crate::play::session::{
    bring_back, edit, hold_lock, mark, open, open_as, play_nim, solve, start, take, tally,
};
use crate::support::{Data, NEWER, QUICK_WIN, children, name, read, solved};

const PAIR: [&str; 2] = ["Léa", "Tom"];

fn against(level: Level) -> Option<ComputerSeat> {
    Some(ComputerSeat { seat: Seat::Second, level })
}

#[test]
fn each_pair_has_its_own_tally_on_each_table_whoever_sits_where() {
    let data = Data::new();
    let session = &mut open(&data);
    start::<Board>(session, PAIR, None);
    mark(session, &X_WINS);
    session.arrange::<Board>(Action::Undo);
    mark(session, &[(2, 2), (1, 2)]);
    let [lea, tom] = PAIR.map(|player| data.player(player).person());
    for (seats, games) in [
        (Seats::of([lea, tom]).with_computer(against(Level::Easy)), tally(0, 0, 0)),
        (Seats::GUESTS, tally(0, 0, 0)),
        (Seats::of([tom, lea]), tally(0, 1, 0)),
        (Seats::of([lea, tom]), tally(1, 0, 0)),
    ] {
        session.arrange::<Board>(Action::Start { seats, starter: Seat::First });
        assert_eq!(session.tally::<Board>(), games);
    }
    session.arrange::<Board>(Action::ChoosePreset(Size::Four));
    assert_eq!(session.tally::<Board>(), tally(0, 0, 0));
}

#[test]
fn only_a_win_without_help_beats_an_opponent_and_only_on_that_table() {
    let data = Data::new();
    let session = &mut open(&data);
    session.arrange::<Nim>(Action::ChoosePreset(heaps(&[3])));
    let has_beaten = |table| data.player("Léa").record.has_beaten(table, Level::Hard);
    start::<Nim>(session, PAIR, against(Level::Hard));
    session.arrange::<Nim>(Action::Hint);
    take(session, "1-2");
    start::<Nim>(session, PAIR, against(Level::Hard));
    take(session, "1-3");
    assert!(!has_beaten(TableId::NimCustom));
    start::<Nim>(session, PAIR, against(Level::Hard));
    take(session, "1-2");
    assert!(has_beaten(TableId::NimCustom) && !has_beaten(TableId::NimClassic));
    assert_eq!(session.tally::<Nim>(), tally(1, 1, 0));
}

#[test]
fn hard_cannot_be_beaten_on_4_by_4_since_no_slip_there_loses() {
    assert!(Board::cannot_be_beaten(Size::Four, Level::Hard));
    let mut boards = std::collections::HashSet::from([Board::empty(Size::Four)]);
    for _ in 0..3 {
        boards = boards.into_iter().flat_map(children).collect();
    }
    for board in boards {
        let analysis = Analysis::search(board, &StopFlag::never()).unwrap();
        assert!(analysis.moves.iter().all(|(_, value)| *value == Value::Draw), "{board}");
    }
}

#[test]
fn a_game_that_comes_back_after_a_kill_adds_no_second_point() {
    let data = Data::new();
    let mut session = open(&data);
    mark(&mut session, &X_WINS[..4]);
    let before_the_end = read(data.path("games.ron"));
    mark(&mut session, &X_WINS[4..]);
    drop(session);
    data.write("games.ron", &before_the_end);
    let mut session = open(&data);
    mark(&mut session, &X_WINS[4..]);
    assert!(session.series::<Board>().game().position().outcome().is_some());
    assert_eq!(open(&data).tally::<Board>(), tally(1, 0, 0));
}

#[test]
fn a_tick_and_a_point_outlive_a_window_that_found_the_lock_held() {
    let data = Data::new();
    let stuck = hold_lock(&data, "scores.lock");
    let mut session = open(&data);
    start::<Board>(&mut session, PAIR, None);
    solve(&mut session, [7]);
    mark(&mut session, &X_WINS);
    assert_eq!(session.unsaved_result(), None);
    drop((session, stuck));
    assert!(!data.path("scores.ron").exists());

    let mut session = open(&data);
    start::<Board>(&mut session, PAIR, None);
    assert_eq!(solved(session.record()), [7]);
    assert_eq!((session.tally::<Board>(), data.named("waiting").len()), (tally(1, 0, 0), 0));
}

#[test]
fn a_tick_that_no_file_takes_is_at_risk_until_one_does() {
    let data = Data::new();
    data.write("folder", "a file in the folder's place");
    let folder = Folder::new(Some(&data.path("folder")));
    let mut session = open_session(&folder, Start::default(), &Runner::Inline);
    solve(&mut session, [1]);
    assert_eq!(session.unsaved_result(), Some(SaveStatus::AtRisk));
    std::fs::remove_file(data.path("folder")).unwrap();
    session.refresh_players();
    assert_eq!(session.unsaved_result(), None);
    assert_eq!(solved(folder.read::<Ledger>().unwrap().roster().record(Person::Guest)), [1]);
}

#[test]
fn a_player_renamed_in_another_window_stays_one_player() {
    let data = Data::new();
    let mut first = open_as(&data, "Alice");
    solve(&mut first, [1]);
    edit(&mut open(&data), Edit::Rename(data.id("Alice"), name("Alicia")));
    solve(&mut first, [2]);
    assert_eq!(first.player_of(first.player()).unwrap().name, name("Alicia"));
    assert_eq!(solved(first.record()), [1, 2]);
    assert_eq!(data.run("scores --csv", "").out.lines().count(), 2);

    // Someone else may now take the old name.
    let newcomer = first.person_named(&name("Alice"));
    first.set_player(newcomer);
    solve(&mut first, [3]);
    assert_eq!(solved(first.record()), [3]);
}

#[test]
fn a_player_is_called_by_the_first_name_that_a_list_gave() {
    let data = Data::new();
    data.write("class.csv", "Nom;Prénom\nLe Gall;Anne Laure\nMartin;\n");
    data.run(&format!("players import {}", data.path("class.csv").display()), "");
    let called = ["Anne Laure Le Gall", "Martin"].map(|whole| data.player(whole).called());
    assert_eq!(called, ["Anne Laure", "Martin"]);
    for (whole, first) in [
        ("DA SILVA Inès", "Inès"),
        ("Tom Petit", "Tom Petit"),
        ("LÉA MARTIN", "LÉA MARTIN"),
        ("Zoé B", "Zoé B"),
    ] {
        assert_eq!(Player::new(PlayerId(1), name(whole)).called(), first);
    }
}

#[test]
fn one_step_brings_back_all_that_a_removal_or_an_archive_took() {
    for removal in [Edit::Remove, |_| Edit::Archive(None)] {
        let data = Data::new();
        let mut session = open(&data);
        play_nim(&mut session, QUICK_WIN);
        solve(&mut session, [3]);
        session.earn(Gain::LadderStep(GameKind::Nim, 9));
        let state = || {
            let roster = data.roster();
            Vec::from_iter(roster.players().map(|it| (it.id, it.name.clone(), it.record.clone())))
        };
        let before = state();
        edit(&mut session, removal(data.id("Alice")));
        assert!(!data.players().contains(&"Alice".to_owned()));

        let mut later = open(&data);
        let back = bring_back(&later);
        for _ in 0..2 {
            edit(&mut later, back.clone());
            assert_eq!((state(), later.roster().removals().len()), (before.clone(), 0));
        }
    }
}

#[test]
fn nobody_is_removed_while_their_progress_cannot_be_read() {
    let data = Data::new();
    data.win("Alice", "Karim");
    data.write("progress.ron", NEWER);
    edit(&mut open(&data), Edit::Archive(None));
    assert_eq!(data.wins("Alice"), 1);
}
