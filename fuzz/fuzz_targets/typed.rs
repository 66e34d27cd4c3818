//! What people type: a move, a name or a board. Whatever is accepted prints and parses back.
#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use xo_nim::rules::nim::{Nim, Take};
use xo_nim::rules::xo::Board;
use xo_nim::rules::{Game, PlayerName};

fn round_trip<T: FromStr<Err: Debug> + Display + Debug + PartialEq>(typed: &str) -> Option<T> {
    let value: T = typed.parse().ok()?;
    let again: T = value.to_string().parse().unwrap();
    assert_eq!((&again, again.to_string()), (&value, value.to_string()));
    Some(value)
}

libfuzzer_sys::fuzz_target!(|typed: &str| {
    if let Some(take) = round_trip::<Take>(typed) {
        let nim = Nim::deal(1);
        assert_eq!(nim.play(take).is_ok(), nim.moves().contains(&take));
    }
    round_trip::<PlayerName>(typed);
    round_trip::<Board>(typed);
});
