//! The real `xo-nim-term`. Scripts rely on what is asserted here.

use std::io::Write;
use std::process::Stdio;

use crate::support::{Data, QUICK_WIN, assert_has, in_project, read};

fn dialogue() -> (String, String) {
    let dialogue = read(in_project("tests/cases/xo-dialogue.txt"));
    let answers = dialogue
        .lines()
        .filter_map(|line| line.split_once(": "))
        .map(|(_, it)| format!("{it}\n"))
        .collect();
    (dialogue, answers)
}

#[test]
fn xo_in_french_is_the_dialogue_word_for_word() {
    let (dialogue, answers) = dialogue();
    for input in [format!("\u{feff}{}", answers.replace('\n', "\r\n")), answers] {
        assert_eq!(Data::new().run("xo --lang fr", input).out, dialogue);
    }
}

#[test]
fn only_yes_starts_a_game() {
    let starts = |language, answer| {
        Data::new().run(&format!("xo --lang {language}"), answer).out.contains("0 1 2")
    };
    assert!(
        [("fr", "o"), ("fr", "Oui"), ("en", "Y"), ("en", "yes")]
            .into_iter()
            .all(|(a, b)| starts(a, b))
    );
    assert!(
        ![("fr", "y"), ("fr", "ou"), ("en", "o"), ("en", "\n")]
            .into_iter()
            .any(|(a, b)| starts(a, b))
    );
}

#[test]
fn nim_shows_players_heaps_refusals_and_the_end() {
    let data = Data::new();
    let output =
        data.run("--heaps 5,8,13 nim", format!("Alice\n\nALICE\nKarim\n4-1\n{QUICK_WIN}y\n"));
    for part in [
        "Type a name\n",
        "The two players need different names\n",
        "Alice: last score 0, best score 0\nKarim: last score 0, best score 0\n1 | * * * * * | 5\n",
        "Alice, your move (heap-count): 4-1\nNo such heap: choose from 1 to 3\nAlice, your move",
        "1 | | 0\n2 | | 0\n3 | * | 1\nAlice wins!\nAlice: 2 moves\nNew personal best!\nKarim: 0 (lost)\nScore saved\n",
        "1. Alice 2\nStart a game (Y or N): y\n",
    ] {
        assert_has(&output.out, part);
    }
    assert!(output.out.ends_with("Karim, your move (heap-count): \n"));
    assert_has(&data.run("nim", "alice\nMax\n").out, "Alice: last score 2, best score 2");
}

#[test]
fn in_french_a_name_is_followed_by_the_same_colon_on_every_line() {
    let output = Data::new().run("nim --heaps 5,8,13 --lang fr", format!("A\nB\n{QUICK_WIN}"));
    assert_has(&output.out, "\nB\u{a0}: 0 (perdu)\n");
    assert_has(&output.out, "\nB\u{a0}: dernier score 0, meilleur score 0\n");
}

#[test]
fn practice_says_so_and_records_nothing() {
    let data = Data::new();
    assert_has(&data.run("nim --heaps 2", "A\nB\n1-1\n").out, "Practice game");
    assert!(data.named("").is_empty());
}

#[test]
fn the_computer_is_asked_no_name_and_has_no_scores() {
    let data = Data::new();
    let output = data.run("nim --heaps 5,8,13 --computer perfect", "Alice\n1-5\n2-8\n");
    assert_has(&output.out, "The computer takes 5 stones from heap 3.");
    assert_has(&output.out, "The computer wins!\nAlice: 0 (lost)\n");
    assert_eq!(data.players().len(), 1);
    assert_has(
        &data.run("xo --computer perfect", "y\n0\n0\n").out,
        "Player O plays row 1, column 1.",
    );
}

#[test]
fn bad_bytes_and_long_lines_are_refused_and_asked_again() {
    let input =
        [&b"\xff\xfe\n"[..], &[b'a'; 5000], b"\nAl\x1b[31mice\n\xe2\x80\x8fAlice\nBob\n"].concat();
    let output = Data::new().run("nim", input);
    assert_has(&output.out, "not UTF-8 text. Please type it again.\nName of player 1:");
    assert_has(
        &output.out,
        "longer than 1 KiB. Please type it again.\nName of player 1: Al?[31mice\n",
    );
    assert_has(&output.out, "\nAlice, your move");
    assert!(!output.out.contains(['\u{1b}', '\u{200f}', '\u{2068}', '\u{2069}']));
}

#[test]
fn the_end_of_input_at_any_question_quits_cleanly() {
    let data = Data::new();
    for (arguments, input) in
        [("xo --lang fr", dialogue().1), ("nim --heaps 5,8,13", format!("A\nB\n{QUICK_WIN}y\n"))]
    {
        for end in 0..input.len() {
            let output = data.run(arguments, &input[..end]);
            assert_eq!((output.code, output.err.as_str()), (0, ""));
        }
    }
}

#[test]
fn a_closed_output_ends_every_command_quietly() {
    let data = Data::new();
    data.win("Alice", "Karim");
    for arguments in ["xo", "nim", "scores", "solve nim -", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut child = data
            .command(arguments)
            .stdin(Stdio::piped())
            .stdout(writer)
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // The input stays open: only the closed output can end the program.
        let mut input = child.stdin.take().unwrap();
        while input.write_all(b"3,4\n").is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success(), "{arguments}");
        assert_eq!(output.stderr, b"", "{arguments}");
    }
}

