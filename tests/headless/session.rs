//! A window's state on disk, without the window.

use std::fs::File;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use xo_nim::play::{Action, Notice, Runner, Saving, Session, Start};
use xo_nim::rules::Game;
use xo_nim::store::{DamageKind, Edit, FileError, Panel, Theme};

use crate::play::{act, alice_and_karim, mark, table, take};
use crate::support::{Data, QUICK_WIN, assert_has, name, read};

fn open(data: &Data) -> Session {
    let mut session = Session::open(&data.folder(), Start::default(), &Runner::Inline);
    session.keep();
    session
}

fn play_nim(session: &mut Session, moves: &str) {
    session.nim.set_table(table(&[5, 8, 13]));
    session.nim.start(alice_and_karim());
    take(&mut session.nim, moves);
    session.keep();
}

#[test]
fn both_games_the_tally_and_the_settings_come_back() {
    let data = Data::new();
    let mut first = open(&data);
    mark(&mut first.xo, &[(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)]);
    first.xo.new_game();
    mark(&mut first.xo, &[(1, 1)]);
    play_nim(&mut first, "1-2");
    act(&mut first.nim, Action::Hint);
    (first.settings.panel, first.settings.window) = (Panel::Nim, (700, 500));
    first.keep();
    let expected =
        (first.xo.sitting.game().saved().clone(), first.nim.saved(false), first.settings.clone());
    drop(first);
    let again = open(&data);
    assert_eq!(
        (again.xo.sitting.game().saved().clone(), again.nim.saved(false), again.settings.clone()),
        expected
    );
    assert!(again.xo.tally.wins == [1, 0] && again.nim.game().unwrap().is_practice());
}

#[test]
fn a_second_window_or_a_seed_begins_afresh_and_leaves_the_stored_game_alone() {
    let data = Data::new();
    let mut first = open(&data);
    play_nim(&mut first, "1-2");
    let stored = read(data.path("games.ron"));
    let second = open(&data);
    drop(first);
    let seeded =
        Session::open(&data.folder(), Start { seed: Some(1), heaps: None }, &Runner::Inline);
    for mut other in [second, seeded] {
        assert!(other.nim.game().is_none());
        play_nim(&mut other, QUICK_WIN);
    }
    assert_eq!((read(data.path("games.ron")), data.wins("Alice")), (stored, 2));
}

#[test]
fn two_windows_keep_each_others_settings() {
    let data = Data::new();
    let (mut first, mut second) = (open(&data), open(&data));
    second.settings.theme = Theme::Dark;
    second.keep();
    first.settings.panel = Panel::Scores;
    first.keep();
    let settings = open(&data).settings.clone();
    assert_eq!((settings.theme, settings.panel), (Theme::Dark, Panel::Scores));
}

#[test]
fn a_finished_game_stays_stored_until_recorded_and_is_never_recorded_twice() {
    let data = Data::new();
    play_nim(&mut open(&data), QUICK_WIN);
    let finished = read(data.path("games.ron"));
    assert_eq!(open(&data).saving(), Some(Saving::Saved));
    assert_eq!(data.wins("Alice"), 1);

    // As if killed between storing the game and recording it.
    let killed = Data::new();
    killed.write("games.ron", &finished);
    open(&killed).keep();
    assert_eq!(killed.wins("Alice"), 1);
    assert!(open(&killed).nim.game().is_none());
}

#[test]
fn an_edited_game_that_breaks_the_rules_is_set_aside_and_touches_no_score() {
    let data = Data::new();
    data.win("Zoé", "Max");
    play_nim(&mut open(&data), "1-2");
    let (scores, games) = (read(data.path("scores.ron")), read(data.path("games.ron")));
    for (sound, edited) in [
        ("(1, 2)", "(1, 6)"),
        ("13]", "32]"),
        ("\"Karim\"", "\"ALICE\""),
        ("Some(\"Karim\")", "None"),
        ("start: 3", "start: 6"),
        ("undone: 0", "undone: 9"),
    ] {
        assert_has(&games, sound);
        data.write("games.ron", games.replace(sound, edited));
        let session = open(&data);
        let [Notice::Recovered(recovery)] = &session.notices()[..] else { panic!("{edited}") };
        assert_eq!(recovery.damage.kind, DamageKind::ImpossibleGame);
        assert_eq!(session.nim.game().unwrap().position().heaps(), [3, 8, 13]);
    }
    assert_eq!(read(data.path("scores.ron")), scores);
}

