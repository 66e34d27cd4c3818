//! A window's state on disk, without the window.

use std::fs::File;
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use xo_nim::platform::desktop::{Folder, open_session, threads};
use xo_nim::play::{
    Action, ComputerSeat, InSession, Notice, Runner, Seats, Session, Start, Theme, Unread,
};
use xo_nim::rules::Seat;
use xo_nim::rules::nim::Nim;
use xo_nim::rules::xo::{Board, Cell};
use xo_nim::store::{
    Arrivals, Chapter, DamageKind, Edit, Fact, FileError, Gain, Rival, SaveStatus, TableId, Tally,
};
use xo_nim::strategy::Level;

use crate::play::series::{X_WINS, heaps};
use crate::support::{Data, NEWER, QUICK_WIN, assert_has, name, read};

const HARD: Option<ComputerSeat> = Some(ComputerSeat { seat: Seat::Second, level: Level::Hard });

pub fn open(data: &Data) -> Session {
    open_with(data, Start::default())
}

fn open_with(data: &Data, start: Start) -> Session {
    let mut session = open_session(&data.folder(), start, &Runner::Inline);
    session.save();
    session
}

/// A session with a real worker, and what tells that the worker has published something.
pub fn open_threaded(data: &Data) -> (Session, mpsc::Receiver<()>) {
    let (wake, woken) = mpsc::channel();
    let runner = threads(move || wake.send(()).unwrap_or(()));
    (open_session(&data.folder(), Start::default(), &runner), woken)
}

pub fn wait_until(
    session: &mut Session,
    woken: &mpsc::Receiver<()>,
    done: impl Fn(&Session) -> bool,
) {
    while !done(session) {
        woken.recv_timeout(Duration::from_secs(120)).unwrap();
        session.poll();
    }
}

/// The window of someone who has typed their name.
pub fn open_as(data: &Data, player: &str) -> Session {
    let mut session = open(data);
    let person = session.person_named(&name(player));
    session.set_player(person);
    session
}

/// Starts a game between those who type these names. The computer takes the place of one of them.
pub fn start<G: InSession>(
    session: &mut Session,
    names: [&str; 2],
    computer: Option<ComputerSeat>,
) {
    let seats = Seats::of(names.map(|it| session.person_named(&name(it)))).with_computer(computer);
    session.arrange::<G>(Action::Start { seats, starter: Seat::First });
}

/// Who sits at a game's table. The guest and the computer have no name.
pub fn seated_names<G: InSession>(session: &Session) -> [Option<&str>; 2] {
    let seats = session.series::<G>().seats().0;
    seats.map(|occupant| Some(session.player_of(occupant.person()?)?.name.as_str()))
}

pub fn tally(won: u32, lost: u32, drawn: u32) -> Tally {
    Tally { won, lost, drawn }
}

/// Solves puzzles of the first chapter, as the window's player.
pub fn solve(session: &mut Session, numbers: impl IntoIterator<Item = u8>) {
    for number in numbers {
        session.earn(Gain::Puzzle(Chapter::XoWin, number, Fact::Solved));
    }
    session.poll();
}

/// The edit that brings back the latest removal or archive.
pub fn bring_back(session: &Session) -> Edit {
    Edit::Admit(Arc::new(Arrivals::of_removal(session.roster().removals().remove(0))))
}

pub fn take(session: &mut Session, moves: &str) {
    for typed in moves.split_whitespace() {
        session.act::<Nim>(Action::Play(typed.parse().unwrap())).unwrap();
    }
    session.save();
}

pub fn play_nim(session: &mut Session, moves: &str) {
    session.arrange::<Nim>(Action::ChoosePreset(heaps(&[5, 8, 13])));
    start::<Nim>(session, ["Alice", "Karim"], None);
    take(session, moves);
}

pub fn mark(session: &mut Session, cells: &[(u8, u8)]) {
    for &(row, column) in cells {
        session.act::<Board>(Action::Play(Cell::new(row, column))).unwrap();
    }
    session.save();
}

