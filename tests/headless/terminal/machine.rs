//! `xo-nim-term machine`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::{Data, assert_has, files};

fn rows(arguments: &str) -> Vec<String> {
    let data = Data::new();
    let output = data.run(arguments, "");
    assert_eq!((output.code, output.err.as_str()), (0, ""));
    assert!(files(data.0.path()).is_empty(), "it stores nothing");
    output.out.lines().map(Into::into).collect()
}

#[test]
fn row_0_is_the_new_machine_in_any_language() {
    for (machine, start) in
        [("nim", "0,,8,21"), ("nim --rule rewards", "0,,8,126"), ("xo --lang fr", "0,,304,1720")]
    {
        assert_eq!(
            rows(&format!("machine {machine} --games 0")),
            ["game,result,boxes,beads", start]
        );
    }
}

#[test]
fn the_cups_lose_12_games_and_end_with_9_beads() {
    for opponent in ["", "--opponent perfect"] {
        let rows = rows(&format!("machine nim --seed 4 {opponent}"));
        assert_eq!(rows.iter().filter(|row| row.contains("loss")).count(), 12);
        assert_eq!(rows.last().unwrap(), "1000,win,8,9");
    }
}

#[test]
fn a_seed_gives_the_same_games_again_and_none_gives_others() {
    let run = |seed: &str| rows(&format!("machine xo --games 200 --opponent medium {seed}"));
    assert_eq!(run("--seed 1"), run("--seed 1 --lang fr"));
    assert_ne!(run("--seed 1"), run("--seed 2"));
    assert_ne!(run(""), run(""));
}

#[test]
fn rows_come_as_they_are_played_and_a_closed_output_ends_the_training() {
    let data = Data::new();
    let mut command = data.command(&format!("machine xo --games {}", u64::MAX));
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let row = BufReader::new(child.stdout.take().unwrap()).lines().nth(5001).unwrap().unwrap();
    assert!(row.starts_with("5000,"), "{row}");
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_wrong_machine_or_flag_names_its_cause() {
    for (arguments, cause) in [
        ("machine", "“machine nim” or “machine xo”"),
        ("machine chess", "“machine nim” or “machine xo”"),
        ("machine nim again", "again"),
        ("machine nim --games=-1", "whole number"),
        ("machine nim --opponent me", "easy, medium"),
        ("machine nim --rule menace", "cups, rewards"),
        ("machine xo --rule cups", "machine nim"),
        ("scores --games 3", "machine"),
    ] {
        let output = Data::new().run(arguments, "");
        assert_eq!((output.code, output.out.as_str()), (2, ""), "{arguments}");
        assert_has(&output.err, cause);
    }
}
