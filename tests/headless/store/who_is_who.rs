//! A player is a person and not a name: lists, backups and `Bring back` give nobody another's work.

use std::sync::Arc;

use xo_nim::play::Session;
use xo_nim::store::{Arrivals, Chapter, Edit, Fact, Gain, Presence, PuzzleResult};

use crate::learn::hand_in::code;
use crate::play::session::{bring_back, edit, open, open_as, solve};
use crate::support::{Data, assert_has, name, solved};

fn rename(data: &Data, from: &str, to: &str) {
    edit(&mut open(data), Edit::Rename(data.id(from), name(to)));
}

/// A folder whose Lea of 5A has solved two puzzles, and is now called Lea Martin.
fn with_a_renamed_pupil() -> Data {
    let data = Data::new();
    data.enrol("5A", "Lea\nTom");
    solve(&mut open_as(&data, "Lea"), [1, 2]);
    rename(&data, "Lea", "Lea Martin");
    data
}

fn with_an_emma(class: &str, stars: u8) -> Data {
    let data = Data::new();
    data.enrol(class, "Emma");
    solve(&mut open_as(&data, "Emma"), 1..=stars);
    data
}

#[test]
fn a_name_that_was_given_up_goes_to_a_new_pupil() {
    let data = with_a_renamed_pupil();
    data.enrol("5B", "Lea");
    assert_eq!(data.register(), ["Lea, 5B, 0", "Lea Martin, 5A, 2", "Tom, 5A, 0"]);

    let data = with_a_renamed_pupil();
    edit(&mut open(&data), Edit::Archive(None));
    data.enrol("5A", "Lea");
    assert_eq!(data.register(), ["Lea, 5A, 0"]);
}

#[test]
fn a_row_is_a_question_when_its_namesake_was_listed_in_another_class() {
    let data = with_an_emma("5B", 1);
    edit(&mut open(&data), Edit::Move(data.id("Emma"), Some(name("6A"))));
    assert_has(&data.enrol("6A", "Emma").err, "is taken as");
}

#[test]
fn a_code_or_a_backup_under_a_name_that_was_given_up_does_not_credit_who_had_it() {
    let data = with_a_renamed_pupil();
    let refused = data.run_here(&["progress", "add", "Lea", &code(&[PuzzleResult::First], 7)]);
    assert_has(&refused.err, "no player “Lea”");
    assert_eq!(refused.code, 2);

    let tablet = Data::new();
    solve(&mut open_as(&tablet, "Lea"), [7, 8, 9]);
    data.merge(&tablet);
    assert_eq!(data.register(), ["Lea, -, 3", "Lea Martin, 5A, 2", "Tom, 5A, 0"]);
}

#[test]
fn a_folders_own_backup_changes_nothing_though_a_name_has_changed_hands() {
    let data = with_a_renamed_pupil();
    data.win("Lea", "Tom");
    let before = data.contents();
    assert_has(&data.merge(&data).out, "here already");
    assert!(data.contents() == before);
    assert_eq!((data.wins("Lea"), data.wins("Lea Martin")), (1, 0));
}

#[test]
fn a_list_that_is_imported_again_finds_a_renamed_or_moved_pupil() {
    let data = with_a_renamed_pupil();
    edit(&mut open(&data), Edit::Move(data.id("Tom"), Some(name("5B"))));
    let output = data.enrol("5A", "Lea\nTom");
    assert_eq!(output.out, "Added: 0. Already known: 2.\n");
    assert_has(&output.err, "the same child as Lea Martin");
    assert_eq!(data.register(), ["Lea Martin, 5A, 2", "Tom, 5B, 0"]);
}

#[test]
fn a_namesake_of_another_class_in_a_backup_is_another_child() {
    let (data, other) = (with_an_emma("5B", 12), with_an_emma("3C", 3));
    assert_has(
        &data.merge(&other).out,
        "Emma (3C, 3 stars): another child than Emma (5B, 12 stars)",
    );
    assert_has(&data.merge(&other).out, "here already");
    assert_eq!(data.register(), ["Emma, 5B, 12", "Emma (3C), 3C, 3"]);

    other.merge(&data);
    assert_eq!(other.register(), ["Emma, 3C, 3", "Emma (5B), 5B, 12"]);
}