pub fn edit(session: &mut Session, edit: Edit) {
    session.edit(edit);
    session.poll();
}

#[test]
fn both_games_the_tally_and_the_settings_come_back() {
    let data = Data::new();
    let mut first = open(&data);
    mark(&mut first, &X_WINS);
    first.arrange::<Board>(Action::NewGame);
    mark(&mut first, &[(1, 1)]);
    play_nim(&mut first, "1-2");
    first.arrange::<Nim>(Action::Hint);
    first.settings.panel = "nim".into();
    first.settings.window = (700, 500);
    first.save();
    let xo = first.series::<Board>().game().clone();
    let nim = first.series::<Nim>().to_saved();
    let settings = first.settings.clone();
    drop(first);

    let again = open(&data);
    assert_eq!(*again.series::<Board>().game(), xo);
    assert_eq!(again.roster().tally(TableId::Xo3, [Rival::Guest; 2]), tally(1, 0, 0));
    assert_eq!(again.series::<Nim>().to_saved(), nim);
    assert!(again.series::<Nim>().game().is_practice());
    assert_eq!(again.settings, settings);
}

#[test]
fn a_second_window_or_a_seed_begins_afresh_and_leaves_the_stored_game_alone() {
    let data = Data::new();
    let mut first = open(&data);
    play_nim(&mut first, "1-2");
    let stored = read(data.path("games.ron"));
    let second = open(&data);
    drop(first);
    let seeded = open_with(&data, Start { seed: Some(1), ..Start::default() });
    for mut other in [second, seeded] {
        assert!(!other.series::<Nim>().is_seated());
        play_nim(&mut other, QUICK_WIN);
    }
    assert_eq!((read(data.path("games.ron")), data.wins("Alice")), (stored, 2));
}

#[test]
fn two_windows_keep_each_others_settings() {
    let data = Data::new();
    let mut first = open(&data);
    let mut second = open(&data);
    second.settings.theme = Theme::Dark;
    second.save();
    first.settings.panel = "scores".into();
    first.save();
    let settings = open(&data).settings.clone();
    assert_eq!((settings.theme, settings.panel.as_str()), (Theme::Dark, "scores"));
}

#[test]
fn a_finished_game_stays_stored_until_recorded_and_is_never_recorded_twice() {
    let data = Data::new();
    let mut session = open(&data);
    play_nim(&mut session, "");
    let seated = read(data.path("scores.ron"));
    data.write("scores.ron", NEWER);
    take(&mut session, QUICK_WIN);
    drop(session);
    let finished = read(data.path("games.ron"));
    data.write("scores.ron", &seated);
    // It now comes both from its waiting file and from the stored game.
    assert_eq!(open(&data).result_status(), Some(SaveStatus::Recorded));
    assert_eq!(data.wins("Alice"), 1);

    // A stored game has its players' ids alone, so it needs a folder that knows them.
    let games_alone = Data::new();
    games_alone.write("scores.ron", seated);
    games_alone.write("games.ron", &finished);
    open(&games_alone);
    assert_eq!(games_alone.wins("Alice"), 1);
    assert!(!open(&games_alone).series::<Nim>().is_seated());
}

#[test]
fn a_game_that_comes_back_after_its_result_was_recorded_is_practice() {
    let data = Data::new();
    let mut session = open(&data);
    play_nim(&mut session, "1-5 2-8");
    let before_the_end = read(data.path("games.ron"));
    take(&mut session, "3-12");
    drop(session);
    // As if killed between recording the result and storing the game.
    data.write("games.ron", &before_the_end);
    let session = open(&data);
    let game = session.series::<Nim>().game();
    assert!(game.in_progress() && game.is_practice());

    // The same when the result only waits, beside scores that cannot be read.
    let waiting = Data::new();
    waiting.write("scores.ron", NEWER);
    waiting.write("games.ron", &before_the_end);
    take(&mut open(&waiting), "3-12");
    waiting.write("games.ron", &before_the_end);
    assert!(open(&waiting).series::<Nim>().game().is_practice());
}

