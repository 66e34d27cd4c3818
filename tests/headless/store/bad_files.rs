//! The real terminal program meets each kind of bad `scores.ron`.

use std::time::Duration;

use xo_nim::platform::desktop::Journal;
use xo_nim::store::{
    ContentError, Damage, DamageKind, FileError, Format, Ledger, MOST_FILE_BYTES, MOST_PLAYERS,
};

use crate::support::{Data, NEWER, assert_has, in_project, read};

const TOP: &str = "1. Alice 3\n2. Éloïse 3\n";

fn sample() -> String {
    read(in_project("tests/formats/1/scores.ron"))
}

fn crowd(players: usize, name: impl Fn(usize) -> String) -> String {
    let rows: String =
        (0..players).map(|n| format!("(name:\"{}\",last:9,best:9),", name(n))).collect();
    format!("(version:1,players:[{rows}])")
}

#[test]
fn a_file_reads_the_same_however_an_editor_saved_it() {
    let text = sample().replace("李明", "Œil");
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(unit).collect::<Vec<u8>>()
    };
    let ansi = text.chars().map(|c| if c == 'Œ' { 0x8c } else { c as u8 }).collect();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let commented =
        format!("// CM2\n\n{}/* fin */ // vraiment", text.replace(",\n", ", // ok\n\n"));
    let saved: [Vec<u8>; 9] = [
        marked.clone().into(),
        commented.replace('\n', "\r").into(),
        commented.into(),
        text.replace("    ", "\t").trim_end().into(),
        text.replace('É', "E\u{301}").into(),
        format!("{text}\u{1a}").into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        ansi,
    ];
    for bytes in saved {
        let data = Data::new();
        data.write("scores.ron", &bytes);
        let output = data.run("scores", "");
        assert_eq!((output.out.as_str(), output.err.as_str()), (TOP, ""));
        assert_eq!(data.ledger().encode(), Ledger::decode(text.as_bytes()).unwrap().encode());
    }
}

#[test]
fn a_damaged_file_is_kept_and_the_last_good_copy_restored() {
    let deep = format!("(players: {}", "[".repeat(100_000));
    let damaged: [(Vec<u8>, &str); 10] = [
        (Vec::new(), "line 1: the file is empty"),
        (sample()[..140].into(), "line 5: it stops too soon"),
        (sample().replace("last: 3,", "last: 3").into(), "line 5: a comma"),
        (
            sample().replace("best: 3, wins: 1", "bets: 3, wins: 1").into(),
            "line 5: a word is unknown",
        ),
        (sample().replace("last: 4", "last: -4").into(), "line 4: a value is not allowed"),
        (sample().replace("Karim", "Ka\\u{1b}[2Jrim").into(), "line 6: a player’s name"),
        (sample().replace("Karim", &"K".repeat(2000)).into(), "line 6: a player’s name"),
        (sample().replace("version: 1", "version: 0").into(), "line 2: a value"),
        (deep.into(), "line 1: too many brackets"),
        (vec![0; 4096], "line 1: this is not text"),
    ];
    for (bytes, told) in damaged {
        let data = Data::new();
        data.win("Zoé", "Max");
        data.write("scores.ron", &bytes);
        let output = data.run("scores", "");
        let [kept] = &data.named("damaged")[..] else { panic!("{told}") };
        assert_eq!((std::fs::read(kept).unwrap(), output.out.as_str()), (bytes, "1. Zoé 2\n"));
        assert_has(&output.err, told);
        assert_has(&output.err, kept.to_str().unwrap());
        assert!(!output.err.contains('\u{1b}'));
        assert_eq!(data.run("scores", "").err, "");
    }
}

