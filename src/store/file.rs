//! One file's life, the same for every format: read, recover, change under a lock, back up.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{ContentError, FileError, Folder, Lock, MOST_FILE_BYTES, Recovery, disk};

/// A kind of file in the data folder.
pub trait Format: Sized {
    /// The file's name without `.ron`.
    const STEM: &'static str;

    fn decode(bytes: &[u8]) -> Result<Self, ContentError>;
    fn encode(&self) -> Result<String, ContentError>;
}

/// A file's contents, or the default when it is missing. It takes no lock and changes nothing:
/// a file is only ever replaced whole.
pub fn read<F: Format + Default>(folder: &Folder) -> Result<F, FileError> {
    Ok(read_at(&folder.file::<F>(".ron")?)?.unwrap_or_default())
}

/// As [`read`], but a damaged file is set aside and its last good copy restored.
pub fn load<F: Format + Default>(
    folder: &Folder,
    patience: Duration,
    recoveries: &mut Vec<Recovery>,
) -> Result<F, FileError> {
    match read(folder) {
        Err(damaged @ FileError::Content(_, ContentError::Damaged(_))) => {
            match Open::new(folder, patience, recoveries) {
                Ok(open) => Ok(open.contents),
                // The message for a damaged file says that its folder cannot be written to.
                Err(FileError::Write(..)) => Err(damaged),
                Err(other) => Err(other),
            }
        }
        sound => sound,
    }
}

/// Reads, changes and writes a file under its lock.
pub fn update<F: Format + Default>(
    folder: &Folder,
    patience: Duration,
    recoveries: &mut Vec<Recovery>,
    change: impl FnOnce(&mut F),
) -> Result<(), FileError> {
    let mut open = Open::new(folder, patience, recoveries)?;
    change(&mut open.contents);
    open.save()
}

/// A file whose lock is held, and which is known to be safe to replace.
pub(super) struct Open<F> {
    pub contents: F,
    path: PathBuf,
    _lock: Lock,
}

impl<F: Format + Default> Open<F> {
    pub fn new(
        folder: &Folder,
        patience: Duration,
        recoveries: &mut Vec<Recovery>,
    ) -> Result<Self, FileError> {
        let path = folder.file::<F>(".ron")?;
        let _lock = Lock::take(&disk::resolved(&path).with_extension("lock"), patience)?;
        let backup = backup_of(&path);
        let contents = match read_at(&path) {
            Ok(Some(contents)) => contents,
            // A first run. If the file was deleted by mistake, its copy is all that is left.
            Ok(None) => keep_copy(&backup, "kept").map(|_| F::default())?,
            Err(FileError::Content(_, ContentError::Damaged(damage))) => {
                let good = match read_at::<F>(&backup) {
                    Err(FileError::Content(..)) => keep_copy(&backup, "kept").map(|_| None)?,
                    other => other?,
                };
                // Copied, not moved, so that a kill here does not look like a first run.
                let kept_as = keep_copy(&path, "damaged")?;
                let restored = good.is_some();
                let contents = good.unwrap_or_default();
                if let Err(error) = write_at(&path, &contents) {
                    let _ = std::fs::remove_file(&kept_as);
                    return Err(error);
                }
                recoveries.push(Recovery { path: path.clone(), damage, kept_as, restored });
                contents
            }
            Err(error) => return Err(error),
        };
        Ok(Self { contents, path, _lock })
    }

    pub fn save(&self) -> Result<(), FileError> {
        let text = write_at(&self.path, &self.contents)?;
        // The save has succeeded. If the copy fails, the one before it still stands.
        let _ = disk::replace(&backup_of(&self.path), text.as_bytes());
        Ok(())
    }

    /// Writes the contents under a dated name, and gives that name.
    pub fn save_copy(&self) -> Result<PathBuf, FileError> {
        let copy = disk::dated(&self.path, "copy");
        write_at(&copy, &self.contents).map(|_| copy)
    }
}

pub(super) fn backup_of(path: &Path) -> PathBuf {
    path.with_extension("backup.ron")
}

pub(super) fn read_at<F: Format>(path: &Path) -> Result<Option<F>, FileError> {
    let contents = disk::read(path)?.map(|bytes| F::decode(&bytes)).transpose();
    contents.map_err(|why| FileError::Content(path.to_owned(), why))
}

pub(super) fn write_at<F: Format>(path: &Path, contents: &F) -> Result<String, FileError> {
    let refused = |why| FileError::Content(path.to_owned(), why);
    let text = contents.encode().map_err(refused)?;
    if text.len() as u64 > MOST_FILE_BYTES {
        return Err(refused(ContentError::TooBig));
    }
    disk::replace(path, text.as_bytes()).map(|()| text)
}

/// Copies a file, if there is one, to a dated name.
fn keep_copy(path: &Path, label: &str) -> Result<PathBuf, FileError> {
    let copy = disk::dated(path, label);
    if let Some(bytes) = disk::read(path)? {
        disk::replace(&copy, &bytes)?;
    }
    Ok(copy)
}