/// The arrivals, with the answer about the only one of them turned over.
fn answered_otherwise(session: &Session, mut arrivals: Arrivals) -> Edit {
    let [pairing] = &arrivals.pairings(session.roster())[..] else { panic!("{arrivals:?}") };
    arrivals.change_answer(pairing);
    Edit::Admit(Arc::new(arrivals))
}

#[test]
fn the_teachers_answer_about_a_pair_holds_for_later_merges() {
    for (class, expected) in
        [("3C", &["Emma, 5B, 4"][..]), ("5B", &["Emma, 5B, 2", "Emma (5B), 5B, 4"])]
    {
        let (data, other) = (with_an_emma("5B", 2), with_an_emma(class, 3));
        let mut session = open(&data);
        let admit = answered_otherwise(&session, other.arrivals());
        edit(&mut session, admit);
        solve(&mut open_as(&other, "Emma"), [4]);
        data.merge(&other);
        assert_eq!(data.register(), expected);
    }
}

#[test]
fn a_pupil_who_is_brought_back_is_not_this_years_namesake() {
    for class in ["5A", "5B"] {
        let data = with_an_emma("5A", 12);
        edit(&mut open(&data), Edit::Archive(Some(name("5A"))));
        data.enrol(class, "Emma");
        let mut session = open(&data);
        let back = bring_back(&session);
        edit(&mut session, back);
        assert_eq!(data.register(), [&*format!("Emma, {class}, 0"), "Emma (5A), 5A, 12"]);
    }
}

#[test]
fn merging_a_childs_two_devices_takes_no_star_and_says_which_results_change() {
    let (school, home) = (with_an_emma("5B", 12), Data::new());
    let mut session = open_as(&home, "Emma");
    for number in 1..=3 {
        session.earn(Gain::Puzzle(Chapter::XoWin, number, Fact::WrongMove));
    }
    assert_has(&school.merge(&home).out, "puzzles 1, 2, 3 now read");
    home.merge(&school);
    for data in [school, home] {
        assert_eq!(data.register(), ["Emma, 5B, 12"]);
        assert_has(&data.run("progress xo-win", "").out, "Emma,retried,retried,retried,first,");
    }
}

#[test]
fn a_later_name_class_or_archive_travels_in_a_backup_and_an_earlier_one_does_not() {
    let (first, second) = (Data::new(), Data::new());
    first.enrol("5A", "Lea\nTom");
    first.enrol("3C", "Ali");
    solve(&mut open_as(&first, "Ali"), [5]);
    second.merge(&first);
    let mut session = open(&first);
    edit(&mut session, Edit::Move(first.id("Tom"), Some(name("5B"))));
    edit(&mut session, Edit::Rename(first.id("Lea"), name("Léa Martin")));
    edit(&mut session, Edit::Archive(Some(name("3C"))));

    assert_has(&first.merge(&second).out, "here already");
    let told = second.merge(&first).out;
    for change in ["is now called Léa Martin", "goes to 5B", "archived"] {
        assert_has(&told, change);
    }
    let third = Data::new();
    third.merge(&first);
    for data in [first, second, third] {
        assert_eq!(data.register(), ["Léa Martin, 5A, 0", "Tom, 5B, 0"]);
        let ali = &data.roster().removals()[0].0[0];
        assert_eq!((ali.presence, solved(&ali.record)), (Presence::Archived, vec![5]));
    }
}

#[test]
fn what_a_guest_earned_is_still_offered_to_the_first_player_after_a_restart() {
    let data = Data::new();
    let mut session = open(&data);
    solve(&mut session, [3]);
    session.save();
    drop(session);
    assert_eq!(open(&data).take_guests_gains(), []);

    let mut session = open_as(&data, "Léa");
    assert_eq!(session.take_guests_gains(), [Gain::Puzzle(Chapter::XoWin, 3, Fact::Solved)]);
    session.save();
    drop(session);
    assert_eq!(open_as(&data, "Tom").take_guests_gains(), []);
}
