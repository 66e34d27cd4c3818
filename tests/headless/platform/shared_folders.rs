//! Several users on one data folder. What needs a second user needs root:
//! `cargo test --test headless shared_folders -- --ignored`.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, lchown, symlink};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use crate::support::{Data, NEWER, Output, QUICK_WIN, TERMINAL, assert_has, files, finish, read};

const FIRST_USER: u32 = 60_001;
const SECOND_USER: u32 = 60_002;

fn set_mode(path: impl AsRef<Path>, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

fn mode(path: impl AsRef<Path>) -> u32 {
    fs::metadata(path).unwrap().mode() & 0o777
}

fn folder_with_mode(mode: u32) -> Data {
    let data = Data::new();
    set_mode(&data.0, mode);
    data
}

fn is_root(data: &Data) -> bool {
    fs::metadata(&data.0).unwrap().uid() == 0
}

/// Wins a game under the strictest umask, as `user` if the tests run as root.
fn win_as(user: u32, data: &Data, winner: &str) -> Output {
    // Another user may not reach the program where it was built.
    let programs = folder_with_mode(0o755);
    let program = programs.path("term");
    assert!(Command::new("cp").arg(TERMINAL).arg(&program).status().unwrap().success());
    set_mode(&program, 0o755);
    let mut command = Command::new("sh");
    command.args(["-c", "umask 077; exec \"$0\" \"$@\""]).arg(program);
    command.args(data.command("nim --heaps 5,8,13").get_args());
    if is_root(&programs) {
        command.uid(user).gid(user);
    }
    finish(command, format!("{winner}\nMax\n{QUICK_WIN}"))
}

#[test]
fn what_is_created_is_as_open_as_a_shared_folder_and_no_more() {
    for (folder, file, waiting) in [
        (0o1777, 0o666, 0o777),
        (0o777, 0o666, 0o777),
        (0o775, 0o664, 0o775),
        (0o770, 0o660, 0o770),
        (0o755, 0o600, 0o700),
        (0o700, 0o600, 0o700),
    ] {
        let data = folder_with_mode(folder);
        if is_root(&data) {
            chown(&data.0, Some(FIRST_USER), Some(FIRST_USER)).unwrap();
        }
        win_as(FIRST_USER, &data, "Zoé");
        data.write("scores.ron", "damaged");
        win_as(FIRST_USER, &data, "Zoé");
        data.write("scores.ron", NEWER);
        win_as(FIRST_USER, &data, "Zoé");

        let created = files(data.0.path());
        assert_eq!(created.len(), 5, "{created:?}");
        for path in created {
            assert_eq!(mode(&path), file, "{path:?} in {folder:o}");
        }
        assert_eq!(mode(data.path("waiting")), waiting, "{folder:o}");
    }
}

#[test]
fn a_file_closed_in_the_users_own_folder_stays_closed() {
    for (folder, saved) in [(0o775, 0o600), (0o777, 0o666)] {
        let data = folder_with_mode(folder);
        data.win("Zoé", "Max");
        set_mode(data.path("scores.ron"), 0o600);
        data.win("Zoé", "Max");
        assert_eq!((mode(data.path("scores.ron")), data.wins("Zoé")), (saved, 2), "{folder:o}");
    }
}

#[test]
fn the_crash_log_and_the_windows_lock_are_shared_too() {
    let data = folder_with_mode(0o777);
    data.folder().log_crash("why").unwrap();
    data.folder().claim_games().unwrap();
    assert_eq!([mode(data.path("crash.log")), mode(data.path("window.lock"))], [0o666; 2]);
}

#[test]
fn two_users_record_their_results_in_one_folder() {
    let data = folder_with_mode(0o777);
    for user in [FIRST_USER, SECOND_USER, FIRST_USER] {
        assert_eq!(win_as(user, &data, "Zoé").err, "");
    }
    assert_eq!(data.wins("Zoé"), 3);
}

#[test]
#[ignore = "needs root"]
fn in_a_sticky_folder_a_result_waits_for_the_tables_owner() {
    let data = folder_with_mode(0o1777);
    win_as(FIRST_USER, &data, "Zoé");
    let refused = win_as(SECOND_USER, &data, "Léa");
    assert_has(&refused.err, "belongs to another user");
    assert!(!refused.err.contains("lost"));
    assert_eq!(win_as(FIRST_USER, &data, "Zoé").err, "");
    assert_eq!((data.wins("Zoé"), data.wins("Léa")), (2, 1));
    assert!(data.named("waiting").is_empty());
}

#[test]
fn a_planted_link_never_leads_a_write_or_a_copy_elsewhere() {
    for name in ["scores.ron.tmp", "scores.backup.ron", "scores.lock", "window.lock", "crash.log"] {
        for target in ["private", "missing"] {
            let data = folder_with_mode(0o777);
            let home = Data::new();
            home.write("private", "secret");
            set_mode(home.path("private"), 0o600);
            symlink(home.path(target), data.path(name)).unwrap();

            assert!(!data.win("Zoé", "Max").err.contains("lost"), "{name}");
            data.folder().log_crash("why");
            let _ = data.folder().claim_games();

            assert_eq!(files(home.0.path()), [home.path("private")], "{name}");
            assert_eq!(read(home.path("private")), "secret", "{name}");
            assert_eq!(mode(home.path("private")), 0o600, "{name}");
            assert!(data.named("kept").is_empty(), "{name}");
        }
    }
}

#[test]
fn the_crash_log_is_not_written_through_a_hard_link() {
    let data = folder_with_mode(0o777);
    data.write("private", "secret");
    fs::hard_link(data.path("private"), data.path("crash.log")).unwrap();
    assert_eq!(data.folder().log_crash("why"), None);
    assert_eq!(read(data.path("private")), "secret");
}

/// A shared folder whose `scores.ron` is a link, and the folder that it leads to.
fn linked_scores() -> (Data, Data) {
    let data = folder_with_mode(0o777);
    let home = Data::new();
    home.win("Zoé", "Max");
    symlink(home.path("scores.ron"), data.path("scores.ron")).unwrap();
    (data, home)
}

#[test]
fn the_table_may_be_the_users_own_link() {
    let (data, home) = linked_scores();
    data.win("Zoé", "Max");
    assert_eq!(home.wins("Zoé"), 2);
}

#[test]
#[ignore = "needs root"]
fn the_table_may_not_be_a_strangers_link() {
    let (data, home) = linked_scores();
    lchown(data.path("scores.ron"), Some(SECOND_USER), None).unwrap();
    assert_has(&data.win("Zoé", "Max").err, "is not followed");
    assert_eq!((home.wins("Zoé"), data.named("waiting").len()), (1, 1));
}

#[test]
fn a_link_in_the_place_of_waiting_is_neither_filled_nor_emptied() {
    let data = folder_with_mode(0o777);
    let home = Data::new();
    home.write("private.ron", "secret");
    symlink(home.0.path(), data.path("waiting")).unwrap();
    data.write("scores.ron", NEWER);
    assert_has(&data.win("Zoé", "Max").err, "A result is kept");
    assert_eq!(files(home.0.path()), [home.path("private.ron")]);
}

#[test]
#[ignore = "needs root"]
fn a_result_gets_past_another_users_closed_waiting_folder_and_counts_once() {
    let data = folder_with_mode(0o1777);
    win_as(FIRST_USER, &data, "Zoé");
    set_mode(data.path("waiting"), 0o755);
    assert_has(&win_as(SECOND_USER, &data, "Léa").err, "A result is kept");
    // The first user records that result, but cannot remove its file.
    for _ in 0..2 {
        assert_eq!(win_as(FIRST_USER, &data, "Zoé").err, "");
    }
    assert_eq!((data.wins("Léa"), data.named("waiting-").len()), (1, 1));
}
