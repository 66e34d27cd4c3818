//! Real processes, racing and being killed.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::{Duration, SystemTime};

use rand::RngExt;
use xo_nim::store::{FileError, Ledger};

use crate::support::{Data, QUICK_WIN, dice, read};

fn games(first: &str, second: &str, count: usize) -> String {
    format!("{first}\n{second}\n{}", vec![QUICK_WIN; count].join("y\n"))
}

#[test]
fn eight_processes_at_once_lose_no_result() {
    let data = &Data::new();
    std::thread::scope(|threads| {
        for n in 0..8 {
            threads.spawn(move || {
                data.run("nim --heaps 5,8,13", games(&format!("P{n}"), "Shared", 10))
            });
        }
    });
    assert_eq!((data.ledger().scored_games().len(), data.wins("Shared")), (80, 40));
    assert!((0..8).all(|n| data.wins(&format!("P{n}")) == 5));
}

#[test]
fn two_hundred_kills_during_saves_leave_the_file_whole() {
    let (data, mut dice) = (Data::new(), dice(200));
    let (mut confirmed, mut interrupted) = (0, 0);
    for _ in 0..200 {
        let mut command = data.command("nim --heaps 5,8,13");
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(games("Alice", "Karim", 40).as_bytes()).unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        // From its first winning move on, the process does little else than save.
        assert!(lines.any(|line| line.ends_with("3-12")));
        std::thread::sleep(Duration::from_micros(dice.random_range(0..8000)));
        child.kill().unwrap();
        child.wait().unwrap();
        confirmed += lines.filter(|line| line == "Score saved").count();
        interrupted += usize::from(data.named("waiting").len() + data.named(".tmp").len() > 0);

        let ledger = data.ledger_at_next_start();
        let recorded = ledger.scored_games().len();
        assert!(recorded >= confirmed, "{recorded} on disk, {confirmed} shown as saved");
        let wins: u32 = ledger.roster().players().map(|player| player.record.scores.wins).sum();
        assert_eq!(wins as usize, recorded);
    }
    assert!(interrupted > 0, "no kill came during a save");
    assert_eq!(data.run("scores", "").code, 0);
    assert!(data.named("damaged").is_empty());
}

#[test]
fn a_save_does_not_overwrite_what_was_written_despite_its_lock() {
    let data = Data::new();
    let other_writer = |_: &mut Ledger| data.write("scores.ron", "theirs");
    let saved = data.folder().update(Duration::ZERO, &mut Vec::new(), other_writer);
    assert_eq!(saved, Err(FileError::Busy));
    assert_eq!(read(data.path("scores.ron")), "theirs");
}

#[test]
fn old_drafts_are_cleared_away_but_not_a_live_writers() {
    let data = Data::new();
    let last_week = SystemTime::now() - Duration::from_secs(7 * 24 * 60 * 60);
    let old_file = |name| {
        data.write(name, "half");
        let file = File::options().write(true).open(data.path(name)).unwrap();
        file.set_modified(last_week).unwrap();
        file
    };
    for abandoned in
        ["waiting/1.ron.tmp", "waiting-1.ron.0a.tmp", "games.ron.0a.tmp", "scores.backup.ron.tmp"]
    {
        old_file(abandoned);
    }
    old_file("another program.tmp");
    let stopped_writer = old_file("scores.ron.0b.tmp");
    stopped_writer.lock().unwrap();
    data.write("waiting/2.ron.0c.tmp", "just begun");

    data.run("scores", "");
    let mut left = data.named(".tmp");
    left.sort();
    let spared = ["another program.tmp", "scores.ron.0b.tmp", "waiting/2.ron.0c.tmp"];
    assert_eq!(left, spared.map(|name| data.path(name)));
}

#[test]
fn a_result_is_saved_on_quitting_if_the_folder_has_been_mended() {
    let data = Data::new();
    data.write("folder", "");
    let mut command = data.command("nim --heaps 5,8,13 --data-dir");
    command.arg(data.path("folder")).stderr(Stdio::null());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(games("Alice", "Karim", 1).as_bytes()).unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
    assert!(lines.any(|line| line == "Score not saved yet"));
    std::fs::remove_file(data.path("folder")).unwrap();
    assert!(child.wait().unwrap().success());
    assert!(data.path("folder/scores.ron").exists());
}
