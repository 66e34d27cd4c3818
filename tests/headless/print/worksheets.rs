//! The terminal's `puzzles` and `worksheet`.

use std::collections::BTreeMap;

use xo_nim::learn::puzzles::Chapter;

use crate::support::{Data, assert_has, cases, files, finish};

fn puzzles(arguments: &str) -> Vec<String> {
    let output = Data::new().run(&format!("puzzles {arguments}"), "");
    assert_eq!((output.code, output.err.as_str()), (0, ""));
    output.out.lines().map(String::from).collect()
}

/// Runs `worksheet` in the test's own folder, and gives its exit code and its complaint.
fn worksheet(data: &Data, arguments: &str) -> (i32, String) {
    let mut command = data.command(&format!("worksheet {arguments}"));
    command.current_dir(data.0.path());
    let output = finish(command, "");
    assert_eq!(output.out, "");
    (output.code, output.err)
}

#[test]
fn the_twelve_of_each_chapter_never_change_with_a_seed_or_without() {
    for (flags, pinned) in [("", "puzzles.tsv"), ("--seed 7", "seeded-puzzles.tsv")] {
        let mut printed = Vec::new();
        for chapter in Chapter::ALL.map(Chapter::code) {
            for (line, number) in puzzles(&format!("{chapter} {flags}")).into_iter().zip(1..) {
                printed.push(vec![chapter.to_owned(), format!("{number}"), line]);
            }
        }
        assert_eq!(printed.len(), 108);
        assert_eq!(printed, cases(pinned));
    }
}

#[test]
fn solve_accepts_each_printed_line_and_finds_a_right_move() {
    let usual = cases("puzzles.tsv").into_iter().map(|case| case[2].clone());
    let seeded = ["xo-defend", "nim-one-heap"].map(|it| puzzles(&format!("{it} --seed 7")));
    let data = Data::new();
    let mut values = BTreeMap::new();
    for line in usual.chain(seeded.concat()) {
        let output = data.run(&format!("solve {line}"), "");
        assert_eq!(output.code, 0, "{line}: {}", output.err);
        let (value, _moves) = output.out.split_once(' ').expect(&line);
        values.insert(value.to_owned(), line);
    }
    assert_eq!(values.keys().collect::<Vec<_>>(), ["draw", "win"], "{values:?}");
}

#[test]
fn a_seed_gives_twelve_others_and_the_same_ones_again() {
    let (usual, seeded) = (puzzles("nim-pairs"), puzzles("NIM-PAIRS --seed 3"));
    assert_eq!(seeded.len(), 12);
    assert!(seeded.iter().all(|line| !usual.contains(line)));
    assert_eq!(seeded, puzzles("nim-pairs --seed 3 --lang fr"));
}

#[test]
fn a_wrong_or_missing_chapter_lists_the_chapters() {
    for command in ["puzzles", "puzzles chess", "worksheet", "worksheet chess --out a.pdf"] {
        let output = Data::new().run(command, "");
        assert_eq!((output.code, output.out.as_str()), (2, ""), "{command}");
        assert_has(&output.err, &Chapter::ALL.map(Chapter::code).join(", "));
    }
}

#[test]
fn a_misplaced_argument_is_named() {
    for (command, cause) in [
        ("worksheet xo-win", "--out worksheet.pdf"),
        ("worksheet xo-win --out", "--out needs a value"),
        ("worksheet xo-win --out=", "Give the path of a file"),
        ("worksheet xo-win a.pdf", "Unexpected argument: a.pdf"),
        ("puzzles xo-win 7", "Unexpected argument: 7"),
        ("puzzles xo-win --out a.pdf", "--out goes with “worksheet” only"),
        ("worksheet xo-win --class 5B", "“players import” and “progress CHAPTER” only"),
    ] {
        let output = Data::new().run(command, "");
        assert_eq!(output.code, 2, "{command}");
        assert_has(&output.err, cause);
    }
}

#[test]
fn a_worksheet_depends_on_its_chapter_seed_and_language_alone() {
    let data = Data::new();
    let pdf = |arguments: &str| {
        assert_eq!(worksheet(&data, &format!("{arguments} --out -a.pdf")), (0, String::new()));
        std::fs::read(data.path("-a.pdf")).unwrap()
    };
    let usual = pdf("nim-pairs");
    let text = String::from_utf8_lossy(&usual);
    for part in ["%PDF-", "/Count 2", "/Lang (en)", "Pair the groups", "/ToUnicode", "/FontFile3"] {
        assert_has(&text, part);
    }
    assert!(usual.len() < 100_000, "{} bytes: is the whole font in it?", usual.len());
    assert!(usual == pdf("nim-pairs"));
    for other in ["nim-ending", "nim-pairs --seed 1", "nim-pairs --lang fr"] {
        assert!(usual != pdf(other), "{other}");
    }
}

#[test]
fn a_worksheet_that_cannot_be_written_says_why_and_leaves_nothing() {
    let data = Data::new();
    data.write("folder/kept", "");
    for path in ["missing/a.pdf", "folder"] {
        let (code, complaint) = worksheet(&data, &format!("nim-ending --out {path}"));
        assert_eq!(code, 1);
        assert_has(&complaint, path);
        assert_eq!(files(data.0.path()), [data.path("folder/kept")]);
    }
}
