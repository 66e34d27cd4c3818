//! Every file reader. Whatever is read can be written, and reads back the same.
#![no_main]

use std::fmt::Debug;

use xo_nim::play::{SavedGames, SavedMachines, Settings};
use xo_nim::rules::PlayerName;
use xo_nim::store::conversion::{self, OldFiles, ProgressFile, RemovedFile};
use xo_nim::store::{ClassList, Format, Ledger, NameColumns, Roster, Waiting, backup};

fn round_trip<F: Format + Debug + PartialEq>(bytes: &[u8]) {
    if let Ok(contents) = F::decode(bytes) {
        assert_eq!(F::decode(contents.encode().unwrap().as_bytes()), Ok(contents));
    }
}

/// It goes by the text, since a ledger in memory also knows which format it was read from.
fn reads_back(ledger: &Ledger) {
    let text = ledger.encode().unwrap();
    assert_eq!(Ledger::decode(text.as_bytes()).unwrap().encode().unwrap(), text);
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    round_trip::<Settings>(bytes);
    round_trip::<SavedGames>(bytes);
    round_trip::<SavedMachines>(bytes);

    let mut ledger = Ledger::decode(bytes).unwrap_or_default();
    let mut old = OldFiles {
        progress: ProgressFile::decode(bytes).ok(),
        changes: Vec::new(),
        removed: RemovedFile::decode(bytes).ok(),
        settings: conversion::old_settings(bytes),
        games: conversion::old_games(bytes),
    };
    match Waiting::decode(bytes) {
        Ok(Waiting::Change(change)) => {
            let again = Waiting::decode(Waiting::encode(&change).unwrap().as_bytes());
            assert!(matches!(again, Ok(Waiting::Change(again)) if again == change));
            let _ = ledger.apply(&change);
        }
        Ok(Waiting::OldResult(result)) => _ = ledger.apply(&ledger.change_of(&result)),
        Ok(Waiting::OldChange(change)) => old.changes.push(change),
        Err(_) => {}
    }
    ledger.take_in(old);
    reads_back(&ledger);

    if let Ok(arrivals) = backup::read(Ok(bytes.to_vec())) {
        let text = backup::encode(&arrivals.admitted_to(&Roster::default())).unwrap();
        let again = backup::read(Ok(text.clone().into())).unwrap();
        assert_eq!(backup::encode(&again.admitted_to(&Roster::default())), Ok(text));
    }
    if let Ok(list) = ClassList::decode(bytes) {
        list.doubts();
        let columns = NameColumns { places: list.name_columns().to_vec(), are_apart: false };
        for proposal in list.propose(&columns) {
            assert!(proposal.is_left_out() || proposal.name.parse::<PlayerName>().is_ok());
        }
    }
});
