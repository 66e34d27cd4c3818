//! Sharing a list of searches between two cores.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// The result of `work` for each item, in the items' order. Two threads each take the next item
/// when they are free, since one search can be a thousand times longer than another.
pub fn map_on_two_threads<T: Sync, R: Send + Sync>(
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let results: Vec<OnceLock<R>> = items.iter().map(|_| OnceLock::new()).collect();
    let taken = AtomicUsize::new(0);
    let take_items = || {
        loop {
            let at = taken.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(at) else { break };
            results[at].get_or_init(|| work(item));
        }
    };
    thread::scope(|scope| {
        // If the system refuses another thread, this one does all the work.
        let _ = thread::Builder::new().spawn_scoped(scope, take_items);
        take_items();
    });
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}
