//! Taking a teacher's changes back. Each step opens the folder anew, as after a restart.

use std::sync::Arc;

use xo_nim::learn::hand_in::{HandIn, collect};
use xo_nim::play::Notice;
use xo_nim::store::PuzzleResult::{First, Retried};
use xo_nim::store::{Chapter, Edit, EditKind, Fact, Gain, Person, Player, PuzzleResult};

use crate::play::session::{bring_back, edit, open, open_as, solve};
use crate::support::{Data, assert_has, name};

fn school() -> Data {
    let data = Data::new();
    data.enrol("5A", "Ines\nLéa\nOmar");
    data.enrol("5B", "Tom\nZoé");
    data.win("Léa", "Tom");
    solve(&mut open_as(&data, "Léa"), [1, 2]);
    solve(&mut open_as(&data, "Tom"), [3]);
    edit(&mut open(&data), Edit::Remove(data.id("Zoé")));
    data
}

fn undo(data: &Data) -> EditKind {
    let mut session = open(data);
    let latest = session.ledger().latest_edit().unwrap();
    edit(&mut session, Edit::Undo(latest.at));
    assert_eq!(session.notices(), [Notice::Undone(latest.clone())]);
    latest.kind
}

/// Everybody, without the dates of their labels: an undo is itself a change.
fn everybody(data: &Data) -> Vec<Player> {
    let undated = |it: &Arc<Player>| Player { changed_at: Default::default(), ..Player::clone(it) };
    data.roster().all().map(undated).collect()
}

fn code(chapter: Chapter, results: &[PuzzleResult], number: u16) -> HandIn {
    let results = std::array::from_fn(|at| results.get(at).copied());
    HandIn { chapter, results, is_understood: results == [Some(First); 12], number }
}

fn hand_in(data: &Data, pupil: &str, code: HandIn) -> String {
    let output = data.run_here(&["progress", "add", pupil, &code.to_string()]);
    assert_eq!(output.code, 0);
    output.err
}

/// Makes an edit of this kind in a folder that [`school`] has filled.
fn make(kind: EditKind, data: &Data) {
    let (lea, mut session) = (data.id("Léa"), open(data));
    let made = match kind {
        EditKind::Rename => Edit::Rename(lea, name("Léa Martin")),
        EditKind::Join => Edit::Join(lea, data.id("Tom")),
        EditKind::Move => Edit::Move(lea, Some(name("5B"))),
        EditKind::RenameClass => Edit::RenameClass(name("5A"), name("5b")),
        EditKind::BringBack => bring_back(&session),
        EditKind::ClearChapter(chapter) => Edit::ClearChapter(lea, chapter),
        EditKind::Remove => Edit::Remove(lea),
        EditKind::Archive => Edit::Archive(Some(name("5A"))),
        EditKind::List => return drop(data.enrol("5A", "Léa\nNoé")),
        EditKind::Codes => {
            return drop(hand_in(data, "Léa", code(Chapter::XoWin, &[First; 12], 7)));
        }
        EditKind::Backup => {
            let tablet = Data::new();
            tablet.win("Léa", "Ali");
            solve(&mut open_as(&tablet, "Léa"), [5, 9]);
            solve(&mut open(&tablet), [1]);
            return drop(data.merge(&tablet));
        }
    };
    edit(&mut session, made);
}

#[test]
fn an_undo_leaves_everybody_as_if_the_change_had_never_been_made_and_play_had_gone_on() {
    use EditKind::*;
    let clear = ClearChapter(Chapter::XoWin);
    let school = school();
    for kind in
        [Rename, Join, Move, RenameClass, List, Backup, BringBack, Codes, clear, Remove, Archive]
    {
        let [edited, untouched] = [(); 2].map(|()| Data::copy_of(school.0.path()));
        make(kind, &edited);
        assert_ne!(everybody(&edited), everybody(&untouched), "{kind:?}");
        for data in [&edited, &untouched] {
            let mut session = open(data);
            for (pupil, number) in [("Léa", 7), ("Tom", 8)] {
                let gains =
                    vec![Gain::Puzzle(Chapter::XoFork, number, Fact::Solved), Gain::Score(4)];
                session.credit(school.player(pupil).person(), gains);
            }
        }
        assert_eq!(undo(&edited), kind);
        assert_eq!(everybody(&edited), everybody(&untouched), "{kind:?}");
        let guests = [edited, untouched].map(|data| data.roster().record(Person::Guest).clone());
        assert_eq!(guests[0], guests[1], "{kind:?}");
    }
}

