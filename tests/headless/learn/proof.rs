//! The method for Nim's move, and the two halves of Bouton's argument.

use xo_nim::learn::proof::{Finding, Proof, ProofTask};
use xo_nim::rules::Game;
use xo_nim::rules::nim::{LastStone, Take};
use xo_nim::strategy::nim::{GROUPS, Method};
use xo_nim::strategy::{Analysis, Value};
use xo_nim::text::{Language, Words};

use crate::support::assert_has;
use crate::text::secrets::{is_even_in_each_size, tables};

/// Tries every move of the two halves, before giving each up.
pub fn go_through_the_proof() {
    let mut proof = Proof::default();
    for (number, task) in
        [(2, ProofTask::FindSize), (8, ProofTask::FindHeap), (1, ProofTask::FindHeap)]
    {
        proof.answer(number);
        assert_eq!(proof.task(), task);
    }
    proof.answer(2);
    assert!(proof.play(Take::new(2, 8)) && !proof.go_on() && !proof.may_give_up());
    proof.try_again();
    assert!(proof.play(Take::new(2, 6)) && proof.is_task_done());
    for task in [ProofTask::KeepPairs, ProofTask::BreakPairs] {
        assert!(!proof.go_on() && proof.task() == task && !proof.may_give_up());
        for take in proof.history().start().moves() {
            proof.try_again();
            assert!(proof.play(take) && !proof.is_task_done());
            let left = proof.history().position();
            match proof.finding().unwrap() {
                Finding::Mended(method) => {
                    assert!(is_even_in_each_size(&left.play(method.take).unwrap()))
                }
                Finding::Odd(_) => {
                    assert!(task == ProofTask::KeepPairs && !is_even_in_each_size(&left))
                }
                other => panic!("{other:?}"),
            }
        }
        proof.give_up();
    }
    assert!(proof.go_on());
}

#[test]
fn the_pairs_can_be_neither_kept_nor_broken_for_good() {
    go_through_the_proof();
}

#[test]
fn the_method_as_written_wins_from_any_heap_that_it_allows() {
    let values = ["sizes", "example", "groups"].map(|name| (name, 1.into()));
    for (language, phrase) in [
        (Language::English, "largest odd size"),
        (Language::French, "plus grosse taille en nombre impair"),
    ] {
        assert_has(&Words::new(language).format("help-nim-groups", &values), phrase);
    }
    for analysis in tables(4, LastStone::Wins, None).into_iter().filter_map(Analysis::of) {
        let nim = analysis.position;
        let numbered = || (1_u8..).zip(nim.heaps().iter().copied());
        let is_odd = |size: u8, skipped: u8| {
            numbered().filter(|&(heap, stones)| heap != skipped && stones & size != 0).count() % 2
                == 1
        };
        let largest = GROUPS.into_iter().find(|&size| is_odd(size, 0));
        assert_eq!(Method::of(&nim).map(|method| method.size), largest);
        assert_eq!(largest.is_some(), analysis.value == Value::Win);
        for (heap, stones) in numbered().filter(|(_, stones)| stones & largest.unwrap_or(0) != 0) {
            let kept: u8 = GROUPS.into_iter().filter(|&size| is_odd(size, heap)).sum();
            assert_eq!(analysis.value_of(Take::new(heap, stones - kept)), Some(Value::Win));
        }
    }
}
