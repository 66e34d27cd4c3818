//! A school's progress, for the benchmarks.

use xo_nim::learn::hand_in::HandIn;
use xo_nim::learn::puzzles::Chapter;
use xo_nim::store::{Earned, Entry, GameId, Progress, ProgressChange, PuzzleResult};

/// Classes of 30, named from `C0` on, in which every pupil has tried every puzzle.
pub fn school(classes: usize) -> Progress {
    let mut earned = Earned::default();
    for pupil in 0..30 * classes {
        for chapter in Chapter::ALL {
            let results = std::array::from_fn(|at| Some(PuzzleResult::ALL[(pupil + at) % 4]));
            let mut record = HandIn { chapter, results, is_understood: false, number: 1 }.record();
            record.class = format!("C{}", pupil / 30).parse().ok();
            earned = earned.with_record(format!("Éloïse Martin {pupil}").parse().ok(), &record);
        }
    }
    Progress::default().after([&ProgressChange { id: GameId(1), entry: Entry::Add(earned) }])
}