#[test]
fn two_classes_that_became_one_are_parted_again() {
    let data = school();
    let before = data.register();
    make(EditKind::RenameClass, &data);
    assert_eq!(data.register()[0], "Ines, 5B, 0");
    undo(&data);
    assert_eq!(data.register(), before);
}

#[test]
fn the_latest_forty_changes_are_taken_back_in_turn() {
    let data = school();
    let (lea, mut session) = (data.id("Léa"), open(&data));
    for number in 0..=40 {
        edit(&mut session, Edit::Rename(lea, name(&format!("Léa {number}"))));
    }
    for number in (0..40).rev() {
        undo(&data);
        assert_eq!(data.id(&format!("Léa {number}")), lea);
    }
    assert_eq!(data.ledger().latest_edit(), None);
}

#[test]
fn an_undo_does_not_take_back_what_another_window_changed_since() {
    let data = school();
    let mut stale = open(&data);
    let shown = stale.ledger().latest_edit().unwrap();
    make(EditKind::Rename, &data);
    let before = everybody(&data);
    edit(&mut stale, Edit::Undo(shown.at));
    assert_eq!((everybody(&data), stale.notices()), (before, vec![]));
}

#[test]
fn a_pupil_who_has_played_since_a_list_added_her_outlasts_its_undo() {
    let data = Data::new();
    data.enrol("5A", "Léa\nTom");
    solve(&mut open_as(&data, "Léa"), [1]);
    undo(&data);
    assert_eq!(data.register(), ["Léa, 5A, 1"]);
}

#[test]
fn a_removed_pupil_whose_name_was_taken_since_comes_back_beside_her_namesake() {
    let data = school();
    make(EditKind::Remove, &data);
    solve(&mut open_as(&data, "Léa"), [9]);
    undo(&data);
    assert_eq!(data.register()[1..3], ["Léa, -, 1", "Léa (5A), 5A, 2"]);
}

#[test]
fn a_code_under_the_wrong_pupil_is_questioned_and_correcting_it_corrects_her_results() {
    let data = school();
    let own = |results| code(Chapter::XoWin, results, 1);
    let (early, late) = (own(&[First, Retried]), own(&[First, Retried, First]));
    let omars = code(Chapter::XoWin, &[First; 12], 2);
    assert_eq!(hand_in(&data, "Ines", early), "");
    assert_has(&hand_in(&data, "Ines", omars), "unlike this pupil’s earlier ones");
    assert_eq!(data.register()[0], "Ines, 5A, 12");

    edit(&mut open(&data), Edit::WithdrawCode(data.id("Ines"), omars));
    assert_eq!([hand_in(&data, "Ines", late), hand_in(&data, "Omar", omars)], ["", ""]);
    assert_eq!(data.register()[0], "Ines, 5A, 2");
    assert_has(&data.run("progress xo-win", "").out, "Ines,first,retried,first,,");
    let next = code(Chapter::XoBlock, &[First], 2);
    assert_has(&hand_in(&data, "Ines", next), "seems to be from Omar");
}

#[test]
fn withdrawing_one_code_of_a_pile_keeps_the_others_and_what_was_earned_since() {
    let data = school();
    let (ines, omar) = (data.id("Ines"), data.id("Omar"));
    let wrong = code(Chapter::XoWin, &[First; 5], 2);
    let pile = [(ines, wrong), (ines, code(Chapter::XoBlock, &[First; 2], 1)), (omar, wrong)];
    edit(&mut open(&data), collect(pile));
    solve(&mut open_as(&data, "Ines"), [12]);
    edit(&mut open(&data), Edit::WithdrawCode(ines, wrong));
    assert_eq!(data.register()[..3], ["Ines, 5A, 3", "Léa, 5A, 2", "Omar, 5A, 5"]);
    undo(&data);
    assert_eq!(data.register()[..3], ["Ines, 5A, 1", "Léa, 5A, 2", "Omar, 5A, 0"]);
}

#[test]
fn a_puzzle_that_a_pupil_solved_after_a_wrong_code_had_ticked_it_stays_solved() {
    let data = school();
    hand_in(&data, "Ines", code(Chapter::XoWin, &[First; 5], 2));
    solve(&mut open_as(&data, "Ines"), [2]);
    undo(&data);
    assert_has(&data.run("progress xo-win", "").out, "Ines,,first,,");
}
