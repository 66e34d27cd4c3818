//! Real processes, racing and being killed.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::{Duration, SystemTime};

use rand::RngExt;
use xo_nim::store::{FileError, Ledger};

use crate::play::session::{open_as, solve};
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

/// The arguments of two commands that each add 30 pupils of 5B, from files in `elsewhere`.
fn ways_to_add_a_class(elsewhere: &Data) -> [String; 2] {
    let list: String = (1..=30).map(|number| format!("Pupil {number}\n")).collect();
    let tablet = Data::new();
    tablet.enrol("5B", &list);
    solve(&mut open_as(&tablet, "Pupil 30"), 1..=12);
    elsewhere.write("list", list);
    elsewhere.write("backup", tablet.backup());
    let [list, backup] = ["list", "backup"].map(|file| elsewhere.path(file).display().to_string());
    [format!("players import {list} --class 5B"), format!("backup merge {backup}")]
}

/// A folder with two players, and its register before and after this command.
fn before_and_after(arguments: &str) -> (Data, [Vec<String>; 2]) {
    let data = Data::new();
    data.win("Zoé", "Max");
    let done = Data::copy_of(data.0.path());
    done.run(arguments, "");
    assert_eq!(done.players().len(), 32);
    let registers = [data.register(), done.register()];
    (data, registers)
}

#[test]
fn a_list_or_a_backup_that_is_killed_has_been_added_whole_or_not_at_all() {
    let (elsewhere, mut dice) = (Data::new(), dice(66));
    for arguments in ways_to_add_a_class(&elsewhere) {
        let (start, registers) = before_and_after(&arguments);
        for _ in 0..33 {
            let data = Data::copy_of(start.0.path());
            // Its return tells that the save has begun.
            std::fs::remove_file(data.path("scores.lock")).unwrap();
            let mut child = data.command(&arguments).stdout(Stdio::null()).spawn().unwrap();
            while !data.path("scores.lock").exists() && child.try_wait().unwrap().is_none() {
                std::thread::yield_now();
            }
            std::thread::sleep(Duration::from_micros(dice.random_range(0..4000)));
            child.kill().unwrap();
            child.wait().unwrap();
            assert_eq!(data.run("scores", "").err, "");
            assert!(registers.contains(&data.register()), "{:?}", data.register());
        }
    }
}

#[cfg(unix)]
mod full_disk {
    use std::process::Command;

    use super::{before_and_after, games, ways_to_add_a_class};
    use crate::support::{Data, TERMINAL, assert_has, finish};

    /// The terminal, where no file may pass this many blocks. The write that would is refused, as on a
    /// full disk, or else it `kills` the program.
    fn with_room_for(blocks: u32, kills: bool, data: &Data, arguments: &str) -> Command {
        let trap = if kills { "ulimit -c 0" } else { "trap '' XFSZ" };
        let mut command = Command::new("sh");
        command.args(["-c", &format!("{trap}; ulimit -f {blocks}; exec \"$0\" \"$@\"")]);
        command.arg(TERMINAL).args(data.command(arguments).get_args());
        command
    }

    #[test]
    fn a_list_or_a_backup_that_the_disk_cannot_take_adds_nothing_and_says_so() {
        let elsewhere = Data::new();
        for arguments in ways_to_add_a_class(&elsewhere) {
            let (data, [before, after]) = before_and_after(&arguments);
            for blocks in [0, 1, 4] {
                let killed = with_room_for(blocks, true, &data, &arguments).output().unwrap();
                assert_eq!((killed.status.code(), killed.stdout), (None, vec![]));
                let full = finish(with_room_for(blocks, false, &data, &arguments), "");
                assert_has(&full.err, "the disk is full");
                assert_eq!((full.code, &*full.out, &data.register()), (1, "", &before));
            }
            data.run(&arguments, "");
            assert_eq!(data.register(), after);
        }
    }

    #[test]
    fn a_code_a_backup_or_a_result_that_cannot_be_saved_exits_with_1() {
        let data = Data::new();
        data.win("Zoé", "Max");
        let before = data.contents();
        for (arguments, input, success) in [
            ("progress add Zoé NCPB-3PP4-74W6".to_owned(), String::new(), "Zoé"),
            (format!("backup save {}", data.path("backup.ron").display()), String::new(), "backup"),
            ("nim --heaps 5,8,13".to_owned(), games("Zoé", "Max", 1), "Score saved"),
        ] {
            let full = finish(with_room_for(0, false, &data, &arguments), input);
            assert_has(&full.err, "the disk is full");
            assert!(full.code == 1 && !full.out.contains(success), "{arguments}: {}", full.out);
            assert!(data.contents() == before, "{arguments}");
        }
    }
}
