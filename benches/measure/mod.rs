//! Timing for the benchmarks. Their goals are worst cases over many inputs, each from cold, which
//! the usual harnesses do not report.

use std::time::{Duration, Instant};

pub fn median(runs: usize, mut work: impl FnMut()) -> Duration {
    let timed = |_| {
        let began = Instant::now();
        work();
        began.elapsed()
    };
    let mut times: Vec<Duration> = (0..runs).map(timed).collect();
    times.sort();
    times[runs / 2]
}

pub fn report(what: &str, time: Duration) {
    println!("{time:>10.2?}  {what}");
}
