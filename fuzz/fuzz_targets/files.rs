//! Every file reader. Whatever is read can be written, and reads back the same.
#![no_main]

use std::fmt::Debug;

use xo_nim::play::{SavedGames, SavedMachines, Settings};
use xo_nim::rules::{PlayerName, Scoreboard};
use xo_nim::store::{
    Backup, ClassList, Format, GameResult, Ledger, NameColumns, Progress, ProgressChange, Register,
    Removals,
};

fn round_trip<F: Format + Debug + PartialEq>(bytes: &[u8]) {
    if let Ok(contents) = F::decode(bytes) {
        assert_eq!(F::decode(contents.encode().unwrap().as_bytes()), Ok(contents));
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    round_trip::<Ledger>(bytes);
    round_trip::<Settings>(bytes);
    // The tallies of an older file are read, and never written.
    if let Ok(games) = SavedGames::decode(bytes) {
        let again = SavedGames::decode(games.encode().unwrap().as_bytes());
        assert_eq!(again, Ok(SavedGames { old_tallies: None, ..games }));
    }
    round_trip::<ProgressChange>(bytes);
    round_trip::<Removals>(bytes);
    round_trip::<GameResult>(bytes);
    round_trip::<Progress>(bytes);
    round_trip::<SavedMachines>(bytes);
    if let Ok(backup) = Backup::from_file(Ok(bytes.to_vec())) {
        assert_eq!(Backup::from_file(Ok(backup.encode().unwrap().into())), Ok(backup));
    }
    if let Ok(list) = ClassList::decode(bytes) {
        list.doubts();
        let columns = NameColumns { places: list.name_columns().to_vec(), are_apart: false };
        let (scores, progress) = (&Scoreboard::default(), &Progress::default());
        for proposal in list.propose(&columns, Register { scores, progress, class: None }) {
            assert!(proposal.is_left_out() || proposal.name.parse::<PlayerName>().is_ok());
        }
    }
});