#[test]
fn a_slip_of_the_hand_is_given_its_own_line_and_cause() {
    use DamageKind::{Field, Syntax, Value};
    for (right, wrong, line, kind) in [
        ("\"Alice\"", "\"Alice", 4, Syntax),
        ("\"Alice\"", "Alice\"", 4, Syntax),
        ("\"李明\"", "\"李明", 7, Syntax),
        ("4e13\"", "4e13", 10, Syntax),
        ("87c0\"", "87c0", 12, Syntax),
        ("best: 3, wins: 1", "best: 3.0, wins: 1", 5, Value),
        ("best: 3, wins: 1", "/* \" /* é */ */ best: 3.5, wins: 1", 5, Value),
        ("best: 3, wins: 1", "best: 3x, wins: 1", 5, Value),
        ("best: 3, wins: 1", "best: \"3\", wins: 1", 5, Value),
        ("best: 3, wins: 1", "wins: 1", 5, Field),
        ("version: 1", "version: 1.0", 2, Value),
        ("version: 1", "// version\nversion: 0", 3, Value),
        ("version: 1,", "version: 1", 2, Syntax),
        ("players: [", "players:", 3, Syntax),
        ("best_at: 1),", "best_at: 1,", 4, Syntax),
        ("best_at: 1),", "best_at: 1) // 5\" tall\n\n", 4, Syntax),
        ("4e13\",", "4e13\"", 10, Syntax),
    ] {
        let read = Ledger::decode(sample().replace(right, wrong).as_bytes());
        assert_eq!(read, Err(ContentError::Damaged(Damage { line, kind })), "{wrong}");
    }
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    let text = sample();
    assert!((0..text.trim_end().len()).all(|end| Ledger::decode(&text.as_bytes()[..end]).is_err()));
}

#[test]
fn with_no_good_copy_both_damaged_files_are_kept() {
    let data = Data::new();
    data.write("scores.ron", "one");
    data.write("scores.backup.ron", "two");
    assert_has(&data.win("Zoé", "Max").err, "no good copy");
    assert_eq!([read(&data.named("damaged")[0]), read(&data.named("kept")[0])], ["one", "two"]);
    assert_eq!(data.wins("Zoé"), 1);
}

#[test]
fn a_damaged_file_whose_lock_is_held_is_called_busy() {
    let data = Data::new();
    data.win("Zoé", "Max");
    data.write("scores.ron", "damaged");
    let holder = std::fs::File::create(data.path("scores.lock")).unwrap();
    holder.lock().unwrap();
    let report = Journal::new(data.folder()).sync(Duration::ZERO);
    assert_eq!(report.errors, [FileError::Busy]);
    assert_eq!(report.ledger.scored_games().len(), 1, "the backup is shown meanwhile");
}

#[test]
fn a_missing_file_is_a_first_run_that_spares_the_old_copy() {
    let data = Data::new();
    data.write("scores.backup.ron", sample());
    assert_eq!(data.run("scores", "").out, "");
    data.win("Zoé", "Max");
    assert_eq!((read(&data.named("kept")[0]), data.wins("Alice")), (sample(), 0));
}

#[test]
fn a_newer_or_oversized_file_is_left_untouched_and_the_result_waits() {
    for (text, told) in [
        (
            "Table(version: 5, anything: {1: 2} !!".to_owned(),
            "newer version of the game (format 5)",
        ),
        ("(rows: [(1, \"a\")], version: 6)".to_owned(), "(format 6)"),
        (" ".repeat(MOST_FILE_BYTES as usize + 1), "32 MiB"),
        (crowd(MOST_PLAYERS + 1, |n| n.to_string()), "100,000 players"),
    ] {
        let data = Data::new();
        data.write("scores.ron", &text);
        let output = data.win("Zoé", "Max");
        assert_has(&output.err, told);
        assert_has(&output.out, "Score not saved yet");
        assert!(!output.out.contains("personal best") && read(data.path("scores.ron")) == text);
        data.write("scores.ron", sample());
        assert_has(&data.run("scores", "").out, "1. Zoé 2\n2. Alice 3\n");
    }
}

#[test]
fn the_program_never_writes_a_file_that_it_would_refuse() {
    let full = crowd(MOST_PLAYERS, |n| n.to_string());
    let heavy =
        crowd(31_500, |n| format!("{n}{}", format!("🇫🇷{}", "\u{e0061}".repeat(10)).repeat(21)));
    for (text, told) in [(&full, "100,000 players"), (&heavy, "32 MiB")] {
        assert!(text.len() as u64 <= MOST_FILE_BYTES);
        let data = Data::new();
        data.write("scores.ron", text);
        assert_has(&data.win("Zoé", "Max").err, told);
        assert!(read(data.path("scores.ron")) == *text);
    }
}