#[test]
fn a_win_is_recorded_though_a_new_game_follows_at_once() {
    let data = Data::new();
    let mut session = open(&data);
    play_nim(&mut session, "1-5 2-8");
    session.act::<Nim>(Action::Play("3-12".parse().unwrap())).unwrap();
    session.arrange::<Nim>(Action::NewGame);
    assert_eq!(data.wins("Alice"), 1);
}

#[test]
fn a_result_goes_ahead_of_a_write_that_was_asked_for_before_it() {
    let data = Data::new();
    // The stuck games keep the worker busy, and the settings queue up behind them.
    let _stuck = hold_lock(&data, "games.lock");
    let settings_written = Arc::new(Mutex::new(Vec::new()));
    let wake = {
        let folder = data.0.path().to_owned();
        let settings_written = settings_written.clone();
        move || {
            if folder.join("scores.ron").exists() {
                settings_written.lock().unwrap().push(folder.join("settings.ron").exists());
            }
        }
    };
    let runner = threads(wake);
    let mut session = open_session(&data.folder(), Start::default(), &runner);
    session.settings.theme = Theme::Dark;
    play_nim(&mut session, "1-5 2-8");
    take(&mut session, "3-12");
    drop(session);
    assert_eq!(settings_written.lock().unwrap().first(), Some(&false));
    assert!(data.path("settings.ron").exists());
}

#[test]
fn the_scores_are_loading_until_the_worker_has_read_them() {
    let data = Data::new();
    // Mending a damaged file needs its lock, which keeps the worker from finishing.
    data.win("Zoé", "Max");
    data.write("scores.ron", "oops");
    let stuck = hold_lock(&data, "scores.lock");
    let (mut session, woken) = open_threaded(&data);
    assert_eq!(session.whole_roster(), Err(Unread::Loading));
    drop(stuck);
    wait_until(&mut session, &woken, |it| it.whole_roster() != Err(Unread::Loading));
    assert!(session.whole_roster().unwrap().named(&name("Zoé")).is_some());
}

#[test]
fn a_computer_seated_by_the_flag_is_stored_only_with_a_game_in_progress() {
    let data = Data::new();
    mark(&mut open(&data), &X_WINS);
    let seats = Seats::GUESTS.with_computer(HARD);
    let flagged = || {
        let mut session = open_with(&data, Start { computer: HARD, ..Start::default() });
        session.arrange::<Board>(Action::Reseat(seats));
        start::<Nim>(&mut session, ["Alice", "Karim"], HARD);
        session.save();
        session
    };
    let assert_nothing_saved = || {
        let session = open(&data);
        assert_eq!(session.series::<Board>().seats().computer(), None);
        assert_eq!(session.series::<Nim>().seats().computer(), None);
        assert_eq!(session.roster().tally(TableId::Xo3, [Rival::Guest; 2]), tally(1, 0, 0));
    };
    drop(flagged());
    assert_nothing_saved();

    mark(&mut flagged(), &[(1, 1)]);
    let mut resumed = open(&data);
    assert_eq!(resumed.series::<Board>().seats().computer(), HARD);
    resumed.arrange::<Board>(Action::NewGame);
    resumed.save();
    drop(resumed);
    assert_nothing_saved();
}

#[test]
fn a_settings_file_that_cannot_be_read_is_told_and_not_written() {
    let data = Data::new();
    data.write("settings.ron", NEWER);
    let mut session = open(&data);
    assert!(matches!(session.notices()[..], [Notice::Error(FileError::Content(..))]));
    std::fs::remove_file(data.path("settings.ron")).unwrap();
    session.refresh_players();
    assert_eq!(session.notices(), []);
    assert!(!data.path("settings.ron").exists());
}

