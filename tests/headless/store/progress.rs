//! Solved puzzles on disk: shared between windows, mended when damaged, and following the players.

use xo_nim::platform::desktop::{locate, open_session, threads};
use xo_nim::play::{Notice, Start};
use xo_nim::store::{ContentError, Edit, FileError, Person};

use crate::play::session::{edit, open, open_as, solve};
use crate::support::{Data, NEWER, name, read, solved};

fn stored(data: &Data, player: Option<&str>) -> Vec<u8> {
    let roster = data.roster();
    match player {
        Some(player) => roster.named(&name(player)).map_or(Vec::new(), |it| solved(&it.record)),
        None => solved(roster.record(Person::Guest)),
    }
}

#[test]
fn each_player_and_the_guest_keep_their_own_and_no_score_changes() {
    let data = Data::new();
    data.win("Zoé", "Max");
    let (file, scores) = (read(data.path("scores.ron")), data.run("scores --csv", "").out);
    open(&data);
    assert_eq!(read(data.path("scores.ron")), file, "looking writes nothing");

    solve(&mut open(&data), [3]);
    for (learner, number) in [("Zoé", 12), ("ZOÉ", 1), ("Zoé", 1)] {
        solve(&mut open_as(&data, learner), [number]);
    }
    assert_eq!((stored(&data, None), stored(&data, Some("zoé"))), (vec![3], vec![1, 12]));
    assert_eq!(data.run("scores --csv", "").out, scores);
}

#[test]
fn six_windows_at_once_lose_nothing() {
    let data = &Data::new();
    std::thread::scope(|scope| {
        for window in 0..6 {
            scope.spawn(move || {
                let runner = threads(|| {});
                let mut session = open_session(&data.folder(), Start::default(), &runner);
                solve(&mut session, [2 * window + 1, 2 * window + 2]);
            });
        }
    });
    assert_eq!(stored(data, None), Vec::from_iter(1..=12));
}

#[test]
fn a_damaged_file_of_an_older_release_is_kept_and_its_last_good_copy_taken_in() {
    let data = Data::new();
    let good = r#"(version: 2, players: [(player: None, solved: {"xo-win": [4]})])"#;
    data.write("progress.backup.ron", good);
    data.write("progress.ron", &good[..27]);
    let session = open(&data);
    assert!(matches!(session.notices()[..], [Notice::Recovered(_)]));
    assert_eq!((solved(session.record()), stored(&data, None)), (vec![4], vec![4]));
    assert_eq!(read(&data.named("progress.damaged")[0]), good[..27]);
}

#[test]
fn a_newer_file_is_left_alone_and_what_is_solved_meanwhile_waits_for_it() {
    for (file, readable) in
        [("scores.ron", "(version: 4, players: [])"), ("progress.ron", "(version: 2, players: [])")]
    {
        let data = Data::new();
        data.write(file, NEWER);
        let mut session = open(&data);
        solve(&mut session, [5]);
        let newer =
            FileError::Content(locate(&data.path(file)), ContentError::Newer { version: 99 });
        assert_eq!(session.notices(), [Notice::Error(newer)]);
        assert_eq!((solved(session.record()), &*read(data.path(file))), (vec![5], NEWER));

        data.write(file, readable);
        session.refresh_players();
        assert_eq!((session.notices(), stored(&data, None)), (vec![], vec![5]));
    }
}

#[test]
fn progress_follows_a_renamed_or_removed_player() {
    let data = Data::new();
    data.win("Lea", "Tom");
    solve(&mut open_as(&data, "Tom"), [2]);
    solve(&mut open(&data), [3]);
    let mut session = open_as(&data, "Lea");
    solve(&mut session, [1]);

    let lea = data.id("Lea");
    let mut player_after = |made| {
        edit(&mut session, made);
        session.player_of(session.player()).map(|player| player.name.clone())
    };
    assert_eq!(player_after(Edit::Rename(lea, name("Léa"))), Some(name("Léa")));
    assert_eq!((stored(&data, Some("Lea")), stored(&data, Some("Léa"))), (vec![], vec![1]));
    assert_eq!(player_after(Edit::Remove(lea)), None);
    assert_eq!((stored(&data, Some("Léa")), stored(&data, Some("Tom"))), (vec![], vec![2]));
    player_after(Edit::Archive(None));
    assert_eq!((stored(&data, Some("Tom")), stored(&data, None)), (vec![], vec![3]));
    assert_eq!(solved(data.roster().record(Person::Player(lea))), [1]);
}
