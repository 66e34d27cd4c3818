//! The data folder of a browser: the files of one transaction, in memory. `storage` commits them.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::time::Duration;

use js_sys::{Date, Map, Uint8Array};
use wasm_bindgen::JsValue;

use crate::platform::data::{Folder, locate};
use crate::store::{DiskError, FileError};

thread_local! {
    static FILES: RefCell<Map> = RefCell::default();
    /// Why nothing can be written, if so.
    static REFUSAL: RefCell<Option<DiskError>> = RefCell::default();
}

/// Runs `work` on these files.
pub fn with_files<T>(files: &Map, refusal: Option<DiskError>, work: impl FnOnce() -> T) -> T {
    FILES.set(files.clone());
    REFUSAL.set(refusal);
    work()
}

fn key(path: &Path) -> JsValue {
    path.to_string_lossy().as_ref().into()
}

fn check_writable(path: &Path) -> Result<(), FileError> {
    REFUSAL
        .with_borrow(|it| it.clone().map_or(Ok(()), |why| Err(FileError::Write(locate(path), why))))
}

pub fn read(path: &Path) -> Result<Option<Vec<u8>>, FileError> {
    let stored = FILES.with_borrow(|files| files.get(&key(path)));
    Ok((!stored.is_undefined()).then(|| Uint8Array::new(&stored).to_vec()))
}

pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    check_writable(path)?;
    FILES.with_borrow(|files| files.set(&key(path), &Uint8Array::from(bytes)));
    Ok(())
}

pub fn discard(path: &Path) {
    if check_writable(path).is_ok() {
        FILES.with_borrow(|files| files.delete(&key(path)));
    }
}

pub fn rename(from: &Path, to: &Path) -> Result<(), FileError> {
    replace(to, &read(from)?.unwrap_or_default())?;
    discard(from);
    Ok(())
}

pub fn exists(path: &Path) -> bool {
    FILES.with_borrow(|files| files.has(&key(path)))
}

/// The name and the path of every file in a folder.
pub fn list(folder: &Path) -> Vec<(String, PathBuf)> {
    let keys = FILES.with_borrow(Map::keys).into_iter().flatten();
    let paths = keys.filter_map(|key| key.as_string()).map(PathBuf::from);
    let named = |path: PathBuf| Some((path.file_name()?.to_str()?.to_owned(), path));
    paths.filter(|path| path.parent() == Some(folder)).filter_map(named).collect()
}

pub use list as list_waiting;

/// A folder is only the start of a name.
pub fn create_waiting_folder(_: &Path) -> std::io::Result<()> {
    Ok(())
}

/// A transaction leaves no drafts.
pub fn clear_drafts(_: &Folder) {}

/// A name beside `path` for a file to keep. Only the latest `copy` is kept, since nobody can open
/// or remove one here.
pub fn dated(path: &Path, label: &str) -> PathBuf {
    match label {
        "copy" => path.with_extension("copy.ron"),
        _ => path.with_extension(format!("{label}-{}.ron", since_1970().as_micros())),
    }
}

/// The time, and later at each call: the browser's clock is too coarse to put files in order.
pub fn since_1970() -> Duration {
    thread_local!(static LAST: RefCell<Duration> = RefCell::default());
    LAST.with_borrow_mut(|last| {
        *last = Duration::from_millis(Date::now() as u64).max(*last + Duration::from_micros(1));
        *last
    })
}

/// The right to replace a file. The transaction keeps other tabs out.
pub struct Guard;

impl Guard {
    pub fn take(path: &Path, _patience: Duration) -> Result<Self, FileError> {
        check_writable(path).map(|()| Self)
    }

    pub fn replace(&mut self, path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        replace(path, bytes)
    }
}
