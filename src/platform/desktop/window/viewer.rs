//! Opening a file in the program that the system has for its kind.

use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

/// Some launchers last as long as the viewer. One that has not failed by now has found one.
const TIME_TO_FAIL: Duration = Duration::from_secs(3);

/// Says whether it could. It may take seconds: not for the thread that draws.
pub fn open(path: &Path) -> bool {
    // An absolute path cannot be taken for a flag or for an address.
    let Ok(path) = std::path::absolute(path) else { return false };
    does_not_fail_within(TIME_TO_FAIL, move || open::that(path).is_ok())
}

fn does_not_fail_within(
    patience: Duration,
    launch: impl FnOnce() -> bool + Send + 'static,
) -> bool {
    let (sender, ended) = mpsc::channel();
    // However long it runs, it is waited for, and so leaves no zombie.
    std::thread::spawn(move || sender.send(launch()));
    ended.recv_timeout(patience).unwrap_or(true)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_launcher_that_fails_has_opened_nothing() {
        let opens = |outcome| does_not_fail_within(Duration::from_secs(120), move || outcome);
        assert_eq!([true, false].map(opens), [true, false]);
    }

    #[test]
    fn a_launcher_that_stays_has_found_a_viewer() {
        let (_viewer_is_open, closed) = mpsc::channel::<()>();
        assert!(does_not_fail_within(Duration::ZERO, move || closed.recv().is_ok()));
    }
}
