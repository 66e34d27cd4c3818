//! Loading and recording with many players: `cargo bench --bench scores`.

mod measure;
#[path = "measure/school.rs"]
mod school;

use std::hint::black_box;
use std::io::Write;
use std::time::Duration;

use measure::{median, report};
use xo_nim::platform::desktop::{Folder, Scorebook};
use xo_nim::rules::Score;
use xo_nim::store::{Format, GameId, GameResult, Ledger, Progress};

const NAMES: [&str; 4] = ["Alice Martin", "Éloïse", "Karim", "Ольга"];

fn main() {
    scores();
    progress();
}

fn progress() {
    for classes in [40, 400] {
        let text = school::school(classes).encode_within_limit().unwrap();
        let data = tempfile::tempdir().unwrap();
        std::fs::write(data.path().join("progress.ron"), &text).unwrap();
        let folder = Folder::new(Some(data.path()));
        println!("{classes} classes of 30 with every puzzle tried, {} KiB", text.len() / 1024);
        report("load", median(7, || drop(black_box(folder.read::<Progress>().unwrap()))));
        let save =
            || folder.update(Duration::ZERO, &mut Vec::new(), |_: &mut Progress| {}).unwrap();
        report("read again and save, disk included", median(7, save));
    }
}

fn scores() {
    for players in [10_000, 100_000] {
        let row = |n: usize| {
            format!(
                "(name:\"{} {n}\",last:9,best:{},wins:4,last_at:{n},best_at:{n}),",
                NAMES[n % 4],
                2 + n % 7
            )
        };
        let rows: String = (0..players).map(row).collect();
        let mut ledger =
            Ledger::decode(format!("(version:1,players:[{rows}])").as_bytes()).unwrap();
        ledger.games = (0..players as u64).map(GameId).collect();
        let text = ledger.encode().unwrap();
        let data = tempfile::tempdir().unwrap();
        std::fs::write(data.path().join("scores.ron"), &text).unwrap();
        let mut book = Scorebook::new(Folder::new(Some(data.path())));

        let load = median(11, || {
            black_box(book.sync(Duration::ZERO).ledger.board.top_ten());
        });
        let mut id = u64::MAX;
        let record = median(11, || {
            id -= 1;
            let scores = vec![
                ("Alice Martin 0".parse().unwrap(), Score::new(3)),
                ("Karim 2".parse().unwrap(), Score::NONE),
            ];
            book.submit(GameResult { id: GameId(id), scores });
            assert_eq!(book.sync(Duration::ZERO).errors, []);
        });
        let disk = median(11, || {
            for name in ["a", "b"] {
                let mut file = std::fs::File::create(data.path().join(name)).unwrap();
                file.write_all(text.as_bytes()).unwrap();
                file.sync_all().unwrap();
            }
        });
        println!("{players} players and as many game ids, {} KiB", text.len() / 1024);
        report("load, with the top 10", load);
        report("record a result, disk included", record);
        report("for scale: writing and syncing those bytes twice", disk);
    }
}
