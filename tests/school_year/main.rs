//! Random school years on three devices, against a plain model of who earned what.
//!
//! `XO_NIM_YEARS` sets how many years are played, and `XO_NIM_FIRST_YEAR` the seed of the first. The
//! first year that fails prints its diary.

mod arrivals;
mod device;
mod disk;
mod pupils;
mod rare;
mod register;
mod teacher;
mod work;
mod year;

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use disk::MemoryDisk;
use year::Year;

const QUICK_SHARE: u64 = 300;
/// How many headings a diary can have.
const KINDS_OF_EVENT: usize = 27;

#[test]
fn in_a_school_year_nobody_gets_anothers_work_or_loses_their_own() {
    let setting = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().unwrap());
    let first = setting("XO_NIM_FIRST_YEAR").unwrap_or(0);
    let years = setting("XO_NIM_YEARS").unwrap_or(QUICK_SHARE);
    let disk = Box::leak(Box::new(MemoryDisk::default()));
    let mut totals: BTreeMap<&str, usize> = BTreeMap::new();
    let mut failed = Vec::new();
    for seed in first..first + years {
        let mut year = Year::new(seed, disk);
        if catch_unwind(AssertUnwindSafe(|| year.play())).is_err() {
            if failed.is_empty() {
                year.diary.iter().for_each(|(what, details)| eprintln!("{what}: {details}"));
            }
            eprintln!("year {seed} failed");
            failed.push(seed);
        }
        for (what, _) in year.diary {
            *totals.entry(what).or_default() += 1;
        }
    }
    println!("{years} years: {totals:#?}");
    assert_eq!(failed, [], "the seeds of the years that failed");
    // A step that finds nothing to do is skipped, so one that never can would go unnoticed.
    assert!(years < QUICK_SHARE || totals.len() == KINDS_OF_EVENT, "some events never happened");
}
