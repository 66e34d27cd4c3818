//! Tallies, opponents beaten and ticks: whose they are, and that none is lost.

use xo_nim::platform::desktop::{Folder, open_session};
use xo_nim::play::{Action, Occupant, Playable, Runner, Seats, Session, Start};
use xo_nim::rules::nim::Nim;
use xo_nim::rules::xo::{Board, Size};
use xo_nim::rules::{Game, Seat};
use xo_nim::store::{Edit, Fact, ResultStatus};
use xo_nim::strategy::{Analysis, LadderStep, Level, StopFlag, Value};

use crate::play::{X_WINS, heaps, people};
use crate::session::{edit, hold_lock, mark, open, play_nim, take};
use crate::support::{Data, QUICK_WIN, children, name, read};

fn against(level: Level) -> Seats {
    people("Léa", "Tom").with(Seat::Second, Occupant::Computer(level))
}

fn start<G: xo_nim::play::InSession>(session: &mut Session, seats: Seats) {
    session.arrange::<G>(Action::Start { seats, starter: Seat::First });
}

#[test]
fn each_pair_has_its_own_tally_on_each_table_whoever_sits_where() {
    let data = Data::new();
    let session = &mut open(&data);
    start::<Board>(session, people("Léa", "Tom"));
    mark(session, &X_WINS);
    session.arrange::<Board>(Action::Undo);
    mark(session, &[(2, 2), (1, 2)]);
    for (seats, wins) in [
        (against(Level::Easy), [0, 0]),
        (Seats::GUESTS, [0, 0]),
        (people("Tom", "Léa"), [0, 1]),
        (people("Léa", "Tom"), [1, 0]),
    ] {
        start::<Board>(session, seats);
        assert_eq!(session.tally::<Board>().wins, wins);
    }
    session.arrange::<Board>(Action::ChoosePreset(Size::Four));
    assert_eq!(session.tally::<Board>().wins, [0, 0]);
}

#[test]
fn only_a_win_without_help_beats_an_opponent_and_only_on_that_table() {
    let data = Data::new();
    let session = &mut open(&data);
    session.arrange::<Nim>(Action::ChoosePreset(heaps(&[3])));
    let has_beaten = |table| open(&data).progress().has_beaten(Some(&name("Léa")), table, "hard");
    start::<Nim>(session, against(Level::Hard));
    session.arrange::<Nim>(Action::Hint);
    take(session, "1-2");
    start::<Nim>(session, against(Level::Hard));
    take(session, "1-3");
    assert!(!has_beaten("nim-custom"));
    start::<Nim>(session, against(Level::Hard));
    take(session, "1-2");
    assert!(has_beaten("nim-custom") && !has_beaten("nim-classic"));
    assert_eq!(session.tally::<Nim>().wins, [1, 1]);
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
    assert!(session.table::<Board>().game().position().outcome().is_some());
    assert_eq!(open(&data).tally::<Board>().wins, [1, 0]);
}

#[test]
fn a_tick_a_point_and_a_renaming_outlive_a_window_that_found_the_lock_held() {
    let data = Data::new();
    let stuck = hold_lock(&data, "progress.lock");
    let mut session = open(&data);
    start::<Board>(&mut session, people("Lea", "Tom"));
    session.record_fact("xo-win", 7, Fact::Solved);
    mark(&mut session, &X_WINS);
    edit(&mut session, Edit::Rename { from: name("Lea"), to: name("Léa") });
    assert_eq!(session.unsafe_result(), None);
    drop((session, stuck));
    assert!(!data.path("progress.ron").exists());

    let mut session = open(&data);
    start::<Board>(&mut session, people("Léa", "Tom"));
    assert_eq!(Vec::from_iter(session.progress().solved(Some(&name("Léa")), "xo-win")), [7]);
    assert_eq!((session.tally::<Board>().wins, data.named("earned").len()), ([1, 0], 0));
}

#[test]
fn a_tick_that_no_file_takes_is_at_risk_until_one_does() {
    let data = Data::new();
    data.write("folder", "a file in the folder's place");
    let folder = Folder::new(Some(&data.path("folder")));
    let mut session = open_session(&folder, Start::default(), &Runner::Inline);
    session.record_fact("xo-win", 1, Fact::Solved);
    assert_eq!(session.unsafe_result(), Some(ResultStatus::AtRisk));
    std::fs::remove_file(data.path("folder")).unwrap();
    session.refresh_scores();
    assert_eq!(session.unsafe_result(), None);
    assert!(read(data.path("folder/progress.ron")).contains(r#""xo-win": [1]"#));
}

#[test]
fn a_player_renamed_in_another_window_stays_one_player() {
    let data = Data::new();
    let mut first = open(&data);
    first.set_player(Some(name("Alice")));
    first.record_fact("xo-win", 1, Fact::Solved);
    edit(&mut open(&data), Edit::Rename { from: name("Alice"), to: name("Alicia") });
    first.record_fact("xo-win", 2, Fact::Solved);
    first.poll();
    assert_eq!(first.player(), Some(&name("Alicia")));
    assert_eq!(Vec::from_iter(first.progress().solved(first.player(), "xo-win")), [1, 2]);
    assert_eq!(data.run("scores --csv", "").out.lines().count(), 2);

    // Someone else may now take the old name.
    first.set_player(Some(name("Alice")));
    first.record_fact("xo-win", 3, Fact::Solved);
    first.poll();
    assert_eq!(Vec::from_iter(first.progress().solved(first.player(), "xo-win")), [3]);
}

#[test]
fn a_player_is_called_by_the_first_name_that_a_list_gave() {
    let data = Data::new();
    data.write("class.csv", "Nom;Prénom\nLe Gall;Anne Laure\nMartin;\n");
    data.run(&format!("players import {}", data.path("class.csv").display()), "");
    let session = open(&data);
    for (whole, first) in [
        ("Anne Laure Le Gall", "Anne Laure"),
        ("Martin", "Martin"),
        ("DA SILVA Inès", "Inès"),
        ("Tom Petit", "Tom Petit"),
        ("LÉA MARTIN", "LÉA MARTIN"),
        ("Zoé B", "Zoé B"),
    ] {
        assert_eq!(session.progress().first_name(&name(whole)), first);
    }
}

#[test]
fn one_step_brings_back_all_that_a_removal_or_an_archive_took() {
    for removal in [Edit::Remove(name("Alice")), Edit::Archive] {
        let data = Data::new();
        let mut session = open(&data);
        play_nim(&mut session, QUICK_WIN);
        session.record_fact("xo-win", 3, Fact::Solved);
        session.settings.memory.nim.set(Some(&name("Alice")), LadderStep(9));
        session.save();
        let state = |session: &Session| {
            let earned = session.progress().earned_by(|_| true);
            (session.scores().clone(), earned, session.settings.memory.clone())
        };
        let before = state(&open(&data));
        edit(&mut session, removal);
        session.save();
        let gone = state(&open(&data));
        assert!(gone.0 != before.0 && gone.1 != before.1 && gone.2 != before.2);

        let mut later = open(&data);
        later.read_removals();
        let restore = Edit::Restore(later.latest_removal().unwrap().clone());
        for _ in 0..2 {
            edit(&mut later, restore.clone());
            assert_eq!((state(&open(&data)), later.latest_removal()), (before.clone(), None));
        }
    }
}

#[test]
fn nobody_is_removed_while_their_progress_cannot_be_read() {
    let data = Data::new();
    data.win("Alice", "Karim");
    data.write("progress.ron", "(version: 9)");
    edit(&mut open(&data), Edit::Archive);
    assert_eq!(data.wins("Alice"), 1);
}