#[test]
fn an_edited_game_that_breaks_the_rules_is_set_aside_and_touches_no_score() {
    let data = Data::new();
    data.win("Zoé", "Max");
    play_nim(&mut open(&data), "1-2");
    let (scores, games) = (read(data.path("scores.ron")), read(data.path("games.ron")));
    let [alice, karim] = ["Alice", "Karim"].map(|player| String::from(data.id(player)));
    for (sound, edited) in [
        ("(1, 2)", "(1, 6)"),
        ("13]", "32]"),
        (&karim, &alice),
        ("---/---/---", "---/---/--"),
        ("undone: 0", "undone: 9"),
    ] {
        assert_has(&games, sound);
        data.write("games.ron", games.replace(sound, edited));
        let session = open(&data);
        let [Notice::Recovered(recovery)] = &session.notices()[..] else { panic!("{edited}") };
        assert_eq!(recovery.damage.kind, DamageKind::ImpossibleGame);
        let line = games.lines().nth(recovery.damage.line - 1).unwrap().trim();
        assert!(line.starts_with("nim:") || line.starts_with("xo:"), "{line}");
        assert_eq!(session.series::<Nim>().game().position().heaps(), [3, 8, 13]);
    }
    assert_eq!(read(data.path("scores.ron")), scores);
}

pub fn hold_lock(data: &Data, name: &str) -> File {
    let lock = File::create(data.path(name)).unwrap();
    lock.lock().unwrap();
    lock
}

#[test]
fn a_stuck_lock_gives_a_notice_and_the_result_is_saved_when_it_frees() {
    let data = Data::new();
    let stuck = hold_lock(&data, "scores.lock");
    let (mut session, woken) = open_threaded(&data);
    play_nim(&mut session, QUICK_WIN);
    assert_eq!(session.unsaved_result(), Some(SaveStatus::Saving));

    wait_until(&mut session, &woken, |it| it.result_status() == Some(SaveStatus::Waiting));
    assert_eq!(session.notices(), [Notice::Error(FileError::Busy)]);
    wait_until(&mut session, &woken, |it| it.unsaved_result().is_none());
    // One file says who sat down, and the other has the result.
    assert_eq!((data.wins("Alice"), data.named("waiting").len()), (0, 2));

    stuck.unlock().unwrap();
    wait_until(&mut session, &woken, |it| it.result_status() == Some(SaveStatus::Recorded));
    assert_eq!((data.wins("Alice"), data.named("waiting").len()), (1, 0));
    assert_eq!(session.notices(), []);
}

#[test]
fn a_retry_ends_the_risk_to_a_result_even_while_the_scores_refuse_it() {
    let data = Data::new();
    data.write("folder", "a file in the folder's place");
    let folder = Folder::new(Some(&data.path("folder")));
    let mut session = open_session(&folder, Start::default(), &Runner::Inline);
    play_nim(&mut session, QUICK_WIN);
    assert_eq!(session.unsaved_result(), Some(SaveStatus::AtRisk));

    std::fs::remove_file(data.path("folder")).unwrap();
    data.write("folder/scores.ron", NEWER);
    // Any other save retries the scores too.
    session.settings.theme = Theme::Dark;
    session.save();
    assert_eq!(session.unsaved_result(), None);
    assert_eq!(session.result_status(), Some(SaveStatus::Waiting));
}

#[test]
fn a_failed_edit_is_told_at_once_beside_an_older_notice() {
    let data = Data::new();
    data.win("Zoé", "Max");
    data.write("scores.ron", "oops");
    let mut session = open(&data);
    let _stuck = hold_lock(&data, "scores.lock");
    edit(&mut session, Edit::Remove(data.id("Max")));
    let notices = session.notices();
    assert!(matches!(notices[..], [Notice::Recovered(_), Notice::NotEdited(FileError::Busy)]));
    session.dismiss(&notices[1]);
    assert_eq!(session.notices(), notices[..1]);
}

