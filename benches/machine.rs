//! The learning machines: `cargo bench --bench machine`.

mod measure;

use std::hint::black_box;

use measure::{median, report};
use rand::SeedableRng;
use xo_nim::learn::machine::{Judge, Learner};
use xo_nim::play::SavedMachines;
use xo_nim::store::Format;
use xo_nim::strategy::{Generator, Level};

const MILLION: usize = 1_000_000;

fn main() {
    let dice = &mut Generator::seed_from_u64(1);
    for level in Level::ALL {
        let mut menace = Learner::menace();
        let made = median(3, || drop(black_box(menace.partner(level))));
        report(&format!("preparing the level {}", level.code()), made);
        let partner = &mut menace.partner(level);
        let trained = median(5, || {
            menace.forget();
            for _ in 0..MILLION {
                black_box(menace.train(partner, dice));
            }
        });
        report("a million games of MENACE against it, from new (goal against easy: 1 s)", trained);
    }

    let mut menace = Learner::menace();
    report("preparing the judge", median(3, || drop(black_box(Judge::new(&menace)))));
    let partner = &mut menace.partner(Level::Easy);
    let mut played = 0;
    for games in [1000, MILLION, 100 * MILLION] {
        for _ in played..games {
            menace.train(partner, dice);
        }
        played = games;
        let saved = SavedMachines { xo: Some(menace.saved_boxes()), nim: None };
        let (bytes, points) = (saved.encode().unwrap().len(), menace.curve().points().len());
        let beads = menace.all_beads();
        println!("after {games} games: {beads} beads, {points} points, a file of {bytes} bytes");
    }
}