#[test]
fn a_player_listed_twice_is_merged() {
    let data = Data::new();
    data.write(
        "scores.ron",
        sample().replacen("    ],", "(name: \"ALICE\", last: 2, best: 2)],", 1),
    );
    assert_eq!(
        (data.run("scores", "").out.as_str(), data.wins("Alice")),
        ("1. Alice 2\n2. Éloïse 3\n", 3)
    );
}

#[test]
fn a_folder_in_the_files_place_is_named() {
    let data = Data::new();
    data.write("scores.ron/inside", "");
    let output = data.run("scores", "");
    assert_has(&output.err, "something else has the file’s name");
    assert_eq!(output.code, 1);
}

#[test]
fn a_waiting_result_of_a_newer_format_is_left_with_a_message() {
    let data = Data::new();
    data.write("waiting/1.ron", NEWER);
    assert_has(&data.win("Zoé", "Max").err, "newer version");
    assert_eq!((data.wins("Zoé"), data.named("waiting").len()), (1, 1));
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use super::{Data, assert_has, read, sample};
    use crate::support::{QUICK_WIN, TERMINAL, finish};

    fn assert_play_goes_on(data: &Data, mut command: Command, told: &str) {
        command.args(data.command("nim --heaps 5,8,13").get_args());
        let output = finish(command, format!("Zoé\nMax\n{QUICK_WIN}"));
        assert_has(&output.err, told);
        assert_has(&output.err, "and is lost");
        for line in ["Zoé wins!", "Score not saved yet", "2. Alice 3"] {
            assert_has(&output.out, line);
        }
        assert_eq!((read(data.path("scores.ron")), data.named(".tmp").len()), (sample(), 0));
    }

    #[test]
    fn in_a_read_only_folder_play_goes_on() {
        let (data, programs) = (Data::new(), Data::new());
        data.write("scores.ron", sample());
        // Root may write anywhere, so it plays as nobody, from a copy that nobody can reach.
        assert!(
            Command::new("cp").arg(TERMINAL).arg(programs.path("term")).status().unwrap().success()
        );
        let mut command = Command::new(programs.path("term"));
        if fs::metadata(&data.0).unwrap().uid() == 0 {
            command.uid(65534);
        }
        fs::set_permissions(&programs.0, Permissions::from_mode(0o755)).unwrap();
        fs::set_permissions(&data.0, Permissions::from_mode(0o555)).unwrap();
        assert_play_goes_on(&data, command, "read-only");
        fs::set_permissions(&data.0, Permissions::from_mode(0o755)).unwrap();
    }

    #[test]
    fn on_a_full_disk_play_goes_on() {
        let data = Data::new();
        data.write("scores.ron", sample());
        // A file size limit of 0 fails every write, as a full disk does.
        let mut command = Command::new("sh");
        command.args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\" \"$@\"", TERMINAL]);
        assert_play_goes_on(&data, command, "the disk is full");
    }

    #[test]
    fn a_link_stays_a_link() {
        let (data, elsewhere) = (Data::new(), Data::new());
        elsewhere.write("scores.ron", sample());
        std::os::unix::fs::symlink(elsewhere.path("scores.ron"), data.path("scores.ron")).unwrap();
        data.win("Zoé", "Max");
        assert_eq!(elsewhere.wins("Zoé"), 1);
        assert_eq!((elsewhere.named(".lock").len(), data.named(".lock").len()), (1, 0));

        fs::rename(elsewhere.path("scores.ron"), elsewhere.path("offline")).unwrap();
        assert_has(&data.win("Zoé", "Max").err, "out of reach");
        fs::rename(elsewhere.path("offline"), elsewhere.path("scores.ron")).unwrap();
        data.run("scores", "");
        assert_eq!(elsewhere.wins("Zoé"), 2);
    }
}
