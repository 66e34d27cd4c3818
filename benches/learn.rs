//! Making each chapter of puzzles and its worksheet: `cargo bench --bench learn`.

mod measure;

use std::hint::black_box;
use std::time::Duration;

use measure::{median, report};
use xo_nim::learn::puzzles::{Chapter, PuzzleSet};
use xo_nim::print::Worksheet;
use xo_nim::strategy::StopFlag;
use xo_nim::text::{Language, Words};

const SEEDS: u64 = 20;

fn main() {
    for chapter in Chapter::ALL {
        let goal = if chapter == Chapter::XoBig { 500 } else { 100 };
        println!("{}: the goals are {goal} ms, and 200 ms more for a worksheet", chapter.code());
        let (puzzles, worksheet) = times(chapter, None);
        let seeded: Vec<_> = (0..SEEDS).map(|seed| times(chapter, Some(seed))).collect();
        let worst =
            |time: fn(&(Duration, Duration)) -> Duration| seeded.iter().map(time).max().unwrap();
        report("the usual puzzles", puzzles);
        report(&format!("puzzles, the worst of {SEEDS} seeds"), worst(|times| times.0));
        report("more for the usual worksheet", worksheet);
        report(
            &format!("more for a worksheet, the worst of {SEEDS} seeds"),
            worst(|times| times.1),
        );
    }
}

/// To make the puzzles, and how much longer to make their PDF.
fn times(chapter: Chapter, seed: Option<u64>) -> (Duration, Duration) {
    let stop = StopFlag::never();
    let puzzles = median(3, || {
        black_box(PuzzleSet::of(chapter, seed, &stop).unwrap());
    });
    let with_pdf = median(3, || {
        black_box(Worksheet::of(chapter, seed, &stop).unwrap().pdf(&Words::new(Language::French)));
    });
    (puzzles, with_pdf.saturating_sub(puzzles))
}