#[test]
fn edits_merge_rename_remove_and_archive() {
    let data = Data::new();
    for (winner, loser) in [("Alice", "Max"), ("Alcie", "Max"), ("Max", "Alcie")] {
        data.win(winner, loser);
    }
    let mut session = open(&data);
    edit(&mut session, Edit::Join(data.id("Alcie"), data.id("Alice")));
    let alice = data.player("alice");
    let scores = alice.record.scores;
    assert_eq!((alice.name.as_str(), scores.wins, scores.last), ("Alice", 2, 0));
    edit(&mut session, Edit::Rename(data.id("Max"), name("MAX")));
    assert_eq!(data.run("scores", "").out, "1. Alice 2\n2. MAX 2\n");
    edit(&mut session, Edit::Remove(alice.id));
    assert_eq!(data.run("scores", "").out, "1. MAX 2\n");
    edit(&mut session, Edit::Archive(None));
    assert_eq!(session.whole_roster().unwrap().count(), 0);
    assert_eq!(data.ledger().scored_games().len(), 3);
}

#[test]
fn games_that_could_not_be_read_are_not_replaced_once_they_can_be() {
    let data = Data::new();
    play_nim(&mut open(&data), "1-2");
    let stored = read(data.path("games.ron"));
    data.write("games.ron", NEWER);
    let mut session = open(&data);
    data.write("games.ron", &stored);
    play_nim(&mut session, "2-1");
    edit(&mut session, Edit::Archive(None));
    assert!(matches!(session.notices()[..], [Notice::Error(_), Notice::Edited(_)]));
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
    assert!(open(&data).series::<Nim>().game().is_practice());
}

#[test]
fn settings_that_could_not_be_saved_are_all_saved_later() {
    let data = Data::new();
    data.write("settings.ron", NEWER);
    let mut session = open(&data);
    session.settings.theme = Theme::Dark;
    session.save();
    std::fs::remove_file(data.path("settings.ron")).unwrap();
    session.settings.zoom = 120;
    session.save();
    let saved = open(&data).settings.clone();
    assert_eq!((saved.theme, saved.zoom), (Theme::Dark, 120));
}

#[test]
fn merging_the_two_players_at_the_table_leaves_them_two() {
    let data = Data::new();
    let mut session = open(&data);
    play_nim(&mut session, QUICK_WIN);
    let seats = *session.series::<Nim>().seats();
    edit(&mut session, Edit::Join(data.id("Karim"), data.id("Alice")));
    assert_eq!(*session.series::<Nim>().seats(), seats);
}

#[test]
fn the_computers_seat_in_nim_is_proposed_again_after_a_finished_game() {
    let data = Data::new();
    let mut session = open(&data);
    session.arrange::<Nim>(Action::ChoosePreset(heaps(&[2])));
    start::<Nim>(&mut session, ["Alice", "Karim"], HARD);
    let seats = *session.series::<Nim>().seats();
    take(&mut session, "1-1");
    drop(session);
    let again = open(&data);
    assert!(!again.series::<Nim>().is_seated());
    assert_eq!(*again.series::<Nim>().seats(), seats);
}

#[test]
fn a_result_at_risk_gets_one_last_try_as_the_window_closes() {
    let data = Data::new();
    data.write("folder", "a file in the folder's place");
    let (wake, woken) = mpsc::channel();
    let runner = threads(move || wake.send(()).unwrap_or(()));
    let mut session =
        open_session(&Folder::new(Some(&data.path("folder"))), Start::default(), &runner);
    play_nim(&mut session, QUICK_WIN);
    wait_until(&mut session, &woken, |it| it.unsaved_result() == Some(SaveStatus::AtRisk));
    std::fs::remove_file(data.path("folder")).unwrap();
    drop(session);
    assert_has(&read(data.path("folder/scores.ron")), "Alice");
}

#[test]
fn however_the_next_game_is_dealt_it_is_that_of_the_player_who_was_chosen() {
    for next in
        [Action::NewGame, Action::ChooseStarter(Seat::First), Action::ChooseStarter(Seat::Second)]
    {
        let data = Data::new();
        let mut session = open(&data);
        play_nim(&mut session, QUICK_WIN);
        let bob = session.person_named(&name("Bob"));
        session.set_player(bob);
        assert_eq!(seated_names::<Nim>(&session), [Some("Alice"), Some("Karim")]);
        session.act::<Nim>(next).unwrap();
        assert_eq!(seated_names::<Nim>(&session), [Some("Bob"), Some("Karim")]);
    }
}
