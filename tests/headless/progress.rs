//! Solved puzzles on disk: shared between windows, mended when damaged, and following the players.

use xo_nim::platform::desktop::{locate, open_session, threads};
use xo_nim::play::{Notice, Runner, Session, Start};
use xo_nim::store::{ContentError, Edit, Fact, FileError, Progress};

use crate::support::{Data, name, read};

fn open(data: &Data, learner: Option<&str>) -> Session {
    let mut session = open_session(&data.folder(), Start::default(), &Runner::Inline);
    session.set_player(learner.map(name));
    session.refresh_progress();
    session.poll();
    session
}

fn stored(data: &Data, player: Option<&str>) -> Vec<u8> {
    let progress: Progress = data.folder().read().unwrap();
    progress.solved(player.map(name).as_ref(), "xo-win").collect()
}

fn shown(session: &Session) -> Vec<u8> {
    session.progress().solved(session.player(), "xo-win").collect()
}

#[test]
fn each_player_and_the_guest_keep_their_own_and_no_score_changes() {
    let data = Data::new();
    data.win("Zoé", "Max");
    open(&data, None);
    assert!(data.named("progress").is_empty(), "looking writes nothing");
    let scores = read(data.path("scores.ron"));

    for (learner, number) in [(None, 3), (Some("Léa"), 12), (Some("LÉA"), 1), (Some("Léa"), 1)] {
        open(&data, learner).record_fact("xo-win", number, Fact::Solved);
    }
    assert_eq!((stored(&data, None), stored(&data, Some("léa"))), (vec![3], vec![1, 12]));
    assert_eq!(read(data.path("scores.ron")), scores);
}

#[test]
fn six_windows_at_once_lose_nothing() {
    let data = &Data::new();
    std::thread::scope(|scope| {
        for window in 0..6 {
            scope.spawn(move || {
                let runner = threads(|| {});
                let mut session = open_session(&data.folder(), Start::default(), &runner);
                session.record_fact("xo-win", 2 * window + 1, Fact::Solved);
                session.record_fact("xo-win", 2 * window + 2, Fact::Solved);
            });
        }
    });
    assert_eq!(stored(data, None), Vec::from_iter(1..=12));
}

#[test]
fn a_damaged_file_is_kept_and_its_last_good_copy_restored() {
    let data = Data::new();
    open(&data, None).record_fact("xo-win", 4, Fact::Solved);
    data.write("progress.ron", "(version: 2, players: [(pla");
    let session = open(&data, None);
    assert!(matches!(session.notices()[..], [Notice::Recovered(_)]));
    assert_eq!(shown(&session), [4]);
    assert_eq!(read(&data.named("progress.damaged")[0]), "(version: 2, players: [(pla");
}

#[test]
fn a_newer_file_is_left_alone_and_what_is_solved_meanwhile_waits_for_it() {
    let data = Data::new();
    data.write("progress.ron", "(version: 9, anything: 1)");
    let mut session = open(&data, None);
    session.record_fact("xo-win", 5, Fact::Solved);
    let newer =
        FileError::Content(locate(&data.path("progress.ron")), ContentError::Newer { version: 9 });
    assert_eq!((session.notices(), shown(&session)), (vec![Notice::Error(newer)], vec![5]));
    assert_eq!(read(data.path("progress.ron")), "(version: 9, anything: 1)");

    data.write("progress.ron", r#"(version: 2, players: [(player: None, solved: {"go": [9]})])"#);
    session.refresh_progress();
    assert_eq!((session.notices(), stored(&data, None)), (vec![], vec![5]));
    assert!(read(data.path("progress.ron")).contains(r#""go": [9]"#));
}

#[test]
fn progress_follows_a_renamed_or_removed_player_and_a_copy_is_kept() {
    let data = Data::new();
    data.win("Lea", "Tom");
    open(&data, Some("Tom")).record_fact("xo-win", 2, Fact::Solved);
    open(&data, None).record_fact("xo-win", 3, Fact::Solved);
    let mut session = open(&data, Some("Lea"));
    session.record_fact("xo-win", 1, Fact::Solved);

    let mut edit = |edit| {
        session.edit_scores(edit);
        session.poll();
        session.player().cloned()
    };
    assert_eq!(edit(Edit::Rename { from: name("Lea"), to: name("Léa") }), Some(name("Léa")));
    assert_eq!((stored(&data, Some("Lea")), stored(&data, Some("Léa"))), (vec![], vec![1]));
    assert_eq!(edit(Edit::Remove(name("Léa"))), None);
    assert_eq!((stored(&data, Some("Léa")), stored(&data, Some("Tom"))), (vec![], vec![2]));
    edit(Edit::Archive);
    assert_eq!((stored(&data, Some("Tom")), stored(&data, None)), (vec![], vec![3]));
    assert!(data.named("progress.copy").iter().any(|copy| read(copy).contains("Léa")));
}
