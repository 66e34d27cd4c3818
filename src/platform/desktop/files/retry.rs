//! On Windows a virus scanner or an indexer holds a new file for a moment. We wait it out.

use std::io;
use std::time::Duration;

/// Access denied, sharing violation and lock violation.
const HELD_ON_WINDOWS: [i32; 3] = [5, 32, 33];
const PAUSES_IN_MILLISECONDS: [u64; 8] = [5, 10, 25, 60, 100, 200, 300, 300];

/// Runs `operation`, again for about a second if another program seems to hold the file.
pub fn while_held<T>(mut operation: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    if cfg!(windows) { as_on_windows(operation, std::thread::sleep) } else { operation() }
}

fn as_on_windows<T>(
    mut operation: impl FnMut() -> io::Result<T>,
    mut sleep: impl FnMut(Duration),
) -> io::Result<T> {
    for pause in PAUSES_IN_MILLISECONDS {
        match operation() {
            Err(error) if is_held(&error) => sleep(Duration::from_millis(pause)),
            outcome => return outcome,
        }
    }
    operation()
}

fn is_held(error: &io::Error) -> bool {
    error.raw_os_error().is_some_and(|code| HELD_ON_WINDOWS.contains(&code))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The last error of an operation that fails with these in turn, and the pauses asked for.
    fn failing_with(codes: &[i32]) -> (Option<i32>, Duration) {
        let mut errors = codes.iter().map(|&code| io::Error::from_raw_os_error(code));
        let mut paused = Duration::ZERO;
        let outcome = as_on_windows(|| errors.next().map_or(Ok(()), Err), |pause| paused += pause);
        (outcome.err().and_then(|error| error.raw_os_error()), paused)
    }

    #[test]
    fn a_file_held_for_a_moment_is_no_error() {
        assert_eq!(failing_with(&[5, 32, 32]).0, None);
    }

    #[test]
    fn a_file_held_for_good_is_given_up_after_a_second() {
        assert_eq!(failing_with(&[32; 100]), (Some(32), Duration::from_secs(1)));
    }

    #[test]
    fn another_error_is_not_retried() {
        assert_eq!(failing_with(&[2]), (Some(2), Duration::ZERO));
    }
}