#[test]
fn a_stuck_lock_gives_a_notice_and_the_result_is_saved_when_it_frees() {
    let data = Data::new();
    let stuck = File::create(data.path("scores.lock")).unwrap();
    stuck.lock().unwrap();
    let (wake, woken) = mpsc::channel();
    let runner = Runner::Threads(Arc::new(move || wake.send(()).unwrap_or(())));
    let mut session = Session::open(&data.folder(), Start::default(), &runner);
    play_nim(&mut session, QUICK_WIN);
    assert!(session.nim.game().unwrap().position().outcome().is_some());
    let until = |session: &mut Session, state| {
        while session.saving() != Some(state) {
            woken.recv_timeout(Duration::from_secs(120)).unwrap();
            session.keep();
        }
    };
    until(&mut session, Saving::Failed);
    assert_eq!(session.notices(), [Notice::Error(FileError::Busy)]);
    assert_eq!((data.wins("Alice"), data.named("waiting").len()), (0, 1));
    stuck.unlock().unwrap();
    until(&mut session, Saving::Saved);
    assert_eq!(
        (data.wins("Alice"), data.named("waiting").len(), session.notices()),
        (1, 0, vec![])
    );
}

#[test]
fn a_retry_ends_the_risk_to_a_result_even_while_the_trouble_lasts() {
    let data = Data::new();
    data.write("scores.ron", "(version: 2)");
    data.write("waiting", "in the folder's place");
    let mut session = open(&data);
    play_nim(&mut session, QUICK_WIN);
    assert!(session.result_at_risk());
    std::fs::remove_file(data.path("waiting")).unwrap();
    // Any other save retries the scores too.
    session.settings.theme = Theme::Dark;
    session.keep();
    assert_eq!((session.result_at_risk(), session.saving()), (false, Some(Saving::Failed)));
}

#[test]
fn edits_merge_remove_and_archive_and_each_keeps_a_copy() {
    let data = Data::new();
    for (winner, loser) in [("Alice", "Max"), ("Alcie", "Max"), ("Max", "Alcie")] {
        data.win(winner, loser);
    }
    let before = read(data.path("scores.ron"));
    let mut session = open(&data);
    session.edit_scores(Edit::Rename { from: name("Alcie"), to: name("ALICE") });
    assert_eq!(read(&data.named("copy")[0]), before);
    let alice = data.ledger().board.player(&name("alice")).cloned().unwrap();
    assert_eq!((alice.name().as_str(), alice.wins(), alice.last().moves()), ("Alice", 2, 0));
    session.edit_scores(Edit::Rename { from: name("Max"), to: name("MAX") });
    assert_eq!(data.run("scores", "").out, "1. Alice 2\n2. MAX 2\n");
    session.edit_scores(Edit::Remove(name("Alice")));
    assert_eq!(data.run("scores", "").out, "1. MAX 2\n");
    session.edit_scores(Edit::Archive);
    assert!(session.scores().board.players().is_empty());
    assert_eq!((data.named("copy").len(), data.ledger().games.len()), (4, 3));
}

#[test]
fn games_that_could_not_be_read_are_not_replaced_once_they_can_be() {
    let data = Data::new();
    play_nim(&mut open(&data), "1-2");
    let stored = read(data.path("games.ron"));
    data.write("games.ron", "(version: 2)");
    let mut session = open(&data);
    data.write("games.ron", &stored);
    play_nim(&mut session, "2-1");
    session.edit_scores(Edit::Archive);
    assert!(matches!(session.notices()[..], [Notice::Error(_), Notice::Edited { .. }]));
    assert_eq!(read(data.path("games.ron")), stored);
}

#[test]
fn a_game_marked_as_concluded_before_its_end_is_practice() {
    let data = Data::new();
    play_nim(&mut open(&data), "1-2");
    data.write(
        "games.ron",
        read(data.path("games.ron")).replace("concluded: false", "concluded: true"),
    );
    assert!(open(&data).nim.game().unwrap().is_practice());
}
