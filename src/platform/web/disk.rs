//! The data folder of a browser: the files of one transaction, in memory. `storage` commits them.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::time::Duration;

use js_sys::{Date, Map, Uint8Array};
use wasm_bindgen::JsValue;

use crate::platform::data::{Disk, Guard, locate};
use crate::store::{DiskError, FileError};

thread_local! {
    static FILES: RefCell<Map> = RefCell::default();
    /// Why nothing can be written, if so.
    static REFUSAL: RefCell<Option<DiskError>> = RefCell::default();
    /// The files that were asked for, and that the transaction has not read yet.
    static UNREAD: RefCell<Vec<String>> = RefCell::default();
}

/// Runs `work` on these files. It also gives the names of those that `work` needed and that are not
/// read yet: if there are any, what it did is worth nothing.
pub fn with_files<T>(
    files: &Map,
    refusal: Option<DiskError>,
    work: impl FnOnce() -> T,
) -> (T, Vec<String>) {
    FILES.set(files.clone());
    REFUSAL.set(refusal);
    (work(), UNREAD.take())
}

fn key(path: &Path) -> JsValue {
    path.to_string_lossy().as_ref().into()
}

fn check_writable(path: &Path) -> Result<(), FileError> {
    REFUSAL
        .with_borrow(|it| it.clone().map_or(Ok(()), |why| Err(FileError::Write(locate(path), why))))
}

#[derive(Debug)]
pub struct Transaction;

impl Disk for Transaction {
    fn read(&self, path: &Path) -> Result<Option<Vec<u8>>, FileError> {
        let stored = FILES.with_borrow(|files| files.get(&key(path)));
        if stored.is_null() {
            UNREAD.with_borrow_mut(|names| names.push(path.to_string_lossy().into()));
            return Err(FileError::Read(locate(path), DiskError::BrowserRefuses));
        }
        Ok((!stored.is_undefined()).then(|| Uint8Array::new(&stored).to_vec()))
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        check_writable(path)?;
        FILES.with_borrow(|files| files.set(&key(path), &Uint8Array::from(bytes)));
        Ok(())
    }

    fn discard(&self, path: &Path) {
        if check_writable(path).is_ok() {
            FILES.with_borrow(|files| files.delete(&key(path)));
        }
    }

    fn rename(&self, from: &Path, to: &Path) -> Result<(), FileError> {
        self.replace(to, &self.read(from)?.unwrap_or_default())?;
        self.discard(from);
        Ok(())
    }

    fn exists(&self, path: &Path) -> bool {
        FILES.with_borrow(|files| files.has(&key(path)))
    }

    fn list(&self, folder: &Path) -> Vec<(String, PathBuf)> {
        let keys = FILES.with_borrow(Map::keys).into_iter().flatten();
        let paths = keys.filter_map(|key| key.as_string()).map(PathBuf::from);
        let named = |path: PathBuf| Some((path.file_name()?.to_str()?.to_owned(), path));
        paths.filter(|path| path.parent() == Some(folder)).filter_map(named).collect()
    }

    /// Only the latest `copy` is kept, since nobody can open or remove one here.
    fn dated(&self, path: &Path, label: &str) -> PathBuf {
        match label {
            "copy" => path.with_extension("copy.ron"),
            _ => path.with_extension(format!("{label}-{}.ron", self.since_1970().as_micros())),
        }
    }

    /// The time is later at each call: the browser's clock is too coarse to put files in order.
    fn since_1970(&self) -> Duration {
        thread_local!(static LAST: RefCell<Duration> = RefCell::default());
        LAST.with_borrow_mut(|last| {
            *last = Duration::from_millis(Date::now() as u64).max(*last + Duration::from_micros(1));
            *last
        })
    }

    /// The transaction itself keeps other tabs out.
    fn guard(&self, path: &Path, _: Duration) -> Result<Box<dyn Guard>, FileError> {
        check_writable(path)?;
        Ok(Box::new(Self))
    }
}

impl Guard for Transaction {
    fn replace(&mut self, path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        Disk::replace(self, path, bytes)
    }
}
