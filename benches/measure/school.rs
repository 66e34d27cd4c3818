//! A school's players, for the benchmarks.

use xo_nim::store::{Chapter, Format, HandIn, Ledger, Player, PlayerId, PuzzleResult};

/// Classes of 30, named from `C0` on, in which every pupil has tried every puzzle. Ids count from 0.
pub fn school(classes: usize) -> Ledger {
    let pupils: Vec<Player> = (0..30 * classes).map(pupil).collect();
    let text = format!("(version: 4, players: {})", ron::to_string(&pupils).unwrap());
    Ledger::decode(text.as_bytes()).unwrap()
}

fn pupil(number: usize) -> Player {
    let name = format!("Éloïse Martin {number}").parse().unwrap();
    let mut pupil = Player::new(PlayerId(number as u64), name);
    pupil.class = format!("C{}", number / 30).parse().ok();
    for chapter in Chapter::ALL {
        let results = std::array::from_fn(|at| Some(PuzzleResult::ALL[(number + at) % 4]));
        let code = HandIn { chapter, results, is_understood: false, number: 1 };
        pupil.record.chapters.insert(chapter, code.record());
    }
    pupil
}
