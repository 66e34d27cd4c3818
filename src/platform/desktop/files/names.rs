//! The names that files are given.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The files that hold the data. Every other file in the folder serves one of them.
pub const MAIN_STEMS: [&str; 6] =
    ["scores", "games", "settings", "progress", "machines", "removed"];

/// A name beside `path` that no file has: `scores.damaged-2026-12-25-143005.ron`.
pub fn dated(path: &Path, label: &str) -> PathBuf {
    let stamp = timestamp();
    let mut name = path.with_extension(format!("{label}-{stamp}.ron"));
    let mut attempt = 1;
    while fs::symlink_metadata(&name).is_ok() {
        attempt += 1;
        name = path.with_extension(format!("{label}-{stamp}-{attempt}.ron"));
    }
    name
}

/// The time in UTC, fit for a file name: `2026-12-25-143005`.
pub fn timestamp() -> String {
    // The formatter panics on a clock set before 1970, and fails after the year 9999.
    let last = SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(253_402_300_799);
    let now = SystemTime::now().clamp(SystemTime::UNIX_EPOCH, last);
    humantime::format_rfc3339_seconds(now).to_string().replace('T', "-").replace([':', 'Z'], "")
}