#[test]
fn a_wrong_flag_or_position_exits_with_2_and_names_the_cause() {
    let data = Data::new();
    for (arguments, cause) in [
        ("", "A command is missing"),
        ("chess", "Unexpected argument: chess"),
        ("xo again", "Unexpected argument: again"),
        ("xo --colour", "Unknown flag: --colour"),
        ("xo --game nim", "Unknown flag: --game"),
        ("xo --seed", "--seed needs a value"),
        ("xo --data-dir --seed 1", "--data-dir needs a value"),
        ("xo --seed -1", "A seed is a whole number"),
        ("xo --computer god", "easy, medium, hard, perfect"),
        ("xo --seed x --lang fr", "Valeur incorrecte pour --seed"),
        ("xo --lang de", "fr, en"),
        ("nim --heaps 5,,8", "whole numbers with commas"),
        ("nim --heaps 5,300", "at most 31"),
        ("nim --heaps 5,0", "at least one stone"),
        ("nim --last-wins", "“solve nim” only"),
        ("xo --line", "“solve xo” only"),
        ("solve nim 3,4 --line", "“solve xo” only"),
        ("solve xo XXX/OO-/--- --line", "already over"),
        ("solve nim", "A position is missing"),
        ("solve chess 1", "Unexpected argument: chess"),
        ("solve nim 3,4 --max-take 0", "from 1 to 31"),
        ("solve nim 0,1", "already over"),
        ("solve xo XXX/OO-/---", "already over"),
        ("solve xo --X/--X/---", "Impossible position"),
    ] {
        let output = data.run(arguments, "");
        assert_eq!((output.code, output.out.as_str()), (2, ""), "{arguments}");
        assert_has(&output.err, cause);
    }
}

#[test]
fn solve_takes_a_board_that_starts_with_dashes_and_goes_on_after_a_bad_line() {
    let data = Data::new();
    assert_eq!(data.run("solve xo ---/OX-/--X", "").out, "loss\n");
    let output = data.run("--last-wins solve nim -", "1\r\n\nx\n2,2\n");
    assert_eq!((output.out.as_str(), output.code), ("win 1-1\nerror\nloss\n", 2));
    assert_has(&output.err, "Line 3");
}

#[test]
fn solve_with_line_prints_two_lines_for_each_position_even_a_refused_one() {
    let output = Data::new().run("solve xo - --line", "X--/-X-/-O-\nx\nXOX/XOO/OX-\n");
    assert_eq!(output.out, "loss\n2,2 2,0 0,1 0,2\nerror\nerror\ndraw 2,2\n2,2\n");
    assert_eq!(output.code, 2);
}

#[test]
fn help_and_version_answer_on_standard_output() {
    let data = Data::new();
    assert_has(&data.run("nim --help", "").out, "\n  --heaps 5,8,13");
    assert_eq!(
        data.run("--version", "").out,
        format!("xo-nim-term {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[cfg(target_os = "linux")]
#[test]
fn the_language_is_the_saved_one_else_the_systems_else_english() {
    let data = Data::new();
    let question = |locale| {
        let mut command = std::process::Command::new(crate::support::TERMINAL);
        command.env_clear().env("LANG", locale).args(["xo", "--data-dir"]).arg(data.0.path());
        crate::support::finish(command, "").out
    };
    assert_has(&question("fr_CA.UTF-8"), "Commencer");
    assert_has(&question("de_DE.UTF-8"), "Start");
    data.write("settings.ron", "(version: 1, settings: (language: Some(\"en\")))");
    assert_has(&question("fr_CA.UTF-8"), "Start");
}

#[cfg(target_os = "linux")]
#[test]
fn an_output_that_cannot_be_written_gives_its_cause() {
    let data = Data::new();
    data.win("Alice", "Karim");
    for arguments in [
        "scores",
        "scores --csv",
        "machine nim --games 1",
        "puzzles xo-win",
        "solve nim 3,4",
        "xo",
        "nim",
        "--help",
        "--version",
    ] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let output = data.command(arguments).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{arguments}");
        assert_eq!(
            String::from_utf8_lossy(&output.stderr),
            "The output could not be written: the disk is full; free some space.\n"
        );
    }
}

#[cfg(unix)]
#[test]
fn an_input_that_cannot_be_read_gives_its_cause() {
    let data = Data::new();
    for arguments in ["solve nim -", "xo"] {
        let folder = std::fs::File::open(data.0.path()).unwrap();
        let output = data.command(arguments).stdin(folder).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{arguments}");
        assert_has(&String::from_utf8_lossy(&output.stderr), "The input could not be read: ");
    }
}

#[test]
fn a_flag_that_a_command_has_no_use_for_is_warned_of_and_changes_nothing() {
    for (command, flag, warning) in [
        ("machine nim --seed 1", "--heaps 12", "--heaps has no effect on “machine”.\n"),
        ("solve nim 3,4", "--computer easy", "--computer has no effect on “solve”.\n"),
        ("machine nim --seed 1", "--computer easy", ""),
    ] {
        let plain = Data::new().run(command, "");
        let flagged = Data::new().run(&format!("{command} {flag}"), "");
        assert_eq!((flagged.out, flagged.code), (plain.out, 0));
        assert_eq!(flagged.err, warning);
    }
}
