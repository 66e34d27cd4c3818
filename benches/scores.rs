//! Loading and saving with many players: `cargo bench --bench scores`.

mod measure;
#[path = "measure/school.rs"]
mod school;

use std::hint::black_box;
use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use measure::{median, report};
use tempfile::TempDir;
use xo_nim::platform::desktop::{Folder, Journal, random_number};
use xo_nim::store::{
    Change, ChangeId, Chapter, Edit, Fact, Format, Gain, Ledger, Named, Player, Roster,
};

const NAMES: [&str; 4] = ["Alice Martin", "Éloïse", "Karim", "Ольга"];
/// At most 33 saves pass between two folds into `scores.ron`, so these take in four or more.
const SAVES: usize = 132;

fn main() {
    for classes in [1, 10, 100] {
        saves_in_a_school(classes);
    }
    for players in [10_000, 100_000] {
        many_scores(players);
    }
    for classes in [40, 400] {
        many_classes(classes);
    }
}

fn saves_in_a_school(classes: usize) {
    let ledger = school::school(classes);
    let text = ledger.encode_within_limit().unwrap();
    println!("{} pupils with every puzzle tried, {} KiB", 30 * classes, text.len() / 1024);
    time_saves("save a result", &text, results(ledger.roster()));
    time_saves("save a tick", &text, ticks(ledger.roster()));
}

fn many_scores(players: usize) {
    let row = |n: usize| {
        let (name, best) = (NAMES[n % 4], 2 + n % 7);
        let scores = format!("(last:9,best:{best},wins:4,last_at:{n},best_at:{n})");
        format!("(id:\"{n:x}\",name:\"{name} {n}\",record:(scores:{scores})),")
    };
    let rows: String = (0..players).map(row).collect();
    let games: String = (0..players).map(|n| format!("\"{n:x}\",")).collect();
    let file = format!("(version:4,players:[{rows}],games:[{games}])");
    let ledger = Ledger::decode(file.as_bytes()).unwrap();
    let text = ledger.encode_within_limit().unwrap();
    let data = folder_with(&text);

    println!("{players} players and as many game ids, {} KiB", text.len() / 1024);
    let load = || {
        black_box(journal(data.path()).sync(Duration::ZERO).ledger.roster().top_ten());
    };
    report("load, with the top 10", median(11, load));
    time_saves("save a result", &text, results(ledger.roster()));
    let write_twice = || {
        for name in ["a", "b"] {
            let mut file = std::fs::File::create(data.path().join(name)).unwrap();
            file.write_all(text.as_bytes()).unwrap();
            file.sync_all().unwrap();
        }
    };
    report("for scale: writing and syncing those bytes twice", median(11, write_twice));
}

fn many_classes(classes: usize) {
    let ledger = school::school(classes);
    let text = ledger.encode_within_limit().unwrap();
    let data = folder_with(&text);
    println!("{classes} classes of 30 with every puzzle tried, {} KiB", text.len() / 1024);
    report("load", median(7, || drop(black_box(journal(data.path()).sync(Duration::ZERO)))));
    let mut pupils = ledger.roster().players();
    let edit = || {
        let edit = Edit::Move(pupils.next().unwrap().id, None);
        journal(data.path()).edit(&[edit], Duration::ZERO, &mut Vec::new()).unwrap();
    };
    report("read again, move a pupil and save, disk included", median(7, edit));
}

/// Games of Nim, among the first 30 players.
fn results(roster: &Roster) -> Vec<Change> {
    let first: Vec<&Player> = roster.players().take(30).map(|player| &**player).collect();
    let scores = |two: &[_]| change(&[(two[0], Gain::Score(3)), (two[1], Gain::Score(0))]);
    first.chunks(2).cycle().take(SAVES).map(scores).collect()
}

/// Puzzles solved, each one that its pupil had failed.
fn ticks(roster: &Roster) -> Vec<Change> {
    let mut ticks = Vec::new();
    for chapter in Chapter::ALL {
        for pupil in roster.players().take(30) {
            let solved = pupil.record.chapter(chapter).solved;
            let number = (1..).find(|&number| !solved.has(number)).unwrap();
            ticks.push(change(&[(pupil, Gain::Puzzle(chapter, number, Fact::Solved))]));
        }
    }
    ticks.truncate(SAVES);
    ticks
}

fn change(gains: &[(&Player, Gain)]) -> Change {
    let named = |it: &Player| Named { id: it.id, name: it.name.clone(), is_typed: false };
    Change {
        id: ChangeId(random_number()),
        players: gains.iter().map(|(player, _)| named(player)).collect(),
        gains: gains.iter().map(|(player, gain)| (player.person(), gain.clone())).collect(),
    }
}

/// One after another, as an open window saves them. A median would leave out the folds.
fn time_saves(what: &str, text: &str, changes: Vec<Change>) {
    let data = folder_with(text);
    let mut journal = journal(data.path());
    journal.sync(Duration::ZERO);
    let timed = |change| {
        let began = Instant::now();
        journal.submit(change);
        assert_eq!(journal.sync(Duration::ZERO).errors, []);
        began.elapsed()
    };
    let times: Vec<Duration> = changes.into_iter().map(timed).collect();
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    report(&format!("{what}, disk included: the mean of {}", times.len()), mean);
    report(&format!("{what}: the worst"), times.into_iter().max().unwrap());
}

fn folder_with(scores: &str) -> TempDir {
    let data = tempfile::tempdir().unwrap();
    std::fs::write(data.path().join("scores.ron"), scores).unwrap();
    data
}

fn journal(data: &Path) -> Journal {
    Journal::new(Folder::new(Some(data)))
}
